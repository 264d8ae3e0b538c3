//! What a name, member access or call refers to, and on which object.

use super::types::{Head, is_type_name};
use super::{Analysis, Type};
use crate::model::{Flags, Kind, Node, Role, Word};
use crate::platform::{Effect, Member, Trait, accessor_name, last_segment, property_name};
use crate::workspace::Language;

#[derive(Clone, Copy, Debug, Default)]
pub enum Target<'p> {
    /// Nothing in the project: the platform tables may know it.
    #[default]
    External,
    /// A local variable or parameter.
    Variable(Node<'p>),
    /// The implicit parameter of this lambda.
    It(Node<'p>),
    Field(Node<'p>),
    Function(Node<'p>),
    /// A type named as a qualifier, or a Kotlin object.
    Type(Type<'p>),
    /// A constructor call, with the constructor if the project declares one.
    New(Type<'p>, Option<Node<'p>>),
}

#[derive(Clone, Copy, Default)]
pub struct Binding<'p> {
    pub target: Target<'p>,
    /// An expression, a class for its `this`, or the `Type` node of an extension's receiver.
    pub receiver: Option<Node<'p>>,
    pub api: Option<Member>,
}

impl<'p> Binding<'p> {
    fn to(target: Target<'p>) -> Self {
        Self { target, ..Self::default() }
    }

    fn on(self, receiver: Node<'p>) -> Self {
        Self { receiver: Some(receiver), ..self }
    }
}

fn declared(member: Node) -> Binding {
    Binding::to(if member.is_field() { Target::Field(member) } else { Target::Function(member) })
}

impl<'p> Analysis<'p> {
    pub fn target(&self, node: Node<'p>) -> Target<'p> {
        self.binding(node).target
    }

    /// The object that a member is used on, written or not.
    pub fn receiver(&self, node: Node<'p>) -> Option<Node<'p>> {
        self.binding(node).receiver
    }

    pub(super) fn binding(&self, node: Node<'p>) -> Binding<'p> {
        if !matches!(node.kind(), Kind::Name | Kind::Select | Kind::Call | Kind::MethodReference) {
            return Binding::default();
        }
        self.bindings.get(node, || match node.receiver() {
            _ if node.has(Flags::NEW) => self.construction(node, self.written_type(node)),
            Some(receiver) if node.name().is_empty() => Binding::default().on(receiver),
            Some(receiver) => self.qualified(node, receiver),
            None if node.is(Kind::Call) && matches!(node.name(), "this" | "super") => self.delegation(node),
            None => self.unqualified(node),
        })
    }

    fn construction(&self, call: Node<'p>, of: Type<'p>) -> Binding<'p> {
        let constructor = of.class().and_then(|class| self.choose(class.constructors(), call));
        // Kotlin names some functions after the type that they make, such as `CoroutineScope`.
        let function = || self.pseudo_member("kotlin.TopLevel", call).filter(|_| !call.has(Flags::NEW));
        let api = of.platform().and_then(|known| self.platform.member(known, "new").or_else(function));
        Binding { api, ..Binding::to(Target::New(Type { written: of.written.or(Some(call)), ..of }, constructor)) }
    }

    /// `this(...)` or `super(...)` in a constructor.
    fn delegation(&self, call: Node<'p>) -> Binding<'p> {
        let class =
            call.class().and_then(|class| if call.name() == "this" { Some(class) } else { self.superclass(class) });
        class.and_then(|class| self.choose(class.constructors(), call)).map(declared).unwrap_or_default()
    }

    pub(super) fn superclass(&self, class: Node<'p>) -> Option<Node<'p>> {
        class
            .all(Role::Supertype)
            .filter_map(|supertype| self.type_of(supertype).class())
            .find(|parent| !parent.has(Flags::INTERFACE))
    }

    fn qualified(&self, node: Node<'p>, receiver: Node<'p>) -> Binding<'p> {
        let owner = self.type_of(receiver);
        let is_type = matches!(self.target(receiver), Target::Type(_)) || receiver.is(Kind::Type);
        if owner.is_unknown()
            && node.language() == Language::Kotlin
            && self.is_package(receiver)
            && let Some(api) = self.pseudo_member("kotlin.TopLevel", node)
        {
            return Binding { api: Some(api), ..Binding::default() };
        }
        if node.name().starts_with(char::is_uppercase) {
            let named = match owner.class() {
                Some(object) if node.name() == "INSTANCE" && object.has(Flags::OBJECT) => Some(owner.head),
                _ if is_type => self.nested_type(owner.head, node.name()),
                _ if owner.is_unknown() => node.dotted_path().and_then(|path| self.find_type(node, &path)),
                _ => None,
            };
            if let Some(head) = named {
                return self.type_use(node, head);
            }
        }
        if is_type
            && node.is(Kind::Call)
            && node.language() == Language::Kotlin
            && is_type_name(node.name())
            && self.member_of(owner, node, false).is_none()
        {
            return self.type_use(node, self.library_type(node.name(), node.name()));
        }
        if let Some(member) = self.member_of(owner, node, receiver.is(Kind::Super)) {
            return member.on(receiver);
        }
        let facade = is_type && receiver.name().ends_with("Kt");
        let top_level = match (facade, receiver.dotted_path()) {
            (true, Some(path)) => self.facade_member(node, &path),
            _ if node.language() == Language::Kotlin => self.extension(node, owner),
            _ => None,
        };
        match top_level {
            Some(member) if facade => declared(member),
            Some(member) => declared(member).on(receiver),
            None => Binding { api: self.general_member(owner, node), ..Binding::default().on(receiver) },
        }
    }

    /// An extension on every type. A stream's `map` runs its lambda later, not in a loop here.
    fn general_member(&self, owner: Type<'p>, node: Node<'p>) -> Option<Member> {
        let member = self.pseudo_member("kotlin.Any", node)?;
        let is_deferred = self.traits(owner).has(Trait::Stream);
        Some(if is_deferred { Member { effects: member.effects.without(Effect::Iterates), ..member } } else { member })
    }

    fn is_package(&self, qualifier: Node<'p>) -> bool {
        let root =
            std::iter::successors(Some(qualifier), |node| node.receiver()).last().filter(|root| root.is(Kind::Name));
        let is_lowercase = qualifier
            .dotted_path()
            .is_some_and(|path| path.iter().all(|segment| !segment.contains(char::is_uppercase)));
        is_lowercase
            && root.is_some_and(|root| {
                matches!(root.name(), "android" | "androidx" | "kotlin" | "kotlinx")
                    && matches!(self.target(root), Target::External)
            })
    }

    fn type_use(&self, node: Node<'p>, head: Head<'p>) -> Binding<'p> {
        let named = match head {
            Head::Project(alias) if alias.has(Flags::ALIAS) => {
                alias.child(Role::Supertype).map(|meaning| self.type_of(meaning)).unwrap_or_default()
            }
            _ => head.into(),
        };
        if node.is(Kind::Call) { self.construction(node, named) } else { Binding::to(Target::Type(named)) }
    }

    /// A top-level Kotlin declaration as Java names it: `NotesKt.count(...)`.
    fn facade_member(&self, node: Node<'p>, facade: &[&str]) -> Option<Node<'p>> {
        let file = node.file;
        let imported = file.skim.imports.iter().find(|import| file.text(import.name) == facade[0]);
        let qualified = imported.map_or_else(|| facade.join("."), |import| file.text(import.path).to_owned());
        let package = qualified.rsplit_once('.').map_or(file.package(), |(package, _)| package);
        let name = property_name(node.name(), "get").or_else(|| property_name(node.name(), "set"));
        let property = || self.program.top_level(package, name.as_deref()?, file).find(|member| member.is_field());
        self.program.top_level(package, node.name(), file).find(|member| !member.is(Kind::Class)).or_else(property)
    }

    fn pseudo_member(&self, owner: &str, node: Node<'p>) -> Option<Member> {
        self.platform.member(self.platform.named(owner)?, &self.api_name(node))
    }

    /// The member of a type that `node` names, in the project or in the tables.
    fn member_of(&self, owner: Type<'p>, node: Node<'p>, inherited_only: bool) -> Option<Binding<'p>> {
        let api = self.platform_member(owner, &self.api_name(node));
        let own = owner.class().and_then(|class| {
            let hierarchy = self.hierarchy(class);
            let classes = hierarchy.classes.iter().skip(usize::from(inherited_only));
            self.declared_member(classes.flat_map(|&class| std::iter::once(class).chain(class.companion())), node)
        });
        let api = api.map(|member| self.general_member(owner, node).map_or(member, |general| member.or(general)));
        (own.is_some() || api.is_some()).then(|| Binding { api, ..own.map(declared).unwrap_or_default() })
    }

    fn declared_member(&self, classes: impl Iterator<Item = Node<'p>> + Clone, node: Node<'p>) -> Option<Node<'p>> {
        let name = node.name();
        let field = |name: &str| {
            classes
                .clone()
                .flat_map(Node::fields)
                .find(|field| field.name() == name && !field.has_child(Role::Receiver))
        };
        let functions = |name: String| {
            let word = Word::of(&name);
            classes
                .clone()
                .flat_map(Node::functions)
                .filter(move |function| function.word() == word && !function.has_child(Role::Receiver))
        };
        let java = node.language() == Language::Java;
        match node.kind() {
            Kind::MethodReference => functions(name.to_owned()).next().or_else(|| field(name)),
            Kind::Call => self.choose(functions(name.to_owned()), node).or_else(|| match java {
                true => field(&property_name(name, "get").or_else(|| property_name(name, "set"))?)
                    .filter(|field| field.language() == Language::Kotlin),
                false => field(name),
            }),
            _ if java => field(name),
            _ => {
                let is_write = node.assigned_by().is_some();
                let accessor = || {
                    functions(accessor_name(name, if is_write { "set" } else { "get" }))
                        .find(|accessor| accessor.parameters().count() == usize::from(is_write))
                };
                match field(name) {
                    Some(hidden) if hidden.language() == Language::Java => accessor().or(Some(hidden)),
                    visible => visible.or_else(accessor),
                }
            }
        }
    }

    fn unqualified(&self, node: Node<'p>) -> Binding<'p> {
        if let Some(local) = self.local(node) {
            return local;
        }
        let kotlin = node.language() == Language::Kotlin;
        let could_be_type = is_type_name(node.name()) && (kotlin || node.is(Kind::Name));
        let as_type = || could_be_type.then(|| self.find_type(node, &[node.name()])).flatten();
        if let Some(head @ (Head::Project(_) | Head::Platform(_))) = as_type() {
            return self.type_use(node, head);
        }
        let receivers = self.implicit_receivers(node);
        if let Some(member) = receivers
            .iter()
            .find_map(|&receiver| Some(self.member_of(self.type_of(receiver), node, false)?.on(receiver)))
        {
            return member;
        }
        if let Some(found) = self.imported_member(node, &receivers) {
            return found;
        }
        if let Some(api) = self.pseudo_member("kotlin.TopLevel", node).filter(|_| kotlin) {
            return Binding { api: Some(api), ..Binding::default() };
        }
        if could_be_type {
            return self.type_use(node, as_type().unwrap_or_else(|| self.library_type(node.name(), node.name())));
        }
        let is_imported = node.file.skim.imports.iter().any(|import| import.word == node.word());
        let is_package = node.is(Kind::Name) && node.parent().is_some_and(|parent| self.starts_qualified_name(parent));
        let has_unlisted_members = |receiver: &Node<'p>| {
            self.type_of(*receiver).class().is_none_or(|class| {
                let hierarchy = self.hierarchy(class);
                (hierarchy.has_unknown || !hierarchy.platform.is_empty()) && !self.is_plain_callback(class)
            })
        };
        let api = self.pseudo_member("kotlin.Any", node).filter(|_| kotlin);
        let receiver = match api {
            Some(_) => receivers.first().copied(),
            None => receivers.iter().copied().find(has_unlisted_members).filter(|_| !is_imported && !is_package),
        };
        Binding { target: Target::External, receiver, api }
    }

    /// An anonymous listener adds next to no members of its own to the scope.
    fn is_plain_callback(&self, class: Node<'p>) -> bool {
        class.has(Flags::ANONYMOUS | Flags::INNER)
            && !self.is_any(
                class,
                &[Trait::View, Trait::Dialog, Trait::Drawable, Trait::Collection, Trait::Adapter, Trait::HoldsUi],
            )
    }

    fn starts_qualified_name(&self, select: Node<'p>) -> bool {
        let chain = std::iter::successors(Some(select), |node| node.parent().filter(|_| node.role() == Role::Receiver));
        chain
            .take_while(|node| matches!(node.kind(), Kind::Select | Kind::Call))
            .skip(1)
            .any(|node| is_type_name(node.name()))
    }

    /// A variable or local function in scope.
    fn local(&self, node: Node<'p>) -> Option<Binding<'p>> {
        let (word, name) = (node.word(), node.name());
        if node.is(Kind::Call) && node.language() == Language::Java {
            return None;
        }
        let is_it = |declaration: &Node<'p>| declaration.word() == word && declaration.name() == name;
        let is_variable = |child: &Node<'p>| matches!(child.kind(), Kind::Local | Kind::Parameter | Kind::Function);
        for (child, scope) in node.path_up() {
            let found = match scope.kind() {
                Kind::Block | Kind::Loop | Kind::Try | Kind::Switch | Kind::Catch | Kind::Function | Kind::Lambda => {
                    let visible = scope
                        .children()
                        .take_while(|&sibling| sibling != child)
                        .chain(child.is(Kind::Function).then_some(child));
                    let own_loop_value = scope.is(Kind::Loop) && child.role() == Role::Value;
                    visible
                        .filter(is_it)
                        .filter(is_variable)
                        .last()
                        .filter(|_| !own_loop_value)
                        .or_else(|| pattern_variable(scope, child, name))
                }
                Kind::If | Kind::Binary => pattern_variable(scope, child, name),
                // Kotlin's initializers see the parameters of the primary constructor.
                Kind::Class
                    if node.language() == Language::Kotlin
                        && (child.has(Flags::INITIALIZER) || !child.is(Kind::Function)) =>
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
                    if child.role() == Role::Member
                        && node.is(Kind::Name)
                        && scope.fields().any(|field| is_it(&field)) =>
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
    fn imported_member(&self, node: Node<'p>, receivers: &[Node<'p>]) -> Option<Binding<'p>> {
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

    fn extension(&self, node: Node<'p>, on: Type<'p>) -> Option<Node<'p>> {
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
                classes.flat_map(Node::members).filter(named).filter(|member| member.has_child(Role::Receiver)),
            );
        }
        found.extend(self.importing_types(node).filter_map(Type::class).flat_map(Node::members).filter(named));
        if self.program.declares_top_level(word) {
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
