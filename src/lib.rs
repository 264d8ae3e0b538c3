//! Finds memory leaks and allocation churn in Android sources. See `docs/architecture.md`.

pub mod analysis;
pub mod check;
pub mod cli;
pub mod engine;
pub mod finding;
pub mod fix;
pub mod lsp;
pub mod model;
pub mod platform;
pub mod report;
pub mod rules;
pub mod syntax;
pub mod workspace;
