//! A call that forces a garbage collection.

use crate::analysis::{Analysis, Cue};
use crate::fix::Repair;
use crate::model::{Node, Role};
use crate::platform::Effect;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let calls = cx.cued_calls(&[Cue::Effect(Effect::CollectsGarbage)]).into_iter();
    calls
        .filter(|&call| cx.does(call, Effect::CollectsGarbage) && !call.member().is_some_and(is_for_tests))
        .map(forced_collection)
        .collect()
}

fn forced_collection(call: Node) -> Report {
    Report::new(call, format!("`{}()` forces a collection that the runtime would time better", call.name()))
        .clue("pauses", call, "a full garbage collection")
        .help("remove the call")
        .repair(Repair::RemoveCall(call))
}

fn is_for_tests(member: Node) -> bool {
    member.name().contains("ForTest") || member.all(Role::Annotation).any(|annotation| annotation.name() == "TestOnly")
}
