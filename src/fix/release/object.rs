//! Calls the release on the object itself: a player, task, dialog, lock or WebView.

use super::cancelling::{heeds_interrupts, reacts_to_cancel};
use super::handle::keep;
use super::{EMPTY_QUEUE, Release, Teardown};
use crate::analysis::{Obligation, Use};
use crate::fix::checked::{is_one_of, thrown_by_release};
use crate::fix::members::own_method;
use crate::fix::stable::Subject;
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Trait};

impl<'p> Teardown<'_, 'p> {
    pub fn release_key(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, key) = (self.cx, duty.key?);
        let (method, kind) = (*duty.release.first()?, duty.duty.map(|entry| entry.kind));
        let holder = cx.uses(key).into_iter().find_map(Use::stored_in).filter(|&field| cx.is(field, Trait::View));
        let of = cx.type_of(
            holder
                .or(key.parent().filter(|it| matches!(it.kind(), Kind::Cast | Kind::Local) && cx.is(*it, Trait::View)))
                .unwrap_or(key),
        );
        let is_a = |name: &str| is_one_of(cx, of, &[name]);
        if kind == Some(DutyKind::Task) && (cx.must_finish(duty.site, Some(key)) || reacts_to_cancel(cx, key))
            || method == "interrupt" && !heeds_interrupts(cx, duty)
        {
            return None;
        }
        let call = match method {
            "cancel" if is_a("AsyncTask") => "cancel(true)".to_owned(),
            "cancel" if is_a("Future") => "cancel(false)".to_owned(),
            "removeCallbacksAndMessages" => EMPTY_QUEUE.to_owned(),
            _ if duty.site.name() == "newWebSocket" => "cancel()".to_owned(),
            // A teardown cannot throw what these declare.
            _ if !self.draft.kotlin && thrown_by_release(cx, of, method).is_some() => {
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
        if view.nullable {
            let block =
                self.draft.block(&view.member("let"), "(it.parent as? ViewGroup)?.removeView(it)\nit.destroy()");
            return Some(view.guarded(&self.draft, &block));
        }
        let detach = match self.draft.kotlin {
            true => format!("({} as? ViewGroup)?.removeView({name})", view.member("parent")),
            false => self.draft.block(
                &format!("if ({name}.getParent() instanceof ViewGroup)"),
                &format!("((ViewGroup) {name}.getParent()).removeView({name});"),
            ),
        };
        Some(view.guarded(&self.draft, &format!("{detach}\n{}{}", view.member("destroy()"), self.draft.end)))
    }
}
