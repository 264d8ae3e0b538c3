//! Meets an obligation in its owner's teardown.

mod cancelling;
mod handle;
mod messages;
mod object;
mod registration;
mod subscription;

pub use messages::{EMPTY_QUEUE, own_handler};

use super::draft::{Draft, Safety};
use super::late::may_run_early;
use super::members::{Place, add_to_teardown};
use super::scope::is_in_teardown;
use super::stable::{Subject, own_field, subject};
use crate::analysis::{Analysis, Obligation, Use};
use crate::finding::Fix;
use crate::model::Node;
use crate::platform::{DutyKind, Stage, Trait};

/// Where the release goes, and the edits so far.
struct Teardown<'a, 'p> {
    cx: &'a Analysis<'p>,
    draft: Draft<'p>,
    class: Node<'p>,
    stage: &'p Stage,
    /// The nullable field that was added to keep a handle.
    added: Option<String>,
}

pub fn release<'p>(cx: &Analysis<'p>, duty: &Obligation<'p>) -> Option<Fix> {
    let site = duty.site;
    let owner = duty.owner.filter(|owner| !owner.is_composable() && owner.node.contains(site))?;
    let kind = duty.duty.map(|entry| entry.kind);
    // What a field is built with lasts as long as its owner.
    let lasts = kind.is_none() && may_run_early(cx, site);
    // A dialog should still be there when the user comes back to the screen.
    let stage = match () {
        () if lasts => owner.stages().first()?,
        () if duty.release.first() == Some(&"dismiss") => {
            owner.stages().iter().find(|it| it.ends_view).or(owner.stages().first())?
        }
        () => cx.mirror(site, owner)?,
    };
    // A View can be attached again, and only its setup callback would then acquire anew.
    let is_lost_on_reattach = cx.is(owner.node, Trait::View)
        && matches!(kind, None | Some(DutyKind::Registration | DutyKind::Subscription))
        && site.member().is_none_or(|member| member.name() != "onAttachedToWindow");
    if is_in_teardown(cx, site) || is_lost_on_reattach || site.member().is_some_and(Node::is_static) {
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
}
