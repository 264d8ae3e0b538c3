//! Kotlin's chains of calls, members and indices.
//!
//! The grammar nests these on the left of a chain but lists them flat in an assignment's target,
//! so both are first unrolled to an operand and its suffixes.

use super::{code, span_of, type_arguments};
use crate::model::{Flags, Kind, Role};
use crate::syntax::builder::Builder;
use crate::syntax::cst::Syntax;
use crate::workspace::Span;

pub fn lower(out: &mut Builder, syntax: Syntax, role: Role) {
    let mut parts = Vec::new();
    unroll(syntax, &mut parts);
    chain(out, &parts, role);
}

fn unroll<'t>(syntax: Syntax<'t>, parts: &mut Vec<Syntax<'t>>) {
    for (index, part) in syntax.children().enumerate() {
        let continues = matches!(part.kind(), "call_expression" | "navigation_expression" | "indexing_expression")
            || part.kind() == "postfix_expression" && part.has("!!");
        if index == 0 && continues { unroll(part, parts) } else { parts.push(part) }
    }
}

fn chain(out: &mut Builder, parts: &[Syntax], role: Role) {
    let Some((&last, rest)) = parts.split_last() else { return };
    let span = Span { start: parts[0].span().start, end: last.span().end };
    match last.kind() {
        _ if rest.is_empty() => code::lower(out, last, role),
        "call_suffix" => call(out, parts, role, span),
        "navigation_suffix" => {
            let kind = match (last.has("::"), last.has("class")) {
                (true, true) => Kind::ClassLiteral,
                (true, false) => Kind::MethodReference,
                _ => Kind::Select,
            };
            member(out.open(kind, role, span), last, rest);
            out.close();
        }
        "indexing_suffix" => {
            chain(out.open(Kind::Index, role, span), rest, Role::Receiver);
            last.named().for_each(|index| code::lower(out, index, Role::Argument));
            out.close();
        }
        _ => out.flagging(Flags::WRAPPED, |out| chain(out, rest, role)),
    }
}

fn member(out: &mut Builder, suffix: Syntax, receiver: &[Syntax]) {
    out.name(span_of(suffix, "simple_identifier")).flag(if suffix.has("?.") {
        Flags::NULLABLE
    } else {
        Flags::empty()
    });
    chain(out, receiver, Role::Receiver);
}

fn call(out: &mut Builder, parts: &[Syntax], role: Role, span: Span) {
    // A trailing lambda can come as a suffix of its own, after the one with the arguments.
    let is_split =
        matches!(parts, [_, .., before, last] if before.kind() == "call_suffix" && !last.has("value_arguments"));
    let (callee, suffixes) = parts.split_at(parts.len() - if is_split { 2 } else { 1 });
    out.open(Kind::Call, role, span);
    match callee {
        [name] if name.kind() == "simple_identifier" => _ = out.name(name.span()),
        [receiver @ .., suffix] if suffix.kind() == "navigation_suffix" => member(out, *suffix, receiver),
        _ => chain(out, callee, Role::Receiver),
    }
    for &suffix in suffixes {
        suffix.each("type_arguments").for_each(|list| type_arguments(out, list));
        arguments(out, suffix);
        suffix.each("annotated_lambda").for_each(|lambda| code::lower(out, lambda, Role::Argument));
    }
    out.close();
}

/// Lowers the owner's parenthesised arguments.
pub fn arguments(out: &mut Builder, owner: Syntax) {
    for argument in owner.find("value_arguments").into_iter().flat_map(Syntax::named) {
        if let Some(label) = argument.find("simple_identifier").filter(|_| argument.has("=")) {
            out.open(Kind::Label, Role::Label, label.span()).name(label.span()).close();
        }
        if let Some(value) = argument.children().last() {
            code::lower(out, value, Role::Argument);
        }
    }
}
