//! Where a function comes to own a resource.

use super::teardown::is_named_for_end;
use super::types::Head;
use super::{Analysis, Cue, Handed, Resource, Target, Type, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, PlatformType, Trait};

/// What library functions are called whose result is the caller's to release.
const OPENING_VERBS: &[&str] = &["open", "create", "new", "prepare", "execute", "query", "acquire"];

impl<'p> Analysis<'p> {
    /// The resources that the file opens, but for WebViews and Bitmaps, which have their own rules.
    pub fn resources(&self) -> &[Resource<'p>] {
        self.resources.get_or_init(|| {
            let is_candidate = |node: Node<'p>| match node.kind() {
                Kind::Class => node.has(Flags::ANONYMOUS),
                kind => matches!(kind, Kind::Call | Kind::Select) && self.may_open(node.word()),
            };
            let sites = self.nodes_with(&[&[Cue::Opens]], is_candidate).into_iter();
            let known = sites.filter_map(|site| Some(self.follow(site, self.opened_by(site)?)));
            let mut all: Vec<_> = known.filter(|resource| self.needs_release(resource)).collect();
            for site in self.closed_values().into_iter().chain(self.declared_resources()) {
                if !all.iter().any(|known| {
                    known.site == site || known.wrappers.contains(&site) && known.site.member() == site.member()
                }) {
                    let declared = || {
                        site.parent()
                            .filter(|holder| holder.is(Kind::Local))
                            .map(|holder| self.type_of(holder))
                            .unwrap_or_default()
                    };
                    all.extend(
                        Some(self.follow(site, self.type_of(site).or_else(declared)))
                            .filter(|resource| self.needs_release(resource)),
                    );
                }
            }
            all.extend(self.handed_resources());
            all
        })
    }

    /// Parameters and fields that a function takes it on itself to close, or that a callback is given to own.
    fn handed_resources(&self) -> Vec<Resource<'p>> {
        let mut handed: Vec<Resource<'p>> = Vec::new();
        for close in self.closes() {
            let Some((closed, function)) =
                close.receiver().zip(self.activation(close)).filter(|(_, function)| function.is(Kind::Function))
            else {
                continue;
            };
            let site = match self.target(closed) {
                _ if self.is(closed, Trait::InMemory) => continue,
                Target::Variable(parameter)
                    if parameter.parent() == Some(function) && !self.is_closed_by_callers(parameter) =>
                {
                    parameter
                }
                Target::Field(field)
                    if is_named_for_end(function.name())
                        && !handed.iter().any(|known| {
                            self.field_read(known.site) == Some(field) && function.contains(known.site)
                        }) =>
                {
                    closed
                }
                _ => continue,
            };
            if !handed.iter().any(|known| known.site == site) {
                let mut resource = Resource { handed: Some(Handed::ToClose), ..self.follow(site, self.type_of(site)) };
                let is_same_field = |other: &Node<'p>| {
                    other.name() == "close" && other.receiver().is_some_and(|read| read.reads_like(closed))
                };
                resource.releases.extend(function.descendants().filter(is_same_field));
                handed.push(resource);
            }
        }
        for callback in
            self.cued(&[Cue::Effect(Effect::OwnsArgument)]).into_iter().filter(|node| node.is(Kind::Function))
        {
            let owned = callback.parameters().filter(|&parameter| {
                self.overrides_with(callback, Effect::OwnsArgument) && self.is_resource(self.type_of(parameter))
            });
            for parameter in owned {
                handed.retain(|known| known.site != parameter);
                handed
                    .push(Resource { handed: Some(Handed::ToOwn), ..self.follow(parameter, self.type_of(parameter)) });
            }
        }
        handed
    }

    /// Whether some caller releases what it passes, and so has not handed it over.
    fn is_closed_by_callers(&self, parameter: Node<'p>) -> bool {
        self.passed_for(parameter).into_iter().any(|(call, argument)| {
            let mut uses = self.origins(argument).into_iter().flat_map(|origin| self.uses(origin));
            self.is(argument, Trait::InMemory)
                || uses.any(|used| {
                    matches!(used, Use::Managed(_))
                        || used.at() != call
                            && (used.at().name().contains("lose") || self.does(used.at(), Effect::ReleasesReceiver))
                })
        })
    }

    fn closes(&self) -> impl Iterator<Item = Node<'p>> {
        self.cued_calls(&[Cue::Closes])
            .into_iter()
            .filter(|call| call.name() == "close" && !call.has_child(Role::Argument))
    }

    fn needs_release(&self, resource: &Resource<'p>) -> bool {
        let is_never_released = resource.releases.is_empty();
        let is_shared = self.traits(resource.of).has(Trait::Shared);
        // Closing a statement or an archive also closes what was opened from it.
        let closes_with_parent = || {
            if !is_never_released {
                return false;
            }
            let parents = self.receiver(resource.site).into_iter().flat_map(|parent| self.origins(parent));
            let mut parents = parents.filter(|&parent| self.is(parent, Trait::ClosesChildren));
            parents.any(|parent| self.opened_by(parent).is_some())
        };
        !(is_never_released && is_shared || closes_with_parent())
    }

    /// Calls of which nothing is known but that the code closes their result.
    fn closed_values(&self) -> Vec<Node<'p>> {
        let variables = self
            .closes()
            .filter_map(|close| close.receiver().filter(|&closed| matches!(self.target(closed), Target::Variable(_))));
        let mut sites: Vec<_> = variables
            .flat_map(|variable| self.origins(variable))
            .filter_map(|origin| self.unknown_opening(origin))
            .collect();
        sites.sort();
        sites.dedup();
        sites
    }

    /// Library calls that open something by their name, and give a variable of a resource type its value.
    fn declared_resources(&self) -> Vec<Node<'p>> {
        let types = if self.has_cue_in_code(Cue::Resource) { self.cued(&[Cue::Resource]) } else { Vec::new() };
        let declared = types.into_iter().filter(|&named| named.is(Kind::Type) && named.role() == Role::Type);
        let variables = declared.filter_map(Node::parent).filter(|&variable| {
            variable.is(Kind::Local)
                && self.is_resource(self.type_of(variable))
                && !self.is_any(variable, &[Trait::InMemory, Trait::Shared])
        });
        let is_unknown = |&call: &Node<'p>| {
            call.is(Kind::Call) && matches!(self.target(call), Target::External) && self.binding(call).api.is_none()
        };
        let takes_resource =
            |call: &Node<'p>| call.arguments().any(|argument| self.is_resource(self.type_of(argument)));
        let values = variables
            .flat_map(|variable| self.writes(variable))
            .flat_map(|(_, value)| self.origins(value))
            .filter(is_unknown);
        // What a call with arguments gives to read is made for it, but a plain getter or a cast may be of a shared one.
        let is_fetched = |call: &Node<'p>| {
            let is_getter =
                call.name().starts_with("get") && !call.name().ends_with("Stream") && !call.name().ends_with("Reader");
            call.has_child(Role::Argument)
                && !is_getter
                && call.parent().is_some_and(|holder| self.is(holder, Trait::Readable) && !holder.is(Kind::Cast))
        };
        // It is a part of something that the function closes.
        let is_part = |call: &Node<'p>| {
            call.receiver().is_some_and(|whole| {
                self.closes().any(|close| {
                    close.member() == call.member() && close.receiver().is_some_and(|closed| closed.reads_like(whole))
                })
            })
        };
        let is_opened =
            |call: &Node<'p>| OPENING_VERBS.iter().any(|verb| call.name().starts_with(verb)) || is_fetched(call);
        values.filter(|call| is_opened(call) && !takes_resource(call) && !is_part(call)).collect()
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
            // Code that closes a wrapper has taken on the stream that it was handed.
            Some(inner) => self.origins(inner).into_iter().find_map(|origin| match origin.kind() {
                Kind::Parameter if !self.is(origin, Trait::InMemory) && !self.is_closed_by_callers(origin) => {
                    Some(value)
                }
                _ => self.unknown_opening(origin),
            }),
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

    pub(super) fn is_resource(&self, of: Type<'p>) -> bool {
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
                // A stream over a descriptor only borrows it, and a scanner over text opens nothing.
                if call.argument(0).is_some_and(|first| {
                    self.type_of(first).name() == "FileDescriptor"
                        || self.traits(made).has(Trait::ReadsText) && self.is(first, Trait::Text)
                }) {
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
            let opened = (call.is(Kind::Call) && self.may_open(call.word()) && self.activation(call) == call.member())
                .then(|| self.opened_by(call))
                .flatten();
            opened.is_some_and(|of| !self.follow(call, of).transfers.is_empty())
        };
        self.hierarchy(class).platform.iter().any(is_concrete)
            || constructors.chain(initializers).flat_map(Node::descendants).any(keeps_open)
    }
}
