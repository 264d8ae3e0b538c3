//! Meets an obligation in its owner's teardown.

use super::draft::{Draft, Safety};
use super::handle::{composite_for, keep};
use super::late::may_run_early;
use super::layout::{indent_at, is_plain_statement, starts_line, statement_of};
use super::members::{Place, add_field, add_to_teardown, own_method};
use super::naming::free_field;
use super::scope::is_in_teardown;
use super::stable::{Subject, own_field, subject};
use crate::analysis::{Analysis, Obligation, Use};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Holder, Stage, Trait};

/// Work that is named for one of these loses the user's data if it is cancelled.
const LASTING_VERBS: &[&str] = &[
    "save", "delete", "remove", "write", "upload", "send", "copy", "move", "import", "export", "insert", "update",
    "rename", "upgrade", "migrate", "reset",
];

/// Where the release goes, and the edits so far.
pub struct Teardown<'a, 'p> {
    pub cx: &'a Analysis<'p>,
    pub draft: Draft<'p>,
    pub class: Node<'p>,
    pub stage: &'p Stage,
    /// The nullable field that was added to keep a handle.
    pub added: Option<String>,
}

pub fn release<'p>(cx: &Analysis<'p>, duty: &Obligation<'p>) -> Option<Fix> {
    let site = duty.site;
    let owner = duty.owner.filter(|owner| !owner.is_composable() && owner.node.contains(site))?;
    let kind = duty.duty.map(|entry| entry.kind);
    // What a field is built with lasts as long as its owner.
    let lasts = kind.is_none() && may_run_early(cx, site);
    let stage = if lasts { owner.stages().first()? } else { cx.mirror(site, owner)? };
    // A View can be attached again, and only its setup callback would then acquire anew.
    let is_lost_on_reattach = cx.is(owner.node, Trait::View)
        && matches!(kind, None | Some(DutyKind::Registration | DutyKind::Subscription))
        && site.member().is_none_or(|member| member.name() != "onAttachedToWindow");
    if is_in_teardown(cx, site) || is_lost_on_reattach {
        return None;
    }
    let mut teardown = Teardown { cx, draft: Draft::at(site), class: owner.node, stage, added: None };
    let (statements, root) = match kind {
        Some(DutyKind::Subscription) => teardown.dispose(duty)?,
        Some(DutyKind::Post) => teardown.remove_messages(duty)?,
        _ if duty.released_on_key => teardown.release_key(duty)?,
        _ => teardown.unregister(duty)?,
    };
    let Teardown { mut draft, class, added, .. } = teardown;
    // A new field must not keep the view in its turn.
    let clear = added.filter(|_| stage.ends_view).map(|field| format!("\n{field} = null{}", draft.end));
    let statements = statements + &clear.unwrap_or_default();
    if !statements.is_empty() {
        add_to_teardown(
            cx,
            &mut draft,
            class,
            stage,
            if kind.is_none() && duty.released_on_key { Place::BeforeClearing(root) } else { Place::AfterUsesOf(root) },
            &statements,
        )?;
    }
    draft.finish(format!("Undo it in `{}`", stage.teardown.first()?), Safety::Unsafe)
}

type Release<'p> = Option<(String, &'p str)>;

