//! A static field that holds UI, a Bitmap or a huge array, and is not cleared.

use crate::analysis::{Analysis, RootKind, Store};
use crate::fix::Repair;
use crate::model::{Kind, Node};
use crate::platform::Trait;
use crate::rules::Report;

const HUGE_ARRAY_BYTES: i64 = 1 << 20;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let leaks = cx
        .leaking_stores()
        .filter(|(store, _)| store.root.kind == RootKind::Static && cx.stored_closure(&store.values).is_none());
    let ui = leaks.map(|(store, retained)| {
        let field = store.root.field;
        let context =
            store.values.first().copied().filter(|&value| retained.victim.as_context && cx.is(value, Trait::Context));
        let help = match context {
            Some(_) => format!("store the application context in `{}`", field.name()),
            None => format!("clear `{}` in teardown, or hold it in a `WeakReference`", field.name()),
        };
        Report::new(
            field,
            format!("static `{}` keeps {} alive for the life of the process", field.name(), retained.victim.name),
        )
        .clues(store.path())
        .holding(retained)
        .help(help)
        .repair(context.map_or(Repair::ClearField(store.at), Repair::ApplicationContext))
    });
    let statics = cx.stores().iter().filter(|store| store.root.field.is_static() && !store.adds);
    ui.chain(statics.filter_map(|store| large_data(cx, store))).collect()
}

fn large_data<'p>(cx: &Analysis<'p>, store: &Store<'p>) -> Option<Report<'p>> {
    let field = store.root.field;
    let origins = || store.values.iter().flat_map(|&value| cx.origins(value)).filter(|origin| !origin.is(Kind::Null));
    let what = match origins().find_map(|origin| cx.array_bytes(origin)) {
        Some(bytes) if bytes >= HUGE_ARRAY_BYTES => format!("an array of {} MiB", bytes >> 20),
        None if cx.is(field, Trait::Bitmap) && origins().any(|origin| !is_tiny(cx, origin)) => "a Bitmap".to_owned(),
        _ => return None,
    };
    let report = Report::new(field, format!("static `{}` holds {what} for the life of the process", field.name()));
    let help = format!("make `{}` an instance field, or clear it when it is no longer needed", field.name());
    (!cx.is_cleared(store)).then(|| report.clues(store.path()).help(help).repair(Repair::ClearField(store.at)))
}

/// An icon, or a placeholder of a few pixels.
fn is_tiny<'p>(cx: &Analysis<'p>, bitmap: Node<'p>) -> bool {
    let is_icon = |resource: Node<'p>| {
        resource.name().starts_with("ic_") || resource.receiver().is_some_and(|kind| kind.name() == "mipmap")
    };
    bitmap.arguments().any(is_icon)
        || bitmap.argument(0).and_then(|width| cx.constant(width)).is_some_and(|width| width <= 64)
}
