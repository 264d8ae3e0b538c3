//! Whether cancelling work is harmless, and whether it has any effect.

use crate::analysis::{Analysis, Obligation};
use crate::model::{Kind, Node};
use crate::platform::Effect;

/// Whether a task does something of its own when it is cancelled, which would then run after the teardown.
pub fn reacts_to_cancel<'p>(cx: &Analysis<'p>, task: Node<'p>) -> bool {
    let classes = cx.definitions(task).into_iter().filter(|it| it.is(Kind::Class));
    let callbacks = classes.flat_map(Node::functions).filter(|it| it.name() == "onCancelled");
    callbacks.flat_map(Node::descendants).any(|it| it.is(Kind::Call) && it.name() != "onCancelled")
}

/// Interrupting only helps a thread that waits or asks, and that does not shrug the interrupt off and go on.
pub fn heeds_interrupts<'p>(cx: &Analysis<'p>, duty: &Obligation<'p>) -> bool {
    let made = duty.key.into_iter().flat_map(|thread| cx.sources(thread));
    let code: Vec<_> = made
        .flat_map(|made| made.arguments().chain([made]))
        .flat_map(|it| cx.definitions(it))
        .flat_map(Node::descendants)
        .collect();
    let is_followed =
        |attempt: Node<'p>| attempt.parent().is_some_and(|block| block.children().last() != Some(attempt));
    let goes_on = |catch: &Node<'p>| {
        catch.is(Kind::Catch)
            && (cx.repeated_by(*catch).is_some() || catch.parent().is_some_and(is_followed))
            && !catch
                .descendants()
                .any(|it| matches!(it.kind(), Kind::Return | Kind::Break | Kind::Throw) || it.name() == "interrupt")
    };
    let waits = |&call: &Node<'p>| {
        call.name().ends_with("nterrupted")
            || call.is(Kind::Call) && cx.does_any(call, &[Effect::Sleeps, Effect::Waits])
    };
    code.iter().any(waits) && !code.iter().any(goes_on)
}
