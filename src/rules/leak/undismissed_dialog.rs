//! A dialog, popup or added window that teardown leaves showing.

use crate::analysis::{Analysis, Cue, Obligation, Use};
use crate::model::{Flags, Kind, Node};
use crate::platform::{DutyKind, Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut handles = Vec::new();
    let shown = possible_shows(cx)
        .into_iter()
        .filter_map(|show| cx.obligation(show, DutyKind::Window))
        .flat_map(|shown| by_callers(cx, shown))
        .filter_map(|shown| left_showing(cx, &shown));
    // A dialog that is shown from several places is one defect.
    let is_first = |(_, handle): &(Report<'p>, Option<Node<'p>>)| {
        handle.is_none()
            || !handles.contains(handle) && {
                handles.push(*handle);
                true
            }
    };
    shown.filter(is_first).map(|(report, _)| report).collect()
}

/// Most calls of `show` are on a Toast or a one-off alert, in functions that need not be parsed.
fn possible_shows<'p>(cx: &Analysis<'p>) -> Vec<Node<'p>> {
    const SHOWS: &[Cue] = &[Cue::Acquires(DutyKind::Window)];
    let lasts =
        if cx.may_declare(&[Trait::Dialog]) { SHOWS } else { &[Cue::LastingDialog, Cue::Effect(Effect::Cancelable)] };
    cx.nodes_with(&[SHOWS, lasts], |node| cx.is_cue(node.word(), SHOWS))
}

/// A dialog class that shows itself in a method of its own is shown by that method's callers.
fn by_callers<'p>(cx: &Analysis<'p>, shown: Obligation<'p>) -> Vec<Obligation<'p>> {
    let shows_itself = shown.released_on_key
        && shown.key.is_some_and(|window| window.is(Kind::Class) && shown.site.class() == Some(window));
    match shown
        .site
        .member()
        .filter(|method| shows_itself && !method.has(Flags::PRIVATE | Flags::OVERRIDE) && !method.name().is_empty())
    {
        Some(method) => cx
            .references(method)
            .iter()
            .map(|&site| Obligation {
                site,
                owner: cx.owner(site),
                key: cx.receiver(site),
                holder: cx.receiver(site),
                ..shown.clone()
            })
            .collect(),
        None => vec![shown],
    }
}

fn left_showing<'p>(cx: &Analysis<'p>, shown: &Obligation<'p>) -> Option<(Report<'p>, Option<Node<'p>>)> {
    let owner = shown.owner.filter(|owner| !owner.stages().is_empty() && !cx.is(owner.node, Trait::Dialog))?;
    let window = shown.key?;
    let is_handed_in =
        cx.origins(window).iter().any(|origin| !origin.is(Kind::Call) && cx.field_read(*origin).is_none());
    let is_kept = || cx.field_read(window).is_some() || cx.uses(window).iter().any(|used| used.stored_in().is_some());
    let what = match () {
        () if is_handed_in
            || cx.sources(window).is_empty()
                && cx.field_read(window).is_some_and(|field| field.has(Flags::PRIVATE)) =>
        {
            return None;
        }
        () if !shown.released_on_key => "window",
        () if cx.is(window, Trait::Progress) => "progress dialog",
        () if is_kept() && shown.site.name() != "show" => "popup",
        () if is_kept() => "dialog",
        () if is_locked(cx, shown) => "dialog that cannot be cancelled",
        () => return None,
    };
    let unmet = cx.unmet(shown)?;
    let report = Report::new(
        shown.site,
        format!("this {what} is still showing if `{}` is destroyed, and leaks its window", owner.name()),
    );
    Some((
        report.clue("root", shown.site, "the window manager holds a shown window").unmet(cx, shown, &unmet),
        unmet.handle,
    ))
}

/// Whether neither the back key nor a button of its own dismisses it.
fn is_locked<'p>(cx: &Analysis<'p>, shown: &Obligation<'p>) -> bool {
    let makers = shown.holder.into_iter().flat_map(|holder| cx.origins(holder)).flat_map(|made| {
        std::iter::once(made).chain(made.receiver().into_iter().flat_map(|builder| cx.origins(builder)))
    });
    let calls: Vec<_> =
        makers.flat_map(|maker| cx.uses(maker)).filter(|used| matches!(used, Use::Receiver(_))).map(Use::at).collect();
    let forbids_cancel = |&call: &Node<'p>| {
        cx.does(call, Effect::Cancelable) && cx.arguments(call).iter().any(|value| value.text() == "false")
    };
    calls.iter().any(forbids_cancel) && !calls.iter().any(|call| call.name().ends_with("Button"))
}
