//! Builds an object once, in a field or above a loop.

mod changes;
mod home;
mod plan;

use self::changes::changes;
use self::home::{add_constant, field_name, noun};
use self::plan::{Plan, plan};
use super::builder::loop_statement;
use super::constants::is_constant;
use super::draft::{Draft, Safety};
use super::layout::{above_comments, indent_of, statement_of, terminated};
use super::members::add_field;
use super::naming::{free_local, is_variable};
use crate::analysis::Analysis;
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::Trait;

pub fn to_field<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> Option<Fix> {
    let mut draft = Draft::at(allocation);
    let member =
        allocation.enclosing(Kind::Function).filter(|it| it.role() == Role::Member && !it.name().is_empty())?;
    (!allocation.ancestors().any(|it| it.has(Flags::INLINE))).then_some(())?;
    let plan = plan(cx, &mut draft, allocation, member, |input| {
        is_constant(cx, input) || input.text() == "Locale.getDefault()"
    })?;
    let is_constant = is_constant(cx, plan.made) && cx.is(plan.made, Trait::Immutable);
    let class = member.class().filter(|class| !class.has(Flags::INTERFACE | Flags::ENUM));
    let name = if is_constant {
        add_constant(cx, &mut draft, &plan, allocation.member()?)?
    } else {
        // A scratch object or a formatter is for one thread, which only a UI object can promise.
        let class = class.filter(|_| !member.is_static() && !member.has_child(Role::Receiver))?;
        let is_ui = cx.is_any(class, &[Trait::View, Trait::Drawable, Trait::Adapter, Trait::HoldsUi])
            || member.parameters().any(|it| cx.is(it, Trait::Canvas));
        let is_recursive =
            member.descendants().any(|it| it.is(Kind::Call) && it.word() == member.word() && it.receiver().is_none());
        (is_ui && !is_recursive && cx.activation(allocation) == Some(member)).then_some(())?;
        let is_twin = |field: &Node<'p>| {
            field.has(Flags::FINAL)
                && field.has(Flags::PRIVATE)
                && field.value().is_some_and(|it| it.reads_like(plan.made))
                && cx.references(*field).iter().all(|&read| changes(cx, read).is_empty())
        };
        if let Some(twin) =
            class.fields().find(is_twin).filter(|_| plan.reset.is_none() && changes(cx, plan.made).is_empty())
        {
            reuse(cx, &mut draft, &plan, twin.name())?;
            return draft.finish(format!("Use the one in `{}`", twin.name()), Safety::Unsafe);
        }
        let name = field_name(cx, &plan, class, member);
        let field = match draft.kotlin {
            true => format!("private val {name} = {}", plan.initializer),
            false => format!("private final {} {name} = {};", plan.written_type, plan.initializer),
        };
        add_field(&mut draft, class, allocation, &field)?;
        name
    };
    reuse(cx, &mut draft, &plan, &name)?;
    let is_same = plan.is_unchanging && !plan.initializer.contains("getDefault");
    draft.finish(format!("Build it once, in `{name}`"), Safety::safe_if(is_same))
}

pub fn above_loop<'p>(cx: &Analysis<'p>, allocation: Node<'p>, repeated: Node<'p>) -> Option<Fix> {
    in_local(cx, allocation, repeated)
        .or_else(|| to_field(cx, allocation).filter(|_| cx.is(allocation, Trait::Immutable)))
}

fn in_local<'p>(cx: &Analysis<'p>, allocation: Node<'p>, repeated: Node<'p>) -> Option<Fix> {
    let is_fixed_in = |scope: Node<'p>| {
        allocation.arguments().chain(allocation.receiver()).all(|input| cx.is_invariant(input, scope))
    };
    let outermost = std::iter::successors(Some(repeated), |&inner| cx.repeated_by(inner))
        .take_while(|&it| is_fixed_in(it))
        .last()?;
    let statement = loop_statement(outermost)?;
    // Above the loop, nothing that is in it catches what building it throws, or has tested its inputs.
    let mut between = allocation.ancestors().take_while(|&scope| scope != outermost);
    let has_constant_inputs = allocation.arguments().chain(allocation.receiver()).all(|input| is_constant(cx, input));
    let is_buffer = cx.array_bytes(allocation).is_some();
    if between
        .any(|it| it.is(Kind::Try) && !is_buffer || !has_constant_inputs && matches!(it.kind(), Kind::If | Kind::Case))
    {
        return None;
    }
    let mut draft = Draft::at(allocation);
    let plan = plan(cx, &mut draft, allocation, repeated, |input| cx.is_invariant(input, outermost))?;
    let is_free = |local: &Node<'p>| {
        let scope = statement.parent().into_iter().flat_map(Node::descendants);
        scope.filter(|it| it.word() == local.word() && is_variable(*it)).count() == cx.references(*local).len() + 1
    };
    let name = plan
        .local
        .filter(is_free)
        .map_or_else(|| free_local(allocation, &[&noun(&plan)]), |local| local.name().to_owned());
    let declaration = match draft.kotlin {
        true => format!("val {name} = {}", plan.initializer),
        false => format!("{} {name} = {};", plan.written_type, plan.initializer),
    };
    draft.insert_lines(above_comments(draft.file, statement.span().start), indent_of(statement), &declaration);
    reuse(cx, &mut draft, &plan, &name)?;
    draft.finish("Build it once, above the loop", Safety::safe_if(plan.is_unchanging && has_constant_inputs))
}

/// Puts the name, and the reset before it, in place of the allocation.
fn reuse<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, plan: &Plan<'p>, name: &str) -> Option<()> {
    let end = draft.end;
    let reset = plan.reset.as_ref().map(|(before, after)| format!("{before}{name}{after}{end}"));
    let Some(local) = plan.local else {
        if let Some(reset) = reset {
            // The reset's arguments are now evaluated before the rest of the statement.
            let statement = statement_of(plan.made)?;
            let is_reordered = statement.descendants().any(|it| it.is(Kind::Assign) && it.precedes(plan.made));
            (!is_reordered)
                .then(|| draft.insert(statement.span().start, format!("{reset}\n{}", indent_of(statement))))?;
        }
        draft.replace(plan.made.span(), name);
        return Some(());
    };
    match reset {
        Some(reset) => draft.replace(terminated(local), reset),
        None => draft.remove(local),
    }
    cx.references(local).iter().filter(|_| local.name() != name).for_each(|used| draft.replace(used.span(), name));
    Some(())
}