impl<'p> Teardown<'_, 'p> {
    fn subject(&self, value: Node<'p>) -> Option<Subject<'p>> {
        subject(self.cx, value, self.class)
    }

    /// The field that the value is read from or put in.
    fn field_of(&self, value: Node<'p>) -> Option<Subject<'p>> {
        let cx = self.cx;
        let origins = cx.origins(value);
        let stored = origins.iter().flat_map(|&origin| cx.uses(origin)).find_map(Use::stored_in);
        let field = origins.iter().find_map(|&origin| cx.field_read(origin)).or(stored)?;
        own_field(cx, field, self.class).filter(|_| !field.is_static())
    }

    fn dispose(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, site) = (self.cx, duty.site);
        // `subscribe(observer)` returns nothing to dispose.
        let is_observer = |argument: Node<'p>| {
            !matches!(argument.kind(), Kind::Lambda | Kind::MethodReference)
                && !matches!(cx.type_of(argument).name(), "Consumer" | "Action")
        };
        if site.name() == "subscribe" && site.arguments().any(is_observer) {
            return None;
        }
        if let Some(field) = self.field_of(site) {
            return Some((field.statement(&self.draft, "dispose()"), field.root));
        }
        let added_to = cx.uses(site).into_iter().find_map(|used| match used {
            Use::Inserted { collection, .. } if cx.is(collection, Trait::Composite) => Some(collection),
            _ => None,
        });
        if let Some(all) = added_to {
            let all = self.field_of(all)?;
            return Some((all.statement(&self.draft, "clear()"), all.root));
        }
        let is_dropped =
            is_plain_statement(site) || site.role() == Role::Body && site.parent()?.is(Kind::If) && !self.draft.kotlin;
        // A Completable gives no value, so it is run for what it does.
        let is_command =
            std::iter::successors(Some(site), |call| call.receiver()).any(|it| cx.type_of(it).name() == "Completable");
        if !is_dropped || is_command || must_finish(cx, site, duty.holder) {
            return None;
        }
        let (name, is_new) = composite_for(self, site)?;
        if self.draft.kotlin {
            let dot = site.name_span().start - 1 - u32::from(site.has(Flags::NULLABLE));
            let gap =
                if starts_line(site.file, dot) { format!("\n{}", indent_at(site.file, dot)) } else { String::new() };
            let dot = if site.has(Flags::NULLABLE) { "?." } else { "." };
            self.draft.insert(site.span().end, format!("{gap}{dot}also {{ {name}.add(it) }}"));
        } else {
            self.draft.insert(site.span().start, format!("{name}.add("));
            self.draft.insert(site.span().end, ")");
        }
        Some((if is_new { format!("{name}.clear(){}", self.draft.end) } else { String::new() }, ""))
    }

    fn remove_messages(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, queue) = (self.cx, duty.holder?);
        let clear = "removeCallbacksAndMessages(null)";
        if cx.constructed(queue).is_some_and(|made| made.platform().is_some()) {
            // `new Handler()` in a field would ask for the Looper of the thread that constructs the owner.
            let is_main = queue.arguments().all(|looper| looper.text() == "Looper.getMainLooper()");
            let name = free_field(cx, self.class, &["mainHandler"]);
            self.draft.import("android.os.Looper").filter(|()| is_main)?;
            let field = match self.draft.kotlin {
                true => format!("private val {name} = Handler(Looper.getMainLooper())"),
                false => format!("private final Handler {name} = new Handler(Looper.getMainLooper());"),
            };
            add_field(&mut self.draft, self.class, queue, &field).filter(|()| queue.receiver().is_none())?;
            self.draft.replace(queue.span(), &name);
            return Some((format!("{name}.{clear}{}", self.draft.end), ""));
        }
        // Only a Handler of the owner's own can be emptied: others' messages are not ours to drop.
        let is_own = |field: Node<'p>| {
            !field.is_static()
                && cx.writes(field).iter().all(|&(_, value)| {
                    value.is(Kind::Null) || cx.origins(value).iter().all(|&made| cx.constructed(made).is_some())
                })
        };
        let in_inner_stage = cx
            .lifecycle(self.class)
            .is_some_and(|it| !std::ptr::eq(&it.stages[0], self.stage) && !self.stage.ends_view);
        let can_name_key = !duty.release.is_empty() && duty.key.is_some_and(|key| cx.field_read(key).is_some());
        match cx
            .field_read(queue)
            .filter(|&field| cx.is(queue, Trait::Handler) && is_own(field) && !cx.is_injected(field))
        {
            Some(_) if !(in_inner_stage && can_name_key) => {
                let handler = self.field_of(queue)?;
                Some((handler.statement(&self.draft, clear), handler.root))
            }
            _ => self.unregister(duty),
        }
    }

    fn release_key(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, key) = (self.cx, duty.key?);
        let (method, kind) = (*duty.release.first()?, duty.duty.map(|entry| entry.kind));
        let holder = cx.uses(key).into_iter().find_map(Use::stored_in).filter(|&field| cx.is(field, Trait::View));
        let of = cx.type_of(
            holder
                .or(key.parent().filter(|it| matches!(it.kind(), Kind::Cast | Kind::Local) && cx.is(*it, Trait::View)))
                .unwrap_or(key),
        );
        let is_a = |name: &str| {
            cx.platform_types(of)
                .iter()
                .flat_map(|known| &known.lineage)
                .any(|&id| cx.platform.get(id).simple_name() == name)
        };
        if kind == Some(DutyKind::Task) && must_finish(cx, duty.site, Some(key))
            || method == "interrupt" && !heeds_interrupts(cx, duty)
        {
            return None;
        }
        let call = match method {
            "cancel" if is_a("AsyncTask") => "cancel(true)".to_owned(),
            "cancel" if is_a("Future") => "cancel(false)".to_owned(),
            "removeCallbacksAndMessages" => "removeCallbacksAndMessages(null)".to_owned(),
            _ if duty.site.name() == "newWebSocket" => "cancel()".to_owned(),
            // A teardown cannot throw what these declare.
            _ if !self.draft.kotlin && super::checked::thrown_by_release(cx, of, method).is_some() => {
                return None;
            }
            _ => format!("{method}()"),
        };
        let is_web_view = cx.traits(of).has(Trait::WebView);
        let is_view = cx.traits(of).has(Trait::View);
        let handle = match self.field_of(key).or_else(|| self.subject(key).filter(|it| is_view && !it.root.is_empty()))
        {
            Some(handle) => handle,
            None if is_view && cx.constructed(key).is_none() && !cx.does(key, Effect::FindsView) => return None,
            None => keep(self, key, None)?,
        };
        // A write or flush in the teardown could throw before the close.
        let callback = own_method(self.class, self.stage.teardown.first()?);
        if method == "close"
            && callback
                .into_iter()
                .flat_map(Node::descendants)
                .any(|it| it.role() == Role::Receiver && it.name() == handle.root)
        {
            return None;
        }
        let statements = match () {
            () if is_web_view => self.destroy_web_view(&handle)?,
            () if kind == Some(DutyKind::Hold) => {
                let is_held = match (self.draft.kotlin, handle.nullable) {
                    (true, true) => format!("{} == true", handle.member("isHeld")),
                    (true, false) => handle.member("isHeld"),
                    (false, _) => handle.member("isHeld()"),
                };
                let guard =
                    handle.guard.as_ref().map_or_else(|| is_held.clone(), |guard| format!("{guard} && {is_held}"));
                self.draft.block(&format!("if ({guard})"), &format!("{}{}", handle.member(&call), self.draft.end))
            }
            () => handle.statement(&self.draft, &call),
        };
        Some((statements, handle.root))
    }

    fn destroy_web_view(&mut self, view: &Subject) -> Option<String> {
        self.draft.import("android.view.ViewGroup")?;
        let name = view.value();
        let detach = match self.draft.kotlin {
            true => format!("({} as? ViewGroup)?.removeView({name})", view.member("parent")),
            false => self.draft.block(
                &format!("if ({name}.getParent() instanceof ViewGroup)"),
                &format!("((ViewGroup) {name}.getParent()).removeView({name});"),
            ),
        };
        Some(view.guarded(&self.draft, &format!("{detach}\n{}{}", view.member("destroy()"), self.draft.end)))
    }

    fn unregister(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, site, key, entry) = (self.cx, duty.site, duty.key?, duty.duty);
        let method = *duty.release.first()?;
        let is_direct = entry.is_none_or(|entry| entry.acquire.iter().any(|name| *name == cx.api_name(site)));
        let is_registration = entry.is_none_or(|entry| entry.kind == DutyKind::Registration);
        // These throw for what is not registered, so the setup callback must always register.
        let is_strict =
            matches!(method, "unregisterReceiver" | "unbindService" | "unregisterNetworkCallback" | "removeView");
        // By `onDestroyView` a view may be detached, and then hands out an observer that has none of its listeners.
        let is_too_late = entry.is_some_and(|it| it.holder == Holder::Window) && self.stage.ends_view;
        if !is_direct || !site.is(Kind::Call) || is_too_late || is_strict && !self.always_runs(site, 2) {
            return None;
        }
        let through_helper =
            entry.is_some_and(|entry| entry.on.ends_with("ContextCompat") || entry.on.ends_with("CustomTabsClient"));
        let holder = self.subject(if through_helper { site.argument(0)? } else { cx.receiver(site)? })?;
        // The project's own registry may want more than the listener back.
        let takes_one = |class: Node<'p>| {
            cx.lineage(class)
                .into_iter()
                .flat_map(Node::functions)
                .any(|it| it.name() == method && it.parameters().count() == 1)
        };
        if entry.is_none() && !cx.callee(site)?.class().is_some_and(takes_one) {
            return None;
        }
        let listener = match self.field_of(key).or_else(|| self.subject(key).filter(|it| it.text.is_empty())) {
            Some(listener) => listener,
            // A field keeps only the last of several registrations.
            None if is_registration && cx.stage(site, cx.owner(site)?).is_none() || cx.repeated_by(site).is_some() => {
                return None;
            }
            None => keep(self, key, (!is_registration && method == "removeCallbacks").then_some("Runnable"))?,
        };
        let draft = &self.draft;
        let statement = match (method, listener.nullable) {
            ("remove", _) if entry.is_some() => return Some((listener.statement(draft, "remove()"), listener.root)),
            (_, true) => listener.member(&format!("let {{ {} }}", holder.member(&format!("{method}(it)")))),
            (_, false) => holder.member(&format!("{method}({}){}", listener.value(), draft.end)),
        };
        let guards: Vec<_> = holder.guard.iter().chain(&listener.guard).map(String::as_str).collect();
        let statement = if guards.is_empty() {
            statement
        } else {
            draft.block(&format!("if ({})", guards.join(" && ")), &statement)
        };
        Some((statement, holder.root))
    }

    /// Whether every run of the stage's setup callback evaluates the node, once.
    fn always_runs(&self, node: Node<'p>, depth: u8) -> bool {
        let Some((statement, function)) = statement_of(node).zip(node.member()) else { return false };
        let returns_before = function.descendants().any(|it| it.is(Kind::Return) && it.precedes(statement));
        if statement.parent() != function.body() || returns_before {
            return false;
        }
        self.stage
            .setup
            .first()
            .into_iter()
            .chain(self.stage.setup.iter().filter(|it| it.contains("Create")))
            .any(|setup| setup == function.name())
            || depth > 0 && matches!(self.cx.references(function)[..], [only] if self.always_runs(only, depth - 1))
    }
}

