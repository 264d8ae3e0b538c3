//! A resource in a field, or a lock, that its owner's teardown never releases.

use crate::analysis::{Analysis, Obligation, Owner, Resource};
use crate::model::Node;
use crate::platform::{DutyKind, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let in_fields = cx.resources().iter().filter(|resource| is_kept_by_instance(cx, resource));
    let stored = in_fields.map(|resource| (obligation_for(cx, resource), resource.of.name()));
    // A lock with a timeout lets go by itself.
    let locks = cx.obligations(DutyKind::Hold).into_iter().filter(|lock| lock.site.argument(0).is_none());
    let locks = locks.filter_map(|lock| Some((cx.type_of(lock.holder?).name(), lock))).map(|(name, lock)| (lock, name));
    stored.chain(locks).filter_map(|(obligation, name)| never_released(cx, &obligation, name)).collect()
}

fn is_kept_by_instance<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> bool {
    !resource.fields.is_empty()
        && resource.fields.iter().all(|field| !field.is_static())
        && !cx.traits(resource.of).any(&[Trait::Shared, Trait::Pooled])
}

/// What is stored may be a wrapper, which is then the thing to release.
fn obligation_for<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Obligation<'p> {
    let is_stored = |value: &Node<'p>| cx.uses(*value).iter().any(|used| used.stored_in().is_some());
    let stored = std::iter::once(resource.site)
        .chain(resource.wrappers.iter().copied())
        .find(is_stored)
        .unwrap_or(resource.site);
    let release = [cx.release_methods(cx.type_of(stored)), resource.release.clone()].concat();
    Obligation { key: Some(stored), ..cx.obligation_to_release(resource.site, release) }
}

fn never_released<'p>(cx: &Analysis<'p>, obligation: &Obligation<'p>, name: &str) -> Option<Report<'p>> {
    let owner = obligation.owner.filter(|&owner| has_an_end(cx, owner))?;
    let unmet = cx.unmet(obligation)?;
    let what =
        unmet.handle.map_or_else(|| format!("its `{name}`"), |field| format!("the `{name}` in `{}`", field.name()));
    let report = Report::new(obligation.site, format!("`{}` never releases {what}", owner.name()));
    Some(report.clue("opened", obligation.site, "acquired here").unmet(cx, obligation, &unmet))
}

/// An object that nothing ends may well last as long as the process.
fn has_an_end<'p>(cx: &Analysis<'p>, owner: Owner<'p>) -> bool {
    let is_closeable = || !cx.release_methods(cx.type_of(owner.node)).is_empty();
    !owner.stages().is_empty() || owner.is_composable() || is_closeable() && cx.singleton(owner.node).is_none()
}
