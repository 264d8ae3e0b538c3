//! A `StringBuilder` in place of a String that grows in a loop.

use super::draft::{Draft, Safety};
use super::layout::{
    above_comments, has_comment, indent_of, is_kotlin, is_plain_statement, shares_declaration, statement_of,
    terminated, whole_text,
};
use super::naming::free_local;
use crate::analysis::{Analysis, Target};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

pub fn string_builder<'p>(cx: &Analysis<'p>, append: Node<'p>, repeated: Node<'p>) -> Option<Fix> {
    let Target::Variable(variable) = cx.target(append.child(Role::Target)?) else { return None };
    let references = cx.references(variable);
    let only_grows = |repeated: Node<'p>| {
        !repeated.contains(variable)
            && references.iter().filter(|&&it| repeated.contains(it)).all(|&it| step(cx, it, variable).is_some())
    };
    let outermost = std::iter::successors(Some(repeated), |&inner| cx.repeated_by(inner))
        .take_while(|&it| only_grows(it))
        .last()?;
    let statement = loop_statement(outermost)?;
    let is_outside = |it: &&Node<'p>| statement.contains(**it) && !outermost.contains(**it);
    if references.iter().any(|it| is_outside(&it) || cx.activation(*it) != cx.activation(append))
        || !ends_normally(statement, variable)
    {
        return None;
    }
    let mut draft = Draft::at(append);
    let name = variable.name();
    let builder = free_local(append, &[&if name.len() > 2 { format!("{name}Builder") } else { "builder".to_owned() }]);
    let writes = cx.writes(variable);
    let is_nullable = variable.child(Role::Type).is_some_and(|it| it.has(Flags::NULLABLE));
    // An empty loop would turn null into "null", or throw.
    let is_text =
        |&(_, value): &(Node<'p>, Node<'p>)| value.is(Kind::Text) || value.is(Kind::Binary) && value.name() == "+";
    let is_never_null =
        if draft.kotlin { !is_nullable } else { variable.is(Kind::Local) && writes.iter().all(is_text) };
    if is_nullable || writes.iter().any(|(_, value)| value.is(Kind::Null)) {
        return None;
    }
    for &used in references.iter().filter(|&&it| outermost.contains(it)) {
        match step(cx, used, variable)? {
            Step::Append(assignment, parts) => {
                let calls: String = parts.iter().map(|part| format!(".append({part})")).collect();
                draft.replace(assignment.span(), format!("{builder}{calls}"));
            }
            Step::Prepend(assignment, start) => {
                draft.replace(assignment.span(), format!("{builder}.insert(0, {start})"))
            }
            Step::Measure => draft.replace(used.span(), &builder),
            Step::Copied => {}
        }
    }
    let declare = |start: &str| match draft.kotlin {
        true => format!("val {builder} = StringBuilder({start})"),
        false => format!("StringBuilder {builder} = new StringBuilder({start});"),
    };
    let is_unused_before = !references.iter().any(|it| it.precedes(statement));
    let start =
        variable.value().filter(|value| value.is(Kind::Text) && !value.text().contains('\n') && is_unused_before);
    let is_replaceable =
        variable.parent() == statement.parent() && is_plain_statement(variable) && !shares_declaration(variable);
    match start.filter(|_| is_replaceable) {
        Some(start) => {
            draft.replace(terminated(variable), declare(if start.text() == "\"\"" { "" } else { start.text() }));
            let is_changed_later = references.iter().any(|it| statement.precedes(*it) && it.role() == Role::Target);
            let keyword = if !draft.kotlin {
                "String"
            } else if is_changed_later {
                "var"
            } else {
                "val"
            };
            let later: Vec<_> = references.iter().filter(|it| statement.precedes(**it)).collect();
            match later[..] {
                [only] if only.parent().is_some_and(|it| it.is(Kind::Return)) => {
                    draft.replace(only.span(), format!("{builder}.toString()"))
                }
                _ => draft.insert_after(statement, &format!("{keyword} {name} = {builder}.toString(){}", draft.end)),
            }
        }
        None => {
            let declaration = declare(name);
            draft.insert_lines(above_comments(draft.file, statement.span().start), indent_of(statement), &declaration);
            draft.insert_after(statement, &format!("{name} = {builder}.toString(){}", draft.end));
        }
    }
    draft.finish("Append to a `StringBuilder`", Safety::safe_if(is_never_null))
}

