//! Whether a value strongly holds something short-lived, and through what.

use std::cell::Cell;

use super::types::Head;
use super::{Analysis, Clue, Deadline, Target, Type};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Lifetime, Trait};
use crate::workspace::Language;

#[derive(Clone, Debug)]
pub struct Victim<'p> {
    /// How to name it in a message, such as "`HomeActivity`" or "an Activity".
    pub name: String,
    pub lifetime: Lifetime,
    /// Its class, where the project declares it.
    pub class: Option<Node<'p>>,
    /// Whether it is held only as a Context, so that the application's would do.
    pub as_context: bool,
}

#[derive(Clone, Debug)]
pub struct Retained<'p> {
    pub victim: Victim<'p>,
    /// From the value to the victim.
    pub chain: Vec<Clue<'p>>,
}

impl<'p> Retained<'p> {
    fn after(mut self, role: &'static str, at: Node<'p>, text: String) -> Self {
        self.chain.insert(0, Clue::new(role, at, text));
        self
    }
}

/// How many references long a chain can be, and how many values one question may look at.
const LONGEST_CHAIN: u8 = 12;
const MOST_VALUES: u32 = 300;

const VIEWS: &[Trait] = &[Trait::View, Trait::Binding, Trait::Dialog, Trait::HoldsUi];

/// The calls that a value is being followed into, innermost first.
struct Calls<'a, 'p> {
    call: Node<'p>,
    outer: Option<&'a Calls<'a, 'p>>,
}

#[derive(Clone, Copy)]
struct Query<'a, 'p> {
    cx: &'a Analysis<'p>,
    /// Only what dies sooner than this counts.
    holder: Lifetime,
    calls: Option<&'a Calls<'a, 'p>>,
    depth: u8,
    /// Whether the value is only what some instance of a class may hold. A guess is not built on.
    is_general: bool,
    fuel: &'a Cell<u32>,
}

impl<'p> Analysis<'p> {
    /// Something that the value holds and that dies before a holder of this lifetime does.
    pub fn retained(&self, value: Node<'p>, holder: Lifetime) -> Option<Retained<'p>> {
        Query { cx: self, holder, calls: None, depth: LONGEST_CHAIN, is_general: false, fuel: &Cell::new(MOST_VALUES) }
            .value(value)
    }

    /// False where the type alone shows that its instances hold no UI.
    pub fn may_hold_ui(&self, of: Type<'p>) -> bool {
        let traits = self.traits(of);
        !traits.any(&[Trait::Value, Trait::Weak, Trait::Application, Trait::Throwable, Trait::Bitmap])
    }

    /// How long instances of a type live, if they are UI or a ViewModel.
    pub fn mortality(&self, of: Type<'p>) -> Option<Lifetime> {
        let traits = self.traits(of);
        match () {
            () if traits.any(&[Trait::Activity, Trait::Service]) => Some(Lifetime::Activity),
            () if traits.has(Trait::Fragment) => Some(Lifetime::Fragment),
            () if traits.any(VIEWS) => Some(Lifetime::View),
            () if traits.has(Trait::ViewModel) => Some(Lifetime::ViewModel),
            () => of.class().filter(|&class| self.is_annotated(class, Trait::UiScope)).map(|_| Lifetime::Activity),
        }
    }

    /// Whether a field has a delegate that does more than keep its value, and so may let it go.
    pub fn may_clear_itself(&self, field: Node<'p>) -> bool {
        field.child(Role::Delegate).is_some_and(|delegate| {
            !self.may_do(delegate, &[Effect::Memoizes, Effect::PlainDelegate]) || self.callee(delegate).is_some()
        })
    }

    /// The arguments that a constructor or method stores.
    pub fn stored_arguments(&self, call: Node<'p>) -> Vec<Node<'p>> {
        let is_stored = |argument: &Node<'p>| {
            self.reach(*argument).iter().any(|reached| reached.site == call && reached.used.stored_in().is_some())
        };
        call.arguments().filter(is_stored).collect()
    }

    /// How the language of `at` spells the application context of a Context expression.
    pub fn application_context_of(&self, context: &str, at: Node<'p>) -> String {
        match at.language() {
            Language::Java => format!("{context}.getApplicationContext()"),
            Language::Kotlin => format!("{context}.applicationContext"),
        }
    }

    /// Whether a Context is the application's on every path.
    pub fn is_application_context(&self, value: Node<'p>) -> bool {
        self.origins(value)
            .into_iter()
            .all(|origin| self.does(origin, Effect::ApplicationContext) || self.is(origin, Trait::Application))
    }
}

impl<'a, 'p> Query<'a, 'p> {
    fn value(self, value: Node<'p>) -> Option<Retained<'p>> {
        self.fuel.set(self.fuel.get().checked_sub(1)?);
        let deeper = Self { depth: self.depth.checked_sub(1)?, ..self };
        let declared = self.cx.type_of(value);
        if !self.cx.may_hold_ui(declared) {
            return None;
        }
        let origins = self.cx.origins(value);
        // `context.applicationContext ?: context` falls back only in tests.
        let is_asked_for_application = |origin: &Node<'p>| {
            origins.iter().any(|&other| {
                self.cx.does(other, Effect::ApplicationContext)
                    && other.receiver().is_some_and(|asked| self.cx.origins(asked).contains(origin))
            })
        };
        let mut found = origins
            .iter()
            .copied()
            .filter(|origin| !is_asked_for_application(origin))
            .find_map(|origin| deeper.origin(origin, value))?;
        let is_plain_context = self.cx.traits(declared).has(Trait::Context) && self.cx.mortality(declared).is_none();
        found.victim.as_context |= is_plain_context;
        Some(found)
    }

