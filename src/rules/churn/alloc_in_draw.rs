//! Allocation on every frame, measure or layout pass.

use crate::analysis::{Analysis, Heat, Hot};
use crate::fix::Repair;
use crate::model::{Kind, Node};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let hot = cx.hot_functions(Heat::Frame);
    hot.iter().flat_map(|hot| hot.nodes.iter().filter_map(|&node| each_frame(cx, hot, node))).collect()
}

fn each_frame<'p>(cx: &Analysis<'p>, hot: &Hot<'p>, node: Node<'p>) -> Option<Report<'p>> {
    let is_near = std::ptr::eq(node.file, hot.entry.file);
    let is_other = || {
        node.is(Kind::NewArray)
            || cx.does(node, Effect::Allocates) && cx.is(node, Trait::Collection)
            || cx.constructed(node).is_some_and(|made| node.is(Kind::Class) || cx.traits(made).has(Trait::Collection))
    };
    if !(cx.is_wasteful(node, Heat::Frame) || is_near && is_other()) || cx.fills_cache(node) {
        return None;
    }
    let what = cx.describe_allocation(node);
    let help = match !cx.is(node, Trait::Collection) && cx.constructed(node).is_none() {
        true => format!(
            "keep the result of `{}` in a field, or use an overload that fills an object you reuse",
            node.name()
        ),
        false => "create it once in a field, and reuse it".to_owned(),
    };
    let report = Report::new(node, format!("{what} is allocated {}", Heat::Frame.each_in(hot.entry)));
    Some(
        report
            .clues(hot.evidence.iter().cloned())
            .clue("allocates", node, what)
            .help(help)
            .repair(Repair::HoistToField(node)),
    )
}
