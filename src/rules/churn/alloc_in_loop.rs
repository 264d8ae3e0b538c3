//! An allocation in a loop that could be made once.

use crate::analysis::{Analysis, Cue};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

const LARGE_BUFFER_BYTES: i64 = 1024;

const CUES: &[Cue] = &[
    Cue::Type(Trait::Costly),
    Cue::Type(Trait::Reusable),
    Cue::Effect(Effect::Costly),
    Cue::Effect(Effect::CreatesBitmap),
    Cue::NewArray,
];

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let allocations = cx.nodes_with(&[&[Cue::Loop], CUES], |node| matches!(node.kind(), Kind::Call | Kind::NewArray));
    let direct = allocations
        .into_iter()
        .filter(|&node| cx.is_cue(node.word(), CUES))
        .filter_map(|node| each_iteration(cx, node));
    let costly = if cx.has_cue(&[Cue::Loop]) {
        cx.cued_calls(&[Cue::Type(Trait::Costly), Cue::Effect(Effect::Costly)])
    } else {
        Vec::new()
    };
    direct.chain(costly.into_iter().filter_map(|call| in_repeated_helper(cx, call))).collect()
}

fn each_iteration<'p>(cx: &Analysis<'p>, node: Node<'p>) -> Option<Report<'p>> {
    let repeated = cx.repeated_by(node)?;
    let is_large = cx.array_bytes(node).is_some_and(|bytes| bytes >= LARGE_BUFFER_BYTES);
    let is_scratch =
        cx.constructed(node).is_some_and(|made| made.platform().is_some() && cx.traits(made).has(Trait::Reusable));
    let can_be_shared =
        cx.is(node, Trait::Immutable) || cx.does(node, Effect::CreatesBitmap) && node.name().starts_with("decodeRes");
    if !(is_large || is_scratch || cx.is_costly(node) || cx.does(node, Effect::CreatesBitmap)) {
        return None;
    }
    let mut inputs = node.arguments().chain(cx.receiver(node));
    if !inputs.all(|input| cx.is_invariant(input, repeated))
        || cx.is_guarded_within(node, repeated)
        || !can_be_shared && cx.outlasts(node, repeated)
    {
        return None;
    }
    let what = cx.describe_allocation(node);
    let report = Report::new(node, format!("{what} is allocated on every iteration, with the same arguments"))
        .clue("hot", repeated, "the loop");
    Some(
        report
            .clue("allocates", node, what)
            .help("create it once, above the loop")
            .repair(Repair::HoistAboveLoop { allocation: node, repeated }),
    )
}

/// A costly object with constant arguments, in a function that a loop of the same file calls.
fn in_repeated_helper<'p>(cx: &Analysis<'p>, made: Node<'p>) -> Option<Report<'p>> {
    let helper = cx
        .activation(made)
        .filter(|helper| helper.is(Kind::Function) && !helper.name().is_empty() && cx.is_costly(made))?;
    let is_constant = made.arguments().chain(cx.receiver(made)).all(|input| cx.is_invariant(input, helper));
    // Nothing shows that a branch of the helper is taken on more than one iteration.
    let mut within = made.path_up().take_while(|&(child, _)| child != helper);
    let is_in_branch =
        within.any(|(child, parent)| matches!(child.role(), Role::Then | Role::Else) || parent.is(Kind::Case));
    if !is_constant
        || is_in_branch
        || cx.is_guarded_within(made, helper)
        || cx.outlasts(made, helper) && !cx.is(made, Trait::Immutable)
    {
        return None;
    }
    let calls = cx
        .file
        .mentions(helper.name())
        .into_iter()
        .filter(|&call| call.is(Kind::Call) && cx.callee(call) == Some(helper));
    let (call, repeated) = calls
        .filter_map(|call| Some((call, cx.repeated_by(call)?)))
        .find(|&(call, repeated)| !cx.is_guarded_within(call, repeated))?;
    let what = cx.describe_allocation(made);
    let report = Report::new(made, format!("{what} is allocated on every iteration, with the same arguments"))
        .clue("hot", repeated, "the loop");
    let report = report.clue("calls", call, format!("it calls `{}`", helper.name())).clue("allocates", made, what);
    Some(report.help("create it once, in a field").repair(Repair::HoistToField(made)))
}
