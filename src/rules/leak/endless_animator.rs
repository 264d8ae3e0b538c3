//! An infinite animator that is not cancelled.

use crate::analysis::{Analysis, Cue, Obligation, Use};
use crate::model::{Kind, Node, Word};
use crate::platform::{DutyKind, Effect, Lifetime};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let setters =
        cx.cued(&[Cue::Effect(Effect::Repeats)]).into_iter().filter(|&setter| cx.does(setter, Effect::Repeats));
    let is_infinite = |count: &Node<'p>| {
        cx.origins(*count).iter().any(|value| value.word() == Word::of("INFINITE")) || cx.constant(*count) == Some(-1)
    };
    let endless = setters.filter(|&setter| cx.arguments(setter).iter().any(is_infinite));
    endless.filter_map(|setter| Some(never_cancelled(cx, setter, cx.receiver(setter)?))).flatten().collect()
}

fn never_cancelled<'p>(cx: &Analysis<'p>, setter: Node<'p>, animator: Node<'p>) -> Vec<Report<'p>> {
    let uses = cx.trail(animator).uses;
    let calls: Vec<_> = uses
        .iter()
        .filter(|reached| matches!(reached.used, Use::Receiver(_)))
        .map(|reached| reached.used.at())
        .collect();
    let is_cancelled_itself = || {
        cx.unmet(&Obligation { key: Some(animator), ..cx.obligation_to_release(setter, vec!["cancel", "end"]) })
            .is_none()
    };
    let sets = uses.iter().filter_map(|reached| match reached.used {
        Use::Argument { call, argument } if cx.does(call, Effect::Plays) => {
            // Cancelling an animator that still waits its turn does not stop the set from starting it.
            let waits_its_turn = cx.does(call, Effect::Sequences) && call.argument(0) != Some(argument);
            cx.receiver(call).filter(|_| waits_its_turn || !is_cancelled_itself())
        }
        _ => None,
    });
    let on_sets: Vec<_> = sets.flat_map(|set| cx.trail(set).uses).map(|reached| reached.used.at()).collect();
    let Some(started) = calls.iter().chain(&on_sets).find_map(|&call| cx.obligation(call, DutyKind::Animation)) else {
        return Vec::new();
    };
    let listeners = calls.iter().filter(|call| call.name().starts_with("add")).flat_map(|call| call.arguments());
    let retained = listeners.into_iter().find_map(|listener| cx.retained(listener, Lifetime::Process));
    let effect =
        retained.as_ref().map_or_else(|| "runs".to_owned(), |retained| format!("keeps {} alive", retained.victim.name));
    let report = |at: Node<'p>, owed: &Obligation<'p>| {
        let report = Report::new(at, format!("an infinite animator is never cancelled, so it {effect} for ever"))
            .endless(retained.is_some())
            .clue("root", started.site, "its thread holds a running animator")
            .clue("holds", setter, "it repeats for ever")
            .clues(retained.iter().flat_map(|retained| retained.chain.clone()));
        Some(report.unmet(cx, owed, &cx.unmet(owed)?))
    };
    let made = cx
        .sources(animator)
        .into_iter()
        .rfind(|made| made.is(Kind::Call) && std::ptr::eq(made.file, cx.file))
        .unwrap_or(setter);
    let by_callers = || cx.delegated(&started).iter().filter_map(|owed| report(owed.site, owed)).collect();
    Some(by_callers())
        .filter(|reports: &Vec<_>| !reports.is_empty())
        .unwrap_or_else(|| report(made, &started).into_iter().collect())
}
