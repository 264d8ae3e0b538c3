//! A resource that the code already releases or hands on, but not when something throws first.

use super::extent::reads;
use super::variable::{is_tested, split_declaration};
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
use crate::workspace::Span;

/// With more variables declared apart from their values, the code is better reshaped by hand.
const MOST_SPLIT_DECLARATIONS: usize = 2;

/// Moves the one release into a `finally` around all that leads up to it.
pub fn release_finally<'p>(cx: &Analysis<'p>, resource: &Resource<'p>) -> Option<Fix> {
    let [release] = resource.releases[..] else { return None };
    let read = release.receiver().filter(|_| release.argument(0).is_none()).or(release.argument(0))?;
    let Target::Variable(variable) = cx.target(read) else { return None };
    let guarded =
        leading_to(cx, resource, release, variable).filter(|_| release.is(Kind::Call) && release.lambda().is_none())?;
    let mut draft = Draft::at(release);
    let call = format!("{}{}", release.text(), draft.end);
    let is_nullable = release.receiver() == Some(read) && cx.references(variable).iter().any(|&it| is_tested(it));
    let call = match (is_nullable && !release.has(Flags::NULLABLE), draft.kotlin) {
        (false, _) => call,
        (true, true) => format!("{}?.{}()", read.text(), release.name()),
        (true, false) => draft.block(&format!("if ({} != null)", read.text()), &call),
    };
    draft.remove(release);
    let footer = draft.block("} finally", &call);
    enclose(&mut draft, &guarded, &footer)?;
    // A caller may have counted on getting its own stream back open after a failure.
    draft.finish("Release it in a `finally` block", Safety::safe_if(!variable.is(Kind::Parameter)))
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
    let is_nullable = cx.references(variable).iter().any(|&it| is_tested(it))
        || variable.child(Role::Type).is_some_and(|it| it.has(Flags::NULLABLE));
    if guarded.iter().flat_map(|it| it.descendants()).any(leaves)
        || !can_release
        || is_nullable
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
    let block = last
        .parent()
        .filter(|block| is_plain_statement(last) && block.parent().is_some_and(|it| !it.has(Flags::FALLS_THROUGH)))?;
    let statements: Vec<_> = block.all(Role::Statement).collect();
    let end = statements.iter().position(|&it| it == last)?;
    let start = match resource.site.is(Kind::Parameter) {
        true => (block.parent() == variable.parent() && !block.parent()?.has(Flags::CONSTRUCTOR)).then_some(0)?,
        false => statements.iter().position(|it| it.contains(resource.site))? + 1,
    };
    let guarded = statements.get(start..end)?;
    let is_reassigned = guarded
        .iter()
        .flat_map(|it| it.descendants())
        .any(|it| it.role() == Role::Target && reads(cx, it, &[variable]));
    (!is_reassigned && guarded.iter().all(|it| stands_alone(*it))).then(|| guarded.to_vec())
}

fn enclose<'p>(draft: &mut Draft<'p>, statements: &[Node<'p>], footer: &str) -> Option<()> {
    let (&first, &last) = statements.first().zip(statements.last())?;
    let lines = Span { start: above_comments(draft.file, first.span().start), end: terminated(last).end };
    let later: Vec<_> =
        last.parent()?.all(Role::Statement).filter(|&it| last.precedes(it)).flat_map(Node::descendants).collect();
    let declared = statements.iter().filter(|it| matches!(it.kind(), Kind::Local | Kind::Class | Kind::Function));
    let needed_later: Vec<_> =
        declared.filter(|declared| later.iter().any(|it| it.word() == declared.word())).collect();
    if needed_later.len() > MOST_SPLIT_DECLARATIONS
        || needed_later.iter().any(|it| !it.is(Kind::Local) || shares_declaration(**it))
    {
        return None;
    }
    needed_later.into_iter().try_for_each(|&local| split_declaration(draft, local, first))?;
    draft.insert_lines(lines.start, indent_of(first), "try {");
    draft.indent(lines, statements);
    draft.insert_lines(next_line(draft.file, lines.end), indent_of(first), footer);
    Some(())
}
