//! How often code runs: each frame, row, recomposition or iteration.

use rustc_hash::FxHashSet;

use super::paths::null_test;
use super::retention::article;
use super::{Analysis, Clue, Cue, Target, Use};
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heat {
    Frame,
    Row,
    Recomposition,
}

/// A function that runs often, and why.
pub struct Hot<'p> {
    pub function: Node<'p>,
    /// The callback that the framework runs.
    pub entry: Node<'p>,
    pub evidence: Vec<Clue<'p>>,
    /// Its nodes that run each time it does.
    pub nodes: Vec<Node<'p>>,
}

/// How many calls from a callback heat is followed.
const CALL_DEPTH: usize = 5;

impl Heat {
    pub fn cue(self) -> Cue {
        match self {
            Self::Frame => Cue::Effect(Effect::PerFrame),
            Self::Row => Cue::Effect(Effect::PerRow),
            Self::Recomposition => Cue::Type(Trait::Composable),
        }
    }

    /// The calls that are too much for code this hot, wherever it is.
    pub(super) fn costs(self) -> &'static [Effect] {
        match self {
            Self::Frame => &[Effect::Allocates, Effect::CreatesBitmap, Effect::Costly],
            _ => &[Effect::CreatesBitmap, Effect::Costly],
        }
    }

    /// The same for constructors.
    pub(super) fn costly_types(self) -> &'static [Trait] {
        match self {
            Self::Frame => &[Trait::Reusable, Trait::Immutable, Trait::Costly, Trait::Drawable, Trait::Canvas],
            _ => &[Trait::Costly, Trait::ListSetup, Trait::Adapter],
        }
    }

    pub fn each_in(self, entry: Node) -> &'static str {
        if self == Self::Frame && is_layout_pass(entry) { "on every layout pass" } else { self.each() }
    }

    pub fn each(self) -> &'static str {
        match self {
            Self::Frame => "on every frame",
            Self::Row => "for every row",
            Self::Recomposition => "on every recomposition",
        }
    }
}

