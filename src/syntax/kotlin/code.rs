//! Kotlin's statements and expressions.

use super::{
    annotation, declaration, declared_type, initial_value, postfix, property, signature_and_body, span_of, variable,
};
use crate::model::{Flags, Kind, Role};
use crate::syntax::builder::Builder;
use crate::syntax::cst::Syntax;
use crate::workspace::Span;

/// Lowers the statements between the owner's braces.
pub fn statements(out: &mut Builder, owner: Syntax) {
    for list in owner.named().filter(|child| matches!(child.kind(), "statements" | "ERROR")) {
        sequence(out, list, Role::Statement);
    }
}

pub fn block(out: &mut Builder, owner: Syntax, role: Role, span: Span) {
    out.open(Kind::Block, role, span);
    statements(out, owner);
    out.close();
}

/// Lowers children among which annotations and labels precede what they apply to.
fn sequence(out: &mut Builder, owner: Syntax, role: Role) {
    let parts: Vec<_> = owner.children().filter(|part| is_code(*part)).collect();
    for group in parts.split_inclusive(|part| !matches!(part.kind(), "annotation" | "label")) {
        let Some((&code, prefixes)) = group.split_last() else { continue };
        let up_to_code = |prefix: Syntax| Span { start: prefix.span().start, end: code.span().end };
        for &prefix in prefixes.iter().filter(|prefix| prefix.kind() == "annotation") {
            annotation(out, prefix, up_to_code(prefix));
        }
        match (prefixes.iter().find(|prefix| prefix.kind() == "label"), code.kind()) {
            (label, "lambda_literal") => lambda(out, code, role, label.copied()),
            (Some(&label), _) => {
                out.open(Kind::Labeled, role, up_to_code(label)).name(label_name(label));
                lower(out, code, Role::Body);
                out.close();
            }
            (None, _) => lower(out, code, role),
        }
    }
}

fn is_code(syntax: Syntax) -> bool {
    syntax.is_named() || syntax.kind() == "null_literal"
}

fn label_name(label: Syntax) -> Span {
    Span { start: label.span().start, end: label.span().end.saturating_sub(1).max(label.span().start) }
}

fn lambda(out: &mut Builder, syntax: Syntax, role: Role, label: Option<Syntax>) {
    out.open(Kind::Lambda, role, syntax.span()).name(label.map(label_name));
    for parameter in syntax
        .find("lambda_parameters")
        .into_iter()
        .flat_map(Syntax::named)
        .filter(|part| part.kind().ends_with("_declaration"))
    {
        variable(out, parameter, Kind::Parameter, Role::Parameter);
    }
    block(out, syntax, Role::Body, syntax.span());
    out.close();
}

pub fn lower(out: &mut Builder, syntax: Syntax, role: Role) {
    let last_token = || syntax.children().last().map_or("", Syntax::kind);
    match syntax.kind() {
        "call_expression" | "navigation_expression" | "indexing_expression" | "directly_assignable_expression" => {
            postfix::lower(out, syntax, role);
        }
        "postfix_expression" if last_token() == "!!" => postfix::lower(out, syntax, role),
        "parenthesized_expression" => out.flagging(Flags::WRAPPED, |out| sequence(out, syntax, role)),
        "control_structure_body" if syntax.has("{") => block(out, syntax, role, syntax.span()),
        "prefix_expression" if syntax.has("annotation") || syntax.has("label") => sequence(out, syntax, role),
        "control_structure_body"
        | "annotated_lambda"
        | "interpolated_expression"
        | "when_condition"
        | "guard_condition"
        | "spread_expression" => sequence(out, syntax, role),
        "lambda_literal" => lambda(out, syntax, role, None),
        "property_declaration" | "destructuring_declaration" => property(out, syntax, &[], Kind::Local, role),
        _ if declaration(out, syntax, role) => {}
        _ => {
            out.open(kind_of(out, syntax), role, syntax.span());
            fill(out, syntax);
            out.close();
        }
    }
}

fn kind_of(out: &Builder, syntax: Syntax) -> Kind {
    match syntax.kind() {
        "interpolated_identifier" if out.text(syntax) == "this" => Kind::This,
        "simple_identifier" | "interpolated_identifier" | "type_identifier" => Kind::Name,
        "this_expression" => Kind::This,
        "super_expression" => Kind::Super,
        "null_literal" => Kind::Null,
        "boolean_literal" => Kind::Boolean,
        "string_literal" | "character_literal" => Kind::Text,
        "collection_literal" => Kind::NewArray,
        "if_expression" => Kind::If,
        "when_expression" => Kind::Switch,
        "when_entry" => Kind::Case,
        "for_statement" | "while_statement" | "do_while_statement" => Kind::Loop,
        "try_expression" => Kind::Try,
        "catch_block" => Kind::Catch,
        "anonymous_function" => Kind::Lambda,
        "infix_expression" => Kind::Call,
        "assignment" => Kind::Assign,
        "as_expression" => Kind::Cast,
        "type_test" => Kind::TypeTest,
        "check_expression" if syntax.has("is") => Kind::TypeTest,
        "callable_reference" if syntax.has("class") => Kind::ClassLiteral,
        "callable_reference" => Kind::MethodReference,
        "prefix_expression" | "postfix_expression" if syntax.has("++") || syntax.has("--") => Kind::Assign,
        "prefix_expression" => Kind::Unary,
        "multiplicative_expression"
        | "additive_expression"
        | "range_expression"
        | "elvis_expression"
        | "check_expression"
        | "comparison_expression"
        | "equality_expression"
        | "conjunction_expression"
        | "disjunction_expression" => Kind::Binary,
        "jump_expression" => match syntax.children().next().map_or("", Syntax::kind).trim_end_matches('@') {
            "return" => Kind::Return,
            "throw" => Kind::Throw,
            "break" => Kind::Break,
            _ => Kind::Continue,
        },
        kind if kind.ends_with("_literal") => Kind::Number,
        _ => Kind::Other,
    }
}

