//! Identifiers as hashes, which is how files are searched without parsing them.

use std::hash::Hasher;

use rustc_hash::FxHasher;

/// The hash of an identifier. Two names may share one, so a match only says where to look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(pub u32);

impl Word {
    /// Stands for `a += b` and `a = a + b`.
    pub const APPEND: &str = "+=";
    /// Stands for Java's `new T[n]`.
    pub const NEW_ARRAY: &str = "[]";
    pub const SHORT: usize = 8;

    /// Stands for `name =`, so that a variable's writes are found without its reads.
    pub fn assigned(self) -> Self {
        Self(!self.0)
    }

    /// Stands for `name(`, so that a call is told from a variable, and a constructor from its type.
    /// The skim has it for the names of types, and for `SHORT` ones.
    pub fn called(self) -> Self {
        Self(self.0.rotate_left(7) ^ 0x5bd1_e995)
    }

    pub fn of(name: impl AsRef<[u8]>) -> Self {
        let mut hasher = FxHasher::default();
        hasher.write(name.as_ref());
        Self(hasher.finish() as u32)
    }
}

/// A Bloom filter over the words of a file.
#[derive(Debug, Default)]
pub struct WordFilter(Vec<u64>);

impl WordFilter {
    pub fn of(words: &[Word]) -> Self {
        let mut filter = Self(vec![0; (words.len() / 16 + 1).next_power_of_two()]);
        for &word in words {
            let (slot, bits) = filter.place(word);
            filter.0[slot] |= bits;
        }
        filter
    }

    pub fn may_contain(&self, word: Word) -> bool {
        let (slot, bits) = self.place(word);
        self.0[slot] & bits == bits
    }

    fn place(&self, Word(hash): Word) -> (usize, u64) {
        ((hash >> 12) as usize & (self.0.len() - 1), 1 << (hash & 63) | 1 << (hash >> 6 & 63))
    }
}
