//! Whether code of a Fragment can run while the Fragment has no view.

use crate::analysis::{Analysis, Obligation, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Trait};

/// How many callers up a late one is looked for.
const CALLER_DEPTH: u8 = 4;

/// The framework calls these on a Fragment that waits on the back stack, too.
const VIEWLESS_CALLBACKS: &[&str] = &["onDestroy", "onDetach", "onSaveInstanceState", "onLowMemory"];

/// Calls that run what they are given later, and that nothing cancels.
const DEFERRING_CALLS: &[&str] = &["post", "runOnUiThread", "execute", "submit", "Thread", "doOnPreDraw"];

/// Work that can outlive the view, but that an edit can end with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Straggler<'p> {
    /// The Fragment's own lifecycle scope, where work is launched for each view.
    Scope(Node<'p>),
    /// A subscription that is made for each view.
    Subscription(Node<'p>),
    /// The Handler that a delayed message is posted to.
    Messages(Node<'p>),
}

/// When a closure that is given to deferred work runs.
enum Timing<'p> {
    WithView,
    Late,
    LateUnlessEnded(Straggler<'p>),
}

/// The work through which the code shows that a node can run after `onDestroyView`, with no test of `guard`
/// before it. `None` if there is a way that no edit can close.
pub fn stragglers<'p>(cx: &Analysis<'p>, node: Node<'p>, guard: &str) -> Option<Vec<Straggler<'p>>> {
    let mut found = Vec::new();
    collect_stragglers(cx, node, guard, CALLER_DEPTH, &mut found).map(|()| found)
}

/// Whether a callback that comes before the view leads to the node.
pub fn may_run_early<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    let first_stage = cx.owner(node).and_then(|owner| owner.stages().first());
    let is_early = |function: Node| {
        function.is(Kind::Field)
            || function.has(Flags::CONSTRUCTOR | Flags::INITIALIZER)
            || first_stage.is_some_and(|stage| stage.setup.iter().any(|setup| setup == function.name()))
    };
    is_reached(cx, node, &is_early, CALLER_DEPTH)
}

pub fn may_run_in_view_teardown<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    is_reached(cx, node, &|function| function.name() == "onDestroyView", CALLER_DEPTH)
}

/// Whether the node runs as part of a `wanted` function, itself or through calls.
fn is_reached<'p>(cx: &Analysis<'p>, node: Node<'p>, wanted: &dyn Fn(Node<'p>) -> bool, depth: u8) -> bool {
    let Some(function) = cx.activation(node).filter(|scope| !scope.is(Kind::Lambda)) else { return false };
    wanted(function) || depth > 0 && callers(cx, function).any(|call| is_reached(cx, call, wanted, depth - 1))
}

/// In the function's own file: looking further would parse much of the project.
fn callers<'a, 'p>(cx: &'a Analysis<'p>, function: Node<'p>) -> impl Iterator<Item = Node<'p>> + 'a {
    let mentions = if function.name().is_empty() { Vec::new() } else { function.file.mentions(function.name()) };
    mentions.into_iter().filter(move |&call| !function.contains(call) && cx.callee(call) == Some(function))
}

fn collect_stragglers<'p>(
    cx: &Analysis<'p>,
    node: Node<'p>,
    guard: &str,
    depth: u8,
    found: &mut Vec<Straggler<'p>>,
) -> Option<()> {
    for scope in std::iter::once(node).chain(node.ancestors()) {
        if matches!(scope.kind(), Kind::Lambda | Kind::Function) && is_tested_before(scope, node, guard) {
            return Some(());
        }
        let is_closure = matches!(scope.kind(), Kind::Lambda | Kind::MethodReference) || scope.has(Flags::ANONYMOUS);
        match is_closure.then(|| timing(cx, scope)).flatten() {
            Some(Timing::WithView) => return Some(()),
            Some(Timing::Late) => return None,
            Some(Timing::LateUnlessEnded(straggler)) if found.contains(&straggler) => return Some(()),
            // What starts the work has to have a view too.
            Some(Timing::LateUnlessEnded(straggler)) => found.push(straggler),
            None => {}
        }
        if scope.is(Kind::Function) && scope.parent().is_some_and(|it| it.is(Kind::Class) && !it.has(Flags::ANONYMOUS))
        {
            let is_late = VIEWLESS_CALLBACKS.contains(&scope.name())
                || scope.name() == "onDestroyView" && follows_super_call(cx, scope, node)
                || scope.class().is_some_and(|class| {
                    is_task(cx, class) && (scope.name() == "run" || !cx.is(class, Trait::Fragment))
                })
                || gets_late_events(cx, scope);
            let mut calls = callers(cx, scope).filter(|_| depth > 0);
            return if is_late {
                None
            } else {
                calls.try_for_each(|call| collect_stragglers(cx, call, guard, depth - 1, found))
            };
        }
    }
    Some(())
}

/// An event bus calls its subscriber until that unregisters.
fn gets_late_events<'p>(cx: &Analysis<'p>, function: Node<'p>) -> bool {
    let leaves_bus = |class: Node<'p>| {
        cx.mentions_in_family(class, "unregister").into_iter().any(|call| runs_by_end_of_view(cx, call))
    };
    function.all(Role::Annotation).any(|it| it.name() == "Subscribe") && !function.class().is_some_and(leaves_bus)
}

/// Whether `onDestroyView` or an earlier teardown leads to the node. Unlike a rule, an edit assumes nothing.
fn runs_by_end_of_view<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    let stages = cx.owner(node).map_or(&[][..], |owner| owner.stages());
    let teardowns: Vec<_> =
        stages.iter().skip_while(|stage| !stage.ends_view).flat_map(|stage| &stage.teardown).collect();
    is_reached(cx, node, &|function| teardowns.iter().any(|name| *name == function.name()), CALLER_DEPTH)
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

/// `None` for a closure that is not known to be deferred.
fn timing<'p>(cx: &Analysis<'p>, closure: Node<'p>) -> Option<Timing<'p>> {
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
