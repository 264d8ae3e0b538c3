//! New fields and methods, and statements added to a teardown callback.

use super::draft::{Draft, indented};
use super::layout::{
    above_comments, ends_line, indent_at, indent_of, line_start, next_line, stands_alone, starts_line, terminated,
};
use crate::analysis::Analysis;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Stage;
use crate::workspace::Span;

/// The members between a class's braces.
fn body_members(class: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_header = |member: &Node| {
        let is_primary = member.has(Flags::CONSTRUCTOR)
            && member.text().ends_with(')')
            && !starts_line(member.file, member.span().start);
        member.has(Flags::ALIAS) || is_primary || member.parameters().any(Node::is_field)
    };
    let last_header = class.all(Role::Supertype).last().map_or(0, |supertype| supertype.span().end);
    class.members().filter(move |member| !is_header(member) && member.span().start >= last_header)
}

fn member_indent<'p>(draft: &Draft<'p>, class: Node<'p>) -> String {
    let first = body_members(class).find(|member| starts_line(member.file, member.span().start));
    first.map_or_else(|| format!("{}{}", indent_of(class), draft.unit), |member| indent_of(member).to_owned())
}

/// Adds a member above all others.
pub fn add_first<'p>(draft: &mut Draft<'p>, class: Node<'p>, member: &str) -> Option<()> {
    let Some(first) = body_members(class).next() else { return add_last(draft, class, member) };
    if class.has(Flags::ENUM) || !starts_line(draft.file, first.span().start) {
        return None;
    }
    let gap = if first.is(Kind::Field)
        && above_comments(draft.file, first.span().start) == line_start(draft.file, first.span().start)
    {
        ""
    } else {
        "\n"
    };
    draft.insert(above_comments(draft.file, first.span().start), indented(member, indent_of(first)) + gap);
    Some(())
}

/// Adds a member below all others.
pub fn add_last<'p>(draft: &mut Draft<'p>, class: Node<'p>, member: &str) -> Option<()> {
    let end = terminated(class).end.min(class.span().end);
    let lines = indented(member, &member_indent(draft, class));
    if !draft.file.source.text[..end as usize].ends_with('}') {
        return draft.kotlin.then(|| draft.insert(end, format!(" {{\n{lines}{}}}", indent_of(class))));
    }
    if class.has(Flags::ENUM) || !starts_line(draft.file, end - 1) {
        return None;
    }
    let last_code = draft.file.source.text[..end as usize - 1].trim_end();
    let gap = if last_code.ends_with('{') { "" } else { "\n" };
    draft.insert(next_line(draft.file, last_code.len() as u32), format!("{gap}{lines}"));
    Some(())
}

/// Adds a field below those at the top of the class, but above any initializer that `user` is part of.
pub fn add_field<'p>(draft: &mut Draft<'p>, class: Node<'p>, user: Node<'p>, field: &str) -> Option<()> {
    if user.member().is_some_and(|it| it.is(Kind::Field)) {
        return add_first(draft, class, field);
    }
    let leading = body_members(class).skip_while(|member| member.is(Kind::Class)).take_while(|it| it.is(Kind::Field));
    match leading.last().filter(|last| !last.has(Flags::ENUM) && ends_line(last.file, terminated(*last).end)) {
        Some(last) => {
            let is_apart =
                last.text().trim_end().contains('\n') || last.has(Flags::STATIC) != field.contains(" static ");
            let lines = indented(field, &member_indent(draft, class));
            draft.insert(
                next_line(draft.file, terminated(last).end),
                if is_apart { format!("\n{lines}") } else { lines },
            );
            Some(())
        }
        None => add_first(draft, class, field),
    }
}

/// Where in a teardown callback a statement belongs.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// As early as can be, but after the statements that still use this name.
    AfterUsesOf(&'a str),
    /// As late as can be, while the field of this name is still set: other code may reach what it holds.
    BeforeClearing(&'a str),
    /// After all else, the superclass's teardown included.
    Last,
}

pub fn own_method<'p>(class: Node<'p>, name: &str) -> Option<Node<'p>> {
    class.functions().find(|function| function.name() == name && function.parameters().next().is_none())
}

