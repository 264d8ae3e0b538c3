//! A resource that a local variable holds.

use super::extent::{Extent, reads};
use super::is_done_after_use;
use crate::analysis::{Analysis, Resource, Target, Use};
use crate::finding::Fix;
use crate::fix::checked::{is_auto_closeable, is_handled, thrown_by_release};
use crate::fix::draft::{Draft, Safety};
use crate::fix::layout::{
    above_comments, has_comment, indent_of, is_kotlin, is_plain_statement, next_line, rest_of_line, shares_declaration,
    stands_alone, takes_suffix, terminated, type_text, whole,
};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Effect;
use crate::workspace::Span;

struct Closing<'a, 'p> {
    cx: &'a Analysis<'p>,
    draft: Draft<'p>,
    resource: &'a Resource<'p>,
    /// The declaration or assignment that gives the variable the resource.
    acquisition: Node<'p>,
    variable: Node<'p>,
    extent: Extent<'p>,
    /// The statements that release it today, and that the new release makes needless.
    replaced: Vec<Node<'p>>,
}

pub fn close<'p>(cx: &Analysis<'p>, resource: &Resource<'p>, acquisition: Node<'p>, variable: Node<'p>) -> Option<Fix> {
    // A declaration in a `case` stays in scope in the next one.
    let is_in_case = acquisition.parent()?.parent()?.has(Flags::FALLS_THROUGH);
    if !is_plain_statement(acquisition) || shares_declaration(acquisition) && acquisition == variable || is_in_case {
        return None;
    }
    // Between the opening and the variable lies code that can fail too.
    if resource
        .site
        .ancestors()
        .take_while(|&it| it != acquisition)
        .any(|it| it.is(Kind::Lambda) && it.taken_by().is_some_and(|call| cx.does(call, Effect::Catches)))
    {
        return None;
    }
    let extent = Extent::of(cx, resource, acquisition, variable)?;
    let closing =
        Closing { cx, draft: Draft::at(acquisition), resource, acquisition, variable, extent, replaced: Vec::new() };
    closing.write()
}

