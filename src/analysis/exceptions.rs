//! Whether the code shows that a call can throw.

use super::Analysis;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Returns, Trait};
use crate::workspace::Language;

impl<'p> Analysis<'p> {
    /// With `suspects_unknown`, a call of unknown code can where a `catch` or a `throws` expects it to.
    pub(super) fn may_throw(&self, call: Node<'p>, activation: Node<'p>, suspects_unknown: bool) -> bool {
        let subject = self.subject_type(call);
        let is_plumbing = self.does_any(call, &[Effect::Inline, Effect::Iterates, Effect::Wraps, Effect::Part])
            || self.may_do(call, &[Effect::IsOpen, Effect::IsReleased])
            || call.name().starts_with("as") && self.is_library_extension(call);
        let always_throws = self.constructed(call).is_none()
            && !self.traits(subject).has(Trait::InMemory)
            && self.platform_member(subject, "*").is_some_and(|all| all.effects.has(Effect::Throws));
        let declares_it = |callee: Node<'p>| {
            callee.has_child(Role::Throws)
                || callee.all(Role::Annotation).any(|annotation| annotation.name() == "Throws")
        };
        if self.does(call, Effect::Throws)
            || always_throws && !is_plumbing
            || self.callee(call).is_some_and(declares_it)
        {
            return true;
        }
        let mut scopes = call.path_up().take_while(|&(child, _)| child != activation);
        let handler = scopes.find(|(child, scope)| {
            scope.is(Kind::Catch)
                || scope.is(Kind::Try) && child.role() == Role::Body && scope.has_child(Role::Statement)
        });
        let expected: Vec<_> = match handler {
            Some((_, attempt)) if attempt.is(Kind::Try) => attempt
                .all(Role::Statement)
                .flat_map(Node::parameters)
                .filter_map(|caught| caught.child(Role::Type))
                .collect(),
            Some(_) => Vec::new(),
            None => activation.all(Role::Throws).collect(),
        };
        // The tables have the checked exceptions of Android's own types.
        let is_listed = subject.platform().is_some_and(|known| known.name.starts_with("android."));
        let is_expected = expected.iter().any(|exception| !is_listed || !is_checked(exception.unaliased_name()));
        let reads_like_getter = !call.has_child(Role::Argument)
            && ["get", "is", "has", "to", "as"].iter().any(|prefix| call.name().starts_with(prefix));
        let is_harmless = self.traits(subject).any(&[
            Trait::Value,
            Trait::Collection,
            Trait::Throwable,
            Trait::InMemory,
            Trait::Utility,
        ]) || self.returns(call).is_some_and(|result| !matches!(result, Returns::Type(_)))
            || subject.platform().is_some() && !call.has_child(Role::Argument);
        // A Java method shows what it throws.
        let is_known_safe = || {
            self.callee(call).is_some_and(|callee| {
                callee.language() == Language::Java
                    && callee.has_child(Role::Body)
                    && !callee.descendants().any(|node| node.is(Kind::Throw))
            })
        };
        suspects_unknown && is_expected && !is_plumbing && !is_known_safe() && !reads_like_getter && !is_harmless
    }
}

fn is_checked(exception: &str) -> bool {
    ["IO", "FileNotFound", "XmlPullParser", "JSON", "Parse", "Interrupted", "Remote"]
        .iter()
        .any(|kind| exception.strip_suffix("Exception") == Some(kind))
}
