//! What code acquires across callbacks, and whose duty it is to give it back.

use super::{Analysis, Cue, Owner, Target, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyEntry, DutyKind, Key, Lifetime, Trait};

/// One call that has to be undone.
#[derive(Clone, Debug)]
pub struct Obligation<'p> {
    pub site: Node<'p>,
    pub owner: Option<Owner<'p>>,
    /// What the call is made on.
    pub holder: Option<Node<'p>>,
    /// The object that a release names.
    pub key: Option<Node<'p>>,
    /// Whether a release is called on the key, rather than given it.
    pub released_on_key: bool,
    pub release: Vec<&'p str>,
    /// Calls on the holder that release everything.
    pub release_all: Vec<&'p str>,
    pub duty: Option<&'p DutyEntry>,
}

/// A call with a name this long is taken for the platform's even if its receiver's type is unknown.
pub(super) const DISTINCTIVE_NAME: usize = 16;

fn names(list: &[String]) -> Vec<&str> {
    list.iter().map(String::as_str).collect()
}

impl<'p> Analysis<'p> {
    /// The file's calls that acquire a duty of this kind.
    pub fn obligations(&self, kind: DutyKind) -> Vec<Obligation<'p>> {
        self.cued(&[Cue::Acquires(kind)]).into_iter().filter_map(|site| self.obligation(site, kind)).collect()
    }

    pub fn obligation(&self, site: Node<'p>, kind: DutyKind) -> Option<Obligation<'p>> {
        if !site.is(Kind::Call) && site.assigned_by().is_none() {
            return None;
        }
        let name = self.api_name(site);
        let mut duties = self.platform.duties_acquired_by(&name).filter(|duty| duty.entry.kind == kind).peekable();
        duties.peek()?;
        let holder = self.receiver(site);
        let on = holder.map(|holder| self.type_of(holder)).unwrap_or_default();
        let is_external = self.callee(site).is_none();
        let is_distinctive = name.len() >= DISTINCTIVE_NAME || name == "launchIn";
        let duty = &duties
            .find(|duty| match self.platform.get(duty.on).name.as_str() {
                "kotlin.TopLevel" => is_external && holder.is_none(),
                "kotlin.Any" => is_external,
                _ if is_external && is_distinctive && self.is_opaque(on) => holder.is_some(),
                _ if duty.entry.key == Key::Receiver
                    && holder.is_some_and(|holder| matches!(self.target(holder), Target::Type(_))) =>
                {
                    false
                }
                _ => {
                    self.extends(on, duty.on)
                        && !self
                            .callee(site)
                            .is_some_and(|own| own.has_child(Role::Receiver) || !own.has(Flags::OVERRIDE))
                }
            })?
            .entry;
        let arguments = self.arguments(site);
        let key = match duty.key {
            // The Kotlin forms of a call take a delay or a token first, and the code last.
            Key::First => site
                .lambda()
                .filter(|_| arguments.first().is_some_and(|&first| self.type_of(first).is_primitive()))
                .or(arguments.first().copied()),
            Key::Second => arguments.get(1).copied(),
            Key::Last => arguments.last().copied(),
            Key::Listener => self.listener_among(&arguments),
            Key::Receiver => holder,
            Key::Result => Some(site),
        };
        let released_on_key = matches!(duty.key, Key::Receiver | Key::Result);
        let (release, release_all) = (names(&duty.release), names(&duty.release_all));
        Some(Obligation {
            site,
            owner: self.owner(site),
            holder,
            key,
            released_on_key,
            release,
            release_all,
            duty: Some(duty),
        })
    }

    fn listener_among(&self, arguments: &[Node<'p>]) -> Option<Node<'p>> {
        let is_own_code = |argument: &Node<'p>| {
            self.origins(*argument)
                .into_iter()
                .any(|origin| matches!(origin.kind(), Kind::Lambda | Kind::Class | Kind::MethodReference))
                || !self.is_any(*argument, &[Trait::Context, Trait::Handler])
                    && self.retained(*argument, Lifetime::Process).is_some()
        };
        let is_plain = |argument: &&Node<'p>| !self.is_any(**argument, &[Trait::Context, Trait::Handler]);
        arguments
            .iter()
            .filter(is_plain)
            .copied()
            .rfind(is_own_code)
            .or_else(|| arguments.iter().copied().rfind(is_own_code))
    }

    /// The obligation to call one of `release` on the value of `site`.
    pub fn obligation_to_release(&self, site: Node<'p>, release: Vec<&'p str>) -> Obligation<'p> {
        Obligation {
            site,
            owner: self.owner(site),
            holder: None,
            key: Some(site),
            released_on_key: true,
            release,
            release_all: Vec::new(),
            duty: None,
        }
    }

    /// The same duty as each caller has it, where the key is a parameter of a mere wrapper.
    pub fn lifted(&self, obligation: &Obligation<'p>) -> Option<Vec<Obligation<'p>>> {
        let [parameter] = self.origins(obligation.key?)[..] else { return None };
        let function =
            parameter.parent().filter(|function| function.is(Kind::Function) && !function.has(Flags::CONSTRUCTOR))?;
        if !matches!(parameter.kind(), Kind::Parameter | Kind::Type) || self.is_annotated(function, Trait::Composable) {
            return None;
        }
        if self.uses(parameter).iter().any(|used| matches!(used, Use::Stored { .. } | Use::Inserted { .. }))
            || self.unmet(obligation).is_none()
        {
            return None;
        }
        let calls = self.passed_for(parameter).into_iter();
        Some(
            calls
                .map(|(site, key)| Obligation { site, owner: self.owner(site), key: Some(key), ..obligation.clone() })
                .collect(),
        )
    }

    /// The duty as it falls on the screens that start a helper which leaves stopping to them.
    pub fn delegated(&self, obligation: &Obligation<'p>) -> Vec<Obligation<'p>> {
        let Some(helper) = obligation.owner.filter(|owner| {
            owner.stages().is_empty() && !owner.is_composable() && self.singleton(owner.node).is_none()
        }) else {
            return Vec::new();
        };
        let offered = |node: Node<'p>| {
            let member = node.member().filter(|member| {
                member.is(Kind::Function) && member.class() == Some(helper.node) && !member.name().is_empty()
            });
            let callers = member
                .filter(|member| member.has(Flags::PRIVATE))
                .map(|member| self.references(member))
                .unwrap_or_default();
            member
                .into_iter()
                .chain(callers.iter().filter_map(|call| call.member()))
                .filter(|member| member.is(Kind::Function) && !member.has(Flags::PRIVATE))
                .collect::<Vec<_>>()
        };
        let starters = offered(obligation.site);
        let releases = self.releases(obligation).0;
        let stoppers: Vec<_> = releases
            .iter()
            .flat_map(|&release| offered(release))
            .filter(|stopper| !starters.contains(stopper))
            .collect();
        let is_automatic = |&release: &Node<'p>| {
            self.ends_itself(release, obligation)
                || release.member().is_some_and(|member| self.is_lifecycle_callback(member))
        };
        if stoppers.is_empty() || releases.iter().any(is_automatic) {
            return Vec::new();
        }
        let calls = starters
            .iter()
            .flat_map(|&starter| self.references(starter).to_vec())
            .filter(|&call| !helper.node.contains(call));
        let by_caller = |site: Node<'p>| {
            let key = self.receiver(site).filter(|&key| {
                self.sources(key).iter().all(|&made| self.constructed(made).is_some() || self.is_injected(made))
            })?;
            let release = stoppers.iter().map(|stopper| stopper.name()).collect();
            let owner = self.owner(site).filter(|owner| {
                (!owner.stages().is_empty() || self.ending(owner.node).is_some())
                    && self.lifetime(key) != Some(Lifetime::Process)
            });
            Some(Obligation {
                site,
                owner: Some(owner?),
                holder: None,
                key: Some(key),
                released_on_key: true,
                release,
                release_all: Vec::new(),
                duty: obligation.duty,
            })
        };
        calls.filter_map(by_caller).collect()
    }
}
