//! A String that outlives an iteration and grows in it.

use crate::analysis::{Analysis, Cue, Target};
use crate::fix::Repair;
use crate::model::{Kind, Node, Role};
use crate::platform::Trait;
use crate::rules::Report;

pub fn check<'p>(cx: &Analysis<'p>) -> Vec<Report<'p>> {
    let mut reported = Vec::new();
    let mut reports = Vec::new();
    for append in cx.nodes_with(&[&[Cue::Loop], &[Cue::Append]], |node| node.is(Kind::Assign)) {
        if let Some(grown) = grows(cx, append).filter(|&(variable, repeated)| {
            !reported.iter().any(|&(known, around): &(Node, Node)| known == variable && around.contains(repeated))
        }) {
            reported.push(grown);
            reports.push(copied_each_time(append, grown.0, grown.1));
        }
    }
    reports
}

/// The variable that the assignment grows, and the loop that it grows in.
fn grows<'p>(cx: &Analysis<'p>, append: Node<'p>) -> Option<(Node<'p>, Node<'p>)> {
    let target = append.child(Role::Target).filter(|_| appends(append))?;
    let repeated = cx.repeated_by(append)?;
    let (Target::Variable(variable) | Target::Field(variable)) = cx.target(target) else { return None };
    let is_restarted = |other: Node<'p>| {
        let restarts = other.is(Kind::Assign)
            && !appends(other)
            && other.child(Role::Target).is_some_and(|other| other.reads_like(target));
        // A String that the loop also trims or cuts is being edited, which a builder would not help.
        let is_edit = || {
            other
                .value()
                .is_some_and(|value| value.is(Kind::Call) && value.descendants().any(|part| part.reads_like(target)))
        };
        restarts && (is_edit() || other.precedes(append) && other.parent().is_some_and(|block| block.contains(append)))
    };
    let is_per_item = repeated.contains(variable)
        || cx.receiver(target).is_some_and(|item| !item.is(Kind::Class) && !cx.is_invariant(item, repeated));
    (cx.is(target, Trait::Text) && !is_per_item && !repeated.descendants().any(is_restarted))
        .then_some((variable, repeated))
}

fn appends(assignment: Node) -> bool {
    let Some((target, value)) = assignment.child(Role::Target).zip(assignment.value()) else { return false };
    assignment.name() == "+=" || assignment.name() == "=" && !value.reads_like(target) && has_part(value, target)
}

fn has_part<'p>(joined: Node<'p>, part: Node<'p>) -> bool {
    match (joined.kind(), joined.name()) {
        (Kind::Binary, "+") | (Kind::Text, _) => joined.all(Role::Operand).any(|operand| has_part(operand, part)),
        (Kind::Call, "concat" | "plus") => joined.receiver().is_some_and(|receiver| has_part(receiver, part)),
        _ => joined.reads_like(part),
    }
}

fn copied_each_time<'p>(append: Node<'p>, variable: Node<'p>, repeated: Node<'p>) -> Report<'p> {
    let name = variable.name();
    Report::new(append, format!("`{name}` is copied whole on every iteration"))
        .clue("hot", repeated, "the loop")
        .clue("allocates", append, format!("a new String for `{name}`"))
        .help(format!("build it in a `StringBuilder`, and turn that into `{name}` after the loop"))
        .repair(Repair::StringBuilder { append, repeated })
}
