//! An inner instance or capturing lambda that holds UI and is stored in a static or a singleton.

use crate::analysis::{Analysis, RootKind};
use crate::fix::Repair;
use crate::model::Kind;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let leaks = cx.leaking_stores().filter(|(store, _)| store.root.kind != RootKind::ViewModel);
    leaks
        .filter_map(|(store, retained)| {
            let closure = cx.stored_closure(&store.values)?;
            let (field, victim) = (store.root.field.qualified_member_name(), &retained.victim.name);
            let (what, help) = match closure.kind() {
                Kind::Class => (
                    format!("an inner `{}`", closure.display_name()),
                    format!("make the class nested, or clear `{field}` in teardown"),
                ),
                _ => ("a lambda".to_owned(), format!("clear `{field}` in teardown, or capture a weak reference")),
            };
            let report = Report::new(store.at, format!("`{field}` holds {what}, which keeps {victim} alive"));
            Some(report.clues(store.path()).holding(retained).help(help).repair(Repair::ClearField(store.at)))
        })
        .chain(Report::globals(cx, true))
        .collect()
}
