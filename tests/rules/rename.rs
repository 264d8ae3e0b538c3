//! Gives meaningless names to a project's classes, variables and private functions.
//!
//! A name is changed everywhere or nowhere, and only when no use of it can mean something of the platform's.

use std::collections::BTreeSet;
use std::sync::Arc;

use leaklint::model::{File, Flags, Kind, Node};

use crate::rewrites::{Edit, occurrences};

pub fn edits(file: &File, project: &[Arc<File>]) -> Vec<Edit> {
    let nodes: Vec<Node> = project.iter().flat_map(|file| file.root().descendants()).collect();
    let names: BTreeSet<&str> = nodes.iter().filter(|node| declares(**node)).map(|node| node.name()).collect();
    let mut edits = Vec::new();
    for (index, name) in names.into_iter().enumerate() {
        let mentions: Vec<Node> = nodes.iter().copied().filter(|node| node.name() == name).collect();
        if mentions.iter().any(|node| node.is(Kind::Class)) {
            if is_own_class(name, &mentions, project) {
                edits.extend(occurrences(file, name).map(|span| (span, format!("Type{index}"))));
            }
        } else if mentions.iter().all(|&node| is_own_member(node)) && !has_accessor(name, &nodes) {
            let here = mentions.iter().filter(|node| std::ptr::eq(node.file, file));
            let spans: BTreeSet<_> = here.map(|node| node.name_span()).collect();
            edits.extend(spans.into_iter().map(|span| (span, format!("name{index}"))));
        }
    }
    edits
}

fn declares(node: Node) -> bool {
    let is_declaration = match node.kind() {
        Kind::Class | Kind::Local | Kind::Parameter | Kind::Field => !node.has(Flags::OVERRIDE | Flags::COMPANION),
        Kind::Function => node.has(Flags::PRIVATE),
        _ => false,
    };
    is_declaration && node.name().starts_with(char::is_alphabetic)
}

/// Whether no library class has the name, and no manifest or layout can mention it.
fn is_own_class(name: &str, mentions: &[Node], project: &[Arc<File>]) -> bool {
    let is_own = |path: &str| project.iter().any(|file| path.starts_with(&format!("{}.", file.package())));
    let imported = project.iter().flat_map(|file| file.skim.imports.iter().map(|import| file.text(import.path)));
    let has_resources = project.iter().any(|file| file.source.name.contains("/src/main/"));
    !has_resources
        && imported.filter(|path| path.split('.').any(|segment| segment == name)).all(is_own)
        && mentions.iter().filter_map(|node| node.receiver()).all(|qualifier| {
            project.iter().any(|file| {
                file.package() == qualifier.text()
                    || file.mentions(qualifier.name()).iter().any(|node| node.is(Kind::Class))
            })
        })
}

/// Whether it is a declaration, or a use of one that is in scope.
fn is_own_member(node: Node) -> bool {
    if declares(node) {
        // Another file would import a top-level name.
        return node.has(Flags::PRIVATE) || !node.parent().is_some_and(|parent| parent.is(Kind::File));
    }
    let binds = |declaration: Node| {
        declares(declaration)
            && declaration.name() == node.name()
            && declaration.is(Kind::Function) == matches!(node.kind(), Kind::Call | Kind::MethodReference)
            && (!declaration.is(Kind::Local) || declaration.precedes(node))
    };
    let in_scope = |scope: Node| {
        let companion = scope.companion().into_iter().flat_map(Node::members);
        scope.children().chain(scope.fields()).chain(companion).any(binds)
    };
    matches!(node.kind(), Kind::Name | Kind::Select | Kind::Call | Kind::MethodReference)
        && node.receiver().is_none_or(|receiver| receiver.is(Kind::This))
        && node.ancestors().any(in_scope)
}

/// Whether the other language may know the property by its getter or setter.
fn has_accessor(name: &str, nodes: &[Node]) -> bool {
    let mut accessed =
        nodes.iter().filter_map(|node| ["get", "set"].iter().find_map(|it| node.name().strip_prefix(it)));
    accessed.any(|property| property.eq_ignore_ascii_case(name))
}
