//! Ends a coroutine with its owner: in the owner's lifecycle scope, or by cancelling its own.

use super::draft::{Draft, Safety};
use super::layout::{has_comment, is_kotlin};
use super::members::{Place, add_to_teardown};
use super::stable::own_field;
use crate::analysis::{Analysis, Obligation};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role, Word};
use crate::platform::{DutyKind, Effect, Trait};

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
    add_to_teardown(cx, &mut draft, class, stage, Place::BeforeClearing(""), &statement)?;
    draft.finish(format!("Cancel the scope in `{}`", stage.teardown.first()?), Safety::Unsafe)
}
