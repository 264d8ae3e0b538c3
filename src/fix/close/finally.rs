//! Releases a variable's resource in a `finally` block, where the language's own construct is ruled out.

use super::locals::{is_nullable, split_declaration};
use super::variable::Closing;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Effect;

impl<'p> Closing<'_, 'p> {
    /// `moved` is the release that the code has today, if it goes into the block.
    pub fn release_finally(&mut self, moved: Option<Node<'p>>) -> Option<()> {
        let (name, method) = (self.variable.name(), self.resource.release[0]);
        let may_be_null = is_nullable(self.cx, self.variable) || self.acquisition.value()?.has(Flags::NULLABLE);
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
