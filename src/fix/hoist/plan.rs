//! What is built once, and how each use brings it back to its first state.

use super::changes::{are_set_up_first, changes, is_known_type, is_only_copied};
use crate::analysis::{Analysis, Use};
use crate::fix::constants::is_constant;
use crate::fix::draft::Draft;
use crate::fix::layout::{arguments_text, indent_of, is_plain_statement, shares_declaration, type_text, whole_text};
use crate::fix::types::spell_type;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait, property_name};

/// The constructors that `set` mirrors, by their number of arguments.
const SETTABLE: &[(&str, &[usize])] =
    &[("Rect", &[1, 4]), ("RectF", &[1, 4]), ("Point", &[2]), ("PointF", &[2]), ("Path", &[1]), ("Matrix", &[1])];

/// Getters that allocate, with the overload that fills an object and that object's type.
const FILLERS: &[(&str, &str, &str)] = &[
    ("clipBounds", "getClipBounds", "Rect"),
    ("fontMetrics", "getFontMetrics", "Paint.FontMetrics"),
    ("fontMetricsInt", "getFontMetricsInt", "Paint.FontMetricsInt"),
];

/// What is built once, and what each use does in its place.
pub struct Plan<'p> {
    /// The expression that is replaced.
    pub made: Node<'p>,
    /// The variable that it initializes, which goes with it.
    pub local: Option<Node<'p>>,
    pub written_type: String,
    /// What to call it, where its type would say less.
    pub noun: Option<String>,
    pub initializer: String,
    /// The text before and after the new name, in the statement that resets it.
    pub reset: Option<(String, String)>,
    /// Whether no code can tell the one object from many.
    pub is_unchanging: bool,
}

pub fn plan<'p>(
    cx: &Analysis<'p>,
    draft: &mut Draft<'p>,
    allocation: Node<'p>,
    scope: Node<'p>,
    is_fixed: impl Fn(Node<'p>) -> bool,
) -> Option<Plan<'p>> {
    let configured = allocation.parent().filter(|it| allocation.role() == Role::Receiver && it.name() == "apply");
    let is_set_up_for_good = |apply: &Node<'p>| {
        let statements = apply.lambda().and_then(Node::body).into_iter().flat_map(Node::children);
        statements.into_iter().all(|it| {
            it.is(Kind::Assign)
                && it.child(Role::Target).is_some_and(|it| it.is(Kind::Name) && cx.field_read(it).is_none())
                && it.value().is_some_and(|value| is_constant(cx, value))
        })
    };
    let configured = configured.filter(is_set_up_for_good);
    let made = configured.unwrap_or(allocation);
    let local = made.parent().filter(|&it| {
        it.is(Kind::Local) && is_plain_statement(it) && !shares_declaration(it) && cx.writes(it).len() == 1
    });
    let is_immutable = cx.is(allocation, Trait::Immutable);
    if allocation.is(Kind::Class)
        || made.text().contains("\"\"\"")
        || !is_immutable && cx.outlasts(allocation, scope) && !is_only_copied(cx, allocation)
        || cx.does(allocation, Effect::Throws)
    {
        return None;
    }
    let new = if draft.kotlin { "" } else { "new " };
    let getter = property_name(allocation.name(), "get").unwrap_or_else(|| allocation.name().to_owned());
    if let Some(&(_, filler, filled)) =
        FILLERS.iter().find(|(property, ..)| *property == getter && allocation.argument(0).is_none())
    {
        let owner = allocation.receiver().filter(|it| {
            it.dotted_path().is_some() && !allocation.has(Flags::NULLABLE | Flags::WRAPPED) && !cx.is(*it, Trait::View)
        })?;
        draft.import(&format!("android.graphics.{}", filled.split('.').next()?))?;
        let reset = Some((format!("{}.{filler}(", whole_text(owner)), ")".to_owned()));
        return Some(Plan {
            made,
            local,
            written_type: filled.to_owned(),
            noun: Some(getter),
            initializer: format!("{new}{filled}()"),
            reset,
            is_unchanging: false,
        });
    }
    let written_type = match local.and_then(type_text) {
        Some(written) => written.to_owned(),
        None if draft.kotlin => cx.type_of(allocation).name().to_owned(),
        None => spell_type(cx, draft, allocation)?,
    };
    let initializer = made.text().replace(&format!("\n{}", indent_of(made)), "\n");
    let as_it_is = Plan { made, local, written_type, noun: None, initializer, reset: None, is_unchanging: false };
    let has_fixed_inputs =
        allocation.arguments().chain(allocation.receiver()).chain(allocation.all(Role::Operand)).all(is_fixed);
    let changes = changes(cx, made);
    let is_array = cx.array_bytes(allocation).is_some();
    if has_fixed_inputs && (is_immutable || changes.is_empty() && !is_array && is_known_type(cx, allocation)) {
        let is_scratch = cx.is(allocation, Trait::Reusable);
        return Some(Plan { is_unchanging: is_immutable || is_scratch, ..as_it_is });
    }
    let is_refilled = is_array
        && cx.uses(made).iter().any(|used| matches!(used, Use::Argument { call, .. } if call.name() == "read"));
    if has_fixed_inputs && (is_refilled || is_known_type(cx, allocation) && are_set_up_first(local, &changes)) {
        return Some(as_it_is);
    }
    let known =
        cx.constructed(allocation)?.platform().filter(|_| configured.is_none() && !allocation.has_child(Role::Type))?;
    let (class, count) = (known.simple_name(), allocation.arguments().count());
    let is_settable = SETTABLE.iter().any(|(name, counts)| *name == class && counts.contains(&count));
    let reset = match &known.entry.reset {
        _ if is_settable && !allocation.has_child(Role::Label) => format!(".set({})", arguments_text(allocation)),
        Some(reset) if count == 0 && (local.is_some() || !allocation.text().contains("<>")) => format!(".{reset}()"),
        None if count == 0 && class == "Point" => ".set(0, 0)".to_owned(),
        None if count == 0 && class == "PointF" => ".set(0f, 0f)".to_owned(),
        _ => return None,
    };
    let is_set_next = local.is_some_and(|local| {
        let next = local.parent().and_then(|block| block.all(Role::Statement).find(|&it| local.precedes(it)));
        next.is_some_and(|call| {
            call.name() == "set"
                && changes.contains(&call)
                && call.descendants().filter(|it| it.word() == local.word()).count() == 1
        })
    });
    if count == 0 && is_set_next {
        return Some(as_it_is);
    }
    let head = allocation.text().split_once('(')?.0;
    Some(Plan { initializer: format!("{head}()"), reset: Some((String::new(), reset)), ..as_it_is })
}
