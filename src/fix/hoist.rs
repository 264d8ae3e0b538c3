//! Builds an object once, in a field or above a loop, and brings it back to its first state for each use.

use super::builder::loop_statement;
use super::constants::is_constant;
use super::draft::{Draft, Safety};
use super::handle::spell_type;
use super::layout::{
    above_comments, arguments_text, has_comment, indent_of, is_kotlin, is_plain_statement, shares_declaration,
    stands_alone, statement_of, terminated, type_text, whole_text,
};
use super::members::{add_field, add_first, add_last};
use super::naming::{constant_for, free_field, free_local, is_variable, variable_for};
use crate::analysis::{Analysis, Use};
use crate::finding::Fix;
use crate::model::{Flags, Kind, Node, Role};
use crate::platform::{Effect, Trait, accessor_name, last_segment, property_name};

/// The constructors that `set` mirrors, by their number of arguments.
const SETTABLE: &[(&str, &[usize])] =
    &[("Rect", &[1, 4]), ("RectF", &[1, 4]), ("Point", &[2]), ("PointF", &[2]), ("Path", &[1]), ("Matrix", &[1])];

/// Getters that allocate, with the overload that fills an object and that object's type.
const FILLERS: &[(&str, &str, &str)] = &[
    ("clipBounds", "getClipBounds", "Rect"),
    ("fontMetrics", "getFontMetrics", "Paint.FontMetrics"),
    ("fontMetricsInt", "getFontMetricsInt", "Paint.FontMetricsInt"),
];

/// Prefixes of the platform's methods that keep no reference to a scratch object that they are given.
const COPIERS: &[&str] = &["draw", "clip", "setBounds", "round", "resolveAttribute", "read", "write"];

/// What is built once, and what each use does in its place.
struct Plan<'p> {
    /// The expression that is replaced.
    made: Node<'p>,
    /// The variable that it initializes, which goes with it.
    local: Option<Node<'p>>,
    written_type: String,
    initializer: String,
    /// The text before and after the new name, in the statement that resets it.
    reset: Option<(String, String)>,
    /// Whether no code can tell the one object from many.
    is_unchanging: bool,
}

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

