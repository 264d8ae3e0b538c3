//! Follows a value forward to all that is done with it, in any order.

use rustc_hash::FxHashSet;

use super::calls::returns_from;
use super::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Returns, Trait};
use crate::workspace::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use<'p> {
    /// This call, access or method reference is made on it.
    Receiver(Node<'p>),
    /// It is given to a call, a class header or a Kotlin setter.
    Argument {
        call: Node<'p>,
        argument: Node<'p>,
    },
    /// A local variable holds it.
    Held {
        variable: Node<'p>,
        at: Node<'p>,
    },
    Stored {
        field: Node<'p>,
        at: Node<'p>,
    },
    /// It is put in a collection, cell or array.
    Inserted {
        collection: Node<'p>,
        at: Node<'p>,
    },
    /// This function or lambda returns it.
    Returned {
        from: Node<'p>,
        at: Node<'p>,
    },
    /// This try-with-resources closes it.
    Managed(Node<'p>),
    /// This loop runs over it.
    Iterated(Node<'p>),
}

impl<'p> Use<'p> {
    pub fn at(self) -> Node<'p> {
        match self {
            Self::Receiver(at) | Self::Managed(at) | Self::Iterated(at) | Self::Argument { call: at, .. } => at,
            Self::Held { at, .. } | Self::Stored { at, .. } | Self::Inserted { at, .. } | Self::Returned { at, .. } => {
                at
            }
        }
    }

    pub fn stored_in(self) -> Option<Node<'p>> {
        match self {
            Self::Stored { field, .. } => Some(field),
            _ => None,
        }
    }
}

/// A use that may lie in a callee.
#[derive(Clone, Copy, Debug)]
pub struct Reached<'p> {
    pub used: Use<'p>,
    /// The place in the value's own function that leads to it.
    pub site: Node<'p>,
}

/// How many calls deep a value is followed.
const CALL_DEPTH: u8 = 4;

struct Walk<'a, 'p> {
    cx: &'a Analysis<'p>,
    seen: FxHashSet<Node<'p>>,
    uses: Vec<Use<'p>>,
}

