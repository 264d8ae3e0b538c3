//! The local variables around a new `try`: which may be null, and how one is declared above it.

use crate::analysis::Analysis;
use crate::fix::draft::Draft;
use crate::fix::layout::{above_comments, indent_of, is_kotlin, stands_alone, type_text};
use crate::model::{Flags, Kind, Node, Role};
use crate::workspace::Span;

/// Declares a variable above `before`, and leaves an assignment where its declaration was.
pub fn split_declaration<'p>(draft: &mut Draft<'p>, local: Node<'p>, before: Node<'p>) -> Option<()> {
    let declared = local.child(Role::Type)?;
    let written = type_text(local)?;
    let is_braced_array = local.value().is_some_and(|value| value.text().starts_with('{'));
    let end = if draft.kotlin { declared.span().start + written.len() as u32 } else { local.name_span().end };
    let is_plain = draft.file.source.text[end as usize..].trim_start().starts_with('=') && stands_alone(local);
    // Once declared earlier, it would hide a field of its name from the code in between.
    let between =
        before.parent()?.descendants().filter(|it| before.span().start <= it.span().start && it.precedes(local));
    if is_braced_array || !is_plain || between.into_iter().any(|it| it.word() == local.word()) {
        return None;
    }
    let head = Span { start: local.span().start, end };
    let at = above_comments(draft.file, before.span().start);
    draft.insert_lines(at, indent_of(before), &format!("{}{}", draft.file.text(head), draft.end));
    draft.replace(head, local.name());
    Some(())
}

/// Whether the variable's type or uses show that it may hold null.
pub fn is_nullable<'p>(cx: &Analysis<'p>, variable: Node<'p>) -> bool {
    variable.child(Role::Type).is_some_and(|written| written.has(Flags::NULLABLE))
        || variable.value().is_some_and(|value| value.has(Flags::NULLABLE))
        || cx.references(variable).iter().any(|&used| is_tested(used))
}

fn is_tested(used: Node) -> bool {
    let Some(parent) = used.parent() else { return false };
    parent.has(Flags::NULLABLE) && used.role() == Role::Receiver
        || is_kotlin(used) && used.has(Flags::WRAPPED)
        || parent.is(Kind::Binary) && (parent.name() == "?:" || parent.children().any(|it| it.is(Kind::Null)))
        || is_null_check(parent)
}

pub fn is_null_check(call: Node) -> bool {
    call.is(Kind::Call) && matches!(call.name(), "requireNonNull" | "requireNotNull" | "checkNotNull")
}

/// Whether a block is a Java `case` whose declarations stay in scope in a later one.
pub fn has_next_case(block: Node) -> bool {
    let is_followed = |case: Node| case.parent().is_some_and(|switch| switch.children().last() != Some(case));
    block.parent().is_some_and(|case| case.has(Flags::FALLS_THROUGH) && is_followed(case))
}
