//! The project's own registries: long-lived collections of listeners with a way in and a way out.

use super::{Analysis, Obligation, Store};
use crate::model::{Flags, Kind, Node};

impl<'p> Analysis<'p> {
    /// The calls that register something through this store, each with the duty to take it back.
    /// Empty unless the store adds a parameter and another function removes one.
    pub fn registrations(&self, store: &Store<'p>) -> Vec<Obligation<'p>> {
        if !store.adds || self.is_weak_root(&store.root) {
            return Vec::new();
        }
        let removers: Vec<_> = store
            .removals
            .iter()
            .filter_map(|&removal| removal.member().filter(|member| member.is(Kind::Function)))
            .collect();
        let names_what_goes = |removal: &Node<'p>| {
            removal.member() != store.at.member()
                && !self.parameters_in(removal.parent().unwrap_or(*removal)).is_empty()
        };
        if removers.len() != store.removals.len() || !store.removals.iter().any(names_what_goes) {
            return Vec::new();
        }
        // A registry that drops entries by itself, after firing them or on a timer, needs no help.
        if removers.iter().any(|remover| remover.has(Flags::PRIVATE) || Some(*remover) == store.at.member()) {
            return Vec::new();
        }
        let (keyed, all): (Vec<_>, Vec<_>) = removers.iter().partition(|remover| remover.parameters().next().is_some());
        let names =
            |functions: Vec<&Node<'p>>| functions.into_iter().map(|function| function.name()).collect::<Vec<_>>();
        let (release, release_all) = (names(keyed), names(all));
        let parameters = store
            .values
            .iter()
            .flat_map(|&value| self.parameters_in(value))
            .filter(|&parameter| self.may_hold_ui(self.type_of(parameter)));
        let calls = parameters.flat_map(|parameter| self.passed_for(parameter));
        let obligation = |(site, key)| Obligation {
            site,
            owner: self.owner(site),
            holder: self.receiver(site),
            key: Some(key),
            released_on_key: false,
            release: release.clone(),
            release_all: release_all.clone(),
            duty: None,
        };
        // With a separate key, any removal by the same class is taken to be of this entry.
        let loosened = |found: Obligation<'p>| {
            if store.values.len() > 1 {
                Obligation { release_all: [&release[..], &release_all].concat(), ..found }
            } else {
                found
            }
        };
        calls.map(obligation).map(loosened).collect()
    }

    /// The parameters of its function that an expression reads.
    fn parameters_in(&self, expression: Node<'p>) -> Vec<Node<'p>> {
        let origins = expression.descendants().filter(|part| part.is(Kind::Name)).flat_map(|name| self.origins(name));
        origins.filter(|origin| origin.is(Kind::Parameter) && origin.parent() == expression.member()).collect()
    }
}
