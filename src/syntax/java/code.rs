//! Java's statements and expressions.

use super::{class, is_class, members, parameters, type_name, type_reference, variable, variables};
use crate::model::{Flags, Kind, Role, Word};
use crate::syntax::builder::Builder;
use crate::syntax::cst::Syntax;

pub fn statements(out: &mut Builder, block: Syntax) {
    block.named().for_each(|statement| lower(out, statement, Role::Statement));
}

pub fn arguments(out: &mut Builder, call: Syntax) {
    for argument in call.field("arguments").into_iter().flat_map(Syntax::named) {
        lower(out, argument, Role::Argument);
    }
}

pub fn lower(out: &mut Builder, syntax: Syntax, role: Role) {
    match syntax.kind() {
        "expression_statement" => syntax.named().for_each(|inner| lower(out, inner, role)),
        "parenthesized_expression" => {
            out.flagging(Flags::WRAPPED, |out| syntax.named().for_each(|inner| lower(out, inner, role)))
        }
        "local_variable_declaration" => variables(out, syntax, Kind::Local, role, Flags::empty()),
        "resource" if syntax.field("name").is_some() => variable(out, syntax, syntax, Kind::Local, role),
        "resource" => syntax.named().for_each(|inner| lower(out, inner, role)),
        "type_identifier"
        | "scoped_type_identifier"
        | "generic_type"
        | "array_type"
        | "integral_type"
        | "floating_point_type"
        | "boolean_type"
        | "void_type" => type_reference(out, syntax, role),
        kind if is_class(kind) => class(out, syntax, role, Flags::empty()),
        _ => {
            out.open(kind_of(syntax), role, syntax.span());
            fill(out, syntax);
            out.close();
        }
    }
}

fn kind_of(syntax: Syntax) -> Kind {
    match syntax.kind() {
        "identifier" => Kind::Name,
        "method_invocation" | "explicit_constructor_invocation" => Kind::Call,
        "field_access" if syntax.field("field").is_some_and(|field| field.kind() == "this") => Kind::This,
        "field_access" | "scoped_identifier" => Kind::Select,
        "object_creation_expression" if syntax.has("class_body") => Kind::Class,
        "object_creation_expression" => Kind::Call,
        "block" | "constructor_body" | "synchronized_statement" => Kind::Block,
        "if_statement" | "ternary_expression" => Kind::If,
        "switch_expression" => Kind::Switch,
        "switch_block_statement_group" | "switch_rule" => Kind::Case,
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => Kind::Loop,
        "try_statement" | "try_with_resources_statement" => Kind::Try,
        "catch_clause" => Kind::Catch,
        "return_statement" => Kind::Return,
        "throw_statement" => Kind::Throw,
        "break_statement" | "yield_statement" => Kind::Break,
        "continue_statement" => Kind::Continue,
        "labeled_statement" => Kind::Labeled,
        "this" => Kind::This,
        "super" => Kind::Super,
        "null_literal" => Kind::Null,
        "true" | "false" => Kind::Boolean,
        "string_literal" | "character_literal" => Kind::Text,
        "array_creation_expression" | "array_initializer" => Kind::NewArray,
        "array_access" => Kind::Index,
        "lambda_expression" => Kind::Lambda,
        "method_reference" => Kind::MethodReference,
        "class_literal" => Kind::ClassLiteral,
        "assignment_expression" | "update_expression" => Kind::Assign,
        "binary_expression" => Kind::Binary,
        "unary_expression" => Kind::Unary,
        "cast_expression" => Kind::Cast,
        "instanceof_expression" => Kind::TypeTest,
        kind if kind.ends_with("_literal") => Kind::Number,
        _ => Kind::Other,
    }
}

fn fields(out: &mut Builder, syntax: Syntax, roles: &[(&str, Role)]) {
    for child in syntax.named() {
        if let Some(&(_, role)) = roles.iter().find(|(field, _)| *field == child.field_name()) {
            lower(out, child, role);
        }
    }
}

fn each(out: &mut Builder, syntax: Syntax, role: Role) {
    syntax.named().for_each(|child| lower(out, child, role));
}

fn name_from(out: &mut Builder, syntax: Syntax, field: &str) {
    out.name(syntax.field(field).map(Syntax::span));
}

