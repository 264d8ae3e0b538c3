//! Lets go of a view that a Fragment's field holds, or of a screen that a static holds.

use super::draft::{Draft, Safety};
use super::late::{may_run_early, may_run_late};
use super::layout::{
    above_comments, has_comment, indent_of, is_kotlin, is_plain_statement, line_start, rest_of_line,
    shares_declaration, stands_alone, terminated, type_text, whole,
};
use super::members::{Place, add_to_teardown};
use super::naming::{free_local, variable_for};
use super::stable::{Subject, subject};
use crate::analysis::{Analysis, Target, Use};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role, Word};
use crate::platform::{Effect, Stage, Trait};
use crate::workspace::Span;

pub fn clear_view<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Fix> {
    let stage = cx.lifecycle(field.class()?)?.stages.iter().find(|stage| stage.ends_view)?;
    make_local(cx, field)
        .or_else(|| drop_lazy(cx, field))
        .or_else(|| set_to_null(cx, field, stage))
        .or_else(|| detach_adapter(cx, field, stage))
}

/// A field that one function sets and then uses is a local variable.
fn make_local<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Fix> {
    let is_bare = !field.has_child(Role::Annotation) && !field.has_child(Role::Member) && !shares_declaration(field);
    let is_hidden = field.has(Flags::PRIVATE) || !is_kotlin(field) && !field.has(Flags::PUBLIC);
    if !is_bare || !is_hidden || !stands_alone(field) || field.initializer().is_some_and(|value| !value.is(Kind::Null))
    {
        return None;
    }
    let (start, end) = (field.span().start, terminated(field).end);
    if above_comments(field.file, start) != line_start(field.file, start) || !rest_of_line(field.file, end).is_empty() {
        return None;
    }
    let references = cx.references(field);
    let (&write, reads) = references.split_first()?;
    let assignment =
        write.assigned_by().filter(|&it| is_plain_statement(it) && it.file.source.path == field.file.source.path)?;
    let is_in_scope = |read: &Node<'p>| {
        let is_read = read.is(Kind::Name) && read.role() != Role::Target;
        is_read && assignment.precedes(*read) && assignment.parent().is_some_and(|block| block.contains(*read))
    };
    // Every mention must be one of these: another could be shadowed, or be a use that did not resolve.
    let is_alone = field.file.mentions(field.name()).len() == references.len() + 1;
    if reads.is_empty()
        || !reads.iter().all(is_in_scope)
        || !is_alone
        || write.receiver().is_some_and(|it| !it.is(Kind::This))
    {
        return None;
    }
    let mut draft = Draft::at(field);
    let (name, written) = (field.name(), type_text(field)?);
    // `mTitle` is a field's name.
    let plain = name.strip_prefix('m').filter(|rest| rest.starts_with(char::is_uppercase)).map(variable_for);
    let name = &plain.filter(|plain| free_local(write, &[plain]) == *plain).unwrap_or_else(|| name.to_owned());
    reads.iter().filter(|read| read.name() != name).for_each(|read| draft.replace(read.span(), name));
    draft.remove(field);
    draft.replace(
        write.span(),
        if draft.kotlin { format!("val {name}: {written}") } else { format!("{written} {name}") },
    );
    // A callback that outlives the view now sees that view, where it saw the Fragment's latest.
    let is_same = reads.iter().all(|&read| cx.activation(read) == cx.activation(write));
    draft.finish(
        format!("Make `{}` a local variable", field.name()),
        Safety::safe_if(is_same && cx.is_any(field, &[Trait::View, Trait::Binding])),
    )
}

/// `by lazy { binding.title }` only has to stop remembering.
fn drop_lazy<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Fix> {
    let delegate =
        field.child(Role::Delegate).filter(|&it| cx.does(it, Effect::Memoizes) && !has_comment(it.text()))?;
    let statements: Vec<_> = delegate.lambda()?.body()?.all(Role::Statement).collect();
    let [value] = statements[..] else { return None };
    let only_finds =
        |part: Node<'p>| !part.is(Kind::Call) || cx.does(part, Effect::FindsView) || part.name() == "requireView";
    let keyword = field.file.source.text[..delegate.span().start as usize].trim_end().strip_suffix("by")?;
    if !value.descendants().all(only_finds) || value.text().contains('\n') || is_used_late(cx, field) {
        return None;
    }
    let mut draft = Draft::at(field);
    draft.replace(
        Span::new(keyword.len(), delegate.span().end as usize),
        format!("get() = {}", field.file.text(whole(value))),
    );
    draft.finish(format!("Look `{}` up on each use", field.name()), Safety::Unsafe)
}

/// Whether clearing the field could turn a use that the code shows into a crash.
fn is_used_late<'p>(cx: &Analysis<'p>, field: Node<'p>) -> bool {
    let is_never_null = is_kotlin(field) && field.child(Role::Type).is_none_or(|written| !written.has(Flags::NULLABLE));
    let would_crash = |used: Node<'p>| match used.role() {
        Role::Target => false,
        Role::Receiver => is_never_null || !used.parent().is_some_and(|access| access.has(Flags::NULLABLE)),
        Role::Argument if !is_kotlin(used) => true,
        _ => is_never_null && !used.is(Kind::MethodReference) || used.has(Flags::WRAPPED),
    };
    cx.references(field).iter().any(|&used| would_crash(used) && may_run_late(cx, used, field.name()))
}

