//! Decides from words alone where a rule has to look, so that the rest is never parsed.
//!
//! The words come from the platform tables and from the project's own declarations. A cue may
//! match too much, never too little: rules still check each node by its resolved type.

use rustc_hash::FxHashMap;

use super::Analysis;
use super::types::KOTLIN_PRIMITIVES;
use crate::model::{Declared, File, Kind, Node, Parsing, Word};
use crate::platform::{DutyKind, Effect, Platform, PlatformType, Returns, Trait, property_name};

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
    /// The usual way to release a resource.
    Closes,
    /// Types that have a pool.
    Pooled,
    /// System services that keep their caller's Context.
    KeepsContext,
    Loop,
    Append,
    NewArray,
}

const TABLE_CUES: u32 = 16;

/// A set of cues: effects, traits, and the rest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Mask([u64; 3]);

impl Mask {
    fn of(cue: Cue) -> Self {
        Self(match cue {
            Cue::Effect(effect) => [1 << effect as u32, 0, 0],
            Cue::Type(with) => [0, 1 << with as u32, 0],
            Cue::Acquires(kind) => [0, 0, 1 << kind as u32],
            Cue::Opens => [0, 0, 1 << TABLE_CUES],
            Cue::Closes => [0, 0, 2 << TABLE_CUES],
            Cue::Pooled => [0, 0, 4 << TABLE_CUES],
            Cue::Loop => [0, 0, 8 << TABLE_CUES],
            Cue::Append => [0, 0, 16 << TABLE_CUES],
            Cue::KeepsContext => [0, 0, 64 << TABLE_CUES],
            Cue::NewArray => [0, 0, 32 << TABLE_CUES],
        })
    }

    fn any(cues: &[Cue]) -> Self {
        cues.iter().fold(Self::default(), |mask, &cue| mask.or(Self::of(cue)))
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// What a subtype inherits.
    fn of_subtype(self) -> Self {
        Self([0, self.0[1], self.0[2] & Self::of(Cue::Opens).0[2]])
    }
}

#[derive(Default)]
pub struct Cues {
    masks: FxHashMap<Word, Mask>,
    /// The masks of type names alone.
    types: FxHashMap<Word, Mask>,
}

impl Cues {
    pub fn new(platform: &Platform, files: &[&File]) -> Self {
        let mut cues = Self::default();
        for known in platform.types() {
            cues.add_type(platform, known);
        }
        for duty in platform.duties() {
            for call in &duty.entry.acquire {
                cues.add(call, Cue::Acquires(duty.entry.kind));
                property_name(call, "set")
                    .into_iter()
                    .for_each(|property| cues.add(&property, Cue::Acquires(duty.entry.kind)));
            }
        }
        ["for", "while"].into_iter().for_each(|keyword| cues.add(keyword, Cue::Loop));
        cues.add(Word::APPEND, Cue::Append);
        cues.add(Word::NEW_ARRAY, Cue::NewArray);
        KOTLIN_PRIMITIVES.iter().for_each(|element| cues.add(&format!("{element}Array"), Cue::NewArray));
        cues.add_library_types(platform, files);
        cues.add_project_types(files);
        for (&word, &mask) in &cues.types {
            let known = cues.masks.entry(word).or_default();
            *known = known.or(mask);
        }
        cues.add_factories(files);
        cues
    }

    fn add(&mut self, name: &str, cue: Cue) {
        self.add_mask(Word::of(name), Mask::of(cue));
    }

    fn add_mask(&mut self, word: Word, mask: Mask) {
        let known = self.masks.entry(word).or_default();
        *known = known.or(mask);
    }

    fn add_type_name(&mut self, word: Word, mask: Mask) -> bool {
        let known = self.types.entry(word).or_default();
        std::mem::replace(known, known.or(mask)) != *known
    }

    fn type_mask(known: &PlatformType) -> Mask {
        let is_resource =
            !known.release.is_empty() && !known.traits.any(&[Trait::InMemory, Trait::WebView, Trait::Bitmap]);
        let opens = if is_resource { Mask::of(Cue::Opens) } else { Mask::default() };
        Mask([0, known.traits.raw(), 0]).or(opens)
    }

    fn add_type(&mut self, platform: &Platform, known: &PlatformType) {
        for name in known.simple_names() {
            self.add_type_name(Word::of(name), Self::type_mask(known));
            known.entry.pool.iter().for_each(|_| self.add(name, Cue::Pooled));
        }
        if known.entry.keeps_context_below.is_some() {
            known
                .simple_names()
                .chain(known.entry.service_constant.as_deref())
                .for_each(|name| self.add(name, Cue::KeepsContext));
        }
        known
            .entry
            .release
            .iter()
            .filter(|release| *release == "close")
            .for_each(|release| self.add(release, Cue::Closes));
        for (name, member) in known.members() {
            let mut mask = Mask([member.effects.raw(), 0, 0]);
            let gives_bitmap =
                matches!(member.returns, Some(Returns::Type(id)) if platform.get(id).traits.has(Trait::Bitmap));
            if member.effects.has(Effect::Opens) && !gives_bitmap {
                mask = mask.or(Mask::of(Cue::Opens));
            }
            if member.effects.has(Effect::Iterates) {
                mask = mask.or(Mask::of(Cue::Loop));
            }
            match name {
                "new" => known.simple_names().for_each(|name| self.add_mask(Word::of(name), mask)),
                _ => self.add_mask(Word::of(name), mask),
            }
            if let Some(property) = property_name(name, "set") {
                self.add_mask(Word::of(property), mask);
            }
        }
    }

