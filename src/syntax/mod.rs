//! From source text to the model. The only code that knows the grammars.

mod builder;
mod cst;
mod excerpt;
mod java;
mod kotlin;
mod skim;

pub use skim::skim;

use crate::model::{Kind, Role, Skim, Tree, Word};
use crate::workspace::{Language, Source, Span};
use builder::Builder;
use cst::Cst;
use excerpt::Excerpt;

/// The whole file.
pub fn lower_file(source: &Source, skim: &Skim) -> Tree {
    let mut excerpt = Excerpt::default();
    excerpt.copy(&source.text, Span::new(0, source.text.len()), &skim.padding);
    // Without its closing brackets, a file that was cut off would lose its class to one error node.
    excerpt.invent(&skim.closers);
    let mut tree = lower(source, skim, &excerpt, Part::File);
    if skim.unbalanced && tree.errors.is_empty() {
        let end = source.text.trim_end().len();
        tree.errors.push(Span::new(end, end));
    }
    tree
}

/// The file with its function bodies deferred, or whole where that goes wrong.
pub fn lower_outline(source: &Source, skim: &Skim) -> Tree {
    if !skim.closers.is_empty() {
        return lower_file(source, skim);
    }
    let mut excerpt = Excerpt::default();
    let mut start = 0;
    for block in &skim.blocks {
        excerpt.copy(&source.text, Span { start, end: block.span.start + 1 }, &skim.padding);
        start = block.span.end - 1;
    }
    excerpt.copy(&source.text, Span::new(start as usize, source.text.len()), &skim.padding);
    let tree = lower(source, skim, &excerpt, Part::Outline);
    let deferred = tree.nodes.iter().filter(|node| node.kind == Kind::Deferred).count();
    if tree.errors.is_empty() && deferred == skim.blocks.len() { tree } else { lower_file(source, skim) }
}

/// One deferred function body.
pub fn lower_block(source: &Source, skim: &Skim, index: usize) -> Tree {
    let is_delegation = |&word: &Word| word == Word::of("this").called() || word == Word::of("super").called();
    let (before, after) = match source.language {
        // Only a constructor can start with `this(...)` or `super(...)`, and any other block parses by itself.
        Language::Java if skim.words_of(&skim.blocks[index]).iter().any(is_delegation) => ("class A{A()", "}"),
        Language::Java => ("", ""),
        Language::Kotlin => ("fun a()", "\n"),
    };
    let span = skim.blocks[index].span;
    let mut excerpt = Excerpt::default();
    excerpt.invent(before);
    excerpt.copy(&source.text, span, &skim.padding);
    excerpt.invent(after);
    lower(source, skim, &excerpt, Part::Block(span))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    File,
    Outline,
    Block(Span),
}

fn lower(source: &Source, skim: &Skim, excerpt: &Excerpt, part: Part) -> Tree {
    let cst = Cst::parse(source.language, excerpt);
    let mut builder = Builder::new(source, skim, part == Part::Outline);
    match (part, cst.root(), source.language) {
        (Part::Block(span), root, language) => {
            builder.open(Kind::Block, Role::Body, span);
            let is_body = |node: &cst::Syntax| {
                node.span() == span && matches!(node.kind(), "block" | "constructor_body" | "function_body")
            };
            match (root.map(|root| root.descendants().find(is_body).unwrap_or(root)), language) {
                (Some(body), Language::Java) => java::statements(&mut builder, body),
                (Some(body), Language::Kotlin) => kotlin::statements(&mut builder, body),
                (None, _) => {}
            }
        }
        (_, root, language) => {
            builder.open(Kind::File, Role::Member, Span::new(0, source.text.len()));
            match (root, language) {
                (Some(root), Language::Java) => java::members(&mut builder, root, false),
                (Some(root), Language::Kotlin) => kotlin::members(&mut builder, root),
                (None, _) => {}
            }
        }
    }
    builder.close();
    Tree { nodes: builder.finish(), too_deep: cst.root().is_none(), errors: cst.errors, ..Tree::default() }
}
