//! How a Fragment is put on screen, as far as the words of its hosts show.

use super::{Analysis, Cue};
use crate::model::{Declared, File, Node, Word};
use crate::platform::{Effect, Trait};

impl<'p> Analysis<'p> {
    /// False where plain transactions show the Fragment, and nothing near them keeps one without its view.
    pub fn may_outlive_view(&self, fragment: Node<'p>) -> bool {
        let has = |file: &File, effect| file.skim.words.iter().any(|&word| self.is_cue(word, &[Cue::Effect(effect)]));
        let names = self.subclass_words(fragment.word());
        let mut near: Vec<&File> = self
            .program
            .files
            .iter()
            .copied()
            .filter(|file| names.iter().any(|&name| file.skim.mentions(name)))
            .collect();
        let hosts: Vec<_> = near
            .iter()
            .copied()
            .filter(|file| !self.declares_any(file, &names) && has(file, Effect::ShowsFragment))
            .collect();
        // The host's base classes and other Fragments can replace this one too.
        for host in &hosts {
            let supertypes = host.skim.declared(Declared::Type).flat_map(|class| host.skim.hints_of(class));
            let siblings = host.skim.words.iter().filter(|&&word| self.is_cue(word, &[Cue::Type(Trait::Fragment)]));
            near.extend(supertypes.chain(siblings).flat_map(|&class| self.program.files_declaring(class)));
        }
        near.extend(self.lineage(fragment).iter().map(|class| class.file));
        near.sort_by_key(|file| std::ptr::from_ref(*file));
        near.dedup_by_key(|file| std::ptr::from_ref(*file));
        // A child Fragment loses its view whenever its parent does.
        let is_fragment = |file: &&File| {
            file.skim.declared(Declared::Type).any(|class| self.is_cue(class.word, &[Cue::Type(Trait::Fragment)]))
        };
        hosts.is_empty()
            || hosts.iter().any(is_fragment) && !self.is(fragment, Trait::DialogFragment)
            || near.iter().any(|file| has(file, Effect::ParksFragment))
    }

    fn declares_any(&self, file: &File, names: &[Word]) -> bool {
        file.skim.declared(Declared::Type).any(|class| names.contains(&class.word))
    }
}