/// Adds statements to the callback that ends a stage, overriding it if the class does not yet.
pub fn add_to_teardown<'p>(
    cx: &Analysis<'p>,
    draft: &mut Draft<'p>,
    class: Node<'p>,
    stage: &Stage,
    place: Place,
    statements: &str,
) -> Option<()> {
    let name = stage.teardown.first().filter(|_| std::ptr::eq(class.file, draft.file))?;
    if let Some(method) = own_method(class, name) {
        return add_to_method(draft, method, place, statements);
    }
    let inherited = cx.lineage(class).into_iter().find_map(|parent| own_method(parent, name));
    let has_modifier = |method: Node, modifier: &str| {
        let header = method.file.text(Span { start: method.span().start, end: method.name_span().start });
        header.split_whitespace().any(|word| word == modifier)
    };
    if inherited.is_some_and(|method| has_modifier(method, "final")) || class.has(Flags::INTERFACE) {
        return None;
    }
    let call = format!("super.{name}(){}", draft.end);
    let body = match place {
        _ if inherited.is_some_and(|method| method.has(Flags::ABSTRACT)) => statements.to_owned(),
        Place::AfterUsesOf(_) | Place::BeforeClearing(_) => format!("{statements}\n{call}"),
        Place::Last => format!("{call}\n{statements}"),
    };
    let is_protected = stage.protected && !inherited.is_some_and(|method| has_modifier(method, "public"));
    let header = match (draft.kotlin, is_protected) {
        (true, _) => format!("override fun {name}()"),
        (false, true) => format!("@Override\nprotected void {name}()"),
        (false, false) => format!("@Override\npublic void {name}()"),
    };
    let method = draft.block(&header, &body);
    let is_setup = |function: &Node| stage.setup.iter().any(|setup| setup == function.name());
    let neighbour = class
        .functions()
        .filter(is_setup)
        .last()
        .or_else(|| body_members(class).filter(|it| it.is(Kind::Function)).last());
    match neighbour.filter(|&neighbour| stands_alone(neighbour)) {
        Some(neighbour) => draft.insert_after(neighbour, &format!("\n{method}")),
        None => add_last(draft, class, &method)?,
    }
    Some(())
}

pub fn add_to_method<'p>(draft: &mut Draft<'p>, method: Node<'p>, place: Place, statements: &str) -> Option<()> {
    let body = method.body().filter(|body| body.is(Kind::Block) && !body.has_syntax_error())?;
    let (file, Span { start, end }) = (draft.file, body.span());
    let existing: Vec<_> = body.all(Role::Statement).collect();
    let outer = indent_at(file, method.name_span().start);
    let indent = existing.first().map_or_else(|| format!("{outer}{}", draft.unit), |&it| indent_of(it).to_owned());
    if body.text()[1..].trim() == "}" {
        draft.replace(body.span(), format!("{{\n{}{outer}}}", indented(statements, &indent)));
        return Some(());
    }
    if !ends_line(file, start + 1)
        || !existing.iter().all(|&statement| stands_alone(statement))
        || !starts_line(file, end - 1)
    {
        return None;
    }
    let previous = match place {
        Place::Last => existing.last(),
        Place::AfterUsesOf(name) | Place::BeforeClearing(name) => {
            let clears = |it: &Node| {
                it.is(Kind::Assign)
                    && it.value().is_some_and(|value| value.is(Kind::Null))
                    && it.child(Role::Target).is_some_and(|target| target.name().trim_start_matches('_') == name)
            };
            let uses = |it: &&Node| match place {
                Place::BeforeClearing(_) => !it.receiver().is_some_and(|on| on.is(Kind::Super)),
                _ => !name.is_empty() && it.descendants().any(|node| node.name() == name),
            };
            existing.iter().take_while(|it| !clears(it)).filter(uses).last()
        }
    };
    match previous {
        Some(last) if matches!(last.kind(), Kind::Return | Kind::Throw) => return None,
        Some(&last) => draft.insert_after(last, statements),
        None => draft.insert_lines(next_line(file, start), &indent, statements),
    }
    Some(())
}
