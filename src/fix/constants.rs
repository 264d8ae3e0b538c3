//! Whether an expression means the same wherever and whenever it is evaluated.

use crate::analysis::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

/// Built of literals, constants and the platform's immutable values.
pub fn is_constant<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let parts_are = || value.children().all(|part| is_constant(cx, part));
    match (value.kind(), cx.target(value)) {
        (Kind::Number | Kind::Boolean | Kind::Null | Kind::Type | Kind::Label, _) | (_, Target::Type(_)) => true,
        (Kind::Text | Kind::Binary | Kind::Unary | Kind::Cast | Kind::NewArray, _) => parts_are(),
        (_, Target::Field(field)) => {
            let is_fixed =
                field.has(Flags::ENUM) || field.value().is_some_and(|it| !it.is(Kind::NewArray) && is_literal(it));
            field.is_static() && field.has(Flags::FINAL) && is_fixed
        }
        (Kind::Name | Kind::Select, Target::External) => !value.name().contains(char::is_lowercase) && parts_are(),
        (Kind::Call, Target::New(made, _)) => made.class().is_none() && parts_are(),
        (Kind::Call, Target::External) => {
            let is_factory = cx.is(value, Trait::Immutable) && cx.does(value, Effect::Costly);
            (is_factory || matches!(value.name(), "or" | "floatArrayOf" | "intArrayOf")) && parts_are()
        }
        _ => false,
    }
}

fn is_literal(value: Node) -> bool {
    let is_plain = |part: Node| {
        matches!(part.kind(), Kind::Number | Kind::Boolean | Kind::Text | Kind::Binary | Kind::Unary)
            || part.role() == Role::Operand && part.is(Kind::Name) && !part.name().contains(char::is_lowercase)
    };
    value.descendants().all(is_plain)
}