/// Lowers the code children in turn, the last role serving for the rest.
fn in_order(out: &mut Builder, syntax: Syntax, roles: &[Role]) {
    for (index, part) in syntax.children().filter(|&part| is_code(part)).enumerate() {
        lower(out, part, roles[index.min(roles.len() - 1)]);
    }
}

fn after(out: &mut Builder, syntax: Syntax, token: &str, role: Role) {
    if let Some(part) = syntax.after(token) {
        lower(out, part, role);
    }
}

/// The span between an owner's braces, where the grammar has no node for it.
fn braces(owner: Syntax) -> Span {
    let brace = |kind| owner.find(kind).map_or(owner.span(), Syntax::span);
    Span { start: brace("{").start, end: brace("}").end }
}

/// Gives the open node its name and children.
fn fill(out: &mut Builder, syntax: Syntax) {
    let operator = || syntax.children().find(|&part| !is_code(part)).map(Syntax::span);
    match kind_of(out, syntax) {
        Kind::Name => _ = out.name(syntax.span()),
        Kind::This => _ = out.name(span_of(syntax, "type_identifier")).word("this"),
        Kind::Super | Kind::Null | Kind::Boolean | Kind::Number => {}
        Kind::Text => syntax
            .named()
            .filter(|part| part.kind().starts_with("interpolated_"))
            .for_each(|part| lower(out, part, Role::Operand)),
        Kind::If => {
            let mut role = Role::Condition;
            for part in syntax.children() {
                match part.kind() {
                    ")" => role = Role::Then,
                    "else" => role = Role::Else,
                    _ if is_code(part) => lower(out, part, role),
                    _ => {}
                }
            }
        }
        Kind::Switch => {
            if let Some(subject) = syntax.find("when_subject") {
                when_subject(out, subject);
            }
            syntax.each("when_entry").for_each(|entry| lower(out, entry, Role::Statement));
        }
        Kind::Case => {
            for part in syntax.named() {
                lower(out, part, if part.kind() == "control_structure_body" { Role::Body } else { Role::Condition });
            }
        }
        Kind::Loop => {
            if syntax.has("for") {
                syntax
                    .named()
                    .filter(|part| part.kind().ends_with("variable_declaration"))
                    .for_each(|names| variable(out, names, Kind::Parameter, Role::Parameter));
                after(out, syntax, "in", Role::Value);
            } else {
                out.flag(if syntax.has("do") { Flags::DO_WHILE } else { Flags::empty() });
                after(out, syntax, "(", Role::Condition);
            }
            syntax.each("control_structure_body").for_each(|body| lower(out, body, Role::Body));
        }
        Kind::Try => {
            block(out, syntax, Role::Body, braces(syntax));
            syntax.each("catch_block").for_each(|handler| lower(out, handler, Role::Statement));
            syntax.each("finally_block").for_each(|last| block(out, last, Role::Finally, braces(last)));
        }
        Kind::Catch => {
            let name = span_of(syntax, "simple_identifier");
            out.open(Kind::Parameter, Role::Parameter, name.unwrap_or(syntax.span())).name(name);
            declared_type(out, syntax, Role::Type);
            out.close();
            block(out, syntax, Role::Body, braces(syntax));
        }
        Kind::Lambda => signature_and_body(out.flag(Flags::FUNCTION), syntax),
        Kind::Call => {
            let parts: Vec<_> = syntax.children().filter(|&part| is_code(part)).collect();
            if let [receiver, name, argument] = parts[..] {
                lower(out.name(name.span()), receiver, Role::Receiver);
                lower(out, argument, Role::Argument);
            }
        }
        Kind::Assign => in_order(out.name(operator()), syntax, &[Role::Target, Role::Value]),
        Kind::Cast | Kind::TypeTest => {
            if let Some(value) = syntax.children().next().filter(|&part| is_code(part)) {
                lower(out, value, Role::Value);
            }
            declared_type(out.name(operator()), syntax, Role::Type);
        }
        Kind::MethodReference | Kind::ClassLiteral => {
            out.name(span_of(syntax, "simple_identifier"));
            match syntax.find("type_identifier") {
                Some(this) if out.text(this) == "this" => {
                    out.open(Kind::This, Role::Receiver, this.span()).word("this").close()
                }
                Some(receiver) => lower(out, receiver, Role::Receiver),
                None => {}
            }
        }
        Kind::Unary | Kind::Binary => in_order(out.name(operator()), syntax, &[Role::Operand]),
        Kind::Return | Kind::Throw | Kind::Break | Kind::Continue => {
            out.name(span_of(syntax, "label"));
            syntax
                .children()
                .filter(|&part| is_code(part) && part.kind() != "label")
                .for_each(|value| lower(out, value, Role::Value));
        }
        _ => in_order(out, syntax, &[Role::Operand]),
    }
}

fn when_subject(out: &mut Builder, subject: Syntax) {
    let Some(declared) = subject.find("variable_declaration") else { return sequence(out, subject, Role::Value) };
    out.open(Kind::Local, Role::Value, subject.span()).name(span_of(declared, "simple_identifier")).flag(Flags::FINAL);
    declared_type(out, declared, Role::Type);
    initial_value(out, subject);
    out.close();
}
