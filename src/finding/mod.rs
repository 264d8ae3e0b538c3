//! What a rule reports: a place, the evidence for it and the edits that repair it.

pub mod baseline;
pub mod suppression;

use std::hash::Hasher;
use std::sync::Arc;

use crate::rules::Rule;
use crate::workspace::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Note,
    Warning,
    Error,
}

impl Severity {
    pub fn name(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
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

impl Finding {
    /// Where it is reported, then each step of the evidence.
    pub fn locations(&self) -> impl Iterator<Item = &Location> {
        std::iter::once(&self.location).chain(self.evidence.iter().map(|step| &step.location))
    }

    /// A digest of the reported line without its spacing: the same wherever the line moves.
    pub fn code_digest(&self) -> u64 {
        let Location { source, span } = &self.location;
        let (before, after) = source.text.as_bytes().split_at(span.start as usize);
        let start = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        let end = before.len() + memchr::memchr(b'\n', after).unwrap_or(after.len());
        digest(source.text[start..end].split_whitespace())
    }
}

/// FNV-1a, because digests are stored and must be the same in every release.
pub fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    parts.into_iter().for_each(|part| hasher.write(part.as_bytes()));
    hasher.finish()
}

impl Location {
    pub fn is_same(&self, other: &Self) -> bool {
        self.span == other.span && self.source.name == other.source.name
    }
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
