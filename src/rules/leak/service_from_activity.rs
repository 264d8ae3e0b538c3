//! A system service that keeps its caller's Context, taken from an Activity or Service.

use crate::analysis::{Analysis, Cue};
use crate::fix::Repair;
use crate::model::Node;
use crate::platform::{Effect, Lifetime, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    if !cx.has_cue(&[Cue::KeepsContext]) {
        return Vec::new();
    }
    let calls = cx.cued_calls(&[Cue::Effect(Effect::SystemService)]).into_iter();
    calls.filter(|&call| cx.does(call, Effect::SystemService)).filter_map(|call| keeps_context(cx, call)).collect()
}

fn keeps_context<'p>(cx: &Analysis<'p>, call: Node<'p>) -> Option<Report<'p>> {
    let service = cx.type_of(call).platform()?;
    let fixed_in = service.entry.keeps_context_below?;
    let min_sdk = cx.program.modules.min_sdk(&call.file.source).filter(|&min_sdk| min_sdk < fixed_in)?;
    let context =
        cx.receiver(call).into_iter().chain(call.argument(0)).find(|&context| cx.is(context, Trait::Context))?;
    let retained = cx.retained(context, Lifetime::Process)?;
    let name = service.simple_name();
    let report = Report::new(
        call,
        format!("below API {fixed_in}, `{name}` keeps {} alive, and minSdk is {min_sdk}", retained.victim.name),
    );
    let help = format!("call `{}` on the application context", call.name());
    Some(
        report
            .clue("root", call, format!("`{name}` keeps the Context that it was taken from"))
            .holding(&retained)
            .help(help)
            .repair(Repair::ServiceFromApplication(call)),
    )
}
