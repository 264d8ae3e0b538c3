//! A thread, task or timer that holds UI and is not cancelled.

use crate::analysis::{Analysis, Deadline, Obligation};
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
    let code: Vec<_> = cx.definitions(work).into_iter().flat_map(Node::descendants).collect();
    if code.iter().any(|&node| is_stopped_by_flag(cx, node, work)) || task.site.arguments().any(|argument| is_cancelled(cx, task, argument)) {
        return None;
    }
    let unmet = cx.unmet(task)?;
    let loops_for_ever = |node: &Node<'p>| node.is(Kind::Loop) && !node.has_child(Role::Value) && node.child(Role::Condition).is_none_or(|test| test.text() == "true");
    let is_endless = task.duty?.endless && task.site.argument(2).is_some() || code.iter().any(loops_for_ever) && code.iter().any(|&node| cx.does(node, Effect::Sleeps));
    // A Service exists to see its work through.
    if is_services_job && !is_endless {
        return None;
    }
    let at = task.site.receiver().filter(|&made| cx.constructed(made).is_some()).unwrap_or(task.site);
    let what = task.holder.map_or(task.site.name(), |holder| cx.type_of(holder).name());
    let report = Report::new(at, format!("this `{what}` keeps {} alive while it runs, and is never cancelled", retained.victim.name));
    Some(report.endless(is_endless).clue("root", task.site, "a running task is a GC root").holding(&retained).unmet(cx, task, &unmet))
}

/// A loop that tests a field which teardown sets.
fn is_stopped_by_flag<'p>(cx: &Analysis<'p>, node: Node<'p>, work: Node<'p>) -> bool {
    let tested = node.child(Role::Condition).filter(|_| node.is(Kind::Loop)).into_iter().flat_map(Node::descendants);
    let mut fields = tested.filter_map(|part| cx.field_read(part));
    fields.any(|flag| match flag.class().filter(|&class| cx.type_of(work).class() == Some(class)) {
        // Each task has a flag of its own, so teardown has to reach this one.
        Some(_) => cx.trail(work).uses.iter().any(|reached| cx.runs_in_teardown(reached.site, Deadline::Owner)),
        None => cx.references(flag).iter().any(|&reference| cx.runs_in_teardown(reference, Deadline::Owner)),
    })
}

/// A TimerTask can be cancelled by itself, not only through its Timer.
fn is_cancelled<'p>(cx: &Analysis<'p>, task: &Obligation<'p>, argument: Node<'p>) -> bool {
    let can_cancel = cx.platform_types(cx.type_of(argument)).iter().any(|known| cx.platform.member(known, "cancel").is_some());
    can_cancel && cx.unmet_even_if_shared(&Obligation { key: Some(argument), ..task.clone() }).is_none()
}
