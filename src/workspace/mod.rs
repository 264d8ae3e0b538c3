//! The project on disk: its root, settings, files and build facts.

pub mod config;
mod discover;
mod error;
pub mod git;
mod lines;
mod modules;
mod root;
mod skip;
mod source;

pub use discover::{Listing, Targets, Walker};
pub use error::{Error, Excerpt, did_you_mean};
pub use lines::{Lines, Position};
pub use modules::{BuildFiles, LayoutView, Modules};
pub use root::{CONFIG_FILE, Root, absolute, slashed};
pub use skip::Skip;
pub use source::{Language, MAX_FILE_SIZE, Source, Span, decode, read_file, read_text};
