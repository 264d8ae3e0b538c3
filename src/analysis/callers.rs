//! From a declaration to the code that uses it.

use std::rc::Rc;

use super::{Analysis, Target};
use crate::model::{Declared, File, Flags, Kind, Node, Role, Word};
use crate::platform::{Effect, Trait, accessor_name, property_name};
use crate::workspace::Language;

/// A name in more files than this is looked for only where its class is named too.
const COMMON_NAME: usize = 12;

impl<'p> Analysis<'p> {
    /// Every use of a variable, field, function or constructor, in a stable order. The uses of a
    /// function include those of what it overrides.
    pub fn references(&self, declaration: Node<'p>) -> Rc<[Node<'p>]> {
        self.references.get(declaration, || {
            if !declaration.is_field() && declaration.role() != Role::Member {
                return self.local_references(declaration).into();
            }
            let mut found = Vec::new();
            for name in spellings(declaration) {
                for file in self.files_that_may_use(declaration, &name) {
                    found.extend(file.mentions(&name).into_iter().filter_map(|node| self.use_of(declaration, node)));
                }
            }
            if let Some(class) = declaration.class().filter(|_| declaration.has(Flags::CONSTRUCTOR)) {
                let subclasses = self.subclasses(class);
                let direct = subclasses
                    .iter()
                    .copied()
                    .filter(|&subclass| self.superclass(subclass) == Some(class))
                    .chain([class]);
                let delegations = direct.flat_map(Node::constructors).filter_map(Node::delegation);
                found.extend(delegations.filter(|&call| self.callee(call) == Some(declaration)));
            }
            found.sort();
            found.dedup();
            found.into()
        })
    }

    fn local_references(&self, variable: Node<'p>) -> Vec<Node<'p>> {
        let scope = variable.parent().and_then(|parent| match parent.kind() {
            Kind::Function if parent.has(Flags::CONSTRUCTOR) && !parent.has_child(Role::Body) => parent.parent(),
            Kind::TypeTest => parent.enclosing(Kind::If),
            _ => Some(parent),
        });
        let Some(scope) = scope else { return Vec::new() };
        let is_use = |&node: &Node<'p>| match self.target(node) {
            Target::Variable(found) | Target::Function(found) => found == variable,
            _ => false,
        };
        match scope.kind() {
            Kind::Class => variable.file.mentions(variable.name()).into_iter().filter(is_use).collect(),
            _ => scope.descendants_with_word(variable.word()).into_iter().filter(is_use).collect(),
        }
    }