impl<'p> Closing<'_, 'p> {
    fn write(mut self) -> Option<Fix> {
        let (cx, variable) = (self.cx, self.variable);
        let final_release = self.extent.statements.iter().rev().copied().find(|&it| self.release_in(it).is_some());
        let references = cx.references(variable);
        let is_inside = |node: Node<'p>| {
            self.acquisition.contains(node) || self.extent.statements.iter().any(|it| it.contains(node))
        };
        let is_confined = references.iter().all(|&used| is_inside(used));
        let is_reassigned = references
            .iter()
            .any(|&used| used.role() == Role::Target && !self.acquisition.contains(used) && is_inside(used));
        let may_be_shared =
            final_release.is_none() && (!is_confined || self.is_handed_on() || !is_done_after_use(cx, self.resource));
        if is_reassigned || may_be_shared || self.extent.statements.is_empty() {
            return None;
        }
        self.replaced = self.needless_releases();
        let is_replaced = |release: &Node<'p>| self.replaced.iter().any(|it| it.contains(*release));
        let kept: Vec<_> =
            self.resource.releases.iter().copied().filter(|it| is_inside(*it) && !is_replaced(it)).collect();
        // Closing twice is harmless, but recycling twice throws.
        let is_idempotent = self.resource.release[0] == "close" && self.resource.of.class().is_none();
        let is_in_finally =
            |release: &Node<'p>| release.path_up().any(|(child, _)| child.role() == Role::Finally && is_inside(child));
        if !kept.is_empty() && !is_idempotent || kept.iter().any(is_in_finally) {
            return None;
        }
        let is_safe = !self.extent.is_doubtful
            && !self.extent.statements.iter().flat_map(|it| it.descendants()).any(|it| self.is_captured(it));
        let moved = final_release.filter(|it| self.replaced.contains(it));
        let is_plain = self
            .replaced
            .iter()
            .all(|&it| self.release_in(it).is_some_and(|call| call.name() == "close" && call.argument(0).is_none()));
        let title = match () {
            () if is_confined && self.can_manage(is_plain && moved.is_some()) && self.draft.kotlin => {
                self.call_use().map(|()| "Close it with `use`")
            }
            () if is_confined && self.can_manage(is_plain && moved.is_some()) => {
                self.try_with_resources().map(|()| "Close it with try-with-resources")
            }
            () => self.release_finally(moved).map(|()| "Release it after its last use"),
        }?;
        self.draft.finish(title, Safety::safe_if(is_safe))
    }

    /// Whether a closure that runs later reads something declared beside the resource, which may depend on it.
    fn is_captured(&self, node: Node<'p>) -> bool {
        let declared: Vec<_> = self
            .extent
            .statements
            .iter()
            .copied()
            .filter(|it| it.is(Kind::Local) && !super::is_complete(self.cx, *it))
            .collect();
        reads(self.cx, node, &declared) && self.cx.activation(node) != self.cx.activation(self.acquisition)
    }

    /// Whether it is given to a new object that is no wrapper, such as a thread that goes on to use it.
    fn is_handed_on(&self) -> bool {
        let uses = self.resource.wrappers.iter().chain([&self.resource.site]).flat_map(|&it| self.cx.uses(it));
        uses.into_iter().any(|used| matches!(used, Use::Argument { call, .. } if self.cx.constructed(call).is_some() && !self.resource.wrappers.contains(&call)))
    }

    /// The call, if all that a statement does is release the variable, maybe after a test for null.
    fn release_in(&self, statement: Node<'p>) -> Option<Node<'p>> {
        let is_variable = |node: Node<'p>| reads(self.cx, node, &[self.variable]);
        let only = |block: Node<'p>| block.children().next().filter(|_| block.children().count() == 1);
        match statement.kind() {
            _ if has_comment(statement.text()) => None,
            Kind::If if !statement.has_child(Role::Else) => {
                let (left, right) = statement.child(Role::Condition).filter(|test| test.name() == "!=")?.operands()?;
                let then = statement.child(Role::Then).filter(|_| is_variable(left) && right.is(Kind::Null))?;
                self.release_in(if then.is(Kind::Block) { only(then)? } else { then })
            }
            Kind::Call if self.resource.releases.contains(&statement) => {
                let is_direct = statement.receiver().is_some_and(is_variable) && statement.argument(0).is_none();
                let is_helper = statement.arguments().count() == 1
                    && statement.argument(0).is_some_and(is_variable)
                    && (self.cx.does(statement, Effect::ReleasesArgument)
                        || statement.name().to_lowercase().contains("close"));
                (is_direct || is_helper).then_some(statement)
            }
            _ => None,
        }
    }

    /// The releases after which nothing happens but other releases and leaving.
    fn needless_releases(&self) -> Vec<Node<'p>> {
        let is_inert = |it: Node<'p>| {
            it.descendants().all(|part| {
                !matches!(part.kind(), Kind::Call | Kind::Class | Kind::Assign)
                    || part.name().starts_with("close")
                    || it.is(Kind::Throw)
            })
        };
        let is_last = |statement: Node<'p>| {
            let Some(block) = statement.parent() else { return false };
            let is_top = self.extent.statements.contains(&statement);
            let siblings: Vec<_> =
                if is_top { self.extent.statements.clone() } else { block.all(Role::Statement).collect() };
            let after: Vec<_> = siblings.into_iter().filter(|&it| statement.precedes(it)).collect();
            // Inside a `try`, leaving may be caught, and the release may be all that throws what is caught.
            let mut scopes = statement.ancestors().take_while(|&it| Some(it) != self.acquisition.parent());
            let leaves = after.last().is_some_and(|it| matches!(it.kind(), Kind::Return | Kind::Throw))
                && !scopes.any(|it| matches!(it.kind(), Kind::Try | Kind::Lambda));
            (is_top || leaves) && after.into_iter().all(is_inert)
        };
        let candidates = self.extent.statements.iter().flat_map(|it| it.descendants());
        let mut found: Vec<Node<'p>> = Vec::new();
        for statement in candidates.filter(|&it| it.role() == Role::Statement && self.release_in(it).is_some()) {
            if is_plain_statement(statement) && is_last(statement) && !found.iter().any(|it| it.contains(statement)) {
                found.push(statement);
            }
        }
        found
    }

    /// Whether the language's own construct compiles here. A `close()` in the block shows that it would.
    fn can_manage(&self, is_closed_plainly: bool) -> bool {
        let of = self.cx.type_of(self.variable);
        let is_quiet_helper = !is_closed_plainly
            && !self.replaced.is_empty()
            && self.replaced.iter().any(|&it| self.release_in(it).is_some_and(|call| call.argument(0).is_some()));
        if !is_auto_closeable(self.cx, of, self.variable)
            || is_quiet_helper
            || self.resource.release[0] == "shutdown"
            || self.acquisition != self.variable && !self.can_declare_here()
        {
            return false;
        }
        if !self.draft.kotlin {
            return is_closed_plainly || self.may_throw_here("close");
        }
        // Older compilers allow no jump out of a lambda, and none lets a lambda set a `val` of the class.
        let is_barred = |node: Node<'p>| match node.kind() {
            Kind::Break | Kind::Continue => {
                !node.name().is_empty() || node.enclosing(Kind::Loop).is_some_and(|it| it.contains(self.acquisition))
            }
            Kind::Assign => node.child(Role::Target).and_then(|it| self.cx.field_read(it)).is_some_and(|field| {
                field.has(Flags::FINAL) || field.initializer().is_none() && !field.has(Flags::LATEINIT)
            }),
            _ => false,
        };
        let is_leaving = |it: &&Node<'p>| self.extent.needed_later().is_empty() && self.extent.rest.contains(it);
        !self
            .extent
            .statements
            .iter()
            .chain(self.extent.rest.iter().filter(|it| !is_leaving(it)))
            .flat_map(|it| it.descendants())
            .any(is_barred)
    }

    fn may_throw_here(&self, method: &str) -> bool {
        let thrown = thrown_by_release(self.cx, self.cx.type_of(self.variable), method);
        self.draft.kotlin || thrown.is_none_or(|thrown| is_handled(self.acquisition, thrown))
    }

    /// Whether an earlier, empty declaration can move down to the assignment.
    fn can_declare_here(&self) -> bool {
        self.variable.value().is_none_or(|value| value.is(Kind::Null))
            && !shares_declaration(self.variable)
            && is_plain_statement(self.variable)
            && rest_of_line(self.variable.file, terminated(self.variable).end).is_empty()
    }

    /// The statements that stay, once the replaced releases are removed.
    fn remove_replaced(&mut self) -> Vec<Node<'p>> {
        self.replaced.iter().for_each(|&release| self.draft.remove(release));
        if self.acquisition != self.variable && self.can_declare_here() && !self.extent.statements.is_empty() {
            self.draft.remove(self.variable);
        }
        self.extent.statements.iter().copied().filter(|it| !self.replaced.contains(it)).collect()
    }

    /// Indents the extent from the line after `header`, and ends it with `footer`.
    fn enclose(&mut self, header: Node<'p>, footer: &str) -> Option<()> {
        let last = *self
            .extent
            .statements
            .iter()
            .rfind(|it| !self.replaced.contains(it))
            .filter(|last| header.precedes(**last))?;
        let lines = Span { start: next_line(self.draft.file, terminated(header).end), end: terminated(last).end };
        if rest_of_line(self.draft.file, lines.start).is_empty() {
            self.draft.replace(Span { start: lines.start, end: next_line(self.draft.file, lines.start) }, "");
        }
        self.draft.indent(lines, &self.extent.statements);
        self.draft.insert_lines(next_line(self.draft.file, lines.end), indent_of(self.acquisition), footer);
        Some(())
    }

    /// The one declaration that the rest of the block needs, if it ends the extent.
    fn result(&self) -> Option<Node<'p>> {
        let [only] = self.extent.needed_later()[..] else { return None };
        let is_last = self.extent.statements.iter().rfind(|it| !self.replaced.contains(it)) == Some(&only);
        (is_last
            && only.is(Kind::Local)
            && only.value().is_some()
            && !only.has_child(Role::Annotation)
            && !shares_declaration(only))
        .then_some(only)
    }

    /// Closing later than the code does today would leave written data unflushed meanwhile.
    fn widen(&mut self) -> Option<()> {
        let length = self.extent.statements.len();
        self.extent.widen()?;
        if self.extent.statements.len() > length {
            self.replaced = self.needless_releases();
            let is_release_moved =
                self.extent.statements.iter().all(|&it| self.release_in(it).is_none() || self.replaced.contains(&it));
            (is_release_moved || self.resource.release[0] == "close").then_some(())?;
        }
        Some(())
    }

    fn try_with_resources(&mut self) -> Option<()> {
        let (cx, acquisition) = (self.cx, self.acquisition);
        match self.result().and_then(|local| split_declaration(&mut self.draft, local, acquisition)) {
            Some(()) => {}
            None => self.widen()?,
        }
        let mut declarations = vec![match acquisition == self.variable {
            true => acquisition.text().trim_end_matches(';').to_owned(),
            false => format!("{} {}", type_text(self.variable)?, acquisition.text()),
        }];
        // A wrapper that is declared next is closed too, and first, so that it is flushed.
        let is_wrapper = |it: &Node<'p>| {
            it.is(Kind::Local)
                && it.value().is_some_and(|value| self.resource.wrappers.contains(&value))
                && cx.writes(*it).len() == 1
                && !shares_declaration(*it)
                && is_auto_closeable(cx, cx.type_of(*it), *it)
                && !self.extent.needed_later().contains(it)
                && !has_comment(
                    self.draft
                        .file
                        .text(Span { start: acquisition.span().end, end: next_line(it.file, it.span().end) }),
                )
                && thrown_by_release(cx, cx.type_of(*it), "close").is_none_or(|thrown| is_handled(acquisition, thrown))
        };
        let wrappers: Vec<_> = self.extent.statements.iter().copied().take_while(is_wrapper).collect();
        declarations.extend(wrappers.iter().map(|it| it.text().trim_end_matches(';').to_owned()));
        let own = std::mem::replace(&mut self.variable, wrappers.last().copied().unwrap_or(acquisition));
        if !wrappers.is_empty() {
            let more = self
                .needless_releases()
                .into_iter()
                .filter(|&it| self.release_in(it).is_some_and(|call| call.argument(0).is_none()));
            let more: Vec<_> = more.collect();
            self.replaced.extend(more);
        }
        self.variable = own;
        let last_header = wrappers.last().copied().unwrap_or(acquisition);
        let header = Span { start: acquisition.span().start, end: terminated(last_header).end };
        let body = self.remove_replaced();
        (body.len() > wrappers.len()).then_some(())?;

        // A `try` that does nothing else takes the resource itself.
        let block = acquisition.parent()?;
        let fills_block =
            block.children().next() == Some(acquisition) && self.extent.rest.is_empty() && self.result().is_none();
        let opening = self.draft.file.text(Span { start: block.span().start + 1, end: header.start });
        let around = block
            .parent()
            .filter(|it| it.is(Kind::Try) && block.role() == Role::Body && fills_block && opening.trim().is_empty());
        let separator = |at: Node| format!(";\n{}     ", indent_of(at));
        match around.filter(|_| rest_of_line(self.draft.file, header.end).is_empty()) {
            Some(around) => {
                let list = declarations
                    .iter()
                    .map(|it| it.replace(&format!("\n{}", indent_of(acquisition)), &format!("\n{}", indent_of(around))))
                    .collect::<Vec<_>>()
                    .join(&separator(around));
                match around.all(Role::Resource).last() {
                    Some(last) => self.draft.insert(last.span().end, separator(around) + &list),
                    None => self.draft.insert(block.span().start, format!("({list}) ")),
                }
                let first = above_comments(self.draft.file, body[wrappers.len()].span().start);
                let next = next_line(self.draft.file, header.end);
                let is_gap = self.draft.file.text(Span { start: next, end: first }).trim().is_empty();
                self.draft.replace(
                    Span {
                        start: next_line(self.draft.file, block.span().start),
                        end: if is_gap { first } else { next },
                    },
                    "",
                );
                Some(())
            }
            None => {
                self.draft.replace(header, format!("try ({}) {{", declarations.join(&separator(acquisition))));
                self.enclose(last_header, "}")
            }
        }
    }

    fn call_use(&mut self) -> Option<()> {
        let (acquisition, name) = (self.acquisition, self.variable.name());
        let (value, result) = (acquisition.value()?, self.result());
        let has_value = value.is(Kind::Call) && takes_suffix(value) && !self.variable.has_child(Role::Annotation);
        let result = result.filter(|_| has_value);
        if result.is_none() {
            self.widen()?;
        }
        let body = self.remove_replaced();
        let last = *body.last()?;
        // The lambda's value can stand for a last `return`, or be what the rest of the block needs.
        let returned = Some(last).filter(|it| it.is(Kind::Return) && it.name().is_empty() && it.value().is_some());
        let lead =
            result.or(returned).and_then(|it| Some(Span { start: it.span().start, end: whole(it.value()?).start }));
        let lead_text = lead.map_or("", |lead| self.draft.file.text(lead));
        let lead_text =
            if lead_text.contains('\n') { format!("{} ", lead_text.trim_end()) } else { lead_text.to_owned() };
        lead.into_iter().for_each(|lead| self.draft.replace(lead, ""));
        if has_value {
            self.draft.replace(Span { start: acquisition.span().start, end: whole(value).start }, lead_text);
            self.draft.insert(whole(value).end, format!(".use {{ {name} ->"));
        } else {
            (acquisition == self.variable).then_some(())?;
            let uses_it = body
                .iter()
                .flat_map(|it| it.descendants())
                .any(|it| matches!(self.cx.target(it), Target::It(outer) if outer.contains(acquisition)));
            self.draft
                .insert_after(acquisition, &format!("{lead_text}{name}.use {{{}", if uses_it { " _ ->" } else { "" }));
        }
        self.enclose(acquisition, "}")
    }

    fn release_finally(&mut self, moved: Option<Node<'p>>) -> Option<()> {
        let (name, method) = (self.variable.name(), self.resource.release[0]);
        let is_declared_nullable = self.variable.child(Role::Type).is_some_and(|it| it.has(Flags::NULLABLE));
        let value = self.acquisition.value()?;
        let may_be_null = is_declared_nullable
            || value.has(Flags::NULLABLE)
            || self.cx.references(self.variable).iter().any(|&it| is_tested(it));
        let call = moved.and_then(|it| self.release_in(it));
        let release = match (call, may_be_null, self.draft.kotlin) {
            (Some(call), ..) if call.argument(0).is_some() => format!("{}{}", call.text(), self.draft.end),
            (None, ..)
                if !self.may_throw_here(method)
                    || self.cx.type_of(self.variable).is_unknown() && !self.draft.kotlin =>
            {
                return None;
            }
            (_, true, true) => format!("{name}?.{}()", call.map_or(method, Node::name)),
            (_, true, false) => self
                .draft
                .block(&format!("if ({name} != null)"), &format!("{name}.{}();", call.map_or(method, Node::name))),
            (_, false, _) => format!("{name}.{}(){}", call.map_or(method, Node::name), self.draft.end),
        };
        if !self.extent.needed_later().is_empty() {
            // With no way out before it, a plain call does, and leaves the declarations where they are.
            let exits = |it: Node<'p>| {
                matches!(it.kind(), Kind::Return | Kind::Throw | Kind::Break | Kind::Continue)
                    || it.is(Kind::Call) && self.cx.does(it, Effect::Throws)
            };
            let is_watched = self.acquisition.ancestors().any(|it| it.is(Kind::Try) || it.has_child(Role::Throws));
            if self.resource.releases.is_empty()
                && method == "recycle"
                && !is_watched
                && !self.extent.statements.iter().flat_map(|it| it.descendants()).any(exits)
            {
                self.draft.insert_after(*self.extent.statements.last()?, &release);
                return Some(());
            }
            if self.result().and_then(|local| split_declaration(&mut self.draft, local, self.acquisition)).is_none() {
                self.widen()?;
                moved.is_none_or(|it| self.replaced.contains(&it)).then_some(())?;
            }
        }
        self.replaced.iter().for_each(|&it| self.draft.remove(it));
        self.draft.insert_after(self.acquisition, "try {");
        self.enclose(self.acquisition, &self.draft.block("} finally", &release))
    }
}

