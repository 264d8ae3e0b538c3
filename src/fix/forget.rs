//! Has a screen take itself out of a static, a singleton or a long-lived collection when it ends.

use super::draft::{Draft, Safety};
use super::layout::is_kotlin;
use super::members::{Place, add_to_teardown};
use super::stable::{Subject, subject};
use crate::analysis::{Analysis, Target};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

/// Clears a static or a singleton's field when the screen that stored into it ends.
pub fn clear_store<'p>(cx: &Analysis<'p>, store: Node<'p>) -> Option<Fix> {
    let assignment = if store.is(Kind::Assign) { store } else { store.assigned_by()? };
    let target = assignment.child(Role::Target)?;
    let Target::Field(field) = cx.target(target) else { return None };
    let owner = cx.owner(store).filter(|owner| !owner.is_composable())?;
    let stage = cx.mirror(store, owner).filter(|_| !cx.is(owner.node, Trait::View))?;
    let is_nullable = !is_kotlin(field) || field.child(Role::Type).is_some_and(|written| written.has(Flags::NULLABLE));
    if field.has(Flags::FINAL) || !is_nullable {
        return None;
    }
    let path = match target.receiver() {
        Some(holder) => {
            let Subject { text, guard: None, .. } = subject(cx, holder, owner.node)? else { return None };
            format!("{text}.{}", target.name())
        }
        None => target.name().to_owned(),
    };
    let mut draft = Draft::at(store);
    let clear = format!("{path} = null{}", draft.end);
    // A new screen can be created before the old one is destroyed, and its entry must stay.
    let statement = match assignment.value()?.is(Kind::This) {
        true => draft.block(&format!("if ({path} {} this)", if draft.kotlin { "===" } else { "==" }), &clear),
        false => clear,
    };
    add_to_teardown(cx, &mut draft, owner.node, stage, Place::Last, &statement)?;
    draft.finish(format!("Clear `{}` in `{}`", field.name(), stage.teardown.first()?), Safety::Unsafe)
}

/// Takes a screen out of the collection that it added itself to.
pub fn remove_entry<'p>(cx: &Analysis<'p>, addition: Node<'p>) -> Option<Fix> {
    let owner = cx.owner(addition).filter(|owner| !owner.is_composable())?;
    let stage = cx.stage(addition, owner)?;
    let [entry] = cx.arguments(addition)[..] else { return None };
    if addition.name() != "add" || !subject(cx, entry, owner.node)?.text.is_empty() {
        return None;
    }
    let collection = subject(cx, addition.receiver()?, owner.node)?;
    let mut draft = Draft::at(addition);
    let statement = collection.statement(&draft, "remove(this)");
    add_to_teardown(cx, &mut draft, owner.node, stage, Place::AfterUsesOf(collection.root), &statement)?;
    draft.finish(format!("Remove the entry in `{}`", stage.teardown.first()?), Safety::Unsafe)
}
