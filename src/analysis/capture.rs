//! What a lambda, method reference or anonymous class holds on to.

use super::lifetime::has_outer_instance;
use super::{Analysis, Target};
use crate::model::{Flags, Kind, Node, Role};
use crate::workspace::Language;

impl<'p> Analysis<'p> {
    /// The values from outside that a closure keeps: variable reads, and classes for their `this`.
    pub fn captures(&self, closure: Node<'p>) -> Vec<Node<'p>> {
        let mut captured = Vec::new();
        // javac gives an anonymous class its outer instance whether it uses it or not.
        if closure.is(Kind::Class) && closure.language() == Language::Java {
            captured.extend(self.outer_instance(closure));
        }
        if closure.is(Kind::MethodReference) {
            let bound = self
                .receiver(closure)
                .filter(|&receiver| !matches!(self.target(receiver), Target::Type(_)) && !receiver.is(Kind::Type));
            return bound.into_iter().collect();
        }
        let mut variables = Vec::new();
        for node in closure.descendants().filter(|&node| node != closure) {
            let held = match (node.kind(), self.target_if_bare(node)) {
                (Kind::This, _) => self.this(node),
                (_, Some(Target::Variable(variable) | Target::It(variable)))
                    if !closure.contains(variable) && !variables.contains(&variable) =>
                {
                    variables.push(variable);
                    captured.push(node);
                    None
                }
                (_, Some(Target::Field(member) | Target::Function(member)))
                    if member.is_static() && !member.has_child(Role::Receiver) =>
                {
                    None
                }
                (_, Some(Target::New(made, _))) => {
                    made.class().filter(|&class| has_outer_instance(class)).and_then(Node::class)
                }
                (_, Some(_)) => self.receiver(node),
                (_, None) => None,
            };
            // Java's static code has no `this`, whatever a name that is not known may seem to be a member of.
            let has_no_instance =
                |held: Node<'p>| closure.path_up().any(|(member, class)| class == held && member.has(Flags::STATIC));
            captured.extend(
                held.filter(|&held| !closure.contains(held) && !captured.contains(&held) && !has_no_instance(held)),
            );
        }
        captured
    }

    fn target_if_bare(&self, node: Node<'p>) -> Option<Target<'p>> {
        (matches!(node.kind(), Kind::Name | Kind::Call | Kind::MethodReference) && !node.has_child(Role::Receiver))
            .then(|| self.target(node))
    }

    /// The class whose instance an inner or anonymous class is tied to.
    pub fn outer_instance(&self, class: Node<'p>) -> Option<Node<'p>> {
        let (member, outer) =
            class.path_up().find(|(child, parent)| parent.is(Kind::Class) && child.role() == Role::Member)?;
        (has_outer_instance(class) && !member.has(Flags::STATIC) && !outer.has(Flags::OBJECT)).then_some(outer)
    }
}