/// Declares a variable above `before`, and leaves an assignment where its declaration was.
pub fn split_declaration<'p>(draft: &mut Draft<'p>, local: Node<'p>, before: Node<'p>) -> Option<()> {
    let declared = local.child(Role::Type)?;
    let is_braced_array = local.value().is_some_and(|value| value.text().starts_with('{'));
    let end = if draft.kotlin { declared.span().start + type_text(local)?.len() as u32 } else { local.name_span().end };
    let is_plain = draft.file.source.text[end as usize..].trim_start().starts_with('=') && stands_alone(local);
    // Once declared earlier, it would hide a field of its name from the code in between.
    let between =
        before.parent()?.descendants().filter(|it| before.span().start <= it.span().start && it.precedes(local));
    if is_braced_array || !is_plain || between.into_iter().any(|it| it.word() == local.word()) {
        return None;
    }
    let head = Span { start: local.span().start, end };
    let at = above_comments(draft.file, before.span().start);
    draft.insert_lines(at, indent_of(before), &format!("{}{}", draft.file.text(head), draft.end));
    draft.replace(head, local.name());
    Some(())
}

/// Whether this use of a variable shows that it may hold null.
pub fn is_tested(used: Node) -> bool {
    let Some(parent) = used.parent() else { return false };
    parent.has(Flags::NULLABLE) && used.role() == Role::Receiver
        || is_kotlin(used) && used.has(Flags::WRAPPED)
        || parent.is(Kind::Binary) && (parent.name() == "?:" || parent.children().any(|it| it.is(Kind::Null)))
}
