//! Edits that end things with a Fragment's view.

mod field;
mod lifecycle;
mod local;

pub use field::clear_view;
pub use lifecycle::view_lifecycle;