/// Gives the open node its name and children.
fn fill(out: &mut Builder, syntax: Syntax) {
    match syntax.kind() {
        "identifier" => _ = out.name(syntax.span()),
        "this" => _ = out.word("this"),
        "string_literal" | "character_literal" => {}
        "method_invocation" => {
            name_from(out, syntax, "name");
            fields(out, syntax, &[("object", Role::Receiver)]);
            for argument in syntax.field("type_arguments").into_iter().flat_map(Syntax::named) {
                type_reference(out, argument, Role::Type);
            }
            arguments(out, syntax);
        }
        "explicit_constructor_invocation" => {
            name_from(out, syntax, "constructor");
            arguments(out, syntax);
        }
        "field_access" if kind_of(syntax) == Kind::This => {
            out.name(syntax.field("object").map(|qualifier| qualifier.field("field").unwrap_or(qualifier).span()))
                .word("this");
        }
        "field_access" | "scoped_identifier" => {
            out.name(syntax.named().last().map(Syntax::span));
            fields(out, syntax, &[("object", Role::Receiver), ("scope", Role::Receiver)]);
        }
        "object_creation_expression" => creation(out, syntax),
        "block" | "constructor_body" | "synchronized_statement" => statements(out, syntax),
        "if_statement" | "ternary_expression" => {
            fields(
                out,
                syntax,
                &[("condition", Role::Condition), ("consequence", Role::Then), ("alternative", Role::Else)],
            );
        }
        "switch_expression" => {
            fields(out, syntax, &[("condition", Role::Value)]);
            syntax.field("body").into_iter().for_each(|cases| statements(out, cases));
        }
        "switch_block_statement_group" | "switch_rule" => case(out, syntax),
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
            match syntax.kind() {
                "do_statement" => _ = out.flag(Flags::DO_WHILE),
                "enhanced_for_statement" => variable(out, syntax, syntax, Kind::Parameter, Role::Parameter),
                _ => {}
            }
            let header = [
                ("init", Role::Statement),
                ("value", Role::Value),
                ("condition", Role::Condition),
                ("update", Role::Update),
            ];
            fields(out, syntax, &header);
            fields(out, syntax, &[("body", Role::Body)]);
        }
        "try_statement" | "try_with_resources_statement" => {
            for part in syntax.named() {
                match part.kind() {
                    "resource_specification" => each(out, part, Role::Resource),
                    "block" => lower(out, part, Role::Body),
                    "finally_clause" => each(out, part, Role::Finally),
                    _ => lower(out, part, Role::Statement),
                }
            }
        }
        "catch_clause" => {
            if let Some(parameter) = syntax.find("catch_formal_parameter") {
                variable(out, parameter, parameter, Kind::Parameter, Role::Parameter);
            }
            fields(out, syntax, &[("body", Role::Body)]);
        }
        "return_statement" | "throw_statement" | "yield_statement" => each(out, syntax, Role::Value),
        "break_statement" | "continue_statement" => _ = out.name(syntax.first().map(Syntax::span)),
        "labeled_statement" => {
            out.name(syntax.first().map(Syntax::span));
            syntax.named().skip(1).for_each(|statement| lower(out, statement, Role::Body));
        }
        "array_creation_expression" => {
            out.word(Word::NEW_ARRAY);
            for part in syntax.named() {
                match part.kind() {
                    "dimensions_expr" => each(out, part, Role::Argument),
                    "array_initializer" => each(out, part, Role::Operand),
                    _ if part.field_name() == "type" => type_reference(out, part, Role::Type),
                    _ => {}
                }
            }
        }
        "array_access" => fields(out, syntax, &[("array", Role::Receiver), ("index", Role::Argument)]),
        "lambda_expression" => {
            match syntax.field("parameters") {
                Some(only) if only.kind() == "identifier" => {
                    out.open(Kind::Parameter, Role::Parameter, only.span()).name(only.span()).close()
                }
                Some(list) => parameters(out, list, Flags::empty()),
                None => {}
            }
            fields(out, syntax, &[("body", Role::Body)]);
        }
        "method_reference" | "class_literal" => {
            if syntax.kind() == "method_reference" {
                out.name(syntax.children().last().map(Syntax::span));
            }
            syntax.first().into_iter().for_each(|receiver| lower(out, receiver, Role::Receiver));
        }
        "assignment_expression" => {
            name_from(out, syntax, "operator");
            fields(out, syntax, &[("left", Role::Target), ("right", Role::Value)]);
        }
        "update_expression" | "binary_expression" | "unary_expression" => {
            out.name(syntax.children().find(|child| !child.is_named()).map(Syntax::span));
            each(out, syntax, if syntax.kind() == "update_expression" { Role::Target } else { Role::Operand });
        }
        "cast_expression" => fields(out, syntax, &[("type", Role::Type), ("value", Role::Value)]),
        "instanceof_expression" => {
            fields(out, syntax, &[("left", Role::Value), ("right", Role::Type)]);
            if let Some(name) = syntax.field("name") {
                out.open(Kind::Parameter, Role::Parameter, name.span()).name(name.span()).close();
            }
        }
        _ => each(out, syntax, Role::Operand),
    }
}

fn creation(out: &mut Builder, syntax: Syntax) {
    let Some(created) = syntax.field("type") else { return };
    if let Some(body) = syntax.find("class_body") {
        out.flag(Flags::ANONYMOUS);
        type_reference(out, created, Role::Supertype);
        arguments(out, syntax);
        members(out, body, false);
    } else {
        out.flag(Flags::NEW);
        type_name(out, created);
        arguments(out, syntax);
    }
}

fn case(out: &mut Builder, syntax: Syntax) {
    for label in syntax.each("switch_label").filter(|label| !label.has("default")) {
        each(out, label, Role::Condition);
    }
    let body = || syntax.named().filter(|part| part.kind() != "switch_label");
    if syntax.kind() == "switch_rule" {
        return body().for_each(|part| lower(out, part, Role::Body));
    }
    out.flag(Flags::FALLS_THROUGH).open(Kind::Block, Role::Body, syntax.span());
    body().for_each(|statement| lower(out, statement, Role::Statement));
    out.close();
}
