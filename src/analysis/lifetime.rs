//! Who owns a piece of code, and how long an object lives.

use super::{Analysis, Clue, Cue, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, LifecycleEntry, Lifetime, Stage, Trait};

/// What the one constant of an enum singleton is called.
pub(super) const ENUM_SINGLETON: &str = "INSTANCE";

/// The object whose end should undo what a piece of code acquires.
#[derive(Clone, Copy, Debug)]
pub struct Owner<'p> {
    /// A class, or a composable function.
    pub node: Node<'p>,
    pub lifecycle: Option<&'p LifecycleEntry>,
}

impl<'p> Owner<'p> {
    pub fn name(self) -> &'p str {
        self.node.display_name()
    }

    pub fn is_composable(self) -> bool {
        self.node.is(Kind::Function)
    }

    pub fn lifetime(self) -> Option<Lifetime> {
        self.lifecycle.map(|lifecycle| lifecycle.lifetime).or(self.is_composable().then_some(Lifetime::View))
    }

    pub fn stages(self) -> &'p [Stage] {
        self.lifecycle.map_or(&[], |lifecycle| &lifecycle.stages)
    }
}

impl<'p> Analysis<'p> {
    pub fn lifecycle(&self, class: Node<'p>) -> Option<&'p LifecycleEntry> {
        self.hierarchy(class)
            .platform
            .iter()
            .flat_map(|known| &known.lineage)
            .find_map(|&id| self.platform.lifecycle(id))
    }

    /// The lifecycle of a class; none for a lambda or function.
    pub fn lifecycle_of_code(&self, code: Node<'p>) -> Option<&'p LifecycleEntry> {
        code.is(Kind::Class).then(|| self.lifecycle(code)).flatten()
    }

    /// None for static code. Inner and anonymous classes belong to the class around them.
    pub fn owner(&self, node: Node<'p>) -> Option<Owner<'p>> {
        for (child, scope) in node.path_up() {
            if scope.is(Kind::Function) && self.is_annotated(scope, Trait::Composable) {
                return Some(Owner { node: scope, lifecycle: None });
            }
            if !scope.is(Kind::Class) || child.role() != Role::Member && scope.has(Flags::ANONYMOUS) {
                continue;
            }
            let lifecycle = self.lifecycle(scope);
            match () {
                () if child.has(Flags::STATIC) || scope.has(Flags::COMPANION) => return None,
                () if lifecycle.is_some() && !scope.has(Flags::ANONYMOUS) || !has_outer_instance(scope) => {
                    return Some(Owner { node: scope, lifecycle });
                }
                () => {}
            }
        }
        None
    }

    /// The stage of its owner's life in which a node runs, by the callback that leads to it.
    pub fn stage(&self, node: Node<'p>, owner: Owner<'p>) -> Option<&'p Stage> {
        let mut members: Vec<_> = node.member().into_iter().collect();
        let mut next = 0;
        while let Some(&member) = members.get(next).filter(|_| next < 8) {
            if let Some(stage) =
                owner.stages().iter().find(|stage| stage.setup.iter().any(|setup| setup == member.name()))
            {
                return Some(stage);
            }
            if member.is(Kind::Function) && !member.name().is_empty() {
                let calls =
                    member.file.mentions(member.name()).into_iter().filter(|&call| self.callee(call) == Some(member));
                let callers: Vec<_> =
                    calls.filter_map(Node::member).filter(|caller| !members.contains(caller)).collect();
                members.extend(callers);
            }
            next += 1;
        }
        None
    }

    /// The calls and names that the setup callbacks of some stages run, themselves or through the
    /// class's own functions, each with the callback that leads to it.
    pub fn run_by_stages(&self, class: Node<'p>, wanted: impl Fn(usize, &Stage) -> bool) -> Vec<(Node<'p>, Node<'p>)> {
        let stages = self.lifecycle(class).into_iter().flat_map(|lifecycle| lifecycle.stages.iter().enumerate());
        let callbacks: Vec<_> =
            stages.filter(|&(index, stage)| wanted(index, stage)).flat_map(|(_, stage)| &stage.setup).collect();
        let own: Vec<_> = class.functions().collect();
        let mut functions: Vec<_> = own
            .iter()
            .filter(|function| callbacks.iter().any(|name| *name == function.name()))
            .map(|&function| (function, function))
            .collect();
        let mut nodes = Vec::new();
        let mut next = 0;
        while let Some(&(callback, function)) = functions.get(next) {
            for node in
                function.descendants().filter(|&node| matches!(node.kind(), Kind::Call | Kind::Select | Kind::Name))
            {
                let callee = own
                    .iter()
                    .copied()
                    .find(|own| node.is(Kind::Call) && own.word() == node.word() && self.callee(node) == Some(*own));
                functions.extend(
                    callee
                        .filter(|callee| functions.iter().all(|(_, known)| known != callee))
                        .map(|callee| (callback, callee)),
                );
                nodes.push((callback, node));
            }
            next += 1;
        }
        nodes
    }

    /// The teardown that should undo what a node does.
    pub fn mirror(&self, node: Node<'p>, owner: Owner<'p>) -> Option<&'p Stage> {
        let runs_once = node
            .member()
            .is_some_and(|member| member.is(Kind::Field) || member.has(Flags::CONSTRUCTOR | Flags::INITIALIZER));
        let with_view = || owner.stages().iter().find(|stage| stage.ends_view && !runs_once);
        self.stage(node, owner).or_else(with_view).or(owner.stages().first())
    }

    /// Why a class has one instance that lasts as long as the process, if it has.
    pub fn singleton(&self, class: Node<'p>) -> Option<Clue<'p>> {
        self.singletons.get(class, || self.find_singleton(class))
    }

    fn find_singleton(&self, class: Node<'p>) -> Option<Clue<'p>> {
        let name = class.display_name();
        if !class.is(Kind::Class) {
            return None;
        }
        if class.has(Flags::OBJECT) {
            return Some(Clue::new("root", class, format!("object `{name}`")));
        }
        if class.has(Flags::ENUM) && class.field_named(ENUM_SINGLETON).is_some() {
            return Some(Clue::new("root", class, format!("the one constant of `{name}`")));
        }
        if self.is_singleton_scoped(class) {
            return Some(Clue::new("root", class, format!("injected singleton `{name}`")));
        }
        if self.is(class, Trait::Application) {
            return Some(Clue::new("root", class, format!("Application `{name}`")));
        }
        if self.is(class, Trait::Cached) {
            return Some(Clue::new("root", class, format!("a static cache of its library keeps each `{name}`")));
        }
        let instance = self.own_instance(class)?;
        Some(Clue::new("root", instance, format!("static field `{name}.{}`", instance.name())))
    }

    fn is_singleton_scoped(&self, declaration: Node<'p>) -> bool {
        let mut scopes = declaration
            .all(Role::Annotation)
            .filter(|scope| self.is_cue(scope.word(), &[Cue::Type(Trait::SingletonScope)]));
        scopes.any(|scope| {
            let is_own = self.type_of(scope).class().is_some_and(|own| self.is_annotated(own, Trait::DeclaresScope));
            let names_application = scope.argument(0).map_or(scope.name(), Node::text).contains("App");
            self.is(scope, Trait::SingletonScope)
                && (names_application || scope.argument(0).is_none_or(|scope| !scope.is(Kind::ClassLiteral)))
                || is_own && names_application
        })
    }

    /// The static field in which a class keeps its only instance.
    pub(super) fn own_instance(&self, class: Node<'p>) -> Option<Node<'p>> {
        let holders = std::iter::once(class).chain(class.classes_declared());
        let mut statics = holders
            .flat_map(Node::fields)
            .filter(|field| field.is_static() && !field.has(Flags::ENUM) && field.is_stored_field());
        let instance = statics
            .find(|&field| self.type_of(field).class() == Some(class))
            .filter(|_| self.lifecycle(class).is_none())?;
        let constructions = class.constructors().flat_map(|constructor| self.references(constructor).to_vec());
        let mut outside = constructions.filter(|&call| !class.contains(call));
        (outside.next().is_none() && !statics.any(|field| self.type_of(field).class() == Some(class)))
            .then_some(instance)
    }

    /// Whether dependency injection hands out one instance of this type for the whole process.
    pub(super) fn provided_singleton(&self, class: Node<'p>) -> Option<Clue<'p>> {
        let provides = |mention: &Node<'p>| match mention.parent() {
            Some(provider) if mention.is(Kind::Type) && provider.is(Kind::Function) => {
                mention.role() == Role::Type && self.is_singleton_scoped(provider)
            }
            Some(bound) if mention.is(Kind::Type) && bound.is(Kind::Parameter) => {
                bound.parent().is_some_and(|provider| {
                    provider.is(Kind::Function) && !provider.has_child(Role::Body) && self.is_singleton_scoped(provider)
                })
            }
            _ => mention
                .enclosing(Kind::Lambda)
                .and_then(Node::taken_by)
                .is_some_and(|call| self.may_do(call, &[Effect::DeclaresSingleton])),
        };
        let mentions = self
            .program
            .provider_files()
            .filter(|file| file.skim.mentions(class.word()))
            .flat_map(|file| file.mentions(class.name()));
        let provider = mentions.filter(provides).find(|&mention| self.type_of(mention).class() == Some(class))?;
        Some(Clue::new("root", provider, format!("injected singleton `{}`", class.name())))
    }

    /// How long the object that an expression gives lives, where the code shows it.
    pub fn lifetime(&self, value: Node<'p>) -> Option<Lifetime> {
        self.lifetime_within(value, 6)
    }

    fn lifetime_within(&self, value: Node<'p>, depth: u8) -> Option<Lifetime> {
        let depth = depth.checked_sub(1)?;
        self.origins(value)
            .into_iter()
            .filter(|origin| !origin.is(Kind::Null))
            .map(|origin| self.origin_lifetime(origin, depth))
            .min()
            .flatten()
    }

    fn origin_lifetime(&self, origin: Node<'p>, depth: u8) -> Option<Lifetime> {
        let of = self.type_of(origin);
        let traits = self.traits(of);
        let is_singleton = |class: Node<'p>| self.singleton(class).is_some();
        if traits.any(&[Trait::ProcessWide, Trait::Application, Trait::Endless]) || of.class().is_some_and(is_singleton)
        {
            return Some(Lifetime::Process);
        }
        if self.constructed(origin).is_some() || self.does(origin, Effect::Inflates) {
            return None;
        }
        match () {
            () if traits.has(Trait::ViewModel) => return Some(Lifetime::ViewModel),
            () if traits.any(&[Trait::Activity, Trait::Service]) || self.does(origin, Effect::UiContext) => {
                return Some(Lifetime::Activity);
            }
            () if self.does(origin, Effect::ViewLifecycle) => return Some(Lifetime::View),
            () if origin.is(Kind::Class) => return self.lifecycle(origin).map(|lifecycle| lifecycle.lifetime),
            () if self.is_injected(origin) => return self.injected_lifetime(origin),
            () => {}
        }
        let of_receiver = || self.lifetime_within(self.receiver(origin)?, depth);
        let of_all = |values: Vec<Node<'p>>| {
            values
                .into_iter()
                .filter(|value| !value.is(Kind::Null))
                .map(|value| self.lifetime_within(value, depth))
                .min()
                .flatten()
        };
        match self.target(origin) {
            Target::Field(field) if field.is_static() && field.is_stored_field() => Some(Lifetime::Process),
            Target::Field(field) if self.is_injected(field) => self.injected_lifetime(field).or_else(of_receiver),
            Target::Field(field) if field.is_stored_field() => {
                let is_own =
                    self.receiver(origin).is_none_or(|receiver| matches!(receiver.kind(), Kind::Class | Kind::This));
                let written = || of_all(self.writes(field).into_iter().map(|(_, value)| value).collect());
                if is_own {
                    written().or_else(|| of_receiver().filter(|&own| own == Lifetime::Process))
                } else {
                    of_receiver()
                }
            }
            Target::Field(field) => of_all(self.results(field.getter()?)),
            Target::Function(function) => {
                self.field_read(origin).and_then(|_| of_receiver()).or_else(|| of_all(self.results(function)))
            }
            Target::External if origin.is(Kind::Call) && traits.has(Trait::Stream) => None,
            Target::External => of_receiver(),
            _ => None,
        }
    }

    /// Whether dependency injection supplies this field or parameter.
    pub fn is_injected(&self, declaration: Node<'p>) -> bool {
        let by_constructor = || {
            declaration
                .parent()
                .is_some_and(|owner| declaration.is(Kind::Parameter) && self.is_annotated(owner, Trait::Injected))
        };
        let by_lookup = || declaration.initializer().is_some_and(|value| self.does(value, Effect::Injects));
        matches!(declaration.kind(), Kind::Field | Kind::Parameter)
            && (self.is_annotated(declaration, Trait::Injected) || by_constructor() || by_lookup())
    }

    fn injected_lifetime(&self, declaration: Node<'p>) -> Option<Lifetime> {
        let is_shared = |class: Node<'p>| {
            let implementations =
                || self.subclasses(class).iter().any(|&implementation| self.singleton(implementation).is_some());
            implementations() || self.provided_singleton(class).is_some()
        };
        let is_qualified = declaration.all(Role::Annotation).any(|qualifier| qualifier.name().starts_with("App"));
        (is_qualified
            || self.is_annotated(declaration, Trait::ApplicationScope)
            || self.type_of(declaration).class().is_some_and(is_shared))
        .then_some(Lifetime::Process)
    }
}

/// Whether instances of a class can hold an instance of the class around it.
pub(super) fn has_outer_instance(class: Node) -> bool {
    class.has(Flags::INNER | Flags::ANONYMOUS)
}
