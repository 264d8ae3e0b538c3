//! A delayed or self-reposting message that holds UI, or an inner Handler whose queue is never cleared.

use crate::analysis::{Analysis, Cue, Obligation};
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut posts = cx.obligations(DutyKind::Post);
    // Of the posts of one Runnable, the one that repeats it is reported.
    posts.sort_by_cached_key(|post| !reposts_itself(cx, post));
    let mut reported: Vec<&Obligation<'p>> = Vec::new();
    let mut reports = Vec::new();
    for post in &posts {
        let is_same = |other: &&Obligation<'p>| {
            other.key.zip(post.key).is_some_and(|(one, other)| !cx.is(one, Trait::Value) && cx.may_be_same(one, other))
        };
        if let Some(report) = pending(cx, post)
            .filter(|_| post.key.is_some_and(|key| key.is(Kind::Lambda)) || !reported.iter().any(is_same))
        {
            reports.push(report);
            reported.push(post);
        }
    }
    let mentions = cx.cued(&[Cue::Type(Trait::Handler)]).into_iter();
    let made = mentions.filter_map(|mention| if mention.is(Kind::Type) { mention.parent() } else { Some(mention) });
    let handlers = made.filter(|&made| cx.constructed(made).is_some() && cx.is(made, Trait::Handler));
    let is_reported =
        |handler: Node<'p>| reported.iter().filter_map(|post| post.holder).any(|queue| cx.may_be_same(queue, handler));
    reports.extend(handlers.filter(|&handler| !is_reported(handler)).filter_map(|handler| never_cleared(cx, handler)));
    reports
}

fn pending<'p>(cx: &Analysis<'p>, post: &Obligation<'p>) -> Option<Report<'p>> {
    let repeats = reposts_itself(cx, post);
    let is_late = |delay: Node<'p>| cx.is_short_delay(delay) == Some(false) || cx.is_long_duration(delay);
    if !repeats && !post.delay().is_some_and(is_late) {
        return None;
    }
    if repeats && stops_with_owner(cx, post) {
        return None;
    }
    let mut held = post.key.into_iter().chain(post.holder.filter(|&queue| cx.is(queue, Trait::Handler)));
    let holder = if repeats { Lifetime::Process } else { Lifetime::ViewModel };
    let retained = held.find_map(|value| cx.retained(value, holder))?;
    let unmet = cx.unmet(post).filter(|_| !post.holder.is_some_and(|queue| has_own_thread(cx, queue)))?;
    let how_long = if repeats { "for as long as it posts itself again" } else { "until it runs" };
    let report = Report::new(
        post.site,
        format!("the message from `{}` keeps {} alive {how_long}", post.site.name(), retained.victim.name),
    );
    Some(
        report
            .endless(repeats)
            .clue("root", post.site, "the Looper's queue holds the message")
            .holding(&retained)
            .unmet(cx, post, &unmet),
    )
}

/// Whether the Runnable asks, before it posts itself again, if its owner is still there.
fn stops_with_owner<'p>(cx: &Analysis<'p>, post: &Obligation<'p>) -> bool {
    let Some((work, run)) = post.key.zip(cx.activation(post.site)) else { return false };
    let decides = |branch: &Node<'p>| {
        branch.contains(post.site)
            || branch.precedes(post.site) && branch.descendants().any(|jump| jump.is(Kind::Return))
    };
    let guards = run.descendants().filter(|node| node.is(Kind::If)).filter(decides);
    guards.filter_map(|guard| guard.child(Role::Condition)).any(|test| cx.notices_teardown(test, work))
}

/// A HandlerThread drops its messages when it quits, and is reported if it never does.
fn has_own_thread<'p>(cx: &Analysis<'p>, handler: Node<'p>) -> bool {
    let loopers =
        cx.sources(handler).into_iter().filter_map(|made| made.argument(0)).flat_map(|looper| cx.sources(looper));
    loopers.into_iter().any(|looper| cx.does(looper, Effect::Part))
}

/// Whether running the posted code leads straight back to this post.
fn reposts_itself<'p>(cx: &Analysis<'p>, post: &Obligation<'p>) -> bool {
    let leads_back = |code: Node<'p>| {
        let calls_poster = |call: Node<'p>| {
            matches!(call.kind(), Kind::Call | Kind::MethodReference)
                && cx.callee(call).is_some_and(|callee| Some(callee) == post.site.member())
        };
        code.contains(post.site) && cx.lifecycle_of_code(code).is_none()
            || !code.is(Kind::Class) && code.descendants().any(calls_poster)
            || cx.lifecycle_of_code(code).is_none() && code.descendants().any(calls_poster)
    };
    let is_message = post.key.is_none_or(|key| cx.is(key, Trait::Value) || post.site.name().contains("Message"));
    !is_message && post.key.is_some_and(|key| cx.definitions(key).into_iter().any(leads_back))
}

fn never_cleared<'p>(cx: &Analysis<'p>, handler: Node<'p>) -> Option<Report<'p>> {
    let class = cx
        .type_of(handler)
        .class()
        .filter(|&class| cx.outer_instance(class).is_some() && !has_own_thread(cx, handler))?;
    let retained = cx.retained(handler, Lifetime::Process)?;
    let obligation = cx.obligation_to_release(handler, vec!["removeCallbacksAndMessages", "removeMessages"]);
    let unmet = cx.unmet_even_if_shared(&obligation)?;
    let report =
        Report::new(handler, format!("any message queued on this inner Handler keeps {} alive", retained.victim.name));
    let help =
        format!("make `{}` a nested class with a weak reference, or clear its queue in teardown", class.display_name());
    Some(
        report
            .clue("root", handler, "each queued message holds its Handler")
            .holding(&retained)
            .unmet(cx, &obligation, &unmet)
            .help(help),
    )
}
