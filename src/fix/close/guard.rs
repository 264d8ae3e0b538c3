//! A resource that the code already releases or hands on, but not when something throws first.

use super::dependence::can_precede_release;
use super::extent::{declared_for, reads};
use super::locals::{has_next_case, is_null_check, is_nullable, split_declaration};
use super::releases::release_in;
use crate::analysis::{Analysis, Resource, Target};
use crate::finding::Fix;
use crate::fix::checked::{is_handled, thrown_by_release};
use crate::fix::draft::{Draft, Safety};
use crate::fix::layout::{
    above_comments, indent_of, is_plain_statement, next_line, shares_declaration, stands_alone, statement_of,
    terminated,
};
use crate::fix::naming::free_local;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Effect;
use crate::workspace::Span;

const TITLE: &str = "Release it in a `finally` block";

/// With more variables declared apart from their values, the code is better reshaped by hand.
const MOST_SPLIT_DECLARATIONS: usize = 2;

pub fn release_finally<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    around_use(cx, resource).or_else(|| around_cleanup(cx, resource))
}

/// Moves the one release into a `finally` around all that leads up to it.
fn around_use<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let [release] = resource.releases[..] else { return None };
    let read = release.receiver().filter(|_| release.argument(0).is_none()).or(release.argument(0))?;
    let Target::Variable(variable) = cx.target(read) else { return None };
    let mut guarded =
        leading_to(cx, resource, release, variable).filter(|_| release.is(Kind::Call) && release.lambda().is_none())?;
    let failure = cx.loss(resource)?.at;
    guarded.iter().any(|it| it.contains(failure)).then_some(())?;
    let rest: Vec<_> = release.parent()?.all(Role::Statement).filter(|&it| release.precedes(it)).collect();
    let can_wait = rest.iter().all(|&it| stands_alone(it) && can_precede_release(cx, resource, it));
    if can_wait && !needed_later(&guarded).is_empty() {
        guarded.extend(rest);
    }
    let mut draft = Draft::at(release);
    let call = format!("{}{}", release.text(), draft.end);
    let before = release.parent()?.children().take_while(|it| Some(it) != guarded.first()).last();
    let is_asserted = before.is_some_and(|it| asserts(cx, it, variable));
    let needs_test =
        release.receiver() == Some(read) && is_nullable(cx, variable) && !is_asserted && !release.has(Flags::NULLABLE);
    let call = match (needs_test, draft.kotlin) {
        (false, _) => call,
        (true, true) => format!("{}?.{}()", read.text(), release.name()),
        (true, false) => draft.block(&format!("if ({} != null)", read.text()), &call),
    };
    draft.remove(release);
    let footer = draft.block("} finally", &call);
    enclose(&mut draft, &guarded, &footer)?;
    // A caller may have counted on getting its own stream back open after a failure.
    draft.finish(TITLE, Safety::safe_if(!variable.is(Kind::Parameter)))
}

/// In a `finally` block, keeps a step that throws, such as closing another stream, from skipping the release.
fn around_cleanup<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let failure = cx.loss(resource)?.at;
    let (cleanup, _) = failure.path_up().find(|(child, _)| child.role() == Role::Finally)?;
    let releases =
        |statement: Node<'p>| resource.variables.iter().any(|&it| release_in(cx, resource, it, statement).is_some());
    let blocks = failure.ancestors().take_while(|&it| cleanup.contains(it) && resource.site.precedes(cleanup));
    let release =
        blocks.flat_map(Node::children).find(|&it| failure.precedes(it) && is_plain_statement(it) && releases(it))?;
    let guarded: Vec<_> = release.parent()?.children().filter(|it| it.precedes(release)).collect();
    // With more steps before it, a cleanup needs a helper that closes quietly, not a ladder of `finally` blocks.
    if !matches!(guarded[..], [step] if stands_alone(step) && !step.is(Kind::Local)) {
        return None;
    }
    let mut draft = Draft::at(release);
    let moved = draft.file.text(terminated(release)).replace(&format!("\n{}", indent_of(release)), "\n");
    draft.remove(release);
    let footer = draft.block("} finally", &moved);
    enclose(&mut draft, &guarded, &footer)?;
    draft.finish(TITLE, Safety::Safe)
}

