//! Follows an object through its whole life: from where it is made, through the fields and
//! collections that keep it, into every function that reads it back.

use rustc_hash::FxHashSet;

use super::flow::Reached;
use super::{Analysis, Target, Use};
use crate::model::{File, Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

#[derive(Default)]
pub struct Trail<'p> {
    pub uses: Vec<Reached<'p>>,
    /// The uses of the collections that it is put in.
    pub collection_uses: Vec<Reached<'p>>,
    pub fields: Vec<Node<'p>>,
    /// Whether it goes to, or comes from, code that is not followed.
    pub escapes: bool,
}

/// How many places an object is followed to.
const MOST_PLACES: usize = 400;

impl<'p> Analysis<'p> {
    pub fn trail(&self, value: Node<'p>) -> Trail<'p> {
        self.trail_within(value, 2)
    }

    fn trail_within(&self, value: Node<'p>, nesting: u8) -> Trail<'p> {
        let mut trail = Trail::default();
        let mut queue = if value.is_field() { vec![value] } else { self.origins(value) };
        let mut seen = FxHashSet::default();
        while let Some(node) = queue.pop() {
            if !seen.insert(node) || node.is(Kind::Null) {
                continue;
            }
            trail.escapes |= seen.len() > MOST_PLACES;
            if node.is_field() {
                trail.fields.push(node);
                queue.extend(self.references(node).iter().filter(|reference| reference.assigned_by().is_none()));
                queue.extend(
                    self.writes(node)
                        .into_iter()
                        .flat_map(|(_, written)| self.origins(written))
                        .filter(|origin| !origin.is(Kind::Parameter)),
                );
                continue;
            }
            queue.extend(self.field_read(node));
            queue.extend(self.selves(node));
            queue.extend(self.same_view(node));
            if seen.len() > MOST_PLACES {
                break;
            }
            for reached in self.reach(node) {
                trail.uses.push(reached);
                match reached.used {
                    Use::Stored { field, .. } if field.is_field() => queue.push(field),
                    Use::Receiver(part) if self.does(part, Effect::Part) => queue.push(part),
                    Use::Returned { from, .. } => {
                        let producer = from.parent().filter(|_| from.has(Flags::GETTER)).unwrap_or(from);
                        let calls =
                            if producer.is(Kind::Lambda) { Default::default() } else { self.references(producer) };
                        // What a field keeps is only lent to the framework that a callback returns it to.
                        let is_managed = self.owner(producer).is_some_and(|owner| owner.lifecycle.is_some());
                        let is_lent = is_managed && !trail.fields.is_empty() && self.is_callback(producer);
                        trail.escapes |=
                            !is_lent && (calls.is_empty() && !producer.is_field() || self.is_callback(producer));
                        queue.extend(calls.iter());
                    }
                    Use::Inserted { collection, .. } if nesting > 0 && seen.insert(collection) => {
                        let around = self.trail_within(collection, nesting - 1);
                        trail.escapes |= around.escapes
                            || around.fields.iter().any(|field| field.is(Kind::Parameter))
                            || self.origins(collection).iter().any(|&origin| self.is_foreign(origin));
                        queue.extend(around.uses.iter().flat_map(|reached| self.elements(reached.used)));
                        trail.collection_uses.extend(around.uses);
                    }
                    _ => {}
                }
            }
        }
        trail
    }

    /// Whether an origin is an object that other code made and can still see.
    pub(super) fn is_foreign(&self, origin: Node<'p>) -> bool {
        self.field_read(origin).is_none()
            && self.constructed(origin).is_none()
            && !origin.is(Kind::NewArray)
            && !self.does_any(origin, &[Effect::Keeps, Effect::Allocates, Effect::Iterates])
    }

    /// Each `this` that is the object, where the node is its class or makes a listener or a class of its own file.
    fn selves(&self, node: Node<'p>) -> Vec<Node<'p>> {
        let is_listener = |class: Node<'p>| {
            self.lifecycle(class).is_none()
                && !self.hierarchy(class).platform.is_empty()
                && !self.is_resource(self.type_of(class))
        };
        let made = || {
            self.constructed(node)?.class().filter(|&class| std::ptr::eq(class.file, node.file) || is_listener(class))
        };
        let Some(class) = Some(node).filter(|node| node.is(Kind::Class)).or_else(made) else { return Vec::new() };
        let is_it = |this: &Node<'p>| {
            let is_value = this.role() != Role::Receiver;
            this.is(Kind::This)
                && is_value
                && self.this(*this).is_some_and(|found| {
                    found.is(Kind::Class) && (self.inherits(found, class) || self.inherits(class, found))
                })
        };
        match class.has(Flags::ANONYMOUS) {
            true => class.descendants().filter(is_it).collect(),
            false => {
                self.family_files(class).into_iter().flat_map(|file| file.mentions("this")).filter(is_it).collect()
            }
        }
    }

    /// The other reads of the same generated property, such as `binding.page`.
    fn same_view(&self, node: Node<'p>) -> Vec<Node<'p>> {
        let is_generated = |read: &Node<'p>| {
            matches!(read.kind(), Kind::Name | Kind::Select) && matches!(self.target(*read), Target::External)
        };
        if is_generated(&node) && self.is(node, Trait::View) {
            node.named_class()
                .map(|class| self.mentions_in_family(class, node.name()))
                .unwrap_or_default()
                .into_iter()
                .filter(is_generated)
                .collect()
        } else {
            Vec::new()
        }
    }

    /// The nodes with this name in a class, its supertypes and subclasses, and the functions beside them.
    pub fn mentions_in_family(&self, class: Node<'p>, name: &str) -> Vec<Node<'p>> {
        let is_related =
            |other: Node<'p>| other.contains(class) || self.inherits(class, other) || self.inherits(other, class);
        let mentions = self.family_files(class).into_iter().flat_map(|file| file.mentions(name));
        mentions.filter(|node| node.class().is_none() || node.classes().any(is_related)).collect()
    }

    /// The files of a class, its supertypes and its subclasses.
    pub fn family_files(&self, class: Node<'p>) -> Vec<&'p File> {
        let is_leaf = !class.has(Flags::ABSTRACT) && self.is_any(class, &[Trait::Activity]);
        let subclasses = if is_leaf { Default::default() } else { self.subclasses(class) };
        let mut files: Vec<_> = self.lineage(class).iter().chain(subclasses.iter()).map(|class| class.file).collect();
        files.sort_by_key(|file| &file.source.name);
        files.dedup_by_key(|file| std::ptr::from_ref(*file));
        files
    }
}
