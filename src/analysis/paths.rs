//! Searches a function's control flow for a path on which a resource is never released.

use std::collections::VecDeque;
use std::rc::Rc;

use super::cfg::{Point, Vertex};
use super::releases::are_alternatives;
use super::{Analysis, Handed, Resource, Target};
use crate::model::{Kind, Node, Role};
use crate::platform::Effect;

/// How a path loses a resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// The function ends, or the loop goes round.
    FallsOut,
    Returns,
    Throws,
    CallThrows,
    Overwrites,
}

#[derive(Clone, Copy, Debug)]
pub struct Loss<'p> {
    pub how: Escape,
    pub at: Node<'p>,
}

/// Which exceptions a path may take.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exceptions {
    None,
    Known,
    /// Those of unknown calls too, where the code expects some.
    Suspected,
}

struct Search<'a, 'p> {
    cx: &'a Analysis<'p>,
    resource: &'a Resource<'p>,
    graph: Rc<[Vertex<'p>]>,
    activation: Node<'p>,
    /// Nodes past which the resource is released or someone else's.
    settled: Vec<Node<'p>>,
    /// The conditions under which it was acquired.
    guards: Vec<Node<'p>>,
}

impl<'p> Analysis<'p> {
    /// A path that leaves the resource open. The surer the path, the more it is preferred.
    pub fn loss(&self, resource: &Resource<'p>) -> Option<Loss<'p>> {
        let activation = self.activation(resource.site).filter(|activation| !activation.has_syntax_error())?;
        let guards = resource
            .site
            .ancestors()
            .take_while(|&scope| scope != activation)
            .filter_map(|scope| scope.child(Role::Condition));
        let guards = guards.filter(|guard| guard.precedes(resource.site)).flat_map(tests_in).collect();
        let mut search = Search {
            cx: self,
            resource,
            graph: self.graphs.get(activation, || self.control_flow(activation).map(Rc::from))?,
            activation,
            settled: Vec::new(),
            guards,
        };
        for &site in resource.releases.iter().chain(&resource.transfers) {
            if site == activation || !activation.contains(site) {
                search.settled.extend(self.results(activation).into_iter().chain(activation.initializer()));
                continue;
            }
            // A callback that releases it takes it over as soon as both exist.
            let callback = site
                .ancestors()
                .take_while(|&scope| scope != activation)
                .filter(|&scope| self.is_closure(scope))
                .last();
            search
                .settled
                .push(callback.map_or(site, |made| if made.precedes(resource.site) { resource.site } else { made }));
            search.settled.extend(search.deciding_tests(site));
        }
        if search
            .settled
            .iter()
            .any(|&node| node == resource.site || node.is(Kind::Try) && node.contains(resource.site))
        {
            return None;
        }
        [Exceptions::None, Exceptions::Known, Exceptions::Suspected]
            .into_iter()
            .find_map(|exceptions| search.run(exceptions))
    }

    fn is_closure(&self, node: Node<'p>) -> bool {
        matches!(node.kind(), Kind::Class | Kind::Function) || node.is(Kind::Lambda) && !self.runs_in_place(node)
    }
}

/// The tests that a condition combines.
fn tests_in(condition: Node) -> Vec<Node> {
    match (condition.kind(), condition.name()) {
        (Kind::Unary, "!") | (Kind::Binary, "&&" | "||") => condition.all(Role::Operand).flat_map(tests_in).collect(),
        _ => vec![condition],
    }
}

impl<'p> Search<'_, 'p> {
    /// The tests around a release that only say whether it is due: an ownership flag, a comparison
    /// with the original, or the same test as at the acquisition.
    fn deciding_tests(&self, release: Node<'p>) -> Vec<Node<'p>> {
        let around = release.ancestors().take_while(|scope| !scope.contains(self.resource.site));
        let tests = around
            .filter(|scope| scope.is(Kind::If))
            .filter_map(|scope| scope.child(Role::Condition))
            .flat_map(tests_in);
        let is_flag = |test: Node<'p>| test.is(Kind::Name) && matches!(self.cx.target(test), Target::Variable(_));
        let compares_it = |test: Node<'p>| {
            matches!(test.name(), "==" | "!=" | "===" | "!==")
                && test.operands().is_some_and(|(left, right)| self.holds(left) || self.holds(right))
                && null_test(test).is_none()
        };
        tests
            .filter(|&test| {
                is_flag(test) || compares_it(test) || self.guards.iter().any(|guard| guard.reads_like(test))
            })
            .collect()
    }

