//! How a teardown callback can name an object that other code of its class has used.

use super::draft::Draft;
use super::layout::{is_kotlin, whole};
use crate::analysis::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

/// An expression that is valid in any method of the class.
pub struct Subject<'p> {
    /// Empty for the class's own instance.
    pub text: String,
    /// The field that it starts from, if any.
    pub root: &'p str,
    /// What must hold for it to have a value, as a teardown can come before it is set.
    pub guard: Option<String>,
    /// Whether Kotlin needs `?.` on it.
    pub nullable: bool,
}

impl<'p> Subject<'p> {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), root: "", guard: None, nullable: false }
    }

    /// A field that starts as null.
    pub fn optional(name: &str, kotlin: bool) -> Self {
        Self { guard: (!kotlin).then(|| format!("{name} != null")), nullable: kotlin, ..Self::plain(name) }
    }

    pub fn member(&self, member: &str) -> String {
        match (self.text.is_empty(), self.nullable) {
            (true, _) => member.to_owned(),
            (_, true) => format!("{}?.{member}", self.text),
            (_, false) => format!("{}.{member}", self.text),
        }
    }

    pub fn value(&self) -> &str {
        if self.text.is_empty() { "this" } else { &self.text }
    }

    pub fn guarded(&self, draft: &Draft, statements: &str) -> String {
        self.guard
            .as_ref()
            .map_or_else(|| statements.to_owned(), |guard| draft.block(&format!("if ({guard})"), statements))
    }

    /// A call on it, made only if it is there.
    pub fn statement(&self, draft: &Draft, member: &str) -> String {
        self.guarded(draft, &format!("{}{}", self.member(member), draft.end))
    }
}

/// `None` if the expression needs a parameter, makes something new, or cannot be read in teardown.
pub fn subject<'p>(cx: &Analysis<'p>, value: Node<'p>, class: Node<'p>) -> Option<Subject<'p>> {
    match (value.kind(), cx.target(value)) {
        (Kind::Class, _) => return (value == class).then(|| Subject::plain("")),
        (Kind::This, _) => return subject(cx, cx.this(value)?, class),
        (Kind::Cast, _) => {
            let inner = subject(cx, value.value()?, class)
                .filter(|inner| !inner.nullable && inner.text == value.value().map_or("", Node::text))?;
            return Some(Subject { text: format!("({})", value.text()), nullable: value.name() == "as?", ..inner });
        }
        (Kind::ClassLiteral, _) | (_, Target::Type(_)) => return Some(Subject::plain(value.text())),
        (_, Target::Variable(variable)) if variable.is(Kind::Local) => {
            let [(_, only)] = cx.writes(variable)[..] else { return None };
            return subject(cx, only, class);
        }
        (Kind::Name | Kind::Select | Kind::Call, Target::Field(_) | Target::Function(_) | Target::External) => {}
        _ => return None,
    }
    let on = match (value.receiver(), cx.receiver(value)) {
        (Some(written), _) => subject(cx, written, class)?,
        (None, Some(implied)) if !implied.has(Flags::OBJECT) => subject(cx, implied, class)?,
        (None, _) => Subject::plain(""),
    };
    if let Target::Field(field) = cx.target(value)
        && on.text.is_empty()
    {
        return own_field(cx, field, class);
    }
    let is_getter = ["get", "require", "from"].iter().any(|prefix| value.name().starts_with(prefix));
    let member = if value.is(Kind::Call) {
        format!("{}({})", value.name(), arguments(cx, value, class).filter(|_| is_getter)?)
    } else {
        value.name().to_owned()
    };
    let is_optional =
        cx.is(class, Trait::Fragment) && on.text.is_empty() && matches!(value.name(), "activity" | "context" | "view");
    let is_declared_nullable = matches!(cx.target(value), Target::Field(field) if is_nullable(field));
    let is_asserted = value.file.text(whole(value)).ends_with("!!");
    let is_safe_called = value.role() == Role::Receiver && value.parent().is_some_and(|it| it.has(Flags::NULLABLE));
    let nullable =
        is_kotlin(value) && (on.nullable || is_optional || is_declared_nullable || is_asserted || is_safe_called);
    Some(Subject { text: on.member(&member), nullable, ..on })
}

fn arguments<'p>(cx: &Analysis<'p>, call: Node<'p>, class: Node<'p>) -> Option<String> {
    let each = |argument: Node<'p>| {
        let named = subject(cx, argument, class).filter(|it| it.guard.is_none() && !it.nullable)?;
        Some(named.value().to_owned())
    };
    (!call.has_child(Role::Type))
        .then(|| call.arguments().map(each).collect::<Option<Vec<_>>>())?
        .map(|all| all.join(", "))
}

fn is_nullable(field: Node) -> bool {
    field.child(Role::Type).is_some_and(|written| written.has(Flags::NULLABLE))
}

pub fn own_field<'p>(cx: &Analysis<'p>, field: Node<'p>, class: Node<'p>) -> Option<Subject<'p>> {
    let name = field.name();
    let is_own = field.class() == Some(class);
    let is_inherited = !field.has(Flags::PRIVATE) && field.class().is_some_and(|parent| cx.inherits(class, parent));
    let delegate = field.child(Role::Delegate);
    let is_gone = cx.is(class, Trait::Fragment) && is_gone_with_view(cx, field);
    // Reading a lazy dialog or player would build it, only to release it.
    let is_built = delegate.is_some_and(|it| it.name().to_ascii_lowercase().contains("lazy"))
        && !cx.is_any(field, &[Trait::View, Trait::Binding, Trait::Handler, Trait::Composite]);
    // An Activity that gives up early in `onCreate` has no content to bind to.
    let gives_up = |it: Node<'p>| {
        it.name() == "onCreate" && it.descendants().any(|exit| exit.is(Kind::Return) && cx.activation(exit) == Some(it))
    };
    let is_unbound =
        delegate.is_some_and(|it| it.arguments().any(|it| it.name() == "bind")) && class.functions().any(gives_up);
    if !(is_own || is_inherited || field.is_static()) || is_gone || is_built || is_unbound {
        return None;
    }
    let named = Subject { root: name, ..Subject::plain(name) };
    Some(match is_kotlin(class) {
        _ if cx.is_injected(field) => named,
        true if field.has(Flags::LATEINIT) => {
            Subject { guard: Some(is_own.then(|| format!("::{name}.isInitialized"))?), ..named }
        }
        true => Subject { nullable: is_nullable(field) || !is_kotlin(field), ..named },
        false if field.has(Flags::FINAL) || field.value().is_some_and(|value| !value.is(Kind::Null)) => named,
        false => Subject { root: name, ..Subject::optional(name, false) },
    })
}

/// A delegate that clears itself with the view throws when it is read after that, through a getter too.
fn is_gone_with_view<'p>(cx: &Analysis<'p>, field: Node<'p>) -> bool {
    let read = field.getter().into_iter().flat_map(Node::descendants).filter_map(|it| cx.field_read(it));
    read.chain([field]).any(|it| it.has_child(Role::Delegate) && cx.is_any(it, &[Trait::Binding, Trait::View]))
}
