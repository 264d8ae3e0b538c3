//! Turns the repair that a rule asks for into edits, and applies them.
//!
//! Each builder gives `None` where the right edit is not certain.

mod builder;
mod checked;
mod close;
mod constants;
mod context;
mod draft;
mod forget;
mod hoist;
mod late;
mod layout;
mod members;
mod naming;
mod nest;
mod passes;
mod pool;
mod release;
mod remember;
mod remove;
mod repair;
mod scope;
mod stable;
mod types;
mod view;
mod write;

pub use passes::{Change, Outcome, settle};
pub use repair::Repair;
pub use write::{Original, Refusal};

use crate::analysis::Analysis;
use crate::finding::Fix;

pub fn build<'p>(cx: &Analysis<'p>, repair: &Repair<'p>) -> Option<Fix> {
    match *repair {
        Repair::ApplicationContext(value) => context::application_context(cx, value),
        Repair::ServiceFromApplication(call) => context::service_from_application(cx, call),
        Repair::Pool { construction, method } => pool::pool(cx, construction, method),
        Repair::Remember(made) => remember::remember(cx, made),
        Repair::RemoveCall(call) => remove::remove_call(call),
        Repair::Close(ref resource) => close::close(cx, resource),
        Repair::Release(ref obligation) => {
            release::release(cx, obligation).or_else(|| nest::in_place_of_release(cx, obligation))
        }
        Repair::ClearView(field) => view::clear_view(cx, field),
        Repair::ClearField(store) => forget::clear_store(cx, store),
        Repair::RemoveEntry(addition) => forget::remove_entry(cx, addition),
        Repair::ViewLifecycle(owner) => view::view_lifecycle(cx, owner),
        Repair::LifecycleScope(ref launch) => scope::lifecycle_scope(cx, launch),
        Repair::HoistToField(allocation) => hoist::to_field(cx, allocation),
        Repair::HoistAboveLoop { allocation, repeated } => hoist::above_loop(cx, allocation, repeated),
        Repair::StringBuilder { append, repeated } => builder::string_builder(cx, append, repeated),
        Repair::Nest(class) => nest::nest(cx, class),
    }
}
