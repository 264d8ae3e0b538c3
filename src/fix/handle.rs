//! Keeps a dropped handle, listener or Runnable in a new field, so that teardown can reach it.

use super::draft::Draft;
use super::layout::{indent_of, is_plain_statement, statement_of, takes_suffix, type_text, whole};
use super::members::{add_field, own_method};
use super::naming::{free_field, variable_for};
use super::release::Teardown;
use super::stable::Subject;
use crate::analysis::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{PlatformType, Trait, accessor_name, last_segment};
use crate::workspace::Span;

/// `interface` is the type of a lambda, which the code does not spell out.
pub fn keep<'p>(teardown: &mut Teardown<'_, 'p>, value: Node<'p>, interface: Option<&str>) -> Option<Subject<'p>> {
    let (cx, class) = (teardown.cx, teardown.class);
    let draft = &mut teardown.draft;
    // Inside `apply`, or the Runnable itself, the object is the one that the code around makes.
    let value = if value.is(Kind::This) { cx.this(value).filter(|made| made.role() != Role::Member)? } else { value };
    let value = value.parent().filter(|cast| cast.is(Kind::Cast) && !draft.kotlin).unwrap_or(value);
    let local = match cx.target(value) {
        Target::Variable(variable) => Some(variable)
            .filter(|it| {
                it.is(Kind::Local) && cx.writes(*it).len() == 1 && it.value().is_some() && is_plain_statement(*it)
            })
            .map(Some)?,
        _ if value.role() == Role::Value && value.parent()?.is(Kind::Local) => {
            Some(value.parent().filter(|&it| is_plain_statement(it))?)
        }
        _ => None,
    };
    let made = local.and_then(Node::value).unwrap_or(value);
    let written = match (local.and_then(type_text), interface) {
        (Some(written), _) => written.trim_end_matches('?').to_owned(),
        (_, Some(interface)) => interface.to_owned(),
        _ => spell_type(cx, draft, made)?,
    };
    let is_unnameable = cx.type_of(made).class().is_some_and(|it| it.role() == Role::Statement);
    if is_unnameable || cx.repeated_by(value).is_some() {
        return None;
    }
    let noun = variable_for(last_segment(written.split('<').next()?).trim_start_matches("On"));
    let (plain, qualified) = match noun.as_str() {
        "runnable" => (accessor_name(&noun, "pending"), accessor_name(&noun, "delayed")),
        "thread" => (accessor_name(&noun, "background"), accessor_name(&noun, "worker")),
        _ => (noun.clone(), accessor_name(&noun, "current")),
    };
    let name = free_field(cx, class, &[&plain, &qualified, &accessor_name(&noun, value.member()?.name())]);
    let field = if draft.kotlin {
        format!("private var {name}: {written}? = null")
    } else {
        format!("private {written} {name};")
    };
    add_field(draft, class, value, &field)?;
    match local {
        Some(variable) => draft.insert_after(variable, &format!("{name} = {}{}", variable.name(), draft.end)),
        None if is_plain_statement(value) => draft.insert(value.span().start, format!("{name} = ")),
        None if draft.kotlin => also_store(draft, value, &name, &written)?,
        None => assign_first(draft, value, &name)?,
    }
    teardown.added = Some(name.clone());
    Some(Subject::optional(&name, draft.kotlin))
}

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
    if let Some(of) = cx.constructed(made) {
        let is_generic = of.class().is_some_and(|class| class.members().any(|it| it.has(Flags::ALIAS)));
        let text = made.file.text(Span { start: made.span().start, end: made.name_span().end });
        let is_plain =
            !is_generic && !made.has_child(Role::Type) && made.receiver().is_none_or(|it| it.dotted_path().is_some());
        return is_plain.then(|| text.strip_prefix("new ").unwrap_or(text).trim().to_owned());
    }
    let has_plain_type = !matches!(value.kind(), Kind::Lambda | Kind::MethodReference | Kind::NewArray);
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

fn also_store<'p>(draft: &mut Draft<'p>, value: Node<'p>, name: &str, written: &str) -> Option<()> {
    let store = format!(".also {{ {name} = it }}");
    let uses_it = value.ancestors().any(|it| {
        it.is(Kind::Lambda) && it.parameters().next().is_none() && it.descendants().any(|it| it.name() == "it")
    });
    let store = if uses_it { format!(".also {{ kept -> {name} = kept }}") } else { store };
    if value.is(Kind::Lambda) {
        // A trailing lambda would have to move, and a labelled return would lose its label.
        let is_trailing = value.parent()?.span().end == value.span().end;
        if is_trailing || value.descendants().any(|it| it.is(Kind::Return) && !it.name().is_empty()) {
            return None;
        }
        draft.insert(value.span().start, format!("{written} "));
    } else if !value.is(Kind::Class) && !takes_suffix(value) {
        return None;
    }
    draft.insert(whole(value).end, store);
    Some(())
}

/// Java: the value moves to an assignment of its own, above its statement.
fn assign_first<'p>(draft: &mut Draft<'p>, value: Node<'p>, name: &str) -> Option<()> {
    let statement = statement_of(value)?;
    let (span, indent) = (whole(value), indent_of(statement));
    if span.start == statement.span().start {
        let rest = &draft.file.source.text[span.end as usize..];
        draft.insert(span.start, format!("{name} = "));
        let gap = Span { start: span.end, end: span.end + (rest.len() - rest.trim_start().len()) as u32 };
        draft.replace(gap, format!(";\n{indent}{name}"));
        return rest.trim_start().starts_with('.').then_some(());
    }
    if value.descendants().any(|it| it.is(Kind::Text) && it.text().contains('\n')) {
        return None;
    }
    let moved = value.text().replace(&format!("\n{}", indent_of(value)), &format!("\n{indent}"));
    draft.insert(statement.span().start, format!("{name} = {moved};\n{indent}"));
    draft.replace(span, name);
    Some(())
}

/// The `CompositeDisposable` that the stage's teardown clears, and whether it had to be added.
pub fn composite_for<'p>(teardown: &mut Teardown<'_, 'p>, user: Node<'p>) -> Option<(String, bool)> {
    let (cx, class) = (teardown.cx, teardown.class);
    let draft = &mut teardown.draft;
    let callback = own_method(class, teardown.stage.teardown.first()?);
    let clears =
        callback.into_iter().flat_map(Node::descendants).filter(|it| it.is(Kind::Call) && it.name() == "clear");
    let mut cleared = clears.filter_map(Node::receiver).filter_map(|it| cx.field_read(it));
    if let Some(field) = cleared.find(|&field| cx.is(field, Trait::Composite) && field.has(Flags::FINAL)) {
        return Some((field.name().to_owned(), false));
    }
    let mut imports = draft.file.skim.imports.iter().map(|import| draft.file.text(import.path));
    let is_third = imports.find(|path| path.starts_with("io.reactivex."))?.starts_with("io.reactivex.rxjava3.");
    draft.import(&format!("io.reactivex.{}disposables.CompositeDisposable", if is_third { "rxjava3." } else { "" }))?;
    let name = free_field(cx, class, &["disposables", "compositeDisposable"]);
    let field = match draft.kotlin {
        true => format!("private val {name} = CompositeDisposable()"),
        false => format!("private final CompositeDisposable {name} = new CompositeDisposable();"),
    };
    add_field(draft, class, user, &field)?;
    Some((name, true))
}
