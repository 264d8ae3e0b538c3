//! Whether a piece of code runs when something's life ends.

use super::{Analysis, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

/// By when something has to be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deadline {
    /// By any teardown callback.
    Owner,
    /// By the end of a Fragment's view: `onDestroy` is too late.
    View,
}

/// How many callers up a teardown is looked for. Past that, one is assumed.
const CALLER_DEPTH: u8 = 6;

impl<'p> Analysis<'p> {
    /// Whether some teardown reaches the node, or may through code that is not in sight.
    pub fn runs_in_teardown(&self, node: Node<'p>, deadline: Deadline) -> bool {
        self.teardown_reaches(node, deadline, CALLER_DEPTH)
    }

    pub fn is_cleared_in_teardown(&self, field: Node<'p>, deadline: Deadline) -> bool {
        self.writes(field)
            .into_iter()
            .any(|(write, value)| write != field && value.is(Kind::Null) && self.runs_in_teardown(write, deadline))
    }

    fn teardown_reaches(&self, node: Node<'p>, deadline: Deadline, depth: u8) -> bool {
        let Some(depth) = depth.checked_sub(1) else { return true };
        for scope in std::iter::once(node).filter(|node| node.is(Kind::MethodReference)).chain(node.ancestors()) {
            match scope.kind() {
                Kind::Lambda | Kind::MethodReference if self.is_cleanup(scope, deadline, depth) => return true,
                Kind::Function if self.is_teardown_within(scope, deadline, depth) => {
                    return true;
                }
                Kind::Field => {
                    return scope.value().is_some_and(|value| value.is(Kind::Lambda))
                        && self.any_in_teardown(&self.references(scope), deadline, depth);
                }
                Kind::Class if !scope.has(Flags::ANONYMOUS) => return false,
                _ => {}
            }
        }
        false
    }

    fn any_in_teardown(&self, nodes: &[Node<'p>], deadline: Deadline, depth: u8) -> bool {
        nodes.iter().any(|&node| self.teardown_reaches(node, deadline, depth))
    }

    /// A function that calls itself is no nearer to a teardown for that.
    fn is_teardown_within(&self, function: Node<'p>, deadline: Deadline, depth: u8) -> bool {
        let is_being_asked =
            (depth + 1..CALLER_DEPTH).any(|earlier| self.teardowns.peek((function, deadline, earlier)) == Some(None));
        !is_being_asked
            && self.teardowns.get((function, deadline, depth), || Some(self.is_teardown(function, deadline, depth)))
                == Some(true)
    }

    /// Whether a lambda is one that runs at an end: given to `onDispose`, to a lifecycle, or to a
    /// function of the project that calls it there, or returned as a handle to cancel with.
    fn is_cleanup(&self, lambda: Node<'p>, deadline: Deadline, depth: u8) -> bool {
        let observes_end = |call: Node<'p>| {
            let observed = self.constructed(call).into_iter().flat_map(|of| self.platform_types(of));
            observed.into_iter().any(|known| {
                known.members().any(|(_, member)| member.effects.has(Effect::ObservesEnd)) || !known.release.is_empty()
            })
        };
        let mentions_end = || {
            lambda.descendants().any(|node| matches!(node.name(), "ON_DESTROY" | "ON_STOP" | "ON_PAUSE" | "DESTROYED"))
        };
        match lambda.taken_by() {
            Some(call) if self.may_do(call, &[Effect::Cleanup]) || observes_end(call) => {
                return true;
            }
            Some(call) if self.runs_in_place(lambda) && self.callee(call).is_none() => return false,
            _ if mentions_end() => return true,
            _ => {}
        }
        self.reach(lambda).into_iter().any(|reached| match reached.used {
            Use::Receiver(call) => call != reached.site && self.teardown_reaches(call, deadline, depth),
            Use::Stored { field, .. } => self.any_in_teardown(&self.references(field), deadline, depth),
            Use::Argument { call, .. } => self.may_do(call, &[Effect::Cleanup]),
            Use::Returned { .. } => true,
            _ => false,
        })
    }

