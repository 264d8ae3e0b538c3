//! Writes model nodes in pre-order.

use super::cst::Syntax;
use crate::model::{Flags, Kind, NodeData, Role, Skim, Word};
use crate::workspace::{Source, Span};

pub struct Builder<'s> {
    source: &'s Source,
    skim: &'s Skim,
    defers_blocks: bool,
    nodes: Vec<NodeData>,
    open: Vec<u32>,
}

impl<'s> Builder<'s> {
    pub fn new(source: &'s Source, skim: &'s Skim, defers_blocks: bool) -> Self {
        Self { source, skim, defers_blocks, nodes: Vec::new(), open: Vec::new() }
    }

    pub fn text(&self, syntax: Syntax) -> &'s str {
        self.source.text.get(syntax.span().range()).unwrap_or_default()
    }

    pub fn open(&mut self, kind: Kind, role: Role, span: Span) -> &mut Self {
        let (id, parent) = (self.nodes.len() as u32, self.open.last().copied().unwrap_or_default());
        let name = Span { start: span.start, end: span.start };
        self.nodes.push(NodeData {
            kind,
            role,
            flags: Flags::empty(),
            span,
            name,
            word: Word::default(),
            parent,
            end: id + 1,
        });
        self.open.push(id);
        self
    }

    pub fn close(&mut self) {
        self.current().end = self.nodes.len() as u32;
        self.open.pop();
    }

    pub fn is_at_top_level(&self) -> bool {
        self.open.len() == 1 && self.nodes[0].kind == Kind::File
    }

    /// Names the open node.
    pub fn name(&mut self, name: impl Into<Option<Span>>) -> &mut Self {
        let Some(mut span) = name.into() else { return self };
        let mut text = self.source.text.get(span.range()).unwrap_or_default();
        if let Some(bare) = text.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
            (text, span) = (bare, Span { start: span.start + 1, end: span.end - 1 });
        }
        let word = if self.skim.has_aliases { self.skim.unalias(&self.source.text, text) } else { Word::of(text) };
        let node = self.current();
        (node.name, node.word) = (span, word);
        self
    }

    /// Makes the open node answer to a word that is not its name.
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.current().word = Word::of(word);
        self
    }

    pub fn flag(&mut self, flags: Flags) -> &mut Self {
        self.current().flags |= flags;
        self
    }

    /// Adds flags to the first node that `lower` writes.
    pub fn flagging(&mut self, flags: Flags, lower: impl FnOnce(&mut Self)) {
        let first = self.nodes.len();
        lower(self);
        if let Some(node) = self.nodes.get_mut(first) {
            node.flags |= flags;
        }
    }

    /// Writes a stand-in if the span is a function body that the outline leaves out.
    pub fn defer(&mut self, span: Span) -> bool {
        let found = self.skim.blocks.binary_search_by_key(&span, |block| block.span).ok();
        let Some(index) = found.filter(|_| self.defers_blocks) else { return false };
        self.open(Kind::Deferred, Role::Body, span).current().word = Word(index as u32);
        self.close();
        true
    }

    pub fn finish(mut self) -> Vec<NodeData> {
        self.nodes.shrink_to_fit();
        self.nodes
    }

    fn current(&mut self) -> &mut NodeData {
        &mut self.nodes[*self.open.last().expect("a node is open") as usize]
    }
}