/// Whether cancelling would lose something: the work changes data, or its screen closes right after starting it.
fn must_finish<'p>(cx: &Analysis<'p>, start: Node<'p>, work: Option<Node<'p>>) -> bool {
    let is_lasting = |name: &str| {
        let name = name.to_ascii_lowercase();
        LASTING_VERBS.iter().any(|verb| name.starts_with(verb))
    };
    let classes = work.into_iter().flat_map(|work| cx.definitions(work)).filter(|it| it.is(Kind::Class));
    let in_background = classes.flat_map(Node::functions).filter(|it| it.name() == "doInBackground");
    let source = work.filter(|it| it.is(Kind::Call) && cx.is(*it, Trait::Stream));
    let mut calls = in_background
        .chain(source)
        .flat_map(Node::descendants)
        .filter(|it| matches!(it.kind(), Kind::Call | Kind::MethodReference));
    let closes = |call: Node<'p>| {
        matches!(call.name(), "finish" | "dismiss")
            && start.precedes(call)
            && cx.activation(call) == cx.activation(start)
    };
    work.is_some_and(|work| is_lasting(cx.type_of(work).name()))
        || calls.any(|call| is_lasting(call.name()) && !cx.does(call, Effect::Removes))
        || start.member().is_some_and(|member| member.descendants().any(closes))
}

/// Interrupting only helps a thread that waits or asks, and that does not shrug the interrupt off in a loop.
fn heeds_interrupts<'p>(cx: &Analysis<'p>, duty: &Obligation<'p>) -> bool {
    let made = duty.key.into_iter().flat_map(|thread| cx.sources(thread));
    let code: Vec<_> = made
        .flat_map(|made| made.arguments().chain([made]))
        .flat_map(|it| cx.definitions(it))
        .flat_map(Node::descendants)
        .collect();
    let goes_on = |catch: &Node<'p>| {
        catch.is(Kind::Catch)
            && cx.repeated_by(*catch).is_some()
            && !catch
                .descendants()
                .any(|it| matches!(it.kind(), Kind::Return | Kind::Break | Kind::Throw) || it.name() == "interrupt")
    };
    let waits = |&call: &Node<'p>| {
        call.name().ends_with("nterrupted")
            || call.is(Kind::Call) && cx.does_any(call, &[Effect::Sleeps, Effect::Waits])
    };
    code.iter().any(waits) && !code.iter().any(goes_on)
}