impl<'p> Analysis<'p> {
    /// What its own function does with the value of an expression, parameter or extension receiver.
    pub fn uses(&self, value: Node<'p>) -> Vec<Use<'p>> {
        let mut walk = Walk { cx: self, seen: FxHashSet::default(), uses: Vec::new() };
        match value.kind() {
            Kind::Parameter => walk.variable(value),
            Kind::Type => walk.this(value, value.parent()),
            _ => walk.expression(value),
        }
        walk.uses
    }

    /// The same, and what the project's functions that it is given to do with it.
    pub fn reach(&self, value: Node<'p>) -> Vec<Reached<'p>> {
        let mut reached = Vec::new();
        self.reach_into(value, None, CALL_DEPTH, &mut FxHashSet::default(), &mut reached);
        reached
    }

    fn reach_into(
        &self,
        value: Node<'p>,
        site: Option<Node<'p>>,
        depth: u8,
        seen: &mut FxHashSet<(Node<'p>, Option<Node<'p>>)>,
        out: &mut Vec<Reached<'p>>,
    ) {
        if !seen.insert((value, site)) {
            return;
        }
        for used in self.uses(value) {
            let here = site.unwrap_or(used.at());
            out.push(Reached { used, site: here });
            for element in self.elements(used).into_iter().filter(|_| value.has(Flags::VARARG)) {
                self.reach_into(element, site, depth, seen, out);
            }
            for parameter in self.receiving_parameters(used).into_iter().filter(|_| depth > 0) {
                let first = out.len();
                self.reach_into(parameter, Some(here), depth - 1, seen, out);
                let callee = parameter.parent();
                let is_handed_back =
                    |inner: &Reached<'p>| matches!(inner.used, Use::Returned { from, .. } if Some(from) == callee);
                if out[first..].iter().any(is_handed_back) {
                    let inner = out.split_off(first);
                    out.extend(inner.into_iter().filter(|inner| !is_handed_back(inner)));
                    self.reach_into(used.at(), site, depth, seen, out);
                }
            }
        }
    }

    /// The parameters in the project that a use hands the value to.
    pub(super) fn receiving_parameters(&self, used: Use<'p>) -> Vec<Node<'p>> {
        let parameter = match used {
            Use::Argument { call, argument }
                if call.is(Kind::Call) && matches!(self.target(call), Target::Variable(_)) =>
            {
                return self.lent_to(call, argument).unwrap_or_default();
            }
            Use::Argument { call, .. } if call.is(Kind::MethodReference) => {
                self.callee(call).and_then(|function| function.parameters().next())
            }
            Use::Argument { argument, .. } => self.parameter_for(argument),
            Use::Receiver(call) => self.callee(call).and_then(Node::receiver),
            _ => None,
        };
        let Some((parameter, function)) = parameter.zip(parameter.and_then(Node::parent)) else { return Vec::new() };
        if function.has_child(Role::Body) || function.has(Flags::CONSTRUCTOR) {
            return vec![parameter];
        }
        let position = function.parameters().position(|other| other == parameter);
        self.implementations(function).into_iter().filter_map(|body| body.parameters().nth(position?)).collect()
    }

    /// For a call of a function's parameter, where the argument arrives in the lambdas that all its callers pass.
    fn lent_to(&self, call: Node<'p>, argument: Node<'p>) -> Option<Vec<Node<'p>>> {
        let Target::Variable(block) = self.target(call) else { return None };
        let position = call.arguments().position(|other| other == argument)?;
        let inputs = |(_, lambda): (Node<'p>, Node<'p>)| {
            lambda.is(Kind::Lambda).then(|| {
                lambda.parameters().nth(position).map_or_else(|| self.lambda_inputs(lambda), |named| vec![named])
            })
        };
        let all: Option<Vec<_>> = self.passed_for(block).into_iter().map(inputs).collect();
        Some(all?.concat())
    }

    /// The expressions that give the elements of a collection, for a use that runs over it.
    pub(super) fn elements(&self, used: Use<'p>) -> Vec<Node<'p>> {
        match used {
            Use::Iterated(repeated) => repeated.parameters().collect(),
            Use::Receiver(call) if self.does(call, Effect::Iterates) => {
                call.lambda().map(|lambda| self.lambda_inputs(lambda)).unwrap_or_default()
            }
            Use::Receiver(access)
                if access.is(Kind::Index)
                    || self.returns(access) == Some(Returns::Element)
                    || self.does(access, Effect::Removes) =>
            {
                vec![access]
            }
            _ => Vec::new(),
        }
    }

    /// A lambda's parameters, or each use of its `it`.
    pub fn lambda_inputs(&self, lambda: Node<'p>) -> Vec<Node<'p>> {
        let is_it =
            |node: &Node<'p>| node.name() == "it" && matches!(self.target(*node), Target::It(owner) if owner == lambda);
        lambda.parameters().chain(lambda.descendants().filter(is_it)).collect()
    }
}

impl<'p> Walk<'_, 'p> {
    fn variable(&mut self, variable: Node<'p>) {
        if !self.seen.insert(variable) {
            return;
        }
        if variable.is_field() {
            return self.uses.push(Use::Stored { field: variable, at: variable });
        }
        if let Some(statement) = variable.parent().filter(|_| variable.role() == Role::Resource) {
            self.uses.push(Use::Managed(statement));
        }
        for &reference in self.cx.references(variable).iter() {
            match reference.kind() {
                Kind::Call => self.uses.push(Use::Receiver(reference)),
                _ => self.expression(reference),
            }
        }
    }

    /// Follows the uses of `receiver` as `this`, written or not, within `scope`.
    fn this(&mut self, receiver: Node<'p>, scope: Option<Node<'p>>) {
        for node in scope.into_iter().flat_map(Node::descendants) {
            match node.kind() {
                Kind::This if self.cx.this(node) == Some(receiver) => self.expression(node),
                Kind::Name | Kind::Call | Kind::MethodReference
                    if !node.has_child(Role::Receiver) && self.cx.receiver(node) == Some(receiver) =>
                {
                    self.member(node, receiver);
                }
                _ => {}
            }
        }
    }

    fn expression(&mut self, node: Node<'p>) {
        let Some(parent) = node.parent().filter(|_| self.seen.insert(node)) else { return };
        match (parent.kind(), node.role()) {
            (Kind::Local, Role::Value | Role::Delegate) => {
                self.uses.push(Use::Held { variable: parent, at: parent });
                self.variable(parent);
            }
            (Kind::Field | Kind::Parameter, Role::Value | Role::Delegate) if parent.is_field() => {
                self.uses.push(Use::Stored { field: parent, at: parent })
            }
            (Kind::Class, Role::Delegate) => self.uses.push(Use::Stored { field: parent, at: node }),
            (Kind::Assign, Role::Value) => self.assignment(parent, node),
            (Kind::Try, Role::Resource) => self.uses.push(Use::Managed(parent)),
            (Kind::Loop, Role::Value) => self.uses.push(Use::Iterated(parent)),
            (Kind::NewArray, Role::Operand) => self.uses.push(Use::Inserted { collection: parent, at: parent }),
            (Kind::Return, _) => self.result(returns_from(parent), parent),
            (Kind::Function, Role::Body) if !node.is(Kind::Block) => self.result(Some(parent), node),
            (Kind::Lambda, Role::Body) if !node.is(Kind::Block) || node.language() == Language::Kotlin => {
                self.result(Some(parent), node)
            }
            (Kind::Call | Kind::Select | Kind::Index | Kind::MethodReference, Role::Receiver) => {
                self.member(parent, node)
            }
            (Kind::Call | Kind::Class, Role::Argument) => self.argument(parent, node),
            (Kind::Case | Kind::Catch, Role::Body) => {
                parent.parent().into_iter().for_each(|whole| self.expression(whole))
            }
            (Kind::Cast, _) => self.expression(parent),
            _ if parent.branches().contains(&node) => self.expression(parent),
            _ => {}
        }
    }

    fn assignment(&mut self, assignment: Node<'p>, value: Node<'p>) {
        let Some(target) = assignment.child(Role::Target) else { return };
        match (assignment.name(), self.cx.target(target)) {
            ("+=", _) => self.uses.push(Use::Inserted { collection: target, at: assignment }),
            ("=", Target::Variable(variable)) => {
                self.uses.push(Use::Held { variable, at: assignment });
                self.variable(variable);
            }
            ("=", Target::Field(field)) => self.uses.push(Use::Stored { field, at: target }),
            ("=", _) if target.is(Kind::Index) => {
                self.uses.extend(target.receiver().map(|collection| Use::Inserted { collection, at: assignment }))
            }
            ("=", _) if self.cx.does(target, Effect::Adds) => self
                .uses
                .extend(self.cx.receiver(target).map(|collection| Use::Inserted { collection, at: assignment })),
            ("=", _) => self.uses.push(Use::Argument { call: target, argument: value }),
            _ => self.uses.push(Use::Argument { call: assignment, argument: value }),
        }
        if assignment.language() == Language::Java {
            self.expression(assignment);
        }
    }

    fn result(&mut self, from: Option<Node<'p>>, at: Node<'p>) {
        let Some(from) = from else { return };
        match from.taken_by().filter(|_| from.is(Kind::Lambda)) {
            Some(call) if self.cx.does_any(call, &[Effect::LambdaResult, Effect::Memoizes]) => {
                if let Some(collection) = self.cx.receiver(call).filter(|_| self.cx.does(call, Effect::Adds)) {
                    self.uses.push(Use::Inserted { collection, at: call });
                }
                self.expression(call);
            }
            Some(call) if self.cx.returns(call) == Some(Returns::Receiver) && self.cx.does(call, Effect::Inline) => {}
            Some(call) if self.cx.does(call, Effect::Iterates) && call.name().starts_with("map") => {
                self.uses.push(Use::Inserted { collection: call, at })
            }
            Some(call) if self.cx.drops_result(call, from) => {}
            _ => self.uses.push(Use::Returned { from, at }),
        }
    }

    fn member(&mut self, access: Node<'p>, receiver: Node<'p>) {
        let cx = self.cx;
        match access.argument(0) {
            Some(collection) if cx.does(access, Effect::AddsReceiver) => {
                self.uses.push(Use::Inserted { collection, at: access })
            }
            _ => self.uses.push(Use::Receiver(access)),
        }
        // `x.let(Timer::cancel)` calls it on `x`, and `x.let(bag::add)` gives it `x`.
        if let Some(reference) = access
            .argument(0)
            .filter(|reference| reference.is(Kind::MethodReference) && cx.does(access, Effect::LambdaIt))
        {
            match reference.receiver().map(|on| cx.target(on)) {
                Some(Target::Type(_)) => self.uses.push(Use::Receiver(reference)),
                _ => self.argument(reference, receiver),
            }
        }
        if let Some(lambda) = access.lambda() {
            if cx.does(access, Effect::LambdaIt) {
                for input in cx.lambda_inputs(lambda) {
                    if input.is(Kind::Parameter) { self.variable(input) } else { self.expression(input) }
                }
            } else if cx.lambda_receiver(lambda) == Some(receiver) {
                self.this(receiver, Some(lambda));
            }
        }
        if cx.returns(access) == Some(Returns::Receiver) {
            self.expression(access);
        }
    }

    fn argument(&mut self, call: Node<'p>, argument: Node<'p>) {
        let cx = self.cx;
        match (cx.target(call), call.lambda()) {
            (Target::Field(field), _) if call.name() != field.name() => self.uses.push(Use::Stored { field, at: call }),
            (_, Some(lambda)) if lambda != argument && cx.lambda_receiver(lambda) == Some(argument) => {
                self.this(argument, Some(lambda))
            }
            _ if cx.returns(call) == Some(Returns::FirstArgument)
                && call.argument(0) == Some(argument)
                && !cx.does(call, Effect::TakesArgument) =>
            {
                self.expression(call)
            }
            _ if cx.does(call, Effect::Adds) => {
                self.uses.extend(cx.receiver(call).map(|collection| Use::Inserted { collection, at: call }))
            }
            _ if cx.does(call, Effect::Keeps) && cx.is(call, Trait::Collection) => {
                self.uses.push(Use::Inserted { collection: call, at: call })
            }
            _ => self.uses.push(Use::Argument { call, argument }),
        }
    }
}
