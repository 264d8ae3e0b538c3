//! Where resources are opened, and who ends up owning each.

use super::flow::Reached;
use super::types::Head;
use super::{Analysis, Cue, Target, Type, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, PlatformType, Trait};

/// A resource that one function opens, and what that function does with it.
#[derive(Debug)]
pub struct Resource<'p> {
    /// The call that opens it.
    pub site: Node<'p>,
    pub of: Type<'p>,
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

impl<'p> Analysis<'p> {
    /// The resources that the file opens, but for WebViews and Bitmaps, which have their own rules.
    pub fn resources(&self) -> &[Resource<'p>] {
        self.resources.get_or_init(|| {
            let is_candidate = |node: Node<'p>| match node.kind() {
                Kind::Class => node.has(Flags::ANONYMOUS),
                kind => matches!(kind, Kind::Call | Kind::Select) && self.is_cue(node.word(), &[Cue::Opens]),
            };
            let sites = self.nodes_with(&[&[Cue::Opens]], is_candidate).into_iter();
            let known = sites.filter_map(|site| Some(self.follow(site, self.opened_by(site)?)));
            let mut all: Vec<_> = known.filter(|resource| self.needs_release(resource)).collect();
            for site in self.closed_values() {
                if !all.iter().any(|known| known.site == site || known.wrappers.contains(&site)) {
                    all.push(self.follow(site, self.type_of(site)));
                }
            }
            all
        })
    }

    fn needs_release(&self, resource: &Resource<'p>) -> bool {
        let is_never_released = resource.releases.is_empty();
        let is_shared = self.traits(resource.of).has(Trait::Shared);
        // Closing a statement or an archive also closes what was opened from it.
        let closes_with_parent = || {
            let parents = self.receiver(resource.site).into_iter().flat_map(|parent| self.origins(parent));
            let mut parents = parents.filter(|&parent| self.is(parent, Trait::ClosesChildren));
            parents.any(|parent| self.opened_by(parent).is_some())
        };
        !(is_never_released && is_shared || closes_with_parent())
    }

    /// Calls of which nothing is known but that the code closes their result.
    fn closed_values(&self) -> Vec<Node<'p>> {
        let closes = self
            .cued_calls(&[Cue::Closes])
            .into_iter()
            .filter(|call| call.name() == "close" && !call.has_child(Role::Argument));
        let variables = closes
            .filter_map(|close| close.receiver().filter(|&closed| matches!(self.target(closed), Target::Variable(_))));
        let mut sites: Vec<_> = variables
            .flat_map(|variable| self.origins(variable))
            .filter_map(|origin| self.unknown_opening(origin))
            .collect();
        sites.sort();
        sites.dedup();
        sites
    }

    fn unknown_opening(&self, value: Node<'p>) -> Option<Node<'p>> {
        let is_borrowed = || {
            self.does(value, Effect::Part)
                || self.is_any(value, &[Trait::InMemory, Trait::Shared, Trait::Reusable])
                || self.receiver(value).is_some_and(|owner| self.is_any(owner, &[Trait::Collection, Trait::Cell]))
                || self.field_read(value).is_some()
                || self.callee(value).is_some_and(|callee| {
                    callee.has_child(Role::Body) && self.constructed(value).is_none() && !self.may_return_fresh(callee)
                })
        };
        if !value.is(Kind::Call) || is_borrowed() {
            return None;
        }
        match self.wrapped(value) {
            Some(inner) => self.origins(inner).into_iter().find_map(|origin| self.unknown_opening(origin)),
            None => {
                let is_known = self
                    .constructed(value)
                    .is_some_and(|of| of.platform().is_some() && self.opened_by(value).is_none());
                (!is_known).then_some(value)
            }
        }
    }

    fn may_return_fresh(&self, function: Node<'p>) -> bool {
        let origins = || self.results(function).into_iter().flat_map(|result| self.origins(result));
        origins().any(|origin| origin.is(Kind::Call)) && !origins().any(|origin| self.field_read(origin).is_some())
    }

    /// The methods that release instances of a type. Empty if it is no resource.
    pub fn release_methods(&self, of: Type<'p>) -> Vec<&'p str> {
        self.platform_types(of).into_iter().flat_map(|known| &known.release).map(String::as_str).collect()
    }

    fn is_resource(&self, of: Type<'p>) -> bool {
        !self.release_methods(of).is_empty() && !self.traits(of).any(&[Trait::WebView, Trait::Bitmap])
    }

    /// The resource, or value that may be one, that a call wraps in its own result.
    fn wrapped(&self, call: Node<'p>) -> Option<Node<'p>> {
        let made = self.constructed(call);
        let wraps = self.does(call, Effect::Wraps)
            || made.is_some_and(|of| {
                self.traits(of).has(Trait::Wrapper) || of.platform().is_none() && self.is_resource(of)
            });
        let mut parts = self
            .receiver(call)
            .filter(|&receiver| !matches!(self.target(receiver), Target::Type(_)))
            .into_iter()
            .chain(call.argument(0));
        let may_be_resource = |part: &Node<'p>| {
            let of = self.type_of(*part);
            self.is_resource(of)
                || self.traits(of).has(Trait::InMemory)
                || matches!(of.head, Head::Unknown | Head::Library(_, None)) && !part.is(Kind::Null)
        };
        wraps.then(|| parts.find(may_be_resource)).flatten()
    }

    /// The type of the new resource that an expression gives its caller.
    pub fn opened_by(&self, call: Node<'p>) -> Option<Type<'p>> {
        self.openings.get(call, || {
            let of = self.type_of(call);
            if self.traits(of).has(Trait::InMemory) || self.wrapped(call).is_some() {
                return None;
            }
            if let Some(made) = self.constructed(call) {
                // A stream over a descriptor only borrows it.
                if call.argument(0).is_some_and(|first| self.type_of(first).name() == "FileDescriptor") {
                    return None;
                }
                let is_known = made.platform().is_some() && !self.traits(made).has(Trait::Abstract)
                    || matches!(made.head, Head::Library(..));
                return (self.is_resource(made)
                    && (is_known || made.class().is_some_and(|class| self.holds_resources(class, call))))
                .then_some(made);
            }
            match self.callee(call) {
                Some(function) if self.is_cue(function.word(), &[Cue::Opens]) && function.has_child(Role::Body) => {
                    self.opened_by_function(function)
                }
                _ if self.does(call, Effect::Opens) => self.is_resource(of).then_some(of),
                Some(function) if self.is_resource(of) => {
                    let bodies = self.implementations(function);
                    bodies.iter().map(|&body| self.opened_by_function(body)).reduce(|all, next| all.and(next))?
                }
                _ => None,
            }
        })
    }

    fn opened_by_function(&self, function: Node<'p>) -> Option<Type<'p>> {
        self.openings.get(function, || {
            let declared = self.type_of(function);
            if !declared.is_unknown() && !self.is_resource(declared) {
                return None;
            }
            let mut origins: Vec<_> =
                self.results(function).into_iter().flat_map(|result| self.origins(result)).collect();
            let mut opened = None;
            for _ in 0..32 {
                let Some(origin) = origins.pop() else { break };
                if self.field_read(origin).is_some() {
                    return None;
                }
                origins.extend(self.wrapped(origin).into_iter().flat_map(|inner| self.origins(inner)));
                if let Some(of) = self.opened_by(origin) {
                    let resource = self.follow(origin, of);
                    if !resource.fields.is_empty()
                        || resource.transfers.iter().any(|&transfer| self.does(transfer, Effect::Adds))
                    {
                        return None;
                    }
                    opened = Some(if self.traits(of).has(Trait::Shared) { of } else { declared.or_else(|| of) });
                }
            }
            opened
        })
    }

    /// Whether an instance of a project's closeable class has anything open.
    fn holds_resources(&self, class: Node<'p>, construction: Node<'p>) -> bool {
        let is_concrete =
            |known: &&PlatformType| !known.release.is_empty() && !known.traits.any(&[Trait::Abstract, Trait::Wrapper]);
        let constructors =
            std::iter::successors(self.callee(construction), |constructor| self.callee(constructor.delegation()?))
                .take(8);
        let members = self.lineage(class).into_iter().flat_map(Node::members);
        let initializers = members.filter(|member| {
            !member.is_static()
                && (member.has(Flags::INITIALIZER) || member.is(Kind::Field) && member.has_child(Role::Value))
        });
        let keeps_open = |call: Node<'p>| {
            let opened = (call.is(Kind::Call)
                && self.is_cue(call.word(), &[Cue::Opens])
                && self.activation(call) == call.member())
            .then(|| self.opened_by(call))
            .flatten();
            opened.is_some_and(|of| !self.follow(call, of).transfers.is_empty())
        };
        self.hierarchy(class).platform.iter().any(is_concrete)
            || constructors.chain(initializers).flat_map(Node::descendants).any(keeps_open)
    }

    /// What the function that opens a resource does with it.
    pub fn follow(&self, site: Node<'p>, of: Type<'p>) -> Resource<'p> {
        let release =
            Some(self.release_methods(of)).filter(|methods| !methods.is_empty()).unwrap_or_else(|| vec!["close"]);
        let none = Vec::new;
        let mut resource = Resource {
            site,
            of,
            release,
            variables: none(),
            assignments: none(),
            wrappers: none(),
            releases: none(),
            transfers: none(),
            fields: none(),
            returned_from: none(),
        };
        let mut unknown_takers = Vec::new();
        let mut queue = vec![(site, None)];
        while let Some((value, outer_site)) = queue.pop() {
            for reached in self.reach(value) {
                let reached = Reached { site: outer_site.unwrap_or(reached.site), ..reached };
                let at = reached.used.at();
                match self.fate(reached.used, &resource.release) {
                    Fate::Kept => self.note_holder(&mut resource, reached),
                    Fate::Released => resource.releases.push(reached.site),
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
        // Code that releases it itself has not given it away.
        if resource.releases.is_empty() {
            resource.transfers.extend(unknown_takers);
        }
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
            Use::Argument { call, .. } if self.does_any(call, &[Effect::TakesArgument, Effect::Keeps]) => Fate::Moved,
            Use::Argument { call, .. }
                if self.does(call, Effect::Wraps)
                    || self.is_resource(self.type_of(call)) && self.opened_by(call).is_none() =>
            {
                Fate::Wrapped
            }
            Use::Argument { .. } if !self.receiving_parameters(used).is_empty() => Fate::Kept,
            Use::Argument { call, .. } => self.fate_in_external(call),
        }
    }

    fn fate_in_external(&self, call: Node<'p>) -> Fate {
        let name = call.name().to_ascii_lowercase();
        let owner = self
            .constructed(call)
            .or_else(|| self.receiver(call).map(|receiver| self.type_of(receiver)))
            .unwrap_or_default();
        let is_closed_later = || self.uses(call).iter().any(|&used| matches!(self.fate(used, &[]), Fate::Released));
        match () {
            () if ["close", "release", "cleanup", "dispose", "shutdown"].iter().any(|verb| name.contains(verb)) => {
                Fate::Released
            }
            () if self.constructed(call).is_some() && is_closed_later() => Fate::Wrapped,
            () if self.constructed(call).is_some() && self.traits(owner).has(Trait::KeepsArguments) => Fate::Moved,
            () if self.constructed(call).is_some() || call.assigned_by().is_some() => Fate::Unknown,
            () if owner.platform().is_some()
                && !self.traits(owner).any(&[Trait::Stream, Trait::Cell, Trait::Abstract])
                || self.binding(call).api.is_some() =>
            {
                Fate::Kept
            }
            () if self.is_resource(owner) || self.traits(owner).has(Trait::Utility) => Fate::Kept,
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
