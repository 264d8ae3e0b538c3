//! What a rule reports: a place, the evidence for it and the edits that repair it.

use std::sync::Arc;

use crate::rules::Rule;
use crate::workspace::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

/// A short span, within one line.
#[derive(Clone, Debug)]
pub struct Location {
    pub source: Arc<Source>,
    pub span: Span,
}

/// One step of the evidence.
#[derive(Clone, Debug)]
pub struct Step {
    /// One word for the step's part: `root`, `holds`, `leaked`, `opened`, `exit`, `hot`, `calls`.
    pub role: &'static str,
    pub location: Location,
    pub message: String,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub rule: &'static Rule,
    pub severity: Severity,
    /// One sentence, with code in backticks.
    pub message: String,
    pub location: Location,
    /// The enclosing declaration, such as `HelpActivity.onCreate`: stable when lines move.
    pub symbol: String,
    /// In reading order, from the root or cause to the effect. Often includes `location`.
    pub evidence: Vec<Step>,
    /// What to do, in the code's own names.
    pub help: String,
    pub fix: Option<Fix>,
}

/// Edits to one file that repair a finding.
#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    /// Whether the edits change nothing but the leak or the allocation.
    pub safe: bool,
    pub source: Arc<Source>,
    /// Sorted and disjoint, against the unmodified text.
    pub edits: Vec<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub replacement: String,
}
