//! A pool's or cache's method in place of a constructor.

use super::draft::{Draft, Safety};
use crate::analysis::{Analysis, Use};
use crate::finding::Fix;
use crate::model::{Kind, Node, Role};
use crate::platform::{Trait, last_segment};
use crate::workspace::Span;

pub fn pool<'p>(cx: &Analysis<'p>, construction: Node<'p>, method: &str) -> Option<Fix> {
    let is_boxed = cx.is(construction, Trait::Value);
    if !construction.is(Kind::Call) || construction.arguments().count() != usize::from(is_boxed) {
        return None;
    }
    let mut draft = Draft::at(construction);
    let Span { start, .. } = construction.span();
    let written = construction.file.text(Span { start, end: construction.name_span().end });
    let class = written.strip_prefix("new ").unwrap_or(written).trim_start();
    // Kotlin maps the boxed classes to its own, which have no `valueOf`.
    if draft.kotlin && is_boxed && construction.name() != "Integer" && construction.receiver().is_none() {
        return None;
    }
    draft.replace(Span { start, end: construction.name_span().end }, format!("{class}.{}", last_segment(method)));
    // A cached box is one object for everyone, which `==`, a lock or an identity map can tell.
    let is_kept = || cx.uses(construction).iter().any(|used| matches!(used, Use::Held { .. } | Use::Stored { .. }));
    let is_compared = construction.parent().is_some_and(|parent| matches!(parent.name(), "==" | "!=" | "===" | "!=="));
    let is_unboxed = matches!(construction.role(), Role::Receiver | Role::Operand) && !is_compared;
    let is_passed = construction.taken_by().is_some_and(|call| cx.callee(call).is_none()) && !is_kept();
    draft.finish(format!("Call `{method}`"), Safety::safe_if(!is_boxed || is_unboxed || is_passed))
}
