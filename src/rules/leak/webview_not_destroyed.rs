//! A WebView that its screen never destroys.

use crate::analysis::{Analysis, Clue, Cue, Use};
use crate::model::{Flags, Kind, Node};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

/// How many of the places that load a page are shown.
const MOST_LOADS: usize = 4;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut obtained: Vec<(Node<'p>, Vec<Node<'p>>)> = Vec::new();
    for node in cx.cued_calls(&[Cue::Type(Trait::WebView), Cue::Effect(Effect::LoadsPage)]) {
        let (view, load) = match cx.receiver(node) {
            Some(view) if cx.does(node, Effect::LoadsPage) || is_untyped_view(cx, view, node) => (view, Some(node)),
            _ if cx.constructed(node).is_some() && cx.is(node, Trait::WebView) => (node, None),
            _ => continue,
        };
        for site in cx.sources(view).into_iter().filter(|&site| is_obtained_here(cx, site)) {
            let is_same = |known: Node<'p>| {
                known == site
                    || known.named_class() == site.named_class()
                        && cx.constructed(site).is_none()
                        && known.reads_like(site)
                    || known.is(Kind::Select) && known.name() == site.name()
            };
            match obtained.iter_mut().find(|(known, _)| is_same(*known)) {
                Some((_, loads)) => loads.extend(load),
                None => obtained.push((site, load.into_iter().collect())),
            }
        }
    }
    obtained.iter().filter_map(|(site, loads)| never_destroyed(cx, *site, loads)).collect()
}

/// Without its layout, a binding's view is known to be a WebView only by what is called on it.
fn is_untyped_view<'p>(cx: &Analysis<'p>, view: Node<'p>, call: Node<'p>) -> bool {
    let is_imported = call.file.skim.imports.iter().any(|import| import.word == call.word());
    cx.type_of(view).name() == "View"
        && cx.callee(call).is_none()
        && !is_imported
        && cx.may_do(call, &[Effect::LoadsPage])
}

/// Made, found in a layout or read from a binding, rather than handed in.
fn is_obtained_here<'p>(cx: &Analysis<'p>, site: Node<'p>) -> bool {
    let is_generated = matches!(site.kind(), Kind::Name | Kind::Select)
        && cx.field_read(site).is_none()
        && cx.receiver(site).is_none_or(|on| on.is(Kind::Class) || cx.is_any(on, &[Trait::Binding, Trait::View]));
    let is_left_to_subclass = cx.field_read(site).is_some_and(|field| field.has(Flags::ABSTRACT));
    std::ptr::eq(site.file, cx.file)
        && (is_generated || is_left_to_subclass || cx.constructed(site).is_some() || cx.does(site, Effect::FindsView))
}

fn is_made_for_caller<'p>(cx: &Analysis<'p>, site: Node<'p>) -> bool {
    cx.uses(site).iter().any(|used| matches!(used, Use::Returned { from, .. } if !cx.is_callback(*from)))
}

fn never_destroyed<'p>(cx: &Analysis<'p>, site: Node<'p>, loads: &[Node<'p>]) -> Option<Report<'p>> {
    let obligation = cx.obligation_to_release(site, vec!["destroy"]);
    let owner = obligation.owner.filter(|owner| owner.lifetime().is_some())?;
    let host = site.ancestors().find(|&call| call.is(Kind::Call) && cx.does(call, Effect::HostsView));
    let unmet = match host {
        Some(_) if owner.node.descendants().any(|call| call.name() == "destroy") => return None,
        Some(_) => Default::default(),
        None if is_made_for_caller(cx, site) => cx.unmet(&obligation)?,
        None => cx.unmet_even_if_shared(&obligation)?,
    };
    if !owner.is_composable() && cx.program.modules.has_own_process(&site.file.source, &cx.qualified_name(owner.node)) {
        return None;
    }
    let report = Report::new(site, format!("`{}` never destroys its WebView", owner.name()))
        .clue("opened", site, "the WebView is obtained here")
        .clues(
            loads
                .iter()
                .filter(|load| {
                    load.argument(0).is_none_or(|url| {
                        !url.text().starts_with("\"about:") && !url.text().starts_with("\"javascript:")
                    })
                })
                .take(MOST_LOADS)
                .map(|&load| Clue::new("holds", load, "its page goes on running")),
        )
        .unmet(cx, &obligation, &unmet);
    let help = match host {
        Some(host) => format!("give `{}` an `onRelease` that calls `destroy()`", host.name()),
        None if cx.is(owner.node, Trait::Activity) => {
            format!("remove it from its parent, then {}; or give the Activity a process of its own", report.help)
        }
        None => format!("remove it from its parent, then {}", report.help),
    };
    Some(report.help(help))
}
