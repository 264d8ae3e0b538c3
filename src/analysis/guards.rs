//! Which code runs each time its function does, and which only fills a cache.

use super::paths::null_test;
use super::{Analysis, Target, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Effect;

impl<'p> Analysis<'p> {
    /// The nodes of a function that run each time it does: none in a callback, a `throw` or a
    /// branch that only fills a cache.
    pub fn every_time(&self, function: Node<'p>) -> Vec<Node<'p>> {
        let mut nodes = Vec::new();
        function.body().into_iter().for_each(|body| self.collect_hot(body, &mut nodes));
        nodes
    }

    fn collect_hot(&self, node: Node<'p>, out: &mut Vec<Node<'p>>) {
        out.push(node);
        match node.kind() {
            Kind::Throw | Kind::Catch | Kind::Function => {}
            Kind::Case if node.all(Role::Condition).any(names_one_row) => {}
            Kind::Lambda
                if !self.runs_in_place(node)
                    || node.taken_by().is_some_and(|call| self.does(call, Effect::Memoizes)) => {}
            Kind::Class => node.arguments().for_each(|argument| self.collect_hot(argument, out)),
            Kind::Binary if node.name() == "?:" => {
                node.child(Role::Operand).into_iter().for_each(|left| self.collect_hot(left, out))
            }
            Kind::If => {
                let rare = self.rare_branch(node);
                node.children().filter(|part| Some(part.role()) != rare).for_each(|part| self.collect_hot(part, out));
            }
            Kind::Block => {
                for statement in node.children() {
                    self.collect_hot(statement, out);
                    if self.skips_rest_when_cached(statement) {
                        break;
                    }
                }
            }
            _ => node.children().for_each(|child| self.collect_hot(child, out)),
        }
    }

    /// The branch of a conditional that runs only when something is missing or has changed.
    fn rare_branch(&self, conditional: Node<'p>) -> Option<Role> {
        let test = conditional.child(Role::Condition)?;
        let is_debugging = test
            .descendants()
            .any(|node| node.name().to_ascii_lowercase().contains("debug") || node.name().ends_with("InEditMode"));
        let is_change_flag = test.is(Kind::Name)
            && matches!(self.target(test), Target::Variable(_))
            && test.name().to_ascii_lowercase().contains("change");
        let has_none_yet = test.name() == "=="
            && test.operands().is_some_and(|(count, none)| count.name().ends_with("Count") && none.text() == "0");
        let is_missing_file =
            test.name() == "!" && test.child(Role::Operand).is_some_and(|asked| asked.name() == "exists");
        match null_test(test) {
            _ if is_debugging || is_change_flag || has_none_yet || is_missing_file || picks_one_row(test) => {
                Some(Role::Then)
            }
            _ if self.fills_empty_field(conditional) => Some(Role::Then),
            Some((_, true)) => Some(Role::Then),
            Some((_, false)) if conditional.has_child(Role::Else) => Some(Role::Else),
            _ if test.descendants().filter_map(null_test).any(|(_, is_null)| is_null) => Some(Role::Then),
            _ => [Role::Then, Role::Else]
                .into_iter()
                .find(|&role| conditional.child(role).is_some_and(|branch| self.updates_what_it_tests(test, branch))),
        }
    }

    /// `if (cached != null) return cached`, `if (!dirty) return` and the like.
    fn skips_rest_when_cached(&self, statement: Node<'p>) -> bool {
        let returns = |branch: Node<'p>| {
            std::iter::once(branch).chain(branch.all(Role::Statement).last()).any(|last| last.is(Kind::Return))
        };
        let Some(block) = statement.parent() else { return false };
        if statement.has(Flags::NULLABLE) {
            return statement.lambda().and_then(Node::body).is_some_and(returns);
        }
        let Some(test) = statement
            .child(Role::Condition)
            .filter(|_| statement.is(Kind::If) && statement.child(Role::Then).is_some_and(returns))
        else {
            return false;
        };
        let mut rest = block.children().filter(|later| statement.precedes(*later));
        null_test(test).is_some_and(|(_, is_null)| !is_null)
            || rest.any(|later| self.updates_what_it_tests(test, later))
    }

    /// Whether code, or a function of its own class that it calls, changes a field that the test reads.
    fn updates_what_it_tests(&self, test: Node<'p>, code: Node<'p>) -> bool {
        let read =
            test.descendants().flat_map(|node| if node.is(Kind::Name) { self.origins(node) } else { vec![node] });
        let fields: Vec<_> = read
            .flat_map(Node::descendants)
            .filter(|node| node.is(Kind::Name) || node.is(Kind::Select))
            .filter_map(|node| self.field_read(node))
            .collect();
        if fields.is_empty() {
            return false;
        }
        let changes_field = |node: Node<'p>| {
            let is_changed = node.role() == Role::Target
                || node.role() == Role::Receiver
                    && node.parent().is_some_and(|access| {
                        access.role() == Role::Target && access.is(Kind::Index) || self.does(access, Effect::Adds)
                    });
            is_changed && self.field_read(node).is_some_and(|field| fields.contains(&field))
        };
        self.with_own_callees(code).any(changes_field)
    }

    /// `if (outline.isEmpty()) trace(outline)` and the like.
    fn fills_empty_field(&self, conditional: Node<'p>) -> bool {
        let Some((test, branch)) = conditional.child(Role::Condition).zip(conditional.child(Role::Then)) else {
            return false;
        };
        let must_hold = |asked: &Node<'p>| {
            asked.path_up().take_while(|&(child, _)| child != test).all(|(_, parent)| parent.name() == "&&")
        };
        let asked = test.descendants().filter(|node| node.name() == "isEmpty").filter(must_hold);
        asked.filter_map(|asked| self.field_read(asked.receiver()?)).any(|field| {
            self.with_own_callees(branch)
                .any(|node| node.role() == Role::Argument && self.field_read(node) == Some(field))
        })
    }

    /// The nodes of some code, and of the functions of its own class that it calls.
    fn with_own_callees(&self, code: Node<'p>) -> impl Iterator<Item = Node<'p>> {
        let own_callees = code
            .descendants()
            .filter(|call| call.is(Kind::Call) && !call.has_child(Role::Receiver))
            .filter_map(|call| self.callee(call));
        std::iter::once(code)
            .chain(own_callees.filter(move |callee| std::ptr::eq(callee.file, code.file)))
            .flat_map(Node::descendants)
    }

    /// Whether a new object is put away for later runs, under some condition.
    pub fn fills_cache(&self, allocation: Node<'p>) -> bool {
        let is_conditional = allocation
            .path_up()
            .take_while(|(child, _)| !child.is(Kind::Function))
            .any(|(child, _)| matches!(child.role(), Role::Then | Role::Else));
        is_conditional
            && self.uses(allocation).iter().any(|used| matches!(used, Use::Stored { .. } | Use::Inserted { .. }))
    }
}

/// `viewType == TYPE_HEADER`, `holder is FooterHolder` and the like.
fn picks_one_row(test: Node) -> bool {
    (test.name() == "==" || test.is(Kind::TypeTest) && test.name() != "!") && names_one_row(test)
}

fn names_one_row(test: Node) -> bool {
    let is_single = |name: String| (name.contains("header") || name.contains("footer")) && !name.contains("section");
    test.descendants()
        .any(|node| node.name().starts_with(char::is_uppercase) && is_single(node.name().to_ascii_lowercase()))
}
