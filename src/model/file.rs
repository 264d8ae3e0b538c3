//! A source file whose outline and function bodies are parsed when first needed.

use std::sync::{Arc, OnceLock};

use super::{Kind, Node, Skim, Tree, Word};
use crate::syntax;
use crate::workspace::{Source, Span};

/// How much of a file is parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parsing {
    OnDemand,
    /// Everything, with no shortcuts: the reference that `OnDemand` must agree with.
    Everything,
}

pub struct File {
    pub source: Arc<Source>,
    pub skim: Skim,
    pub parsing: Parsing,
    outline: OnceLock<Outline>,
}

struct Outline {
    tree: Tree,
    /// For each of the skim's blocks, its `Deferred` node. Empty if the file was parsed whole.
    blocks: Vec<(u32, OnceLock<Tree>)>,
}

impl File {
    /// Skims the source, at memory speed. Call it on the thread that read the file.
    pub fn new(source: Source, parsing: Parsing) -> Self {
        Self { skim: syntax::skim(&source), source: Arc::new(source), parsing, outline: OnceLock::new() }
    }

    pub fn text(&self, span: Span) -> &str {
        self.source.text.get(span.range()).unwrap_or_default()
    }

    pub fn package(&self) -> &str {
        self.text(self.skim.package)
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, &self.outline().tree, 0)
    }

    /// Every node of the outline and of the function bodies whose words are `wanted`, in no set order.
    pub fn nodes_where<'p>(&'p self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Node<'p>> {
        self.trees_where(wanted).flat_map(move |tree| {
            let ids = 0..tree.nodes.len() as u32;
            ids.filter(|&id| tree.nodes[id as usize].kind != Kind::Deferred).map(move |id| Node::new(self, tree, id))
        })
    }

    /// The nodes with this name, in source order. Parses only what mentions it.
    pub fn mentions(&self, name: &str) -> Vec<Node<'_>> {
        self.named(Word::of(name), Word::of(name))
    }

    /// The same for those that are assigned to.
    pub fn assignments(&self, name: &str) -> Vec<Node<'_>> {
        let mut targets = self.named(Word::of(name), Word::of(name).assigned());
        targets.retain(|node| node.assigned_by().is_some());
        targets
    }

    /// The nodes named `word` in the parts of the file that have `sign`.
    fn named(&self, word: Word, sign: Word) -> Vec<Node<'_>> {
        if self.parsing == Parsing::OnDemand && !self.skim.mentions(sign) {
            return Vec::new();
        }
        let mut nodes: Vec<_> =
            self.trees_mentioning(sign).flat_map(|tree| Node::new(self, tree, 0).parsed_with_word(word)).collect();
        nodes.sort();
        nodes
    }

    /// Whether a use of this name may have been lost to a syntax error.
    pub fn may_hide(&self, name: &str) -> bool {
        self.is_broken_around(Word::of(name))
    }

    /// The same for an assignment to it.
    pub fn may_hide_assignment(&self, name: &str) -> bool {
        self.is_broken_around(Word::of(name).assigned()) || self.skim.unbalanced && self.may_hide(name)
    }

    fn is_broken_around(&self, word: Word) -> bool {
        self.skim.mentions(word) && self.trees_mentioning(word).any(|tree| !tree.errors.is_empty() || tree.too_deep)
    }

    /// Parses whatever is left of the file.
    pub fn parse_all(&self) {
        self.trees_where(|_| true).for_each(drop);
    }

    /// The trees parsed so far.
    pub fn parsed(&self) -> impl Iterator<Item = &Tree> {
        let outline = self.outline.get().into_iter();
        outline.flat_map(|outline| {
            std::iter::once(&outline.tree).chain(outline.blocks.iter().filter_map(|(_, tree)| tree.get()))
        })
    }

    fn trees_mentioning(&self, word: Word) -> impl Iterator<Item = &Tree> {
        let outline = self.outline();
        let blocks = if self.parsing == Parsing::Everything {
            (0..outline.blocks.len()).collect()
        } else {
            self.skim.blocks_mentioning(word)
        };
        std::iter::once(&outline.tree)
            .chain(blocks.into_iter().take(outline.blocks.len()).map(|index| self.block(index)))
    }

    fn trees_where(&self, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = &Tree> {
        let outline = self.outline();
        let blocks =
            (0..outline.blocks.len()).filter(move |&index| self.parsing == Parsing::Everything || wanted(index));
        std::iter::once(&outline.tree).chain(blocks.map(|index| self.block(index)))
    }

    pub(super) fn block(&self, index: usize) -> &Tree {
        let (host, tree) = &self.outline().blocks[index];
        tree.get_or_init(|| Tree { host: Some(*host), ..syntax::lower_block(&self.source, &self.skim, index) })
    }

    fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| {
            let tree = match self.parsing {
                Parsing::Everything if !self.skim.unbalanced => syntax::lower_file(&self.source, &self.skim),
                // Parsed body by body, a broken function does not take its neighbours with it.
                _ => syntax::lower_outline(&self.source, &self.skim),
            };
            let deferred = tree.nodes.iter().enumerate().filter(|(_, node)| node.kind == Kind::Deferred);
            let mut hosts: Vec<_> = deferred.map(|(id, node)| (node.word, id as u32)).collect();
            hosts.sort_unstable();
            Outline { blocks: hosts.into_iter().map(|(_, id)| (id, OnceLock::new())).collect(), tree }
        })
    }
}
