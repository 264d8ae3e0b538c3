//! What a function does with a resource that it owns.

use super::flow::Reached;
use super::{Analysis, Target, Type, Use};
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};

/// Why a resource that is open on entry is the function's to release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handed {
    /// The function closes it, so an exception must not get in the way.
    ToClose,
    /// The library that calls the function says so.
    ToOwn,
}

/// A resource that one function opens, and what that function does with it.
#[derive(Clone, Debug)]
pub struct Resource<'p> {
    /// The call that opens it, or the parameter or field read that hands it in.
    pub site: Node<'p>,
    pub handed: Option<Handed>,
    pub of: Type<'p>,
    /// The call of its own `open` or `connect`, before which it holds nothing.
    pub opener: Option<Node<'p>>,
    /// The methods that release it, the usual one first.
    pub release: Vec<&'p str>,
    /// The local variables that hold it or a wrapper of it, and the assignments to them.
    pub variables: Vec<Node<'p>>,
    pub assignments: Vec<Node<'p>>,
    /// The calls that wrap it, or take a part of it, in another resource.
    pub wrappers: Vec<Node<'p>>,
    pub releases: Vec<Node<'p>>,
    /// Where it changes owner.
    pub transfers: Vec<Node<'p>>,
    /// The fields of the function's own class that it is stored in.
    pub fields: Vec<Node<'p>>,
    /// The functions that return it.
    pub returned_from: Vec<Node<'p>>,
}

/// What library functions are called that only read or write the stream they are given.
const BORROWING_VERBS: &[&str] = &[
    "load",
    "parse",
    "read",
    "copy",
    "write",
    "store",
    "save",
    "print",
    "decode",
    "compress",
    "serialize",
    "marshal",
    "unmarshal",
    "tostring",
    "tobyte",
];

