//! The application context in place of an Activity's or a Service's.

use super::draft::{Draft, Safety};
use super::layout::{is_kotlin, takes_suffix, type_text, whole};
use crate::analysis::{Analysis, Target};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;
use crate::workspace::Span;

const TITLE: &str = "Use the application context";

pub fn application_context<'p>(cx: &Analysis<'p>, value: Node<'p>) -> Option<Fix> {
    // A wrapper is made for its theme, which the application context would drop.
    let slot = slot_of(cx, value).filter(|_| cx.constructed(value).is_none())?;
    // An Activity that is cast back, or shows a dialog, is wanted for itself.
    let needs_ui = |used: Node<'p>| {
        let call = used.taken_by();
        used.parent().is_some_and(|parent| matches!(parent.kind(), Kind::Cast | Kind::TypeTest))
            || call.is_some_and(|call| {
                cx.is_any(call, &[Trait::Dialog, Trait::View])
                    || call.name() == "Builder" && call.text().contains("Dialog")
            })
            || used.role() == Role::Receiver && used.parent().is_some_and(|call| call.name() == "startActivity")
    };
    let kept_in = cx.uses(slot).into_iter().filter_map(|used| used.stored_in());
    let holders: Vec<_> = std::iter::once(slot).chain(kept_in).collect();
    if cx.type_of(slot).name() != "Context"
        || holders.iter().any(|&it| cx.references(it).iter().any(|&used| needs_ui(used)))
    {
        return None;
    }
    let mut draft = Draft::at(value);
    if value.is(Kind::Parameter) {
        split_property(&mut draft, value)?;
    } else {
        take_application(cx, &mut draft, value)?;
    }
    draft.finish(TITLE, Safety::Unsafe)
}

pub fn service_from_application<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Fix> {
    let mut draft = Draft::at(call);
    let is_context = |value: &Node<'p>| cx.is(*value, Trait::Context);
    match call.receiver().into_iter().chain(call.argument(0)).find(is_context) {
        Some(context) => take_application(cx, &mut draft, context)?,
        None if call.receiver().is_none() => draft.insert(call.span().start, format!("{}.", getter(call))),
        None => return None,
    }
    draft.finish(TITLE, Safety::Safe)
}

fn getter(at: Node) -> &'static str {
    if is_kotlin(at) { "applicationContext" } else { "getApplicationContext()" }
}

/// The field or parameter that is given the value.
fn slot_of<'p>(cx: &Analysis<'p>, value: Node<'p>) -> Option<Node<'p>> {
    let parent = value.parent()?;
    match (value.role(), parent.kind()) {
        (Role::Parameter, _) => value.is_field().then_some(value),
        (Role::Argument, _) => cx.parameter_for(value),
        (Role::Value, Kind::Field) => Some(parent),
        (Role::Value, Kind::Assign) => cx.field_read(parent.child(Role::Target)?),
        _ => None,
    }
}

fn take_application<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, context: Node<'p>) -> Option<()> {
    if context.is(Kind::This) && context.name().is_empty() {
        draft.replace(context.span(), getter(context));
        return Some(());
    }
    let declared = match cx.target(context) {
        Target::Variable(variable) | Target::Field(variable) => Some(variable),
        _ => None,
    };
    let is_marked = |it: Node| {
        it.child(Role::Type).is_some_and(|written| written.has(Flags::NULLABLE))
            || it.all(Role::Annotation).any(|annotation| annotation.name() == "Nullable")
    };
    let is_fragments = declared.is_none() && matches!(context.name(), "context" | "activity");
    let access = context.parent().filter(|_| context.role() == Role::Receiver);
    let is_nullable = match access {
        Some(access) => access.has(Flags::NULLABLE),
        None => declared.is_some_and(is_marked) || is_fragments || context.has(Flags::NULLABLE),
    };
    let dot = match is_nullable && !draft.file.text(whole(context)).ends_with("!!") {
        true if draft.kotlin => "?.",
        false if draft.kotlin || access.is_some() || !cx.may_be_null(context) => ".",
        _ => return None,
    };
    takes_suffix(context).then(|| draft.insert(whole(context).end, format!("{dot}{}", getter(context))))
}

/// `class A(val context: Context)` becomes a plain parameter and a property that is set from it.
fn split_property<'p>(draft: &mut Draft<'p>, property: Node<'p>) -> Option<()> {
    let class = property.class().filter(|_| draft.kotlin && !property.has_child(Role::Annotation))?;
    let header = draft.file.text(Span { start: class.span().start, end: class.name_span().start });
    if header.split_whitespace().any(|word| matches!(word, "data" | "value")) {
        return None;
    }
    let modifiers = Span { start: property.span().start, end: property.name_span().start };
    let (name, written) = (property.name(), type_text(property)?);
    let dot = if written.ends_with('?') { "?." } else { "." };
    let field = format!("{}{name}: {written} = {name}{dot}applicationContext", draft.file.text(modifiers));
    draft.replace(modifiers, "");
    super::members::add_first(draft, class, &field)
}
