//! A resource that some path of its function leaves open.

use crate::analysis::{Analysis, Escape, Loss, Resource};
use crate::fix::Repair;
use crate::model::Node;
use crate::rules::Report;
use crate::workspace::Language;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut lost: Vec<(&Resource<'p>, Loss<'p>)> = Vec::new();
    for resource in cx.resources() {
        let Some(loss) = cx.loss(resource) else { continue };
        // Alternatives for one variable, and the layers of one stream, are one defect.
        let is_same = |&(other, other_loss): &(&Resource<'p>, Loss<'p>)| {
            let shares_variable = resource.variables.iter().any(|variable| other.variables.contains(variable));
            shares_variable
                && other_loss.at == loss.at
                && (resource.handed.is_some() || resource.assignments.first() == other.assignments.first())
        };
        if !lost.iter().any(is_same) {
            lost.push((resource, loss));
        }
    }
    lost.into_iter().map(|(resource, loss)| left_open(resource, loss)).collect()
}

fn left_open<'p>(resource: &Resource<'p>, loss: Loss<'p>) -> Report<'p> {
    let (site, release) = (resource.site, resource.release[0]);
    let what = match resource.variables.first() {
        Some(variable) => format!("`{}`", variable.name()),
        None if resource.handed.is_some() => format!("`{}`", site.name()),
        None if resource.of.is_unknown() => format!("the result of `{}`", site.name()),
        None => format!("the `{}`", resource.of.name()),
    };
    let verb = match release {
        "close" => "closed",
        "recycle" => "recycled",
        _ => "released",
    };
    let is_never_released = resource.releases.is_empty() && resource.transfers.is_empty();
    let (when, exit) = match loss.how {
        Escape::Overwrites => (format!("is overwritten before it is {verb}"), "overwritten here".to_owned()),
        Escape::CallThrows => {
            let subject =
                loss.at.receiver().and_then(Node::short_text).map(|subject| format!("{subject}.")).unwrap_or_default();
            let call = format!("`{subject}{}`", loss.at.name());
            (format!("is not {verb} if {call} throws"), format!("{call} can throw"))
        }
        Escape::Throws if !is_never_released => {
            (format!("is not {verb} before an exception is thrown"), "throws with it still open".to_owned())
        }
        _ if is_never_released => (format!("is never {verb}"), format!("ends with no `{release}()`")),
        _ => (format!("is not {verb} on every path"), format!("a path ends with no `{release}()`")),
    };

    let construct = match (site.language(), release) {
        _ if !resource.transfers.is_empty() => {
            format!("call `{release}()` on {what} on the paths that do not hand it on")
        }
        _ if is_never_released && verb == "released" => format!("call `{release}()` on {what} once its work is done"),
        _ if resource.handed.is_some() && site.language() == Language::Java => {
            format!("close {what} in a `finally` block")
        }
        (Language::Java, "close") => format!("declare {what} in a try-with-resources"),
        (Language::Kotlin, "close") => format!("call `use` on {what}"),
        _ => format!("call `{release}()` on {what} in a `finally` block"),
    };
    Report::new(site, format!("{what} {when}"))
        .endless(is_never_released || !matches!(loss.how, Escape::Throws | Escape::CallThrows))
        .clue(
            "opened",
            site,
            format!(
                "{what} is {}",
                if resource.handed.is_some() { "this function's to release" } else { "acquired here" }
            ),
        )
        .clue("exit", loss.at, exit)
        .help(construct)
        .repair(Repair::Close(resource.clone()))
}
