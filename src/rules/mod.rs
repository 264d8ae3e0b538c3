//! The registry of rules.

use crate::finding::Severity;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Leak,
    Churn,
}

#[derive(Debug)]
pub struct Rule {
    pub id: &'static str,
    pub category: Category,
    /// The severity that it usually reports at. A finding's own follows its evidence.
    pub severity: Severity,
    pub on_by_default: bool,
    /// Its page in `rules/`: a title, a one-sentence summary, a paragraph on why it matters, then sections.
    pub page: &'static str,
}

pub static RULES: &[&Rule] = &[];
