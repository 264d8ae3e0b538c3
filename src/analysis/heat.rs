//! How often code runs: each frame, row, recomposition or iteration.

use rustc_hash::FxHashSet;

use super::{Analysis, Clue, Cue, Target};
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
        self.overrides_with(function, effect)
            && !has_one_row(self, function, heat)
            && function.has_child(Role::Parameter)
            && !function.has(Flags::PRIVATE | Flags::STATIC)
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
        // A read-only composable may not call `remember`.
        let is_read_only =
            scope.all(Role::Annotation).any(|annotation| annotation.unaliased_name() == "ReadOnlyComposable");
        (self.is_annotated(scope, Trait::Composable) && !is_preview && !is_read_only).then_some(scope)
    }
}

fn is_layout_pass(entry: Node) -> bool {
    !entry.name().to_ascii_lowercase().contains("draw")
}

/// An adapter for a header or a status line.
fn has_one_row<'p>(cx: &Analysis<'p>, bind: Node<'p>, heat: Heat) -> bool {
    let mut functions = bind.class().filter(|_| heat == Heat::Row).into_iter().flat_map(Node::functions);
    let counts = functions
        .find(|function| matches!(function.name(), "getItemCount" | "getCount"))
        .map(|count| cx.results(count));
    counts.is_some_and(|counts| {
        counts
            .into_iter()
            .flat_map(|count| cx.origins(count))
            .all(|count| cx.constant(count).is_some_and(|rows| rows <= 1))
    })
}