    fn holds(&self, node: Node<'p>) -> bool {
        match self.cx.target(node.child(Role::Target).unwrap_or(node)) {
            Target::Variable(variable) => self.resource.variables.contains(&variable),
            Target::Field(_) if self.resource.handed.is_some() => node.reads_like(self.resource.site),
            _ if node.is(Kind::Local) => self.resource.variables.contains(&node),
            _ if self.cx.does_any(node, &[Effect::Part, Effect::Wraps]) => {
                node.contains(self.resource.site) || node.receiver().is_some_and(|whole| self.holds(whole))
            }
            _ => node.contains(self.resource.site) || self.cx.origins(node).contains(&self.resource.site),
        }
    }

    /// Whether the resource cannot be open at this point.
    fn ends_path(&self, point: Point<'p>) -> bool {
        match point {
            Point::Done(node) => self.settled.contains(&node),
            Point::AssumeNull(value) => self.holds(value) && !self.cx.does(value, Effect::Filters),
            Point::Assume(test, outcome) => match (null_test(test), test.receiver().or_else(|| test.value())) {
                (Some((value, is_null)), _) => is_null == outcome && self.holds(value),
                (None, Some(value)) if test.is(Kind::TypeTest) => outcome == (test.name() == "!") && self.holds(value),
                (None, Some(value)) if self.cx.may_do(test, &[Effect::IsReleased]) => outcome && self.holds(value),
                (None, Some(value)) if self.cx.may_do(test, &[Effect::IsOpen]) => !outcome && self.holds(value),
                _ => false,
            },
            Point::Join | Point::Exit => false,
        }
    }

    fn overwrites(&self, node: Node<'p>) -> bool {
        let resource = self.resource;
        let assigns_it = || node.child(Role::Target).is_some_and(|target| self.holds(target));
        node.is(Kind::Assign) && resource.variables.len() == 1 && !resource.assignments.contains(&node) && assigns_it()
    }

    fn can_throw(&self, call: Node<'p>, exceptions: Exceptions) -> bool {
        let resource = self.resource;
        // Around a stream that has no variable, a wrapper's failing constructor is not worth a nested `try`.
        if self.cx.does(call, Effect::ReleasesArgument)
            || resource.wrappers.contains(&call)
                && (call.contains(resource.site) || !self.cx.does(call, Effect::Throws))
        {
            return false;
        }
        if !resource.site.is(Kind::Call) && !resource.site.is(Kind::Parameter) && resource.handed.is_some() {
            return !matches!(call.name(), "close" | "flush") && self.cx.may_throw(call, self.activation, false);
        }
        // Where the code does guard against exceptions, only a call known to throw shows a gap.
        let is_guard = |&release: &Node<'p>| {
            release.is(Kind::Try)
                || release.lambda().is_some()
                || release.path_up().any(|(child, _)| child.role() == Role::Finally || child.is(Kind::Catch))
        };
        let is_unguarded = !resource.releases.is_empty() && !resource.releases.iter().any(is_guard);
        let works_on_it =
            || call.arguments().chain(call.receiver()).any(|value| value.is(Kind::Name) && self.holds(value));
        let closes_another = call.name().to_ascii_lowercase().contains("close");
        self.cx.may_throw(
            call,
            self.activation,
            exceptions == Exceptions::Suspected && !closes_another && (is_unguarded || works_on_it()),
        )
    }

