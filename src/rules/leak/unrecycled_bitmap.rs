//! A Bitmap that its maker owns and never recycles.

use crate::analysis::{Analysis, Cue, Use};
use crate::fix::Repair;
use crate::model::Node;
use crate::platform::{Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let sites = cx.cued_calls(&[Cue::Effect(Effect::CreatesBitmap)]).into_iter();
    sites
        .filter(|&site| {
            cx.does(site, Effect::CreatesBitmap) && cx.is(site, Trait::Bitmap) && !cx.reads_only_bounds(site)
        })
        .filter_map(|site| never_recycled(cx, site))
        .collect()
}

fn never_recycled<'p>(cx: &Analysis<'p>, site: Node<'p>) -> Option<Report<'p>> {
    if cx.trail(site).uses.iter().any(|reached| is_shared(cx, reached.used)) {
        return None;
    }
    let bitmap = cx.follow(site, cx.type_of(site));
    let report = Report::new(site, format!("the Bitmap from `{}` is never recycled", site.name())).clue(
        "opened",
        site,
        "created here",
    );
    if bitmap.fields.iter().any(|field| !field.is_static()) {
        let obligation = cx.obligation_to_release(site, bitmap.release);
        return Some(report.unmet(cx, &obligation, &cx.unmet(&obligation)?));
    }
    let loss = cx.loss(&bitmap).filter(|_| bitmap.releases.is_empty())?;
    Some(
        report
            .clue("exit", loss.at, "ends with no `recycle()`")
            .help("call `recycle()` after its last use")
            .repair(Repair::Close(bitmap)),
    )
}

/// A view or drawable goes on using the Bitmap that it is given.
fn is_shared<'p>(cx: &Analysis<'p>, used: Use<'p>) -> bool {
    let Use::Argument { call, .. } = used else { return false };
    let only_reads = cx.does(call, Effect::CreatesBitmap)
        || cx.is(call, Trait::Canvas)
        || cx.receiver(call).is_some_and(|on| cx.is(on, Trait::Canvas));
    cx.callee(call).is_none() && !only_reads
}
