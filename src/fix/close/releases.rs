//! The releases that the code already has, and which of them a new one makes needless.

use super::dependence::can_precede_release;
use super::extent::{Extent, reads};
use crate::analysis::{Analysis, Resource};
use crate::fix::layout::{has_comment, is_plain_statement};
use crate::model::{Kind, Node, Role};
use crate::platform::Effect;

/// The call, if all that a statement does is release the variable, maybe after a test for null.
pub fn release_in<'p>(
    cx: &Analysis<'p>,
    resource: &Resource<'p>,
    variable: Node<'p>,
    statement: Node<'p>,
) -> Option<Node<'p>> {
    let is_variable = |node: Node<'p>| reads(cx, node, &[variable]);
    let only = |block: Node<'p>| block.children().next().filter(|_| block.children().count() == 1);
    match statement.kind() {
        _ if has_comment(statement.text()) => None,
        Kind::If if !statement.has_child(Role::Else) => {
            let (left, right) = statement.child(Role::Condition).filter(|test| test.name() == "!=")?.operands()?;
            let then = statement.child(Role::Then).filter(|_| is_variable(left) && right.is(Kind::Null))?;
            release_in(cx, resource, variable, if then.is(Kind::Block) { only(then)? } else { then })
        }
        Kind::Call if resource.releases.contains(&statement) => {
            let is_direct = statement.receiver().is_some_and(is_variable) && statement.argument(0).is_none();
            let is_helper = statement.arguments().count() == 1
                && statement.argument(0).is_some_and(is_variable)
                && (cx.does(statement, Effect::ReleasesArgument) || statement.name().to_lowercase().contains("close"));
            (is_direct || is_helper).then_some(statement)
        }
        _ => None,
    }
}

/// The statements that release the variable, and can just as well wait for the end of the extent.
pub fn needless_releases<'p>(
    cx: &Analysis<'p>,
    resource: &Resource<'p>,
    variable: Node<'p>,
    extent: &Extent<'p>,
) -> Vec<Node<'p>> {
    let can_wait = |statement: Node<'p>| {
        let has_siblings = statement.parent().is_some_and(|block| block.children().count() > 1);
        is_plain_statement(statement)
            && has_siblings
            && run_after(statement, extent)
                .is_some_and(|after| after.into_iter().all(|it| can_precede_release(cx, resource, it)))
    };
    let statements = extent.statements.iter().flat_map(|it| it.descendants()).filter(|it| it.role() == Role::Statement);
    statements.filter(|&it| release_in(cx, resource, variable, it).is_some() && can_wait(it)).collect()
}

/// The statements of the extent that run after this one. `None` where a loop or a `catch` hides that.
fn run_after<'p>(statement: Node<'p>, extent: &Extent<'p>) -> Option<Vec<Node<'p>>> {
    let top = *extent.statements.iter().find(|it| it.contains(statement))?;
    let inner: Vec<_> = statement.path_up().take_while(|&(child, _)| child != top).collect();
    // Inside a `try`, leaving may be caught, and the release may be all that throws what is caught.
    if inner.iter().any(|(_, scope)| matches!(scope.kind(), Kind::Try | Kind::Lambda | Kind::Function)) {
        return None;
    }
    let mut after = Vec::new();
    for (child, scope) in inner {
        match scope.kind() {
            Kind::Block => after.extend(scope.all(Role::Statement).filter(|&it| child.precedes(it))),
            Kind::If => {}
            _ => return None,
        }
        if after.last().is_some_and(|last| matches!(last.kind(), Kind::Return | Kind::Throw)) {
            return Some(after);
        }
    }
    after.extend(extent.statements.iter().filter(|&&it| top.precedes(it)));
    Some(after)
}
