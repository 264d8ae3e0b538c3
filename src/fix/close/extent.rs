//! The statements during which a resource in a variable is needed.

use super::dependence::{is_complete, is_lazy, is_lazy_type};
use crate::analysis::{Analysis, Resource, Target};
use crate::fix::layout::stands_alone;
use crate::model::{Kind, Node, Role};

pub struct Extent<'p> {
    /// From the statement after the acquisition to the last that needs the resource.
    pub statements: Vec<Node<'p>>,
    /// The rest of the block.
    pub rest: Vec<Node<'p>>,
    /// Whether something that may depend on the resource leaves the statements.
    pub is_doubtful: bool,
}

impl<'p> Extent<'p> {
    /// `None` if the resource, or something that reads from it, is used outside the block or later.
    pub fn of(cx: &Analysis<'p>, resource: &Resource<'p>, acquisition: Node<'p>, variable: Node<'p>) -> Option<Self> {
        let block = acquisition.parent()?;
        let mut following: Vec<_> = block.all(Role::Statement).filter(|&it| acquisition.precedes(it)).collect();
        let is_overwritten = |it: &Node<'p>| {
            it.name() == "="
                && it.value().is_some_and(|new| !new.is(Kind::Null))
                && it.child(Role::Target).is_some_and(|target| reads(cx, target, &[variable]))
        };
        let until = following.iter().position(is_overwritten).unwrap_or(following.len());
        let mut dependants = vec![variable];
        let (mut length, mut is_doubtful) = (0, false);
        for (index, statement) in following[..until].iter().enumerate() {
            for node in statement.descendants() {
                if !reads(cx, node, &dependants) {
                    continue;
                }
                length = index + 1;
                let is_resource = reads(cx, node, &resource.variables);
                if is_resource && cx.activation(node) != cx.activation(acquisition) {
                    return None;
                }
                let Some((value, receiver)) = destination(cx, node) else { continue };
                let is_declared_lazy = is_lazy_type(cx, cx.type_of(receiver));
                if is_complete(cx, value) || is_complete(cx, receiver) {
                    continue;
                }
                if receiver.is(Kind::Local) && block.contains(receiver) {
                    dependants.push(receiver);
                } else if is_lazy(cx, value) || is_declared_lazy || resource.variables.contains(&receiver) {
                    return None;
                } else {
                    is_doubtful = true;
                }
            }
        }
        let rest = following.split_off(length);
        following.iter().all(|&statement| stands_alone(statement)).then_some(Self {
            statements: following,
            rest,
            is_doubtful,
        })
    }

    /// The declarations among the statements that the rest of the block uses.
    pub fn needed_later(&self) -> Vec<Node<'p>> {
        declared_for(&self.statements, &self.rest)
    }

    /// Takes in statements until none of its declarations is needed after it.
    pub fn widen(&mut self) -> Option<()> {
        while !self.needed_later().is_empty() {
            self.statements.push(Some(self.rest.remove(0)).filter(|&next| stands_alone(next))?);
        }
        Some(())
    }
}

/// The declarations among `statements` whose names `users` mention.
pub fn declared_for<'p>(statements: &[Node<'p>], users: &[Node<'p>]) -> Vec<Node<'p>> {
    let is_used = |it: &Node| users.iter().flat_map(|user| user.descendants()).any(|node| node.word() == it.word());
    let declares = |it: &Node| matches!(it.kind(), Kind::Local | Kind::Class | Kind::Function);
    statements.iter().copied().filter(declares).filter(is_used).collect()
}

pub fn reads<'p>(cx: &Analysis<'p>, node: Node<'p>, variables: &[Node<'p>]) -> bool {
    node.is(Kind::Name)
        && variables.iter().any(|variable| variable.word() == node.word())
        && matches!(cx.target(node), Target::Variable(variable) if variables.contains(&variable))
}

/// The value that is computed from a read, and the variable, field or function that it goes to.
fn destination<'p>(cx: &Analysis<'p>, read: Node<'p>) -> Option<(Node<'p>, Node<'p>)> {
    for (child, parent) in read.path_up() {
        let is_call = matches!(child.kind(), Kind::Call | Kind::Select);
        match (parent.kind(), child.role()) {
            _ if is_call && is_complete(cx, child) => return None,
            (_, Role::Condition | Role::Target) => return None,
            (Kind::Local, _) => return Some((child, parent)),
            (Kind::Assign, _) => {
                let target = parent.child(Role::Target)?;
                let (Target::Variable(it) | Target::Field(it)) = cx.target(target) else {
                    return Some((child, target));
                };
                return Some((child, it));
            }
            (Kind::Return, _) => return Some((child, parent.enclosing(Kind::Function).unwrap_or(child))),
            (Kind::Function, _) if !child.is(Kind::Block) => return Some((read, parent)),
            (Kind::Block, _) if !parent.branches().contains(&child) => return None,
            (Kind::Loop | Kind::Function | Kind::Throw, _) => return None,
            _ => {}
        }
    }
    None
}
