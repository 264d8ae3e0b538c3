//! How long background work goes on, and whether it may be cancelled.

use super::calls::returns_from;
use super::{Analysis, Deadline, Obligation};
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};

/// Work that is named for one of these loses the user's data if it is cancelled.
const LASTING_VERBS: &[&str] = &[
    "save", "delete", "remove", "write", "upload", "send", "copy", "move", "import", "export", "insert", "update",
    "rename", "upgrade", "migrate", "reset",
];

/// One-off work that is due sooner than this is gone before anyone could notice.
const SHORT_DELAY_MS: i64 = 1000;

impl<'p> Obligation<'p> {
    /// The argument that says when the work is due.
    pub fn delay(&self) -> Option<Node<'p>> {
        self.site.argument(self.duty?.delay?).filter(|delay| !delay.is(Kind::Lambda)).or(self.site.argument(0))
    }
}

impl<'p> Analysis<'p> {
    /// Whether a delay is too short to matter, if it is a constant.
    pub fn is_short_delay(&self, delay: Node<'p>) -> Option<bool> {
        self.constant(delay).map(|millis| millis < SHORT_DELAY_MS)
    }

    /// Whether a coroutine's code collects a flow or loops with no end of its own.
    pub fn collects_for_ever(&self, work: Node<'p>) -> bool {
        let is_limit = |step: Node<'p>| {
            step.is(Kind::Call) && self.may_do(step, &[Effect::Limits]) && step.name().starts_with("take")
        };
        work.descendants().any(|node| {
            let collects = node.is(Kind::Call)
                && self.does(node, Effect::Waits)
                && (node.name().starts_with("co") || node.name().starts_with("await"));
            self.loops_for_ever(node) || collects && !node.descendants().any(is_limit)
        })
    }

    /// Whether a node is a loop that only cancellation or an exception ends.
    pub fn loops_for_ever(&self, node: Node<'p>) -> bool {
        let leaves = |jump: Node<'p>| match jump.kind() {
            Kind::Break => !jump.name().is_empty() || jump.enclosing(Kind::Loop) == Some(node),
            Kind::Return => returns_from(jump).is_some_and(|function| function.contains(node)),
            _ => false,
        };
        node.is(Kind::Loop)
            && !node.has_child(Role::Value)
            && node.child(Role::Condition).is_none_or(|test| matches!(test.text(), "true" | "isActive"))
            && !node.descendants().any(leaves)
    }

    /// The code that a task runs, with that of the Runnable that it is built on.
    pub fn code_of(&self, work: Node<'p>) -> Vec<Node<'p>> {
        let definitions = self.definitions(work);
        let given = definitions.iter().filter(|made| made.is(Kind::Call)).flat_map(|made| made.arguments());
        let classes = given.flat_map(|given| self.definitions(given)).filter(|class| class.is(Kind::Class));
        let runs = classes.flat_map(Node::functions).filter(|function| function.name() == "run");
        definitions.iter().copied().chain(runs).flat_map(Node::descendants).collect()
    }

    /// Whether a condition changes when the work's owner ends: it asks the screen, or reads a flag that teardown sets.
    pub fn notices_teardown(&self, test: Node<'p>, work: Node<'p>) -> bool {
        let is_set = |flag: Node<'p>| match flag.class().filter(|&class| self.type_of(work).class() == Some(class)) {
            // Each task has a flag of its own, so teardown has to reach this one.
            Some(_) => self.trail(work).uses.iter().any(|reached| self.runs_in_teardown(reached.site, Deadline::Owner)),
            None => self.references(flag).iter().any(|&reference| self.runs_in_teardown(reference, Deadline::Owner)),
        };
        test.descendants().any(|part| self.does(part, Effect::TellsAlive) || self.field_read(part).is_some_and(is_set))
    }

    /// Whether cancelling would lose something: the work changes data, or its screen closes right after starting it.
    pub fn must_finish(&self, start: Node<'p>, work: Option<Node<'p>>) -> bool {
        let is_lasting = |name: &str| {
            let name = name.to_ascii_lowercase();
            LASTING_VERBS.iter().any(|verb| name.starts_with(verb))
        };
        let classes = work.into_iter().flat_map(|work| self.definitions(work)).filter(|class| class.is(Kind::Class));
        let in_background = classes.flat_map(Node::functions).filter(|function| function.name() == "doInBackground");
        let source = work.filter(|&stream| stream.is(Kind::Call) && self.is(stream, Trait::Stream));
        let mut calls = in_background
            .chain(source)
            .flat_map(Node::descendants)
            .filter(|node| matches!(node.kind(), Kind::Call | Kind::MethodReference));
        let closes = |call: Node<'p>| {
            matches!(call.name(), "finish" | "dismiss")
                && start.precedes(call)
                && self.activation(call) == self.activation(start)
        };
        // A Completable gives no value, so it is run for what it does.
        let mut steps = std::iter::successors(source, |step| step.receiver());
        steps.any(|step| self.type_of(step).name() == "Completable")
            || work.is_some_and(|work| is_lasting(self.type_of(work).name()))
            || calls.any(|call| is_lasting(call.name()) && !self.does(call, Effect::Removes))
            || start.member().is_some_and(|member| member.descendants().any(closes))
    }
}