/// Releases a resource that is on its way to a new owner, if it does not get there.
pub fn release_on_failure<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let (&[transfer], &[variable], []) = (&resource.transfers[..], &resource.variables[..], &resource.releases[..])
    else {
        return None;
    };
    let statement = statement_of(transfer)?;
    let guarded = leading_to(cx, resource, statement, variable)?;
    let leaves = |it: Node| matches!(it.kind(), Kind::Return | Kind::Break | Kind::Continue);
    let (mut draft, method) = (Draft::at(statement), resource.release[0]);
    let can_release =
        draft.kotlin || thrown_by_release(cx, cx.type_of(variable), method).is_none_or(|it| is_handled(statement, it));
    if guarded.iter().flat_map(|it| it.descendants()).any(leaves)
        || !can_release
        || is_nullable(cx, variable)
        || !resource.wrappers.is_empty()
    {
        return None;
    }
    let failure = free_local(statement, &["e", "failure"]);
    // Java sees that only what the block throws is thrown again.
    let header = if draft.kotlin {
        format!("}} catch ({failure}: Exception)")
    } else {
        format!("}} catch (Exception {failure})")
    };
    let end = draft.end;
    let footer = draft.block(&header, &format!("{}.{method}(){end}\nthrow {failure}{end}", variable.name()));
    enclose(&mut draft, &guarded, &footer)?;
    // A release that throws too would now hide the first failure.
    draft.finish("Release it if it cannot be handed on", Safety::Unsafe)
}

/// The statements of `last`'s block from the opening up to it, if a `try` can go around them.
fn leading_to<'p>(
    cx: &Analysis<'p>,
    resource: &Resource<'p>,
    last: Node<'p>,
    variable: Node<'p>,
) -> Option<Vec<Node<'p>>> {
    let block = last.parent().filter(|&block| is_plain_statement(last) && !has_next_case(block))?;
    let statements: Vec<_> = block.all(Role::Statement).collect();
    let end = statements.iter().position(|&it| it == last)?;
    let start = match resource.site.is(Kind::Parameter) {
        true => (block.parent() == variable.parent() && !block.parent()?.has(Flags::CONSTRUCTOR)).then_some(0)?,
        false => statements.iter().position(|it| it.contains(resource.site))? + 1,
    };
    let between = statements.get(start..end)?;
    // The variable must have its last value before the `try`, and nothing may throw until then.
    let sets = |it: Node<'p>| it == variable || it.role() == Role::Target && reads(cx, it, &[variable]);
    let after_last_write = between.iter().rposition(|it| it.descendants().any(sets)).map_or(0, |at| at + 1);
    let asserts_it = |it: &&Node<'p>| asserts(cx, **it, variable);
    let (skipped, guarded) =
        between.split_at(after_last_write + between[after_last_write..].iter().take_while(asserts_it).count());
    let may_fail = |it: Node<'p>| match it.kind() {
        Kind::Call => {
            !is_null_check(it)
                && (!resource.wrappers.contains(&it) || cx.does(it, Effect::Throws) || it.argument(1).is_some())
        }
        kind => matches!(kind, Kind::Return | Kind::Throw | Kind::Break | Kind::Continue),
    };
    let is_sound = !skipped.iter().flat_map(|it| it.descendants()).any(may_fail);
    (is_sound && guarded.iter().all(|it| stands_alone(*it))).then(|| guarded.to_vec())
}

/// Whether the statement throws unless the variable has a value.
fn asserts<'p>(cx: &Analysis<'p>, statement: Node<'p>, variable: Node<'p>) -> bool {
    is_null_check(statement) && statement.argument(0).is_some_and(|value| reads(cx, value, &[variable]))
}

/// The declarations among the statements that the rest of their block uses.
fn needed_later<'p>(statements: &[Node<'p>]) -> Vec<Node<'p>> {
    let Some(&last) = statements.last() else { return Vec::new() };
    let rest: Vec<_> = last.parent().into_iter().flat_map(Node::children).filter(|&it| last.precedes(it)).collect();
    declared_for(statements, &rest)
}

fn enclose<'p>(draft: &mut Draft<'p>, statements: &[Node<'p>], footer: &str) -> Option<()> {
    let (&first, &last) = statements.first().zip(statements.last())?;
    let lines = Span { start: above_comments(draft.file, first.span().start), end: terminated(last).end };
    let needed_later = needed_later(statements);
    if needed_later.len() > MOST_SPLIT_DECLARATIONS
        || needed_later.iter().any(|it| !it.is(Kind::Local) || shares_declaration(*it))
    {
        return None;
    }
    needed_later.into_iter().try_for_each(|local| split_declaration(draft, local, first))?;
    draft.insert_lines(lines.start, indent_of(first), "try {");
    draft.indent(lines, statements);
    draft.insert_lines(next_line(draft.file, lines.end), indent_of(first), footer);
    Some(())
}
