//! What an expression allocates, and how much that costs.

use super::retention::article;
use super::{Analysis, Heat};
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};

impl<'p> Analysis<'p> {
    /// Whether a node allocates more than code of this heat should.
    pub fn is_wasteful(&self, node: Node<'p>, heat: Heat) -> bool {
        let fills_argument = self.does(node, Effect::Allocates)
            && node.arguments().count() == 1
            && node.arguments().all(|filled| self.is(filled, Trait::Reusable));
        self.does_any(node, heat.costs())
            && !self.reads_only_bounds(node)
            && !fills_argument
            && !self.is(node, Trait::Collection)
            || self.constructed(node).is_some_and(|made| self.traits(made).any(heat.costly_types()))
    }

    /// Whether a call decodes an image for nothing but its size, as its dropped result shows.
    pub fn reads_only_bounds(&self, call: Node<'p>) -> bool {
        self.does(call, Effect::CreatesBitmap) && call.arguments().count() > 1 && self.uses(call).is_empty()
    }

    /// Words for what a node allocates.
    pub fn describe_allocation(&self, node: Node<'p>) -> String {
        let made = self.type_of(node);
        match self.constructed(node) {
            _ if node.is(Kind::NewArray) || self.array_bytes(node).is_some() => "an array".to_owned(),
            Some(_) => format!("{} `{}`", article(made.name()), made.name()),
            None if made.platform().is_some() => {
                format!("{} `{}` from `{}`", article(made.name()), made.name(), node.name())
            }
            None => format!("the result of `{}`", node.name()),
        }
    }

    /// Whether a call builds something expensive: a formatter, a pattern, a client.
    pub fn is_costly(&self, call: Node<'p>) -> bool {
        call.is(Kind::Call)
            && (self.does(call, Effect::Costly)
                || self.constructed(call).is_some_and(|made| self.traits(made).has(Trait::Costly)))
    }

    /// The size in bytes of a new array of a constant length.
    pub fn array_bytes(&self, node: Node<'p>) -> Option<i64> {
        let element = match node.kind() {
            Kind::NewArray => node.child(Role::Type)?.name(),
            _ => node
                .name()
                .strip_suffix("Array")
                .filter(|_| self.constructed(node).is_some_and(|made| made.class().is_none()))?,
        };
        let width = match element.to_ascii_lowercase().as_str() {
            "byte" | "boolean" => 1,
            "short" | "char" => 2,
            "long" | "double" => 8,
            _ => 4,
        };
        let mut lengths = node.arguments().filter(|length| !length.is(Kind::Lambda)).peekable();
        lengths.peek()?;
        lengths.try_fold(width, |bytes: i64, length| bytes.checked_mul(self.constant(length)?))
    }
}
