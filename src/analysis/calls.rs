//! What a call does: its callee, its effects in the tables, and where its arguments go.

use std::borrow::Cow;

use super::{Analysis, Target, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Returns, accessor_name};
use crate::workspace::Language;

impl<'p> Analysis<'p> {
    /// The name that the tables know a member use by: Kotlin's `adapter = x` is `setAdapter`.
    pub fn api_name(&self, node: Node<'p>) -> Cow<'p, str> {
        let is_setter = node.language() == Language::Kotlin && !node.is(Kind::Call) && node.assigned_by().is_some();
        if is_setter { accessor_name(node.name(), "set").into() } else { node.unaliased_name().into() }
    }

    /// The arguments of a call, or the value given to a Kotlin setter.
    pub fn arguments(&self, node: Node<'p>) -> Vec<Node<'p>> {
        node.arguments().chain(node.assigned_by().and_then(Node::value)).collect()
    }

    pub fn does(&self, node: Node<'p>, effect: Effect) -> bool {
        self.does_any(node, &[effect])
    }

    pub fn does_any(&self, node: Node<'p>, effects: &[Effect]) -> bool {
        let may = self.may_do(node, effects) || node.is(Kind::Call) && node.name().starts_with(char::is_uppercase);
        may && self.binding(node).api.is_some_and(|member| member.effects.any(effects))
    }

    /// Whether a member of this name has any of the effects on some type, whatever the receiver is.
    pub fn may_do(&self, node: Node<'p>, effects: &[Effect]) -> bool {
        self.platform.possible_effects(&self.api_name(node)).any(effects)
    }

    pub(super) fn returns(&self, node: Node<'p>) -> Option<Returns> {
        self.binding(node).api?.returns
    }

    /// The project's function or constructor that a call, accessor use or class header runs.
    pub fn callee(&self, call: Node<'p>) -> Option<Node<'p>> {
        match self.target(call) {
            Target::Function(function) => Some(function),
            Target::New(_, constructor) => constructor,
            _ if call.is(Kind::Class) => self.choose(self.superclass(call)?.constructors(), call),
            _ => None,
        }
    }

    /// The type that a constructor call or anonymous class makes an instance of.
    pub fn constructed(&self, node: Node<'p>) -> Option<Type<'p>> {
        match self.target(node) {
            Target::New(of, _) => Some(of),
            _ => (node.is(Kind::Class) && node.has(Flags::ANONYMOUS)).then(|| self.type_of(node)),
        }
    }

    /// The overload that fits a call's arguments.
    pub(super) fn choose(&self, candidates: impl Iterator<Item = Node<'p>>, call: Node<'p>) -> Option<Node<'p>> {
        let count = call.arguments().count();
        let fitting: Vec<_> = candidates.filter(|&function| accepts(function, count)).collect();
        if let [] | [_] = fitting[..] {
            return fitting.first().copied();
        }
        let types_fit = |function: &&Node<'p>| {
            call.arguments().all(|argument| {
                parameter_in(**function, call, argument).is_some_and(|parameter| {
                    parameter.has(Flags::VARARG) || self.may_convert(self.type_of(argument), self.type_of(parameter))
                })
            })
        };
        fitting.iter().find(types_fit).or(fitting.first()).copied()
    }

    /// The parameter of a project function that receives this argument.
    pub fn parameter_for(&self, argument: Node<'p>) -> Option<Node<'p>> {
        let call = argument.taken_by()?;
        parameter_in(self.callee(call)?, call, argument)
    }

    /// What a call passes for a parameter, or for an extension's receiver.
    pub fn argument_for(&self, call: Node<'p>, parameter: Node<'p>) -> Option<Node<'p>> {
        let function = parameter.parent()?;
        if parameter.role() == Role::Receiver && call.language() == Language::Kotlin {
            return self.receiver(call);
        }
        self.arguments(call).into_iter().find(|&argument| parameter_in(function, call, argument) == Some(parameter))
    }

    /// Whether a lambda runs before the call that takes it returns.
    pub fn runs_in_place(&self, lambda: Node<'p>) -> bool {
        lambda.taken_by().is_some_and(|call| {
            let is_inlined = || {
                self.callee(call)
                    .is_some_and(|callee| callee.has(Flags::INLINE) && !callee.text().contains("crossinline"))
            };
            self.does_any(call, &[Effect::Inline, Effect::Iterates]) || is_inlined()
        })
    }

    /// The type that a call constructs, or else that of its receiver.
    pub(super) fn subject_type(&self, call: Node<'p>) -> Type<'p> {
        self.constructed(call)
            .or_else(|| self.receiver(call).map(|receiver| self.type_of(receiver)))
            .unwrap_or_default()
    }

    /// Whether a call has no use for the last expression of a Kotlin lambda that it takes.
    pub(super) fn drops_result(&self, call: Node<'p>, lambda: Node<'p>) -> bool {
        let name = call.name();
        let takes_listener = || {
            self.may_do(call, &[Effect::Observes, Effect::Waits, Effect::Cleanup])
                || self
                    .platform
                    .duties_acquired_by(name)
                    .any(|duty| duty.entry.kind != DutyKind::Coroutine || name != "async")
                || ["Listener", "Button"].iter().any(|end| name.ends_with(end))
                || ["post", "doOn", "runOn"].iter().any(|start| name.starts_with(start))
        };
        let declared = self.parameter_for(lambda).and_then(|parameter| parameter.child(Role::Type));
        lambda.language() == Language::Kotlin
            && declared.map_or_else(takes_listener, |declared| declared.text().ends_with("Unit"))
    }

    /// The function, callback lambda or field whose run a node is part of.
    pub fn activation(&self, node: Node<'p>) -> Option<Node<'p>> {
        node.ancestors().find(|&scope| match scope.kind() {
            Kind::Lambda => !self.runs_in_place(scope),
            kind => matches!(kind, Kind::Function | Kind::Field),
        })
    }

    /// The expressions whose value a function or lambda can return.
    pub fn results(&self, function: Node<'p>) -> Vec<Node<'p>> {
        let Some(body) = function.body() else { return Vec::new() };
        let returns = body.descendants().filter(|&node| node.is(Kind::Return) && returns_from(node) == Some(function));
        let mut results: Vec<_> = returns.filter_map(Node::value).collect();
        if !body.is(Kind::Block)
            || function.is(Kind::Lambda) && function.language() == Language::Kotlin && !function.has(Flags::FUNCTION)
        {
            results.push(body);
        }
        results
    }
}

/// The function or lambda that a `return` leaves.
pub(super) fn returns_from(jump: Node) -> Option<Node> {
    jump.ancestors().find(|scope| match (scope.kind(), jump.name()) {
        (Kind::Function, _) => true,
        (Kind::Lambda, "") => jump.language() == Language::Java || scope.has(Flags::FUNCTION),
        (Kind::Lambda, label) => scope.name() == label || scope.taken_by().is_some_and(|call| call.name() == label),
        _ => false,
    })
}

fn accepts(function: Node, count: usize) -> bool {
    let required = function
        .parameters()
        .filter(|parameter| !parameter.has_child(Role::Value) && !parameter.has(Flags::VARARG))
        .count();
    let has_inherited_defaults =
        function.has(Flags::OVERRIDE) && function.language() == Language::Kotlin && required > 2;
    let most = if function.parameters().any(|parameter| parameter.has(Flags::VARARG)) {
        usize::MAX
    } else {
        function.parameters().count()
    };
    count <= most && (required <= count || has_inherited_defaults)
}

fn parameter_in<'p>(function: Node<'p>, call: Node<'p>, argument: Node<'p>) -> Option<Node<'p>> {
    if let Some(label) = argument.label() {
        return function.parameters().find(|parameter| parameter.name() == label);
    }
    let is_trailing =
        call.language() == Language::Kotlin && argument.is(Kind::Lambda) && argument.span().end == call.span().end;
    if is_trailing {
        return function.parameters().last();
    }
    let position = call.arguments().position(|other| other == argument).unwrap_or_default();
    // Java passes an extension's receiver as the first argument.
    let receiver = function.receiver().filter(|_| call.language() == Language::Java);
    let vararg = || function.parameters().find(|parameter| parameter.has(Flags::VARARG));
    receiver.into_iter().chain(function.parameters()).nth(position).or_else(vararg)
}
