//! The fields that outlive the UI, and what is stored in them.

use std::cell::LazyCell;

use super::lifetime::ENUM_SINGLETON;
use super::{Analysis, Clue, Cue, Deadline, Retained};
use crate::model::{Declaration, Declared, File, Flags, Kind, Node, Role, Word};
use crate::platform::{Effect, Lifetime, Trait};
use crate::workspace::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootKind {
    /// A static, companion or top-level field.
    Static,
    /// A field of a singleton, or the static field that keeps the singleton itself.
    Singleton,
    ViewModel,
}

#[derive(Clone, Debug)]
pub struct Root<'p> {
    pub field: Node<'p>,
    pub kind: RootKind,
    /// The evidence that the field is long-lived.
    pub anchor: Clue<'p>,
}

impl Root<'_> {
    pub fn lifetime(&self) -> Lifetime {
        if self.kind == RootKind::ViewModel { Lifetime::ViewModel } else { Lifetime::Process }
    }
}

/// One place that puts something in a root.
#[derive(Clone, Debug)]
pub struct Store<'p> {
    pub root: Root<'p>,
    pub at: Node<'p>,
    /// What is stored: the value, after the key if there is one.
    pub values: Vec<Node<'p>>,
    /// Whether it adds to a collection rather than replacing a value.
    pub adds: bool,
    /// The places that clear the field or take something out of it.
    pub removals: Vec<Node<'p>>,
    pub retained: Option<Retained<'p>>,
}

impl<'p> Store<'p> {
    /// The evidence, from the root to the store.
    pub fn path(&self) -> Vec<Clue<'p>> {
        let field = self.root.field;
        let verb = if self.adds { "added to" } else { "stored in" };
        let mut chain = vec![self.root.anchor.clone()];
        if self.root.anchor.at != field {
            chain.push(Clue::new("holds", field, format!("`{}`", field.qualified_member_name())));
        }
        if self.at != field {
            chain.push(Clue::new("holds", self.at, format!("{verb} `{}`", field.name())));
        }
        chain
    }
}

const UI_OR_CONTEXT: &[Trait] =
    &[Trait::Context, Trait::Fragment, Trait::View, Trait::Binding, Trait::Dialog, Trait::HoldsUi];
const READ_ONLY_COLLECTIONS: &[&str] = &["List", "Set", "Map", "listOf", "setOf", "mapOf", "arrayOf", "emptyList"];
const ROOT_CLASSES: &[Trait] = &[Trait::ViewModel, Trait::Application, Trait::Cached];

impl<'p> Analysis<'p> {
    /// Every store into the roots that the file declares.
    pub fn stores(&self) -> &[Store<'p>] {
        self.stores.get_or_init(|| {
            let mut stores: Vec<_> = self.roots().into_iter().flat_map(|root| self.stores_into(&root)).collect();
            // A singleton that keeps UI in a field of its own is reported there, not where it is made.
            let explained: Vec<_> = stores
                .iter()
                .filter(|store| store.root.anchor.at != store.root.field && store.retained.is_some())
                .map(|store| store.root.anchor.at)
                .collect();
            stores.retain(|store| !explained.contains(&store.root.field));
            stores
        })
    }

    /// The stores that put UI in a root that nothing clears in time, bar collections that only grow.
    pub fn leaking_stores(&self) -> impl Iterator<Item = (&Store<'p>, &Retained<'p>)> {
        let stores = self
            .stores()
            .iter()
            .filter(|store| !store.adds || !store.removals.is_empty() && self.registrations(store).is_empty())
            .filter_map(|store| Some((store, store.retained.as_ref()?)));
        stores.filter(|(store, _)| !self.is_cleared(store))
    }

