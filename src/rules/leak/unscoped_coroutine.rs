//! A coroutine that holds UI or a ViewModel in a scope that nothing cancels.

use crate::analysis::{Analysis, Cue, Deadline, Obligation, Target, Use};
use crate::fix::Repair;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut launches = cx.obligations(DutyKind::Coroutine);
    launches.extend(launches_on_each_start(cx));
    let mut leaks: Vec<_> = launches.iter().flat_map(|launch| unscoped(cx, launch)).collect();
    // A scope that is never cancelled is one defect, shown at its worst launch.
    leaks.sort_by_key(|(root, report)| (*root, std::cmp::Reverse(report.severity), report.at));
    leaks.dedup_by_key(|(root, report)| (*root, report.at.named_class()));
    leaks.into_iter().map(|(_, report)| report).collect()
}

/// What a screen's repeated callbacks launch, themselves or through its own functions.
fn launches_on_each_start<'p>(cx: &Analysis<'p>) -> Vec<Obligation<'p>> {
    let screens = if cx.has_cue(&[Cue::Effect(Effect::Waits)]) && cx.has_cue(&[Cue::Restarts]) {
        cx.classes_with(&[Trait::Activity, Trait::Fragment])
    } else {
        Vec::new()
    };
    let nodes =
        screens.into_iter().flat_map(|screen| cx.run_by_stages(screen, |index, stage| index > 0 && !stage.ends_view));
    nodes.filter_map(|(_, call)| cx.obligation(call, DutyKind::Coroutine)).collect()
}

fn unscoped<'p>(cx: &Analysis<'p>, launch: &Obligation<'p>) -> Vec<(Node<'p>, Report<'p>)> {
    let site = launch.site;
    let collects_flow = site.name() == "launchIn";
    let parts =
        if collects_flow { site.argument(0).zip(launch.holder) } else { launch.holder.zip(site.arguments().last()) };
    let Some((scope, work)) = parts.filter(|_| !is_child(cx, site)) else { return Vec::new() };
    // An extension or helper that launches what it is given leaks what its callers give it.
    let given =
        cx.origins(work).into_iter().chain(work.descendants().filter(|call| call.is(Kind::Call)).filter_map(|call| {
            match cx.target(call) {
                Target::Variable(block) => Some(block),
                _ => None,
            }
        }));
    let extended = work
        .descendants()
        .filter(|call| call.is(Kind::Call) && !call.has_child(Role::Receiver))
        .filter_map(|call| cx.receiver(call));
    let given = given.chain(extended);
    let parameters: Vec<_> = given
        .filter(|origin| matches!(origin.kind(), Kind::Parameter | Kind::Type) && origin.parent() == site.member())
        .collect();
    let always_waits = collects_flow || cx.collects_for_ever(work);
    let mut runs = vec![(site, work)];
    if launch.owner.is_none_or(|owner| owner.stages().is_empty()) && !parameters.is_empty() {
        if cx.uses(site).iter().any(|used| used.at().name() == "cancel") {
            return Vec::new();
        }
        runs = parameters
            .into_iter()
            .flat_map(|parameter| cx.passed_for(parameter))
            .filter(|&(_, given)| always_waits || cx.collects_for_ever(given))
            .collect();
    }
    let leak = |(at, work): (Node<'p>, Node<'p>)| {
        let launch =
            Obligation { site: at, key: Some(at), owner: cx.owner(at), release_all: Vec::new(), ..launch.clone() };
        let waits = always_waits
            || cx.collects_for_ever(work)
            || work.descendants().any(|call| call.lambda().is_some() && cx.does(call, Effect::Waits));
        let (root, why) = cx.origins(scope).into_iter().find_map(|origin| {
            uncancelled(cx, origin, waits).or_else(|| restarted(cx, origin, &launch).filter(|_| waits))
        })?;
        let mut lambdas = work.descendants().filter(|node| matches!(node.kind(), Kind::Lambda | Kind::MethodReference));
        let retained = lambdas
            .find_map(|lambda| cx.retained(lambda, Lifetime::Process))
            .filter(|retained| waits || retained.victim.lifetime < Lifetime::ViewModel || !root.is_field())?;
        // Work that ends by stopping its Service does not outlive it, and work that is started on the way out is meant to.
        let stops_service = |call: Node<'p>| {
            cx.does(call, Effect::EndsReceiver)
                || call.is(Kind::Call) && cx.callee(call).is_some_and(|callee| cx.ends_its_owner(callee))
        };
        if !waits
            && (work.descendants().any(stops_service)
                || cx.must_finish(at, None)
                || is_mere_post(cx, site, scope, work))
        {
            return None;
        }
        cx.unmet(&launch)?;

        let (how_long, help) = match root.is(Kind::Function) {
            true => ("with all its earlier copies", "launch it once, with `repeatOnLifecycle`".to_owned()),
            false => (if waits { "for ever" } else { "until it finishes" }, advice(cx, &launch, root)),
        };
        let report = Report::new(at, format!("this coroutine keeps {} alive {how_long}: {why}", retained.victim.name));
        let repair = (at == site && !root.is(Kind::Function)).then_some(Repair::LifecycleScope(launch));
        Some((
            if root.is_field() { root } else { at },
            report.endless(waits).clue("root", root, why).holding(&retained).help(help).repair(repair),
        ))
    };
    runs.into_iter().filter_map(leak).collect()
}

