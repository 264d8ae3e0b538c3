//! Lets go of the view that a Fragment's field holds.

use super::lifecycle::end_with_view;
use super::local::make_local;
use crate::analysis::{Analysis, Use};
use crate::finding::Fix;
use crate::fix::draft::{Draft, Safety};
use crate::fix::late::{Straggler, may_run_early, may_run_in_view_teardown, stragglers};
use crate::fix::layout::{has_comment, indent_of, is_kotlin, stands_alone, terminated, type_text, whole};
use crate::fix::members::{Place, add_to_teardown};
use crate::fix::stable::subject;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Stage, Trait};
use crate::workspace::Span;

pub fn clear_view<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Fix> {
    let stage = cx.lifecycle(field.class()?)?.stages.iter().find(|stage| stage.ends_view)?;
    make_local(cx, field)
        .or_else(|| drop_lazy(cx, field))
        .or_else(|| set_to_null(cx, field, stage))
        .or_else(|| detach_adapter(cx, field, stage))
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
    // By then the binding that it reads may be gone.
    let is_read_at_end = cx.references(field).iter().any(|&read| may_run_in_view_teardown(cx, read));
    if is_read_at_end || !value.descendants().all(only_finds) || value.text().contains('\n') {
        return None;
    }
    let mut draft = Draft::at(field);
    end_with_view(cx, &mut draft, field.class()?, &late_users(cx, field)?, None)?;
    draft.replace(
        Span::new(keyword.len(), delegate.span().end as usize),
        format!("get() = {}", field.file.text(whole(value))),
    );
    draft.finish(format!("Look `{}` up on each use", field.name()), Safety::Unsafe)
}

/// The work that has to end with the view, or clearing the field would turn a use into a crash.
fn late_users<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Vec<Straggler<'p>>> {
    let is_never_null = is_kotlin(field) && field.child(Role::Type).is_none_or(|written| !written.has(Flags::NULLABLE));
    let would_crash = |used: Node<'p>| match used.role() {
        Role::Target => false,
        Role::Receiver => is_never_null || !used.parent().is_some_and(|access| access.has(Flags::NULLABLE)),
        Role::Argument if !is_kotlin(used) => true,
        _ => is_never_null && !used.is(Kind::MethodReference) || used.has(Flags::WRAPPED),
    };
    let mut work = Vec::new();
    for &used in cx.references(field).iter().filter(|&&used| would_crash(used)) {
        for straggler in stragglers(cx, used, field.name())? {
            if !work.contains(&straggler) {
                work.push(straggler);
            }
        }
    }
    Some(work)
}

fn set_to_null<'p>(cx: &Analysis<'p>, field: Node<'p>, stage: &Stage) -> Option<Fix> {
    let (class, name) = (field.class()?, field.name());
    let is_required = field.all(Role::Annotation).any(|it| matches!(it.name(), "NonNull" | "NotNull" | "Nonnull"));
    // What is set once for the Fragment would be missing from its second view.
    let is_set_once =
        |&(write, value): &(Node<'p>, Node<'p>)| !value.is(Kind::Null) && (write == field || may_run_early(cx, write));
    if field.has(Flags::FINAL) || is_required || cx.writes(field).iter().any(is_set_once) {
        return None;
    }
    let mut draft = Draft::at(field);
    let cleared = match field.child(Role::Type) {
        _ if field.has(Flags::LATEINIT) => add_backing_property(cx, &mut draft, field)?,
        Some(written) if !draft.kotlin || written.has(Flags::NULLABLE) => name.to_owned(),
        _ => return None,
    };
    let statement = format!("{cleared} = null{}", draft.end);
    end_with_view(cx, &mut draft, class, &late_users(cx, field)?, Some(statement))?;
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
        || is_taken(cx, field.class()?, &backing)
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

/// Whether the name is in use where a member of the class could be seen. An unrelated class of the file may have it.
fn is_taken<'p>(cx: &Analysis<'p>, class: Node<'p>, name: &str) -> bool {
    let is_related = |other: Node<'p>| {
        other.contains(class) || class.contains(other) || cx.inherits(class, other) || cx.inherits(other, class)
    };
    class.file.mentions(name).into_iter().any(|mention| mention.class().is_none_or(is_related))
}
