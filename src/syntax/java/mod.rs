//! Java's declarations and types.

mod code;

pub use code::statements;

use super::builder::Builder;
use super::cst::Syntax;
use crate::model::{Flags, Kind, Role};
use crate::workspace::Span;

pub fn members(out: &mut Builder, body: Syntax, in_interface: bool) {
    let implied = if in_interface { Flags::STATIC | Flags::FINAL | Flags::PUBLIC } else { Flags::empty() };
    for member in body.named() {
        match member.kind() {
            "field_declaration" | "constant_declaration" | "local_variable_declaration" => {
                variables(out, member, Kind::Field, Role::Member, implied);
            }
            "method_declaration" | "annotation_type_element_declaration" => {
                function(out, member, implied & Flags::PUBLIC)
            }
            "constructor_declaration" | "compact_constructor_declaration" => function(out, member, Flags::CONSTRUCTOR),
            "static_initializer" => initializer(out, member, member.first(), Flags::STATIC),
            "block" => initializer(out, member, Some(member), Flags::empty()),
            "enum_constant" => enum_constant(out, member),
            "enum_body_declarations" | "ERROR" => members(out, member, in_interface),
            kind if is_class(kind) => class(out, member, Role::Member, implied & !Flags::FINAL),
            _ => {}
        }
    }
}

fn is_class(kind: &str) -> bool {
    matches!(
        kind,
        "class_declaration"
            | "interface_declaration"
            | "enum_declaration"
            | "record_declaration"
            | "annotation_type_declaration"
    )
}

fn name_of(syntax: Syntax) -> Option<Span> {
    syntax.field("name").map(Syntax::span)
}

fn class(out: &mut Builder, syntax: Syntax, role: Role, implied: Flags) {
    let is_nested = !out.is_at_top_level();
    out.open(Kind::Class, role, syntax.span()).name(name_of(syntax)).flag(implied);
    let flags = modifiers(out, syntax) | implied;
    let is_interface = matches!(syntax.kind(), "interface_declaration" | "annotation_type_declaration");
    out.flag(match syntax.kind() {
        "class_declaration" if is_nested && !flags.contains(Flags::STATIC) => Flags::INNER,
        "enum_declaration" => Flags::ENUM,
        _ if is_interface => Flags::INTERFACE,
        _ => Flags::empty(),
    });
    for clause in
        syntax.named().filter(|child| matches!(child.kind(), "superclass" | "super_interfaces" | "extends_interfaces"))
    {
        for supertype in clause.find("type_list").unwrap_or(clause).named() {
            type_reference(out, supertype, Role::Supertype);
        }
    }
    if let Some(components) = syntax.field("parameters") {
        out.open(Kind::Function, Role::Member, components.span()).flag(Flags::CONSTRUCTOR);
        parameters(out, components, Flags::PROPERTY | Flags::FINAL);
        out.close();
    }
    type_parameters(out, syntax);
    if let Some(body) = syntax.field("body") {
        members(out, body, is_interface);
    }
    out.close();
}

fn type_parameters(out: &mut Builder, owner: Syntax) {
    for parameter in owner.find("type_parameters").into_iter().flat_map(Syntax::named) {
        out.open(Kind::Class, Role::Member, parameter.span())
            .name(parameter.find("type_identifier").map(Syntax::span))
            .flag(Flags::ALIAS);
        if let Some(bound) = parameter.find("type_bound").and_then(Syntax::first) {
            type_reference(out, bound, Role::Supertype);
        }
        out.close();
    }
}

fn enum_constant(out: &mut Builder, syntax: Syntax) {
    out.open(Kind::Field, Role::Member, syntax.span())
        .name(name_of(syntax))
        .flag(Flags::STATIC | Flags::FINAL | Flags::ENUM);
    code::arguments(out, syntax);
    if let Some(body) = syntax.field("body") {
        out.open(Kind::Class, Role::Operand, body.span()).flag(Flags::ANONYMOUS);
        members(out, body, false);
        out.close();
    }
    out.close();
}

fn initializer(out: &mut Builder, syntax: Syntax, block: Option<Syntax>, flags: Flags) {
    out.open(Kind::Function, Role::Member, syntax.span()).flag(Flags::INITIALIZER | flags);
    body(out, block);
    out.close();
}

fn function(out: &mut Builder, syntax: Syntax, flags: Flags) {
    out.open(Kind::Function, Role::Member, syntax.span()).flag(flags);
    if !flags.contains(Flags::CONSTRUCTOR) {
        out.name(name_of(syntax));
    }
    modifiers(out, syntax);
    type_parameters(out, syntax);
    if let Some(result) = syntax.field("type") {
        type_reference(out, result, Role::Type);
    }
    if let Some(list) = syntax.field("parameters") {
        parameters(out, list, Flags::empty());
    }
    for thrown in syntax.find("throws").into_iter().flat_map(Syntax::named) {
        type_reference(out, thrown, Role::Throws);
    }
    body(out, syntax.field("body"));
    out.close();
}

