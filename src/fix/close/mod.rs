//! Releases a local resource on every path: try-with-resources, `use`, or `finally`.

mod extent;
mod guard;
mod temporary;
mod variable;

use super::layout::is_kotlin;
use crate::analysis::{Analysis, Resource, Target, Type, Use};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

/// Types that go on reading from, or writing to, what they were made from.
const LAZY_TYPES: &[&str] = &[
    "Sequence",
    "Iterator",
    "Iterable",
    "Enumeration",
    "Stream",
    "Reader",
    "Writer",
    "Source",
    "Sink",
    "Parser",
    "Serializer",
    "Channel",
    "Descriptor",
    "Body",
    "Response",
    "Flow",
    "Cursor",
    "Decoder",
];
const LAZY_CALLS: &[&str] = &[
    "lines",
    "lineSequence",
    "iterator",
    "entries",
    "asSequence",
    "generateSequence",
    "sequence",
    "getFD",
    "fd",
    "stream",
];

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

/// Whether releasing is all that is left to do once the code is past its last use. A player goes on playing.
fn is_done_after_use<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> bool {
    let is_closeable = cx.platform_types(resource.of).iter().any(|known| known.entry.closeable_from.is_some());
    is_closeable || matches!(resource.release[0], "close" | "recycle" | "end")
}

fn is_lazy_type<'p>(cx: &Analysis<'p>, of: Type<'p>) -> bool {
    !cx.release_methods(of).is_empty() && !cx.traits(of).has(Trait::Bitmap)
        || LAZY_TYPES.iter().any(|suffix| of.name().ends_with(suffix))
}

/// Whether a value that was computed from a resource is known to need it later.
fn is_lazy<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let stays_lazy = |call: &Node<'p>| {
        matches!(call.name(), "map" | "filter" | "mapNotNull" | "take" | "drop" | "flatMap" | "filterNot")
    };
    let source =
        std::iter::successors(Some(value), |call| call.receiver()).find(|call| !stays_lazy(call)).unwrap_or(value);
    is_lazy_type(cx, cx.type_of(value)) || LAZY_CALLS.contains(&source.name()) || source.name().ends_with("Descriptor")
}

/// Whether a value that was computed from a resource is known to be complete.
fn is_complete<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let of = cx.type_of(value);
    let is_array = of.written.is_some_and(|written| written.has(Flags::ARRAY)) || of.is_byte_array();
    let is_read = is_kotlin(value) && matches!(value.name(), "readText" | "readBytes" | "readLines");
    !is_lazy(cx, value)
        && (of.is_primitive()
            || is_array
            || is_read
            || cx.traits(of).any(&[Trait::Value, Trait::Text, Trait::Bitmap, Trait::Drawable, Trait::Collection]))
}
