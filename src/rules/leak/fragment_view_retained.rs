//! A Fragment field that still holds its view after `onDestroyView`.

use std::cell::LazyCell;

use crate::analysis::{Analysis, Clue, Deadline, Use};
use crate::fix::Repair;
use crate::model::{Flags, Kind, Node};
use crate::platform::{Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let fragments = cx.classes_with(&[Trait::Fragment]).into_iter();
    let kept = |fragment: Node<'p>| {
        let may_outlive_view = LazyCell::new(|| cx.may_outlive_view(fragment));
        let fields = fragment.fields().filter(|&field| may_keep_view(cx, fragment, field) && *may_outlive_view);
        fields.filter_map(|field| retained_view(cx, fragment, field)).collect::<Vec<_>>()
    };
    fragments.flat_map(kept).collect()
}

fn may_keep_view<'p>(cx: &Analysis<'p>, fragment: Node<'p>, field: Node<'p>) -> bool {
    field.is_stored_field()
        && !field.is_static()
        && !cx.may_clear_itself(field)
        && !cx.is_injected(field)
        && cx.may_hold_ui(cx.type_of(field))
        && !cx.is_any(field, &[Trait::Dialog, Trait::Fragment, Trait::Context, Trait::ViewModel])
        // A dialog seldom outlives its view, so only the hold on the whole tree is worth a word.
        && (!cx.is(fragment, Trait::DialogFragment) || cx.is(field, Trait::Binding))
}

fn retained_view<'p>(cx: &Analysis<'p>, fragment: Node<'p>, field: Node<'p>) -> Option<Report<'p>> {
    let writes = cx.writes(field);
    if cx.is_cleared_in_teardown(field, Deadline::View) || field.file.may_hide_assignment(field.name()) {
        return None;
    }
    let is_adapter = cx.is(field, Trait::Adapter) || cx.type_of(field).name().ends_with("Adapter");
    let mut stores = writes.iter().filter(|(_, value)| !value.is(Kind::Null));
    let evidence = match () {
        () if cx.is(field, Trait::Collection) => views_in(cx, field)?,
        () if is_adapter => attachment(cx, field)?,
        () if cx.is_any(field, &[Trait::View, Trait::Binding])
            || cx.is(field, Trait::ListSetup) && cx.is(field, Trait::HoldsUi) =>
        {
            vec![Clue::new("leaked", stores.next()?.0, "the view is stored here")]
        }
        () => stores.find_map(|&(write, value)| holder_of_view(cx, write, value))?,
    };
    let name = field.name();
    let help = match () {
        () if cx.is(field, Trait::Collection) => format!("clear `{name}` in `onDestroyView`"),
        () if is_adapter => "set the list's adapter to null in `onDestroyView`".to_owned(),
        () if field.has(Flags::FINAL | Flags::LATEINIT) => {
            format!("make `{name}` a nullable `var` and set it to null in `onDestroyView`")
        }
        () => format!("set `{name}` to null in `onDestroyView`"),
    };
    let report =
        Report::new(field, format!("`{name}` keeps the view of `{}` alive after `onDestroyView`", fragment.name()));
    Some(
        report
            .clue("holds", field, "a Fragment can outlive its view, as it does on the back stack")
            .clues(evidence)
            .help(help)
            .repair((!cx.is(field, Trait::Collection)).then_some(Repair::ClearView(field))),
    )
}

/// Where a view is added to a collection, unless teardown empties it.
fn views_in<'p>(cx: &Analysis<'p>, collection: Node<'p>) -> Option<Vec<Clue<'p>>> {
    let is_view = |value: Node<'p>| cx.is_any(value, &[Trait::View, Trait::Binding]);
    if !cx.traits(cx.type_argument(cx.type_of(collection))).any(&[Trait::View, Trait::Binding]) {
        return None;
    }
    let changes = cx.changes(collection);
    let (added, _) = changes.additions.iter().find(|(_, values)| values.iter().any(|&value| is_view(value)))?;
    let emptied = changes.removals.into_iter().chain(cx.writes(collection).into_iter().map(|(write, _)| write));
    let is_emptied = emptied.into_iter().any(|removal| cx.runs_in_teardown(removal, Deadline::View));
    (!is_emptied).then(|| vec![Clue::new("leaked", *added, "a view is added here")])
}

/// Where an adapter is set on a list, unless teardown takes it off.
fn attachment<'p>(cx: &Analysis<'p>, adapter: Node<'p>) -> Option<Vec<Clue<'p>>> {
    let attaches = |used: Use<'p>| matches!(used, Use::Argument { call, .. } if cx.may_do(call, &[Effect::Attaches]));
    let site = cx
        .trail(adapter)
        .uses
        .into_iter()
        .find(|reached| attaches(reached.used) && reached.site == reached.used.at())?
        .site;
    let detaches = |call: Node<'p>| {
        cx.arguments(call).first().is_some_and(|value| value.is(Kind::Null))
            && cx.runs_in_teardown(call, Deadline::View)
    };
    let fragment = adapter.class()?;
    let mut setters =
        ["setAdapter", "adapter", "swapAdapter"].into_iter().flat_map(|name| cx.mentions_in_family(fragment, name));
    (!setters.any(detaches)).then(|| vec![Clue::new("leaked", site, "an adapter holds the list that it is set on")])
}

/// An object that is built with one of the Fragment's views.
fn holder_of_view<'p>(cx: &Analysis<'p>, write: Node<'p>, value: Node<'p>) -> Option<Vec<Clue<'p>>> {
    let is_built_with_view = |made: Node<'p>| {
        cx.constructed(made).is_some()
            && made.arguments().any(|argument| cx.is_any(argument, &[Trait::View, Trait::Binding]))
    };
    let made = cx.origins(value).into_iter().find(|&made| is_built_with_view(made))?;
    let retained = cx.retained(made, Lifetime::Fragment)?;
    Some(std::iter::once(Clue::new("holds", write, "stored here")).chain(retained.chain).collect())
}