    /// Imported types that only a convention describes.
    fn add_library_types(&mut self, platform: &Platform, files: &[&File]) {
        for (name, supertype) in platform.conventional_names() {
            self.add_type_name(Word::of(name), Self::type_mask(supertype));
        }
        let mut seen = rustc_hash::FxHashSet::default();
        for file in files {
            for import in file.skim.imports.iter().filter(|import| seen.insert(file.text(import.path))) {
                if let Some(supertype) = platform.by_convention(file.text(import.path)) {
                    self.add_type_name(import.word, Self::type_mask(supertype));
                }
            }
        }
    }

    fn add_project_types(&mut self, files: &[&File]) {
        let mut subtypes = Vec::new();
        for file in files {
            let declares_scope = self.imports(file, Trait::DeclaresScope);
            for declaration in file.skim.declarations.iter().filter(|declaration| declaration.what == Declared::Type) {
                if declares_scope {
                    self.add_type_name(declaration.word, Mask::of(Cue::Type(Trait::SingletonScope)));
                }
                if declaration.word != Word::default() {
                    subtypes
                        .extend(file.skim.hints_of(declaration).iter().map(|&supertype| (declaration.word, supertype)));
                }
            }
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (subtype, supertype) in &subtypes {
                if let Some(&mask) = self.types.get(supertype) {
                    changed |= self.add_type_name(*subtype, mask.of_subtype());
                }
            }
        }
    }

    /// Functions whose declared or inferred result may be a resource.
    fn add_factories(&mut self, files: &[&File]) {
        let opens = Mask::of(Cue::Opens);
        let mut factories = Vec::new();
        for file in files {
            for declaration in
                file.skim.declarations.iter().filter(|declaration| declaration.what == Declared::Function)
            {
                if file.skim.hints_of(declaration).iter().any(|&hint| self.mask(hint).meets(opens)) {
                    factories.push(declaration.word);
                }
            }
        }
        factories.into_iter().for_each(|factory| self.add_mask(factory, opens));
    }

    /// The files with a provider function or a Koin `single`.
    pub fn providers<'p>(&self, platform: &Platform, files: &[&'p File]) -> Vec<&'p File> {
        let providers =
            platform.types().iter().filter(|known| known.traits.has(Trait::Provider)).map(PlatformType::simple_name);
        let annotations: Vec<_> = providers.filter(|name| name.starts_with(char::is_uppercase)).map(Word::of).collect();
        let provides = |file: &&File| {
            self.imports(file, Trait::Provider) || annotations.iter().any(|&word| file.skim.mentions(word))
        };
        files.iter().copied().filter(provides).collect()
    }

    fn imports(&self, file: &File, with: Trait) -> bool {
        file.skim
            .imports
            .iter()
            .any(|import| self.types.get(&import.word).is_some_and(|mask| mask.meets(Mask::of(Cue::Type(with)))))
    }

    fn mask(&self, word: Word) -> Mask {
        self.masks.get(&word).copied().unwrap_or_default()
    }

    fn mask_of_all(&self, words: &[Word]) -> Mask {
        words.iter().filter_map(|word| self.masks.get(word)).fold(Mask::default(), |all, &mask| all.or(mask))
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
    fn of(file: &File, cues: &Cues) -> Self {
        let skim = &file.skim;
        let outline = skim.outline_words().fold(Mask::default(), |mask, words| mask.or(cues.mask_of_all(words)));
        let blocks: Vec<_> = skim.blocks.iter().map(|block| cues.mask_of_all(skim.words_of(block))).collect();
        let types = skim.declarations.iter().filter(|declaration| declaration.what == Declared::Type);
        let supertypes = types.fold(Mask::default(), |mask, class| mask.or(cues.mask_of_all(skim.hints_of(class))));
        Self { whole: blocks.iter().fold(outline, |all, &mask| all.or(mask)), outline, blocks, supertypes }
    }
}

impl<'p> Analysis<'p> {
    fn scan(&self) -> &Scan {
        self.scan.get_or_init(|| Scan::of(self.file, &self.program.cues))
    }

    pub(super) fn parses_everything(&self) -> bool {
        self.file.parsing == Parsing::Everything
    }

    /// Whether the file may have a word of any of the cues.
    pub fn has_cue(&self, cues: &[Cue]) -> bool {
        self.parses_everything() || self.scan().whole.meets(Mask::any(cues))
    }

    pub fn is_cue(&self, word: Word, cues: &[Cue]) -> bool {
        self.program.cues.mask(word).meets(Mask::any(cues))
    }

    /// The nodes of the file that are named by a word of any of the cues, in source order.
    pub fn cued(&self, cues: &[Cue]) -> Vec<Node<'p>> {
        let wanted = Mask::any(cues);
        self.nodes_with(&[cues], |node| self.parses_everything() || self.program.cues.mask(node.word()).meets(wanted))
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
        let groups: Vec<_> = groups.iter().map(|cues| Mask::any(cues)).collect();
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

    pub(super) fn may_declare(&self, traits: &[Trait]) -> bool {
        self.parses_everything() || traits.iter().any(|&with| self.scan().supertypes.meets(Mask::of(Cue::Type(with))))
    }
}
