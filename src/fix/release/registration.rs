//! Takes a listener back from where it was registered.

use super::handle::keep;
use super::{Release, Teardown};
use crate::analysis::Obligation;
use crate::fix::layout::statement_of;
use crate::model::{Kind, Node};
use crate::platform::{DutyKind, Holder};

impl<'p> Teardown<'_, 'p> {
    pub fn unregister(&mut self, duty: &Obligation<'p>) -> Release<'p> {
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
