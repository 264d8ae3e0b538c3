//! A singleton that keeps UI.

use crate::analysis::{Analysis, RootKind};
use crate::fix::Repair;
use crate::platform::Trait;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let leaks = cx
        .leaking_stores()
        .filter(|(store, _)| store.root.kind == RootKind::Singleton && cx.stored_closure(&store.values).is_none());
    leaks
        .map(|(store, retained)| {
            let field = store.root.field;
            let singleton = field.named_class().map_or("", |class| class.name());
            let parts = store.values.iter().flat_map(|value| value.descendants());
            let context =
                parts.into_iter().find(|&part| cx.is(part, Trait::Context)).filter(|_| retained.victim.as_context);
            let help = match context.and_then(|context| context.short_text()) {
                Some(text) => format!("use `{}` in place of `{text}`", cx.application_context_of(text, store.at)),
                None if retained.victim.as_context => format!("give `{}` the application context", field.name()),
                None => format!("clear `{}` in teardown, or hold it in a `WeakReference`", field.name()),
            };
            Report::new(
                store.at,
                format!("`{singleton}` keeps {} alive for the life of the process", retained.victim.name),
            )
            .clues(store.path())
            .holding(retained)
            .help(help)
            .repair(context.map_or(Repair::ClearField(store.at), Repair::ApplicationContext))
        })
        .chain(Report::globals(cx, false))
        .collect()
}
