//! A registration with something longer-lived that teardown never takes back.

use crate::analysis::{Analysis, Clue, Obligation};
use crate::model::Kind;
use crate::platform::{DutyKind, Effect, Holder, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut reports = Vec::new();
    for direct in cx.obligations(DutyKind::Registration) {
        let Some(lifetime) = holder_lifetime(cx, &direct) else { continue };
        let root = Clue::new("root", direct.site, format!("`{}` keeps what it is given", cx.api_name(direct.site)));
        for obligation in cx.lifted(&direct).unwrap_or_else(|| vec![direct]) {
            reports.extend(never_unregistered(cx, &obligation, lifetime, vec![root.clone()]));
        }
    }
    for store in cx.stores() {
        for obligation in cx.registrations(store) {
            reports.extend(never_unregistered(cx, &obligation, store.root.lifetime(), store.path()));
        }
    }
    reports
}

fn holder_lifetime<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>) -> Option<Lifetime> {
    let is_owner = |argument| Some(argument) != obligation.key && cx.is(argument, Trait::LifecycleOwner);
    if cx.does(obligation.site, Effect::Observes) && obligation.site.arguments().any(is_owner) {
        return None;
    }
    match obligation.duty?.holder {
        Holder::Process => Some(Lifetime::Process),
        Holder::Window => Some(Lifetime::Activity),
        Holder::Receiver => cx.lifetime(obligation.holder?),
    }
}

fn never_unregistered<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>, holder: Lifetime, root: Vec<Clue<'p>>) -> Option<Report<'p>> {
    let (site, key) = (obligation.site, obligation.key.filter(|key| !key.is(Kind::Null))?);
    if obligation.owner.is_some_and(|owner| owner.lifetime().is_some_and(|own| own >= holder) || cx.singleton(owner.node).is_some()) {
        return None;
    }
    // The framework files a receiver or connection under the Context that registered it.
    let context = obligation.holder.filter(|&context| obligation.duty.is_some() && cx.is(context, Trait::Context));
    let retained = std::iter::once(key).chain(context).find_map(|held| cx.retained(held, holder))?;
    let unmet = cx.unmet(obligation)?;
    let what = key.short_text().map_or_else(|| "the listener".to_owned(), |text| format!("`{text}`"));
    let message = format!("{what} is given to `{}` and never taken back, which keeps {} alive", cx.api_name(site), retained.victim.name);
    let registered = (root.last().map(|clue| clue.at) != Some(site)).then(|| Clue::new("holds", site, "registered here"));
    Some(Report::new(site, message).endless(holder == Lifetime::Process).clues(root).clues(registered).holding(&retained).unmet(cx, obligation, &unmet))
}
