//! A registration with something longer-lived that teardown never takes back.

use crate::analysis::{Analysis, Clue, Cue, Heat, Obligation, Owner, Retained, Victim};
use crate::model::{Flags, Kind, Node};
use crate::platform::{DutyKind, Effect, Holder, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut reports = Vec::new();
    for direct in cx.obligations(DutyKind::Registration) {
        let Some(lifetime) = holder_lifetime(cx, &direct) else { continue };
        let root = Clue::new("root", direct.site, format!("`{}` keeps what it is given", cx.api_name(direct.site)));
        for obligation in cx.lifted(&direct).unwrap_or_else(|| vec![direct]) {
            reports.extend(never_taken_back(cx, &obligation, lifetime, vec![root.clone()]));
        }
    }
    for store in cx.stores() {
        for obligation in cx.registrations(store) {
            reports.extend(never_taken_back(cx, &obligation, store.root.lifetime(), store.path()));
        }
    }
    reports.extend(observations_by_parts(cx).into_iter().filter_map(|call| outlives_part(cx, call)));
    reports
}

fn holder_lifetime<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>) -> Option<Lifetime> {
    let is_owner = |argument| Some(argument) != obligation.key && cx.is(argument, Trait::LifecycleOwner);
    if cx.does(obligation.site, Effect::Observes) && obligation.site.arguments().any(is_owner) {
        return None;
    }
    // A plain class that is handed an Activity shows nothing that ends before it.
    let ends_sooner = |owner: Owner<'p>| {
        owner.lifetime().is_some() || cx.is_any(owner.node, PARTS_OF_A_SCREEN) || cx.ending(owner.node).is_some()
    };
    match obligation.duty?.holder {
        Holder::Process => Some(Lifetime::Process),
        // A dialog has a window of its own, which ends with it.
        Holder::Window => {
            (!obligation.owner.is_some_and(|owner| cx.is_any(owner.node, &[Trait::Dialog, Trait::DialogFragment])))
                .then_some(Lifetime::Activity)
        }
        Holder::Receiver => cx
            .lifetime(obligation.holder?)
            .filter(|&lifetime| lifetime != Lifetime::Activity || obligation.owner.is_none_or(ends_sooner)),
    }
}

/// The registration itself, or else the screens that start it through a helper and never stop it.
fn never_taken_back<'p>(
    cx: &Analysis<'p>,
    obligation: &Obligation<'p>,
    holder: Lifetime,
    root: Vec<Clue<'p>>,
) -> Vec<Report<'p>> {
    let outlives_holder =
        |owner: Owner<'p>| owner.lifetime().is_some_and(|own| own >= holder) || cx.singleton(owner.node).is_some();
    let Some(retained) = victim(cx, obligation, holder).filter(|_| !obligation.owner.is_some_and(outlives_holder))
    else {
        return Vec::new();
    };
    let registered = (root.last().map(|clue| clue.at) != Some(obligation.site))
        .then(|| Clue::new("holds", obligation.site, "registered here"));
    let report = |owed: &Obligation<'p>| {
        let unmet = cx.unmet(owed)?;
        let what =
            owed.key.and_then(Node::short_text).map_or_else(|| "the listener".to_owned(), |text| format!("`{text}`"));
        let (call, victim) = (cx.api_name(owed.site), &retained.victim.name);
        let message = match owed.released_on_key {
            true => format!("`{call}` on {what} is never undone, which keeps {victim} alive"),
            false => format!("{what} is given to `{call}` and never taken back, which keeps {victim} alive"),
        };
        let report = Report::new(owed.site, message)
            .endless(holder == Lifetime::Process)
            .clues(root.clone())
            .clues(registered.clone());
        Some(report.holding(&retained).unmet(cx, owed, &unmet))
    };
    let by_callers = || {
        cx.delegated(obligation)
            .iter()
            .filter(|owed| !owed.owner.is_some_and(outlives_holder))
            .filter_map(report)
            .collect()
    };
    Some(by_callers())
        .filter(|reports: &Vec<_>| !reports.is_empty())
        .unwrap_or_else(|| report(obligation).into_iter().collect())
}

