//! Makes an inner Handler, task or Binder a nested class that holds its outer instance weakly.

use super::draft::{Draft, Safety};
use super::layout::{above_comments, indent_of, is_kotlin, starts_line};
use super::members::{Place, add_first, add_last, add_to_method};
use super::naming::{free_field, variable_for};
use crate::analysis::{Analysis, Obligation, Target};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;
use crate::workspace::Span;

/// The supertypes that can be nested, with the prefixes of their own members' names.
/// Any other name that the class does not declare is its outer instance's.
const OWN_MEMBERS: &[(&str, &[&str])] = &[
    (
        "Handler",
        &[
            "post",
            "sendMessage",
            "sendEmptyMessage",
            "removeMessages",
            "removeCallbacks",
            "obtainMessage",
            "hasMessages",
            "getLooper",
            "looper",
        ],
    ),
    ("AsyncTask", &["isCancelled", "publishProgress", "cancel", "getStatus", "status", "execute"]),
    ("Binder", &["getCalling", "clearCalling", "restoreCalling", "attachInterface", "isBinderAlive"]),
];

struct Nesting<'a, 'p> {
    cx: &'a Analysis<'p>,
    class: Node<'p>,
    outer: Node<'p>,
    /// The outer instance, while a method holds it.
    strong: String,
    /// The field with the weak reference.
    weak: String,
}

pub fn nest<'p>(cx: &Analysis<'p>, class: Node<'p>) -> Option<Fix> {
    let outer = cx
        .outer_instance(class)
        .filter(|&outer| class.class() == Some(outer) && outer.role() == Role::Member && !outer.has(Flags::INNER))?;
    let is_generic = |class: Node| class.members().any(|it| it.has(Flags::ALIAS));
    let captures_locals = class.has(Flags::ANONYMOUS) && cx.captures(class).iter().any(|&held| held != outer);
    if is_generic(outer)
        || is_generic(class)
        || captures_locals
        || class.role() == Role::Statement
        || class.has_syntax_error()
    {
        return None;
    }
    let kinds = [
        (Trait::Activity, "activity"),
        (Trait::Fragment, "fragment"),
        (Trait::Service, "service"),
        (Trait::View, "view"),
    ];
    let noun = kinds.iter().find(|(with, _)| cx.is(outer, *with)).map_or("owner", |(_, noun)| noun);
    let is_unused = |name: &&str| !class.descendants().any(|it| it.name() == *name && !it.is(Kind::Function));
    let strong = [noun, "owner", &variable_for(outer.name())].into_iter().find(is_unused)?.to_owned();
    let weak = free_field(cx, outer, &[&format!("{strong}Reference")]);
    let nesting = Nesting { cx, class, outer, strong, weak };

    let mut draft = Draft::at(class);
    draft.import("java.lang.ref.WeakReference")?;
    let name =
        if class.has(Flags::ANONYMOUS) { nesting.move_out(&mut draft)? } else { nesting.in_place(&mut draft)? };
    draft.finish(format!("Make `{name}` a nested class with a weak reference"), Safety::Unsafe)
}

/// Work that cannot be cancelled can still let go of its owner.
pub fn in_place_of_release<'p>(cx: &Analysis<'p>, duty: &Obligation<'p>) -> Option<Fix> {
    let [class] = cx.definitions(duty.holder.or(duty.key)?)[..] else { return None };
    nest(cx, Some(class).filter(|class| class.is(Kind::Class) && std::ptr::eq(class.file, duty.site.file))?)
}

