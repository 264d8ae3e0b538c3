//! A tree-sitter tree copied into one array, which is much cheaper to walk more than once.

use std::cell::RefCell;
use std::sync::LazyLock;

use tree_sitter::Parser;

use super::excerpt::Excerpt;
use crate::model::MAX_NESTING;
use crate::workspace::{Language, Span};

struct Grammar {
    language: tree_sitter::Language,
    /// Each kind's name, and whether it is a named node rather than a token.
    kinds: Vec<(&'static str, bool)>,
    fields: Vec<&'static str>,
}

impl Grammar {
    fn new(language: tree_sitter::Language) -> Self {
        let kind = |id: u16| (language.node_kind_for_id(id).unwrap_or_default(), language.node_kind_is_named(id));
        let kinds = (0..language.node_kind_count() as u16).map(kind).collect();
        let fields =
            (0..=language.field_count() as u16).map(|id| language.field_name_for_id(id).unwrap_or_default()).collect();
        Self { language, kinds, fields }
    }

    fn parser(&self) -> RefCell<Parser> {
        let mut parser = Parser::new();
        parser.set_language(&self.language).expect("the grammar matches the tree-sitter version");
        RefCell::new(parser)
    }
}

static JAVA: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(tree_sitter_java::LANGUAGE.into()));
static KOTLIN: LazyLock<Grammar> = LazyLock::new(|| Grammar::new(tree_sitter_kotlin::LANGUAGE.into()));

thread_local! {
    static JAVA_PARSER: RefCell<Parser> = JAVA.parser();
    static KOTLIN_PARSER: RefCell<Parser> = KOTLIN.parser();
}

struct Entry {
    kind: &'static str,
    field: &'static str,
    named: bool,
    span: Span,
    /// How many entries it and its descendants take.
    size: u32,
}

pub struct Cst {
    entries: Vec<Entry>,
    pub errors: Vec<Span>,
}

impl Cst {
    pub fn parse(language: Language, excerpt: &Excerpt) -> Self {
        let (grammar, parser): (&Grammar, _) = match language {
            Language::Java => (&JAVA, &JAVA_PARSER),
            Language::Kotlin => (&KOTLIN, &KOTLIN_PARSER),
        };
        let tree =
            parser.with_borrow_mut(|parser| parser.parse(&excerpt.text, None)).expect("parsing is never cancelled");
        let has_error = tree.root_node().has_error();
        let mut cst = Self { entries: Vec::with_capacity(tree.root_node().descendant_count()), errors: Vec::new() };
        let mut cursor = tree.walk();
        let mut open = Vec::new();
        loop {
            let node = cursor.node();
            let span = excerpt.source_span(node.start_byte(), node.end_byte());
            let (kind, named) = grammar.kinds.get(usize::from(node.kind_id())).copied().unwrap_or(("ERROR", true));
            if has_error && (node.is_error() || node.is_missing()) {
                cst.errors.push(span);
            }
            if !kind.ends_with("_comment") {
                let field = match language {
                    Language::Java => grammar.fields[cursor.field_id().map_or(0, |id| usize::from(id.get()))],
                    Language::Kotlin => "",
                };
                cst.entries.push(Entry { kind, field, named, span, size: 1 });
                if named && cursor.goto_first_child() {
                    open.push(cst.entries.len() - 1);
                    if open.len() > MAX_NESTING {
                        return Self { entries: Vec::new(), errors: Vec::new() };
                    }
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                let Some(parent) = open.pop() else { return cst };
                cst.entries[parent].size = (cst.entries.len() - parent) as u32;
                cursor.goto_parent();
            }
        }
    }

    /// None if the text nests too deeply.
    pub fn root(&self) -> Option<Syntax<'_>> {
        (!self.entries.is_empty()).then_some(Syntax(&self.entries))
    }
}

/// A node, followed by its descendants.
#[derive(Clone, Copy)]
pub struct Syntax<'t>(&'t [Entry]);

impl<'t> Syntax<'t> {
    pub fn kind(self) -> &'static str {
        self.0[0].kind
    }

    pub fn span(self) -> Span {
        self.0[0].span
    }

    pub fn is_named(self) -> bool {
        self.0[0].named
    }

    pub fn field_name(self) -> &'static str {
        self.0[0].field
    }

    fn at(self, index: usize) -> Self {
        Self(&self.0[index..index + self.0[index].size as usize])
    }

    /// Tokens included.
    pub fn children(self) -> impl Iterator<Item = Self> + 't {
        let within = move |index: usize| (index < self.0.len()).then_some(index);
        std::iter::successors(within(1), move |&index| within(index + self.0[index].size as usize))
            .map(move |index| self.at(index))
    }

    pub fn named(self) -> impl Iterator<Item = Self> + 't {
        self.children().filter(|child| child.is_named())
    }

    pub fn descendants(self) -> impl Iterator<Item = Self> + 't {
        (0..self.0.len()).map(move |index| self.at(index))
    }

    pub fn first(self) -> Option<Self> {
        self.named().next()
    }

    pub fn find(self, kind: &str) -> Option<Self> {
        self.children().find(|child| child.kind() == kind)
    }

    pub fn each(self, kind: &'static str) -> impl Iterator<Item = Self> + 't {
        self.children().filter(move |child| child.kind() == kind)
    }

    pub fn has(self, kind: &str) -> bool {
        self.find(kind).is_some()
    }

    /// Fields are kept for Java only: the Kotlin grammar has next to none.
    pub fn field(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.field_name() == name)
    }

    /// The first named child after the token.
    pub fn after(self, token: &str) -> Option<Self> {
        self.children()
            .skip_while(|child| child.kind() != token)
            .skip(1)
            .find(|child| child.is_named() || child.kind() == "null_literal")
    }
}
