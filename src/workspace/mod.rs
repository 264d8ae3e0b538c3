//! The project on disk: its root, settings, files and build facts.

mod modules;
mod source;

pub use modules::{LayoutView, Modules};
pub use source::{Language, Source, Span};
