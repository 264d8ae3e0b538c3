//! A local variable in place of a field that one function sets and then uses.

use crate::analysis::Analysis;
use crate::finding::Fix;
use crate::fix::draft::{Draft, Safety};
use crate::fix::layout::{
    above_comments, is_kotlin, is_plain_statement, line_start, rest_of_line, shares_declaration, stands_alone,
    terminated, type_text,
};
use crate::fix::naming::{free_local, without_field_prefix};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

pub fn make_local<'p>(cx: &Analysis<'p>, field: Node<'p>) -> Option<Fix> {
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
    let plain = without_field_prefix(name);
    let name = if free_local(write, &[&plain]) == plain { &plain } else { name };
    reads.iter().filter(|read| read.name() != name).for_each(|read| draft.replace(read.span(), name));
    draft.remove(field);
    let names_type = assignment
        .value()
        .is_some_and(|value| value.is(Kind::Call) && value.receiver().unwrap_or(value).name() == written);
    let declaration = match (draft.kotlin, names_type) {
        (true, true) => format!("val {name}"),
        (true, false) => format!("val {name}: {written}"),
        (false, _) => format!("{written} {name}"),
    };
    draft.replace(write.span(), declaration);
    // A callback that outlives the view now sees that view, where it saw the Fragment's latest.
    let is_same = reads.iter().all(|&read| cx.activation(read) == cx.activation(write));
    draft.finish(
        format!("Make `{}` a local variable", field.name()),
        Safety::safe_if(is_same && cx.is_any(field, &[Trait::View, Trait::Binding])),
    )
}
