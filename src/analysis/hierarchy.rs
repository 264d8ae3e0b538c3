//! Supertypes and subtypes, across the project and into the platform tables.

use std::rc::Rc;

use super::types::Head;
use super::{Analysis, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Bits, Member, PlatformType, Trait, TypeId};

#[derive(Default)]
pub struct Hierarchy<'p> {
    /// The class, then its supertypes in the project, nearest first.
    pub classes: Vec<Node<'p>>,
    /// The platform types that those extend directly.
    pub platform: Vec<&'p PlatformType>,
    pub traits: Bits,
    /// Whether it extends something that nothing is known of.
    pub has_unknown: bool,
}

impl<'p> Analysis<'p> {
    pub(super) fn hierarchy(&self, class: Node<'p>) -> Rc<Hierarchy<'p>> {
        self.hierarchies.get(class, || {
            let mut all = Hierarchy { classes: vec![class], ..Hierarchy::default() };
            for supertype in class.all(Role::Supertype) {
                match self.type_of(supertype).head {
                    Head::Project(parent) => {
                        let inherited = self.hierarchy(parent);
                        let new: Vec<_> =
                            inherited.classes.iter().filter(|class| !all.classes.contains(class)).collect();
                        all.classes.extend(new);
                        all.platform.extend(&inherited.platform);
                        all.has_unknown |= inherited.has_unknown;
                    }
                    Head::Platform(known) => all.platform.push(known),
                    Head::Library(_, implied) => {
                        all.platform.extend(implied);
                        all.has_unknown = true;
                    }
                    _ => {}
                }
            }
            let mut seen = rustc_hash::FxHashSet::default();
            all.platform.retain(|known| seen.insert(known.id));
            all.traits = all.platform.iter().fold(Bits::default(), |traits, known| traits.union(known.traits));
            Rc::new(all)
        })
    }

    /// The class, then its supertypes in the project.
    pub fn lineage(&self, class: Node<'p>) -> Vec<Node<'p>> {
        self.hierarchy(class).classes.clone()
    }

    /// The nearest platform types that a type is.
    pub fn platform_types(&self, of: Type<'p>) -> Vec<&'p PlatformType> {
        match of.head {
            Head::Project(class) => self.hierarchy(class).platform.clone(),
            Head::Platform(known) | Head::Library(_, Some(known)) => vec![known],
            _ => Vec::new(),
        }
    }

    pub fn traits(&self, of: Type<'p>) -> Bits {
        match of.head {
            Head::Project(class) if class.has(Flags::ENUM) => self.hierarchy(class).traits.with(Trait::Value),
            Head::Project(class) => self.hierarchy(class).traits,
            Head::Platform(known) | Head::Library(_, Some(known)) => known.traits,
            Head::Primitive => Bits::default().with(Trait::Value),
            _ => Bits::default(),
        }
    }

    /// Whether the node's type has the trait. A class stands for its instances.
    pub fn is(&self, node: Node<'p>, with: Trait) -> bool {
        self.traits(self.type_of(node)).has(with)
    }

    pub fn is_any(&self, node: Node<'p>, traits: &[Trait]) -> bool {
        self.traits(self.type_of(node)).any(traits)
    }

    pub fn is_annotated(&self, declaration: Node<'p>, with: Trait) -> bool {
        declaration
            .all(Role::Annotation)
            .any(|annotation| self.is_cue(annotation.word(), &[super::Cue::Type(with)]) && self.is(annotation, with))
    }

    pub(super) fn extends(&self, subtype: Type<'p>, supertype: TypeId) -> bool {
        self.platform_types(subtype).iter().any(|known| known.lineage.contains(&supertype))
    }

    /// Whether a type may have members, or be a type, that nothing here knows of.
    pub(super) fn is_opaque(&self, of: Type<'p>) -> bool {
        match of.head {
            Head::Unknown => true,
            Head::Project(class) => self.hierarchy(class).has_unknown,
            _ => false,
        }
    }

    pub fn inherits(&self, class: Node<'p>, supertype: Node<'p>) -> bool {
        self.hierarchy(class).classes.contains(&supertype)
    }

    /// Whether a value of one type could be passed as the other. True where that is not known.
    pub(super) fn may_convert(&self, from: Type<'p>, to: Type<'p>) -> bool {
        match (from.head, to.head) {
            (Head::Project(class), _) | (_, Head::Project(class)) if class.has(Flags::ALIAS) => true,
            (_, Head::Platform(any)) if any.name == "kotlin.Any" => true,
            (Head::Project(class), Head::Project(supertype)) => self.inherits(class, supertype),
            (Head::Platform(_) | Head::Primitive | Head::Library(..), Head::Project(_)) => false,
            (Head::Project(class), Head::Platform(known)) => {
                self.hierarchy(class).has_unknown || self.extends(from, known.id)
            }
            (Head::Platform(_), Head::Platform(known)) => self.extends(from, known.id),
            (Head::Primitive, Head::Platform(known)) => {
                known.traits.has(Trait::Value) && !known.traits.has(Trait::Text)
            }
            (Head::Platform(_) | Head::Project(_), Head::Primitive) => false,
            _ => true,
        }
    }

    pub(super) fn platform_member(&self, of: Type<'p>, name: &str) -> Option<Member> {
        match of.head {
            Head::Platform(known) | Head::Library(_, Some(known)) => self.platform.member(known, name),
            Head::Project(class) => {
                let hierarchy = self.hierarchy(class);
                hierarchy.platform.iter().filter_map(|known| self.platform.member(known, name)).reduce(Member::or)
            }
            _ => None,
        }
    }

    /// The classes outside function bodies that extend this one, at any remove.
    pub fn subclasses(&self, class: Node<'p>) -> Rc<[Node<'p>]> {
        self.subclasses.get(class, || {
            let mut all = Vec::new();
            for file in self.program.files_extending(class.word()) {
                for candidate in
                    file.nodes_where(|_| false).filter(|node| node.is(Kind::Class) && !node.has(Flags::ALIAS))
                {
                    let extends_it = |supertype: Node<'p>| {
                        supertype.word() == class.word() && self.type_of(supertype).class() == Some(class)
                    };
                    if candidate.all(Role::Supertype).any(extends_it) && candidate.enclosing(Kind::Function).is_none() {
                        all.push(candidate);
                        all.extend(self.subclasses(candidate).iter());
                    }
                }
            }
            all.sort();
            all.dedup();
            all.into()
        })
    }
}
