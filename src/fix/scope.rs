//! Ties work to the right lifecycle: a Fragment's view, or its owner's coroutine scope.

use super::draft::{Draft, Safety};
use super::late::{may_run_early, may_run_late};
use super::layout::{has_comment, is_kotlin, whole};
use super::members::{Place, add_to_teardown};
use super::stable::own_field;
use crate::analysis::{Analysis, Obligation};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role, Word};
use crate::platform::{DutyKind, Effect, Trait};
use crate::workspace::Span;

pub fn view_lifecycle<'p>(cx: &Analysis<'p>, owner: Node<'p>) -> Option<Fix> {
    let fragment = cx.owner(owner)?.node;
    let has_view_owner = |known| cx.platform.member(known, "getViewLifecycleOwner").is_some();
    let is_tied_already =
        || owner.taken_by().is_some_and(|call| call.arguments().any(|it| cx.does(it, Effect::ViewLifecycle)));
    // Asking for the view's owner throws while there is no view.
    let may_throw = || {
        may_run_early(cx, owner)
            || owner.member().is_some_and(|it| cx.activation(owner) == Some(it)) && may_run_late(cx, owner, "")
    };
    if !cx.platform_types(cx.type_of(fragment)).into_iter().any(has_view_owner) || is_tied_already() || may_throw() {
        return None;
    }
    let mut draft = Draft::at(owner);
    let view_owner = if draft.kotlin { "viewLifecycleOwner" } else { "getViewLifecycleOwner()" };
    if cx.does(owner, Effect::OwnLifecycle) {
        let scope =
            std::iter::successors(Some(owner), |it| it.receiver().filter(|&it| cx.does(it, Effect::OwnLifecycle)))
                .last()?;
        draft.replace(Span { start: scope.span().start, end: scope.name_span().start }, format!("{view_owner}."));
        // The block would otherwise go on repeating with the Fragment's own lifecycle.
        let launch = owner.parent().filter(|_| owner.role() == Role::Receiver);
        let repeats = launch.into_iter().flat_map(Node::descendants).filter(|call| call.name() == "repeatOnLifecycle");
        for call in
            repeats.filter(|call| call.receiver().is_none_or(|on| on.is(Kind::Name) && on.name() == "lifecycle"))
        {
            draft.insert(call.span().start, format!("{view_owner}."));
        }
    } else {
        draft.replace(whole(owner), view_owner);
    }
    draft.finish("Tie it to the lifecycle of the view", Safety::Unsafe)
}

pub fn lifecycle_scope<'p>(cx: &Analysis<'p>, launch: &Obligation<'p>) -> Option<Fix> {
    let class = launch.owner.filter(|owner| !owner.is_composable() && is_kotlin(owner.node))?.node;
    let collects_flow = cx.is(launch.holder?, Trait::Stream);
    let scope = if collects_flow { launch.site.argument(0)? } else { launch.holder? };
    // What a teardown starts is meant to outlive it.
    if is_in_teardown(cx, launch.site) {
        return None;
    }
    match cx.is(scope, Trait::Endless) || cx.does(scope, Effect::CreatesScope) {
        true => replace_scope(cx, launch.site, scope, class),
        false => cancel_scope(cx, scope, class),
    }
}

/// Whether the node lies in one of its owner's teardown callbacks.
pub fn is_in_teardown<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    let stages = cx.owner(node).map_or(&[][..], |owner| owner.stages());
    node.member()
        .is_some_and(|member| stages.iter().flat_map(|stage| &stage.teardown).any(|name| name == member.name()))
}

