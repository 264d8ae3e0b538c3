//! Removes a call that only does harm.

use super::draft::{Draft, Safety};
use super::layout::{above_comments, has_comment, is_plain_statement, line_start, rest_of_line, terminated};
use crate::finding::Fix;
use crate::model::{Kind, Node, Role};

pub fn remove_call(call: Node) -> Option<Fix> {
    let block = call.parent().filter(|_| is_plain_statement(call) && !has_comment(call.text()))?;
    // What held only this call, such as a `catch` or an `if`, needs a person to decide on it.
    let is_whole_function = block.parent().is_some_and(|owner| owner.is(Kind::Function));
    // So does a call that a comment or a log line defends, or that a measurement of the heap needs.
    let (file, span) = (call.file, terminated(call));
    let measures = block.descendants().any(|it| matches!(it.name(), "freeMemory" | "totalMemory"));
    let is_announced =
        block.descendants().any(|it| it.is(Kind::Text) && it.text().to_ascii_lowercase().contains("garbage"));
    let is_explained = measures
        || is_announced
        || above_comments(file, span.start) != line_start(file, span.start)
        || !rest_of_line(file, span.end).is_empty();
    if block.all(Role::Statement).count() == 1 && !is_whole_function || is_explained {
        return None;
    }
    let mut draft = Draft::at(call);
    draft.remove(call);
    draft.finish(format!("Remove the call of `{}`", call.name()), Safety::Unsafe)
}