impl<'p> Analysis<'p> {
    /// What the function that opens a resource does with it.
    pub fn follow(&self, site: Node<'p>, of: Type<'p>) -> Resource<'p> {
        let release =
            Some(self.release_methods(of)).filter(|methods| !methods.is_empty()).unwrap_or_else(|| vec!["close"]);
        let none = Vec::new;
        let mut resource = Resource {
            site,
            handed: None,
            of,
            opener: None,
            release,
            variables: none(),
            assignments: none(),
            wrappers: none(),
            releases: none(),
            transfers: none(),
            fields: none(),
            returned_from: none(),
        };
        resource.variables.extend(site.is(Kind::Parameter).then_some(site));
        let mut unknown_takers = Vec::new();
        let mut queue = vec![(site, None)];
        while let Some((value, outer_site)) = queue.pop() {
            for reached in self.reach(value) {
                let reached = Reached { site: outer_site.unwrap_or(reached.site), ..reached };
                let at = reached.used.at();
                match self.fate(reached.used, &resource.release) {
                    Fate::Kept => self.note_holder(&mut resource, reached),
                    Fate::Released => resource.releases.push(reached.site),
                    // A callee that returns it in a wrapper hands it back.
                    Fate::Moved
                        if matches!(reached.used, Use::Returned { .. })
                            && at != reached.site
                            && resource.wrappers.contains(&reached.site) => {}
                    Fate::Moved => self.note_transfer(&mut resource, reached),
                    Fate::Unknown => unknown_takers.push(reached.site),
                    Fate::Wrapped if resource.wrappers.contains(&at) => {}
                    Fate::Wrapped => {
                        resource.wrappers.push(at);
                        queue.push((at, Some(reached.site).filter(|&site| site != at)));
                    }
                }
            }
        }
        // Code that goes on to release it has not given it away.
        let releases_after = |taker: Node<'p>| {
            resource.releases.iter().any(|&release| {
                !release.precedes(taker)
                    && (release.enclosing(Kind::Catch).is_none()
                        || release.enclosing(Kind::Catch) == taker.enclosing(Kind::Catch))
                    && !taker.parent().is_some_and(|parent| parent.is(Kind::Return))
                    || release
                        .path_up()
                        .any(|(child, attempt)| child.role() == Role::Finally && attempt.contains(taker))
            })
        };
        unknown_takers.retain(|&taker| !releases_after(taker) && !resource.wrappers.contains(&taker));
        resource.transfers.extend(unknown_takers);
        resource
    }

    fn note_holder(&self, resource: &mut Resource<'p>, reached: Reached<'p>) {
        if let Use::Held { variable, at } = reached.used
            && at == reached.site
        {
            resource.assignments.push(at);
            if !resource.variables.contains(&variable) {
                resource.variables.push(variable);
            }
        }
        if let Use::Receiver(call) = reached.used
            && call == reached.site
            && matches!(call.name(), "open" | "connect")
            && resource.of.platform().is_none()
            && self.activation(call) == self.activation(resource.site)
        {
            resource.opener.get_or_insert(call);
        }
    }

    fn note_transfer(&self, resource: &mut Resource<'p>, reached: Reached<'p>) {
        resource.transfers.push(reached.site);
        match reached.used {
            Use::Stored { field, at } if at == reached.site => resource.fields.push(field),
            Use::Returned { from, .. } => resource.returned_from.push(from),
            _ => {}
        }
    }

    /// Whether a member use releases its receiver, which may be a wrapper of another type.
    pub(super) fn releases_receiver(&self, access: Node<'p>, release: &[&str]) -> bool {
        let own =
            || self.receiver(access).map(|receiver| self.release_methods(self.type_of(receiver))).unwrap_or_default();
        !access.is(Kind::Select)
            && (release.contains(&access.name())
                || access.name() == "close"
                || self.does(access, Effect::ReleasesReceiver)
                || own().contains(&access.name()))
    }

    fn fate(&self, used: Use<'p>, release: &[&str]) -> Fate {
        match used {
            Use::Held { .. } | Use::Iterated(_) => Fate::Kept,
            Use::Managed(_) => Fate::Released,
            Use::Inserted { collection, .. } if self.is_only_read(collection, release) => Fate::Kept,
            Use::Stored { .. } | Use::Inserted { .. } | Use::Returned { .. } => Fate::Moved,
            Use::Receiver(access) if self.releases_receiver(access, release) => Fate::Released,
            Use::Receiver(access) if self.does_any(access, &[Effect::Wraps, Effect::Part]) => Fate::Wrapped,
            Use::Receiver(access) if access.is(Kind::MethodReference) || self.is_library_extension(access) => {
                Fate::Unknown
            }
            Use::Receiver(access)
                if self.callee(access).is_some_and(|method| self.releases_itself(method, release)) =>
            {
                Fate::Released
            }
            // A completion listener that releases the player it is told about.
            Use::Receiver(access)
                if access
                    .arguments()
                    .any(|callback| !self.runs_in_place(callback) && self.releases_itself(callback, release)) =>
            {
                Fate::Released
            }
            Use::Receiver(_) => Fate::Kept,
            Use::Argument { call, .. } if self.does(call, Effect::ReleasesArgument) => Fate::Released,
            // A stream closes the stream that it wraps, but does not end the Deflater that it is given.
            Use::Argument { call, .. }
                if self.is(call, Trait::Wrapper)
                    && self.callee(call).is_none()
                    && !release.is_empty()
                    && !release.contains(&"close") =>
            {
                Fate::Kept
            }
            Use::Argument { call, .. } if self.does_any(call, &[Effect::TakesArgument, Effect::Keeps]) => Fate::Moved,
            Use::Argument { call, .. }
                if self.does(call, Effect::Wraps)
                    || self.is_resource(self.type_of(call))
                        && (self.constructed(call).is_some() || self.opened_by(call).is_none()) =>
            {
                Fate::Wrapped
            }
            Use::Argument { call, argument }
                if call.role() == Role::Value && call.taken_by().is_some_and(|target| target.reads_like(argument)) =>
            {
                Fate::Wrapped
            }
            Use::Argument { .. } if !self.receiving_parameters(used).is_empty() => Fate::Kept,
            Use::Argument { call, .. } => self.fate_in_external(call),
        }
    }

    /// Whether a collection stays within its function and its callees, which release nothing in it.
    fn is_only_read(&self, collection: Node<'p>, release: &[&str]) -> bool {
        let trail = self.trail(collection);
        let is_local = !trail.escapes
            && trail.fields.is_empty()
            && !self.origins(collection).into_iter().any(|origin| self.is_foreign(origin));
        let only_reads = |reached: &Reached<'p>| match reached.used {
            Use::Argument { .. } => !self.receiving_parameters(reached.used).is_empty(),
            Use::Receiver(access)
                if !self.may_do(access, &[Effect::Iterates, Effect::Adds])
                    && access.is(Kind::Call)
                    && self.returns(access).is_none() =>
            {
                access.name().starts_with("is") || access.name() == "size"
            }
            Use::Returned { .. } | Use::Stored { .. } | Use::Inserted { .. } => false,
            _ => !reached.used.at().arguments().any(|argument| argument.is(Kind::MethodReference)),
        };
        let elements = trail.uses.iter().flat_map(|reached| self.elements(reached.used));
        let is_kept = |reached: Reached<'p>| {
            !matches!(reached.used, Use::Inserted { .. }) && matches!(self.fate(reached.used, release), Fate::Kept)
        };
        is_local && trail.uses.iter().all(only_reads) && elements.flat_map(|element| self.reach(element)).all(is_kept)
    }

    fn fate_in_external(&self, call: Node<'p>) -> Fate {
        let name = call.name().to_ascii_lowercase();
        let owner = self.subject_type(call);
        let is_closed_later = || self.uses(call).iter().any(|&used| matches!(self.fate(used, &[]), Fate::Released));
        match () {
            () if ["close", "release", "cleanup", "dispose", "shutdown"].iter().any(|verb| name.contains(verb)) => {
                Fate::Released
            }
            () if self.constructed(call).is_some() && is_closed_later() => Fate::Wrapped,
            () if self.constructed(call).is_some() && self.traits(owner).has(Trait::KeepsArguments) => Fate::Moved,
            () if self.constructed(call).is_some() && self.does(call, Effect::Throws) => Fate::Kept,
            () if self.constructed(call).is_some() || call.assigned_by().is_some() => Fate::Unknown,
            () if owner.platform().is_some()
                && !self.traits(owner).any(&[Trait::Stream, Trait::Cell, Trait::Abstract])
                || self.binding(call).api.is_some() =>
            {
                Fate::Kept
            }
            () if self.is_resource(owner) || self.traits(owner).has(Trait::Utility) => Fate::Kept,
            () if BORROWING_VERBS.iter().any(|verb| name.starts_with(verb)) => Fate::Kept,
            () => Fate::Unknown,
        }
    }

    /// An imported extension of which nothing is known could release its receiver.
    pub(super) fn is_library_extension(&self, access: Node<'p>) -> bool {
        let binding = self.binding(access);
        let is_imported = || access.file.skim.imports.iter().any(|import| import.word == access.word());
        matches!(binding.target, Target::External) && binding.api.is_none() && is_imported()
    }

    /// Whether a method of the resource's own class calls its release.
    pub(super) fn releases_itself(&self, method: Node<'p>, release: &[&str]) -> bool {
        !method.has_child(Role::Receiver)
            && method.descendants().any(|call| call.is(Kind::Call) && release.contains(&call.name()))
    }
}

enum Fate {
    Kept,
    Released,
    Wrapped,
    Moved,
    /// Given to code that may take it over.
    Unknown,
}
