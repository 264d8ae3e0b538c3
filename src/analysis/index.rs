//! Finds declarations and mentions from the skims, parsing only the files that have them.

use rustc_hash::FxHashMap;

use super::Program;
use crate::model::{Declared, File, Node, Word};

#[derive(Default)]
pub struct Index<'p> {
    top_level: FxHashMap<Word, Vec<&'p File>>,
    /// The files that declare a type with a supertype of this name.
    extending: FxHashMap<Word, Vec<&'p File>>,
}

impl<'p> Index<'p> {
    pub fn of(files: &[&'p File]) -> Self {
        let mut index = Self::default();
        let add = |files: &mut Vec<&'p File>, file: &'p File| {
            if !files.last().is_some_and(|&last| std::ptr::eq(last, file)) {
                files.push(file);
            }
        };
        for &file in files {
            for declaration in &file.skim.declarations {
                if declaration.top_level {
                    add(index.top_level.entry(declaration.word).or_default(), file);
                }
                if declaration.what == Declared::Type {
                    for &supertype in file.skim.hints_of(declaration) {
                        add(index.extending.entry(supertype).or_default(), file);
                    }
                }
            }
        }
        index
    }
}

impl<'p> Program<'p> {
    /// The top-level declarations of this name in a package, those nearest to `from` first.
    /// Flavours and modules often declare the same class.
    pub(super) fn top_level(&self, package: &str, name: &str, from: &File) -> impl Iterator<Item = Node<'p>> {
        let declaring = self.files_declaring(Word::of(name)).iter();
        let mut files: Vec<&'p File> = declaring.copied().filter(|file| file.package() == package).collect();
        let shared_prefix = |file: &File| {
            file.source.name.split('/').zip(from.source.name.split('/')).take_while(|(a, b)| a == b).count()
        };
        if files.len() > 1 {
            files.sort_by_key(|file| std::cmp::Reverse(shared_prefix(file)));
        }
        files.into_iter().flat_map(move |file| file.root().declarations_named(name))
    }

    pub(super) fn files_declaring(&self, top_level: Word) -> &[&'p File] {
        self.index.top_level.get(&top_level).map_or(&[], Vec::as_slice)
    }

    pub(super) fn files_extending(&self, supertype: Word) -> &[&'p File] {
        self.index.extending.get(&supertype).map_or(&[], Vec::as_slice)
    }

    pub(super) fn files_mentioning(&self, word: Word) -> impl Iterator<Item = &'p File> + use<'p, '_> {
        self.files.iter().copied().filter(move |file| file.skim.mentions(word))
    }
}
