//! What is put in a field's collection or cell, and what takes it out again.

use super::{Analysis, Use};
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Returns};

#[derive(Default)]
pub struct Changes<'p> {
    /// Each place that adds, with the key if there is one and then the value.
    pub additions: Vec<(Node<'p>, Vec<Node<'p>>)>,
    pub removals: Vec<Node<'p>>,
}

impl<'p> Analysis<'p> {
    pub fn changes(&self, field: Node<'p>) -> Changes<'p> {
        let mut changes = Changes::default();
        for &read in self.references(field).iter() {
            self.note_changes(read, 1, &mut changes);
        }
        changes
    }

    fn note_changes(&self, collection: Node<'p>, depth: u8, changes: &mut Changes<'p>) {
        match collection.parent().filter(|_| collection.role() == Role::Target) {
            Some(assignment) if assignment.name() == "+=" => {
                changes.additions.push((assignment, assignment.value().into_iter().collect()))
            }
            Some(assignment) if assignment.name() == "-=" => changes.removals.push(assignment),
            _ => {}
        }
        for reached in self.reach(collection) {
            let Use::Receiver(access) = reached.used else { continue };
            if self.does(access, Effect::Removes) || self.removes_through_view(access) {
                changes.removals.push(access);
                continue;
            }
            if self.does(access, Effect::Adds) || access.is(Kind::Index) && access.assigned_by().is_some() {
                let computed = |value: Node<'p>| {
                    if value.is(Kind::Lambda) && self.does(access, Effect::Memoizes) {
                        self.results(value)
                    } else {
                        vec![value]
                    }
                };
                changes.additions.push((access, self.arguments(access).into_iter().flat_map(computed).collect()));
            }
            // An element can be a collection itself, as in a map of lists.
            let gives_element = access.is(Kind::Index) || self.returns(access) == Some(Returns::Element);
            if gives_element && depth > 0 {
                self.note_changes(access, depth - 1, changes);
            }
        }
    }

    fn removes_through_view(&self, access: Node<'p>) -> bool {
        let is_view = matches!(
            access.name(),
            "iterator" | "listIterator" | "entrySet" | "entries" | "keySet" | "keys" | "values"
        );
        let removes = |next: Node<'p>| {
            next.name().starts_with("remove")
                || matches!(next.name(), "clear" | "retainAll")
                || next.contains(access) && self.removes_through_view(next)
        };
        is_view && self.uses(access).into_iter().any(|used| matches!(used, Use::Receiver(next) if removes(next)))
    }
}
