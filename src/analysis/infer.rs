//! The type of an expression or declaration.

use super::types::{Head, is_class_type_parameter};
use super::{Analysis, Target, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Returns, Trait};

impl<'p> Analysis<'p> {
    /// For a class, the type of its instances; for a function, its result type.
    pub fn type_of(&self, node: Node<'p>) -> Type<'p> {
        match node.kind() {
            Kind::Class => Head::Project(node).into(),
            Kind::Number | Kind::Boolean | Kind::Unary | Kind::TypeTest => Head::Primitive.into(),
            Kind::Text if node.text().starts_with('\'') => Head::Primitive.into(),
            Kind::Text => self.named_type("java.lang.String"),
            Kind::Lambda | Kind::MethodReference => Head::Function.into(),
            Kind::NewArray => Type { written: Some(node), ..self.named_type("kotlin.Array") },
            _ => self.types.get(node, || self.infer(node)),
        }
    }

    fn infer(&self, node: Node<'p>) -> Type<'p> {
        let of = |child: Option<Node<'p>>| child.map(|child| self.type_of(child)).unwrap_or_default();
        match node.kind() {
            Kind::Type | Kind::Annotation => self.written_type(node),
            Kind::Field | Kind::Local | Kind::Parameter | Kind::Function | Kind::Cast if node.has_child(Role::Type) => {
                of(node.child(Role::Type))
            }
            Kind::Field if node.has(Flags::ENUM) => of(node.class()),
            Kind::Function => of(node.body().filter(|body| !body.is(Kind::Block))),
            Kind::Field | Kind::Local => match node.child(Role::Delegate) {
                Some(delegate) => self.delegated_type(delegate),
                None => of(node.value().or_else(|| node.getter())),
            },
            Kind::Parameter => self.parameter_type(node),
            Kind::This => of(self.this(node)),
            Kind::Super => of(node.class()),
            Kind::Name | Kind::Select | Kind::Call => self.member_result(node),
            Kind::Index => self.type_argument(of(node.receiver())),
            Kind::Assign => of(node.child(Role::Target)),
            Kind::Binary if node.name() != "?:" => match node.operands() {
                Some((left, right))
                    if node.name() == "+"
                        && !self.is(left, Trait::Text)
                        && self.is(right, Trait::Text)
                        && !self.is(left, Trait::Collection) =>
                {
                    self.type_of(right)
                }
                Some((left, _)) if node.name() == "+" => self.type_of(left),
                _ => Head::Primitive.into(),
            },
            _ => self.first_known(node.branches()),
        }
    }

    fn first_known(&self, nodes: Vec<Node<'p>>) -> Type<'p> {
        nodes.into_iter().map(|node| self.type_of(node)).find(|found| !found.is_unknown()).unwrap_or_default()
    }

    /// The class, expression or extension receiver that `this` stands for.
    pub fn this(&self, node: Node<'p>) -> Option<Node<'p>> {
        let label = node.name();
        if label.is_empty() {
            return self.implicit_receivers(node).first().copied();
        }
        node.ancestors().find_map(|scope| match scope.kind() {
            Kind::Class if scope.name() == label => Some(scope),
            Kind::Function | Kind::Field if scope.name() == label => scope.receiver(),
            Kind::Lambda if scope.name() == label || scope.taken_by().is_some_and(|call| call.name() == label) => {
                self.lambda_receiver(scope)
            }
            _ => None,
        })
    }

    fn delegated_type(&self, delegate: Node<'p>) -> Type<'p> {
        let built = || delegate.lambda().map(|lambda| self.first_known(self.results(lambda))).unwrap_or_default();
        self.requested_type(delegate).or_else(built)
    }

    /// The type that a call names in a type argument, a class literal or a method reference.
    pub fn requested_type(&self, call: Node<'p>) -> Type<'p> {
        let named_by = |argument: Node<'p>| {
            let mut chain = std::iter::successors(Some(argument), |node| node.receiver());
            chain.find(|node| matches!(node.kind(), Kind::ClassLiteral | Kind::MethodReference))?.receiver()
        };
        let named = call
            .child(Role::Type)
            .or_else(|| call.arguments().find_map(named_by).filter(|named| !named.is(Kind::This)));
        named.map(|named| self.type_of(named)).unwrap_or_default()
    }

    fn parameter_type(&self, parameter: Node<'p>) -> Type<'p> {
        match parameter.parent() {
            Some(owner) if parameter.has(Flags::WRAPPED) || owner.parameters().next() != Some(parameter) => {
                Type::default()
            }
            Some(owner) if owner.is(Kind::Lambda) => self.lambda_parameter_type(owner),
            Some(owner) if owner.is(Kind::Loop) => {
                owner.value().map(|all| self.type_argument(self.type_of(all))).unwrap_or_default()
            }
            Some(owner) if owner.is(Kind::TypeTest) => {
                owner.child(Role::Type).map(|tested| self.type_of(tested)).unwrap_or_default()
            }
            Some(owner) if owner.has(Flags::SETTER) => {
                owner.parent().map(|field| self.type_of(field)).unwrap_or_default()
            }
            _ => Type::default(),
        }
    }

    fn lambda_parameter_type(&self, lambda: Node<'p>) -> Type<'p> {
        let Some(call) = lambda.taken_by() else { return Type::default() };
        let receiver = || self.receiver(call).map(|receiver| self.type_of(receiver)).unwrap_or_default();
        match () {
            () if self.does(call, Effect::LambdaIt) => receiver(),
            () if self.does(call, Effect::Iterates) => self.type_argument(receiver()),
            () if self.does(call, Effect::HostsView) && call.lambda_named("factory") == Some(lambda) => {
                self.named_type("android.content.Context")
            }
            () if self.does(call, Effect::HostsView) => {
                call.lambda_named("factory").map(|factory| self.first_known(self.results(factory))).unwrap_or_default()
            }
            () => Type::default(),
        }
    }

    fn member_result(&self, node: Node<'p>) -> Type<'p> {
        let binding = self.binding(node);
        let owner = || binding.receiver.map(|receiver| self.type_of(receiver)).unwrap_or_default();
        match binding.target {
            Target::Variable(_) | Target::Field(_)
                if node.is(Kind::Call) && node.language() == crate::workspace::Language::Kotlin =>
            {
                Type::default()
            }
            Target::Variable(variable) => self.type_of(variable),
            Target::It(lambda) => self.lambda_parameter_type(lambda),
            Target::Type(named) | Target::New(named, _) => named,
            Target::Field(member) | Target::Function(member) => {
                let generic_self = member
                    .receiver()
                    .zip(member.child(Role::Type))
                    .is_some_and(|(receiver, result)| receiver.name() == result.name());
                let declared =
                    if generic_self { owner().or_else(|| self.type_of(member)) } else { self.type_of(member) };
                self.substitute(declared, owner).or_else(|| self.requested_type(node))
            }
            Target::External => self.external_result(node, owner()),
        }
    }

    /// Puts the receiver's type argument in the place of a type parameter of its class.
    fn substitute(&self, declared: Type<'p>, owner: impl FnOnce() -> Type<'p>) -> Type<'p> {
        let Some(parameter) = declared.class().filter(|&class| is_class_type_parameter(class)) else { return declared };
        let generic = parameter.parent();
        let position = generic
            .into_iter()
            .flat_map(Node::classes_declared)
            .filter(|class| class.has(Flags::ALIAS))
            .position(|other| other == parameter);
        let owner = owner();
        let supertypes = owner
            .class()
            .into_iter()
            .flat_map(|class| self.lineage(class))
            .flat_map(|class| class.all(Role::Supertype));
        let written =
            owner.written.into_iter().chain(supertypes).find(|&written| self.type_of(written).class() == generic);
        let argument = written.zip(position).and_then(|(written, position)| written.all(Role::Type).nth(position));
        argument.map(|argument| self.type_of(argument)).unwrap_or(declared)
    }

    fn external_result(&self, node: Node<'p>, owner: Type<'p>) -> Type<'p> {
        let on_type = node.receiver().is_some_and(|receiver| matches!(self.target(receiver), Target::Type(_)));
        if self.does_any(node, &[Effect::LambdaResult, Effect::Memoizes]) {
            let built = node.lambda().map(|lambda| self.first_known(self.results(lambda))).unwrap_or_default();
            return built.or_else(|| self.requested_type(node));
        }
        if self.does(node, Effect::SystemService) {
            return self.requested_type(node).or_else(|| self.service_named_by(node));
        }
        match self.returns(node) {
            Some(Returns::Type(id)) if (on_type || node.name().ends_with("On")) && self.extends(owner, id) => owner,
            Some(Returns::Type(id)) => Type { head: Head::Platform(self.platform.get(id)), written: Some(node) },
            Some(Returns::Receiver) => owner,
            Some(Returns::FirstArgument) => node.argument(0).map(|first| self.type_of(first)).unwrap_or_default(),
            Some(Returns::Element) => self.type_argument(owner),
            Some(Returns::Requested) if self.does(node, Effect::FindsView) => {
                self.requested_type(node).or_else(|| self.named_type("android.view.View"))
            }
            Some(Returns::Requested) => self.requested_type(node),
            None if self.traits(owner).has(Trait::Binding) && !on_type && !node.is(Kind::Call) => {
                self.bound_view(node, owner)
            }
            None if self.traits(owner).has(Trait::Stream) && node.is(Kind::Call) => owner.head.into(),
            None => self.synthetic_view(node),
        }
    }

    fn service_named_by(&self, call: Node<'p>) -> Type<'p> {
        let constant = call.arguments().last().map(Node::name);
        let service = self
            .platform
            .types()
            .iter()
            .find(|known| constant.is_some() && known.entry.service_constant.as_deref() == constant);
        service.map(Head::Platform).unwrap_or_default().into()
    }
}
