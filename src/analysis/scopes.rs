//! What is in scope at a place: variables, implicit receivers, imports and extensions.

use super::names::{Binding, declared};
use super::types::Head;
use super::{Analysis, Target, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, last_segment};
use crate::workspace::Language;

impl<'p> Analysis<'p> {
    /// A variable or local function in scope.
    pub(super) fn local(&self, node: Node<'p>) -> Option<Binding<'p>> {
        let (word, name) = (node.word(), node.name());
        if node.is(Kind::Call) && node.language() == Language::Java {
            return None;
        }
        let is_it = |declaration: &Node<'p>| declaration.word() == word && declaration.name() == name;
        let is_variable = |child: &Node<'p>| matches!(child.kind(), Kind::Local | Kind::Parameter | Kind::Function);
        for (child, scope) in node.path_up() {
            let found = match scope.kind() {
                Kind::Block | Kind::Loop | Kind::Try | Kind::Switch | Kind::Catch | Kind::Function | Kind::Lambda => {
                    let is_visible = |declared: &Node<'p>| {
                        *declared < child
                            || *declared == child && child.is(Kind::Function)
                            || declared.role() == Role::Parameter && child.role() == Role::Body
                    };
                    let visible = scope.declarations_named(name).filter(is_visible);
                    let own_loop_value = scope.is(Kind::Loop) && child.role() == Role::Value;
                    visible
                        .filter(is_variable)
                        .last()
                        .filter(|_| !own_loop_value)
                        .or_else(|| pattern_variable(scope, child, name))
                }
                Kind::If | Kind::Binary => pattern_variable(scope, child, name),
                // Kotlin's initializers see the parameters of the primary constructor.
                Kind::Class
                    if node.language() == Language::Kotlin
                        && (child.has(Flags::INITIALIZER) || child.is(Kind::Field) || child.role() != Role::Member) =>
                {
                    scope
                        .constructors()
                        .take(1)
                        .flat_map(Node::parameters)
                        .find(is_it)
                        .filter(|parameter| !parameter.is_field() && !in_accessor(node))
                }
                _ => None,
            };
            match found {
                Some(function) if function.is(Kind::Function) && !node.is(Kind::Name) => {
                    return Some(declared(function));
                }
                Some(variable) if !variable.is(Kind::Function) && self.may_be_invoked(variable, node) => {
                    return Some(Binding::to(if variable.is_field() {
                        Target::Field(variable)
                    } else {
                        Target::Variable(variable)
                    }));
                }
                _ => {}
            }
            match scope.kind() {
                Kind::Lambda if name == "it" && self.has_implicit_parameter(scope) => {
                    return Some(Binding::to(Target::It(scope)));
                }
                Kind::Field if name == "field" && child.has(Flags::GETTER | Flags::SETTER) => {
                    return Some(Binding { receiver: scope.class(), ..declared(scope) });
                }
                Kind::Class
                    if child.role() == Role::Member && node.is(Kind::Name) && scope.field_named(name).is_some() =>
                {
                    return None;
                }
                _ => {}
            }
        }
        None
    }

    /// Whether `name(...)` can mean this variable rather than a function of the same name.
    fn may_be_invoked(&self, variable: Node<'p>, node: Node<'p>) -> bool {
        !node.is(Kind::Call)
            || !variable.contains(node) && !matches!(self.type_of(variable).head, Head::Platform(_) | Head::Primitive)
    }