    fn victim(self, of: Type<'p>, at: Node<'p>, how: &str) -> Option<Retained<'p>> {
        let lifetime = self.cx.mortality(of).filter(|&lifetime| lifetime < self.holder)?;
        let class = of.class().filter(|class| !class.has(Flags::ALIAS));
        let name = if class.is_some() {
            format!("`{}`", of.name())
        } else {
            format!("{} `{}`", article(of.name()), of.name())
        };
        let chain = vec![Clue::new("leaked", at, format!("{name}{how}"))];
        Some(Retained { victim: Victim { name, lifetime, class, as_context: false }, chain })
    }

    fn activity(self, at: Node<'p>, text: String) -> Option<Retained<'p>> {
        let victim =
            Victim { name: "an Activity".to_owned(), lifetime: Lifetime::Activity, class: None, as_context: true };
        (Lifetime::Activity < self.holder).then(|| Retained { victim, chain: vec![Clue::new("leaked", at, text)] })
    }

    fn origin(self, origin: Node<'p>, written: Node<'p>) -> Option<Retained<'p>> {
        let cx = self.cx;
        let of = cx.type_of(origin);
        if !cx.may_hold_ui(of) || cx.does(origin, Effect::ApplicationContext) {
            return None;
        }
        let by_type = || self.victim(of, origin, "");
        match (origin.kind(), cx.target(origin)) {
            (Kind::Lambda | Kind::MethodReference, _) => self.closure(origin, "lambda"),
            (Kind::Class, _) if origin.has(Flags::ANONYMOUS) => self
                .closure(origin, &format!("anonymous `{}`", origin.display_name()))
                .or_else(|| self.made(origin, of)),
            (Kind::Class, _)
                if let Some(calls) = self.calls.filter(|calls| self.is_called_on_other(calls.call, origin)) =>
            {
                self.returned_self(calls)
            }
            (Kind::Class, _) => self
                .victim(of, written, if written.is(Kind::This) { " passes itself in" } else { "" })
                .or_else(|| self.instance(origin)),
            (Kind::Parameter | Kind::Type, _) => self.parameter(origin),
            (Kind::NewArray, _) => origin.all(Role::Operand).find_map(|element| self.value(element)),
            (_, Target::New(..)) => self.made(origin, of),
            // What a function in a field returns does not hold what the function does.
            (Kind::Call, Target::Field(field)) if field.name() == origin.name() => by_type(),
            (_, Target::Field(field)) if field.is_stored_field() => by_type().or_else(|| self.field(field)),
            (_, Target::Field(field)) => by_type().or_else(|| self.result(origin, field.getter()?)),
            (_, Target::Function(function)) => self.result(origin, function).or_else(by_type),
            (_, Target::Type(_)) => None,
            _ if cx.does(origin, Effect::UiContext) => {
                self.activity(origin, format!("`{}` is an Activity's context", origin.name()))
            }
            _ if cx.does(origin, Effect::Keeps) || cx.traits(of).has(Trait::KeepsArguments) => {
                self.first_of(origin.arguments().chain(cx.receiver(origin)))
            }
            _ => by_type(),
        }
    }

