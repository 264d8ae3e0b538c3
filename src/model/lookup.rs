//! Finds nodes by name, so that a long class or function is not scanned again for each name in it.

use std::sync::OnceLock;

use super::{Flags, Kind, Node, Word};

/// Up to this many nodes are scanned rather than indexed.
const FEW_NODES: u32 = 400;

/// Sorted keys, each with a node's place in its tree. Made on first use.
#[derive(Debug, Default)]
pub struct Lookup(OnceLock<Vec<(u64, u32)>>);

impl Lookup {
    pub(super) fn get(&self, key: u64, entries: impl FnOnce() -> Vec<(u64, u32)>) -> &[(u64, u32)] {
        let sorted = self.0.get_or_init(|| {
            let mut entries = entries();
            entries.sort_unstable();
            entries.dedup();
            entries
        });
        let rest = &sorted[sorted.partition_point(|&(other, _)| other < key)..];
        &rest[..rest.partition_point(|&(other, _)| other == key)]
    }
}

impl<'p> Node<'p> {
    /// The classes, functions and variables of this name that it declares directly. The empty name
    /// gives constructors, initializers and the companion.
    pub fn declarations_named<'n>(self, name: &'n str) -> impl Iterator<Item = Self> + use<'p, 'n> {
        let key = |scope: u32, name: &str| u64::from(scope) << 32 | u64::from(Word::of(name).0);
        let names = |node: Self| std::iter::once(node.name()).chain(node.has(Flags::COMPANION).then_some(""));
        let entries = || {
            let declarations = self.whole_tree().filter(|node| node.is_declaration());
            declarations
                .flat_map(|node| names(node).map(move |name| (key(node.data().parent, name), node.id)))
                .collect()
        };
        let is_large = self.size() > FEW_NODES;
        let indexed = if is_large { self.tree.declarations.get(key(self.id, name), entries) } else { &[] };
        let ids = indexed.iter().map(|&(_, id)| id).chain((!is_large).then(|| self.child_ids()).into_iter().flatten());
        let nodes = ids.map(move |id| Self { id, ..self });
        nodes.filter(move |&node| node.is_declaration() && names(node).any(|own| own == name))
    }

    /// The nodes at or below it that answer to this word, in source order. Parses nothing.
    pub(super) fn parsed_with_word(self, word: Word) -> impl Iterator<Item = Self> + 'p {
        let entries = || self.whole_tree().map(|node| (u64::from(node.word().0), node.id)).collect();
        let range = self.id..self.data().end;
        let is_large = self.size() > FEW_NODES * 8;
        let indexed = if is_large { self.tree.words.get(u64::from(word.0), entries) } else { &[] };
        let ids = indexed.iter().map(|&(_, id)| id).filter(move |id| (self.id..self.data().end).contains(id));
        let nodes = ids.chain(if is_large { 0..0 } else { range }).map(move |id| Self { id, ..self });
        nodes.filter(move |node| node.word() == word && !node.is(Kind::Deferred))
    }

    /// The same, parsing what is deferred.
    pub fn descendants_with_word(self, word: Word) -> Vec<Self> {
        match self.tree.host {
            Some(_) => self.parsed_with_word(word).collect(),
            None => self.descendants().filter(|node| node.word() == word).collect(),
        }
    }

    fn is_declaration(self) -> bool {
        matches!(self.kind(), Kind::Class | Kind::Function | Kind::Field | Kind::Local | Kind::Parameter)
    }

    fn size(self) -> u32 {
        self.data().end - self.id
    }

    fn whole_tree(self) -> impl Iterator<Item = Self> + 'p {
        (0..self.tree.nodes.len() as u32).map(move |id| Self { id, ..self })
    }
}
