//! Types, and how a written name finds one.

use super::Analysis;
use crate::model::{File, Flags, Kind, Node, Role};
use crate::platform::{PlatformType, last_segment};
use crate::workspace::Language;

#[derive(Clone, Copy, Debug, Default)]
pub struct Type<'p> {
    pub head: Head<'p>,
    /// The node whose `Type` children are its type arguments.
    pub written: Option<Node<'p>>,
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Head<'p> {
    #[default]
    Unknown,
    Primitive,
    Function,
    Project(Node<'p>),
    Platform(&'p PlatformType),
    /// Known by name alone, qualified if it was imported, with the supertype that the name implies.
    Library(&'p str, Option<&'p PlatformType>),
}

impl<'p> From<Head<'p>> for Type<'p> {
    fn from(head: Head<'p>) -> Self {
        Self { head, written: None }
    }
}

impl<'p> Type<'p> {
    pub fn class(self) -> Option<Node<'p>> {
        match self.head {
            Head::Project(class) => Some(class),
            _ => None,
        }
    }

    pub fn platform(self) -> Option<&'p PlatformType> {
        match self.head {
            Head::Platform(known) => Some(known),
            _ => None,
        }
    }

    pub fn is_unknown(self) -> bool {
        matches!(self.head, Head::Unknown)
    }

    pub fn is_primitive(self) -> bool {
        matches!(self.head, Head::Primitive)
    }

    pub fn is_function(self) -> bool {
        matches!(self.head, Head::Function)
    }

    pub fn is_enum(self) -> bool {
        self.class().is_some_and(|class| class.has(Flags::ENUM))
    }

    pub fn is_byte_array(self) -> bool {
        let element = |written: Node<'p>| written.child(Role::Type).is_some_and(|element| element.name() == "byte");
        self.written.is_some_and(|written| written.name() == "ByteArray" || element(written))
    }

    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self.is_unknown() { other() } else { self }
    }

    pub fn name(self) -> &'p str {
        match self.head {
            Head::Project(class) => class.display_name(),
            Head::Platform(known) => known.simple_name(),
            Head::Library(name, _) => last_segment(name),
            Head::Function => "lambda",
            Head::Primitive | Head::Unknown => "object",
        }
    }
}

pub(super) const JAVA_PRIMITIVES: &[&str] =
    &["boolean", "byte", "char", "short", "int", "long", "float", "double", "void"];
pub(super) const KOTLIN_PRIMITIVES: &[&str] =
    &["Boolean", "Byte", "Char", "Short", "Int", "Long", "Float", "Double", "Unit", "Nothing"];
const KOTLIN_PACKAGES: &[&str] =
    &["kotlin", "kotlin.collections", "kotlin.text", "kotlin.io", "kotlin.sequences", "java.lang"];

