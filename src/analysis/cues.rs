//! Decides from words alone where a rule has to look, so that the rest is never parsed.
//!
//! A cue may match too much, never too little: rules still check each node by its resolved type.

use super::{Analysis, Program};
use crate::model::{Declared, File, Kind, Node, Parsing, Word};
use crate::platform::{Bits, DutyKind, Effect, Trait};

/// A family of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Members with this effect. `new` stands for the type's name.
    Effect(Effect),
    /// Types with this trait, the project's subtypes included.
    Type(Trait),
    /// Calls that acquire such a duty.
    Acquires(DutyKind),
    /// Whatever constructs, opens or returns a resource.
    Opens,
    /// Types that are resources.
    Resource,
    /// The usual way to release a resource.
    Closes,
    /// What gives a dialog that is worth following: a progress dialog, or a field that keeps any.
    LastingDialog,
    /// Callbacks that run again for the same view, like `onStart`.
    Restarts,
    /// Types that have a pool.
    Pooled,
    /// System services that keep their caller's Context.
    KeepsContext,
    Loop,
    Append,
    NewArray,
}

/// A set of cues: effects, traits, and the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mask([u64; 3]);

impl Mask {
    pub fn of(cues: &[Cue]) -> Self {
        cues.iter().fold(Self::default(), |mask, &cue| mask.with(cue))
    }

    pub fn of_effects(effects: Bits) -> Self {
        Self([effects.raw(), 0, 0])
    }

    pub fn of_traits(traits: Bits) -> Self {
        Self([0, traits.raw(), 0])
    }

    pub fn with(mut self, cue: Cue) -> Self {
        let (part, position) = match cue {
            Cue::Effect(effect) => (0, effect as u32),
            Cue::Type(with) => (1, with as u32),
            Cue::Acquires(kind) => (2, 16 + kind as u32),
            Cue::Opens => (2, 0),
            Cue::Closes => (2, 1),
            Cue::Pooled => (2, 2),
            Cue::KeepsContext => (2, 3),
            Cue::Loop => (2, 4),
            Cue::Append => (2, 5),
            Cue::NewArray => (2, 6),
            Cue::Resource => (2, 7),
            Cue::Restarts => (2, 9),
            Cue::LastingDialog => (2, 8),
        };
        self.0[part] |= 1 << position;
        self
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    pub fn without(self, cue: Cue) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !Self::of(&[cue]).0[index]))
    }

    pub fn has(self, cue: Cue) -> bool {
        self.meets(Self::of(&[cue]))
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}

/// The cues in each part of one file.
pub struct Scan {
    outline: Mask,
    blocks: Vec<Mask>,
    whole: Mask,
    /// Those of the supertypes of its classes.
    supertypes: Mask,
}

impl Scan {
    fn of(file: &File, program: &Program) -> Self {
        let (skim, vocabulary) = (&file.skim, &program.vocabulary);
        let namesakes = vocabulary.namesakes(program.platform, file);
        let present = vocabulary.types_in(file);
        let cues_in = |words: &[Word]| {
            words
                .iter()
                .filter_map(|word| vocabulary.meaning(*word).filter(|_| !namesakes.contains(word)))
                .fold(Mask::default(), |all, meaning| all.or(meaning.cues_among(present)))
        };
        let outline = skim.outline_words().map(cues_in).fold(Mask::default(), Mask::or);
        let blocks: Vec<_> = skim.blocks.iter().map(|block| cues_in(skim.words_of(block))).collect();
        let supertypes =
            skim.declared(Declared::Type).map(|class| cues_in(skim.hints_of(class))).fold(Mask::default(), Mask::or);
        Self { whole: blocks.iter().copied().fold(outline, Mask::or), outline, blocks, supertypes }
    }
}

impl<'p> Analysis<'p> {
    fn scan(&self) -> &Scan {
        self.scan.get_or_init(|| Scan::of(self.file, self.program))
    }

    pub(super) fn parses_everything(&self) -> bool {
        self.file.parsing == Parsing::Everything
    }

    /// Whether the file may have a word of any of the cues.
    pub fn has_cue(&self, cues: &[Cue]) -> bool {
        self.parses_everything() || self.scan().whole.meets(Mask::of(cues))
    }

    pub fn is_cue(&self, word: Word, cues: &[Cue]) -> bool {
        self.program.vocabulary.cues(word).meets(Mask::of(cues))
    }

    /// Whether a call of this name can open a resource or construct one.
    pub(super) fn may_open(&self, word: Word) -> bool {
        self.is_cue(word, &[Cue::Opens, Cue::Resource])
    }

    /// Whether a function body may have a word of the cue.
    pub(super) fn has_cue_in_code(&self, cue: Cue) -> bool {
        self.parses_everything() || self.scan().blocks.iter().any(|mask| mask.has(cue))
    }

    /// The nodes of the file that are named by a word of any of the cues, in source order.
    pub fn cued(&self, cues: &[Cue]) -> Vec<Node<'p>> {
        let wanted = Mask::of(cues);
        self.nodes_with(&[cues], |node| {
            self.parses_everything() || self.program.vocabulary.cues(node.word()).meets(wanted)
        })
    }

    /// The calls among `cued`.
    pub fn cued_calls(&self, cues: &[Cue]) -> Vec<Node<'p>> {
        let mut nodes = self.cued(cues);
        nodes.retain(|node| node.is(Kind::Call));
        nodes
    }

    /// The `wanted` nodes of the functions that have a word of each group of cues, in source order.
    pub fn nodes_with(&self, groups: &[&[Cue]], wanted: impl Fn(Node<'p>) -> bool) -> Vec<Node<'p>> {
        let scan = self.scan();
        let groups: Vec<_> = groups.iter().map(|cues| Mask::of(cues)).collect();
        let fits = |mask: Mask| groups.iter().all(|&group| mask.meets(group));
        if !self.parses_everything() && !fits(scan.outline) && !scan.blocks.iter().any(|&mask| fits(mask)) {
            return Vec::new();
        }
        let mut nodes: Vec<_> =
            self.file.nodes_where(|block| fits(scan.blocks[block])).filter(|&node| wanted(node)).collect();
        nodes.sort();
        nodes
    }

    /// The file's classes that have any of the traits, outside function bodies.
    pub fn classes_with(&self, traits: &[Trait]) -> Vec<Node<'p>> {
        if !self.may_declare(traits) {
            return Vec::new();
        }
        let is_class = |node: &Node<'p>| node.is(Kind::Class) && node.enclosing(Kind::Function).is_none();
        self.file.nodes_where(|_| false).filter(is_class).filter(|&class| self.is_any(class, traits)).collect()
    }

    /// Whether the file may have a class with any of the traits.
    pub fn may_declare(&self, traits: &[Trait]) -> bool {
        self.parses_everything() || traits.iter().any(|&with| self.scan().supertypes.has(Cue::Type(with)))
    }
}
