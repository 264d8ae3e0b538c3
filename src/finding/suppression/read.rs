//! Finds the suppressions of a file, in comments and annotations, and the code that each covers.

use memchr::memmem;

use crate::model::{File, Kind, Node, Role};
use crate::rules::RULES;
use crate::workspace::Span;

const OURS: &str = "leaklint:";
const INTELLIJ: &str = "noinspection";
const ANNOTATIONS: [&str; 3] = ["Suppress", "SuppressLint", "SuppressWarnings"];

/// One id of one comment or annotation.
pub struct Suppression {
    /// Empty for a comment of ours that is not well formed.
    pub id: Span,
    pub scope: Span,
    /// Whether no other tool can be meant, so that it is fair to call it unused.
    pub is_ours: bool,
    pub is_used: bool,
}

pub fn suppressions(file: &File) -> Vec<Suppression> {
    let text = &file.source.text;
    let mut found = Vec::new();
    for (start, rest) in comments(file, OURS).filter(|(_, rest)| rest.trim_start().starts_with("ignore")) {
        let list =
            rest.trim_start()["ignore".len()..].trim_start().strip_prefix('[').and_then(|list| list.split_once(']'));
        let mut ids: Vec<Span> =
            list.iter().flat_map(|(list, _)| list.split(',')).filter_map(|id| span_in(text, id)).collect();
        if ids.is_empty() {
            ids.push(Span::new(start, start));
        }
        found.extend(ids.into_iter().map(|id| Suppression {
            id,
            scope: line_scope(text, start),
            is_ours: true,
            is_used: false,
        }));
    }
    for (start, rest) in comments(file, INTELLIJ) {
        let mut scope = line_scope(text, start);
        if scope.start as usize > start {
            let next = innermost(file, start).children().find(|child| child.span().start as usize > start);
            scope.end = scope.end.max(next.map_or(0, |next| next.span().end));
        }
        // Any words after the list are a reason.
        let ids = rest.split(',').filter_map(|id| span_in(text, id.split_whitespace().next()?));
        found.extend(ids.map(|id| Suppression { id, scope, is_ours: false, is_used: false }));
    }
    for annotation in ANNOTATIONS.iter().flat_map(|name| file.mentions(name)).filter(|node| node.is(Kind::Annotation)) {
        let literals = annotation.descendants().filter(|node| node.is(Kind::Text));
        for id in literals.filter_map(|literal| span_in(text, literal.text().trim_matches('"'))) {
            found.push(Suppression {
                id,
                scope: annotated(annotation),
                is_ours: is_our_id(file.text(id)),
                is_used: false,
            });
        }
    }
    found
}

/// Whether the text may hold a suppression of ours. Parses nothing.
pub fn may_have_ours(text: &str) -> bool {
    let names_our_rule = |at: usize| {
        let arguments = text[at..text.floor_char_boundary(at + 400)].split(')').next().unwrap_or_default();
        arguments.split('"').skip(1).step_by(2).any(is_our_id)
    };
    memmem::find(text.as_bytes(), OURS.as_bytes()).is_some()
        || memmem::find_iter(text.as_bytes(), "Suppress").any(names_our_rule)
}

fn is_our_id(id: &str) -> bool {
    id.starts_with(OURS) || RULES.iter().any(|rule| rule.id == id)
}

pub fn innermost(file: &File, offset: usize) -> Node<'_> {
    let inner = |node: &Node<'_>| node.span().range().contains(&offset) && !node.is(Kind::Annotation);
    std::iter::successors(Some(file.root()), |node| node.children().find(inner)).last().unwrap_or(file.root())
}

/// The line comments that start with the word: the offset of each, and the rest of its line.
fn comments<'f>(file: &'f File, word: &'static str) -> impl Iterator<Item = (usize, &'f str)> {
    let text = &file.source.text;
    memmem::find_iter(text.as_bytes(), word).filter_map(move |at| {
        let before = text[..at].trim_end_matches([' ', '\t']).strip_suffix("//")?;
        let code = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let is_quoted = code.starts_with("//") || code.starts_with('*') || innermost(file, at).is(Kind::Text);
        (!is_quoted).then(|| (before.len(), text[at + word.len()..].lines().next().unwrap_or_default()))
    })
}

/// The comment's own line if code precedes it; else the next line of code, past comments and annotations.
fn line_scope(text: &str, comment: usize) -> Span {
    let line_start = text[..comment].rfind('\n').map_or(0, |end| end + 1);
    if !text[line_start..comment].trim().is_empty() {
        return Span::new(line_start, comment);
    }
    let mut lines = text[comment..].split_inclusive('\n');
    let start = comment + lines.next().map_or(0, str::len);
    let mut end = start;
    for line in lines {
        end += line.len();
        if !is_preamble(line.trim()) {
            break;
        }
    }
    Span::new(start, end)
}

fn is_preamble(line: &str) -> bool {
    let is_annotation = || {
        let (name, arguments) = line.split_once('(').unwrap_or((line, ")"));
        !name.contains(' ') && arguments.find(')') == Some(arguments.len().saturating_sub(1))
    };
    line.is_empty() || line.starts_with(['/', '*']) || line.starts_with('@') && is_annotation()
}

/// An annotation on a Kotlin expression spans that expression; any other covers its parent.
fn annotated(annotation: Node) -> Span {
    let (span, Some(parent)) = (annotation.span(), annotation.parent()) else { return annotation.span() };
    if parent.is(Kind::File) {
        return Span::new(0, annotation.file.source.text.len());
    }
    let is_on_code = parent.children().any(|child| child.role() != Role::Annotation && span.contains(child.span()));
    if is_on_code { span } else { parent.span() }
}

/// Where `part`, a slice of `text`, lies once trimmed.
fn span_in(text: &str, part: &str) -> Option<Span> {
    let part = Some(part.trim()).filter(|part| !part.is_empty())?;
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    Some(Span::new(start, start + part.len()))
}
