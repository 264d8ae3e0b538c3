//! The questions that rules ask of a project. Each is a method of [`Analysis`].

mod allocations;
mod callers;
mod calls;
mod capture;
mod cfg;
mod collections;
mod cues;
mod exceptions;
mod flow;
mod guards;
mod heat;
mod hierarchy;
mod hosts;
mod index;
mod infer;
mod influence;
mod layouts;
mod lifetime;
mod loops;
mod names;
mod obligation;
mod openings;
mod origins;
mod paths;
mod registries;
mod releases;
mod resources;
mod retention;
mod roots;
mod scopes;
mod teardown;
mod trail;
mod types;
mod vocabulary;
mod work;

use std::cell::{OnceCell, RefCell};
use std::hash::Hash;
use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use cues::Cue;
pub use flow::Use;
pub use heat::{Heat, Hot};
pub use lifetime::Owner;
pub use names::Target;
pub use obligation::Obligation;
pub use paths::{Escape, Loss};
pub use releases::Unmet;
pub use resources::{Handed, Resource};
pub use retention::{Retained, Victim};
pub use roots::{Root, RootKind, Store};
pub use teardown::Deadline;
pub use types::Type;

use crate::model::{File, Node};
use crate::platform::Platform;
use crate::workspace::Modules;

/// What all checks of one run share.
pub struct Program<'p> {
    pub files: Vec<&'p File>,
    pub platform: &'p Platform,
    pub modules: &'p Modules,
    index: index::Index<'p>,
    vocabulary: vocabulary::Vocabulary,
    /// The files that may make DI singletons of other classes.
    providers: Vec<&'p File>,
}

impl<'p> Program<'p> {
    pub fn new(files: Vec<&'p File>, platform: &'p Platform, modules: &'p Modules) -> Self {
        let (index, vocabulary) =
            rayon::join(|| index::Index::of(&files), || vocabulary::Vocabulary::new(platform, &files));
        let providers = vocabulary.providers(platform, &files);
        Self { files, platform, modules, index, vocabulary, providers }
    }
}

/// The analysis of one file, with the whole project as context. Its memory starts empty, so no
/// answer depends on which files were checked before it, or on which thread.
pub struct Analysis<'p> {
    pub program: &'p Program<'p>,
    pub platform: &'p Platform,
    pub file: &'p File,
    scan: OnceCell<cues::Scan>,
    stores: OnceCell<Vec<Store<'p>>>,
    resources: OnceCell<Vec<Resource<'p>>>,
    types: Memo<Node<'p>, Type<'p>>,
    bindings: Memo<Node<'p>, names::Binding<'p>>,
    hierarchies: Memo<Node<'p>, Rc<hierarchy::Hierarchy<'p>>>,
    subclasses: Memo<Node<'p>, Rc<[Node<'p>]>>,
    references: Memo<Node<'p>, Rc<[Node<'p>]>>,
    writes: Memo<Node<'p>, Vec<(Node<'p>, Node<'p>)>>,
    singletons: Memo<Node<'p>, Option<Clue<'p>>>,
    graphs: Memo<Node<'p>, Option<Rc<[cfg::Vertex<'p>]>>>,
    openings: Memo<Node<'p>, Option<Type<'p>>>,
    teardowns: Memo<(Node<'p>, teardown::Deadline, u8), Option<bool>>,
}

impl<'p> Analysis<'p> {
    pub fn new(program: &'p Program<'p>, file: &'p File) -> Self {
        Self {
            program,
            platform: program.platform,
            file,
            scan: OnceCell::new(),
            stores: OnceCell::new(),
            resources: OnceCell::new(),
            types: Memo::default(),
            bindings: Memo::default(),
            hierarchies: Memo::default(),
            subclasses: Memo::default(),
            references: Memo::default(),
            writes: Memo::default(),
            singletons: Memo::default(),
            graphs: Memo::default(),
            openings: Memo::default(),
            teardowns: Memo::default(),
        }
    }
}

/// One step of the evidence for a finding.
#[derive(Clone, Debug)]
pub struct Clue<'p> {
    pub role: &'static str,
    pub at: Node<'p>,
    pub text: String,
}

impl<'p> Clue<'p> {
    pub fn new(role: &'static str, at: Node<'p>, text: impl Into<String>) -> Self {
        Self { role, at, text: text.into() }
    }
}

/// Remembered answers. A question that depends on itself gets the default answer inside.
struct Memo<K, V>(RefCell<FxHashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: Copy + Eq + Hash, V: Clone + Default> Memo<K, V> {
    fn peek(&self, key: K) -> Option<V> {
        self.0.borrow().get(&key).cloned()
    }

    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        if let Some(known) = self.0.borrow().get(&key) {
            return known.clone();
        }
        self.0.borrow_mut().insert(key, V::default());
        let value = compute();
        self.0.borrow_mut().insert(key, value.clone());
        value
    }
}
