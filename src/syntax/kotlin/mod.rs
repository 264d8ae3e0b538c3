//! Kotlin's declarations and types.

mod code;
mod postfix;

pub use code::statements;

use super::builder::Builder;
use super::cst::Syntax;
use crate::model::{Flags, Kind, Role};
use crate::workspace::Span;

pub fn members(out: &mut Builder, body: Syntax) {
    let parts: Vec<_> = body.named().collect();
    // The grammar puts an accessor that starts a line beside its property, not in it.
    for group in parts.chunk_by(|_, next| matches!(next.kind(), "getter" | "setter")) {
        let member = group[0];
        match member.kind() {
            "file_annotation" => annotation(out, member, member.span()),
            "ERROR" => members(out, member),
            "enum_entry" => enum_entry(out, member),
            "property_declaration" => property(out, member, &group[1..], Kind::Field, Role::Member),
            "secondary_constructor" => function(out, member, Role::Member, Flags::CONSTRUCTOR),
            "anonymous_initializer" => function(out, member, Role::Member, Flags::INITIALIZER),
            _ => _ = declaration(out, member, Role::Member),
        }
    }
}

/// Lowers a declaration that can also be local, if it is one.
fn declaration(out: &mut Builder, syntax: Syntax, role: Role) -> bool {
    match syntax.kind() {
        "function_declaration" => function(out, syntax, role, Flags::empty()),
        "class_declaration" if syntax.has("interface") => class(out, syntax, role, Flags::INTERFACE),
        "class_declaration" if syntax.has("enum") => class(out, syntax, role, Flags::ENUM),
        "class_declaration" if role != Role::Member => class(out, syntax, role, Flags::INNER),
        "class_declaration" => class(out, syntax, role, Flags::empty()),
        "object_declaration" => class(out, syntax, role, Flags::OBJECT),
        "companion_object" => class(out, syntax, role, Flags::OBJECT | Flags::COMPANION),
        "object_literal" => class(out, syntax, role, Flags::ANONYMOUS),
        "type_alias" => alias(out, syntax, role),
        _ => return false,
    }
    true
}

fn span_of(syntax: Syntax, kind: &str) -> Option<Span> {
    syntax.find(kind).map(Syntax::span)
}

fn class(out: &mut Builder, syntax: Syntax, role: Role, flags: Flags) {
    out.open(Kind::Class, role, syntax.span()).name(span_of(syntax, "type_identifier")).flag(flags);
    modifiers(out, syntax);
    for specifier in syntax.each("delegation_specifier").filter_map(Syntax::first) {
        if is_type(specifier) {
            type_reference(out, specifier, Role::Supertype);
            continue;
        }
        declared_type(out, specifier, Role::Supertype);
        postfix::arguments(out, specifier);
        if let Some(delegate) = specifier.after("by") {
            code::lower(out, delegate, Role::Delegate);
        }
    }
    if let Some(constructor) = syntax.find("primary_constructor") {
        out.open(Kind::Function, Role::Member, constructor.span()).flag(Flags::CONSTRUCTOR);
        modifiers(out, constructor);
        constructor.each("class_parameter").for_each(|parameter| class_parameter(out, parameter));
        out.close();
    }
    type_parameters(out, syntax);
    if let Some(body) = syntax.find("class_body").or_else(|| syntax.find("enum_class_body")) {
        members(out, body);
    }
    out.close();
}

fn class_parameter(out: &mut Builder, syntax: Syntax) {
    out.open(Kind::Parameter, Role::Parameter, syntax.span()).name(span_of(syntax, "simple_identifier"));
    if syntax.has("binding_pattern_kind") {
        out.flag(Flags::PROPERTY);
    }
    modifiers(out, syntax);
    declared_type(out, syntax, Role::Type);
    initial_value(out, syntax);
    out.close();
}

fn alias(out: &mut Builder, syntax: Syntax, role: Role) {
    out.open(Kind::Class, role, syntax.span()).name(span_of(syntax, "type_identifier")).flag(Flags::ALIAS);
    declared_type(out, syntax, Role::Supertype);
    out.close();
}

fn type_parameters(out: &mut Builder, owner: Syntax) {
    owner
        .find("type_parameters")
        .into_iter()
        .flat_map(Syntax::named)
        .for_each(|parameter| alias(out, parameter, Role::Member));
}

