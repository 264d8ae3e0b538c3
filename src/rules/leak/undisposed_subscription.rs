//! An RxJava subscription that holds its owner and is not disposed.

use crate::analysis::{Analysis, Obligation, Use};
use crate::model::{Kind, Node, Role};
use crate::platform::{DutyKind, Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    cx.obligations(DutyKind::Subscription).iter().filter_map(|subscription| never_disposed(cx, subscription)).collect()
}

fn never_disposed<'p>(cx: &Analysis<'p>, subscription: &Obligation<'p>) -> Option<Report<'p>> {
    let (site, stream) = (subscription.site, subscription.holder?);
    let operators: Vec<_> = cx
        .origins(stream)
        .into_iter()
        .flat_map(|origin| std::iter::successors(Some(origin), |call| call.receiver()))
        .collect();
    if operators
        .iter()
        .flat_map(|operator| operator.descendants())
        .any(|call| call.is(Kind::Call) && cx.may_do(call, &[Effect::Limits]))
    {
        return None;
    }
    // A stream that its owner made and keeps is collected with it.
    let is_own = |source: Node<'p>| {
        cx.field_read(source).is_some_and(|field| {
            field.class() == site.named_class()
                && !field.is_static()
                && cx.is(field, Trait::Stream)
                && cx.sources(source).iter().any(|made| made.name() == "create")
        })
    };
    if operators.iter().any(|&source| is_own(source))
        || site.arguments().any(|observer| disposes_itself(cx, subscription, observer))
    {
        return None;
    }
    // A command is meant to finish, and a helper that returns the handle leaves it to its caller.
    let is_returned = || {
        subscription.owner.is_none_or(|owner| owner.stages().is_empty())
            && cx.uses(site).iter().any(|used| matches!(used, Use::Returned { from, .. } if from.is(Kind::Function)))
    };
    if site.role() == Role::Statement && cx.must_finish(site, Some(stream)) || is_returned() {
        return None;
    }
    let mut handles = operators
        .iter()
        .filter(|operator| operator.name() == "doOnSubscribe")
        .filter_map(|operator| operator.lambda())
        .flat_map(|lambda| cx.lambda_inputs(lambda));
    if handles.any(|handle| cx.unmet(&Obligation { key: Some(handle), ..subscription.clone() }).is_none()) {
        return None;
    }
    let mut callbacks = site.arguments().chain(operators.iter().flat_map(|operator| operator.lambda()));
    let retained = callbacks.find_map(|callback| cx.retained(callback, Lifetime::Process))?;
    let unmet = cx.unmet(subscription)?;
    let report =
        Report::new(site, format!("this subscription keeps {} alive and is never disposed", retained.victim.name));
    Some(
        report
            .endless(!cx.is(stream, Trait::OneShot))
            .clue("root", site, "the stream holds its subscriber")
            .holding(&retained)
            .unmet(cx, subscription, &unmet),
    )
}

/// An observer that is a handle itself, or keeps the one that `onSubscribe` gives it.
fn disposes_itself<'p>(cx: &Analysis<'p>, subscription: &Obligation<'p>, observer: Node<'p>) -> bool {
    let classes = cx.definitions(observer).into_iter().filter(|class| class.is(Kind::Class));
    let given =
        classes.flat_map(Node::functions).filter(|method| method.name() == "onSubscribe").flat_map(Node::parameters);
    let kept = Some(observer).filter(|&observer| cx.field_read(observer).is_some());
    given.chain(kept).any(|handle| cx.unmet(&Obligation { key: Some(handle), ..subscription.clone() }).is_none())
}
