//! A constructor used where a pool or cache exists.

use crate::analysis::{Analysis, Cue};
use crate::fix::Repair;
use crate::model::{Kind, Node};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    cx.nodes_with(&[&[Cue::Pooled]], |call| call.is(Kind::Call) && cx.is_cue(call.word().called(), &[Cue::Pooled]))
        .into_iter()
        .filter_map(|call| unpooled(cx, call))
        .collect()
}

fn unpooled<'p>(cx: &Analysis<'p>, construction: Node<'p>) -> Option<Report<'p>> {
    let made = cx.constructed(construction)?.platform()?;
    let (name, method) = (made.simple_name(), made.entry.pool.as_deref()?);
    let report = Report::new(construction, format!("`{name}` is constructed, though `{method}` reuses instances"));
    Some(
        report
            .clue("allocates", construction, format!("a new `{name}`"))
            .help(format!("call `{method}`"))
            .repair(Repair::Pool { construction, method }),
    )
}