fn plan<'p>(
    cx: &Analysis<'p>,
    draft: &mut Draft<'p>,
    allocation: Node<'p>,
    scope: Node<'p>,
    is_fixed: impl Fn(Node<'p>) -> bool,
) -> Option<Plan<'p>> {
    let configured = allocation.parent().filter(|it| allocation.role() == Role::Receiver && it.name() == "apply");
    let is_set_up_for_good = |apply: &Node<'p>| {
        let statements = apply.lambda().and_then(Node::body).into_iter().flat_map(Node::children);
        statements.into_iter().all(|it| {
            it.is(Kind::Assign)
                && it.child(Role::Target).is_some_and(|it| it.is(Kind::Name) && cx.field_read(it).is_none())
                && it.value().is_some_and(|value| is_constant(cx, value))
        })
    };
    let configured = configured.filter(is_set_up_for_good);
    let made = configured.unwrap_or(allocation);
    let local = made.parent().filter(|&it| {
        it.is(Kind::Local) && is_plain_statement(it) && !shares_declaration(it) && cx.writes(it).len() == 1
    });
    let is_immutable = cx.is(allocation, Trait::Immutable);
    if allocation.is(Kind::Class)
        || made.text().contains("\"\"\"")
        || !is_immutable && cx.outlasts(allocation, scope) && !is_only_copied(cx, allocation)
        || cx.does(allocation, Effect::Throws)
    {
        return None;
    }
    let new = if draft.kotlin { "" } else { "new " };
    let getter = property_name(allocation.name(), "get").unwrap_or_else(|| allocation.name().to_owned());
    if let Some(&(_, filler, filled)) =
        FILLERS.iter().find(|(property, ..)| *property == getter && allocation.argument(0).is_none())
    {
        let owner = allocation.receiver().filter(|it| {
            it.dotted_path().is_some() && !allocation.has(Flags::NULLABLE | Flags::WRAPPED) && !cx.is(*it, Trait::View)
        })?;
        draft.import(&format!("android.graphics.{}", filled.split('.').next()?))?;
        let reset = Some((format!("{}.{filler}(", whole_text(owner)), ")".to_owned()));
        return Some(Plan {
            made,
            local,
            written_type: filled.to_owned(),
            initializer: format!("{new}{filled}()"),
            reset,
            is_unchanging: false,
        });
    }
    let written_type = match local.and_then(type_text) {
        Some(written) => written.to_owned(),
        None if draft.kotlin => cx.type_of(allocation).name().to_owned(),
        None => spell_type(cx, draft, allocation)?,
    };
    let initializer = made.text().replace(&format!("\n{}", indent_of(made)), "\n");
    let as_it_is = Plan { made, local, written_type, initializer, reset: None, is_unchanging: false };
    let has_fixed_inputs =
        allocation.arguments().chain(allocation.receiver()).chain(allocation.all(Role::Operand)).all(is_fixed);
    let changes = changes(cx, made);
    let is_array = cx.array_bytes(allocation).is_some();
    if has_fixed_inputs && (is_immutable || changes.is_empty() && !is_array && is_known_type(cx, allocation)) {
        let is_scratch = cx.is(allocation, Trait::Reusable);
        return Some(Plan { is_unchanging: is_immutable || is_scratch, ..as_it_is });
    }
    let is_refilled = is_array
        && cx.uses(made).iter().any(|used| matches!(used, Use::Argument { call, .. } if call.name() == "read"));
    if has_fixed_inputs && (is_refilled || is_known_type(cx, allocation) && are_set_up_first(local, &changes)) {
        return Some(as_it_is);
    }
    let known =
        cx.constructed(allocation)?.platform().filter(|_| configured.is_none() && !allocation.has_child(Role::Type))?;
    let (class, count) = (known.simple_name(), allocation.arguments().count());
    let is_settable = SETTABLE.iter().any(|(name, counts)| *name == class && counts.contains(&count));
    let reset = match &known.entry.reset {
        _ if is_settable && !allocation.has_child(Role::Label) => format!(".set({})", arguments_text(allocation)),
        Some(reset) if count == 0 && (local.is_some() || !allocation.text().contains("<>")) => format!(".{reset}()"),
        None if count == 0 && class == "Point" => ".set(0, 0)".to_owned(),
        None if count == 0 && class == "PointF" => ".set(0f, 0f)".to_owned(),
        _ => return None,
    };
    let is_set_next = local.is_some_and(|local| {
        let next = local.parent().and_then(|block| block.all(Role::Statement).find(|&it| local.precedes(it)));
        next.is_some_and(|call| {
            call.name() == "set"
                && changes.contains(&call)
                && call.descendants().filter(|it| it.word() == local.word()).count() == 1
        })
    });
    if count == 0 && is_set_next {
        return Some(as_it_is);
    }
    let head = allocation.text().split_once('(')?.0;
    Some(Plan { initializer: format!("{head}()"), reset: Some((String::new(), reset)), ..as_it_is })
}

/// Whether the only calls that it is given to copy it or fill it in.
fn is_only_copied<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> bool {
    cx.uses(allocation).into_iter().all(|used| match used {
        Use::Argument { call, .. } => {
            cx.callee(call).is_none() && COPIERS.iter().any(|it| cx.api_name(call).starts_with(it))
        }
        Use::Held { variable, at } => variable == at || allocation.parent() == Some(variable),
        Use::Receiver(at) => cx.activation(at) == cx.activation(allocation),
        _ => false,
    })
}

/// The types whose methods `changes` can judge.
fn is_known_type<'p>(cx: &Analysis<'p>, allocation: Node<'p>) -> bool {
    let is_formatter =
        cx.is_costly(allocation) && cx.is(allocation, Trait::Value) && cx.type_of(allocation).platform().is_some();
    is_formatter && cx.type_of(allocation).name() != "ByteBuffer" || cx.is(allocation, Trait::Reusable)
}

