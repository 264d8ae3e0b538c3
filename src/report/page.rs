//! The parts of a rule's page.

use crate::rules::{Category, Rule};

pub struct Page {
    /// One sentence.
    pub summary: String,
    /// The paragraph on why it matters.
    pub reason: String,
}

impl Page {
    pub fn of(rule: &Rule) -> Self {
        let text = rule.page.replace('\r', "");
        let mut paragraphs = text.split("\n\n").skip(1).map(|paragraph| paragraph.trim().replace('\n', " "));
        Self { summary: paragraphs.next().unwrap_or_default(), reason: paragraphs.next().unwrap_or_default() }
    }

    pub fn category(rule: &Rule) -> &'static str {
        match rule.category {
            Category::Leak => "leak",
            Category::Churn => "churn",
        }
    }
}