fn advice<'p>(cx: &Analysis<'p>, launch: &Obligation<'p>, root: Node<'p>) -> String {
    let cancel = match root.getter() {
        Some(_) => format!("keep one scope in `{}` and cancel it in teardown", root.name()),
        None => "cancel it in teardown".to_owned(),
    };
    match launch.owner.map(|owner| owner.node) {
        Some(owner) if cx.is(owner, Trait::ViewModel) => format!("launch it in `viewModelScope`, or {cancel}"),
        Some(owner) if cx.is(owner, Trait::LifecycleOwner) => format!("launch it in `lifecycleScope`, or {cancel}"),
        _ => cancel,
    }
}

/// A hop to the main thread that only calls plain functions of the project is over at once.
fn is_mere_post<'p>(cx: &Analysis<'p>, launch: Node<'p>, scope: Node<'p>, work: Node<'p>) -> bool {
    let dispatcher = launch.argument(0).filter(|&first| first != work).unwrap_or(scope);
    let mut calls = work.descendants().filter(|node| node.is(Kind::Call)).peekable();
    dispatcher.descendants().any(|part| matches!(part.unaliased_name(), "Main" | "MainScope"))
        && calls.peek().is_some()
        && calls.all(|call| cx.callee(call).is_some_and(|callee| !callee.has(Flags::SUSPEND)))
}

/// Inside a coroutine, a bare `launch` starts a child of it.
fn is_child<'p>(cx: &Analysis<'p>, launch: Node<'p>) -> bool {
    let mut around = launch.ancestors().take_while(|outer| !outer.is(Kind::Function));
    launch.receiver().is_none() && around.any(|outer| outer.is(Kind::Lambda) && is_coroutine_body(cx, outer))
}

/// A lifecycle's scope lasts until destruction, so what `onStart` or `onResume` launches in it piles up.
fn restarted<'p>(cx: &Analysis<'p>, scope: Node<'p>, launch: &Obligation<'p>) -> Option<(Node<'p>, String)> {
    let owner = launch.owner.filter(|owner| {
        cx.does(scope, Effect::OwnLifecycle) && cx.is_any(owner.node, &[Trait::Activity, Trait::Fragment])
    })?;
    let stage =
        cx.stage(launch.site, owner).filter(|stage| !stage.ends_view && !std::ptr::eq(*stage, &owner.stages()[0]))?;
    let callback = owner.node.functions().find(|function| stage.setup.iter().any(|setup| setup == function.name()))?;
    let is_guarded = launch.site.ancestors().any(|around| matches!(around.kind(), Kind::If | Kind::Lambda));
    (!is_guarded).then(|| (callback, format!("each `{}` launches one more", callback.name())))
}

