//! What a name, member access or call refers to, and on which object.

use super::types::{Head, is_type_name};
use super::{Analysis, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Member, Trait, accessor_name, property_name};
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
    pub(super) fn to(target: Target<'p>) -> Self {
        Self { target, ..Self::default() }
    }

    pub(super) fn on(self, receiver: Node<'p>) -> Self {
        Self { receiver: Some(receiver), ..self }
    }
}

pub(super) fn declared(member: Node) -> Binding {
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
    pub(super) fn member_of(&self, owner: Type<'p>, node: Node<'p>, inherited_only: bool) -> Option<Binding<'p>> {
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
        let field = |name: &str| classes.clone().find_map(|class| class.field_named(name));
        let functions = |name: &str| {
            let declared = classes.clone().flat_map(|class| class.declarations_named(name));
            declared
                .filter(|function| function.is(Kind::Function) && !function.has_child(Role::Receiver))
                .collect::<Vec<_>>()
                .into_iter()
        };
        let java = node.language() == Language::Java;
        match node.kind() {
            Kind::MethodReference => functions(name).next().or_else(|| field(name)),
            Kind::Call => self.choose(functions(name), node).or_else(|| match java {
                true => field(&property_name(name, "get").or_else(|| property_name(name, "set"))?)
                    .filter(|field| field.language() == Language::Kotlin),
                false => field(name),
            }),
            _ if java => field(name),
            _ => {
                let is_write = node.assigned_by().is_some();
                let accessor = || {
                    functions(&accessor_name(name, if is_write { "set" } else { "get" }))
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
        // A composable can share its name with the View that it wraps, but only it takes named arguments.
        let namesakes = || node.file.skim.imports.iter().filter(|import| import.word == node.word()).count();
        if node.has_child(Role::Label) && namesakes() > 1 {
            return self.imported_member(node, &[]).unwrap_or_default();
        }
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
}
