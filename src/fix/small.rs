//! Edits of one expression: a pool's method, `remember`, a call removed.

use super::draft::{Draft, Safety};
use super::layout::{above_comments, has_comment, indent_of, is_plain_statement, line_start, rest_of_line, terminated};
use crate::analysis::{Analysis, Target, Use};
use crate::finding::Fix;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait, last_segment};
use crate::workspace::Span;

pub fn pool<'p>(cx: &Analysis<'p>, construction: Node<'p>, method: &str) -> Option<Fix> {
    let is_boxed = cx.is(construction, Trait::Value);
    if !construction.is(Kind::Call) || construction.arguments().count() != usize::from(is_boxed) {
        return None;
    }
    let mut draft = Draft::at(construction);
    let Span { start, .. } = construction.span();
    let written = construction.file.text(Span { start, end: construction.name_span().end });
    let class = written.strip_prefix("new ").unwrap_or(written).trim_start();
    // Kotlin maps the boxed classes to its own, which have no `valueOf`.
    if draft.kotlin && is_boxed && construction.name() != "Integer" && construction.receiver().is_none() {
        return None;
    }
    draft.replace(Span { start, end: construction.name_span().end }, format!("{class}.{}", last_segment(method)));
    // A cached box is one object for everyone, which `==`, a lock or an identity map can tell.
    let is_kept = || cx.uses(construction).iter().any(|used| matches!(used, Use::Held { .. } | Use::Stored { .. }));
    let is_compared = construction.parent().is_some_and(|parent| matches!(parent.name(), "==" | "!=" | "===" | "!=="));
    let is_unboxed = matches!(construction.role(), Role::Receiver | Role::Operand) && !is_compared;
    let is_passed = construction.taken_by().is_some_and(|call| cx.callee(call).is_none()) && !is_kept();
    draft.finish(format!("Call `{method}`"), Safety::safe_if(!is_boxed || is_unboxed || is_passed))
}

pub fn remove_call(call: Node) -> Option<Fix> {
    let block = call.parent().filter(|_| is_plain_statement(call) && !has_comment(call.text()))?;
    // What held only this call, such as a `catch` or an `if`, needs a person to decide on it.
    let is_whole_function = block.parent().is_some_and(|owner| owner.is(Kind::Function));
    // So does a call that a comment or a log line defends, or that a measurement of the heap needs.
    let (file, span) = (call.file, terminated(call));
    let measures = block.descendants().any(|it| matches!(it.name(), "freeMemory" | "totalMemory"));
    let is_announced =
        block.descendants().any(|it| it.is(Kind::Text) && it.text().to_ascii_lowercase().contains("garbage"));
    let is_explained = measures
        || is_announced
        || above_comments(file, span.start) != line_start(file, span.start)
        || !rest_of_line(file, span.end).is_empty();
    if block.all(Role::Statement).count() == 1 && !is_whole_function || is_explained {
        return None;
    }
    let mut draft = Draft::at(call);
    draft.remove(call);
    draft.finish(format!("Remove the call of `{}`", call.name()), Safety::Unsafe)
}

pub fn remember<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> Option<Fix> {
    let mut draft = Draft::at(allocation);
    if allocation.member()?.all(Role::Annotation).any(|it| it.name() == "ReadOnlyComposable") {
        return None;
    }
    if cx.does(allocation, Effect::CreatesScope) {
        let is_main = allocation.arguments().all(|context| context.text() == "Dispatchers.Main");
        is_main.then_some(())?;
        allocation.descendants().for_each(|used| draft.drop_import(used));
        draft.import("androidx.compose.runtime.rememberCoroutineScope")?;
        draft.replace(allocation.span(), "rememberCoroutineScope()");
        return draft.finish("Use `rememberCoroutineScope`", Safety::Unsafe);
    }
    let configured = allocation.parent().filter(|call| allocation.role() == Role::Receiver && call.name() == "apply");
    let made = configured.unwrap_or(allocation);
    let mut keys = Vec::new();
    for node in made.descendants() {
        match cx.target(node) {
            _ if may_be_composable(cx, node) || node.is(Kind::Return) => return None,
            Target::Variable(variable) | Target::It(variable) if !made.contains(variable) => {
                // The key is what is read of the variable, such as `state.pattern`.
                let reads = node.path_up().take_while(|(_, parent)| parent.is(Kind::Select));
                let key = reads.last().map_or(node, |(_, read)| read).text();
                if !keys.contains(&key) {
                    keys.push(key);
                }
            }
            _ => {}
        }
    }
    draft.import("androidx.compose.runtime.remember")?;
    let keys = if keys.is_empty() { String::new() } else { format!("({})", keys.join(", ")) };
    if made.text().contains('\n') {
        let indent = indent_of(made);
        draft.insert(made.span().start, format!("remember{keys} {{\n{indent}{}", draft.unit));
        draft.indent(made.span(), &[made]);
        draft.insert(made.span().end, format!("\n{indent}}}"));
    } else {
        draft.replace(made.span(), format!("remember{keys} {{ {} }}", made.text()));
    }
    let is_pure = cx.is(allocation, Trait::Immutable) && super::constants::is_constant(cx, made);
    draft.finish("Wrap it in `remember`", Safety::safe_if(is_pure))
}

/// The block of `remember` cannot call a composable, such as `stringResource` or `LocalContext.current`.
fn may_be_composable<'p>(cx: &Analysis<'p>, node: Node<'p>) -> bool {
    match cx.target(node) {
        Target::Function(function) => cx.is_annotated(function, Trait::Composable),
        Target::Field(field) => field.getter().is_some_and(|getter| cx.is_annotated(getter, Trait::Composable)),
        Target::External if node.is(Kind::Select) => {
            node.name() == "current" || node.receiver().is_some_and(|owner| owner.name().ends_with("Theme"))
        }
        Target::External => {
            node.is(Kind::Call)
                && (node.name().starts_with("collectAs")
                    || cx.receiver(node).is_none() && node.name().starts_with(char::is_lowercase))
        }
        _ => false,
    }
}
