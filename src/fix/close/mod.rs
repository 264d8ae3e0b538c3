//! Releases a local resource on every path: try-with-resources, `use`, or `finally`.

mod dependence;
mod extent;
mod finally;
mod guard;
mod locals;
mod managed;
mod releases;
mod temporary;
mod variable;

use crate::analysis::{Analysis, Resource, Target, Use};
use crate::finding::Fix;
use crate::model::{Kind, Node, Role};
use crate::platform::Trait;

pub fn close<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let site = resource.site;
    // `createScaledBitmap` can return the Bitmap that it is given, and a Canvas may draw it later.
    let is_shared = || cx.uses(site).iter().any(|used| matches!(used, Use::Argument { .. }));
    match () {
        () if cx.traits(resource.of).has(Trait::Bitmap) && is_shared() => None,
        () if site.member()?.body().is_some_and(Node::has_syntax_error) => None,
        () if resource.handed.is_some() => {
            guard::release_finally(cx, resource).filter(|_| resource.transfers.is_empty())
        }
        () if resource.transfers.is_empty() => {
            close_after_use(cx, resource).or_else(|| guard::release_finally(cx, resource))
        }
        () => guard::release_on_failure(cx, resource),
    }
}

fn close_after_use<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let (site, opened) = (resource.site, outermost(resource));
    let is_given_to_let = opened.role() == Role::Receiver && opened.parent()?.name() == "let";
    let holder =
        resource.assignments.iter().copied().filter(|at| at.parent().is_some_and(|it| it.contains(site))).find_map(
            |at| {
                let statement = if at.is(Kind::Local) || at.is(Kind::Assign) { at } else { at.parent()? };
                let variable = match statement.child(Role::Target).map(|target| cx.target(target)) {
                    Some(Target::Variable(variable)) => variable,
                    _ => statement,
                };
                (statement.value()?.contains(site) && variable.is(Kind::Local)).then_some((statement, variable))
            },
        );
    match holder {
        Some((statement, variable)) => variable::close(cx, resource, statement, variable),
        None if is_given_to_let || resource.variables.is_empty() && resource.releases.is_empty() => {
            temporary::close(cx, resource, opened)
        }
        None => None,
    }
}

/// The expression that opens the resource, with the wrappers written directly around it.
fn outermost<'p>(resource: &Resource<'p>) -> Node<'p> {
    let wrappers = resource.site.path_up().take_while(|(_, parent)| resource.wrappers.contains(parent));
    wrappers.last().map_or(resource.site, |(_, wrapper)| wrapper)
}
