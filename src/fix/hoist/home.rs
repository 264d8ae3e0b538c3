//! The name and the place of a hoisted object.

use super::plan::Plan;
use crate::analysis::Analysis;
use crate::fix::draft::Draft;
use crate::fix::layout::{above_comments, has_comment, is_kotlin, stands_alone};
use crate::fix::members::{add_first, add_last};
use crate::fix::naming::{constant_for, free_field, variable_for, without_field_prefix};
use crate::model::{Flags, Kind, Node};
use crate::platform::{accessor_name, last_segment};

pub fn noun(plan: &Plan) -> String {
    let of_local = plan.local.map(|local| without_field_prefix(local.name()));
    of_local.or_else(|| plan.noun.clone()).unwrap_or_else(|| type_noun(plan))
}

fn type_noun(plan: &Plan) -> String {
    let class = last_segment(plan.written_type.split('<').next().unwrap_or_default()).trim_end_matches('?');
    if class.contains(['[', ' ']) || class == "Array" { "buffer".to_owned() } else { variable_for(class) }
}

pub fn field_name<'p>(cx: &Analysis<'p>, plan: &Plan<'p>, class: Node<'p>, member: Node<'p>) -> String {
    let noun = noun(plan);
    let is_only_use = |local: &Node<'p>| {
        let is_elsewhere = cx
            .family_files(class)
            .iter()
            .any(|file| !std::ptr::eq(*file, local.file) && file.skim.mentions(local.word()));
        !is_elsewhere
            && local.name().len() > 3
            && local.file.mentions(local.name()).len() == cx.references(*local).len() + 1
    };
    let qualified = accessor_name(&noun, "reused");
    // In a Kotlin lambda, a property of the receiver, such as `matrix`, would hide a field of that name.
    let uses = plan.local.map_or_else(|| vec![plan.made], |local| cx.references(local).to_vec());
    let may_be_hidden =
        is_kotlin(class) && uses.iter().any(|it| it.enclosing(Kind::Lambda).is_some_and(|it| member.contains(it)));
    match plan.local.filter(is_only_use) {
        _ if may_be_hidden => free_field(cx, class, &[&qualified]),
        Some(local) => local.name().to_owned(),
        None if plan.local.is_none() && (plan.noun.is_some() || plan.reset.is_none()) => {
            free_field(cx, class, &[&noun, &qualified])
        }
        None => free_field(cx, class, &[&qualified]),
    }
}

/// A constant goes first in Java's outermost class, and in Kotlin's companion object or last in its file.
pub fn add_constant<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, plan: &Plan<'p>, member: Node<'p>) -> Option<String> {
    let outermost = member.classes().last();
    let noun = noun(plan);
    let wish = if plan.local.is_some() && noun.len() > 7 {
        noun
    } else {
        accessor_name(&noun, member.name().trim_start_matches("get"))
    };
    let name = free_field(cx, outermost.unwrap_or(member), &[&constant_for(&wish)]);
    let names_own_constant =
        plan.made.descendants().any(|it| cx.field_read(it).is_some_and(|field| std::ptr::eq(field.file, member.file)));
    if !is_kotlin(member) {
        let class = outermost.filter(|class| !class.has(Flags::INTERFACE))?;
        let constant = format!("private static final {} {name} = {};", plan.written_type, plan.initializer);
        let last_used =
            plan.made.descendants().filter_map(|it| cx.field_read(it)).filter(|field| class.contains(*field)).max();
        match last_used {
            Some(last) => draft.insert_after(
                Some(last)
                    .filter(|&it| it.class() == Some(class) && member.class() == Some(class) && stands_alone(it))?,
                &constant,
            ),
            None => add_first(draft, class, &constant)?,
        }
        return Some(name);
    }
    let constant = format!("private val {name} = {}", plan.initializer);
    let home = member.class().and_then(|class| if class.has(Flags::OBJECT) { Some(class) } else { class.companion() });
    match (home, outermost) {
        (Some(object), _) if !names_own_constant => add_first(draft, object, &constant)?,
        (Some(object), _) => add_last(draft, object, &constant)?,
        (None, _) if names_own_constant || has_comment(&plan.initializer) && plan.initializer.contains('\n') => {
            return None;
        }
        (None, outermost) => {
            draft.insert(above_comments(draft.file, outermost.unwrap_or(member).span().start), constant + "\n\n")
        }
    }
    Some(name)
}