fn enum_entry(out: &mut Builder, syntax: Syntax) {
    out.open(Kind::Field, Role::Member, syntax.span()).name(span_of(syntax, "simple_identifier"));
    out.flag(Flags::STATIC | Flags::FINAL | Flags::ENUM);
    postfix::arguments(out, syntax);
    if let Some(body) = syntax.find("class_body") {
        out.open(Kind::Class, Role::Operand, body.span()).flag(Flags::ANONYMOUS);
        members(out, body);
        out.close();
    }
    out.close();
}

fn function(out: &mut Builder, syntax: Syntax, role: Role, flags: Flags) {
    out.open(Kind::Function, role, syntax.span()).name(span_of(syntax, "simple_identifier")).flag(flags);
    modifiers(out, syntax);
    type_parameters(out, syntax);
    signature_and_body(out, syntax);
    out.close();
}

fn signature_and_body(out: &mut Builder, syntax: Syntax) {
    extension_receiver(out, syntax);
    if let Some(list) = syntax.find("function_value_parameters") {
        parameters(out, list);
    }
    if let Some(parameter) = syntax.find("parameter_with_optional_type") {
        variable(out, parameter, Kind::Parameter, Role::Parameter);
    }
    declared_type(out, syntax, Role::Type);
    if let Some(call) = syntax.find("constructor_delegation_call") {
        out.open(Kind::Call, Role::Delegate, call.span()).name(call.children().next().map(Syntax::span));
        postfix::arguments(out, call);
        out.close();
    }
    let body = syntax.find("function_body").unwrap_or(syntax);
    match (body.find("{"), body.after("=")) {
        (Some(brace), _) => {
            let span = Span { start: brace.span().start, end: body.span().end };
            if !out.defer(span) {
                code::block(out, body, Role::Body, span);
            }
        }
        (None, Some(expression)) => code::lower(out, expression, Role::Body),
        (None, None) => {}
    }
}

fn extension_receiver(out: &mut Builder, owner: Syntax) {
    if let Some(receiver) = owner.find("receiver_type") {
        declared_type(out, receiver, Role::Receiver);
    }
}

/// The grammar puts a parameter's modifiers and default value beside it, not in it.
fn parameters(out: &mut Builder, list: Syntax) {
    let parts: Vec<_> = list.children().collect();
    for group in parts.split(|part| part.kind() == ",") {
        let Some(parameter) = group.iter().find(|part| part.kind() == "parameter") else { continue };
        out.open(Kind::Parameter, Role::Parameter, parameter.span())
            .name(span_of(*parameter, "simple_identifier"))
            .flag(Flags::FINAL);
        for modifier in group.iter().filter(|part| part.kind() == "parameter_modifiers").flat_map(|list| list.named()) {
            apply_modifier(out, modifier);
        }
        declared_type(out, *parameter, Role::Type);
        if let Some(&default) = group.iter().skip_while(|part| part.kind() != "=").nth(1) {
            code::lower(out, default, Role::Value);
        }
        out.close();
    }
}

/// A name with an optional type, or each of several that are destructured.
fn variable(out: &mut Builder, syntax: Syntax, kind: Kind, role: Role) {
    if syntax.kind() == "multi_variable_declaration" {
        return syntax.named().for_each(|part| out.flagging(Flags::WRAPPED, |out| variable(out, part, kind, role)));
    }
    out.open(kind, role, syntax.span()).name(span_of(syntax, "simple_identifier")).flag(Flags::FINAL);
    declared_type(out, syntax, Role::Type);
    out.close();
}

fn property(out: &mut Builder, syntax: Syntax, accessors: &[Syntax], kind: Kind, role: Role) {
    let Some(declared) = syntax.find("variable_declaration") else {
        out.open(Kind::Other, role, syntax.span());
        initial_value(out, syntax);
        out.close();
        return syntax.each("multi_variable_declaration").for_each(|names| variable(out, names, kind, role));
    };
    let span = Span { end: accessors.last().unwrap_or(&syntax).span().end, ..syntax.span() };
    out.open(kind, role, span).name(span_of(declared, "simple_identifier"));
    modifiers(out, syntax);
    extension_receiver(out, syntax);
    declared_type(out, declared, Role::Type);
    initial_value(out, syntax.find("backing_field").unwrap_or(syntax));
    if let Some(delegate) = syntax.find("property_delegate").and_then(Syntax::first) {
        code::lower(out, delegate, Role::Delegate);
    }
    for accessor in syntax.named().chain(accessors.iter().copied()) {
        match accessor.kind() {
            "getter" => function(out, accessor, Role::Member, Flags::GETTER),
            "setter" => function(out, accessor, Role::Member, Flags::SETTER),
            _ => {}
        }
    }
    out.close();
}