    fn has_implicit_parameter(&self, lambda: Node<'p>) -> bool {
        let takes_none = |call: Node<'p>| {
            let effects = self.platform.possible_effects(call.name());
            effects.any(&[Effect::Inline, Effect::LambdaThis]) && !effects.any(&[Effect::LambdaIt, Effect::Iterates])
        };
        !lambda.has_child(Role::Parameter) && !lambda.taken_by().is_some_and(takes_none)
    }

    /// What `this` can mean here, innermost first.
    pub(super) fn implicit_receivers(&self, node: Node<'p>) -> Vec<Node<'p>> {
        let mut receivers = Vec::new();
        for (child, scope) in node.path_up() {
            match scope.kind() {
                Kind::Lambda => receivers.extend(self.lambda_receiver(scope)),
                Kind::Function | Kind::Field if child.role() != Role::Receiver => receivers.extend(scope.receiver()),
                Kind::Class if child.role() == Role::Member => receivers.push(scope),
                Kind::Class if !scope.has(Flags::ANONYMOUS) => receivers.extend(scope.companion()),
                _ => {}
            }
        }
        receivers
    }

    /// The object that a lambda sees as `this`.
    pub(super) fn lambda_receiver(&self, lambda: Node<'p>) -> Option<Node<'p>> {
        let call = lambda.taken_by().filter(|call| call.is(Kind::Call) && call.language() == Language::Kotlin)?;
        if self.does(call, Effect::LambdaThis) {
            return self.receiver(call).or_else(|| call.argument(0).filter(|&first| first != lambda));
        }
        let declared = self.parameter_for(lambda)?.child(Role::Type)?.receiver()?;
        let extends_same_type = self.callee(call)?.receiver().is_some_and(|own| own.name() == declared.name());
        self.receiver(call).filter(|_| extends_same_type).or(Some(declared))
    }

    /// A top-level, imported or extension declaration, used with no receiver written.
    pub(super) fn imported_member(&self, node: Node<'p>, receivers: &[Node<'p>]) -> Option<Binding<'p>> {
        let visible = self.visible_declarations(node);
        let on_receiver = receivers.iter().find_map(|&receiver| {
            let fitting = visible.iter().copied().filter(|&member| self.extends_type(member, self.type_of(receiver)));
            Some(declared(self.pick(fitting, node)?).on(receiver))
        });
        on_receiver
            .or_else(|| {
                self.pick(visible.iter().copied().filter(|member| !member.has_child(Role::Receiver)), node)
                    .map(declared)
            })
            .or_else(|| {
                let owner =
                    self.importing_types(node).find(|&owner| self.platform_member(owner, node.name()).is_some())?;
                self.member_of(owner, node, false)
            })
    }

    pub(super) fn extension(&self, node: Node<'p>, on: Type<'p>) -> Option<Node<'p>> {
        self.pick(self.visible_declarations(node).into_iter().filter(|&member| self.extends_type(member, on)), node)
    }

    fn extends_type(&self, member: Node<'p>, on: Type<'p>) -> bool {
        member.receiver().is_some_and(|extended| self.may_convert(on, self.type_of(extended)))
    }

    fn pick(&self, mut candidates: impl Iterator<Item = Node<'p>>, node: Node<'p>) -> Option<Node<'p>> {
        match node.kind() {
            Kind::Call => self.choose(candidates.filter(|member| member.is(Kind::Function)), node),
            Kind::MethodReference => candidates.next(),
            _ => candidates.find(|member| member.is_field()),
        }
    }

    /// The functions and fields of this name that need no receiver of their own class to be written.
    fn visible_declarations(&self, node: Node<'p>) -> Vec<Node<'p>> {
        let (file, word) = (node.file, node.word());
        let named = move |member: &Node<'p>| member.word() == word && !member.is(Kind::Class);
        let mut found = Vec::new();
        for class in node.classes() {
            let classes = self.lineage(class).into_iter().chain(class.companion());
            found.extend(
                classes
                    .flat_map(|class| class.declarations_named(node.name()))
                    .filter(named)
                    .filter(|member| member.has_child(Role::Receiver)),
            );
        }
        found.extend(self.importing_types(node).filter_map(Type::class).flat_map(Node::members).filter(named));
        if !self.program.files_declaring(word).is_empty() {
            let imports =
                file.skim.imports.iter().filter_map(|import| match (file.text(import.name), file.text(import.path)) {
                    ("", package) => Some((package, node.name())),
                    (name, path) if name == node.name() => path.rsplit_once('.'),
                    _ => None,
                });
            for (package, name) in imports.chain([(file.package(), node.name())]) {
                let is_visible = |member: &Node<'p>| !member.has(Flags::PRIVATE) || std::ptr::eq(member.file, file);
                found.extend(self.program.top_level(package, name, file).filter(named).filter(is_visible));
            }
        }
        found
    }

    /// The types whose static member of this name may be imported.
    fn importing_types(&self, node: Node<'p>) -> impl Iterator<Item = Type<'p>> + use<'p, '_> {
        let file = node.file;
        file.skim.imports.iter().filter_map(move |import| {
            let owner = match import.name.range().is_empty() {
                true => file.text(import.path),
                false if import.word == node.word() => file.text(import.path).rsplit_once('.')?.0,
                false => return None,
            };
            let (owner, companion) = owner.strip_suffix(".Companion").map_or((owner, false), |outer| (outer, true));
            let head = last_segment(owner).starts_with(char::is_uppercase).then(|| self.known_type(file, owner))??;
            Some(companion.then(|| self.nested_type(head, "Companion")).flatten().unwrap_or(head).into())
        })
    }
}

/// A Java pattern variable declared by a test that comes before `child`.
fn pattern_variable<'p>(scope: Node<'p>, child: Node<'p>, name: &str) -> Option<Node<'p>> {
    if scope.language() != Language::Java || !matches!(scope.kind(), Kind::If | Kind::Binary) {
        return None;
    }
    let test = scope.children().next().filter(|&first| first != child)?;
    test.descendants().find(|node| {
        node.is(Kind::Parameter) && node.name() == name && node.parent().is_some_and(|owner| owner.is(Kind::TypeTest))
    })
}

fn in_accessor(node: Node) -> bool {
    node.enclosing(Kind::Function).is_some_and(|function| function.has(Flags::GETTER | Flags::SETTER))
}
