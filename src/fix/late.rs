//! Whether code of a Fragment can run while the Fragment has no view.

use crate::analysis::{Analysis, Deadline, Obligation, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Trait};

/// How many callers up a late one is looked for.
const CALLER_DEPTH: u8 = 4;

/// The framework calls these on a Fragment that waits on the back stack, too.
const VIEWLESS_CALLBACKS: &[&str] = &["onDestroy", "onDetach", "onSaveInstanceState", "onLowMemory"];

/// Calls that run what they are given later, and that nothing cancels.
const DEFERRING_CALLS: &[&str] = &["post", "runOnUiThread", "execute", "submit", "Thread", "doOnPreDraw"];

/// Whether the code shows a way for the node to run after `onDestroyView`, with no test of `guard` before it.
pub fn may_run_late<'p>(cx: &Analysis<'p>, node: Node<'p>, guard: &str) -> bool {
    is_late(cx, node, guard, CALLER_DEPTH)
}

/// Whether a callback that comes before the view leads to the node.
pub fn may_run_early<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    is_early(cx, node, CALLER_DEPTH)
}

fn is_early<'p>(cx: &Analysis<'p>, node: Node<'p>, depth: u8) -> bool {
    let Some(function) = cx.activation(node).filter(|scope| !scope.is(Kind::Lambda)) else { return false };
    let first_stage = cx.owner(node).and_then(|owner| owner.stages().first());
    function.is(Kind::Field)
        || function.has(Flags::CONSTRUCTOR | Flags::INITIALIZER)
        || first_stage.is_some_and(|stage| stage.setup.iter().any(|setup| setup == function.name()))
        || depth > 0 && callers(cx, function).any(|call| is_early(cx, call, depth - 1))
}

/// In the function's own file: looking further would parse much of the project.
fn callers<'a, 'p>(cx: &'a Analysis<'p>, function: Node<'p>) -> impl Iterator<Item = Node<'p>> + 'a {
    let mentions = if function.name().is_empty() { Vec::new() } else { function.file.mentions(function.name()) };
    mentions.into_iter().filter(move |&call| !function.contains(call) && cx.callee(call) == Some(function))
}

fn is_late<'p>(cx: &Analysis<'p>, node: Node<'p>, guard: &str, depth: u8) -> bool {
    for scope in std::iter::once(node).chain(node.ancestors()) {
        let is_closure = matches!(scope.kind(), Kind::Lambda | Kind::MethodReference) || scope.has(Flags::ANONYMOUS);
        if matches!(scope.kind(), Kind::Lambda | Kind::Function) && is_tested_before(scope, node, guard) {
            return false;
        }
        if is_closure && let Some(outlives_view) = outlives_view(cx, scope) {
            return outlives_view;
        }
        if scope.is(Kind::Function)
            && scope.parent().is_some_and(|class| class.is(Kind::Class) && !class.has(Flags::ANONYMOUS))
        {
            return VIEWLESS_CALLBACKS.contains(&scope.name())
                || scope.name() == "onDestroyView" && follows_super_call(cx, scope, node)
                || scope.class().is_some_and(|class| is_task(cx, class))
                || depth > 0 && callers(cx, scope).any(|call| is_late(cx, call, guard, depth - 1));
        }
    }
    false
}

/// A subclass's teardown, after that of the class which declares the field.
fn follows_super_call<'p>(cx: &Analysis<'p>, teardown: Node<'p>, node: Node<'p>) -> bool {
    let is_inherited = cx.field_read(node).is_some_and(|field| field.class() != teardown.class());
    is_inherited && teardown.descendants().any(|call| call.is(Kind::Super) && call.precedes(node))
}

fn is_task<'p>(cx: &Analysis<'p>, class: Node<'p>) -> bool {
    let is_named = |name: &str| matches!(name, "AsyncTask" | "Thread" | "TimerTask" | "CountDownTimer" | "Runnable");
    class.all(Role::Supertype).any(|supertype| is_named(supertype.name())) || cx.is(class, Trait::Handler)
}

fn is_tested_before<'p>(scope: Node<'p>, node: Node<'p>, guard: &str) -> bool {
    let is_test = |part: Node<'p>| match part.operands().filter(|_| matches!(part.name(), "==" | "!=")) {
        Some((left, right)) => right.is(Kind::Null) && [guard, "getView", "view"].contains(&left.name()),
        None if part.name() == "isInitialized" => part.receiver().is_some_and(|it| it.name() == guard),
        None => matches!(part.name(), "isVisible" | "isResumed" | "isAdded") && !part.has_child(Role::Receiver),
    };
    scope.descendants().take_while(|&part| part != node).any(is_test)
}

/// For a closure that is given to deferred work: whether that work can go on after the view. Else `None`.
fn outlives_view<'p>(cx: &Analysis<'p>, closure: Node<'p>) -> Option<bool> {
    let is_run_later =
        closure.is(Kind::Class) && is_task(cx, closure) || closure.parent().is_some_and(|it| it.name() == "Runnable");
    let Some(taker) = closure.taken_by().filter(|call| call.name() != "Runnable") else {
        return is_run_later.then_some(true);
    };
    if DEFERRING_CALLS.contains(&taker.name()) {
        // A view drops what is posted to it while it is detached, and runs the rest within a frame.
        return (!cx.receiver(taker).is_some_and(|on| cx.is(on, Trait::View))).then_some(true);
    }
    let chain = std::iter::successors(Some(taker), |call| call.parent().filter(|_| call.role() == Role::Receiver));
    for call in chain {
        let is_observed = cx.platform.possible_effects(call.name()).has(Effect::Observes);
        let is_launched =
            cx.platform.duties_acquired_by(call.name()).any(|duty| duty.entry.kind == DutyKind::Coroutine);
        if is_observed || is_launched {
            // A dialog ends with its view, and so does what is tied to its lifecycle.
            let is_dialog = cx.owner(call).is_some_and(|owner| cx.is(owner.node, Trait::DialogFragment));
            if is_dialog && !call.receiver().is_some_and(|scope| cx.is(scope, Trait::Endless)) {
                return Some(false);
            }
            let owners = call.receiver().into_iter().chain(call.arguments()).filter(|it| !it.is(Kind::Lambda));
            let waits_for_view =
                call.lambda().into_iter().flat_map(Node::descendants).any(|it| it.name() == "repeatOnLifecycle");
            return Some(
                !waits_for_view && !owners.flat_map(Node::descendants).any(|it| it.name().contains("iewLifecycle")),
            );
        }
        let kinds = [DutyKind::Subscription, DutyKind::Post, DutyKind::Task];
        if let Some(work) = kinds.into_iter().find_map(|kind| cx.obligation(call, kind)) {
            return Some(!ends_with_view(cx, &work));
        }
    }
    None
}

fn ends_with_view<'p>(cx: &Analysis<'p>, work: &Obligation<'p>) -> bool {
    let is_release = |used: Use<'p>| {
        let call = used.at();
        let is_named = work.release.iter().chain(&work.release_all).any(|&release| release == call.name());
        is_named && cx.runs_in_teardown(call, Deadline::View)
    };
    let queue = work.holder.filter(|&queue| cx.is(queue, Trait::Handler));
    work.key.into_iter().chain(queue).any(|handle| {
        let trail = cx.trail(handle);
        trail.uses.iter().chain(&trail.collection_uses).any(|reached| is_release(reached.used))
    })
}