impl<'p> Analysis<'p> {
    /// The file's callbacks of this heat, and the functions anywhere that they call.
    pub fn hot_functions(&self, heat: Heat) -> Vec<Hot<'p>> {
        let entries =
            self.cued(&[heat.cue()]).into_iter().filter(|&node| node.is(Kind::Function) && self.is_entry(node, heat));
        let mut hot: Vec<_> = entries
            .map(|entry| {
                self.hot(
                    entry,
                    entry,
                    vec![Clue::new("hot", entry, format!("`{}` runs {}", entry.name(), heat.each_in(entry)))],
                )
            })
            .collect();
        let mut seen: FxHashSet<_> = hot.iter().map(|hot| hot.function).collect();
        let mut next = 0;
        while let Some(caller) = hot.get(next) {
            let mut callees = Vec::new();
            for &call in caller.nodes.iter().filter(|_| caller.evidence.len() <= CALL_DEPTH) {
                let accessor = if call.assigned_by().is_some() { Flags::SETTER } else { Flags::GETTER };
                let callee = match self.target(call) {
                    Target::Function(function) if !call.is(Kind::MethodReference) => Some(function),
                    Target::Field(field) => field.functions().find(|function| function.has(accessor)),
                    _ => None,
                };
                let Some(callee) = callee else { continue };
                let bodies = if call.receiver().is_some_and(|receiver| receiver.is(Kind::Super)) {
                    vec![callee]
                } else {
                    self.implementations(callee)
                };
                // Measuring is rare next to drawing, so its helpers in other files are left alone.
                let stays_hot = |body: &Node<'p>| {
                    heat != Heat::Frame || std::ptr::eq(body.file, caller.entry.file) || !is_layout_pass(caller.entry)
                };
                for body in bodies.into_iter().filter(stays_hot).filter(|&body| seen.insert(body)) {
                    let step = Clue::new(
                        "calls",
                        call,
                        format!("`{}` calls `{}`", caller.function.display_name(), body.display_name()),
                    );
                    callees.push(self.hot(body, caller.entry, [&caller.evidence[..], &[step]].concat()));
                }
            }
            hot.extend(callees);
            next += 1;
        }
        hot
    }

    fn hot(&self, function: Node<'p>, entry: Node<'p>, evidence: Vec<Clue<'p>>) -> Hot<'p> {
        Hot { function, entry, evidence, nodes: self.every_time(function) }
    }

    fn is_entry(&self, function: Node<'p>, heat: Heat) -> bool {
        let Cue::Effect(effect) = heat.cue() else { return false };
        let inherited = function.class().and_then(|class| self.platform_member(self.type_of(class), function.name()));
        inherited.is_some_and(|member| member.effects.has(effect))
            && function.has_child(Role::Parameter)
            && !function.has(Flags::PRIVATE | Flags::STATIC)
    }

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
            && matches!(self.target(test), Target::Variable(flag) if flag.is(Kind::Parameter) && flag.name().contains("hanged"));
        match null_test(test) {
            _ if is_debugging || is_change_flag => Some(Role::Then),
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
        let own_callees = code
            .descendants()
            .filter(|call| call.is(Kind::Call) && !call.has_child(Role::Receiver))
            .filter_map(|call| self.callee(call));
        std::iter::once(code)
            .chain(own_callees.filter(|callee| std::ptr::eq(callee.file, code.file)))
            .flat_map(Node::descendants)
            .any(changes_field)
    }

    /// The loop or iterating lambda that a node runs in on each iteration, within its function.
    pub fn repeated_by(&self, node: Node<'p>) -> Option<Node<'p>> {
        for (child, scope) in node.path_up() {
            match scope.kind() {
                Kind::Loop if matches!(child.role(), Role::Body | Role::Condition | Role::Update) => {
                    return Some(scope);
                }
                Kind::Lambda if scope.taken_by().is_some_and(|call| self.does(call, Effect::Iterates)) => {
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

    /// Whether a new object is put away for later runs, under some condition.
    pub fn fills_cache(&self, allocation: Node<'p>) -> bool {
        let is_conditional = allocation
            .path_up()
            .take_while(|(child, _)| !child.is(Kind::Function))
            .any(|(child, _)| matches!(child.role(), Role::Then | Role::Else));
        is_conditional
            && self.uses(allocation).iter().any(|used| matches!(used, Use::Stored { .. } | Use::Inserted { .. }))
    }

    /// The composable whose every recomposition evaluates the node.
    pub fn composed_in(&self, node: Node<'p>) -> Option<Node<'p>> {
        let is_content = |lambda: Node<'p>| {
            lambda.taken_by().is_some_and(|call| {
                let is_composable_call = call.name().starts_with(char::is_uppercase)
                    && !self.may_do(call, &[Effect::SideEffect, Effect::HostsView])
                    && call.name() != "Canvas";
                let is_trailing =
                    lambda.label().is_none_or(|label| label == "content") && call.lambda() == Some(lambda);
                let is_declared =
                    self.parameter_for(lambda).is_none_or(|parameter| parameter.text().contains("Composable"));
                is_composable_call && is_trailing && is_declared && call.role() == Role::Statement
                    || self.may_do(call, &[Effect::Composes]) && is_trailing
                    || self.runs_in_place(lambda) && !self.does(call, Effect::Memoizes)
            })
        };
        let scope = node.ancestors().find(|&scope| {
            matches!(scope.kind(), Kind::Function | Kind::Field | Kind::Class)
                || scope.is(Kind::Lambda) && !is_content(scope)
        })?;
        let is_preview = scope.all(Role::Annotation).any(|annotation| annotation.name().contains("Preview"));
        (self.is_annotated(scope, Trait::Composable) && !is_preview).then_some(scope)
    }

    /// Whether a coroutine's code collects a flow or loops with no end of its own.
    pub fn collects_for_ever(&self, work: Node<'p>) -> bool {
        work.descendants().any(|node| match node.kind() {
            Kind::Loop => node.child(Role::Condition).is_some_and(|test| matches!(test.text(), "true" | "isActive")),
            Kind::Call => {
                self.does(node, Effect::Waits)
                    && (node.name().starts_with("co") || node.name().starts_with("await"))
                    && !node.descendants().any(|step| {
                        step.is(Kind::Call) && self.may_do(step, &[Effect::Limits]) && step.name().starts_with("take")
                    })
            }
            _ => false,
        })
    }

    /// Words for what a node allocates.
    pub fn describe_allocation(&self, node: Node<'p>) -> String {
        let made = self.type_of(node);
        match self.constructed(node) {
            _ if node.is(Kind::NewArray) || self.array_bytes(node).is_some() => "an array".to_owned(),
            Some(_) => format!("{} `{}`", article(made.name()), made.name()),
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
            _ => node.name().strip_suffix("Array").filter(|_| self.constructed(node).is_some())?,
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

fn is_layout_pass(entry: Node) -> bool {
    !entry.name().to_ascii_lowercase().contains("draw")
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
