//! A resource that no variable holds, such as `parse(open(name))`.

use super::dependence::{is_complete, is_done_after_use, is_lazy, is_lazy_type};
use super::locals::split_declaration;
use super::managed::returns_to_outer_use;
use crate::analysis::{Analysis, Resource, Target};
use crate::finding::Fix;
use crate::fix::checked::{is_auto_closeable, is_handled, thrown_by_release};
use crate::fix::draft::{Draft, Safety};
use crate::fix::layout::{
    has_comment, indent_of, is_kotlin, shares_declaration, statement_of, takes_suffix, terminated, whole, whole_text,
};
use crate::fix::naming::{free_local, variable_for};
use crate::fix::types::spell_type;
use crate::model::{Flags, Kind, Node, Role};
use crate::workspace::Span;

struct Temporary<'a, 'p> {
    cx: &'a Analysis<'p>,
    /// The expression that opens it.
    opened: Node<'p>,
    /// A free name for it.
    name: String,
}

pub fn close<'p>(cx: &Analysis<'p>, resource: &Resource<'p>, opened: Node<'p>) -> Option<Fix> {
    let of = cx.type_of(opened).or_else(|| resource.of);
    if !is_done_after_use(cx, resource) || !is_auto_closeable(cx, of, opened) {
        return None;
    }
    let mut draft = Draft::at(opened);
    if opened.role() == Role::Statement && opened.parent()?.branches() != [opened] {
        (draft.kotlin && cx.constructed(opened).is_some()
            || !draft.kotlin && thrown_by_release(cx, of, "close").is_none_or(|it| is_handled(opened, it)))
        .then_some(())?;
        draft.insert(opened.span().end, ".close()");
        return draft.finish("Close it", Safety::Safe);
    }
    let first = opened.parent().filter(|it| {
        matches!(opened.role(), Role::Receiver | Role::Argument) && matches!(it.kind(), Kind::Call | Kind::Select)
    })?;
    // A chain is followed until it gives something that no longer needs the resource.
    let goes_on = |&(child, parent): &(Node<'p>, Node<'p>)| {
        child.role() == Role::Receiver && parent.role() != Role::Target && !is_complete(cx, child)
    };
    let user = first.path_up().take_while(goes_on).last().map_or(first, |(_, parent)| parent);
    let is_kept_by_new_object = cx.constructed(user).is_some() && !is_complete(cx, user);
    let destination = match user.parent()? {
        local if local.is(Kind::Local) => Some(local),
        exit if exit.is(Kind::Return) || exit.is(Kind::Function) => user.enclosing(Kind::Function),
        _ => None,
    };
    if is_lazy(cx, user) && first.name() != "let"
        || is_kept_by_new_object
        || user.role() == Role::Target
        || destination.is_some_and(|it| is_lazy_type(cx, cx.type_of(it)))
    {
        return None;
    }
    let is_dropped = user.role() == Role::Statement
        && user.parent().is_some_and(|block| {
            block.branches() != [user]
                || block.parent().is_some_and(|it| {
                    it.is(Kind::Function) || it.taken_by().is_some_and(|call| call.name() == "forEach")
                })
        });
    let is_done = is_dropped || is_complete(cx, user) || destination.is_some_and(|it| is_complete(cx, it));
    // The resource is now opened first, which only code that ran before it could tell.
    let scope = if is_kotlin(opened) { user } else { statement_of(opened)? };
    let is_first = !scope.descendants().any(|it| matches!(it.kind(), Kind::Call | Kind::Assign) && it.precedes(opened));
    let name = free_local(opened, &[&variable_for(last_word(of.name())), &variable_for(of.name())]);
    let temporary = Temporary { cx, opened, name };
    let title = if draft.kotlin {
        temporary.call_use(&mut draft, user)?
    } else {
        temporary.try_with_resources(&mut draft, scope)?
    };
    draft.finish(
        title,
        Safety::safe_if(
            is_done && is_first && !user.descendants().any(|it| it.is(Kind::Lambda) && !cx.runs_in_place(it)),
        ),
    )
}

/// `Stream` of `FileInputStream`, but all of `ResultSet`.
fn last_word(name: &str) -> &str {
    let last = &name[name.rfind(char::is_uppercase).unwrap_or(0)..];
    if last.len() > 3 { last } else { name }
}