fn is_coroutine_body<'p>(cx: &Analysis<'p>, lambda: Node<'p>) -> bool {
    lambda.taken_by().is_some_and(|call| {
        cx.platform.duties_acquired_by(call.name()).any(|duty| duty.entry.kind == DutyKind::Coroutine)
            || matches!(
                call.name(),
                "coroutineScope" | "supervisorScope" | "withContext" | "repeatOnLifecycle" | "runBlocking"
            )
    })
}

/// Where a scope comes from and why it never ends, if it does not.
fn uncancelled<'p>(cx: &Analysis<'p>, scope: Node<'p>, waits: bool) -> Option<(Node<'p>, String)> {
    let is_new = |made: Node<'p>| made.is(Kind::Call) && cx.does(made, Effect::CreatesScope);
    if cx.is(scope, Trait::Endless) {
        return Some((scope, format!("`{}` is never cancelled", scope.name())));
    }
    if is_new(scope) {
        let is_handed_on = cx.reach(scope).iter().any(|reached| {
            matches!(reached.used, Use::Returned { .. })
                || reached.used.stored_in().is_some() && reached.site != reached.used.at()
        });
        return (!is_handed_on && !is_cancelled(cx, scope, scope))
            .then(|| (scope, "its scope is thrown away".to_owned()));
    }
    if scope.is(Kind::Class) {
        let declared = cx
            .lineage(scope)
            .into_iter()
            .flat_map(|class| {
                class.all(Role::Delegate).chain(class.fields().filter(|field| field.name() == "coroutineContext"))
            })
            .next()?;
        return (!is_cancelled(cx, scope, declared))
            .then(|| (declared, format!("`{}` never cancels its own scope", scope.name())));
    }
    let field = cx.field_read(scope)?;
    // Finite work is sent to an application's scope on purpose, so that it completes.
    if cx.lifetime(scope) == Some(Lifetime::Process) {
        return waits.then(|| (field, format!("`{}` lasts as long as the process", field.name())));
    }
    let made = field
        .getter()
        .map_or_else(|| cx.sources(scope), |getter| cx.results(getter))
        .into_iter()
        .find(|&made| is_new(made))?;
    match field.getter() {
        Some(_) => (!is_cancelled(cx, made, made))
            .then(|| (field, format!("`{}` is a new scope each time it is read", field.name()))),
        None => (!is_cancelled(cx, scope, made)).then(|| (field, format!("`{}` is never cancelled", field.name()))),
    }
}

/// Whether teardown cancels the scope, its context, or a job that `made` builds it on.
fn is_cancelled<'p>(cx: &Analysis<'p>, scope: Node<'p>, made: Node<'p>) -> bool {
    let jobs: Vec<_> = made
        .descendants()
        .filter(|&part| cx.field_read(part).is_some() || cx.does(part, Effect::OwnLifecycle))
        .collect();
    let cancels_it = |call: Node<'p>| {
        let mut subjects = std::iter::successors(cx.receiver(call), |&subject| cx.receiver(subject));
        let is_it = subjects
            .clone()
            .take(1)
            .chain(subjects.nth(1).filter(|_| call.text().contains("oroutineContext")))
            .any(|subject| cx.may_be_same(subject, scope) || jobs.iter().any(|&job| cx.may_be_same(subject, job)));
        is_it
            && (cx.runs_in_teardown(call, Deadline::Owner)
                || cx.owner(call).is_none_or(|owner| owner.stages().is_empty()) && cx.is_reachable(call))
    };
    let classes =
        made.named_class().into_iter().chain(if scope.is(Kind::Class) { Some(scope) } else { scope.named_class() });
    let mut cancels = classes.flat_map(|class| {
        ["cancel", "cancelChildren"].into_iter().flat_map(move |name| cx.mentions_in_family(class, name))
    });
    let is_derived = made.descendants().any(|part| part.is(Kind::Select) && part.name() == "coroutineContext");
    is_derived || cancels.any(cancels_it) || made.file.may_hide("cancel")
}
