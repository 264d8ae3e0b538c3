//! Disposes of an Rx subscription, through its field or a composite.

use super::{Release, Teardown};
use crate::analysis::{Obligation, Use};
use crate::fix::layout::{indent_at, is_plain_statement, starts_line};
use crate::fix::members::{add_field, own_method};
use crate::fix::naming::free_field;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

impl<'p> Teardown<'_, 'p> {
    pub fn dispose(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, site) = (self.cx, duty.site);
        // `subscribe(observer)` returns nothing to dispose.
        let is_observer = |argument: Node<'p>| {
            !matches!(argument.kind(), Kind::Lambda | Kind::MethodReference)
                && !matches!(cx.type_of(argument).name(), "Consumer" | "Action")
        };
        if site.name() == "subscribe" && site.arguments().any(is_observer) {
            return None;
        }
        if let Some(field) = self.field_of(site) {
            return Some((field.statement(&self.draft, "dispose()"), field.root));
        }
        let added_to = cx.uses(site).into_iter().find_map(|used| match used {
            Use::Inserted { collection, .. } if cx.is(collection, Trait::Composite) => Some(collection),
            _ => None,
        });
        if let Some(all) = added_to {
            let all = self.field_of(all)?;
            return Some((all.statement(&self.draft, "clear()"), all.root));
        }
        let is_dropped =
            is_plain_statement(site) || site.role() == Role::Body && site.parent()?.is(Kind::If) && !self.draft.kotlin;
        if !is_dropped || cx.must_finish(site, duty.holder) {
            return None;
        }
        let (name, is_new) = composite_for(self, site)?;
        if self.draft.kotlin {
            let dot = site.name_span().start - 1 - u32::from(site.has(Flags::NULLABLE));
            let gap =
                if starts_line(site.file, dot) { format!("\n{}", indent_at(site.file, dot)) } else { String::new() };
            let dot = if site.has(Flags::NULLABLE) { "?." } else { "." };
            self.draft.insert(site.span().end, format!("{gap}{dot}also {{ {name}.add(it) }}"));
        } else {
            self.draft.insert(site.span().start, format!("{name}.add("));
            self.draft.insert(site.span().end, ")");
        }
        Some((if is_new { format!("{name}.clear(){}", self.draft.end) } else { String::new() }, ""))
    }
}

/// The `CompositeDisposable` that the stage's teardown clears, and whether it had to be added.
fn composite_for<'p>(teardown: &mut Teardown<'_, 'p>, user: Node<'p>) -> Option<(String, bool)> {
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
