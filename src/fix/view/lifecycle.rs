//! Ties work to a Fragment's view, so that it ends with it.

use crate::analysis::{Analysis, Use};
use crate::finding::Fix;
use crate::fix::draft::{Draft, Safety};
use crate::fix::late::{Straggler, may_run_early, stragglers};
use crate::fix::layout::whole;
use crate::fix::members::{Place, add_to_teardown};
use crate::fix::release::{EMPTY_QUEUE, own_handler};
use crate::fix::stable::own_field;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Stage};
use crate::workspace::Span;

pub fn view_lifecycle<'p>(cx: &Analysis<'p>, owner: Node<'p>) -> Option<Fix> {
    let is_tied_already =
        owner.taken_by().is_some_and(|call| call.arguments().any(|it| cx.does(it, Effect::ViewLifecycle)));
    // Asking for the view's owner throws while there is no view.
    if is_tied_already || may_run_early(cx, owner) {
        return None;
    }
    let mut draft = Draft::at(owner);
    tie_to_view(cx, &mut draft, owner)?;
    let is_deferred = cx.activation(owner) != owner.member();
    for straggler in if is_deferred { Vec::new() } else { stragglers(cx, owner, "")? } {
        let Straggler::Scope(scope) = straggler else { return None };
        if scope != owner {
            tie_to_view(cx, &mut draft, scope)?;
        }
    }
    draft.finish("Tie it to the lifecycle of the view", Safety::Unsafe)
}

/// Ends the work with the view, and adds `last` to the view's teardown after that.
pub fn end_with_view<'p>(
    cx: &Analysis<'p>,
    draft: &mut Draft<'p>,
    class: Node<'p>,
    work: &[Straggler<'p>],
    last: Option<String>,
) -> Option<()> {
    let mut releases: Vec<(&Stage, String)> = Vec::new();
    for &straggler in work {
        let (Straggler::Scope(node) | Straggler::Subscription(node) | Straggler::Messages(node)) = straggler;
        let owner = cx.owner(node).filter(|owner| owner.node == class)?;
        match straggler {
            Straggler::Messages(queue) => {
                let handler = own_field(cx, own_handler(cx, queue)?, class)?;
                let stage = owner.stages().iter().find(|stage| stage.ends_view)?;
                releases.push((stage, handler.statement(draft, EMPTY_QUEUE)));
            }
            Straggler::Scope(scope) => tie_to_view(cx, draft, scope)?,
            Straggler::Subscription(call) => releases.push((cx.stage(call, owner)?, disposal(cx, draft, call, class)?)),
        }
    }
    for stage in &cx.lifecycle(class)?.stages {
        let due = releases.iter().filter(|(due, _)| std::ptr::eq(*due, stage)).map(|(_, statement)| statement.as_str());
        let mut statements: Vec<_> = due.collect();
        statements.sort_unstable();
        statements.dedup();
        statements.extend(last.as_deref().filter(|_| stage.ends_view));
        if !statements.is_empty() {
            let place = if stage.ends_view { Place::Last } else { Place::AfterUsesOf("") };
            add_to_teardown(cx, draft, class, stage, place, &statements.join("\n"))?;
        }
    }
    Some(())
}

/// The statement that disposes of a subscription which has a field of its own.
fn disposal<'p>(cx: &Analysis<'p>, draft: &Draft<'p>, subscription: Node<'p>, class: Node<'p>) -> Option<String> {
    let field = cx.uses(subscription).into_iter().find_map(Use::stored_in).filter(|field| !field.is_static())?;
    let is_lasting = |&(_, made): &(Node<'p>, Node<'p>)| cx.must_finish(made, made.receiver());
    let handle = own_field(cx, field, class).filter(|_| !cx.writes(field).iter().any(is_lasting))?;
    Some(handle.statement(draft, "dispose()"))
}

/// Puts the view's owner, lifecycle or scope in place of this one.
fn tie_to_view<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, owner: Node<'p>) -> Option<()> {
    let fragment = cx.owner(owner)?.node;
    let has_view_owner = |known| cx.platform.member(known, "getViewLifecycleOwner").is_some();
    cx.platform_types(cx.type_of(fragment)).into_iter().any(has_view_owner).then_some(())?;
    let view_owner = if draft.kotlin { "viewLifecycleOwner" } else { "getViewLifecycleOwner()" };
    if cx.does(owner, Effect::OwnLifecycle) {
        let scope =
            std::iter::successors(Some(owner), |it| it.receiver().filter(|&it| cx.does(it, Effect::OwnLifecycle)))
                .last()?;
        draft.replace(Span { start: scope.span().start, end: scope.name_span().start }, format!("{view_owner}."));
        // The block would otherwise go on repeating with the Fragment's own lifecycle.
        let launch = owner.parent().filter(|_| owner.role() == Role::Receiver);
        let repeats = launch.into_iter().flat_map(Node::descendants).filter(|call| call.name() == "repeatOnLifecycle");
        for call in
            repeats.filter(|call| call.receiver().is_none_or(|on| on.is(Kind::Name) && on.name() == "lifecycle"))
        {
            draft.insert(call.span().start, format!("{view_owner}."));
        }
    } else {
        draft.replace(whole(owner), view_owner);
    }
    Some(())
}