    /// The calls that put UI in a library's static field, which no teardown sets again.
    pub fn leaking_globals(&self) -> Vec<(Node<'p>, Retained<'p>)> {
        let setters: Vec<_> = self
            .cued_calls(&[Cue::Effect(Effect::SetsGlobal)])
            .into_iter()
            .filter(|&call| self.does(call, Effect::SetsGlobal))
            .collect();
        let is_reset = |call: Node<'p>| {
            setters.iter().any(|&other| {
                other.word() == call.word()
                    && (self.runs_in_teardown(other, Deadline::Owner)
                        || other.member() == call.member() && other != call)
            })
        };
        let leak = |&call: &Node<'p>| {
            Some((call, self.retained(call.arguments().last()?, Lifetime::Process).filter(|_| !is_reset(call))?))
        };
        setters.iter().filter_map(leak).collect()
    }

    /// The lambda, or the inner or anonymous class, among stored values.
    pub fn stored_closure(&self, values: &[Node<'p>]) -> Option<Node<'p>> {
        let mut definitions =
            values.iter().flat_map(|&value| self.origins(value)).filter(|origin| origin.role() != Role::Member);
        definitions.find_map(|origin| match self.constructed(origin).and_then(super::Type::class) {
            Some(class) if !class.has(Flags::INTERFACE) => {
                Some(class).filter(|&class| super::lifetime::has_outer_instance(class))
            }
            _ if matches!(origin.kind(), Kind::Lambda | Kind::MethodReference) => Some(origin),
            _ => origin.lambda().filter(|_| self.constructed(origin).is_some() && origin.arguments().count() == 1),
        })
    }

    /// The names of the file's fields that may be roots, from its skim alone.
    fn possible_roots(&self) -> Vec<Word> {
        let skim = &self.file.skim;
        let is_own_instance = |field: &Declaration| {
            field.is_static
                && skim
                    .hints_of(field)
                    .iter()
                    .any(|&hint| skim.declared(Declared::Type).any(|class| class.word == hint))
        };
        let has_own_instance = skim.declared(Declared::Field).any(is_own_instance);
        let instances_last = LazyCell::new(|| {
            self.may_declare(ROOT_CLASSES)
                || self.has_cue(&[Cue::Type(Trait::SingletonScope)])
                || skim.mentions(Word::of(ENUM_SINGLETON))
                || has_own_instance
                || skim.declared(Declared::Type).any(|class| self.program.is_named_by_provider(class.word))
        });
        let may_be_root = |field: &&Declaration| {
            self.may_gain_ui(field) && (field.is_static || *instances_last)
                || has_own_instance && self.has_cue(&[Cue::Type(Trait::Context)])
                || field.is_given && self.may_declare(&[Trait::ViewModel])
        };
        skim.declared(Declared::Field).filter(may_be_root).map(|field| field.word).collect()
    }

    /// Whether a field can come to hold UI or large data after it is initialized.
    fn may_gain_ui(&self, field: &Declaration) -> bool {
        let hints = self.file.skim.hints_of(field);
        let has = |traits: &[Trait]| {
            hints.iter().any(|&hint| traits.iter().any(|&with| self.is_cue(hint, &[Cue::Type(with)])))
        };
        let is_read_only = |hint: Word| {
            self.file.source.language == Language::Kotlin
                && READ_ONLY_COLLECTIONS.iter().any(|name| Word::of(name) == hint)
        };
        let is_container = |hint: Word| self.is_cue(hint, &[Cue::Type(Trait::Collection)]);
        let is_plain =
            |hint: Word| self.is_cue(hint, &[Cue::Type(Trait::Value)]) || is_container(hint) && hints.len() > 1;
        let is_array = field.is_static && hints.iter().any(|&hint| self.is_cue(hint, &[Cue::NewArray]));
        let can_change = field.is_mutable
            || field.is_given && has(UI_OR_CONTEXT)
            || hints.iter().any(|&hint| is_container(hint) && !is_read_only(hint))
            || has(&[Trait::Cell]) && (has(UI_OR_CONTEXT) || hints.contains(&Word::of("Function")))
            || has(&[Trait::Bitmap, Trait::HoldsUi]);
        is_array || can_change && !has(&[Trait::Weak]) && !hints.iter().all(|&hint| is_plain(hint))
    }

    fn roots(&self) -> Vec<Root<'p>> {
        let possible = self.possible_roots();
        if possible.is_empty() && !self.parses_everything() {
            return Vec::new();
        }
        let is_candidate = |node: &Node<'p>| {
            node.is_field()
                && (self.parses_everything() || possible.contains(&node.word()))
                && node.is_stored_field()
                && !node.has(Flags::ENUM)
                && !self.is_injected(*node)
                && node.classes().all(|class| !class.has(Flags::ANONYMOUS) && class.role() == Role::Member)
        };
        let mut fields: Vec<_> = self.file.nodes_where(|_| false).filter(is_candidate).collect();
        fields.sort();
        fields.into_iter().filter_map(|field| self.root(field)).collect()
    }

    pub fn root(&self, field: Node<'p>) -> Option<Root<'p>> {
        self.long_lived(field).filter(|_| self.may_hold_ui(self.type_of(field)) || self.is(field, Trait::Bitmap))
    }

    fn long_lived(&self, field: Node<'p>) -> Option<Root<'p>> {
        let root = |kind, anchor| Some(Root { field, kind, anchor });
        let class = field
            .class()
            .filter(|class| class.has(Flags::OBJECT) && !class.has(Flags::COMPANION) || !field.is_static());
        let Some(class) = class else {
            let is_own_instance = self
                .type_of(field)
                .class()
                .is_some_and(|class| class.contains(field) && self.own_instance(class) == Some(field));
            let anchor = Clue::new("root", field, format!("static field `{}`", field.qualified_member_name()));
            return root(if is_own_instance { RootKind::Singleton } else { RootKind::Static }, anchor);
        };
        if self.is(class, Trait::ViewModel) {
            return root(
                RootKind::ViewModel,
                Clue::new("root", class, format!("ViewModel `{}` outlives its screen", class.name())),
            );
        }
        let provided =
            || self.program.is_named_by_provider(class.word()).then(|| self.provided_singleton(class)).flatten();
        root(RootKind::Singleton, self.singleton(class).or_else(provided)?)
    }

    fn stores_into(&self, root: &Root<'p>) -> Vec<Store<'p>> {
        let field = root.field;
        if self.may_clear_itself(field) {
            return Vec::new();
        }
        let mut writes = self.writes(field);
        writes.extend(field.is(Kind::Parameter).then_some((field, field)));
        let is_collection = self.is(field, Trait::Collection);
        let mut removals: Vec<_> = writes
            .iter()
            .filter(|&&(at, value)| at != field && (is_collection && !self.is_setup(at) || self.may_be_null(value)))
            .map(|&(at, _)| at)
            .collect();
        let mut stores: Vec<_> = writes
            .iter()
            .filter(|(_, value)| !value.is(Kind::Null))
            .map(|&(at, value)| (at, vec![value], false))
            .collect();
        let is_weak = is_collection && self.is_weak_root(root);
        // A cell of state or events is written all over its class, and its next value replaces the last.
        let contents = self.type_argument(self.type_of(field));
        let is_cell_of_ui =
            self.is(field, Trait::Cell) && (self.traits(contents).any(UI_OR_CONTEXT) || contents.is_function());
        if is_collection && self.may_hold_contents(field) || is_cell_of_ui {
            let changes = self.changes(field);
            removals.extend(changes.removals);
            for (at, values) in changes.additions {
                match values.last() {
                    Some(&value) if !is_collection && self.may_be_null(value) => removals.push(at),
                    _ => stores.push((at, values, is_collection)),
                }
            }
        }
        let store = |(at, values, adds): (Node<'p>, Vec<Node<'p>>, bool)| {
            let strong = if is_weak { &values[values.len().min(1)..] } else { &values[..] };
            let retained = strong.iter().find_map(|&value| self.retained(value, root.lifetime()));
            Store { root: root.clone(), at, values, adds, removals: removals.clone(), retained }
        };
        stores.into_iter().map(store).collect()
    }

    /// False for a collection of nothing but numbers and text.
    fn may_hold_contents(&self, collection: Node<'p>) -> bool {
        let written = self.type_of(collection).written.into_iter().flat_map(|written| written.all(Role::Type));
        let mut contents = written.map(|argument| self.type_of(argument)).peekable();
        contents.peek().is_none() || contents.any(|of| !self.traits(of).has(Trait::Value))
    }

    /// Whether a collection holds its elements, or its keys, weakly.
    pub fn is_weak_root(&self, root: &Root<'p>) -> bool {
        let mut parts = self.writes(root.field).into_iter().flat_map(|(_, made)| made.descendants());
        parts.any(|part| part.is(Kind::Call) && self.is_any(part, &[Trait::Weak, Trait::WeakKeys]))
    }

    /// Whether a node runs once, while its class or object is set up, or only to fill a lazy field.
    pub fn is_setup(&self, node: Node<'p>) -> bool {
        let is_lazy_fill = node
            .enclosing(Kind::If)
            .and_then(|guard| super::paths::null_test(guard.child(Role::Condition)?))
            .is_some_and(|(tested, _)| tested.name() == node.name());
        is_lazy_fill
            || self.activation(node).is_none_or(|activation| {
                activation.is(Kind::Field) || activation.has(Flags::INITIALIZER | Flags::CONSTRUCTOR)
            })
    }

    /// Whether a value is null, or is a parameter that some caller passes null for.
    pub fn may_be_null(&self, value: Node<'p>) -> bool {
        self.origins(value).into_iter().any(|origin| match origin.kind() {
            Kind::Parameter => self.passed_for(origin).iter().any(|(_, argument)| argument.is(Kind::Null)),
            kind => kind == Kind::Null && value.is(Kind::Null),
        })
    }

    /// Whether the function with `first` goes on to `second`, directly or through private functions.
    fn comes_before(&self, first: Node<'p>, second: Node<'p>) -> bool {
        let mut places = vec![second];
        for _ in 0..3 {
            if places.iter().any(|&place| first.member() == place.member() && first.precedes(place)) {
                return true;
            }
            let helpers = places
                .iter()
                .filter_map(|place| place.member())
                .filter(|member| member.is(Kind::Function) && member.has(Flags::PRIVATE));
            places = helpers.flat_map(|helper| self.references(helper).to_vec()).collect();
        }
        false
    }

    /// Whether something lets go of what a store put in its root.
    pub fn is_cleared(&self, store: &Store<'p>) -> bool {
        let field = store.root.field;
        let helps = |&removal: &Node<'p>| {
            let is_reset_before = (!store.adds || store.retained.is_some() && removal.argument(0).is_none())
                && self.comes_before(removal, store.at);
            // A ViewModel is cleared long after the Activity that rotated away.
            let is_too_late = store.root.kind == RootKind::ViewModel
                && removal.member().is_some_and(|member| member.name() == "onCleared");
            // Entries that are views themselves have to go when their screen does, not just some day.
            let needs_teardown = store.adds
                && store.values.iter().any(|&value| self.mortality(self.type_of(value)) == Some(Lifetime::View));
            let runs = if needs_teardown {
                removal.member() != store.at.member() && self.runs_in_teardown(removal, Deadline::Owner)
            } else {
                self.is_reachable(removal)
            };
            !is_reset_before && !is_too_late && runs
        };
        store.removals.iter().any(helps)
            || if store.adds { field.file.may_hide(field.name()) } else { field.file.may_hide_assignment(field.name()) }
    }
}

impl<'p> super::Program<'p> {
    /// The files that may declare DI singletons of other classes.
    pub(super) fn provider_files(&self) -> impl Iterator<Item = &'p File> + use<'p, '_> {
        self.providers.iter().copied()
    }

    pub(super) fn is_named_by_provider(&self, class: Word) -> bool {
        self.providers.iter().any(|file| file.skim.mentions(class))
    }
}