    fn is_teardown(&self, function: Node<'p>, deadline: Deadline, depth: u8) -> bool {
        if function.has(Flags::SETTER) {
            return function
                .parent()
                .is_some_and(|field| self.any_in_teardown(&self.references(field), deadline, depth));
        }
        if function.name().is_empty() {
            return false;
        }
        let class = function.class().filter(|_| function.role() == Role::Member);
        let stages = class.and_then(|class| self.lifecycle(class)).map_or(&[][..], |lifecycle| &lifecycle.stages);
        if let Some(index) =
            stages.iter().position(|stage| stage.teardown.iter().any(|teardown| teardown == function.name()))
        {
            return deadline == Deadline::Owner || !stages[index + 1..].iter().any(|later| later.ends_view);
        }
        if self.is_lifecycle_callback(function) || !stages.is_empty() && self.ends_its_owner(function) {
            return true;
        }
        let is_own_release =
            class.is_some_and(|class| self.release_methods(self.type_of(class)).contains(&function.name()));
        if self.is_callback(function) {
            return is_own_release || is_named_for_end(function.name());
        }
        let calls = self.references(function);
        if is_own_release || self.any_in_teardown(&calls, deadline, depth) {
            return true;
        }
        // Only an object that the framework ends has a teardown that we can see all of.
        let is_managed = |node: Node<'p>| self.owner(node).is_some_and(|owner| !owner.stages().is_empty());
        let is_api = function.has(Flags::PUBLIC) && self.program.modules.is_published_library(&function.file.source);
        // A class with a lifecycle of its own can also be ended by its host, through a callback of theirs.
        if !stages.is_empty()
            && is_named_for_end(function.name())
            && calls.iter().any(|&call| {
                call.member().is_some_and(|caller| is_named_for_end(caller.name()) && caller.class() != class)
            })
        {
            return true;
        }
        (!is_managed(function) || calls.is_empty())
            && (is_api && stages.is_empty() || self.any_in_teardown(&self.unresolved_calls(function), deadline, depth))
    }

    /// Whether a function always stops its own Service, and so is its teardown.
    pub fn ends_its_owner(&self, function: Node<'p>) -> bool {
        let always_runs = |call: Node<'p>| {
            self.activation(call) == Some(function)
                && !call.ancestors().any(|around| matches!(around.kind(), Kind::If | Kind::Case | Kind::Catch))
        };
        function.class().is_some_and(|class| self.is(class, Trait::Service))
            && function.descendants().any(|call| self.does(call, Effect::EndsReceiver) && always_runs(call))
    }

    /// Whether a function is one that a lifecycle calls on its observers.
    pub(super) fn is_lifecycle_callback(&self, function: Node<'p>) -> bool {
        self.overrides_with(function, Effect::ObservesEnd) || self.is_annotated(function, Trait::LifecycleEvent)
    }

    /// A function of a class that some teardown calls, which shows that its instances have an end.
    pub fn ending(&self, class: Node<'p>) -> Option<Node<'p>> {
        let mut endings = class
            .functions()
            .filter(|function| is_named_for_end(function.name()) && function.parameters().next().is_none());
        endings.find(|&function| self.any_in_teardown(&self.references(function), Deadline::Owner, 3))
    }

    /// Whether anything can run the node at all.
    pub fn is_reachable(&self, node: Node<'p>) -> bool {
        node.member().filter(|member| member.is(Kind::Function) && !member.name().is_empty()).is_none_or(|function| {
            self.is_callback(function)
                || self.runs_in_teardown(node, Deadline::Owner)
                || !self.references(function).is_empty()
        })
    }
}

/// For callbacks of libraries that no table describes, the name is all there is to go by.
pub(super) fn is_named_for_end(name: &str) -> bool {
    const ENDINGS: &[&str] = &[
        "destroy",
        "stop",
        "pause",
        "detach",
        "close",
        "release",
        "dispose",
        "clear",
        "recycle",
        "unbind",
        "inactive",
        "cancel",
        "dismiss",
        "disconnect",
        "shutdown",
        "remove",
        "finish",
        "cleanup",
        "teardown",
    ];
    let name = name.to_ascii_lowercase();
    ENDINGS.iter().any(|ending| name.contains(ending))
}
