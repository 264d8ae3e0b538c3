//! A long-lived collection that gains UI or unbounded data and never loses any.

use crate::analysis::{Analysis, RootKind, Store, Target};
use crate::fix::Repair;
use crate::model::{Kind, Node};
use crate::platform::Trait;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let additions = cx.stores().iter().filter(|store| store.adds && store.root.kind != RootKind::ViewModel);
    additions
        .filter(|store| store.removals.is_empty() && !cx.is_cleared(store) && !evicts(cx, store.root.field))
        .filter_map(|store| only_grows(cx, store))
        .collect()
}

fn evicts<'p>(cx: &Analysis<'p>, field: Node<'p>) -> bool {
    let is_bounded = |made: Node<'p>| {
        cx.is(made, Trait::Bounded)
            || cx
                .type_of(made)
                .class()
                .is_some_and(|class| class.functions().any(|method| method.name() == "removeEldestEntry"))
    };
    is_bounded(field)
        || cx
            .writes(field)
            .into_iter()
            .flat_map(|(_, value)| value.descendants())
            .filter(|part| matches!(part.kind(), Kind::Call | Kind::Class))
            .any(is_bounded)
}

fn only_grows<'p>(cx: &Analysis<'p>, store: &Store<'p>) -> Option<Report<'p>> {
    let name = store.root.field.qualified_member_name();
    if let Some(retained) = &store.retained {
        let report =
            Report::new(store.at, format!("`{name}` never loses an entry, so it keeps {} alive", retained.victim.name));
        return Some(
            report
                .clues(store.path())
                .holding(retained)
                .help(format!("remove the entry from `{name}` in teardown"))
                .repair(Repair::RemoveEntry(store.at)),
        );
    }
    let (&key, &value) = store.values.first().zip(store.values.last())?;
    if cx.is_weak_root(&store.root) {
        let holds_key = cx.origins(value).into_iter().any(|made| {
            cx.constructed(made).is_some()
                && cx.stored_arguments(made).into_iter().any(|kept| cx.may_be_same(kept, key))
        });
        let report =
            Report::new(store.at, format!("each value in `{name}` holds its own key, so no entry is ever dropped"));
        let help = "hold the key weakly in the value, or remove the entry when the work ends";
        return holds_key
            .then(|| report.clues(store.path()).clue("holds", value, "the value holds its key").help(help));
    }
    let is_large =
        |part: Node<'p>| cx.is_any(part, &[Trait::Bitmap, Trait::Drawable]) || cx.type_of(part).is_byte_array();
    let has_few_keys = key != value
        && (cx.type_of(key).is_enum() || cx.origins(key).into_iter().all(|origin| is_constant(cx, origin)));
    let report = Report::new(store.at, format!("`{name}` gains large values and never loses any"));
    let help = format!("make `{name}` an `LruCache`, or remove entries that are no longer needed");
    (is_large(value) && !has_few_keys && !cx.is_setup(store.at)).then(|| report.clues(store.path()).help(help))
}

fn is_constant<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    matches!(value.kind(), Kind::Number | Kind::Text | Kind::ClassLiteral)
        || matches!(cx.target(value), Target::Field(field) if field.is_static())
}