fn victim<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>, holder: Lifetime) -> Option<Retained<'p>> {
    let key = obligation.key.filter(|key| !key.is(Kind::Null))?;
    // The framework files a receiver or connection under the Context that registered it.
    let context = obligation.holder.filter(|&context| obligation.duty.is_some() && cx.is(context, Trait::Context));
    let held = std::iter::once(key).chain(context).find_map(|held| cx.retained(held, holder));
    held.or_else(|| {
        (holder == Lifetime::Process)
            .then(|| finished_helper(cx, obligation, key).or_else(|| one_more_each_time(cx, obligation.site, key)))
            .flatten()
    })
}

/// A helper that registers itself, and that its users are meant to end.
fn finished_helper<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>, key: Node<'p>) -> Option<Retained<'p>> {
    let helper = obligation.owner?.node;
    let is_itself = key.is(Kind::This) && cx.this(key) == Some(helper);
    let offers_release = || {
        helper.functions().find(|&function| {
            !function.has(Flags::PRIVATE)
                && function.descendants().any(|call| obligation.release.contains(&call.name()))
                && Some(function) != obligation.site.member()
                && obligation.site.member().is_some_and(|starter| !cx.references(starter).is_empty())
        })
    };
    let ending = is_itself.then(|| cx.ending(helper).or_else(offers_release)).flatten()?;
    let name = format!("`{}`", helper.name());
    let chain = vec![Clue::new("leaked", ending, format!("{name} is done with once `{}` has run", ending.name()))];
    Some(Retained {
        victim: Victim { name, lifetime: Lifetime::Activity, class: Some(helper), as_context: false },
        chain,
    })
}

/// A new listener for each event piles up, whatever it holds.
fn one_more_each_time<'p>(cx: &Analysis<'p>, site: Node<'p>, key: Node<'p>) -> Option<Retained<'p>> {
    let callback = cx.activation(site).filter(|&callback| cx.overrides_with(callback, Effect::PerEvent))?;
    let made = cx.origins(key).into_iter().find(|&made| made.is(Kind::Lambda) || cx.constructed(made).is_some())?;
    let name = format!("one more listener for each `{}`", callback.name());
    let chain = vec![Clue::new("leaked", made, format!("a new listener for each `{}`", callback.name()))];
    Some(Retained { victim: Victim { name, lifetime: Lifetime::View, class: None, as_context: false }, chain })
}

const PARTS_OF_A_SCREEN: &[Trait] = &[Trait::View, Trait::HoldsUi, Trait::Adapter];

/// The LiveData that composables, views and rows observe.
fn observations_by_parts<'p>(cx: &Analysis<'p>) -> Vec<Node<'p>> {
    let has_parts = cx.has_cue(&[Heat::Recomposition.cue()]) || cx.may_declare(PARTS_OF_A_SCREEN);
    let calls = if has_parts { cx.cued_calls(&[Cue::Effect(Effect::Observes)]) } else { Vec::new() };
    let is_live_data = |observed: Node<'p>| cx.is(observed, Trait::Cell) || cx.type_of(observed).name() == "LiveData";
    calls
        .into_iter()
        .filter(|&call| cx.does(call, Effect::Observes) && cx.receiver(call).is_some_and(is_live_data))
        .collect()
}

/// An observer added with a lifecycle owner stays until that owner ends, not the composition or the view.
fn outlives_part<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Report<'p>> {
    let (release, release_all) = (vec!["removeObserver"], vec!["removeObservers"]);
    let obligation = Obligation {
        holder: cx.receiver(call),
        key: call.arguments().last(),
        released_on_key: false,
        release_all,
        ..cx.obligation_to_release(call, release)
    };
    let is_activity = || {
        call.argument(0)
            .is_some_and(|given| cx.origins(given).into_iter().any(|origin| cx.does(origin, Effect::UiContext)))
    };
    let part = obligation
        .owner
        .filter(|owner| owner.is_composable() || cx.is_any(owner.node, PARTS_OF_A_SCREEN) && is_activity())?;
    // What an `AndroidView` observes of its own view goes with that view.
    let is_hosted = call.ancestors().any(|around| around.is(Kind::Call) && cx.does(around, Effect::HostsView))
        && cx.lifetime(obligation.holder?).is_none();
    let unmet = cx.unmet(&obligation).filter(|_| !is_hosted)?;
    let place = if part.is_composable() { "composition" } else { "screen" };
    let report = Report::new(call, format!("this observer stays after `{}` leaves the {place}", part.name()));
    Some(report.endless(false).clue("root", call, "it is removed only when the lifecycle owner ends").unmet(
        cx,
        &obligation,
        &unmet,
    ))
}
