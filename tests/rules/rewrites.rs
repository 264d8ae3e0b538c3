//! Findings survive rewrites that change how code is written but not what it does. Each keeps line numbers.
//!
//! A rewritten fixture that goes wrong is saved under `target/tmp/rewritten/`, with its marks.

use std::path::Path;
use std::sync::Arc;

use leaklint::model::{File, Flags, Import, Kind, Node, Parsing, Role};
use leaklint::workspace::{Language, Span};

use crate::fixture::{Fixture, assert_no_faults, fixtures};
use crate::rename;

pub type Edit = (Span, String);

/// A known fault: the Kotlin grammar often rejects `(a).b()`, and a statement that starts with `(a)`.
fn trips_kotlin_grammar(node: Node) -> bool {
    let starts_statement = |outer: Node| outer.role() == Role::Statement && outer.span().start == node.span().start;
    node.language() == Language::Kotlin && (node.role() == Role::Receiver || node.ancestors().any(starts_statement))
}

#[test]
fn with_project_names_changed() {
    assert_same_findings("renamed", rename::edits);
}

#[test]
fn with_type_names_qualified() {
    assert_same_findings("qualified", |file, _| {
        let qualify = |(import, uses): (&Import, Vec<Span>)| {
            let uses = uses.into_iter().map(|span| (span, file.text(import.path).to_owned()));
            uses.chain([(import.span, String::new())]).collect::<Vec<_>>()
        };
        imported_types(file).flat_map(qualify).collect()
    });
}

#[test]
fn with_imports_aliased() {
    assert_same_findings("aliased", |file, _| {
        let mut edits = Vec::new();
        if file.source.language == Language::Kotlin {
            for (index, (import, uses)) in imported_types(file).enumerate() {
                edits.push(insert(import.path.end, &format!(" as Alias{index}")));
                edits.extend(uses.into_iter().map(|span| (span, format!("Alias{index}"))));
            }
        }
        edits
    });
}

#[test]
fn with_parentheses_added() {
    assert_same_findings("parenthesized", |file, _| {
        let spans = code(file).filter(|&node| takes_parentheses(node) && !trips_kotlin_grammar(node)).map(Node::span);
        spans.flat_map(|span| [insert(span.start, "("), insert(span.end, ")")]).collect()
    });
}

#[test]
fn with_comments_added() {
    assert_same_findings("commented", |file, _| {
        let parts = code(file).filter(|node| matches!(node.role(), Role::Member | Role::Statement | Role::Argument));
        let before = parts.map(|node| insert(node.span().start, " /* close(); } it's \"é */ "));
        let after = line_ends(file).map(|end| insert(end, " // onDestroy() { release(); System.gc() \""));
        before.chain(after).collect()
    });
}

#[test]
fn with_crlf_line_ends() {
    assert_same_findings("crlf", |file, _| line_ends(file).map(|end| insert(end, "\r")).collect());
}

fn assert_same_findings(rewrite: &str, edits_of: fn(&File, &[Arc<File>]) -> Vec<Edit>) {
    assert_no_faults(fixtures(), |fixture| {
        // The model cannot vouch for a rewrite of code that does not parse.
        if fixture.is_broken() && rewrite != "crlf" {
            return Vec::new();
        }
        let files = fixture.project(Parsing::Everything).files;
        let mut rewritten = fixture.clone();
        for ((_, text), file) in rewritten.sources.iter_mut().zip(&files) {
            let mut edits = edits_of(file, &files);
            edits.sort();
            for (span, replacement) in edits.iter().rev() {
                text.replace_range(span.range(), replacement);
            }
        }
        let faults = rewritten.faults();
        // What is wrong as written is for another test to report.
        if faults.is_empty() || !fixture.faults().is_empty() {
            return Vec::new();
        }
        save(&rewritten, rewrite);
        faults.iter().map(|fault| format!("{rewrite}: {fault}")).collect()
    });
}

fn save(fixture: &Fixture, rewrite: &str) {
    let group = Path::new(&fixture.name).parent().unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("rewritten").join(rewrite).join(&fixture.group);
    for (path, text) in &fixture.sources {
        let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
        for mark in fixture.marks.iter().filter(|mark| Path::new(&mark.path) == path) {
            lines[mark.line - 1] += &format!(" // expect: {}", mark.rule);
        }
        let copy = folder.join(path.strip_prefix(group).unwrap());
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        std::fs::write(copy, lines.join("\n")).unwrap();
    }
}

fn insert(at: u32, text: &str) -> Edit {
    (Span { start: at, end: at }, text.into())
}

fn line_ends(file: &File) -> impl Iterator<Item = u32> {
    file.source.text.match_indices('\n').map(|(at, _)| at as u32)
}

/// The nodes outside strings and annotations.
fn code(file: &File) -> impl Iterator<Item = Node<'_>> {
    let is_opaque = |node: Node| matches!(node.kind(), Kind::Text | Kind::Annotation);
    file.root().descendants().filter(move |node| !node.ancestors().any(is_opaque))
}

/// Where a name stands as a whole word.
pub fn occurrences<'f>(file: &'f File, name: &'f str) -> impl Iterator<Item = Span> {
    let text = &file.source.text;
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let spans = text.match_indices(name).map(|(start, _)| (start, start + name.len()));
    spans
        .filter(move |&(start, end)| !text[..start].ends_with(in_word) && !text[end..].starts_with(in_word))
        .map(|(start, end)| Span::new(start, end))
}

/// The imports of capitalised names that are only ever used bare, each with its uses.
fn imported_types(file: &File) -> impl Iterator<Item = (&Import, Vec<Span>)> {
    let imports = &file.skim.imports;
    imports.iter().filter(|import| !import.aliased).filter_map(|import| {
        let name = Some(file.text(import.name)).filter(|name| name.starts_with(char::is_uppercase))?;
        let uses: Vec<_> =
            occurrences(file, name).filter(|&at| !imports.iter().any(|one| one.span.contains(at))).collect();
        let is_bare = |span: &Span| {
            let before = &file.source.text[..span.start as usize];
            ![".", "::", "$", "return@", "this@"].iter().any(|prefix| before.ends_with(prefix))
        };
        uses.iter().all(is_bare).then_some((import, uses))
    })
}

fn takes_parentheses(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    // A capitalised name may be a type, and so not an expression.
    let is_value = match node.kind() {
        Kind::Name | Kind::Select => node.name().starts_with(char::is_lowercase),
        Kind::Call | Kind::This | Kind::Null | Kind::Number | Kind::Boolean | Kind::Binary | Kind::Cast => true,
        Kind::Class => node.has(Flags::ANONYMOUS) && !parent.is(Kind::Field),
        _ => false,
    };
    is_value
        && match node.role() {
            Role::Argument | Role::Value | Role::Operand => !parent.is(Kind::Other),
            Role::Condition => !parent.is(Kind::Case),
            Role::Receiver => parent.is(Kind::Call) && parent.name().starts_with(char::is_lowercase),
            _ => false,
        }
}
