//! A ViewModel field that holds UI.

use crate::analysis::{Analysis, Retained, RootKind};
use crate::fix::Repair;
use crate::platform::Trait;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let additions = cx
        .stores()
        .iter()
        .filter(|store| store.adds && store.removals.is_empty())
        .filter_map(|store| Some((store, store.retained.as_ref()?)));
    // A configuration change does not end a Service.
    let is_bound_service =
        |retained: &Retained<'p>| retained.victim.class.is_some_and(|class| cx.is(class, Trait::Service));
    let leaks = cx
        .leaking_stores()
        .chain(additions)
        .filter(|&(store, retained)| store.root.kind == RootKind::ViewModel && !is_bound_service(retained));
    leaks
        .map(|(store, retained)| {
            let field = store.root.field;
            let context = store
                .values
                .first()
                .copied()
                .filter(|&value| retained.victim.as_context && cx.is(value, Trait::Context));
            let help = match context {
                Some(_) => format!("store the application context in `{}`", field.name()),
                None if retained.victim.as_context => format!("build `{}` with the application context", field.name()),
                None => format!(
                    "pass it to the calls that need it, or expose state for the UI to observe, in place of `{}`",
                    field.name()
                ),
            };
            Report::new(
                field,
                format!(
                    "`{}` keeps {} alive across configuration changes",
                    field.qualified_member_name(),
                    retained.victim.name
                ),
            )
            .clues(store.path())
            .holding(retained)
            .help(help)
            .repair(context.map(Repair::ApplicationContext))
        })
        .collect()
}
