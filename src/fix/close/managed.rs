//! Hands a variable's resource to the language's own construct: try-with-resources, or `use`.

use super::locals::split_declaration;
use super::releases::needless_releases;
use super::variable::Closing;
use crate::analysis::Target;
use crate::fix::checked::{is_auto_closeable, is_handled, thrown_by_release};
use crate::fix::layout::{
    above_comments, has_comment, indent_of, is_plain_statement, line_start, next_line, rest_of_line,
    shares_declaration, takes_suffix, terminated, type_text, whole,
};
use crate::model::{Flags, Kind, Node, Role};
use crate::workspace::Span;

impl<'p> Closing<'_, 'p> {
    /// Whether the language's own construct compiles here, and does what the code does today.
    pub fn can_manage(&self) -> bool {
        let of = self.cx.type_of(self.variable);
        // A helper such as `closeQuietly` swallows what the construct would throw.
        let is_quiet =
            self.replaced.iter().filter_map(|&it| self.release_in(it)).any(|call| call.argument(0).is_some());
        if !is_auto_closeable(self.cx, of, self.variable)
            || is_quiet
            || self.resource.release[0] == "shutdown"
            || self.acquisition != self.variable && !self.can_declare_here()
        {
            return false;
        }
        if self.draft.kotlin { self.fits_in_lambda() } else { self.may_throw_here("close") }
    }

    fn fits_in_lambda(&self) -> bool {
        // Older compilers allow no jump out of a lambda, and none lets a lambda set a `val` of the class.
        let is_barred = |node: Node<'p>| match node.kind() {
            Kind::Break | Kind::Continue => {
                !node.name().is_empty() || node.enclosing(Kind::Loop).is_some_and(|it| it.contains(self.acquisition))
            }
            Kind::Assign => node.child(Role::Target).and_then(|it| self.cx.field_read(it)).is_some_and(|field| {
                field.has(Flags::FINAL) || field.initializer().is_none() && !field.has(Flags::LATEINIT)
            }),
            // The function needs no `return` after an endless loop, but does after a call.
            Kind::Loop => {
                node.parent() == self.acquisition.parent()
                    && node.child(Role::Condition).is_some_and(|it| it.text() == "true")
            }
            _ => self.acquisition.parent().is_some_and(|block| returns_to_outer_use(node, block)),
        };
        let rest = if self.extent.needed_later().is_empty() { &[][..] } else { &self.extent.rest };
        !self.extent.statements.iter().chain(rest).flat_map(|it| it.descendants()).any(is_barred)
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

    pub fn try_with_resources(&mut self) -> Option<()> {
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
        let of_wrappers =
            wrappers.iter().flat_map(|&wrapper| needless_releases(cx, self.resource, wrapper, &self.extent));
        self.replaced.extend(of_wrappers.filter(|it| it.is(Kind::Call) && it.argument(0).is_none()));
        let last_header = wrappers.last().copied().unwrap_or(acquisition);
        let header = Span { start: acquisition.span().start, end: terminated(last_header).end };
        let body = self.remove_replaced();
        (body.len() > wrappers.len()).then_some(())?;

        match self.surrounding_try(header) {
            Some(around) => self.add_to_try(around, &declarations, header, body[wrappers.len()]),
            None => {
                self.draft.replace(header, format!("try ({}) {{", declarations.join(&separator(acquisition))));
                self.enclose(last_header, "}")
            }
        }
    }

    /// A `try` that does nothing else can take the resource itself.
    fn surrounding_try(&self, header: Span) -> Option<Node<'p>> {
        let (file, block) = (self.draft.file, self.acquisition.parent()?);
        let opens_block = file.text(Span { start: block.span().start + 1, end: header.start }).trim().is_empty();
        let fills_block = opens_block && self.extent.rest.is_empty() && rest_of_line(file, header.end).is_empty();
        block.parent().filter(|it| it.is(Kind::Try) && block.role() == Role::Body && fills_block)
    }

    /// Moves the declarations in `header` into the parentheses of a `try`, whose body then starts with `first`.
    fn add_to_try(&mut self, around: Node<'p>, declarations: &[String], header: Span, first: Node<'p>) -> Option<()> {
        let (file, opening) = (self.draft.file, around.body()?.span().start);
        let (from, to) = (format!("\n{}", indent_of(self.acquisition)), format!("\n{}", indent_of(around)));
        let outdented: Vec<_> = declarations.iter().map(|it| it.replace(&from, &to)).collect();
        let list = outdented.join(&separator(around));
        match around.all(Role::Resource).last() {
            Some(last) => self.draft.insert(last.span().end, separator(around) + &list),
            None => self.draft.insert(opening, format!("({list}) ")),
        }
        let (next, first) = (next_line(file, header.end), above_comments(file, first.span().start));
        let is_gap = file.text(Span { start: next, end: first }).trim().is_empty();
        self.draft.replace(Span { start: next_line(file, opening), end: if is_gap { first } else { next } }, "");
        Some(())
    }

    pub fn call_use(&mut self) -> Option<()> {
        let (acquisition, name) = (self.acquisition, self.variable.name());
        let (value, result) = (acquisition.value()?, self.result());
        let is_on_first_line = line_start(value.file, value.span().start) <= acquisition.span().start;
        let has_value = value.is(Kind::Call)
            && takes_suffix(value)
            && is_on_first_line
            && !self.variable.has_child(Role::Annotation);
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
}

/// What goes between the resources of a `try` that starts where this node does.
fn separator(at: Node) -> String {
    format!(";\n{}     ", indent_of(at))
}

/// Whether the node is a `return@use` that a new `use` around `wrapped` would capture.
pub fn returns_to_outer_use<'p>(node: Node<'p>, wrapped: Node<'p>) -> bool {
    let mut inner = node.ancestors().take_while(|&it| wrapped.contains(it));
    node.is(Kind::Return) && node.name() == "use" && !inner.any(|it| it.is(Kind::Call) && it.name() == "use")
}
