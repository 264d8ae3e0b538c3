//! Whether an obligation is met: where its releases are, and whether they run in time.

use super::flow::Reached;
use super::teardown::Deadline;
use super::trail::Trail;
use super::{Analysis, Obligation, Use};
use crate::model::{File, Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Trait};

/// An obligation that no teardown meets.
#[derive(Clone, Debug, Default)]
pub struct Unmet<'p> {
    /// A release that exists, but not where it would help.
    pub misplaced: Option<Node<'p>>,
    /// The field that keeps the key, or the collection that it is put in.
    pub handle: Option<Node<'p>>,
}

impl<'p> Analysis<'p> {
    /// None if the obligation is met, or may be by code that is out of sight.
    pub fn unmet(&self, obligation: &Obligation<'p>) -> Option<Unmet<'p>> {
        self.unmet_unless(obligation, |trail| {
            // Unknown code that is shown a resource in a field does not take it off its owner's hands.
            let stays_owned = obligation.duty.is_none() && !trail.fields.is_empty();
            obligation.released_on_key
                && (trail.escapes || trail.uses.iter().any(|reached| self.may_take_over(reached.used, stays_owned)))
        })
    }

    /// The same for a duty that stays with the owner, whoever else is given the object.
    pub fn unmet_even_if_shared(&self, obligation: &Obligation<'p>) -> Option<Unmet<'p>> {
        self.unmet_unless(obligation, |_| false)
    }

    fn unmet_unless(
        &self,
        obligation: &Obligation<'p>,
        is_given_away: impl Fn(&Trail<'p>) -> bool,
    ) -> Option<Unmet<'p>> {
        let counts = |release: &Node<'p>| self.is_timely(*release, obligation);
        if self.releases_by_name(obligation).iter().any(counts) {
            return None;
        }
        let (releases, trail) = self.releases(obligation);
        let mut names = obligation.release.iter().chain(&obligation.release_all);
        if releases.iter().any(counts)
            || is_given_away(&trail)
            || names.any(|name| self.family(obligation).iter().any(|file| file.may_hide(name)))
        {
            return None;
        }
        let collection = trail.uses.iter().find_map(|reached| match reached.used {
            Use::Inserted { collection, .. } => self.field_read(collection),
            _ => None,
        });
        let is_own = |field: &&Node<'p>| {
            field.class().zip(obligation.owner).is_some_and(|(class, owner)| {
                !owner.is_composable() && self.inherits(owner.node, class) || owner.node.contains(class)
            })
        };
        let is_this = obligation
            .key
            .is_some_and(|key| key.is(Kind::This) && self.this(key).is_some_and(|class| !class.has(Flags::ANONYMOUS)));
        Some(Unmet {
            misplaced: releases.into_iter().min(),
            handle: trail.fields.iter().find(is_own).copied().filter(|_| !is_this).or(collection),
        })
    }

    /// Every release of what was acquired, timely or not, and the trail of its key.
    pub(super) fn releases(&self, obligation: &Obligation<'p>) -> (Vec<Node<'p>>, Trail<'p>) {
        let trail = obligation.key.map(|key| self.trail(key)).unwrap_or_default();
        let mut releases = self.releases_by_name(obligation);
        releases.extend(self.releases_on_trail(obligation, &trail));
        if let Some(holder) =
            obligation.holder.filter(|&holder| !obligation.release_all.is_empty() && self.field_read(holder).is_some())
        {
            let clears = |reached: &Reached<'p>| match reached.used {
                Use::Receiver(call) => obligation.release_all.contains(&call.name()),
                _ => false,
            };
            releases.extend(self.trail(holder).uses.into_iter().filter(clears).map(|reached| reached.site));
        }
        (releases, trail)
    }

    fn may_take_over(&self, used: Use<'p>, stays_owned: bool) -> bool {
        match used {
            Use::Managed(_) => true,
            Use::Argument { call, .. } if self.does(call, Effect::TakesArgument) => true,
            Use::Argument { call, .. } => {
                let owner = self.subject_type(call);
                let is_wrapped = self.constructed(call).is_some() && self.traits(owner).has(Trait::Wrapper);
                is_wrapped
                    || !stays_owned
                        && self.receiving_parameters(used).is_empty()
                        && self.platform_types(owner).is_empty()
            }
            Use::Receiver(call) => self.is_library_extension(call),
            _ => false,
        }
    }

