//! Work that is set up with each view of a Fragment but tied to a longer lifecycle.

use crate::analysis::{Analysis, Use};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut reports = Vec::new();
    for fragment in cx.classes_with(&[Trait::Fragment]).into_iter().filter(|&fragment| has_view(cx, fragment)) {
        for (callback, node) in cx.run_by_stages(fragment, |_, stage| stage.ends_view) {
            reports.extend(wrong_owner(cx, node).map(|owner| piles_up(fragment, callback, node, owner)));
        }
    }
    reports
}

fn has_view<'p>(cx: &Analysis<'p>, fragment: Node<'p>) -> bool {
    let makes_view = |class: Node<'p>| {
        let layout_argument = class.has_child(Role::Argument)
            || class.constructors().filter_map(Node::delegation).any(|call| call.has_child(Role::Argument));
        layout_argument || class.functions().any(|function| matches!(function.name(), "onCreateView" | "onViewCreated"))
    };
    let is_bare = cx
        .platform_types(cx.type_of(fragment))
        .iter()
        .all(|known| known.simple_name() == "Fragment" || !known.traits.has(Trait::Fragment));
    !cx.is(fragment, Trait::DialogFragment) && (!is_bare || cx.lineage(fragment).into_iter().any(makes_view))
}

/// The expression that ties this call to the Fragment or its Activity.
fn wrong_owner<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Node<'p>> {
    let arguments = cx.arguments(call);
    let may_be_screen = |argument: &&Node<'p>| argument.is(Kind::This) || cx.does(**argument, Effect::UiContext);
    let is_owner = |&(position, &argument): &(usize, &Node<'p>)| {
        let is_labelled = argument.label().is_some_and(|label| matches!(label, "owner" | "lifecycleOwner"));
        let observes = cx.may_do(call, &[Effect::Observes]) && (position > 0 || call.name() != "addMenuProvider");
        is_labelled
            || observes
            || cx.parameter_for(argument).is_some_and(|parameter| cx.type_of(parameter).name() == "LifecycleOwner")
    };
    let mut owners = arguments
        .iter()
        .enumerate()
        .filter(|(_, argument)| may_be_screen(argument))
        .filter(is_owner)
        .map(|(_, &owner)| owner);
    if let Some(owner) = owners.find(|&owner| outlives_view(cx, owner)) {
        // A callee that is also given the view can let go when that is detached.
        let tells_of_view = |&other: &Node<'p>| cx.does(other, Effect::ViewLifecycle) || other.label() == Some("view");
        return Some(owner).filter(|_| !arguments.iter().any(tells_of_view));
    }
    let user = call.parent().filter(|user| user.is(Kind::Call) && cx.does(call, Effect::OwnLifecycle))?;
    let lasts = match (call.role(), cx.is(call, Trait::CoroutineScope)) {
        (Role::Argument, true) => {
            user.name().ends_with("In") && !matches!(user.name(), "stateIn" | "shareIn" | "cachedIn")
        }
        (Role::Receiver, true) => user.lambda().is_some_and(|work| cx.collects_for_ever(work)),
        (Role::Receiver, false) => {
            user.name() == "addObserver"
                && user.arguments().flat_map(|observer| cx.origins(observer)).any(|made| cx.constructed(made).is_some())
        }
        _ => false,
    };
    let ends_with_view = || {
        user.descendants().any(|node| {
            cx.does(node, Effect::ViewLifecycle) && node.parent().is_some_and(|next| next.name() != "observe")
        })
    };
    let is_cancelled =
        || user.role() != Role::Statement && cx.unmet(&cx.obligation_to_release(user, vec!["cancel"])).is_none();
    // A holder that takes a job with `+=` and is no collection cancels the one before.
    let replaces_last = || {
        cx.uses(user)
            .iter()
            .any(|used| matches!(used, Use::Inserted { collection, .. } if !cx.is(*collection, Trait::Collection)))
    };
    (lasts && outlives_view(cx, call) && !ends_with_view() && !is_cancelled() && !replaces_last()).then_some(call)
}

/// Whether an owner, lifecycle or scope is the Fragment's own or its Activity's.
fn outlives_view<'p>(cx: &Analysis<'p>, owner: Node<'p>) -> bool {
    cx.origins(owner).into_iter().any(|origin| match cx.receiver(origin) {
        Some(of) if cx.does(origin, Effect::OwnLifecycle) => outlives_view(cx, of),
        _ => origin.is(Kind::Class) && cx.is(origin, Trait::Fragment) || cx.does(origin, Effect::UiContext),
    })
}

fn piles_up<'p>(fragment: Node<'p>, callback: Node<'p>, call: Node<'p>, owner: Node<'p>) -> Report<'p> {
    let work = call.parent().filter(|_| call == owner).unwrap_or(call);
    let written = owner.short_text().unwrap_or(owner.name());
    let replacement =
        if call == owner { format!("viewLifecycleOwner.{}", owner.name()) } else { "viewLifecycleOwner".to_owned() };
    Report::new(
        call,
        format!(
            "each new view of `{}` adds one more `{}`, since `{written}` outlives the view",
            fragment.name(),
            work.name()
        ),
    )
    .clue("hot", callback, format!("`{}` runs again for each new view", callback.name()))
    .clue("holds", owner, format!("`{written}` outlives the view"))
    .help(format!("use `{replacement}` in place of `{written}`"))
    .repair(Repair::ViewLifecycle(owner))
}
