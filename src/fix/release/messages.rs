//! Takes delayed messages off a Handler's queue.

use super::{Release, Teardown};
use crate::analysis::{Analysis, Obligation};
use crate::fix::members::add_field;
use crate::fix::naming::free_field;
use crate::model::{Kind, Node};
use crate::platform::Trait;

pub const EMPTY_QUEUE: &str = "removeCallbacksAndMessages(null)";

impl<'p> Teardown<'_, 'p> {
    pub fn remove_messages(&mut self, duty: &Obligation<'p>) -> Release<'p> {
        let (cx, queue) = (self.cx, duty.holder?);
        // A View that is attached again would stay in the state that the message was to end.
        let code = duty.key.into_iter().flat_map(|key| cx.definitions(key)).flat_map(Node::descendants);
        let resets_flag = |it: Node<'p>| it.is(Kind::Assign) && it.value().is_some_and(|value| value.is(Kind::Boolean));
        if cx.is(self.class, Trait::View) && code.into_iter().any(resets_flag) {
            return None;
        }
        if cx.constructed(queue).is_some_and(|made| made.platform().is_some()) {
            // `new Handler()` in a field would ask for the Looper of the thread that constructs the owner.
            let is_main = queue.arguments().all(|looper| looper.text() == "Looper.getMainLooper()");
            let name = free_field(cx, self.class, &["mainHandler"]);
            self.draft.import("android.os.Looper").filter(|()| is_main)?;
            let field = match self.draft.kotlin {
                true => format!("private val {name} = Handler(Looper.getMainLooper())"),
                false => format!("private final Handler {name} = new Handler(Looper.getMainLooper());"),
            };
            add_field(&mut self.draft, self.class, queue, &field).filter(|()| queue.receiver().is_none())?;
            self.draft.replace(queue.span(), &name);
            return Some((format!("{name}.{EMPTY_QUEUE}{}", self.draft.end), ""));
        }
        let in_inner_stage = cx
            .lifecycle(self.class)
            .is_some_and(|it| !std::ptr::eq(&it.stages[0], self.stage) && !self.stage.ends_view);
        let can_name_key = !duty.release.is_empty() && duty.key.is_some_and(|key| cx.field_read(key).is_some());
        match own_handler(cx, queue) {
            Some(_) if !(in_inner_stage && can_name_key) => {
                let handler = self.field_of(queue)?;
                Some((handler.statement(&self.draft, EMPTY_QUEUE), handler.root))
            }
            _ => self.unregister(duty),
        }
    }
}

/// The field of a Handler that its owner makes. Only that can be emptied: others' messages are not ours to drop.
pub fn own_handler<'p>(cx: &Analysis<'p>, queue: Node<'p>) -> Option<Node<'p>> {
    let is_new = |&(_, value): &(Node<'p>, Node<'p>)| {
        value.is(Kind::Null) || cx.origins(value).iter().all(|&made| cx.constructed(made).is_some())
    };
    let field = cx.field_read(queue).filter(|_| cx.is(queue, Trait::Handler))?;
    (!field.is_static() && !cx.is_injected(field) && cx.writes(field).iter().all(is_new)).then_some(field)
}