    /// Whether an exception comes on the way to a release, not on a path that has none anyway.
    fn skips_release(&self, loss: Loss<'p>) -> bool {
        let is_on_the_way = |&release: &Node<'p>| loss.at.precedes(release) && !are_alternatives(loss.at, release);
        let is_guarded = |&release: &Node<'p>| {
            release.path_up().any(|(child, attempt)| {
                (child.role() == Role::Finally || child.is(Kind::Catch))
                    && attempt.contains(loss.at)
                    && !child.contains(loss.at)
            })
        };
        let handler = loss.at.path_up().find(|(child, attempt)| {
            attempt.is(Kind::Try) && child.role() == Role::Body && attempt.has_child(Role::Statement)
        });
        let resumes = |&release: &Node<'p>| handler.is_some_and(|(_, attempt)| attempt.precedes(release));
        let releases = &self.resource.releases;
        loss.how == Escape::CallThrows
            && releases.iter().any(is_on_the_way)
            && !releases.iter().any(is_guarded)
            && !releases.iter().any(resumes)
    }

    fn run(&self, exceptions: Exceptions) -> Option<Loss<'p>> {
        let with_exceptions = exceptions != Exceptions::None;
        let start = Point::Done(self.resource.opener.unwrap_or(self.resource.site));
        let falls_out = Loss { how: Escape::FallsOut, at: self.activation };
        let starts = match self.resource.handed {
            Some(_) => self.graph.last().into_iter().collect(),
            None => self.graph.iter().filter(|vertex| vertex.point == start).collect::<Vec<_>>(),
        };
        let only_exceptions = self.resource.handed == Some(Handed::ToClose);
        let mut queue: VecDeque<_> =
            starts.into_iter().flat_map(|vertex| &vertex.next).map(|&next| (next, falls_out)).collect();
        let mut seen = vec![[false; 2]; self.graph.len()];
        while let Some((index, mut loss)) = queue.pop_front() {
            let vertex = &self.graph[index];
            if std::mem::replace(&mut seen[index][usize::from(loss.how == Escape::CallThrows)], true)
                || self.ends_path(vertex.point)
            {
                continue;
            }
            match vertex.point {
                Point::Exit if only_exceptions && !self.skips_release(loss) => continue,
                Point::Exit => return Some(loss),
                Point::Done(node)
                    if self.resource.handed.is_some() && (vertex.point == start || node.is(Kind::Assign)) => {}
                Point::Done(_) if vertex.point == start && self.resource.variables.len() > 1 => continue,
                Point::Done(_) if vertex.point == start => return Some(loss),
                // The acquiring call's own lambda, such as that of `getOrElse`, runs with no resource.
                Point::Done(node)
                    if matches!(node.kind(), Kind::Throw | Kind::Return) && self.resource.site.contains(node) =>
                {
                    continue;
                }
                Point::Done(node) if self.overwrites(node) => return Some(Loss { how: Escape::Overwrites, at: node }),
                Point::Done(node) if node.is(Kind::Throw) || self.cx.does(node, Effect::Fails) => {
                    match (with_exceptions, loss.how) {
                        (false, _) => continue,
                        (true, Escape::FallsOut) => loss = Loss { how: Escape::Throws, at: node },
                        (true, _) => {}
                    }
                }
                Point::Done(node) if node.is(Kind::Return) && loss.how == Escape::FallsOut => {
                    loss = Loss { how: Escape::Returns, at: node }
                }
                _ => {}
            }
            queue.extend(vertex.next.iter().map(|&next| (next, loss)));
            if let (Point::Done(call), Some(handler)) = (vertex.point, vertex.on_throw.filter(|_| with_exceptions))
                && self.can_throw(call, exceptions)
            {
                queue.push_back((handler, Loss { how: Escape::CallThrows, at: call }));
            }
        }
        None
    }
}

/// For `x == null` or `x != null`: `x`, and whether the test is true when it is null.
pub(super) fn null_test(test: Node) -> Option<(Node, bool)> {
    let (left, right) = test.operands().filter(|_| matches!(test.name(), "==" | "!=" | "===" | "!=="))?;
    let value = if right.is(Kind::Null) { left } else { Some(right).filter(|_| left.is(Kind::Null))? };
    Some((value, test.name().starts_with('=')))
}
