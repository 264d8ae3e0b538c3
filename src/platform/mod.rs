//! The tables of `rules/platform/`, linked and ready to query.

mod link;
mod schema;

use rustc_hash::FxHashMap;

pub use link::TableError;
pub use schema::*;

const BUILT_IN: &[&str] = &[
    include_str!("../../rules/platform/kotlin.toml"),
    include_str!("../../rules/platform/jdk.toml"),
    include_str!("../../rules/platform/jdk-io.toml"),
    include_str!("../../rules/platform/coroutines.toml"),
    include_str!("../../rules/platform/android-app.toml"),
    include_str!("../../rules/platform/android-view.toml"),
    include_str!("../../rules/platform/android-graphics.toml"),
    include_str!("../../rules/platform/android-data.toml"),
    include_str!("../../rules/platform/android-media.toml"),
    include_str!("../../rules/platform/android-services.toml"),
    include_str!("../../rules/platform/androidx.toml"),
    include_str!("../../rules/platform/androidx-widgets.toml"),
    include_str!("../../rules/platform/compose.toml"),
    include_str!("../../rules/platform/rx.toml"),
    include_str!("../../rules/platform/network.toml"),
    include_str!("../../rules/platform/di.toml"),
    include_str!("../../rules/platform/libraries.toml"),
    include_str!("../../rules/platform/conventions.toml"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeId(u32);

/// A set of traits or of effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(u64);

pub trait Bit: Copy {
    fn position(self) -> u32;
}

impl Bit for Trait {
    fn position(self) -> u32 {
        self as u32
    }
}

impl Bit for Effect {
    fn position(self) -> u32 {
        self as u32
    }
}

impl Bits {
    pub fn has(self, bit: impl Bit) -> bool {
        self.0 & (1 << bit.position()) != 0
    }

    pub fn any<B: Bit>(self, bits: &[B]) -> bool {
        bits.iter().any(|&bit| self.has(bit))
    }

    pub fn with(self, bit: impl Bit) -> Self {
        Self(self.0 | 1 << bit.position())
    }

    pub fn without(self, bit: impl Bit) -> Self {
        Self(self.0 & !(1 << bit.position()))
    }

    pub fn raw(self) -> u64 {
        self.0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Debug)]
pub struct PlatformType {
    pub id: TypeId,
    pub name: String,
    pub entry: TypeEntry,
    /// Itself, then its supertypes, nearest first.
    pub lineage: Vec<TypeId>,
    /// Its own traits and those it inherits.
    pub traits: Bits,
    /// Its own release methods and those it inherits.
    pub release: Vec<String>,
    members: FxHashMap<String, Member>,
}

impl PlatformType {
    pub fn simple_name(&self) -> &str {
        last_segment(&self.name)
    }

    /// Each of its qualified names.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.entry.also).map(String::as_str)
    }

    /// The simple name of each of its spellings.
    pub fn simple_names(&self) -> impl Iterator<Item = &str> {
        self.spellings().map(last_segment)
    }

    /// The members that it declares itself, under their Java and Kotlin names.
    pub fn members(&self) -> impl Iterator<Item = (&str, Member)> {
        self.members.iter().map(|(name, member)| (name.as_str(), *member))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    pub returns: Option<Returns>,
    pub effects: Bits,
}

impl Member {
    /// This member, with what it inherits from one further up.
    pub fn or(self, inherited: Self) -> Self {
        Self { returns: self.returns.or(inherited.returns), effects: self.effects.union(inherited.effects) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    Type(TypeId),
    Receiver,
    FirstArgument,
    Element,
    Requested,
}

#[derive(Debug)]
pub struct Duty {
    pub on: TypeId,
    pub entry: DutyEntry,
}

#[derive(Debug)]
pub struct Platform {
    types: Vec<PlatformType>,
    by_name: FxHashMap<String, TypeId>,
    by_simple_name: FxHashMap<String, Vec<TypeId>>,
    duties: Vec<Duty>,
    duties_by_call: FxHashMap<String, Vec<usize>>,
    lifecycles: FxHashMap<TypeId, LifecycleEntry>,
    conventions: Vec<(Convention, TypeId)>,
    effects_by_member: FxHashMap<String, Bits>,
}

impl Platform {
    /// The built-in tables, extended with a team's own.
    pub fn new(own: &Tables) -> Result<Self, TableError> {
        let built_in = BUILT_IN.iter().map(|text| toml::from_str(text).expect("built-in tables are valid"));
        link::link(built_in.chain([own.clone()]))
    }

    pub fn types(&self) -> &[PlatformType] {
        &self.types
    }

    pub fn get(&self, id: TypeId) -> &PlatformType {
        &self.types[id.0 as usize]
    }

    pub fn named(&self, qualified: &str) -> Option<&PlatformType> {
        self.by_name.get(qualified).map(|&id| self.get(id))
    }

    pub fn with_simple_name(&self, name: &str) -> impl Iterator<Item = &PlatformType> + use<'_> {
        self.by_simple_name.get(name).into_iter().flatten().map(|&id| self.get(id))
    }

    /// The simple names that conventions give a supertype wherever they are nested, such as `Stub`.
    pub fn conventional_names(&self) -> impl Iterator<Item = (&str, &PlatformType)> {
        self.conventions.iter().flat_map(move |(convention, id)| {
            convention.suffixes.iter().filter_map(move |suffix| Some((suffix.strip_prefix('.')?, self.get(*id))))
        })
    }

    /// The supertype that a library type's name implies.
    pub fn by_convention(&self, qualified: &str) -> Option<&PlatformType> {
        let fits = |convention: &Convention| {
            convention.suffixes.iter().any(|suffix| qualified.ends_with(suffix))
                && (convention.packages.is_empty()
                    || convention.packages.iter().any(|prefix| qualified.starts_with(prefix)))
        };
        self.conventions.iter().find(|(convention, _)| fits(convention)).map(|&(_, id)| self.get(id))
    }

    /// The member as `owner` has it, declared or inherited.
    pub fn member(&self, owner: &PlatformType, name: &str) -> Option<Member> {
        if name == "new" {
            return owner.members.get(name).copied();
        }
        if !self.effects_by_member.contains_key(name) {
            return None;
        }
        owner.lineage.iter().filter_map(|&id| self.get(id).members.get(name).copied()).reduce(Member::or)
    }

    /// What members of this name do on any type.
    pub fn possible_effects(&self, name: &str) -> Bits {
        self.effects_by_member.get(name).copied().unwrap_or_default()
    }

    pub fn duties(&self) -> &[Duty] {
        &self.duties
    }

    pub fn duties_acquired_by(&self, call: &str) -> impl Iterator<Item = &Duty> + use<'_> {
        self.duties_by_call.get(call).into_iter().flatten().map(|&index| &self.duties[index])
    }

    pub fn lifecycle(&self, id: TypeId) -> Option<&LifecycleEntry> {
        self.lifecycles.get(&id)
    }
}

pub fn last_segment(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// The Kotlin property that stands for a Java accessor: `context` for `getContext`.
pub fn property_name(accessor: &str, prefix: &str) -> Option<String> {
    let mut rest = accessor.strip_prefix(prefix)?.chars();
    let first = rest.next().filter(char::is_ascii_uppercase)?;
    Some(format!("{}{}", first.to_ascii_lowercase(), rest.as_str()))
}

/// The Java accessor that a Kotlin property stands for: `setAdapter` for `adapter`.
pub fn accessor_name(property: &str, prefix: &str) -> String {
    let mut letters = property.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{prefix}{first}{}", letters.as_str())
}