fn replace_scope<'p>(cx: &Analysis<'p>, launch: Node<'p>, scope: Node<'p>, class: Node<'p>) -> Option<Fix> {
    let name = match () {
        () if cx.is(class, Trait::ViewModel) => "viewModelScope",
        () if cx.is(class, Trait::LifecycleOwner) => "lifecycleScope",
        () => return None,
    };
    if has_comment(scope.text()) || !has_lifecycle_extensions(cx, name) {
        return None;
    }
    let mut draft = Draft::at(launch);
    draft.import(&format!("androidx.lifecycle.{name}"))?;
    let is_view_work = cx.owner(launch).and_then(|owner| cx.stage(launch, owner)).is_some_and(|stage| stage.ends_view);
    let of_view = if is_view_work && !cx.is(class, Trait::DialogFragment) { "viewLifecycleOwner." } else { "" };
    draft.replace(scope.span(), format!("{of_view}{name}"));
    draft.drop_import(scope);

    // A lifecycle scope runs on the main thread, so the old scope's dispatcher moves to the launch.
    let context: Vec<_> =
        scope.arguments().flat_map(Node::descendants).filter(|it| it.role() != Role::Receiver).collect();
    let is_job = |part: &&Node| matches!(part.name(), "Job" | "SupervisorJob") && !part.has_child(Role::Argument);
    let parts: Vec<_> = context.iter().filter(|part| !is_job(part) && part.name() != "+").collect();
    context.iter().filter(is_job).for_each(|&job| draft.drop_import(job));
    let dispatcher = match parts[..] {
        [] if scope.name() == "MainScope" => None,
        [] => Some("Dispatchers.Default"),
        [only] if only.text() == "Dispatchers.Main" => only.receiver().and_then(|used| {
            draft.drop_import(used);
            None
        }),
        [only] => Some(only.text()),
        _ => return None,
    };
    let given = launch.arguments().find(|argument| !argument.is(Kind::Lambda));
    match (dispatcher, given) {
        (None, _) => {}
        (Some(_), Some(given)) if given != scope && given.text().to_lowercase().contains("dispatcher") => {
            parts.is_empty().then_some(())?;
        }
        (Some(dispatcher), None)
            if draft.file.source.text[launch.name_span().end as usize..].trim_start().starts_with('{') =>
        {
            if parts.is_empty() {
                draft.import("kotlinx.coroutines.Dispatchers")?;
            }
            draft.insert(launch.name_span().end, format!("({dispatcher})"));
        }
        _ => return None,
    }
    draft.finish(format!("Launch it in `{name}`"), Safety::Unsafe)
}

/// AndroidX's Activity, Fragment and ViewModel artifacts bring the scopes with them; the support library has none.
fn has_lifecycle_extensions(cx: &Analysis, name: &str) -> bool {
    let file = cx.file;
    file.skim.mentions(Word::of(name))
        || !file
            .skim
            .imports
            .iter()
            .any(|it| ["android.support.", "android.arch."].iter().any(|old| file.text(it.path).starts_with(old)))
}

fn cancel_scope<'p>(cx: &Analysis<'p>, scope: Node<'p>, class: Node<'p>) -> Option<Fix> {
    let stage = cx.lifecycle(class)?.stages.first()?;
    let is_new = |made: Node<'p>| cx.does(made, Effect::CreatesScope);
    // A View can be attached again, and then needs its scope.
    let (function, call) = match cx.is(class, Trait::View) {
        true => ("cancelChildren", "coroutineContext.cancelChildren()"),
        false => ("cancel", "cancel()"),
    };
    let mut draft = Draft::at(class);
    let statement = match cx.origins(scope)[..] {
        [own] if own == class && class.all(Role::Delegate).any(is_new) => call.to_owned(),
        _ => {
            let field = cx.field_read(scope).filter(|field| !field.is_static() && field.has(Flags::FINAL))?;
            field.value().filter(|&made| is_new(made))?;
            own_field(cx, field, class)?.statement(&draft, call)
        }
    };
    // What the teardown itself launches would be cancelled before it ran.
    if cx
        .obligations(DutyKind::Coroutine)
        .iter()
        .any(|other| is_in_teardown(cx, other.site) && other.holder.is_some_and(|it| cx.may_be_same(it, scope)))
    {
        return None;
    }
    draft.import(&format!("kotlinx.coroutines.{function}"))?;
    add_to_teardown(cx, &mut draft, class, stage, Place::AfterUsesOf(""), &statement)?;
    draft.finish(format!("Cancel the scope in `{}`", stage.teardown.first()?), Safety::Unsafe)
}
