//! A finalizer that makes its object reachable again.

use crate::analysis::{Analysis, Use};
use crate::model::{Kind, Node};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let is_finalizer = |node: &Node<'p>| node.is(Kind::Function) && node.parameters().next().is_none();
    let mut reports = Vec::new();
    for finalizer in cx.file.mentions("finalize").into_iter().filter(is_finalizer) {
        let selves = finalizer.descendants().filter(|&node| node.is(Kind::This) && cx.this(node) == finalizer.class());
        for reached in selves.flat_map(|this| cx.reach(this)) {
            let field = match reached.used {
                Use::Inserted { collection, .. } => cx.field_read(collection),
                used => used.stored_in(),
            };
            reports.extend(
                field
                    .filter(|field| field.is_static() || field.class() != finalizer.class())
                    .map(|field| revived(finalizer, reached.site, field)),
            );
        }
    }
    reports
}

fn revived<'p>(finalizer: Node<'p>, store: Node<'p>, field: Node<'p>) -> Report<'p> {
    let class = finalizer.class().map_or("", Node::display_name);
    Report::new(store, format!("`finalize` makes this `{class}` reachable again through `{}`", field.name()))
        .clue("root", field, format!("`{}`", field.qualified_member_name()))
        .clue("holds", store, "the dying object is stored here")
        .clue("leaked", finalizer, "`finalize` never runs a second time")
        .help(format!("give `{class}` an explicit `close()` and drop `finalize`"))
}
