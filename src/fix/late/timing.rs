//! When a closure that a Fragment gives to deferred work runs.

use super::{Straggler, may_run_early, runs_by_end_of_view};
use crate::analysis::{Analysis, Obligation, Use};
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Trait};

/// Calls that run what they are given later, and that nothing cancels.
const DEFERRING_CALLS: &[&str] = &["post", "runOnUiThread", "execute", "submit", "Thread", "doOnPreDraw"];

pub enum Timing<'p> {
    WithView,
    Late,
    LateUnlessEnded(Straggler<'p>),
}

/// `None` for a closure that is not known to be deferred.
pub fn timing<'p>(cx: &Analysis<'p>, closure: Node<'p>) -> Option<Timing<'p>> {
    let is_run_later =
        closure.is(Kind::Class) && is_task(cx, closure) || closure.parent().is_some_and(|it| it.name() == "Runnable");
    let Some(taker) = closure.taken_by().filter(|call| call.name() != "Runnable") else {
        return is_run_later.then_some(Timing::Late);
    };
    if DEFERRING_CALLS.contains(&taker.name()) {
        // A view drops what is posted to it while it is detached, and runs the rest within a frame.
        return (!cx.receiver(taker).is_some_and(|on| cx.is(on, Trait::View))).then_some(Timing::Late);
    }
    let mut chain = std::iter::successors(Some(taker), |call| call.parent().filter(|_| call.role() == Role::Receiver));
    chain.find_map(|call| timing_by_lifecycle(cx, call).or_else(|| timing_by_release(cx, call)))
}

/// For an observer or a coroutine.
fn timing_by_lifecycle<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Timing<'p>> {
    let inputs: Vec<_> =
        call.receiver().into_iter().chain(call.arguments()).filter(|it| !it.is(Kind::Lambda)).collect();
    let scope =
        inputs.iter().copied().find(|&it| cx.does(it, Effect::OwnLifecycle) && cx.is(it, Trait::CoroutineScope));
    let helper = cx.callee(call).filter(|_| call.name().starts_with("launch"));
    let is_observed = cx.platform.possible_effects(call.name()).has(Effect::Observes);
    let is_launched = cx.platform.duties_acquired_by(call.name()).any(|duty| duty.entry.kind == DutyKind::Coroutine);
    if !is_observed && !is_launched && scope.is_none() && helper.is_none() {
        return None;
    }
    // A Fragment with no view is not started, and a dialog ends with its view.
    let waits_for_start = |it: Node| {
        matches!(it.name(), "repeatOnLifecycle" | "flowWithLifecycle" | "launchWhenStarted" | "launchWhenResumed")
    };
    let is_with_view = call.descendants().chain(helper.into_iter().flat_map(Node::descendants)).any(waits_for_start)
        || inputs.iter().chain(&helper).flat_map(|it| it.descendants()).any(|it| it.name().contains("iewLifecycle"))
        || is_observed && call.argument(0).is_some_and(|owner| owner.is(Kind::This) && call.name() != "observeForever")
        || cx.owner(call).is_some_and(|owner| cx.is(owner.node, Trait::DialogFragment))
            && !inputs.iter().any(|&it| cx.is(it, Trait::Endless));
    let is_for_view = || cx.owner(call).and_then(|owner| cx.stage(call, owner)).is_some_and(|stage| stage.ends_view);
    // Work that ends by itself may be saving something.
    let only_collects = || call.name().ends_with("In") || call.lambda().is_some_and(|work| cx.collects_for_ever(work));
    Some(match scope {
        _ if is_with_view => Timing::WithView,
        Some(scope) if is_for_view() && only_collects() && !may_run_early(cx, call) => {
            Timing::LateUnlessEnded(Straggler::Scope(scope))
        }
        _ => Timing::Late,
    })
}

/// For a subscription, a delayed message or a task.
fn timing_by_release<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Timing<'p>> {
    let kinds = [DutyKind::Subscription, DutyKind::Post, DutyKind::Task];
    let (kind, work) = kinds.into_iter().find_map(|kind| Some((kind, cx.obligation(call, kind)?)))?;
    let is_for_view =
        || cx.owner(call).is_some_and(|owner| cx.stage(call, owner).is_some()) && !may_run_early(cx, call);
    Some(match kind {
        _ if ends_with_view(cx, &work) => Timing::WithView,
        DutyKind::Subscription if is_for_view() => Timing::LateUnlessEnded(Straggler::Subscription(call)),
        DutyKind::Post => work.holder.map_or(Timing::Late, |queue| Timing::LateUnlessEnded(Straggler::Messages(queue))),
        _ => Timing::Late,
    })
}

fn ends_with_view<'p>(cx: &Analysis<'p>, work: &Obligation<'p>) -> bool {
    let is_release = |used: Use<'p>| {
        let call = used.at();
        let is_named = work.release.iter().chain(&work.release_all).any(|&release| release == call.name());
        is_named && runs_by_end_of_view(cx, call)
    };
    let queue = work.holder.filter(|&queue| cx.is(queue, Trait::Handler));
    work.key.into_iter().chain(queue).any(|handle| {
        let trail = cx.trail(handle);
        trail.uses.iter().chain(&trail.collection_uses).any(|reached| is_release(reached.used))
    })
}

pub fn is_task<'p>(cx: &Analysis<'p>, class: Node<'p>) -> bool {
    let is_named = |name: &str| matches!(name, "AsyncTask" | "Thread" | "TimerTask" | "CountDownTimer" | "Runnable");
    class.all(Role::Supertype).any(|supertype| is_named(supertype.name())) || cx.is(class, Trait::Handler)
}
