//! Costly work for each row of a list.

use crate::analysis::{Analysis, Heat, Hot};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let hot = cx.hot_functions(Heat::Row);
    hot.iter()
        .flat_map(|hot| hot.nodes.iter().filter(|node| node.is(Kind::Call)).filter_map(|&call| each_row(cx, hot, call)))
        .collect()
}

fn each_row<'p>(cx: &Analysis<'p>, hot: &Hot<'p>, call: Node<'p>) -> Option<Report<'p>> {
    let is_conditional = || {
        call.path_up().take_while(|&(child, _)| child != hot.function).any(|(child, parent)| {
            matches!(child.role(), Role::Then | Role::Else)
                || matches!(parent.kind(), Kind::Case | Kind::Loop | Kind::Lambda)
        })
    };
    let is_list_setup =
        || cx.constructed(call).is_some_and(|made| cx.traits(made).any(&[Trait::ListSetup, Trait::Adapter]));
    let (work, help, repair) = match () {
        () if cx.does(call, Effect::CreatesBitmap) && !cx.reads_only_bounds(call) => {
            ("a Bitmap".to_owned(), "load it through a cache or an image loader", None)
        }
        () if cx.is_costly(call) => {
            (cx.describe_allocation(call), "build it once, in a field", Some(Repair::HoistToField(call)))
        }
        () if is_list_setup() => (cx.describe_allocation(call), "set it up once, when the holder is created", None),
        () if cx.does(call, Effect::Inflates) && hot.function == hot.entry && !is_conditional() => {
            ("a layout".to_owned(), "inflate only when there is no view to recycle", None)
        }
        () => return None,
    };
    let report = Report::new(call, format!("{work} is built {}", Heat::Row.each()));
    (!cx.fills_cache(call))
        .then(|| report.clues(hot.evidence.iter().cloned()).clue("allocates", call, work).help(help).repair(repair))
}
