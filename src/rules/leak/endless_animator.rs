//! An infinite animator that is not cancelled.

use crate::analysis::{Analysis, Cue, Use};
use crate::model::{Kind, Node};
use crate::platform::{DutyKind, Effect, Lifetime};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let setters = cx.cued(&[Cue::Effect(Effect::Repeats)]).into_iter().filter(|&setter| cx.does(setter, Effect::Repeats));
    let is_infinite = |count: &Node<'p>| count.name() == "INFINITE" || cx.constant(*count) == Some(-1);
    setters.filter(|&setter| cx.arguments(setter).iter().any(is_infinite)).filter_map(|setter| never_cancelled(cx, setter)).collect()
}

fn never_cancelled<'p>(cx: &Analysis<'p>, setter: Node<'p>) -> Option<Report<'p>> {
    let animator = cx.receiver(setter)?;
    let calls: Vec<_> = cx.trail(animator).uses.into_iter().filter(|reached| matches!(reached.used, Use::Receiver(_))).map(|reached| reached.used.at()).collect();
    let started = calls.iter().find_map(|&call| cx.obligation(call, DutyKind::Animation))?;
    let unmet = cx.unmet(&started)?;
    let listeners = calls.iter().filter(|call| call.name().starts_with("add")).flat_map(|call| call.arguments());
    let retained = listeners.into_iter().find_map(|listener| cx.retained(listener, Lifetime::Process));
    let made = cx.sources(animator).into_iter().find(|made| made.is(Kind::Call) && std::ptr::eq(made.file, cx.file)).unwrap_or(setter);
    let effect = retained.as_ref().map_or_else(|| "runs".to_owned(), |retained| format!("keeps {} alive", retained.victim.name));
    let report = Report::new(made, format!("this infinite animator is never cancelled, so it {effect} for ever"))
        .endless(retained.is_some())
        .clue("root", started.site, "its thread holds a running animator")
        .clue("holds", setter, "it repeats for ever")
        .clues(retained.into_iter().flat_map(|retained| retained.chain));
    Some(report.unmet(cx, &started, &unmet))
}
