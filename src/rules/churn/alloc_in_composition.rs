//! A costly object, flow or scope built in a composable outside `remember`.

use crate::analysis::{Analysis, Cue, Heat};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

const CUES: &[Cue] = &[
    Cue::Type(Trait::Costly),
    Cue::Effect(Effect::Costly),
    Cue::Effect(Effect::CreatesBitmap),
    Cue::Effect(Effect::CreatesScope),
    Cue::Effect(Effect::CollectsAsState),
];

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    if !cx.has_cue(&[Heat::Recomposition.cue()]) {
        return Vec::new();
    }
    cx.cued_calls(CUES).into_iter().filter_map(|call| each_recomposition(cx, call)).collect()
}

fn each_recomposition<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Report<'p>> {
    let composable = cx.composed_in(call)?;
    let (made, what) = match call.receiver() {
        Some(flow) if cx.may_do(call, &[Effect::CollectsAsState]) => {
            (Some(flow).filter(|&flow| is_new_flow(cx, flow, 2))?, "a new flow".to_owned())
        }
        _ if cx.is_costly(call) || cx.does_any(call, &[Effect::CreatesBitmap, Effect::CreatesScope]) => {
            (call, cx.describe_allocation(call))
        }
        _ => return None,
    };
    let each = Heat::Recomposition.each();
    let report = Report::new(made, format!("{what} is built {each}")).clue(
        "hot",
        composable,
        format!("`{}` runs {each}", composable.name()),
    );
    Some(
        report
            .clue("allocates", made, what)
            .help("wrap it in `remember`, keyed on what it reads")
            .repair(Repair::Remember(made)),
    )
}

/// An operator applied to a flow, here or in the function that is called.
fn is_new_flow<'p>(cx: &Analysis<'p>, flow: Node<'p>, depth: u8) -> bool {
    flow.is(Kind::Call)
        && match cx.callee(flow) {
            Some(function) => {
                let results: Vec<_> =
                    cx.implementations(function).into_iter().flat_map(|body| cx.results(body)).collect();
                // Room builds a new flow for each call of a query.
                function.all(Role::Annotation).any(|annotation| annotation.name() == "Query")
                    || depth > 0
                        && !results.is_empty()
                        && results.iter().all(|&result| is_new_flow(cx, result, depth - 1))
            }
            None => {
                !cx.does(flow, Effect::Memoizes) && flow.receiver().is_some_and(|source| cx.is(source, Trait::Stream))
            }
        }
}