impl<'p> Temporary<'_, 'p> {
    fn call_use(&self, draft: &mut Draft<'p>, user: Node<'p>) -> Option<&'static str> {
        let (cx, opened, name) = (self.cx, self.opened, self.name.as_str());
        let title = "Close it with `use`";
        let first = opened.parent()?;
        if user.descendants().any(|it| returns_to_outer_use(it, user)) {
            return None;
        }
        if first.name() == "let" && opened.role() == Role::Receiver {
            let gives_lazy =
                cx.results(first.lambda()?).into_iter().flat_map(|it| cx.origins(it)).any(|it| is_lazy(cx, it));
            draft.replace(first.name_span(), "use");
            for exit in first.descendants().filter(|it| it.is(Kind::Return) && it.name() == "let") {
                if exit.ancestors().find(|it| it.is(Kind::Call) && it.name() == "let") == Some(first) {
                    draft.replace(exit.name_span(), "use");
                }
            }
            return (!gives_lazy).then_some(title);
        }
        let is_skipped = opened
            .path_up()
            .take_while(|&(child, _)| child != user)
            .any(|(child, call)| child.role() == Role::Argument && call.has(Flags::NULLABLE));
        let jumps = user.descendants().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue));
        if is_skipped || jumps || !takes_suffix(opened) {
            return None;
        }
        let mentions_it = user.descendants().any(|it| matches!(cx.target(it), Target::It(_)) && !opened.contains(it));
        let (before, after) = (
            Span { start: user.span().start, end: whole(opened).start },
            Span { start: whole(opened).end, end: user.span().end },
        );
        let (before, after) = (draft.file.text(before), draft.file.text(after));
        let is_safe_call = opened.has(Flags::NULLABLE) && !opened.has(Flags::WRAPPED)
            || opened.role() == Role::Receiver && first.has(Flags::NULLABLE);
        let (dot, after) = match after.trim_start().strip_prefix('?').filter(|_| is_safe_call && before.is_empty()) {
            Some(rest) => ("?.", rest),
            None => (".", if before.is_empty() { after.trim_start() } else { after }),
        };
        let (parameter, name) = if mentions_it { (format!(" {name} ->"), name) } else { (String::new(), "it") };
        let body = format!("{before}{name}{after}");
        if body.contains("\"\"\"") || has_comment(&body) && !body.contains('\n') && !body.contains('"') {
            return None;
        }
        let indent = indent_of(user);
        let is_long = indent.len() + user.text().len() > 90;
        let block = match body.contains('\n') || is_long && !opened.text().contains('\n') {
            true => format!("\n{indent}{}{}\n{indent}", draft.unit, body.replace('\n', &format!("\n{}", draft.unit))),
            false => format!(" {body} "),
        };
        draft.replace(user.span(), format!("{}{dot}use {{{parameter}{block}}}", whole_text(opened)));
        Some(title)
    }

    fn try_with_resources(&self, draft: &mut Draft<'p>, statement: Node<'p>) -> Option<&'static str> {
        let (cx, opened, name) = (self.cx, self.opened, self.name.as_str());
        let written = spell_type(cx, draft, opened)?;
        let can_close =
            thrown_by_release(cx, cx.type_of(opened), "close").is_none_or(|thrown| is_handled(statement, thrown));
        // An assignment within the statement may be what the opening expression reads.
        let is_reordered = statement.descendants().any(|it| it.is(Kind::Assign) && it.precedes(opened));
        if !can_close
            || is_reordered
            || !matches!(statement.kind(), Kind::Call | Kind::Assign | Kind::Local | Kind::Return)
        {
            return None;
        }
        if statement.is(Kind::Local) {
            (!shares_declaration(statement)).then_some(())?;
            split_declaration(draft, statement, statement)?;
        }
        let declaration = format!("({written} {name} = {})", opened.text());
        // A call that was chained on the next line now fits beside the name.
        let mut replaced = whole(opened);
        let after = &draft.file.source.text[replaced.end as usize..];
        if after.trim_start().starts_with('.') {
            replaced.end += (after.len() - after.trim_start().len()) as u32;
        }
        draft.replace(replaced, name);
        let block = statement.parent()?;
        let fills_try = block.role() == Role::Body
            && block.parent().is_some_and(|it| it.is(Kind::Try) && !it.has_child(Role::Resource))
            && block.children().count() == 1;
        if fills_try && !statement.is(Kind::Local) && !declaration.contains('\n') {
            draft.insert(block.span().start, declaration + " ");
        } else {
            let (indent, span) = (indent_of(statement), terminated(statement));
            draft.insert(span.start, format!("try {declaration} {{\n{indent}{}", draft.unit));
            draft.indent(span, &[statement]);
            draft.insert_after(statement, "}");
        }
        Some("Close it with try-with-resources")
    }
}
