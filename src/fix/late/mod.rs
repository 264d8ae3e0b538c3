//! Whether code of a Fragment can run while the Fragment has no view.

mod timing;

use self::timing::{Timing, is_task, timing};
use crate::analysis::Analysis;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

/// How many callers up a late one is looked for.
const CALLER_DEPTH: u8 = 4;

/// The framework calls these on a Fragment that waits on the back stack, too.
const VIEWLESS_CALLBACKS: &[&str] = &["onDestroy", "onDetach", "onSaveInstanceState", "onLowMemory"];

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

fn is_tested_before<'p>(scope: Node<'p>, node: Node<'p>, guard: &str) -> bool {
    let is_test = |part: Node<'p>| match part.operands().filter(|_| matches!(part.name(), "==" | "!=")) {
        Some((left, right)) => right.is(Kind::Null) && [guard, "getView", "view"].contains(&left.name()),
        None if part.name() == "isInitialized" => part.receiver().is_some_and(|it| it.name() == guard),
        None => matches!(part.name(), "isVisible" | "isResumed" | "isAdded") && !part.has_child(Role::Receiver),
    };
    scope.descendants().take_while(|&part| part != node).any(is_test)
}
