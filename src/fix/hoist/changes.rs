//! What the code does to an object, which decides whether one can serve for all.

use crate::analysis::{Analysis, Use};
use crate::model::{Kind, Node, Role};
use crate::platform::Trait;

/// Prefixes of the platform's methods that keep no reference to a scratch object that they are given.
const COPIERS: &[&str] = &["draw", "clip", "setBounds", "round", "resolveAttribute", "read", "write"];

/// Whether the only calls that it is given to copy it or fill it in.
pub fn is_only_copied<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> bool {
    cx.uses(allocation).into_iter().all(|used| match used {
        Use::Argument { call, .. } => {
            cx.callee(call).is_none() && COPIERS.iter().any(|it| cx.api_name(call).starts_with(it))
        }
        Use::Held { variable, at } => variable == at || allocation.parent() == Some(variable),
        Use::Receiver(at) => cx.activation(at) == cx.activation(allocation),
        _ => false,
    })
}

/// The types whose methods `changes` can judge.
pub fn is_known_type<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> bool {
    let is_formatter =
        cx.is_costly(allocation) && cx.is(allocation, Trait::Value) && cx.type_of(allocation).platform().is_some();
    is_formatter && cx.type_of(allocation).name() != "ByteBuffer" || cx.is(allocation, Trait::Reusable)
}

/// The uses that may change the object.
pub fn changes<'p>(cx: &Analysis<'p>, made: Node<'p>) -> Vec<Node<'p>> {
    let only_reads = |name: &str| {
        [
            "get", "is", "format", "parse", "measure", "contains", "width", "height", "center", "next", "ascent",
            "descent",
        ]
        .iter()
        .any(|it| name.starts_with(it))
    };
    let may_change = |used: &Use<'p>| match *used {
        Use::Held { .. } | Use::Iterated(_) => false,
        Use::Receiver(access) if access.is(Kind::Select) || access.is(Kind::Name) => access.role() == Role::Target,
        Use::Receiver(call) => !only_reads(call.name()),
        Use::Argument { call, .. } => {
            !(call.name().starts_with("draw") || call.name().starts_with("clip")) || cx.callee(call).is_some()
        }
        _ => true,
    };
    cx.uses(made).into_iter().filter(may_change).map(Use::at).collect()
}

/// Setters that all come straight after the declaration leave the same state on a used object as on a new one.
pub fn are_set_up_first<'p>(local: Option<Node<'p>>, changes: &[Node<'p>]) -> bool {
    let Some((local, block)) = local.and_then(|local| Some((local, local.parent()?))) else { return false };
    let next = block.all(Role::Statement).filter(|&it| local.precedes(it)).take(changes.len());
    let is_setter = |statement: Node<'p>| {
        let setter = if statement.name() == "=" {
            statement.child(Role::Target)
        } else {
            Some(statement).filter(|it| it.name().starts_with("set"))
        };
        setter.is_some_and(|it| changes.contains(&it))
            && statement.descendants().filter(|it| it.word() == local.word()).count() == 1
    };
    next.filter(|&it| is_setter(it)).count() == changes.len()
}
