//! Turns the repair that a rule asks for into edits.

mod repair;

pub use repair::Repair;
