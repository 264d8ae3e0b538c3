//! How a file can write the type of a value.

use super::draft::Draft;
use crate::analysis::Analysis;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{PlatformType, last_segment};
use crate::workspace::Span;

/// The type of a value as this file can write it, imported if need be.
pub fn spell_type<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, value: Node<'p>) -> Option<String> {
    let made = match cx.origins(value)[..] {
        [only] if cx.constructed(only).is_some() && value.contains(only) => only,
        _ => value,
    };
    if made.is(Kind::Class) {
        let supertypes: Vec<_> = made.all(Role::Supertype).collect();
        let [only] = supertypes[..] else { return None };
        return (!only.text().contains("<>")).then(|| only.text().to_owned());
    }
    if made.is(Kind::NewArray) {
        let element = made.child(Role::Type).filter(|_| made.text().matches('[').count() == 1)?;
        return Some(format!("{}[]", element.text()));
    }
    if let Some(of) = cx.constructed(made) {
        let is_generic = of.class().is_some_and(|class| class.members().any(|it| it.has(Flags::ALIAS)));
        let text = made.file.text(Span { start: made.span().start, end: made.name_span().end });
        let is_plain =
            !is_generic && !made.has_child(Role::Type) && made.receiver().is_none_or(|it| it.dotted_path().is_some());
        return is_plain.then(|| text.strip_prefix("new ").unwrap_or(text).trim().to_owned());
    }
    let has_plain_type = !matches!(value.kind(), Kind::Lambda | Kind::MethodReference);
    let known = cx.type_of(value).platform().filter(|_| has_plain_type)?;
    import_type(draft, known)
}

/// Where a type has several homes, such as `AlertDialog`, only the file's imports can tell which is meant.
fn import_type(draft: &mut Draft, known: &PlatformType) -> Option<String> {
    let file = draft.file;
    let is_imported =
        |spelling: &&str| file.skim.imports.iter().any(|it| !it.aliased && file.text(it.path) == *spelling);
    let path = match known.spellings().find(is_imported) {
        _ if known.name.ends_with("AlertDialog") => "android.app.Dialog",
        Some(imported) => imported,
        None if known.entry.also.is_empty() => &known.name,
        None => return None,
    };
    let is_generic = path.ends_with("Future") || matches!(last_segment(path), "Call" | "Stream" | "DirectoryStream");
    let is_nested = path.rsplit('.').nth(1).is_some_and(|outer| outer.starts_with(char::is_uppercase));
    if is_nested || is_generic && !path.ends_with("Future") {
        return None;
    }
    draft.import(path)?;
    Some(format!(
        "{}{}",
        last_segment(path),
        if !is_generic {
            ""
        } else if draft.kotlin {
            "<*>"
        } else {
            "<?>"
        }
    ))
}