/// The uses that may change the object.
fn changes<'p>(cx: &Analysis<'p>, made: Node<'p>) -> Vec<Node<'p>> {
    let only_reads = |name: &str| {
        [
            "get", "is", "format", "parse", "measure", "contains", "width", "height", "center", "next", "ascent",
            "descent",
        ]
        .iter()
        .any(|it| name.starts_with(it))
    };
    let may_change = |used: &Use<'p>| match *used {
        Use::Held { .. } | Use::Iterated(_) => false,
        Use::Receiver(access) if access.is(Kind::Select) || access.is(Kind::Name) => access.role() == Role::Target,
        Use::Receiver(call) => !only_reads(call.name()),
        Use::Argument { call, .. } => {
            !(call.name().starts_with("draw") || call.name().starts_with("clip")) || cx.callee(call).is_some()
        }
        _ => true,
    };
    cx.uses(made).into_iter().filter(may_change).map(Use::at).collect()
}

/// Setters that all come straight after the declaration leave the same state on a used object as on a new one.
fn are_set_up_first<'p>(local: Option<Node<'p>>, changes: &[Node<'p>]) -> bool {
    let Some((local, block)) = local.and_then(|local| Some((local, local.parent()?))) else { return false };
    let next = block.all(Role::Statement).filter(|&it| local.precedes(it)).take(changes.len());
    let is_setter = |statement: Node<'p>| {
        let setter = if statement.name() == "=" {
            statement.child(Role::Target)
        } else {
            Some(statement).filter(|it| it.name().starts_with("set"))
        };
        setter.is_some_and(|it| changes.contains(&it))
            && statement.descendants().filter(|it| it.word() == local.word()).count() == 1
    };
    next.filter(|&it| is_setter(it)).count() == changes.len()
}

fn noun(plan: &Plan) -> String {
    plan.local.map_or_else(|| type_noun(plan), |local| local.name().to_owned())
}

fn type_noun(plan: &Plan) -> String {
    let class = last_segment(plan.written_type.split('<').next().unwrap_or_default()).trim_end_matches('?');
    if class.contains(['[', ' ']) || class == "Array" { "buffer".to_owned() } else { variable_for(class) }
}

fn field_name<'p>(cx: &Analysis<'p>, plan: &Plan<'p>, class: Node<'p>, member: Node<'p>) -> String {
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
    let prefix = if member.name().starts_with("on") || member.name() == "draw" { "reused" } else { member.name() };
    let qualified = accessor_name(&noun, prefix);
    // In a Kotlin lambda, a property of the receiver, such as `matrix`, would hide a field of that name.
    let uses = plan.local.map_or_else(|| vec![plan.made], |local| cx.references(local).to_vec());
    let may_be_hidden =
        is_kotlin(class) && uses.iter().any(|it| it.enclosing(Kind::Lambda).is_some_and(|it| member.contains(it)));
    match plan.local.filter(is_only_use) {
        _ if may_be_hidden => free_field(cx, class, &[&qualified]),
        Some(local) => local.name().to_owned(),
        None if noun.len() > 3 && plan.local.is_none() => free_field(cx, class, &[&noun, &qualified]),
        None => free_field(cx, class, &[&accessor_name(&type_noun(plan), prefix)]),
    }
}

/// A constant goes first in Java's outermost class, and in Kotlin's companion object or last in its file.
fn add_constant<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, plan: &Plan<'p>, member: Node<'p>) -> Option<String> {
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

/// Puts the name, and the reset before it, in place of the allocation.
fn reuse<'p>(cx: &Analysis<'p>, draft: &mut Draft<'p>, plan: &Plan<'p>, name: &str) -> Option<()> {
    let end = draft.end;
    let reset_of = |name: &str| plan.reset.as_ref().map(|(before, after)| format!("{before}{name}{after}{end}"));
    let reset = reset_of(name);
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
    // A variable that is used often keeps its name, and only stands for the shared object.
    if local.name() != name && cx.references(local).len() > 1 {
        draft.replace(plan.made.span(), name);
        reset_of(local.name())
            .into_iter()
            .for_each(|reset| draft.insert_after(local, &reset.replace(&format!("\n{}", indent_of(local)), "\n")));
        return Some(());
    }
    match reset {
        Some(reset) => draft.replace(terminated(local), reset),
        None => draft.remove(local),
    }
    cx.references(local).iter().filter(|_| local.name() != name).for_each(|used| draft.replace(used.span(), name));
    Some(())
}