    /// The node that uses the declaration, if this mention of its name is one.
    fn use_of(&self, declaration: Node<'p>, mention: Node<'p>) -> Option<Node<'p>> {
        if declaration.has(Flags::CONSTRUCTOR) {
            let call = if mention.role() == Role::Supertype { mention.parent()? } else { mention };
            return (self.callee(call) == Some(declaration)).then_some(call);
        }
        match self.target(mention) {
            Target::Field(found) | Target::Function(found) => {
                found == declaration || self.overrides(declaration, found)
            }
            _ => false,
        }
        .then_some(mention)
    }

    /// Calls that bear a function's name on a receiver of unknown type, and so may be its own.
    pub(super) fn unresolved_calls(&self, function: Node<'p>) -> Vec<Node<'p>> {
        let is_unresolved = |&node: &Node<'p>| {
            matches!(node.kind(), Kind::Call | Kind::MethodReference)
                && matches!(self.target(node), Target::External)
                && self.receiver(node).is_none_or(|receiver| self.type_of(receiver).is_unknown())
        };
        let files =
            if function.has(Flags::PRIVATE) { Vec::new() } else { self.files_that_may_use(function, function.name()) };
        files.iter().flat_map(|file| file.mentions(function.name())).filter(is_unresolved).collect()
    }

    fn files_that_may_use(&self, declaration: Node<'p>, name: &str) -> Vec<&'p File> {
        let is_hidden = std::iter::once(declaration).chain(declaration.class()).any(|node| node.has(Flags::PRIVATE));
        let is_local = declaration.class().is_some_and(|class| class.has(Flags::ANONYMOUS));
        if (is_hidden || is_local) && !declaration.has(Flags::OVERRIDE) || declaration.has(Flags::PRIVATE) {
            return vec![declaration.file];
        }
        let word = Word::of(name);
        let mut files: Vec<_> = self.program.files_mentioning(word).collect();
        if let Some(class) = declaration.named_class().filter(|_| files.len() > COMMON_NAME) {
            let mut classes: Vec<_> = self.lineage(class).into_iter().map(Node::word).collect();
            classes.extend(self.subclass_words(class.word()));
            let is_view = self.is(class, Trait::View);
            files.retain(|file| {
                classes.iter().any(|&class| file.skim.mentions(class)) || is_view && self.binds_view(file, &classes)
            });
        }
        files
    }

    /// The names of the subclasses, from the skims alone.
    pub(super) fn subclass_words(&self, class: Word) -> Vec<Word> {
        let mut words = vec![class];
        let mut next = 0;
        while let Some(&supertype) = words.get(next) {
            for file in self.program.files_extending(supertype) {
                for subtype in file.skim.declarations.iter().filter(|declaration| declaration.what == Declared::Type) {
                    if file.skim.hints_of(subtype).contains(&supertype) && !words.contains(&subtype.word) {
                        words.push(subtype.word);
                    }
                }
            }
            next += 1;
        }
        words
    }

    pub(super) fn overrides(&self, member: Node<'p>, inherited: Node<'p>) -> bool {
        member.word() == inherited.word()
            && member.kind() == inherited.kind()
            && member.parameters().count() == inherited.parameters().count()
            && !inherited.has(Flags::PRIVATE | Flags::STATIC)
            && member
                .class()
                .zip(inherited.class())
                .is_some_and(|(class, parent)| class != parent && self.inherits(class, parent))
    }

    /// The bodies that a call of this function can run: its own and those that override it.
    pub fn implementations(&self, function: Node<'p>) -> Vec<Node<'p>> {
        let mut found: Vec<_> = std::iter::once(function).filter(|function| function.has_child(Role::Body)).collect();
        if let Some(class) =
            function.class().filter(|_| !function.has(Flags::PRIVATE | Flags::STATIC | Flags::CONSTRUCTOR))
        {
            let declares_it = |subclass: &&Node<'p>| subclass.file.skim.mentions(function.word());
            let subclasses = self.subclasses(class);
            let members = subclasses.iter().filter(declares_it).flat_map(|subclass| subclass.functions());
            found.extend(members.filter(|&member| member.has_child(Role::Body) && self.overrides(member, function)));
        }
        found
    }

    /// Whether a function overrides something outside the project, which may call it.
    pub fn is_callback(&self, function: Node<'p>) -> bool {
        let Some(class) =
            function.class().filter(|_| function.has(Flags::OVERRIDE) || function.language() == Language::Java)
        else {
            return false;
        };
        let inherited =
            self.lineage(class).into_iter().flat_map(Node::functions).filter(|&other| self.overrides(function, other));
        match inherited.last() {
            Some(first) => first.has(Flags::OVERRIDE),
            None => function.has(Flags::OVERRIDE) || class.has(Flags::ANONYMOUS) && function.has(Flags::PUBLIC),
        }
    }

    /// Whether a function overrides a member that has this effect in the tables.
    pub fn overrides_with(&self, function: Node<'p>, effect: Effect) -> bool {
        let inherited = function.class().and_then(|class| self.platform_member(self.type_of(class), function.name()));
        function.is(Kind::Function) && inherited.is_some_and(|member| member.effects.has(effect))
    }

    /// Each call of a parameter's function, with what it passes.
    pub fn passed_for(&self, parameter: Node<'p>) -> Vec<(Node<'p>, Node<'p>)> {
        let Some(function) = parameter.parent().filter(|function| function.is(Kind::Function)) else {
            return Vec::new();
        };
        if let Some(property) = function.parent().filter(|_| function.has(Flags::SETTER)) {
            return self.writes(property).into_iter().filter(|(write, _)| !property.contains(*write)).collect();
        }
        let position = function.parameters().position(|other| other == parameter);
        let passed = |&call: &Node<'p>| {
            let declared = self.callee(call).and_then(|callee| callee.parameters().nth(position?)).unwrap_or(parameter);
            Some((call, self.argument_for(call, declared)?))
        };
        self.references(function).iter().filter_map(passed).collect()
    }

    /// The references that can be writes, found without parsing the functions that only read a field.
    fn possible_writes(&self, variable: Node<'p>) -> Vec<Node<'p>> {
        if !variable.is_field() {
            return self.references(variable).to_vec();
        }
        let name = variable.name();
        let mut found: Vec<_> =
            self.files_that_may_use(variable, name).into_iter().flat_map(|file| file.assignments(name)).collect();
        found.extend(variable.functions().flat_map(Node::descendants).filter(|node| node.name() == "field"));
        if let Some(setter) = spellings(variable).get(2) {
            found.extend(self.files_that_may_use(variable, setter).into_iter().flat_map(|file| file.mentions(setter)));
        }
        found.retain(|&mention| self.use_of(variable, mention).is_some());
        found.sort();
        found
    }

    /// Each place that gives a variable or field a value, with that value.
    pub fn writes(&self, variable: Node<'p>) -> Vec<(Node<'p>, Node<'p>)> {
        self.writes.get(variable, || self.find_writes(variable))
    }

    fn find_writes(&self, variable: Node<'p>) -> Vec<(Node<'p>, Node<'p>)> {
        let mut writes: Vec<_> = variable
            .initializer()
            .filter(|_| !variable.is(Kind::Parameter))
            .map(|value| (variable, value))
            .into_iter()
            .collect();
        if variable.has(Flags::FINAL)
            && (variable.language() == Language::Kotlin || !writes.is_empty())
            && variable.initializer().is_some()
            || variable.has(Flags::PROPERTY) && variable.has(Flags::FINAL)
        {
            return writes;
        }
        for reference in self.possible_writes(variable) {
            let by_setter = || reference.argument(0).filter(|_| reference.name() != variable.name());
            writes.extend(
                reference.assigned_by().and_then(Node::value).or_else(by_setter).map(|value| (reference, value)),
            );
        }
        writes
    }
}

/// The names that a member goes by in the two languages.
fn spellings(member: Node) -> Vec<String> {
    let name = member.name();
    match (member.is_field(), member.language()) {
        _ if member.has(Flags::CONSTRUCTOR) => vec![member.display_name().to_owned()],
        (true, Language::Kotlin) if !member.has(Flags::PRIVATE) => {
            vec![name.to_owned(), accessor_name(name, "get"), accessor_name(name, "set")]
        }
        (false, Language::Java) => [Some(name.to_owned()), property_name(name, "get"), property_name(name, "set")]
            .into_iter()
            .flatten()
            .collect(),
        _ => vec![name.to_owned()],
    }
}