    fn first_of(self, mut values: impl Iterator<Item = Node<'p>>) -> Option<Retained<'p>> {
        values.find_map(|value| self.value(value))
    }

    /// These are looked at first: they give the shortest chains, for the least work.
    fn is_plainly_ui(self, value: Node<'p>) -> bool {
        self.cx.mortality(self.cx.type_of(value)).is_some() || self.cx.is(value, Trait::Context)
    }

    fn closure(self, closure: Node<'p>, what: &str) -> Option<Retained<'p>> {
        let mut captures = self.cx.captures(closure);
        captures.sort_by_cached_key(|&captured| !self.is_plainly_ui(captured));
        captures.into_iter().find_map(|captured| match captured.kind() {
            Kind::Class => self.outer(captured, closure, &format!("the {what}")),
            _ => Some(self.value(captured)?.after(
                "holds",
                closure,
                format!("the {what} captures `{}`", captured.short_text().unwrap_or("this")),
            )),
        })
    }

    /// What is held through the outer instance that `inner` keeps.
    fn outer(self, outer: Node<'p>, inner: Node<'p>, what: &str) -> Option<Retained<'p>> {
        let deeper = Self { depth: self.depth.checked_sub(1)?, ..self };
        let found = self.victim(self.cx.type_of(outer), outer, "").or_else(|| match outer.has(Flags::ANONYMOUS) {
            true => deeper.value(outer),
            false => deeper.instance(outer),
        })?;
        Some(found.after("holds", inner, format!("{what} holds its outer `{}`", outer.display_name())))
    }

    /// What any instance of a class may hold. One that lasts as long as the process is a root itself.
    fn instance(self, class: Node<'p>) -> Option<Retained<'p>> {
        let cx = self.cx;
        if cx.singleton(class).is_some() || cx.mortality(cx.type_of(class)).is_some() {
            return None;
        }
        let through_outer = || self.outer(cx.outer_instance(class)?, class, &format!("inner class `{}`", class.name()));
        let general = Self { is_general: true, ..self };
        let mut fields: Vec<_> = (!self.is_general).then(|| self.fields_of(class)).into_iter().flatten().collect();
        fields.sort_by_cached_key(|&field| !self.is_plainly_ui(field));
        through_outer().or_else(|| fields.into_iter().find_map(|field| self.through(field, general.field(field)?)))
    }

    fn fields_of(self, class: Node<'p>) -> impl Iterator<Item = Node<'p>> + use<'a, 'p> {
        let fields = self.cx.lineage(class).into_iter().flat_map(Node::fields);
        fields.filter(move |&field| {
            field.is_stored_field() && !field.is_static() && self.cx.may_hold_ui(self.cx.type_of(field))
        })
    }

    /// What an object holds through one of its fields, unless teardown cuts the chain there.
    fn through(self, field: Node<'p>, found: Retained<'p>) -> Option<Retained<'p>> {
        let is_cut = self.cx.is_cleared_in_teardown(field, Deadline::Owner);
        (!is_cut).then(|| found.after("holds", field, format!("`{}`", field.qualified_member_name())))
    }

    fn field(self, field: Node<'p>) -> Option<Retained<'p>> {
        if field.is_static() || self.cx.may_clear_itself(field) {
            return None;
        }
        let any_caller = Self { calls: None, ..self };
        let given =
            || (field.is(Kind::Parameter) || self.cx.is_injected(field)).then(|| any_caller.parameter(field)).flatten();
        given().or_else(|| any_caller.first_of(self.cx.writes(field).into_iter().map(|(_, value)| value)))
    }

    /// What a newly made object holds.
    fn made(self, call: Node<'p>, of: Type<'p>) -> Option<Retained<'p>> {
        let cx = self.cx;
        let traits = cx.traits(of);
        if cx.mortality(of).is_some() {
            return self
                .victim(of, call, "")
                .filter(|_| !call.argument(0).is_some_and(|context| cx.is_application_context(context)));
        }
        let Head::Project(class) = of.head else {
            // A lambda converted to an interface is the object itself.
            let is_conversion = call.lambda().is_some_and(|lambda| call.argument(0) == Some(lambda));
            return (traits.any(&[Trait::KeepsArguments, Trait::Cell]) || is_conversion)
                .then(|| self.first_of(call.arguments()))
                .flatten();
        };
        if let Some(outer) = cx.outer_instance(class).filter(|_| class != call)
            && let Some(found) = self.outer(outer, class, &format!("inner class `{}`", class.name()))
        {
            return Some(found);
        }
        let from_arguments = self.first_of(call.arguments())?;
        if class.has(Flags::INTERFACE)
            || traits.has(Trait::KeepsArguments) && !call.arguments().any(|argument| self.is_made_safe(argument))
        {
            return Some(from_arguments);
        }
        let calls = Calls { call, outer: self.calls };
        let inside = Query { calls: Some(&calls), ..self };
        self.fields_of(class).find_map(|field| {
            let early = cx.writes(field).into_iter().filter(|(write, _)| {
                write
                    .member()
                    .is_none_or(|member| member == field || member.has(Flags::CONSTRUCTOR | Flags::INITIALIZER))
                    || *write == field
            });
            let mut values =
                std::iter::once(field).filter(|field| field.is(Kind::Parameter)).chain(early.map(|(_, value)| value));
            self.through(field, values.find_map(|value| inside.value(value))?)
        })
    }

    /// Whether the constructor asks this argument for the application context.
    fn is_made_safe(self, argument: Node<'p>) -> bool {
        let uses = self.cx.parameter_for(argument).map(|parameter| self.cx.uses(parameter)).unwrap_or_default();
        uses.into_iter().any(|used| self.cx.does(used.at(), Effect::ApplicationContext))
    }

    fn result(self, call: Node<'p>, function: Node<'p>) -> Option<Retained<'p>> {
        let calls = Calls { call, outer: self.calls };
        Query { calls: Some(&calls), ..self }.first_of(self.cx.results(function).into_iter())
    }

    /// Whether a call runs a method of this class on an object that the call names.
    fn is_called_on_other(self, call: Node<'p>, class: Node<'p>) -> bool {
        let cx = self.cx;
        call.has_child(Role::Receiver)
            && cx.constructed(call).is_none()
            && cx.callee(call).and_then(Node::class) == Some(class)
    }

    /// A method that returns `this` gives its receiver, with what this call stored in it.
    fn returned_self(self, calls: &Calls<'a, 'p>) -> Option<Retained<'p>> {
        Query { calls: calls.outer, ..self }
            .first_of(self.cx.stored_arguments(calls.call).into_iter().chain(calls.call.receiver()))
    }

