//! Keeps a dropped handle, listener or Runnable in a new field, so that teardown can reach it.

use super::Teardown;
use crate::analysis::Target;
use crate::fix::draft::Draft;
use crate::fix::layout::{indent_of, is_plain_statement, statement_of, takes_suffix, type_text, whole};
use crate::fix::members::add_field;
use crate::fix::naming::{free_field, variable_for};
use crate::fix::stable::Subject;
use crate::fix::types::spell_type;
use crate::model::{Kind, Node, Role};
use crate::platform::{accessor_name, last_segment};
use crate::workspace::Span;

/// `interface` is the type of a lambda, which the code does not spell out.
pub fn keep<'p>(teardown: &mut Teardown<'_, 'p>, value: Node<'p>, interface: Option<&str>) -> Option<Subject<'p>> {
    let (cx, class) = (teardown.cx, teardown.class);
    let draft = &mut teardown.draft;
    // Inside `apply`, or the Runnable itself, the object is the one that the code around makes.
    let value = if value.is(Kind::This) { cx.this(value).filter(|made| made.role() != Role::Member)? } else { value };
    let value = value.parent().filter(|cast| cast.is(Kind::Cast) && !draft.kotlin).unwrap_or(value);
    let local = match cx.target(value) {
        Target::Variable(variable) => Some(variable)
            .filter(|it| {
                it.is(Kind::Local) && cx.writes(*it).len() == 1 && it.value().is_some() && is_plain_statement(*it)
            })
            .map(Some)?,
        _ if value.role() == Role::Value && value.parent()?.is(Kind::Local) => {
            Some(value.parent().filter(|&it| is_plain_statement(it))?)
        }
        _ => None,
    };
    let made = local.and_then(Node::value).unwrap_or(value);
    let written = match (local.and_then(type_text), interface) {
        (Some(written), _) => written.trim_end_matches('?').to_owned(),
        (_, Some(interface)) => interface.to_owned(),
        _ => spell_type(cx, draft, made)?,
    };
    let is_unnameable = cx.type_of(made).class().is_some_and(|it| it.role() == Role::Statement);
    if is_unnameable || cx.repeated_by(value).is_some() {
        return None;
    }
    let noun = variable_for(last_segment(written.split('<').next()?).trim_start_matches("On"));
    let (plain, qualified) = match noun.as_str() {
        "runnable" => (accessor_name(&noun, "pending"), accessor_name(&noun, "delayed")),
        "thread" => (accessor_name(&noun, "background"), accessor_name(&noun, "worker")),
        _ => (noun.clone(), accessor_name(&noun, "current")),
    };
    let name = free_field(cx, class, &[&plain, &qualified, &accessor_name(&noun, value.member()?.name())]);
    let field = if draft.kotlin {
        format!("private var {name}: {written}? = null")
    } else {
        format!("private {written} {name};")
    };
    add_field(draft, class, value, &field)?;
    match local {
        Some(variable) => draft.insert_after(variable, &format!("{name} = {}{}", variable.name(), draft.end)),
        None if is_plain_statement(value) => draft.insert(value.span().start, format!("{name} = ")),
        None if draft.kotlin => also_store(draft, value, &name, &written)?,
        None => assign_first(draft, value, &name)?,
    }
    teardown.added = Some(name.clone());
    Some(Subject::optional(&name, draft.kotlin))
}

fn also_store<'p>(draft: &mut Draft<'p>, value: Node<'p>, name: &str, written: &str) -> Option<()> {
    let store = format!(".also {{ {name} = it }}");
    let uses_it = value.ancestors().any(|it| {
        it.is(Kind::Lambda) && it.parameters().next().is_none() && it.descendants().any(|it| it.name() == "it")
    });
    let store = if uses_it { format!(".also {{ kept -> {name} = kept }}") } else { store };
    if value.is(Kind::Lambda) {
        // A trailing lambda would have to move, and a labelled return would lose its label.
        let is_trailing = value.parent()?.span().end == value.span().end;
        if is_trailing || value.descendants().any(|it| it.is(Kind::Return) && !it.name().is_empty()) {
            return None;
        }
        draft.insert(value.span().start, format!("{written} "));
    } else if !value.is(Kind::Class) && !takes_suffix(value) {
        return None;
    }
    draft.insert(whole(value).end, store);
    Some(())
}

/// Java: the value moves to an assignment of its own, above its statement.
fn assign_first<'p>(draft: &mut Draft<'p>, value: Node<'p>, name: &str) -> Option<()> {
    let statement = statement_of(value)?;
    let (span, indent) = (whole(value), indent_of(statement));
    if span.start == statement.span().start {
        let rest = &draft.file.source.text[span.end as usize..];
        draft.insert(span.start, format!("{name} = "));
        let gap = Span { start: span.end, end: span.end + (rest.len() - rest.trim_start().len()) as u32 };
        draft.replace(gap, format!(";\n{indent}{name}"));
        return rest.trim_start().starts_with('.').then_some(());
    }
    if value.descendants().any(|it| it.is(Kind::Text) && it.text().contains('\n')) {
        return None;
    }
    let moved = value.text().replace(&format!("\n{}", indent_of(value)), &format!("\n{indent}"));
    draft.insert(statement.span().start, format!("{name} = {moved};\n{indent}"));
    draft.replace(span, name);
    Some(())
}