fn initial_value(out: &mut Builder, owner: Syntax) {
    if let Some(value) = owner.after("=") {
        code::lower(out, value, Role::Value);
    }
}

/// Sets the open node's flags and writes its annotations.
fn modifiers(out: &mut Builder, owner: Syntax) {
    let modifiers = || owner.find("modifiers").into_iter().flat_map(Syntax::named);
    modifiers().for_each(|modifier| apply_modifier(out, modifier));
    if !modifiers().any(|modifier| matches!(out.text(modifier), "private" | "internal")) {
        out.flag(Flags::PUBLIC);
    }
    if owner.find("binding_pattern_kind").map_or(owner.has("val"), |keyword| out.text(keyword) == "val") {
        out.flag(Flags::FINAL);
    }
}

fn apply_modifier(out: &mut Builder, modifier: Syntax) {
    if modifier.kind() == "annotation" {
        return annotation(out, modifier, modifier.span());
    }
    for parameter in modifier.each("context_parameter").filter_map(|context| context.find("parameter")) {
        // Not a `Parameter`, as calls do not pass it.
        variable(out, parameter, Kind::Local, Role::Statement);
    }
    let flags = match out.text(modifier) {
        "private" => Flags::PRIVATE,
        "abstract" | "sealed" => Flags::ABSTRACT,
        "override" => Flags::OVERRIDE,
        "inner" => Flags::INNER,
        "lateinit" => Flags::LATEINIT,
        "inline" => Flags::INLINE,
        "suspend" => Flags::SUSPEND,
        "vararg" => Flags::VARARG,
        _ => Flags::empty(),
    };
    out.flag(flags);
}

fn annotation(out: &mut Builder, syntax: Syntax, span: Span) {
    for part in syntax.named() {
        let Some(name) = Some(part).filter(|part| part.kind() == "user_type").or_else(|| part.find("user_type")) else {
            continue;
        };
        out.open(Kind::Annotation, Role::Annotation, span);
        type_name(out, &name.named().collect::<Vec<_>>());
        postfix::arguments(out, part);
        out.close();
    }
}

fn is_type(syntax: Syntax) -> bool {
    matches!(
        syntax.kind(),
        "user_type" | "nullable_type" | "function_type" | "parenthesized_type" | "not_nullable_type"
    )
}

/// Lowers the type among the owner's children, if there is one.
fn declared_type(out: &mut Builder, owner: Syntax, role: Role) {
    if let Some(declared) = owner.named().find(|&child| is_type(child)) {
        type_reference(out, declared, role);
    }
}

fn type_reference(out: &mut Builder, syntax: Syntax, role: Role) {
    match syntax.kind() {
        "user_type" => user_type(out, &syntax.named().collect::<Vec<_>>(), role),
        "function_type" => {
            out.open(Kind::Type, role, syntax.span()).flag(Flags::FUNCTION);
            extension_receiver(out, syntax);
            out.close();
        }
        "nullable_type" => out.flagging(Flags::NULLABLE, |out| declared_type(out, syntax, role)),
        _ => declared_type(out, syntax, role),
    }
}

fn user_type(out: &mut Builder, parts: &[Syntax], role: Role) {
    let (Some(first), Some(last)) = (parts.first(), parts.last()) else { return };
    out.open(Kind::Type, role, Span { start: first.span().start, end: last.span().end });
    type_name(out, parts);
    out.close();
}

/// Gives the open node the name, qualifier and arguments of a type.
fn type_name(out: &mut Builder, parts: &[Syntax]) {
    let Some(name) = parts.iter().rposition(|part| part.kind() == "type_identifier") else { return };
    out.name(parts[name].span());
    user_type(out, &parts[..name], Role::Receiver);
    parts[name + 1..].iter().for_each(|&arguments| type_arguments(out, arguments));
}

fn type_arguments(out: &mut Builder, list: Syntax) {
    list.named().for_each(|projection| declared_type(out, projection, Role::Type));
}
