//! Work that is set up with each view of a Fragment but tied to a longer lifecycle.

use crate::analysis::Analysis;
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut reports = Vec::new();
    for fragment in cx.classes_with(&[Trait::Fragment]).into_iter().filter(|&fragment| has_view(cx, fragment)) {
        for (callback, node) in view_setup(cx, fragment) {
            reports.extend(wrong_owner(cx, node).map(|owner| outlives_view(fragment, callback, node, owner)));
        }
    }
    reports
}

fn has_view<'p>(cx: &Analysis<'p>, fragment: Node<'p>) -> bool {
    !cx.is(fragment, Trait::DialogFragment)
}

/// What runs each time the view is made, with the callback that leads to it.
fn view_setup<'p>(cx: &Analysis<'p>, fragment: Node<'p>) -> Vec<(Node<'p>, Node<'p>)> {
    let stages = cx.lifecycle(fragment).into_iter().flat_map(|lifecycle| &lifecycle.stages);
    let callbacks: Vec<_> = stages.filter(|stage| stage.ends_view).flat_map(|stage| &stage.setup).collect();
    let mut functions: Vec<_> = fragment.functions().filter(|function| callbacks.iter().any(|name| *name == function.name())).map(|function| (function, function)).collect();
    let mut nodes = Vec::new();
    let mut next = 0;
    while let Some(&(callback, function)) = functions.get(next) {
        for node in function.descendants().filter(|&node| matches!(node.kind(), Kind::Call | Kind::Select | Kind::Name)) {
            let own = fragment.functions().find(|own| node.is(Kind::Call) && own.word() == node.word() && cx.callee(node) == Some(*own));
            functions.extend(own.filter(|own| functions.iter().all(|(_, known)| known != own)).map(|own| (callback, own)));
            nodes.push((callback, node));
        }
        next += 1;
    }
    nodes
}

/// The expression that ties this call to the Fragment or its Activity.
fn wrong_owner<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Node<'p>> {
    let outlives_view = |owner: Node<'p>| {
        let is_screen = |origin: Node<'p>| origin.is(Kind::Class) && cx.is(origin, Trait::Fragment) || cx.does(origin, Effect::UiContext);
        cx.origins(owner).into_iter().any(|origin| is_screen(origin) || cx.does(origin, Effect::OwnLifecycle) && cx.receiver(origin).is_some_and(|of| cx.origins(of).into_iter().any(is_screen)))
    };
    let is_owner_argument = |argument: &Node<'p>| {
        let is_labelled = argument.label().is_some_and(|label| matches!(label, "owner" | "lifecycleOwner"));
        let is_declared = || cx.parameter_for(*argument).is_some_and(|parameter| cx.type_of(parameter).name() == "LifecycleOwner");
        is_labelled || cx.platform.possible_effects(&cx.api_name(call)).has(Effect::Observes) || is_declared()
    };
    let may_be_screen = |argument: &Node<'p>| argument.is(Kind::This) || cx.does_any(*argument, &[Effect::UiContext, Effect::OwnLifecycle]);
    if let Some(owner) = cx.arguments(call).into_iter().filter(may_be_screen).filter(is_owner_argument).find(|&owner| outlives_view(owner)) {
        return Some(owner);
    }
    let launched = call.parent().filter(|_| cx.does(call, Effect::OwnLifecycle) && matches!(call.role(), Role::Receiver | Role::Argument))?;
    let waits = || launched.name() == "launchIn" || launched.descendants().any(|node| node.is(Kind::Call) && cx.platform.possible_effects(node.name()).has(Effect::Waits));
    let ends_with_view = || launched.descendants().any(|node| cx.does(node, Effect::ViewLifecycle));
    let observes_for_view = || launched.name() == "addObserver" && launched.argument(0).is_some_and(|observer| cx.constructed(observer).is_some() || cx.origins(observer).iter().any(|&made| cx.constructed(made).is_some()));
    (launched.is(Kind::Call) && outlives_view(call) && (waits() || observes_for_view()) && !ends_with_view()).then_some(call)
}

fn outlives_view<'p>(fragment: Node<'p>, callback: Node<'p>, call: Node<'p>, owner: Node<'p>) -> Report<'p> {
    let written = owner.short_text().unwrap_or(owner.name());
    let replacement = if call == owner { format!("viewLifecycleOwner.{}", owner.name()) } else { "viewLifecycleOwner".to_owned() };
    Report::new(call, format!("this is set up for each view of `{}` but tied to `{written}`, so it piles up and keeps old views", fragment.name()))
        .clue("hot", callback, format!("`{}` runs again for each new view", callback.name()))
        .clue("holds", owner, format!("`{written}` outlives the view"))
        .help(format!("use `{replacement}` in place of `{written}`"))
        .repair(Repair::ViewLifecycle(owner))
}
