//! What repeats a piece of code within its function, and what stays the same meanwhile.

use super::{Analysis, Target, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

impl<'p> Analysis<'p> {
    /// The loop or iterating lambda that a node runs in on each iteration, within its function.
    pub fn repeated_by(&self, node: Node<'p>) -> Option<Node<'p>> {
        for (child, scope) in node.path_up() {
            match scope.kind() {
                Kind::Loop
                    if matches!(child.role(), Role::Body | Role::Condition | Role::Update) && !is_retry(scope) =>
                {
                    return Some(scope);
                }
                Kind::Lambda
                    if scope
                        .taken_by()
                        .is_some_and(|call| self.does(call, Effect::Iterates) && !folds_result(call)) =>
                {
                    return Some(scope);
                }
                Kind::Lambda if !self.runs_in_place(scope) => return None,
                Kind::Function | Kind::Field | Kind::Throw | Kind::Return | Kind::Catch => return None,
                Kind::Block if scope.all(Role::Statement).last().is_some_and(|last| ends_loop(last, scope)) => {
                    return None;
                }
                _ => {}
            }
        }
        None
    }

    /// Whether a node lies in a branch of the loop that only fills a cache.
    pub fn is_guarded_within(&self, node: Node<'p>, repeated: Node<'p>) -> bool {
        !self.every_time(repeated).contains(&node)
    }

    /// Whether an expression has the same value on every iteration.
    pub fn is_invariant(&self, value: Node<'p>, repeated: Node<'p>) -> bool {
        let is_changed = |variable: Node<'p>| {
            repeated.descendants().any(|node| node.role() == Role::Target && node.word() == variable.word())
        };
        value.descendants().all(|node| match (node.kind(), self.target(node)) {
            (Kind::Lambda | Kind::Assign | Kind::Index | Kind::Class, _) => false,
            (_, Target::Variable(variable) | Target::Field(variable)) => {
                !repeated.contains(variable) && !is_changed(variable)
            }
            (_, Target::It(lambda)) => !repeated.contains(lambda),
            (Kind::Call, _) => {
                node.name().starts_with("get")
                    && node.receiver().is_none_or(|receiver| {
                        !self.is(receiver, Trait::Collection) && self.release_methods(self.type_of(receiver)).is_empty()
                    })
                    || self.is(node, Trait::Value)
                        && self.binding(node).api.is_some()
                        && node.receiver().is_none_or(|receiver| self.is(receiver, Trait::Value))
            }
            (Kind::Name | Kind::This, _) => self
                .receiver(node)
                .or_else(|| node.is(Kind::This).then(|| self.this(node)).flatten())
                .is_none_or(|receiver| !repeated.contains(receiver)),
            _ => true,
        })
    }

    /// Whether a new object can outlast the iteration or call that makes it.
    pub fn outlasts(&self, allocation: Node<'p>, scope: Node<'p>) -> bool {
        self.reach(allocation).into_iter().any(|reached| match reached.used {
            Use::Held { variable, at } => at == reached.site && !scope.contains(variable),
            Use::Stored { .. } | Use::Inserted { .. } | Use::Returned { .. } => true,
            Use::Argument { call, .. } => {
                let owner = self.receiver(call).map(|receiver| self.type_of(receiver)).unwrap_or_default();
                let only_reads = self.traits(owner).any(&[Trait::Canvas, Trait::Reusable, Trait::Value])
                    || !self.release_methods(owner).is_empty()
                    || call.name().starts_with("get")
                    || call.name() == "arraycopy";
                self.receiving_parameters(reached.used).is_empty() && !only_reads
            }
            Use::Receiver(at) => at == reached.site && self.activation(at) != self.activation(allocation),
            Use::Managed(_) | Use::Iterated(_) => false,
        })
    }
}

/// Whether the last statement of a block leaves the loop that the block is in.
fn ends_loop<'p>(last: Node<'p>, block: Node<'p>) -> bool {
    let leaves_switch = block
        .ancestors()
        .find(|scope| scope.is(Kind::Loop) || scope.has(Flags::FALLS_THROUGH))
        .is_some_and(|scope| !scope.is(Kind::Loop));
    match last.kind() {
        Kind::Return => last.name().is_empty(),
        Kind::Break => !leaves_switch,
        kind => kind == Kind::Throw,
    }
}

/// A loop that goes round only after an exception: its `try` ends by leaving it, or by setting its flag.
fn is_retry(repeated: Node) -> bool {
    let tested = || repeated.child(Role::Condition).into_iter().flat_map(Node::descendants);
    let sets_flag = |last: Node| {
        let flag = last.child(Role::Target).filter(|_| last.value().is_some_and(|value| value.is(Kind::Boolean)));
        flag.is_some_and(|flag| tested().any(|name| name.word() == flag.word()))
    };
    let attempts = repeated.body().into_iter().flat_map(Node::children).filter(|statement| statement.is(Kind::Try));
    attempts
        .filter_map(Node::body)
        .any(|body| body.all(Role::Statement).last().is_some_and(|last| ends_loop(last, body) || sets_flag(last)))
}

/// `Result.fold` takes a lambda for each outcome, and runs one of them once.
fn folds_result(call: Node) -> bool {
    call.name() == "fold" && call.arguments().all(|argument| argument.is(Kind::Lambda))
}
