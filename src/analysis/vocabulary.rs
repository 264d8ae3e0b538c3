//! What each word of a project may stand for, from the platform tables and the skims.

use std::cell::LazyCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cue;
use super::cues::Mask;
use super::obligation::DISTINCTIVE_NAME;
use super::types::{JAVA_PRIMITIVES, KOTLIN_PRIMITIVES};
use crate::model::{Declared, File, Import, Word};
use crate::platform::{
    DutyKind, Effect, Key, Platform, PlatformType, Returns, Trait, TypeId, last_segment, property_name,
};

/// A set of types, in which several may share a bit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Types([u64; 4]);

impl Types {
    /// The platform's types take the first bits, the project's the rest.
    const PLATFORM_BITS: usize = 160;

    fn bit(position: usize) -> Self {
        Self(std::array::from_fn(|index| if position / 64 == index { 1 << (position % 64) } else { 0 }))
    }

    fn of_project(class: Word) -> Self {
        Self::bit(Self::PLATFORM_BITS + class.0 as usize % (256 - Self::PLATFORM_BITS))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Meaning {
    cues: Mask,
    /// What a common word such as `open` or `start` means only in a file with a value of one of `owners`.
    member_cues: Mask,
    owners: Types,
    /// The owners on which it opens a resource.
    openers: Types,
    /// The types that an expression with this name can have.
    gives: Types,
    /// What a subtype of a type with this name inherits.
    inherited: Mask,
}

impl Meaning {
    fn add_member(&mut self, owner: Types, cues: Mask) {
        self.member_cues = self.member_cues.or(cues);
        let owners = if cues.has(Cue::Opens) { &mut self.openers } else { &mut self.owners };
        *owners = owners.or(owner);
    }

    /// Its cues in a file whose expressions can have these types.
    pub fn cues_among(&self, present: Types) -> Mask {
        match () {
            () if self.openers.meets(present) => self.cues.or(self.member_cues),
            () if self.owners.meets(present) => self.cues.or(self.member_cues.without(Cue::Opens)),
            () => self.cues,
        }
    }
}

#[derive(Default)]
pub struct Vocabulary {
    meanings: FxHashMap<Word, Meaning>,
    project_types: FxHashSet<Word>,
    owner_bits: FxHashMap<TypeId, Types>,
    /// For each platform type: itself, its supertypes, and what its members with common names lead to.
    reachable: FxHashMap<TypeId, Types>,
}

/// Members of these are called on values whose type no word of the file gives away.
const UBIQUITOUS: &[&str] = &[
    "kotlin.Any",
    "kotlin.TopLevel",
    "android.view.View",
    "android.content.Context",
    "java.io.File",
    "java.lang.Class",
];

/// The effects that rules start from, and so the ones whose common names need an owner in sight.
const STARTING_EFFECTS: &[Effect] =
    &[Effect::Opens, Effect::Costly, Effect::CreatesBitmap, Effect::Allocates, Effect::SetsGlobal];

impl Vocabulary {
    pub fn new(platform: &Platform, files: &[&File]) -> Self {
        let mut words = Self::default();
        words.add_members(platform);
        words.close_over_members(platform);
        words.add_platform_types(platform);
        words.add_language_words();
        words.add_library_types(platform, files);
        words.add_project_types(files);
        words.add_factories(platform, files);
        // Subtypes inherit the owners that factories have just added.
        words.add_project_types(files);
        words.add_project_members(files);
        words.add_lasting_dialogs(platform, files);
        words
    }

    pub fn meaning(&self, word: Word) -> Option<&Meaning> {
        self.meanings.get(&word)
    }

    /// Every cue that a word can be, in any file.
    pub fn cues(&self, word: Word) -> Mask {
        self.meaning(word).map(|meaning| meaning.cues.or(meaning.member_cues)).unwrap_or_default()
    }

    /// The files with a provider function or a Koin `single`.
    pub fn providers<'p>(&self, platform: &Platform, files: &[&'p File]) -> Vec<&'p File> {
        let providers = platform.types().iter().filter(|known| known.traits.has(Trait::Provider));
        let annotations = providers.map(PlatformType::simple_name).filter(|name| name.starts_with(char::is_uppercase));
        let annotations: Vec<_> = annotations.map(Word::of).collect();
        let imports_module =
            |file: &File| file.skim.mentions(Word::of("module")) && self.imports(file, Trait::Provider);
        files
            .iter()
            .copied()
            .filter(|file| annotations.iter().any(|&word| file.skim.mentions(word)) || imports_module(file))
            .collect()
    }

    fn imports(&self, file: &File, with: Trait) -> bool {
        file.skim.imports.iter().any(|import| self.cues(import.word).has(Cue::Type(with)))
    }

    fn entry(&mut self, word: Word) -> &mut Meaning {
        self.meanings.entry(word).or_default()
    }

    fn add(&mut self, name: &str, cues: Mask) {
        self.add_word(Word::of(name), cues);
    }

    fn add_word(&mut self, word: Word, cues: Mask) {
        let meaning = self.entry(word);
        meaning.cues = meaning.cues.or(cues);
    }

    fn add_member(&mut self, owner: &PlatformType, name: &str, cues: Mask) {
        // A variable can be called `source` too.
        if is_short(name) && UBIQUITOUS.contains(&owner.name.as_str()) {
            self.entry(Word::of(name)).add_member(Types::default(), cues);
            return self.add_word(Word::of(name).called(), cues);
        }
        if name.len() >= DISTINCTIVE_NAME || name == "launchIn" || UBIQUITOUS.contains(&owner.name.as_str()) {
            return self.add(name, cues);
        }
        let next = Types::bit(self.owner_bits.len() % Types::PLATFORM_BITS);
        let owner = *self.owner_bits.entry(owner.id).or_insert(next);
        let meaning = self.entry(Word::of(name));
        meaning.add_member(owner, cues);
    }

    fn add_members(&mut self, platform: &Platform) {
        for known in platform.types() {
            for (name, member) in known.members().filter(|(_, member)| member.effects.raw() != 0) {
                let mut cues = Mask::of_effects(member.effects);
                let gives_bitmap =
                    matches!(member.returns, Some(Returns::Type(id)) if platform.get(id).traits.has(Trait::Bitmap));
                if member.effects.has(Effect::Opens) && !gives_bitmap {
                    cues = cues.with(Cue::Opens);
                }
                if member.effects.has(Effect::Iterates) {
                    cues = cues.with(Cue::Loop);
                }
                match name {
                    "new" => known.simple_names().for_each(|name| self.add(name, cues)),
                    _ if member.effects.any(STARTING_EFFECTS) => self.add_member(known, name, cues),
                    _ => self.add(name, cues),
                }
                property_name(name, "set").into_iter().for_each(|property| self.add(&property, cues));
            }
        }
        for duty in platform.duties() {
            let cues = Mask::of(&[Cue::Acquires(duty.entry.kind)]);
            for call in &duty.entry.acquire {
                self.add_member(platform.get(duty.on), call, cues);
                property_name(call, "set").into_iter().for_each(|property| self.add(&property, cues));
            }
        }
    }

    fn types_of(&self, known: &PlatformType) -> Types {
        self.reachable[&known.id]
    }

    /// `create` says nothing of a type by itself, so it counts wherever its owner does.
    fn close_over_members(&mut self, platform: &Platform) {
        let mut edges = Vec::new();
        for known in platform.types() {
            self.reachable.insert(known.id, self.owner_bits.get(&known.id).copied().unwrap_or_default());
            edges.extend(known.lineage[1..].iter().map(|&supertype| (known.id, supertype)));

            edges.extend(
                results(platform, known)
                    .filter(|&(name, result)| is_common(known, name, result))
                    .map(|(_, result)| (known.id, result.id)),
            );
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (from, to) in &edges {
                let all = self.reachable[from].or(self.reachable[to]);
                changed |= self.reachable.insert(*from, all) != Some(all);
            }
        }
    }

    /// Makes a word the name of a subtype. True if that is news.
    fn add_type(&mut self, word: Word, inherited: Mask, gives: Types) -> bool {
        if inherited.has(Cue::Resource) {
            self.add_word(word.called(), Mask::of(&[Cue::Opens]));
        }
        let meaning = self.entry(word);
        let before = *meaning;
        (meaning.cues, meaning.inherited) = (meaning.cues.or(inherited), meaning.inherited.or(inherited));
        meaning.gives = meaning.gives.or(gives);
        before != *meaning
    }

    fn add_subtype_of(&mut self, word: Word, known: &PlatformType) {
        let is_resource =
            !known.release.is_empty() && !known.traits.any(&[Trait::InMemory, Trait::WebView, Trait::Bitmap]);
        let traits = Mask::of_traits(known.traits);
        self.add_type(word, if is_resource { traits.with(Cue::Resource) } else { traits }, self.types_of(known));
    }

    fn add_platform_types(&mut self, platform: &Platform) {
        for known in platform.types() {
            // Every other class has a `Builder`, so the class around one stands for it.
            for outer in known.spellings().filter_map(|name| name.strip_suffix(".Builder")) {
                self.add_type(Word::of(last_segment(outer)), Mask::default(), self.types_of(known));
            }
            for name in known.simple_names().filter(|&name| name != "Builder") {
                self.add_subtype_of(Word::of(name), known);
                if known.entry.pool.is_some() {
                    self.add_word(Word::of(name).called(), Mask::of(&[Cue::Pooled]));
                }
            }
            let stages = platform.lifecycle(known.id).into_iter().flat_map(|lifecycle| lifecycle.stages.iter().skip(1));
            for callback in stages.filter(|stage| !stage.ends_view).flat_map(|stage| &stage.setup) {
                self.add(callback, Mask::of(&[Cue::Restarts]));
            }
            if known.entry.keeps_context_below.is_some() {
                let names = known.simple_names().chain(known.entry.service_constant.as_deref());
                names.for_each(|name| self.add(name, Mask::of(&[Cue::KeepsContext])));
            }
            let gives = self.types_of(known);
            known
                .entry
                .service_constant
                .iter()
                .for_each(|constant| _ = self.add_type(Word::of(constant), Mask::default(), gives));

            for (name, result) in results(platform, known).filter(|&(name, result)| !is_common(known, name, result)) {
                self.add_type(Word::of(name), Mask::default(), self.types_of(result));
                if known.name == "kotlin.TopLevel" && result.traits.any(&[Trait::Collection, Trait::Cell]) {
                    self.add(name, Mask::of_traits(result.traits));
                }
            }
        }
    }

    fn add_language_words(&mut self) {
        let cued = [
            ("for", Cue::Loop),
            ("while", Cue::Loop),
            ("close", Cue::Closes),
            (Word::APPEND, Cue::Append),
            (Word::NEW_ARRAY, Cue::NewArray),
        ];
        cued.into_iter().for_each(|(name, cue)| self.add(name, Mask::of(&[cue])));
        KOTLIN_PRIMITIVES.iter().for_each(|element| self.add(&format!("{element}Array"), Mask::of(&[Cue::NewArray])));
        let plain = KOTLIN_PRIMITIVES.iter().chain(JAVA_PRIMITIVES).chain(&["true", "false"]);
        plain.for_each(|name| self.add(name, Mask::of(&[Cue::Type(Trait::Value)])));
    }

    /// Types that only a convention describes.
    fn add_library_types(&mut self, platform: &Platform, files: &[&File]) {
        for (name, supertype) in platform.conventional_names() {
            self.add_subtype_of(Word::of(name), supertype);
        }
        let mut seen = FxHashSet::default();
        for file in files {
            for import in
                file.skim.imports.iter().filter(|import| seen.insert((import.word, import.path.range().len())))
            {
                let is_type = file.text(import.name).starts_with(char::is_uppercase);
                if let Some(supertype) = is_type.then(|| platform.by_convention(file.text(import.path))).flatten() {
                    self.add_subtype_of(import.word, supertype);
                }
            }
        }
    }

    fn add_project_types(&mut self, files: &[&File]) {
        let mut subtypes = Vec::new();
        for file in files {
            let declares_scope = file.skim.mentions(Word::of("Scope")) && self.imports(file, Trait::DeclaresScope);
            for class in file.skim.declared(Declared::Type).filter(|class| class.word != Word::default()) {
                self.project_types.insert(class.word);
                if declares_scope {
                    self.add_type(class.word, Mask::of(&[Cue::Type(Trait::SingletonScope)]), Types::default());
                }
                subtypes.extend(file.skim.hints_of(class).iter().map(|&supertype| (class.word, supertype)));
            }
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(subtype, supertype) in &subtypes {
                if let Some(&Meaning { inherited, gives, .. }) = self.meaning(supertype) {
                    changed |= self.add_type(subtype, inherited, gives);
                }
            }
        }
    }

    /// Functions whose declared or inferred result may be a resource.
    fn add_factories(&mut self, platform: &Platform, files: &[&File]) {
        let opens = Mask::of(&[Cue::Opens]);
        let mut factories = Vec::new();
        for &file in files {
            let (present, namesakes) =
                (LazyCell::new(|| self.types_in(file)), LazyCell::new(|| self.namesakes(platform, file)));
            let may_open = |&hint: &Word| match self.meaning(hint) {
                Some(meaning) if meaning.cues.has(Cue::Resource) => !namesakes.contains(&hint),
                Some(meaning) if meaning.member_cues.has(Cue::Opens) => {
                    self.cues(hint.called()).has(Cue::Opens) || meaning.cues_among(*present).has(Cue::Opens)
                }
                meaning => meaning.is_some_and(|meaning| meaning.cues.has(Cue::Opens)),
            };
            let functions = file.skim.declared(Declared::Function);
            factories.extend(
                functions
                    .filter(|function| file.skim.hints_of(function).iter().any(may_open))
                    .map(|function| (file, function)),
            );
        }
        for (file, factory) in factories {
            let owners = file.skim.declared(Declared::Type).fold(Types::default(), |all, class| {
                self.add_type(class.word, Mask::default(), Types::of_project(class.word));
                all.or(Types::of_project(class.word))
            });
            match factory.top_level {
                true => self.add_word(factory.word, opens),
                false => self.entry(factory.word).add_member(owners, opens),
            }
        }
    }

    /// A field or function gives a value of the types that its declaration names.
    fn add_project_members(&mut self, files: &[&File]) {
        let mut given = Vec::new();
        for file in files {
            for member in
                file.skim.declarations.iter().filter(|member| member.what != Declared::Type && !member.is_private)
            {
                let meanings = file.skim.hints_of(member).iter().filter_map(|&hint| self.meaning(hint));
                let gives = meanings.fold(Types::default(), |all, meaning| all.or(meaning.gives));
                if gives != Types::default() {
                    given.extend(member.spellings().map(|word| (word, gives)));
                }
            }
        }
        given.into_iter().for_each(|(word, gives)| _ = self.add_type(word, Mask::default(), gives));
    }

    fn add_lasting_dialogs(&mut self, platform: &Platform, files: &[&File]) {
        let owners = |with: Trait| {
            let bits = self.owner_bits.iter().filter(|&(&id, _)| platform.get(id).traits.has(with));
            bits.fold(Types::default(), |all, (_, &bit)| all.or(bit))
        };
        let (dialogs, progress) = (owners(Trait::Dialog), owners(Trait::Progress));
        let mut lasting: Vec<_> =
            self.meanings.iter().filter(|(_, meaning)| meaning.gives.meets(progress)).map(|(&word, _)| word).collect();
        for file in files {
            for member in file.skim.declarations.iter().filter(|member| member.what != Declared::Type) {
                let wanted = if member.what == Declared::Field { dialogs } else { progress };
                let mut hints = file.skim.hints_of(member).iter().filter_map(|&hint| self.meaning(hint));
                if hints.any(|meaning| meaning.gives.meets(wanted)) {
                    lasting.extend(member.spellings());
                }
            }
        }
        // A window that is added by hand always lasts.
        let added =
            platform.duties().iter().filter(|duty| duty.entry.kind == DutyKind::Window && duty.entry.key == Key::First);
        for word in added.flat_map(|duty| &duty.entry.acquire).map(Word::of).chain(lasting) {
            self.add_word(word, Mask::of(&[Cue::LastingDialog]));
        }
    }

    /// The types that the expressions of a file can have.
    pub fn types_in(&self, file: &File) -> Types {
        let builders = file.skim.imports.iter().filter_map(|import| file.text(import.path).strip_suffix(".Builder"));
        let words = file.skim.words.iter().copied().chain(builders.map(|outer| Word::of(last_segment(outer))));
        words.filter_map(|word| self.meaning(word)).fold(Types::default(), |all, meaning| all.or(meaning.gives))
    }

    /// The names that a file imports from a library and only shares with a resource, like Compose's `Surface`.
    pub fn namesakes(&self, platform: &Platform, file: &File) -> Vec<Word> {
        let is_known = |import: &Import| {
            let path = file.text(import.path);
            let is_nested = path.rsplit('.').nth(1).is_some_and(|outer| outer.starts_with(char::is_uppercase));
            is_nested
                || self.project_types.contains(&import.word)
                || platform.named(path).or_else(|| platform.by_convention(path)).is_some()
        };
        let imports = || file.skim.imports.iter();
        let resources = imports().filter(|import| self.cues(import.word).has(Cue::Resource));
        let foreign = resources.filter(|import| !imports().any(|other| other.word == import.word && is_known(other)));
        foreign.flat_map(|import| [import.word, import.word.called()]).collect()
    }
}

/// The members that give a platform type. A lifecycle's own scope ends by itself, so it is no reason to look at a `launch`.
fn results<'t>(platform: &'t Platform, known: &'t PlatformType) -> impl Iterator<Item = (&'t str, &'t PlatformType)> {
    known.members().filter_map(|(name, member)| {
        let Returns::Type(result) = member.returns? else { return None };
        let result = platform.get(result);
        (!member.effects.has(Effect::OwnLifecycle) || !result.traits.has(Trait::CoroutineScope))
            .then_some((name, result))
    })
}

/// Whether a member's name is one that many other types have too: a short word, or that of a static factory.
fn is_common(owner: &PlatformType, name: &str, result: &PlatformType) -> bool {
    (is_short(name) || owner.id == result.id) && !UBIQUITOUS.contains(&owner.name.as_str())
}

fn is_short(name: &str) -> bool {
    name.len() <= Word::SHORT && !name.contains(char::is_uppercase)
}