impl<'p> Nesting<'_, 'p> {
    fn supertype(&self) -> Option<Node<'p>> {
        let all: Vec<_> = self.class.all(Role::Supertype).collect();
        all.first().copied().filter(|_| all.len() == 1)
    }

    /// The nodes that stand for the outer instance or one of its members. `None` if some name is in doubt.
    fn outer_uses(&self) -> Option<Vec<Node<'p>>> {
        let cx = self.cx;
        let supertype = self.supertype()?;
        let (_, own) = OWN_MEMBERS.iter().find(|(name, _)| *name == supertype.name())?;
        let mut uses = Vec::new();
        for node in self.class.descendants() {
            let is_bare = matches!(node.kind(), Kind::Name | Kind::Call | Kind::MethodReference)
                && !node.has_child(Role::Receiver);
            let is_imported = || node.file.skim.imports.iter().any(|import| import.word == node.word());
            let is_outer = match cx.target(node) {
                _ if node.is(Kind::This) => cx.this(node) == Some(self.outer),
                Target::New(made, _) if made.class().is_some_and(|it| it.has(Flags::INNER)) => return None,
                _ if !is_bare || matches!(node.name(), "super" | "this") => false,
                Target::Field(member) | Target::Function(member) => {
                    !member.is_static() && cx.receiver(node) == Some(self.outer)
                }
                Target::External
                    if !node.name().starts_with(char::is_lowercase)
                        || own.iter().any(|it| node.name().starts_with(it)) =>
                {
                    false
                }
                // An import may be an extension of the outer instance, and an inner scope may have members of its own.
                Target::External if is_imported() && is_kotlin(node) => return None,
                Target::External => match cx.receiver(node) {
                    Some(on) if on == self.class || on == self.outer => true,
                    Some(_) => return None,
                    None => false,
                },
                _ => false,
            };
            uses.extend(is_outer.then_some(node));
        }
        uses.iter()
            .all(|it| !it.is(Kind::MethodReference) && !it.parent().is_some_and(|it| it.is(Kind::Text)))
            .then_some(uses)
    }

    /// Has each method take the outer instance from the weak reference.
    fn weaken(&self, draft: &mut Draft<'p>) -> Option<()> {
        let (uses, Self { strong, weak, .. }) = (self.outer_uses()?, self);
        let mut methods: Vec<Node<'p>> = Vec::new();
        for &used in &uses {
            let member = self.class.members().find(|it| it.contains(used))?;
            let function = member.getter().unwrap_or(member);
            if used.is(Kind::This) && self.cx.results(function) == [used] {
                let get = if draft.kotlin { format!("checkNotNull({weak}.get())") } else { format!("{weak}.get()") };
                draft.replace(used.span(), get);
                continue;
            }
            // Holding it for the whole of the background work would be the same leak.
            let gives_nothing = member.child(Role::Type).is_none_or(|it| matches!(it.text(), "void" | "Unit"));
            (member.is(Kind::Function)
                && !member.name().is_empty()
                && gives_nothing
                && member.name() != "doInBackground")
                .then_some(())?;
            if !methods.contains(&member) {
                methods.push(member);
                let take = match draft.kotlin {
                    true => format!("val {strong} = {weak}.get() ?: return"),
                    false => format!(
                        "{} {strong} = {weak}.get();\n{}",
                        self.outer.name(),
                        draft.block(&format!("if ({strong} == null)"), "return;")
                    ),
                };
                add_to_method(draft, member, Place::AfterUsesOf(""), &take)?;
            }
            if used.is(Kind::This) {
                draft.replace(used.span(), strong)
            } else {
                draft.insert(used.span().start, format!("{strong}."))
            }
        }
        Some(())
    }

    /// The field, and for Java the constructor that sets it.
    fn holder(&self, draft: &Draft, name: &str, super_arguments: &str) -> String {
        let Self { strong, weak, .. } = self;
        if draft.kotlin {
            return format!("private val {weak} = WeakReference({strong})");
        }
        let call = if super_arguments.is_empty() { String::new() } else { format!("super({super_arguments});\n") };
        let outer = self.outer.name();
        let constructor = draft
            .block(&format!("{name}({outer} {strong})"), &format!("{call}{weak} = new WeakReference<>({strong});"));
        format!("private final WeakReference<{outer}> {weak};\n\n{constructor}")
    }

    fn in_place(&self, draft: &mut Draft<'p>) -> Option<String> {
        let (cx, class, name) = (self.cx, self.class, self.class.name());
        if class.constructors().next().is_some() || !cx.subclasses(class).is_empty() {
            return None;
        }
        let is_made =
            |it: &Node<'p>| it.is(Kind::Call) && cx.constructed(*it).and_then(|made| made.class()) == Some(class);
        let made: Vec<_> = class.file.mentions(name).into_iter().filter(is_made).collect();
        for call in Some(made).filter(|made| !made.is_empty())? {
            (call.class() == Some(self.outer) && call.enclosing(Kind::Lambda).is_none_or(|_| !draft.kotlin))
                .then(|| draft.insert(call.span().end - 1, "this"))?;
        }
        let header = draft.file.text(Span { start: class.span().start, end: class.name_span().start });
        if draft.kotlin {
            let at = class.span().start + header.rfind("inner ")? as u32;
            draft.replace(Span { start: at, end: at + "inner ".len() as u32 }, "");
            draft.insert(class.name_span().end, format!("({}: {})", self.strong, self.outer.name()));
        } else {
            let keyword = header.find("final ").or_else(|| header.rfind("class"))?;
            draft.insert(class.span().start + keyword as u32, "static ");
        }
        let holder = self.holder(draft, name, "");
        add_first(draft, class, &holder)?;
        self.weaken(draft)?;
        Some(name.to_owned())
    }

    fn move_out(&self, draft: &mut Draft<'p>) -> Option<String> {
        let (class, supertype) = (self.class, self.supertype()?);
        let first = class.members().next().filter(|it| starts_line(it.file, it.span().start))?;
        let is_in_lambda = draft.kotlin && class.enclosing(Kind::Lambda).is_some();
        if is_in_lambda || class.descendants().any(|it| it.is(Kind::Text) && it.text().contains('\n')) {
            return None;
        }
        let role = class.member().map_or("", Node::name).trim_end_matches(supertype.name());
        let role = if role.len() < 3 || role.eq_ignore_ascii_case(supertype.name()) || role.starts_with("on") {
            "weak"
        } else {
            role
        };
        let kind = supertype.name().trim_start_matches("Async");
        let name = free_field(self.cx, self.outer, &[&format!("{}{kind}", crate::platform::accessor_name(role, ""))]);

        let mut inner = Draft::at(class);
        self.weaken(&mut inner)?;
        let start = above_comments(class.file, first.span().start);
        let body = inner.edited(Span { start, end: class.span().end - 1 })?;
        let body: Vec<_> = body
            .trim_end()
            .lines()
            .map(|line| line.strip_prefix(indent_of(first)).unwrap_or(line.trim_start()))
            .collect();
        let call = draft.file.text(Span { start: supertype.span().end, end: start });
        let arguments =
            call.split_once('(').and_then(|(_, rest)| rest.rsplit_once(')')).map_or("", |(inside, _)| inside);
        let header = match draft.kotlin {
            true => format!(
                "private class {name}({}: {}) : {}({arguments})",
                self.strong,
                self.outer.name(),
                supertype.text()
            ),
            false => format!(
                "private static class {name} extends {}",
                Some(supertype.text()).filter(|it| !it.contains("<>"))?
            ),
        };
        // Kotlin would infer the private class for a property that others can see.
        let is_exposed =
            class.parent().is_some_and(|it| it.is(Kind::Field) && !it.has(Flags::PRIVATE) && !it.has_child(Role::Type));
        let nested = draft.block(&header, &format!("{}\n\n{}", self.holder(draft, &name, arguments), body.join("\n")));
        add_last(draft, self.outer, &nested).filter(|()| !is_exposed)?;
        draft.replace(class.span(), format!("{}{name}(this)", if draft.kotlin { "" } else { "new " }));
        Some(name)
    }
}
