//! Java's checked exceptions: what a release declares, and whether the code around handles it.

use crate::analysis::{Analysis, Type};
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, PlatformType};

/// Closeables whose `close` declares nothing.
const QUIET_TYPES: &[&str] = &[
    "android.database.Cursor",
    "android.database.sqlite.SQLiteClosable",
    "android.database.sqlite.SQLiteDatabase",
    "android.database.sqlite.SQLiteStatement",
    "android.database.sqlite.SQLiteOpenHelper",
    "android.content.ContentProviderClient",
    "android.content.res.TypedArray",
    "android.content.res.XmlResourceParser",
    "android.graphics.pdf.PdfDocument",
    "android.graphics.pdf.PdfRenderer",
    "android.media.Image",
    "android.media.ImageReader",
    "java.io.PrintStream",
    "java.io.PrintWriter",
    "java.net.DatagramSocket",
    "java.util.Formatter",
    "java.util.Scanner",
    "java.util.stream.Stream",
    "okhttp3.Response",
    "okhttp3.ResponseBody",
];

/// The calls whose lambda may throw anything.
const THROWING_LAMBDAS: &[&str] = &["fromCallable", "fromAction"];

fn lineage<'p>(cx: &Analysis<'p>, of: Type<'p>) -> Vec<&'p PlatformType> {
    cx.platform_types(of).into_iter().flat_map(|known| &known.lineage).map(|&id| cx.platform.get(id)).collect()
}

/// Whether the type is or extends a platform type with one of these simple names.
pub fn is_one_of<'p>(cx: &Analysis<'p>, of: Type<'p>, names: &[&str]) -> bool {
    lineage(cx, of).iter().any(|known| names.contains(&known.simple_name()))
}

/// Whether the type is `AutoCloseable` on every API level that the file's module supports.
pub fn is_auto_closeable<'p>(cx: &Analysis<'p>, of: Type<'p>, at: Node<'p>) -> bool {
    let lineage = lineage(cx, of);
    match lineage.iter().find_map(|known| known.entry.closeable_from) {
        Some(level) => cx.program.modules.min_sdk(&at.file.source).is_some_and(|min_sdk| min_sdk >= level),
        None => lineage.iter().any(|known| known.name == "java.lang.AutoCloseable"),
    }
}

/// The checked exception that calling `method` on this type declares, or may where the type is not known.
pub fn thrown_by_release<'p>(cx: &Analysis<'p>, of: Type<'p>, method: &str) -> Option<&'p str> {
    let classes = of.class().into_iter().flat_map(|class| cx.lineage(class));
    if let Some(own) =
        classes.flat_map(Node::functions).find(|it| it.name() == method && it.parameters().next().is_none())
    {
        let thrown: Vec<_> = own.all(Role::Throws).collect();
        return thrown.first().map(|first| if thrown.len() == 1 { first.name() } else { "Exception" });
    }
    let lineage = lineage(cx, of);
    let is_a = |wanted: &dyn Fn(&str) -> bool| lineage.iter().any(|known| wanted(&known.name));
    let is_listed =
        lineage.iter().any(|known| cx.platform.member(known, method).is_some_and(|it| it.effects.has(Effect::Throws)));
    match () {
        // Its `release` declares one from API 33.
        () if is_listed || is_a(&|name| name == "android.media.MediaMetadataRetriever") => Some("IOException"),
        () if method != "close" || is_a(&|name| QUIET_TYPES.contains(&name)) => None,
        () if is_a(&|name| name.starts_with("java.sql.")) => Some("SQLException"),
        () if is_a(&|name| name == "java.io.Closeable") => Some("IOException"),
        () => Some("Exception"),
    }
}

/// Whether a `catch` or `throws` around the node takes the exception.
pub fn is_handled(node: Node, exception: &str) -> bool {
    let takes = |name: &str| name == exception || matches!(name, "Exception" | "Throwable");
    let catches = |catch: Node| catch.parameters().any(|it| it.text().split([' ', '|', '.']).any(takes));
    for (child, scope) in node.path_up() {
        match scope.kind() {
            Kind::Try
                if matches!(child.role(), Role::Body | Role::Resource) && scope.all(Role::Statement).any(catches) =>
            {
                return true;
            }
            Kind::Function => return scope.all(Role::Throws).any(|thrown| takes(thrown.name())),
            Kind::Lambda => return scope.taken_by().is_some_and(|call| THROWING_LAMBDAS.contains(&call.name())),
            Kind::Field => return false,
            _ => {}
        }
    }
    false
}
