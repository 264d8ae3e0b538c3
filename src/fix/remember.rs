//! Keeps what a composable builds across recompositions.

use super::draft::{Draft, Safety};
use super::layout::indent_of;
use crate::analysis::{Analysis, Target};
use crate::finding::Fix;
use crate::model::{Kind, Node, Role};
use crate::platform::{Effect, Trait};

pub fn remember<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> Option<Fix> {
    let mut draft = Draft::at(allocation);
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
