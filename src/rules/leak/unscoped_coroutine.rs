//! A coroutine that holds UI or a ViewModel in a scope that nothing cancels.

use crate::analysis::{Analysis, Deadline, Obligation};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    cx.obligations(DutyKind::Coroutine).iter().filter_map(|launch| unscoped(cx, launch)).collect()
}

fn unscoped<'p>(cx: &Analysis<'p>, launch: &Obligation<'p>) -> Option<Report<'p>> {
    let site = launch.site;
    let collects_flow = cx.is(launch.holder?, Trait::Stream);
    let scope = if collects_flow { site.argument(0)? } else { launch.holder? };
    let code = if collects_flow { launch.holder? } else { site.lambda()? };
    // Inside a coroutine, a bare `launch` starts a child of it.
    if site.receiver().is_none() && site.ancestors().take_while(|outer| !outer.is(Kind::Function)).any(|outer| outer.is(Kind::Lambda) && is_coroutine_body(cx, outer)) {
        return None;
    }
    let waits = collects_flow || code.descendants().any(|node| waits_for_ever(cx, node));
    let (root, why) = cx.origins(scope).into_iter().find_map(|origin| uncancelled(cx, origin, waits))?;
    let mut lambdas = code.descendants().filter(|node| matches!(node.kind(), Kind::Lambda | Kind::MethodReference));
    let retained = lambdas.find_map(|lambda| cx.retained(lambda, Lifetime::Process))?;
    cx.unmet(&Obligation { release_all: Vec::new(), ..launch.clone() })?;
    let better = if retained.victim.lifetime == Lifetime::ViewModel { "viewModelScope" } else { "lifecycleScope" };
    let how_long = if waits { "for ever" } else { "until it finishes" };
    let report = Report::new(site, format!("this coroutine keeps {} alive {how_long}: {why}", retained.victim.name));
    let help = format!("launch it in `{better}`, or cancel it in teardown");
    Some(report.endless(waits).clue("root", root, why).holding(&retained).help(help).repair(Repair::LifecycleScope(launch.clone())))
}

fn is_coroutine_body<'p>(cx: &Analysis<'p>, lambda: Node<'p>) -> bool {
    lambda.taken_by().is_some_and(|call| cx.platform.duties_acquired_by(call.name()).any(|duty| duty.entry.kind == DutyKind::Coroutine) || matches!(call.name(), "coroutineScope" | "supervisorScope" | "withContext" | "repeatOnLifecycle" | "runBlocking"))
}

fn waits_for_ever<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    let is_endless_loop = node.is(Kind::Loop) && node.child(Role::Condition).is_some_and(|test| matches!(test.text(), "true" | "isActive"));
    is_endless_loop || node.is(Kind::Call) && cx.does(node, Effect::Waits)
}

/// Where a scope comes from and why it never ends, if it does not.
fn uncancelled<'p>(cx: &Analysis<'p>, scope: Node<'p>, waits: bool) -> Option<(Node<'p>, String)> {
    let is_new = |made: Node<'p>| made.is(Kind::Call) && cx.does(made, Effect::CreatesScope);
    if cx.is(scope, Trait::Endless) {
        return Some((scope, format!("`{}` is never cancelled", scope.name())));
    }
    if is_new(scope) {
        return (!is_cancelled(cx, scope, scope)).then(|| (scope, "its scope is thrown away".to_owned()));
    }
    if scope.is(Kind::Class) {
        let declared = cx.lineage(scope).into_iter().flat_map(|class| class.all(Role::Delegate).chain(class.fields().filter(|field| field.name() == "coroutineContext"))).next()?;
        return (!is_cancelled(cx, scope, declared)).then(|| (declared, format!("`{}` never cancels its own scope", scope.name())));
    }
    let field = cx.field_read(scope)?;
    // Finite work is sent to an application's scope on purpose, so that it completes.
    if cx.lifetime(scope) == Some(Lifetime::Process) {
        return waits.then(|| (field, format!("`{}` lasts as long as the process", field.name())));
    }
    let made = field.getter().map_or_else(|| cx.sources(scope), |getter| cx.results(getter)).into_iter().find(|&made| is_new(made))?;
    (!is_cancelled(cx, scope, made)).then(|| (field, format!("`{}` is never cancelled", field.name())))
}

/// Whether teardown cancels the scope, its context, or a job that `made` builds it on.
fn is_cancelled<'p>(cx: &Analysis<'p>, scope: Node<'p>, made: Node<'p>) -> bool {
    let jobs: Vec<_> = made.descendants().filter(|&part| cx.field_read(part).is_some() || cx.does(part, Effect::OwnLifecycle)).collect();
    let cancels_it = |call: Node<'p>| {
        let mut subjects = std::iter::successors(cx.receiver(call), |&subject| cx.receiver(subject));
        let is_it = subjects.clone().take(1).chain(subjects.nth(1).filter(|_| call.text().contains("oroutineContext"))).any(|subject| cx.may_be_same(subject, scope) || jobs.iter().any(|&job| cx.may_be_same(subject, job)));
        is_it && (cx.runs_in_teardown(call, Deadline::Owner) || cx.owner(call).is_none_or(|owner| owner.stages().is_empty()) && cx.is_reachable(call))
    };
    let files = made.named_class().into_iter().chain(scope.named_class()).flat_map(|class| cx.family_files(class)).chain([made.file]);
    let mut cancels = files.flat_map(|file| ["cancel", "cancelChildren"].into_iter().flat_map(|name| file.mentions(name)));
    let is_derived = made.descendants().any(|part| part.is(Kind::Select) && part.name() == "coroutineContext");
    is_derived || cancels.any(cancels_it) || made.file.may_hide("cancel")
}
