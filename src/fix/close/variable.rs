//! A resource that a local variable holds: how long it is needed, and which edit releases it.

use super::dependence::{is_complete, is_done_after_use};
use super::extent::{Extent, reads};
use super::locals::has_next_case;
use super::releases::{needless_releases, release_in};
use crate::analysis::{Analysis, Escape, Resource, Use};
use crate::finding::Fix;
use crate::fix::checked::{is_handled, thrown_by_release};
use crate::fix::draft::{Draft, Safety};
use crate::fix::layout::{indent_of, is_plain_statement, next_line, rest_of_line, shares_declaration, terminated};
use crate::model::{Kind, Node, Role};
use crate::platform::Effect;
use crate::workspace::Span;

pub struct Closing<'a, 'p> {
    pub cx: &'a Analysis<'p>,
    pub draft: Draft<'p>,
    pub resource: &'a Resource<'p>,
    /// The declaration or assignment that gives the variable the resource.
    pub acquisition: Node<'p>,
    pub variable: Node<'p>,
    pub extent: Extent<'p>,
    /// The statements that release it today, and that the new release makes needless.
    pub replaced: Vec<Node<'p>>,
}

pub fn close<'p>(cx: &Analysis<'p>, resource: &Resource<'p>, acquisition: Node<'p>, variable: Node<'p>) -> Option<Fix> {
    let is_in_case = has_next_case(acquisition.parent()?);
    if !is_plain_statement(acquisition) || shares_declaration(acquisition) && acquisition == variable || is_in_case {
        return None;
    }
    // Between the opening and the variable lies code that can fail too.
    let catches =
        |it: Node<'p>| it.is(Kind::Lambda) && it.taken_by().is_some_and(|call| cx.does(call, Effect::Catches));
    let throws_first =
        cx.loss(resource).is_some_and(|loss| loss.how == Escape::Throws && acquisition.contains(loss.at));
    if throws_first || resource.site.ancestors().take_while(|&it| it != acquisition).any(catches) {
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
        self.replaced = needless_releases(self.cx, self.resource, self.variable, &self.extent);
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
        let title = match (is_confined && self.can_manage(), self.draft.kotlin) {
            (true, true) => self.call_use().map(|()| "Close it with `use`"),
            (true, false) => self.try_with_resources().map(|()| "Close it with try-with-resources"),
            (false, _) => self.release_finally(moved).map(|()| "Release it after its last use"),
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
            .filter(|it| it.is(Kind::Local) && !is_complete(self.cx, *it))
            .collect();
        reads(self.cx, node, &declared) && self.cx.activation(node) != self.cx.activation(self.acquisition)
    }

    /// Whether it is given to a new object that is no wrapper, such as a thread that goes on to use it.
    fn is_handed_on(&self) -> bool {
        let uses = self.resource.wrappers.iter().chain([&self.resource.site]).flat_map(|&it| self.cx.uses(it));
        uses.into_iter().any(|used| matches!(used, Use::Argument { call, .. } if self.cx.constructed(call).is_some() && !self.resource.wrappers.contains(&call)))
    }

    /// Whether the code around handles what the release declares. A call that declares the same shows that it does.
    pub fn may_throw_here(&self, method: &str) -> bool {
        let thrown_by = |value: Node<'p>| thrown_by_release(self.cx, self.cx.type_of(value), method);
        let handler =
            |node: Node<'p>| node.ancestors().find(|it| matches!(it.kind(), Kind::Try | Kind::Lambda | Kind::Function));
        let is_alike = |&call: &Node<'p>| {
            let is_beside = self.acquisition.parent().is_some_and(|block| block.contains(call))
                && handler(call) == handler(self.acquisition);
            let declares_same = |on: Node<'p>| {
                reads(self.cx, on, &[self.variable])
                    || thrown_by(on) == Some("IOException") && thrown_by(self.variable) == thrown_by(on)
            };
            call.name() == method
                && call.argument(0).is_none()
                && is_beside
                && call.receiver().is_some_and(declares_same)
        };
        self.draft.kotlin
            || thrown_by(self.variable).is_none_or(|thrown| is_handled(self.acquisition, thrown))
            || self.resource.releases.iter().any(is_alike)
    }

    pub fn release_in(&self, statement: Node<'p>) -> Option<Node<'p>> {
        release_in(self.cx, self.resource, self.variable, statement)
    }

    /// Indents the extent from the line after `header`, and ends it with `footer`.
    pub fn enclose(&mut self, header: Node<'p>, footer: &str) -> Option<()> {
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
    pub fn result(&self) -> Option<Node<'p>> {
        let [only] = self.extent.needed_later()[..] else { return None };
        let is_last = self.extent.statements.iter().rfind(|it| !self.replaced.contains(it)) == Some(&only);
        // Java would declare it apart only to return it.
        let is_returned = matches!(self.extent.rest[..], [exit] if exit.is(Kind::Return) && exit.value().is_some_and(|it| it.is(Kind::Name)));
        (is_last
            && (self.draft.kotlin || !is_returned)
            && only.is(Kind::Local)
            && only.value().is_some()
            && !only.has_child(Role::Annotation)
            && !shares_declaration(only))
        .then_some(only)
    }

    /// Closing later than the code does today would leave written data unflushed meanwhile.
    pub fn widen(&mut self) -> Option<()> {
        let length = self.extent.statements.len();
        self.extent.widen()?;
        if self.extent.statements.len() > length {
            self.replaced = needless_releases(self.cx, self.resource, self.variable, &self.extent);
            let is_release_moved =
                self.extent.statements.iter().all(|&it| self.release_in(it).is_none() || self.replaced.contains(&it));
            (is_release_moved || self.resource.release[0] == "close").then_some(())?;
        }
        Some(())
    }
}
