//! A thread, task or timer that holds UI and is not cancelled.

use crate::analysis::{Analysis, Obligation};
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    cx.obligations(DutyKind::Task).iter().filter_map(|task| never_cancelled(cx, task)).collect()
}

fn never_cancelled<'p>(cx: &Analysis<'p>, task: &Obligation<'p>) -> Option<Report<'p>> {
    let (work, retained) = task.holder.into_iter().chain(task.site.arguments()).find_map(|work| {
        let is_queue = Some(work) == task.holder && task.key != task.holder;
        Some((work, cx.retained(work, Lifetime::ViewModel).filter(|_| !is_queue)?))
    })?;
    let is_services_job = retained.victim.class.is_some_and(|class| cx.is(class, Trait::Service));
    let code = cx.code_of(work);
    let mut loop_tests = code.iter().filter(|node| node.is(Kind::Loop)).filter_map(|node| node.child(Role::Condition));
    if loop_tests.any(|test| cx.notices_teardown(test, work))
        || task.site.arguments().any(|argument| is_cancelled(cx, task, argument))
    {
        return None;
    }
    let unmet = cx.unmet(task)?;
    let is_endless = task.duty?.endless && task.site.argument(2).is_some()
        || code.iter().any(|&node| cx.loops_for_ever(node)) && code.iter().any(|&node| cx.does(node, Effect::Sleeps));
    // Nothing shows how long the code runs that a helper is handed.
    let is_handed_in = || {
        cx.sources(work)
            .iter()
            .flat_map(|made| made.arguments())
            .flat_map(|given| cx.origins(given))
            .any(|given| given.is(Kind::Parameter) && cx.type_of(given).name() == "Runnable")
    };
    let is_due_soon = task.delay().and_then(|delay| cx.is_short_delay(delay)) == Some(true);
    // A Service exists to see its work through.
    if !is_endless && (is_services_job || is_due_soon || is_handed_in()) {
        return None;
    }
    let at = task.site.receiver().filter(|&made| cx.constructed(made).is_some()).unwrap_or(task.site);
    let what = task.holder.map_or(task.site.name(), |holder| cx.type_of(holder).name());
    let report = Report::new(
        at,
        format!("this `{what}` keeps {} alive while it runs, and is never cancelled", retained.victim.name),
    );
    let report = report
        .endless(is_endless)
        .clue("root", task.site, "a running task is a GC root")
        .holding(&retained)
        .unmet(cx, task, &unmet);
    let loosen = format!(
        "let the task hold {} only through a `WeakReference`, or give it just the data that it needs",
        retained.victim.name
    );
    let help = if cx.must_finish(task.site, Some(work)) { loosen } else { format!("{}; or {loosen}", report.help) };
    Some(report.help(help))
}

/// A TimerTask can be cancelled by itself, not only through its Timer.
fn is_cancelled<'p>(cx: &Analysis<'p>, task: &Obligation<'p>, argument: Node<'p>) -> bool {
    let can_cancel =
        cx.platform_types(cx.type_of(argument)).iter().any(|known| cx.platform.member(known, "cancel").is_some());
    can_cancel && cx.unmet_even_if_shared(&Obligation { key: Some(argument), ..task.clone() }).is_none()
}