impl<'p> Analysis<'p> {
    pub(super) fn named_type(&self, qualified: &str) -> Type<'p> {
        self.platform.named(qualified).map(Head::Platform).unwrap_or_default().into()
    }

    /// The type that a `Type` node, or the name in a constructor call, stands for.
    pub(super) fn written_type(&self, node: Node<'p>) -> Type<'p> {
        let head = match node.dotted_path() {
            _ if node.has(Flags::FUNCTION) => Head::Function,
            _ if node.has(Flags::ARRAY) => self.named_type("kotlin.Array").head,
            Some(path) => {
                self.find_type(node, &path).unwrap_or_else(|| self.library_type(node.name(), &path.join(".")))
            }
            None => Head::Unknown,
        };
        match head {
            Head::Project(alias) if alias.has(Flags::ALIAS) && !is_class_type_parameter(alias) => {
                alias.child(Role::Supertype).map(|meaning| self.type_of(meaning)).unwrap_or_default()
            }
            _ => Type { head, written: Some(node) },
        }
    }

    pub fn type_argument(&self, of: Type<'p>) -> Type<'p> {
        of.written
            .and_then(|node| node.all(Role::Type).last())
            .map(|argument| self.type_of(argument))
            .unwrap_or_default()
    }

    pub(super) fn find_type(&self, at: Node<'p>, path: &[&'p str]) -> Option<Head<'p>> {
        let (&first, nested) = path.split_first()?;
        let names_package = !nested.is_empty() && first.starts_with(char::is_lowercase);
        match (!names_package).then(|| self.type_in_scope(at, first)).flatten() {
            Some(outer) => nested.iter().try_fold(outer, |outer, name| self.nested_type(outer, name)),
            None if names_package => self.qualified_type(at.file, &path.join("."), path[path.len() - 1]),
            None => None,
        }
    }

    fn type_in_scope(&self, at: Node<'p>, name: &'p str) -> Option<Head<'p>> {
        let file = at.file;
        let kotlin = at.language() == Language::Kotlin;
        if !kotlin && JAVA_PRIMITIVES.contains(&name) {
            return Some(Head::Primitive);
        }
        let declared_in =
            |scope: Node<'p>| if name == "Companion" { scope.companion() } else { scope.class_named(name) };
        if let Some(class) = at.ancestors().find_map(declared_in) {
            return Some(Head::Project(class));
        }
        if let Some(import) = file.skim.imports.iter().find(|import| file.text(import.name) == name) {
            let path = file.text(import.path);
            return self.qualified_type(file, path, path);
        }
        if let Some(class) = self.project_type(file, file.package(), name) {
            return Some(class);
        }
        if kotlin && KOTLIN_PRIMITIVES.contains(&name) {
            return Some(Head::Primitive);
        }
        if kotlin && name.strip_suffix("Array").is_some_and(|element| KOTLIN_PRIMITIVES.contains(&element)) {
            return Some(self.named_type("kotlin.Array").head);
        }
        let wildcards = file
            .skim
            .imports
            .iter()
            .filter(|import| import.name.range().is_empty())
            .map(|import| file.text(import.path));
        let implicit = if kotlin { KOTLIN_PACKAGES } else { &["java.lang"] };
        let mut packages = wildcards.chain(implicit.iter().copied()).chain([file.package()]);
        packages
            .find_map(|package| self.known_type(file, &format!("{package}.{name}")))
            .or_else(|| self.inherited_type(at, name))
    }

    fn inherited_type(&self, at: Node<'p>, name: &'p str) -> Option<Head<'p>> {
        // A class's supertypes cannot be named through themselves.
        let header_of = at.path_up().find(|(child, _)| child.role() == Role::Supertype).map(|(_, class)| class);
        at.classes()
            .filter(|&class| Some(class) != header_of)
            .find_map(|class| self.member_type(Head::Project(class), name))
    }

    fn member_type(&self, outer: Head<'p>, name: &str) -> Option<Head<'p>> {
        let declared_in = |class: Node<'p>| class.class_named(name).filter(|nested| !nested.has(Flags::ALIAS));
        if let Head::Project(class) = outer
            && let Some(nested) =
                declared_in(class).or_else(|| self.hierarchy(class).classes.iter().copied().find_map(declared_in))
        {
            return Some(Head::Project(nested));
        }
        self.platform.with_simple_name(name).next()?;
        if let Head::Library(outer, _) = outer
            && let Some(nested) = self.platform.named(&format!("{outer}.{name}"))
        {
            return Some(Head::Platform(nested));
        }
        let supertypes = self.platform_types(outer.into());
        let mut spellings =
            supertypes.iter().flat_map(|known| &known.lineage).flat_map(|&id| self.platform.get(id).spellings());
        spellings.find_map(|outer| self.platform.named(&format!("{outer}.{name}"))).map(Head::Platform)
    }

    pub(super) fn nested_type(&self, outer: Head<'p>, name: &'p str) -> Option<Head<'p>> {
        match outer {
            Head::Project(class) if name == "Companion" => class.companion().map(Head::Project),
            _ => self.member_type(outer, name),
        }
    }

    fn project_type(&self, from: &File, package: &str, name: &str) -> Option<Head<'p>> {
        self.program.top_level(package, name, from).find(|member| member.is(Kind::Class)).map(Head::Project)
    }

    /// The project's or the platform's type of this qualified name.
    pub(super) fn known_type(&self, from: &File, qualified: &str) -> Option<Head<'p>> {
        let (outer, name) = qualified.rsplit_once('.')?;
        self.project_type(from, outer, name).or_else(|| self.platform.named(qualified).map(Head::Platform)).or_else(
            || {
                let is_nested = last_segment(outer).starts_with(char::is_uppercase);
                self.member_type(is_nested.then(|| self.known_type(from, outer))??, name)
            },
        )
    }

    fn qualified_type(&self, from: &File, qualified: &str, name: &'p str) -> Option<Head<'p>> {
        self.known_type(from, qualified)
            .or_else(|| is_type_name(last_segment(name)).then(|| self.library_type(name, qualified)))
    }

    pub(super) fn library_type(&self, name: &'p str, qualified: &str) -> Head<'p> {
        Head::Library(name, self.platform.by_convention(qualified))
    }

    pub fn qualified_name(&self, class: Node<'p>) -> String {
        [class.file.package(), &class.symbol()].join(".").trim_start_matches('.').to_owned()
    }
}

/// Tells `Intent` from `intent` and from `INTENT`, where no declaration is in sight.
pub(super) fn is_type_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)
}

/// These stay as they are, so that a subclass's type argument can take their place.
pub(super) fn is_class_type_parameter(alias: Node) -> bool {
    alias.has(Flags::ALIAS) && alias.parent().is_some_and(|owner| owner.is(Kind::Class))
}
