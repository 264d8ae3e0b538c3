//! What is known of a file before it is parsed.

use std::ops::Range;

use super::lookup::Lookup;
use super::{Word, WordFilter};
use crate::workspace::Span;

/// Up to this many words are scanned rather than indexed.
const FEW_WORDS: usize = 32_768;
/// The place of a word that is in no block.
const OUTLINE: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Skim {
    pub package: Span,
    pub imports: Vec<Import>,
    pub has_aliases: bool,
    /// Every identifier outside comments, strings and imports, in order, with aliases undone.
    pub words: Vec<Word>,
    pub filter: WordFilter,
    /// From each word to the blocks that have it, in a long file.
    pub places: Lookup,
    /// Types, functions and fields outside function bodies.
    pub declarations: Vec<Declaration>,
    pub hints: Vec<Word>,
    /// Function bodies, which are parsed on their own.
    pub blocks: Vec<Block>,
    /// Text that the parser need not see: imports and comments.
    pub padding: Vec<Span>,
    /// Whether some bracket, string or comment does not close as it should.
    pub unbalanced: bool,
    /// What would close the brackets that are open at the end of the file.
    pub closers: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Import {
    /// The whole statement.
    pub span: Span,
    /// The dotted name, without `.*`.
    pub path: Span,
    /// The name that it brings into scope. Empty for a wildcard.
    pub name: Span,
    /// The last segment of the path.
    pub word: Word,
    pub aliased: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declared {
    Type,
    Function,
    Field,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub what: Declared,
    /// The default word for an anonymous class.
    pub word: Word,
    pub top_level: bool,
    pub is_private: bool,
    /// Declared static, or at top level or in a Kotlin object.
    pub is_static: bool,
    pub is_mutable: bool,
    /// A final field whose value comes from the callers of a constructor, not from dependency injection.
    pub is_given: bool,
    /// The other name of a property or getter: `getName` for `name`, and the reverse.
    pub twin: Option<Word>,
    /// In `Skim::hints`: a type's supertypes; else the words of the declared type and of an initializer.
    pub hints: Range<u32>,
}

impl Declaration {
    pub fn spellings(&self) -> impl Iterator<Item = Word> {
        std::iter::once(self.word).chain(self.twin)
    }
}

#[derive(Clone, Debug)]
pub struct Block {
    /// With its braces.
    pub span: Span,
    /// In `Skim::words`.
    pub words: Range<u32>,
}

impl Skim {
    pub fn declared(&self, what: Declared) -> impl Iterator<Item = &Declaration> {
        self.declarations.iter().filter(move |declaration| declaration.what == what)
    }

    pub fn hints_of(&self, declaration: &Declaration) -> &[Word] {
        &self.hints[declaration.hints.start as usize..declaration.hints.end as usize]
    }

    pub fn words_of(&self, block: &Block) -> &[Word] {
        &self.words[block.words.start as usize..block.words.end as usize]
    }

    /// The runs of words between blocks.
    pub fn outline_words(&self) -> impl Iterator<Item = &[Word]> {
        let starts = std::iter::once(0).chain(self.blocks.iter().map(|block| block.words.end as usize));
        let ends = self.blocks.iter().map(|block| block.words.start as usize).chain([self.words.len()]);
        starts.zip(ends).map(|(start, end)| &self.words[start..end])
    }

    pub fn mentions(&self, word: Word) -> bool {
        self.filter.may_contain(word)
            && if self.words.len() <= FEW_WORDS { self.words.contains(&word) } else { !self.places_of(word).is_empty() }
    }

    pub fn blocks_mentioning(&self, word: Word) -> Vec<usize> {
        match self.words.len() {
            ..=FEW_WORDS => {
                (0..self.blocks.len()).filter(|&index| self.words_of(&self.blocks[index]).contains(&word)).collect()
            }
            _ => self
                .places_of(word)
                .iter()
                .filter(|&&(_, place)| place != OUTLINE)
                .map(|&(_, block)| block as usize)
                .collect(),
        }
    }

    fn places_of(&self, word: Word) -> &[(u64, u32)] {
        self.places.get(u64::from(word.0), || {
            let blocks = self.blocks.iter().map(|block| self.words_of(block)).zip(0..);
            let parts = blocks.chain(self.outline_words().map(|words| (words, OUTLINE)));
            parts.flat_map(|(words, place)| words.iter().map(move |word| (u64::from(word.0), place))).collect()
        })
    }

    /// Whether it declares a function whose name is `wanted`.
    pub fn declares_function(&self, wanted: impl Fn(Word) -> bool) -> bool {
        self.declarations.iter().any(|declaration| declaration.what == Declared::Function && wanted(declaration.word))
    }

    /// The word that a name stands for, given the file's import aliases.
    pub fn unalias(&self, text: &str, name: &str) -> Word {
        let alias =
            self.imports.iter().find(|import| self.has_aliases && import.aliased && &text[import.name.range()] == name);
        alias.map_or_else(|| Word::of(name), |import| import.word)
    }
}
