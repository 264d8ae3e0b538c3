//! Where nodes lie among lines, brackets and semicolons, which the model leaves out.

use crate::model::{File, Flags, Kind, Node, Role};
use crate::workspace::{Language, Span};

pub fn is_kotlin(node: Node) -> bool {
    node.language() == Language::Kotlin
}

pub fn line_start(file: &File, at: u32) -> u32 {
    file.source.text[..at as usize].rfind('\n').map_or(0, |end| end as u32 + 1)
}

/// Where the text of the line ends, before its line end.
pub fn line_end(file: &File, at: u32) -> u32 {
    let rest = &file.source.text[at as usize..];
    at + rest.find(['\r', '\n']).unwrap_or(rest.len()) as u32
}

pub fn next_line(file: &File, at: u32) -> u32 {
    let rest = &file.source.text[at as usize..];
    at + rest.find('\n').map_or(rest.len(), |end| end + 1) as u32
}

/// The indentation of the line that holds this offset.
pub fn indent_at(file: &File, at: u32) -> &str {
    let line = &file.source.text[line_start(file, at) as usize..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn indent_of(node: Node<'_>) -> &str {
    indent_at(node.file, node.span().start)
}

/// One level of indentation, as the code around the node has it.
pub fn indent_unit(node: Node<'_>) -> &str {
    let members = node.path_up().filter(|(child, parent)| child.role() == Role::Member && parent.is(Kind::Class));
    let first_member = node.is(Kind::Class).then(|| node.members().last().map(|member| (member, node))).flatten();
    let statements = node.path_up().filter(|(_, parent)| parent.is(Kind::Block));
    let mut steps = members.chain(first_member).chain(statements).filter_map(|(child, parent)| {
        indent_of(child).strip_prefix(indent_of(parent)).filter(|step| !step.is_empty() && step.len() <= 4)
    });
    steps.next().unwrap_or("    ")
}

pub fn starts_line(file: &File, at: u32) -> bool {
    file.text(Span { start: line_start(file, at), end: at }).trim().is_empty()
}

/// What follows on the line.
pub fn rest_of_line(file: &File, at: u32) -> &str {
    file.text(Span { start: at, end: line_end(file, at) }).trim()
}

/// Whether nothing but a line comment follows.
pub fn ends_line(file: &File, at: u32) -> bool {
    let rest = rest_of_line(file, at);
    rest.is_empty() || rest.starts_with("//")
}

/// An expression with the parentheses and `!!` around it.
pub fn whole(node: Node) -> Span {
    let text = &node.file.source.text;
    let mut span = node.span();
    if !node.has(Flags::WRAPPED) {
        return span;
    }
    let is_argument = node.role() == Role::Argument;
    loop {
        let (before, after) = (text[..span.start as usize].trim_end(), text[span.end as usize..].trim_start());
        let opens_call = || {
            let ahead = before[..before.len() - 1].trim_end();
            is_argument && !ahead.ends_with(['(', ',', '='])
        };
        if after.starts_with("!!") {
            span.end = (text.len() - after.len() + 2) as u32;
        } else if before.ends_with('(') && after.starts_with(')') && !opens_call() {
            span = Span::new(before.len() - 1, text.len() - after.len() + 1);
        } else {
            return span;
        }
    }
}

pub fn whole_text(node: Node<'_>) -> &str {
    node.file.text(whole(node))
}

/// A statement or member with its semicolon.
pub fn terminated(node: Node) -> Span {
    let Span { start, end } = whole(node);
    let text = &node.file.source.text;
    let end = text[..end as usize].trim_end().len();
    let after = text[end..].trim_start_matches([' ', '\t']);
    Span::new(start as usize, if after.starts_with(';') { text.len() - after.len() + 1 } else { end })
}

/// Whether a statement or member shares its lines with no other code.
pub fn stands_alone(node: Node) -> bool {
    let span = terminated(node);
    starts_line(node.file, span.start) && ends_line(node.file, span.end)
}

/// Whether a node is a statement of a block, on lines of its own, so that others can go beside it.
pub fn is_plain_statement(node: Node) -> bool {
    let is_annotated = |block: Node| block.all(Role::Annotation).any(|it| it.span().contains(node.span()));
    node.role() == Role::Statement
        && node.parent().is_some_and(|block| block.is(Kind::Block) && !is_annotated(block))
        && stands_alone(node)
}

/// The statement that always evaluates this node, exactly once.
pub fn statement_of(node: Node<'_>) -> Option<Node<'_>> {
    for (child, parent) in node.path_up() {
        let is_later_operand = child.role() == Role::Operand && parent.children().next() != Some(child);
        match (parent.kind(), child.role()) {
            (Kind::Block, _) => return is_plain_statement(child).then_some(child),
            (Kind::If, Role::Condition) | (Kind::Switch | Kind::Loop, Role::Value) | (Kind::Labeled, _) => {}
            (Kind::Binary, _) if is_later_operand && matches!(parent.name(), "&&" | "||" | "?:") => return None,
            (Kind::Call, Role::Argument) if parent.has(Flags::NULLABLE) => return None,
            (Kind::Call, _) if matches!(parent.name(), "this" | "super") => return None,
            (Kind::If | Kind::Switch | Kind::Case | Kind::Loop | Kind::Try | Kind::Lambda, _) => return None,
            (Kind::Function | Kind::Field, _) => return None,
            _ => {}
        }
    }
    None
}

/// The start of the first line of the comments directly above an offset, or of its own line.
pub fn above_comments(file: &File, at: u32) -> u32 {
    let mut start = line_start(file, at);
    while start > 0 {
        let above = line_start(file, start - 1);
        let line = rest_of_line(file, above);
        start = match line.ends_with("*/").then(|| file.source.text[..start as usize].rfind("/*")).flatten() {
            Some(opening) if starts_line(file, opening as u32) => line_start(file, opening as u32),
            _ if line.starts_with("//") => above,
            _ => break,
        };
    }
    start
}

pub fn has_comment(text: &str) -> bool {
    text.contains("//") || text.contains("/*")
}

/// Whether `.member` can follow the expression as it is written.
pub fn takes_suffix(node: Node) -> bool {
    let is_infix = node.is(Kind::Call) && !node.text().ends_with([')', '}']) || is_infix_call(node);
    node.has(Flags::WRAPPED)
        || matches!(node.kind(), Kind::Name | Kind::Select | Kind::Call | Kind::This | Kind::Index) && !is_infix
}

fn is_infix_call(node: Node) -> bool {
    let between = |receiver: Node| node.file.text(Span { start: whole(receiver).end, end: node.name_span().start });
    node.is(Kind::Call) && !node.name().is_empty() && node.receiver().is_some_and(|it| !between(it).contains('.'))
}

/// A call's arguments as they are written, without the parentheses.
pub fn arguments_text(call: Node<'_>) -> &str {
    let after_name = call.file.text(Span { start: call.name_span().end, end: call.span().end });
    let inside = after_name.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')'));
    inside.unwrap_or_default()
}

/// A declaration's type as it is written, with Kotlin's `?`.
pub fn type_text(declaration: Node<'_>) -> Option<&str> {
    let written = declaration.child(Role::Type).filter(|written| !written.has(Flags::FUNCTION))?;
    // Java's `var` names no type, and `byte data[]` has a part of it after the name.
    let has_suffix = rest_of_line(declaration.file, declaration.name_span().end).starts_with('[');
    if written.text() == "var" || has_suffix {
        return None;
    }
    let mut span = written.span();
    span.end += u32::from(declaration.file.source.text[span.end as usize..].starts_with('?'));
    Some(declaration.file.text(span))
}

/// Whether a Java variable is one of several in its declaration.
pub fn shares_declaration(variable: Node) -> bool {
    !is_kotlin(variable) && variable.span().start == variable.name_span().start
}