    fn parameter(self, parameter: Node<'p>) -> Option<Retained<'p>> {
        let cx = self.cx;
        let of = cx.type_of(parameter);
        let by_type = || self.victim(of, parameter, "");
        if let Some(Calls { call, outer }) = self.calls {
            let function = parameter.parent()?;
            if cx.callee(*call) == Some(function) || cx.field_read(*call).is_none() && function.is(Kind::Field) {
                return Self { calls: *outer, ..self }.value(cx.argument_for(*call, parameter)?);
            }
            // A constructor further up the chain of `this(...)` and `super(...)`.
            let made = cx.constructed(*call).and_then(Type::class).filter(|_| function.has(Flags::CONSTRUCTOR));
            if let Some(made) = made.filter(|&made| function.class().is_some_and(|class| cx.inherits(made, class))) {
                let lineage = cx.lineage(made);
                let constructors = lineage.iter().flat_map(|class| class.constructors());
                let delegations = lineage.iter().copied().chain(constructors.filter_map(Node::delegation));
                return self.first_of(
                    delegations
                        .filter(|&site| cx.callee(site) == Some(function))
                        .filter_map(|site| cx.argument_for(site, parameter)),
                );
            }
        }
        if cx.is_injected(parameter) {
            let is_ui_scoped = cx.is_annotated(parameter, Trait::UiScope);
            return by_type().or_else(|| {
                is_ui_scoped
                    .then(|| self.activity(parameter, format!("`{}` is an Activity's context", parameter.name())))
                    .flatten()
            });
        }
        let passed = cx.passed_for(parameter);
        let any_caller = Self { calls: None, ..self };
        any_caller
            .first_of(passed.iter().map(|&(_, argument)| argument))
            .or_else(by_type)
            .or_else(|| self.open_context(parameter, passed.is_empty()))
    }

    /// A Context parameter that callers out of sight will give an Activity.
    fn open_context(self, parameter: Node<'p>, has_no_callers: bool) -> Option<Retained<'p>> {
        let cx = self.cx;
        let function =
            parameter.parent().filter(|function| function.is(Kind::Function) && cx.is(parameter, Trait::Context))?;
        let class = function.named_class();
        if function.has(Flags::CONSTRUCTOR) && class.is_some_and(|class| cx.is(class, Trait::View)) {
            return self.activity(parameter, "a view's context is its Activity".to_owned());
        }
        let is_public = function.has(Flags::PUBLIC) && function.classes().all(|class| class.has(Flags::PUBLIC));
        let is_api =
            is_public && !cx.is_callback(function) && cx.program.modules.is_published_library(&function.file.source);
        let is_accessor = function.is_static()
            && class
                .is_some_and(|class| cx.type_of(function).class() == Some(class) && cx.own_instance(class).is_some());
        let text = format!("callers of `{}` can pass an Activity", function.display_name());
        (has_no_callers && (is_api || is_accessor)).then(|| self.activity(parameter, text)).flatten()
    }
}

pub fn article(noun: &str) -> &'static str {
    if noun.starts_with(['A', 'E', 'I', 'O', 'a', 'e', 'i', 'o']) { "an" } else { "a" }
}
