//! What goes on needing a resource, and what can happen while it is still open.

use crate::analysis::{Analysis, Resource, Type};
use crate::fix::checked::is_one_of;
use crate::fix::layout::is_kotlin;
use crate::model::{Flags, Kind, Node};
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

/// Resources, with the prefixes of their members that give a copy.
const COPYING_MEMBERS: &[(&str, &[&str])] = &[
    ("TypedArray", &["get", "has"]),
    ("Cursor", &["get"]),
    ("MediaMetadataRetriever", &["get", "extract"]),
    ("Response", &["code", "message", "header"]),
];

/// These hold no unwritten data and no lock, so nothing waits for their release.
const READ_ONLY_TYPES: &[&str] = &["InputStream", "Reader", "Cursor", "Response", "Inflater", "Deflater"];

/// Whether releasing is all that is left to do once the code is past its last use. A player goes on playing.
pub fn is_done_after_use<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> bool {
    let is_closeable = cx.platform_types(resource.of).iter().any(|known| known.entry.closeable_from.is_some());
    is_closeable || matches!(resource.release[0], "close" | "recycle" | "end")
}

pub fn is_lazy_type<'p>(cx: &Analysis<'p>, of: Type<'p>) -> bool {
    !cx.release_methods(of).is_empty() && !cx.traits(of).has(Trait::Bitmap)
        || LAZY_TYPES.iter().any(|suffix| of.name().ends_with(suffix))
}

/// Whether a value that was computed from a resource is known to need it later.
pub fn is_lazy<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let stays_lazy = |call: &Node<'p>| {
        matches!(call.name(), "map" | "filter" | "mapNotNull" | "take" | "drop" | "flatMap" | "filterNot")
    };
    let source =
        std::iter::successors(Some(value), |call| call.receiver()).find(|call| !stays_lazy(call)).unwrap_or(value);
    is_lazy_type(cx, cx.type_of(value)) || LAZY_CALLS.contains(&source.name()) || source.name().ends_with("Descriptor")
}

/// Whether a value that was computed from a resource is known to be complete.
pub fn is_complete<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let of = cx.type_of(value);
    let is_array = of.written.is_some_and(|written| written.has(Flags::ARRAY)) || of.is_byte_array();
    let is_read = is_kotlin(value) && matches!(value.name(), "readText" | "readBytes" | "readLines");
    !is_lazy(cx, value)
        && (of.is_primitive()
            || is_array
            || is_read
            || is_copied_out(cx, value)
            || cx.traits(of).any(&[Trait::Value, Trait::Text, Trait::Bitmap, Trait::Drawable, Trait::Collection]))
}

fn is_copied_out<'p>(cx: &Analysis<'p>, value: Node<'p>) -> bool {
    let gives_copy = |(owner, prefixes): &(&str, &[&str])| {
        prefixes.iter().any(|prefix| value.name().starts_with(prefix))
            && value.receiver().is_some_and(|on| is_one_of(cx, cx.type_of(on), &[owner]))
    };
    matches!(value.kind(), Kind::Call | Kind::Select) && COPYING_MEMBERS.iter().any(gives_copy)
}

/// Whether a statement that runs after the release today does the same if it runs before it.
pub fn can_precede_release<'p>(cx: &Analysis<'p>, resource: &Resource<'p>, statement: Node<'p>) -> bool {
    let acts = |part: Node| {
        matches!(part.kind(), Kind::Call | Kind::Class | Kind::Assign) && !part.name().starts_with("close")
    };
    if statement.is(Kind::Throw) || !statement.descendants().any(acts) {
        return true;
    }
    // What it was opened from may be deleted next, or may have to be done with it before it goes on.
    let sources: Vec<_> =
        resource.site.arguments().chain(std::iter::successors(resource.site.receiver(), |it| it.receiver())).collect();
    let is_source = |part: Node<'p>| {
        part.is(Kind::Name)
            && part.name().starts_with(char::is_lowercase)
            && sources.iter().any(|it| it.word() == part.word())
    };
    let waits = |part: Node| matches!(part.name(), "waitFor" | "join" | "sleep" | "await" | "delete" | "renameTo");
    resource.handed.is_none()
        && is_one_of(cx, resource.of, READ_ONLY_TYPES)
        && !statement.descendants().any(|part| is_source(part) || waits(part))
}
