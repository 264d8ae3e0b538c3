//! The control-flow graph of one function, callback or initializer.
//!
//! It is built backwards: each piece of code is given the vertex that follows it and returns its
//! own entry. A `finally` block is copied for each way out of its `try`.

use super::Analysis;
use super::calls::returns_from;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point<'p> {
    /// The node has just been evaluated. A `try`, or a call with an inline lambda, is also passed on entry.
    Done(Node<'p>),
    /// Only passed when the condition has this value.
    Assume(Node<'p>, bool),
    /// Only passed when the expression is null.
    AssumeNull(Node<'p>),
    Join,
    Exit,
}

pub struct Vertex<'p> {
    pub point: Point<'p>,
    pub next: Vec<usize>,
    /// Where control goes if the call throws.
    pub on_throw: Option<usize>,
}

const EXIT: usize = 0;

/// Past this many vertices, `finally` blocks are no longer copied and the graph is given up.
const MOST_VERTICES: usize = 200_000;

#[derive(Clone, Copy)]
enum Frame<'p> {
    /// A loop, switch, labelled statement or inline lambda, with where its jumps land.
    Target {
        node: Node<'p>,
        leave: usize,
        repeat: Option<usize>,
    },
    Finally(Node<'p>),
}

#[derive(Clone, Default)]
struct Context<'p> {
    /// What a jump may cross, each with the handler that is in force outside it.
    frames: Vec<(Frame<'p>, usize)>,
    handler: usize,
}

struct Builder<'a, 'p> {
    cx: &'a Analysis<'p>,
    vertices: Vec<Vertex<'p>>,
    context: Context<'p>,
    declares_throws: bool,
}

impl<'p> Analysis<'p> {
    /// The last vertex is the entry. None for a function too tangled to graph.
    pub(super) fn control_flow(&self, activation: Node<'p>) -> Option<Vec<Vertex<'p>>> {
        let declares_throws = activation.has_child(Role::Throws);
        let mut builder = Builder { cx: self, vertices: Vec::new(), context: Context::default(), declares_throws };
        builder.add(Point::Exit, Vec::new());
        let entry = builder.code(activation.body().or_else(|| activation.initializer())?, EXIT);
        builder.add(Point::Join, vec![entry]);
        (builder.vertices.len() < MOST_VERTICES).then_some(builder.vertices)
    }
}

impl<'p> Builder<'_, 'p> {
    fn add(&mut self, point: Point<'p>, next: Vec<usize>) -> usize {
        self.vertices.push(Vertex { point, next, on_throw: None });
        self.vertices.len() - 1
    }

    fn optional(&mut self, node: Option<Node<'p>>, next: usize) -> usize {
        node.map_or(next, |node| self.code(node, next))
    }

    fn sequence(&mut self, nodes: impl Iterator<Item = Node<'p>>, next: usize) -> usize {
        nodes.collect::<Vec<_>>().into_iter().rfold(next, |next, node| self.code(node, next))
    }

    fn within(&mut self, frame: Frame<'p>, build: impl FnOnce(&mut Self) -> usize) -> usize {
        self.context.frames.push((frame, self.context.handler));
        let entry = build(self);
        self.context.frames.pop();
        entry
    }

    fn code(&mut self, node: Node<'p>, next: usize) -> usize {
        match node.kind() {
            Kind::Type | Kind::Annotation | Kind::Label | Kind::Parameter => return next,
            Kind::Call => return self.call(node, next),
            Kind::Try => return self.attempt(node, next),
            Kind::Return | Kind::Throw | Kind::Break | Kind::Continue => {
                let landing = self.jump(node).unwrap_or(next);
                let done = self.add(Point::Done(node), vec![landing]);
                return self.optional(node.value(), done);
            }
            _ => {}
        }
        let done = self.add(Point::Done(node), vec![next]);
        match (node.kind(), node.name(), node.operands()) {
            (Kind::Lambda | Kind::Function, ..) => done,
            (Kind::Class, ..) => self.sequence(node.arguments(), done),
            (Kind::If, ..) => {
                let (then, otherwise) =
                    (self.optional(node.child(Role::Then), done), self.optional(node.child(Role::Else), done));
                self.condition(node.child(Role::Condition), then, otherwise)
            }
            (Kind::Switch, ..) => {
                self.within(Frame::Target { node, leave: done, repeat: None }, |this| this.switch(node, done))
            }
            (Kind::Labeled, ..) => {
                self.within(Frame::Target { node, leave: done, repeat: None }, |this| this.optional(node.body(), done))
            }
            (Kind::Loop, ..) => self.repetition(node, done),
            (Kind::Binary, "&&" | "||", _) => self.condition(Some(node), done, done),
            (Kind::Binary, "?:", Some((left, right))) => {
                let fallback = self.code(right, done);
                let is_null = self.add(Point::AssumeNull(left), vec![fallback]);
                let fork = self.add(Point::Join, vec![done, is_null]);
                self.code(left, fork)
            }
            (Kind::Assign, ..) => self.sequence(node.value().into_iter().chain(node.child(Role::Target)), done),
            _ => self.sequence(node.children(), done),
        }
    }

    fn condition(&mut self, test: Option<Node<'p>>, if_true: usize, if_false: usize) -> usize {
        let Some(test) = test else { return if_true };
        match (test.kind(), test.name(), test.operands()) {
            (Kind::Boolean, ..) if test.text() == "true" => if_true,
            (Kind::Unary, "!", _) => self.condition(test.child(Role::Operand), if_false, if_true),
            (Kind::Binary, "&&", Some((left, right))) => {
                let rest = self.condition(Some(right), if_true, if_false);
                self.condition(Some(left), rest, if_false)
            }
            (Kind::Binary, "||", Some((left, right))) => {
                let rest = self.condition(Some(right), if_true, if_false);
                self.condition(Some(left), if_true, rest)
            }
            _ => {
                let outcomes = vec![
                    self.add(Point::Assume(test, true), vec![if_true]),
                    self.add(Point::Assume(test, false), vec![if_false]),
                ];
                let fork = self.add(Point::Join, outcomes);
                self.code(test, fork)
            }
        }
    }

    fn switch(&mut self, node: Node<'p>, next: usize) -> usize {
        let cases: Vec<_> = node.all(Role::Statement).collect();
        let mut entries = Vec::new();
        for &case in cases.iter().rev() {
            let after = entries.last().copied().filter(|_| case.has(Flags::FALLS_THROUGH)).unwrap_or(next);
            entries.push(self.optional(case.body(), after));
        }
        // A switch with a subject and no default is taken to list every value that can occur.
        let mut entry = entries.first().copied().filter(|_| node.has_child(Role::Value)).unwrap_or(next);
        for (&case, body) in cases.iter().rev().zip(entries) {
            entry = match (node.value(), case.child(Role::Condition)) {
                (None, test) => self.condition(test, body, entry),
                (Some(subject), Some(test)) if test.is(Kind::Null) => {
                    let is_null = self.add(Point::AssumeNull(subject), vec![body]);
                    self.add(Point::Join, vec![is_null, entry])
                }
                _ => self.add(Point::Join, vec![body, entry]),
            };
        }
        self.optional(node.value(), entry)
    }

    fn repetition(&mut self, node: Node<'p>, next: usize) -> usize {
        let head = self.add(Point::Join, Vec::new());
        let update = self.sequence(node.all(Role::Update), head);
        let body = self.within(Frame::Target { node, leave: next, repeat: Some(update) }, |this| {
            this.optional(node.body(), update)
        });
        self.vertices[head].next = match node.value() {
            Some(_) => vec![body, next],
            None => vec![self.condition(node.child(Role::Condition), body, next)],
        };
        self.sequence(
            node.all(Role::Statement).chain(node.value()),
            if node.has(Flags::DO_WHILE) { body } else { head },
        )
    }

    fn call(&mut self, call: Node<'p>, next: usize) -> usize {
        let cx = self.cx;
        let inline = call.lambda().filter(|&lambda| cx.runs_in_place(lambda));
        let skipped = next;
        let next = if inline.is_some() { self.add(Point::Done(call), vec![next]) } else { next };
        let after = match inline {
            _ if cx.does(call, Effect::Fails) => self.context.handler,
            Some(lambda) if cx.does(call, Effect::Iterates) => {
                let head = self.add(Point::Join, Vec::new());
                self.vertices[head].next = vec![self.lambda(lambda, head), next];
                head
            }
            Some(lambda) if cx.does(call, Effect::Catches) => {
                let outer = std::mem::replace(&mut self.context.handler, next);
                let entry = self.lambda(lambda, next);
                self.context.handler = outer;
                entry
            }
            Some(lambda) => self.lambda(lambda, next),
            None => next,
        };
        let done = self.add(Point::Done(call), vec![after]);
        self.vertices[done].on_throw = Some(self.context.handler);
        let may_be_skipped =
            call.has(Flags::NULLABLE) && call.receiver().is_some_and(|receiver| cx.does(receiver, Effect::Filters));
        let done = if may_be_skipped { self.add(Point::Join, vec![done, skipped]) } else { done };
        self.sequence(call.children().filter(|&child| Some(child) != inline), done)
    }

    fn lambda(&mut self, lambda: Node<'p>, next: usize) -> usize {
        self.within(Frame::Target { node: lambda, leave: next, repeat: None }, |this| {
            this.optional(lambda.body(), next)
        })
    }

    fn attempt(&mut self, node: Node<'p>, next: usize) -> usize {
        let done = self.add(Point::Done(node), vec![next]);
        let outer = self.context.clone();
        let (mut after, mut uncaught) = (done, outer.handler);
        if let Some(last) = node.child(Role::Finally).filter(|_| self.vertices.len() < MOST_VERTICES) {
            (after, uncaught) = (self.code(last, after), self.code(last, uncaught));
            self.context.frames.push((Frame::Finally(last), outer.handler));
        }
        self.context.handler = uncaught;
        let mut handlers: Vec<_> =
            node.all(Role::Statement).map(|handler| self.optional(handler.body(), after)).collect();
        let caught =
            || node.all(Role::Statement).flat_map(Node::parameters).filter_map(|thrown| thrown.child(Role::Type));
        let catches_all = caught().any(|thrown| matches!(thrown.name(), "Exception" | "Throwable"));
        if handlers.is_empty() || self.declares_throws && !catches_all && !self.catches_what_is_declared(node, caught())
        {
            handlers.push(uncaught);
        }
        self.context.handler = self.add(Point::Join, handlers);
        let body = self.sequence(node.all(Role::Resource).chain(node.body()), after);
        self.context = outer;
        self.add(Point::Done(node), vec![body])
    }

    /// A catch of what the function throws, or one that throws in its place, stands for all that the body can throw.
    fn catches_what_is_declared(&self, attempt: Node<'p>, mut caught: impl Iterator<Item = Node<'p>>) -> bool {
        let declared: Vec<_> = attempt
            .enclosing(Kind::Function)
            .into_iter()
            .flat_map(|function| function.all(Role::Throws))
            .map(Node::name)
            .collect();
        caught.any(|thrown| declared.contains(&thrown.name()))
            || attempt.all(Role::Statement).flat_map(Node::descendants).any(|node| node.is(Kind::Throw))
    }

    /// The vertex that a jump lands on, through every `finally` on the way.
    fn jump(&mut self, jump: Node<'p>) -> Option<usize> {
        if jump.is(Kind::Throw) {
            return Some(self.context.handler);
        }
        let lands_on = |frame: &Frame<'p>| {
            let Frame::Target { node, leave, repeat } = *frame else { return None };
            let has_label = |node: Node<'p>| node.is(Kind::Labeled) && node.name() == jump.name();
            match (jump.kind(), jump.name()) {
                (Kind::Return, _) => (returns_from(jump) == Some(node)).then_some(leave),
                (Kind::Break, "") => (repeat.is_some()
                    || node.is(Kind::Switch) && jump.language() == crate::workspace::Language::Java)
                    .then_some(leave),
                (Kind::Break, _) => has_label(node).then_some(leave),
                (_, "") => repeat,
                _ => repeat.filter(|_| node.parent().is_some_and(has_label)),
            }
        };
        let outer = self.context.clone();
        let found =
            outer.frames.iter().enumerate().rev().find_map(|(depth, (frame, _))| Some((depth, lands_on(frame)?)));
        let (depth, mut landing) = found.or(jump.is(Kind::Return).then_some((0, EXIT)))?;
        for (crossed, &(frame, handler)) in outer.frames.iter().enumerate().skip(depth) {
            if let Frame::Finally(block) = frame
                && self.vertices.len() < MOST_VERTICES
            {
                self.context = Context { frames: outer.frames[..crossed].to_vec(), handler };
                landing = self.code(block, landing);
            }
        }
        self.context = outer;
        Some(landing)
    }
}
