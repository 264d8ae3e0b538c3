//! What a node's place among classes, functions and fields says about it.

use super::{Flags, Kind, Node, Role};

impl<'p> Node<'p> {
    pub fn parameters(self) -> impl Iterator<Item = Self> + 'p {
        self.all(Role::Parameter)
    }

    pub fn members(self) -> impl Iterator<Item = Self> + 'p {
        self.all(Role::Member)
    }

    pub fn functions(self) -> impl Iterator<Item = Self> + 'p {
        self.members().filter(|member| member.is(Kind::Function))
    }

    pub fn constructors(self) -> impl Iterator<Item = Self> + 'p {
        self.declarations_named("").filter(|function| function.has(Flags::CONSTRUCTOR))
    }

    /// A constructor's `this(...)` or `super(...)` call.
    pub fn delegation(self) -> Option<Self> {
        let first = self.child(Role::Delegate).or_else(|| self.body()?.children().next());
        first.filter(|call| call.is(Kind::Call) && matches!(call.name(), "this" | "super"))
    }

    /// A class's fields, constructor properties included.
    pub fn fields(self) -> impl Iterator<Item = Self> + 'p {
        let properties =
            self.constructors().take(1).flat_map(Self::parameters).filter(|parameter| parameter.is_field());
        properties.chain(self.members().filter(|member| member.is(Kind::Field)))
    }

    pub fn field_named(self, name: &str) -> Option<Self> {
        let mut properties = self.constructors().take(1).flat_map(|primary| primary.declarations_named(name));
        let is_own = |field: &Self| field.is_field() && !field.has_child(Role::Receiver);
        properties.find(is_own).or_else(|| self.declarations_named(name).find(is_own))
    }

    /// The named classes and type parameters declared directly in it.
    pub fn classes_declared(self) -> impl Iterator<Item = Self> + 'p {
        let role = if self.is(Kind::Block) { Role::Statement } else { Role::Member };
        let declares = matches!(self.kind(), Kind::File | Kind::Class | Kind::Function | Kind::Block);
        declares.then(|| self.all(role)).into_iter().flatten().filter(|child| child.is(Kind::Class))
    }

    pub fn class_named(self, name: &str) -> Option<Self> {
        let declares = matches!(self.kind(), Kind::File | Kind::Class | Kind::Function | Kind::Block);
        declares.then(|| self.declarations_named(name).find(|child| child.is(Kind::Class))).flatten()
    }

    pub fn companion(self) -> Option<Self> {
        self.declarations_named("").find(|member| member.has(Flags::COMPANION))
    }

    pub fn is_field(self) -> bool {
        self.is(Kind::Field) || self.has(Flags::PROPERTY)
    }

    /// Whether it is a field that has storage, rather than only a getter.
    pub fn is_stored_field(self) -> bool {
        let computed = self.getter().is_some() && self.initializer().is_none();
        self.is_field() && !computed && !self.has(Flags::ABSTRACT) && !self.has_child(Role::Receiver)
    }

    pub fn getter(self) -> Option<Self> {
        self.functions().find(|accessor| accessor.has(Flags::GETTER) && accessor.has_child(Role::Body))
    }

    /// A variable's initial value or delegate.
    pub fn initializer(self) -> Option<Self> {
        self.value().or_else(|| self.child(Role::Delegate))
    }

    /// The class whose code this is. The arguments of an anonymous class are not its code.
    pub fn class(self) -> Option<Self> {
        self.classes().next()
    }

    /// The classes around it, innermost first.
    pub fn classes(self) -> impl Iterator<Item = Self> + 'p {
        self.path_up().filter_map(|(child, parent)| {
            let outside = parent.has(Flags::ANONYMOUS) && child.role() != Role::Member;
            (parent.is(Kind::Class) && !outside).then_some(parent)
        })
    }

    /// The nearest class around it that has a name.
    pub fn named_class(self) -> Option<Self> {
        self.classes().find(|class| !class.has(Flags::ANONYMOUS | Flags::COMPANION))
    }

    /// Whether a member belongs to no instance, or to the one instance of a Kotlin object.
    pub fn is_static(self) -> bool {
        self.has(Flags::STATIC) || self.parent().is_some_and(|owner| owner.is(Kind::File) || owner.has(Flags::OBJECT))
    }

    /// The function or field of a named class, or of the file, that it lies in.
    pub fn member(self) -> Option<Self> {
        let is_member = |(child, parent): &(Self, Self)| {
            matches!(child.kind(), Kind::Function | Kind::Field)
                && (parent.is(Kind::File) || parent.is(Kind::Class) && !parent.has(Flags::ANONYMOUS))
        };
        self.path_up().find(is_member).map(|(child, _)| child)
    }

    /// The name to show for a class or member.
    pub fn display_name(self) -> &'p str {
        match (self.name(), self.kind()) {
            ("", Kind::Class) if self.has(Flags::ANONYMOUS) => self.child(Role::Supertype).map_or("object", Self::name),
            ("", _) => self.parent().map_or("", Self::display_name),
            (name, _) => name,
        }
    }

    /// A member's name after that of its class, such as `Units.instance`.
    pub fn qualified_member_name(self) -> String {
        self.named_class().map_or_else(|| self.name().to_owned(), |class| format!("{}.{}", class.name(), self.name()))
    }

    /// The named declarations around it, such as `HelpActivity.onCreate`.
    pub fn symbol(self) -> String {
        let declarations = std::iter::once(self).chain(self.ancestors());
        let named = declarations.filter(|node| node.is_field() || matches!(node.kind(), Kind::Class | Kind::Function));
        let mut names: Vec<_> = named.map(Self::name).filter(|name| !name.is_empty()).collect();
        names.reverse();
        names.join(".")
    }
}