    fn family(&self, obligation: &Obligation<'p>) -> Vec<&'p File> {
        match obligation.owner.filter(|owner| !owner.is_composable()) {
            Some(owner) => self.family_files(owner.node),
            None => vec![obligation.site.file],
        }
    }

    /// Releases in the owner's own classes, found by their names.
    fn releases_by_name(&self, obligation: &Obligation<'p>) -> Vec<Node<'p>> {
        let is_same = |one: Option<Node<'p>>, other: Option<Node<'p>>| {
            one.zip(other).is_some_and(|(one, other)| self.may_be_same(one, other))
        };
        let mut found = Vec::new();
        let mentions_of = |name: &str| match obligation.owner.filter(|owner| !owner.is_composable()) {
            Some(owner) => self.mentions_in_family(owner.node, name),
            None => obligation.site.file.mentions(name),
        };
        for name in &obligation.release {
            let property = crate::platform::property_name(name, "set");
            let mentions =
                mentions_of(name).into_iter().chain(property.iter().flat_map(|property| mentions_of(property)));
            found.extend(mentions.filter(|&call| self.api_name(call) == *name && call != obligation.site).filter(
                |&call| match obligation.released_on_key {
                    true => is_same(self.receiver(call), obligation.key),
                    false => {
                        let names_key = self.arguments(call).into_iter().any(|argument| {
                            argument.is(Kind::Null)
                                || is_same(Some(argument), obligation.key) && !self.acquires_again(call, obligation)
                        });
                        names_key && self.is_on_same_holder(call, obligation)
                    }
                },
            ));
        }
        for name in &obligation.release_all {
            found.extend(
                mentions_of(name)
                    .into_iter()
                    .filter(|&call| call.is(Kind::Call) && is_same(self.receiver(call), obligation.holder)),
            );
        }
        found
    }

    /// A setter that both acquires and releases does the latter only when given null.
    fn acquires_again(&self, call: Node<'p>, obligation: &Obligation<'p>) -> bool {
        self.api_name(call) == self.api_name(obligation.site)
    }

    /// A message is removed only from the Handler that it was posted on, though views share one, and
    /// nothing is removed from a registry of another kind.
    fn is_on_same_holder(&self, release: Node<'p>, obligation: &Obligation<'p>) -> bool {
        let Some((holder, other)) = obligation.holder.zip(self.receiver(release)) else { return true };
        let (ours, theirs) = (self.type_of(holder), self.type_of(other));
        match ours.platform() {
            _ if self.is(holder, Trait::Handler) => self.may_be_same(holder, other),
            Some(registry) if registry.traits.has(Trait::ProcessWide) => {
                self.may_convert(theirs, ours)
                    && (theirs.class().is_none() || self.extends(theirs, registry.id) || self.callee(release).is_some())
            }
            _ => {
                !(self.is(holder, Trait::Context)
                    && theirs.platform().is_some_and(|registry| registry.traits.has(Trait::ProcessWide)))
            }
        }
    }

    fn releases_on_trail(&self, obligation: &Obligation<'p>, trail: &Trail<'p>) -> Vec<Node<'p>> {
        let is_release = |call: Node<'p>| obligation.release.contains(&call.name());
        let direct = trail.uses.iter().filter(|reached| match reached.used {
            Use::Receiver(call) if is_release(call) && call.is(Kind::Call) && !call.has_child(Role::Argument) => true,
            Use::Receiver(call) => {
                obligation.released_on_key && (is_release(call) || self.does(call, Effect::ReleasesReceiver))
                    || call != obligation.site
                        && self.callee(call).is_some_and(|method| self.releases_itself(method, &obligation.release))
            }
            Use::Argument { call, .. } if obligation.released_on_key => {
                // What a helper registers can be taken back without it.
                self.does(call, Effect::ReleasesArgument)
                    || obligation.duty.is_some_and(|duty| duty.release.iter().any(|release| release == call.name()))
            }
            Use::Argument { call, .. } => {
                is_release(call) && !self.acquires_again(call, obligation) && self.is_on_same_holder(call, obligation)
            }
            _ => false,
        });
        let together = trail.collection_uses.iter().filter(|reached| match reached.used {
            Use::Receiver(call)
                if call.arguments().any(|argument| argument.is(Kind::MethodReference) && is_release(argument)) =>
            {
                true
            }
            Use::Receiver(call) => {
                // A holder that is no plain collection passes a release on to what it was given.
                self.receiver(call).is_some_and(|all| {
                    self.is(all, Trait::Composite) || is_release(call) && !self.is(all, Trait::Collection)
                }) && (is_release(call) || obligation.release_all.contains(&call.name()))
            }
            _ => false,
        });
        direct
            .chain(together)
            .flat_map(|reached| {
                [reached.site, reached.used.at()].into_iter().take(if self.is_closure_within(reached.used.at()) {
                    2
                } else {
                    1
                })
            })
            .collect()
    }

    /// A helper can release what it is given later, from a callback of its own.
    fn is_closure_within(&self, node: Node<'p>) -> bool {
        self.activation(node).is_some_and(|activation| Some(activation) != node.member())
    }

    fn is_timely(&self, release: Node<'p>, obligation: &Obligation<'p>) -> bool {
        let site = obligation.site;
        let is_registration =
            obligation.duty.is_none_or(|duty| duty.kind == DutyKind::Registration) && !obligation.released_on_key;
        let same_run = self.activation(release) == self.activation(site);
        let is_paired = same_run
            && (site.precedes(release) && !are_alternatives(site, release)
                || is_registration && release.precedes(site));
        let is_managed = obligation.owner.is_some_and(|owner| owner.lifetime().is_some());
        is_paired
            || self.runs_in_teardown(release, Deadline::Owner)
            || self.ends_itself(release, obligation)
            || !is_managed && !same_run && self.is_called_from_outside(release, obligation)
    }

    /// Whether the release is in the listener or task itself, or in a callback set up beside it.
    pub(super) fn ends_itself(&self, release: Node<'p>, obligation: &Obligation<'p>) -> bool {
        let site = obligation.site;
        let Some(callback) = self.activation(release).filter(|&activation| Some(activation) != self.activation(site))
        else {
            return false;
        };
        if obligation.duty.is_some_and(|duty| matches!(duty.kind, DutyKind::Post | DutyKind::Window)) {
            return false;
        }
        let callers = release
            .member()
            .filter(|member| member.has(Flags::PRIVATE))
            .map(|member| self.references(member))
            .unwrap_or_default();
        let is_listener = |code: &Node<'p>| !code.is(Kind::Class) || !code.contains(site);
        let mut listeners = obligation.key.into_iter().flat_map(|key| self.definitions(key)).filter(is_listener);
        // `addOnPreDrawListener(this)` is undone in `onPreDraw`.
        let is_own_event = callback.is(Kind::Function)
            && self.is_callback(callback)
            && site.name().to_ascii_lowercase().contains(&callback.name().to_ascii_lowercase());
        is_own_event
            || site.member().is_some_and(|member| member.contains(callback) && member != callback)
            || listeners.any(|code| code.contains(release) || callers.iter().any(|&call| code.contains(call)))
    }

    /// A helper with no lifecycle has done its part if it offers a release that others use.
    fn is_called_from_outside(&self, release: Node<'p>, obligation: &Obligation<'p>) -> bool {
        let Some(member) = release.member() else { return false };
        let is_outside = |call: &Node<'p>| {
            obligation.owner.is_none_or(|owner| !owner.node.contains(*call))
                || call.member() != obligation.site.member()
        };
        member.is(Kind::Field) || self.is_callback(member) || self.references(member).iter().any(is_outside)
    }
}

/// Whether two nodes lie in different branches of one conditional.
pub(super) fn are_alternatives<'p>(one: Node<'p>, other: Node<'p>) -> bool {
    let shared = one.path_up().find(|(_, parent)| parent.contains(other));
    shared.is_some_and(|(child, parent)| {
        matches!(parent.kind(), Kind::If | Kind::Switch) && matches!(child.role(), Role::Then | Role::Statement)
    })
}