fn set_to_null<'p>(cx: &Analysis<'p>, field: Node<'p>, stage: &Stage) -> Option<Fix> {
    let (class, name) = (field.class()?, field.name());
    let is_required = field.all(Role::Annotation).any(|it| matches!(it.name(), "NonNull" | "NotNull" | "Nonnull"));
    // What is set once for the Fragment would be missing from its second view.
    let is_set_once =
        |&(write, value): &(Node<'p>, Node<'p>)| !value.is(Kind::Null) && (write == field || may_run_early(cx, write));
    if field.has(Flags::FINAL) || is_required || cx.writes(field).iter().any(is_set_once) || is_used_late(cx, field) {
        return None;
    }
    let mut draft = Draft::at(field);
    let cleared = match field.child(Role::Type) {
        _ if field.has(Flags::LATEINIT) => add_backing_property(cx, &mut draft, field)?,
        Some(written) if !draft.kotlin || written.has(Flags::NULLABLE) => name.to_owned(),
        _ => return None,
    };
    let statement = format!("{cleared} = null{}", draft.end);
    add_to_teardown(cx, &mut draft, class, stage, Place::Last, &statement)?;
    draft.finish(format!("Clear `{name}` in `{}`", stage.teardown.first()?), Safety::Unsafe)
}

/// Turns `lateinit var x` into a nullable `_x` with a getter, and gives the new name.
fn add_backing_property<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, field: Node<'p>) -> Option<String> {
    let (name, written) = (field.name(), type_text(field)?);
    let backing = format!("_{name}");
    let header = Span { start: field.span().start, end: field.name_span().start };
    let modifiers: Vec<_> =
        draft.file.text(header).split_whitespace().filter(|word| !matches!(*word, "lateinit" | "var")).collect();
    let is_visibility = |word: &&str| matches!(*word, "private" | "internal" | "protected" | "public");
    if !modifiers.iter().all(is_visibility)
        || field.has_child(Role::Member)
        || !stands_alone(field)
        || draft.file.skim.mentions(Word::of(&backing))
    {
        return None;
    }
    let mut uses = cx.references(field).to_vec();
    uses.extend(
        field.file.mentions(name).into_iter().filter(|it| it.is(Kind::MethodReference) && it.class() == field.class()),
    );
    uses.sort();
    uses.dedup();
    for used in uses {
        let is_here = field.class().is_some_and(|class| class.contains(used));
        match used.parent() {
            Some(test) if used.is(Kind::MethodReference) && test.name() == "isInitialized" && is_here => {
                let negation = test.parent().filter(|not| not.is(Kind::Unary) && not.name() == "!");
                let replaced = negation.unwrap_or(test);
                let is_loose = replaced.parent().is_some_and(|it| {
                    replaced.role() == Role::Receiver || it.is(Kind::Binary) && !matches!(it.name(), "&&" | "||")
                });
                (!is_loose).then_some(())?;
                draft.replace(
                    replaced.span(),
                    format!("{backing} {} null", if negation.is_some() { "==" } else { "!=" }),
                );
            }
            _ if used.role() == Role::Target && is_here => draft.replace(used.name_span(), &backing),
            // Java sees a `lateinit` property as a field.
            _ if used.role() == Role::Target || used.is(Kind::MethodReference) || !is_kotlin(used) => return None,
            _ => {}
        }
    }
    let visibility: String = modifiers.iter().map(|word| format!("{word} ")).collect();
    let getter = format!("{visibility}val {name}: {written} get() = {backing}!!");
    draft.replace(terminated(field), format!("private var {backing}: {written}? = null\n{}{getter}", indent_of(field)));
    Some(backing)
}

/// An adapter that is kept for the next view is taken off its list.
fn detach_adapter<'p>(cx: &Analysis<'p>, field: Node<'p>, stage: &Stage) -> Option<Fix> {
    let class = field.class().filter(|_| cx.is(field, Trait::Adapter))?;
    let uses = cx.references(field).iter().flat_map(|&read| cx.uses(read)).collect::<Vec<_>>();
    let setters = uses.into_iter().filter(|used| matches!(used, Use::Argument { .. })).map(Use::at);
    let setter = setters.into_iter().find(|&call| cx.api_name(call) == "setAdapter" && class.contains(call))?;
    let list = subject(cx, cx.receiver(setter)?, class)?;
    let mut draft = Draft::at(field);
    let statement = list.statement(&draft, if draft.kotlin { "adapter = null" } else { "setAdapter(null)" });
    add_to_teardown(cx, &mut draft, class, stage, Place::AfterUsesOf(list.root), &statement)?;
    draft.finish(format!("Take `{}` off its list in `{}`", field.name(), stage.teardown.first()?), Safety::Unsafe)
}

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