/// The statement that a loop, or the call with an iterating lambda, is.
pub fn loop_statement(repeated: Node<'_>) -> Option<Node<'_>> {
    statement_of(if repeated.is(Kind::Lambda) { repeated.parent()? } else { repeated })
}

/// Whether the variable is next read only after the statement that follows the loop.
fn ends_normally<'p>(statement: Node<'p>, variable: Node<'p>) -> bool {
    let mut scopes = statement.ancestors().take_while(|scope| !scope.contains(variable));
    let is_caught = scopes.any(|scope| {
        scope.is(Kind::Try) || scope.is(Kind::Lambda) && scope.parent().is_some_and(|it| it.name() == "runCatching")
    });
    let is_inner_label = |label: &str| {
        statement.descendants().any(|it| matches!(it.kind(), Kind::Labeled | Kind::Call) && it.name() == label)
    };
    let jumps_out = |it: Node<'p>| match it.kind() {
        Kind::Break | Kind::Continue | Kind::Return if !it.name().is_empty() => !is_inner_label(it.name()),
        Kind::Break | Kind::Continue => it.enclosing(Kind::Loop).is_none_or(|inner| !statement.contains(inner)),
        _ => false,
    };
    let looped = if statement.is(Kind::Labeled) { statement.body().unwrap_or(statement) } else { statement };
    let is_endless = looped.is(Kind::Loop)
        && !looped.has_child(Role::Value)
        && looped.child(Role::Condition).is_none_or(|it| it.text() == "true");
    let breaks = |it: Node<'p>| {
        it.is(Kind::Break) && it.ancestors().find(|it| matches!(it.kind(), Kind::Loop | Kind::Switch)) == Some(looped)
    };
    !is_caught
        && !statement.is(Kind::Return)
        && !statement.descendants().any(jumps_out)
        && (!is_endless || statement.descendants().any(breaks))
}

enum Step<'p> {
    /// This assignment adds these parts.
    Append(Node<'p>, Vec<String>),
    /// This assignment puts this in front.
    Prepend(Node<'p>, String),
    /// A question that a builder answers alike.
    Measure,
    /// The `text` of `text + more` or `more + text`.
    Copied,
}

fn step<'p>(cx: &Analysis<'p>, used: Node<'p>, variable: Node<'p>) -> Option<Step<'p>> {
    let parent = used.parent()?;
    if used.role() != Role::Target {
        let is_kotlin = is_kotlin(used);
        let measures = parent.name() == "length" || is_kotlin && matches!(parent.name(), "isEmpty" | "isNotEmpty");
        let assignment = used
            .enclosing(Kind::Assign)
            .filter(|it| it.child(Role::Target).is_some_and(|it| it.word() == variable.word()));
        return match assignment {
            Some(assignment) => {
                let value = assignment.value().filter(|_| assignment.name() == "=")?;
                let is_first = value.descendants().find(|it| it.is(Kind::Name)) == Some(used);
                (is_first || parent == value && prefix_in(value, variable).is_some()).then_some(Step::Copied)
            }
            None => (measures && used.role() == Role::Receiver).then_some(Step::Measure),
        };
    }
    let value = parent.value().filter(|_| {
        !matches!(parent.role(), Role::Value | Role::Argument | Role::Operand | Role::Receiver | Role::Condition)
    })?;
    let mut parts = operands(value);
    let texts = |parts: &[Node<'p>]| -> Option<Vec<String>> {
        // `append(char[])` adds the characters, where `+` adds the array's name.
        let is_odd =
            |&it: &Node<'p>| it.is(Kind::Null) || it.name() == "toCharArray" || cx.type_of(it).name() == "Array";
        (!parts.iter().any(is_odd)).then(|| {
            parts
                .iter()
                .map(|&it| if whole_text(it).ends_with("!!") { whole_text(it) } else { it.text() }.to_owned())
                .collect()
        })
    };
    let is_commented = has_comment(parent.text()) && parent.text().contains('\n');
    if let Some(prefix) = prefix_in(value, variable).filter(|_| parent.name() == "=" && !is_commented) {
        return Some(Step::Prepend(parent, texts(&[prefix])?.pop()?));
    }
    let first = *parts.first()?;
    let added = match parent.name() {
        _ if is_commented => None,
        // `1 + 2 + "a"` adds numbers first.
        "+=" if parts
            .iter()
            .take(2)
            .any(|&it| it.text().starts_with('"') || !it.is(Kind::Text) && cx.is(it, Trait::Text)) =>
        {
            texts(&parts)
        }
        "+=" => texts(&[value]),
        "=" if first.is(Kind::Name) && first.word() == variable.word() && parts.len() > 1 => texts(&parts.split_off(1)),
        "=" if value.is(Kind::Text) && value.children().next().is_some_and(|it| it.word() == variable.word()) => {
            value.text().strip_prefix(&format!("\"${}", variable.name())).map(|rest| vec![format!("\"{rest}")])
        }
        _ => None,
    };
    Some(Step::Append(parent, added?))
}

/// The parts of `a + b + c`.
fn operands(sum: Node<'_>) -> Vec<Node<'_>> {
    match sum.operands().filter(|_| sum.is(Kind::Binary) && sum.name() == "+" && !sum.has(Flags::WRAPPED)) {
        Some((left, right)) => [operands(left), vec![right]].concat(),
        None => vec![sum],
    }
}

/// The `more` of `more + text`.
fn prefix_in<'p>(sum: Node<'p>, variable: Node<'p>) -> Option<Node<'p>> {
    let is_variable = |node: Node| node.is(Kind::Name) && node.word() == variable.word();
    let (left, right) = sum.operands().filter(|_| sum.is(Kind::Binary) && sum.name() == "+")?;
    (is_variable(right) && !left.descendants().any(is_variable)).then_some(left)
}