fn body(out: &mut Builder, block: Option<Syntax>) {
    match block {
        Some(block) if !out.defer(block.span()) => code::lower(out, block, Role::Body),
        Some(_) => {}
        None => _ = out.flag(Flags::ABSTRACT),
    }
}

fn parameters(out: &mut Builder, list: Syntax, flags: Flags) {
    for parameter in list.named() {
        match parameter.kind() {
            "identifier" => out.open(Kind::Parameter, Role::Parameter, parameter.span()).name(parameter.span()).close(),
            "spread_parameter" => {
                let name = parameter.find("variable_declarator").and_then(name_of);
                out.open(Kind::Parameter, Role::Parameter, parameter.span()).name(name).flag(Flags::VARARG);
                if let Some(element) = parameter.named().find(|child| child.kind() != "modifiers") {
                    array_of(out, element, element.span(), Role::Type);
                }
                out.close();
            }
            "formal_parameter" => {
                out.flagging(flags, |out| variable(out, parameter, parameter, Kind::Parameter, Role::Parameter))
            }
            _ => {}
        }
    }
}

fn variables(out: &mut Builder, declaration: Syntax, kind: Kind, role: Role, implied: Flags) {
    for declarator in declaration.each("variable_declarator") {
        out.flagging(implied, |out| variable(out, declaration, declarator, kind, role));
    }
}

/// `declaration` has the modifiers and type, `declarator` the name and value. They may be one node.
fn variable(out: &mut Builder, declaration: Syntax, declarator: Syntax, kind: Kind, role: Role) {
    let shares_declaration = declaration.each("variable_declarator").nth(1).is_some();
    let span = match (shares_declaration, kind) {
        (true, _) => declarator.span(),
        (_, Kind::Parameter) => declarator.field("value").and(name_of(declarator)).unwrap_or(declaration.span()),
        _ => declaration.span(),
    };
    out.open(kind, role, span).name(name_of(declarator));
    modifiers(out, declaration);
    match declaration.field("type").or_else(|| declaration.find("catch_type")?.first()) {
        Some(declared) if out.text(declared) == "var" => {}
        Some(element) if declarator.field("dimensions").is_some() => array_of(out, element, element.span(), Role::Type),
        Some(declared) => type_reference(out, declared, Role::Type),
        None => {}
    }
    if let Some(value) = declarator.field("value").filter(|_| kind != Kind::Parameter) {
        code::lower(out, value, Role::Value);
    }
    out.close();
}

/// Sets the open node's flags and writes its annotations.
fn modifiers(out: &mut Builder, owner: Syntax) -> Flags {
    let mut flags = Flags::empty();
    for modifier in owner.find("modifiers").into_iter().flat_map(Syntax::children) {
        flags |= match modifier.kind() {
            "static" => Flags::STATIC,
            "final" => Flags::FINAL,
            "private" => Flags::PRIVATE,
            "public" | "protected" => Flags::PUBLIC,
            "abstract" => Flags::ABSTRACT,
            "annotation" | "marker_annotation" => annotation(out, modifier),
            _ => Flags::empty(),
        };
    }
    out.flag(flags);
    flags
}

fn annotation(out: &mut Builder, syntax: Syntax) -> Flags {
    let Some(name) = syntax.field("name") else { return Flags::empty() };
    let last = name.field("name").unwrap_or(name);
    out.open(Kind::Annotation, Role::Annotation, syntax.span()).name(last.span());
    if let Some(scope) = name.field("scope") {
        code::lower(out, scope, Role::Receiver);
    }
    for argument in syntax.field("arguments").into_iter().flat_map(Syntax::named) {
        code::lower(
            out,
            argument.field("value").filter(|_| argument.kind() == "element_value_pair").unwrap_or(argument),
            Role::Argument,
        );
    }
    out.close();
    if out.text(last) == "Override" { Flags::OVERRIDE } else { Flags::empty() }
}

fn array_of(out: &mut Builder, element: Syntax, span: Span, role: Role) {
    out.open(Kind::Type, role, span).flag(Flags::ARRAY);
    type_reference(out, element, Role::Type);
    out.close();
}

fn type_reference(out: &mut Builder, syntax: Syntax, role: Role) {
    match (syntax.kind(), syntax.named().last()) {
        ("array_type", _) => array_of(out, syntax.field("element").unwrap_or(syntax), syntax.span(), role),
        ("annotated_type" | "wildcard", Some(inner)) => type_reference(out, inner, role),
        _ => {
            out.open(Kind::Type, role, syntax.span());
            type_name(out, syntax);
            out.close();
        }
    }
}

/// Gives the open node the name, qualifier and arguments of a type.
fn type_name(out: &mut Builder, syntax: Syntax) {
    match (syntax.kind(), syntax.first(), syntax.named().last()) {
        ("generic_type", Some(base), Some(arguments)) => {
            type_name(out, base);
            arguments.named().for_each(|argument| type_reference(out, argument, Role::Type));
        }
        ("scoped_type_identifier", Some(qualifier), Some(name)) => {
            out.name(name.span());
            type_reference(out, qualifier, Role::Receiver);
        }
        _ => _ = out.name(syntax.span()),
    }
}
