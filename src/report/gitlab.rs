//! GitLab's Code Quality report.

use serde_json::{Value, json};

use super::{Places, Report};
use crate::finding::Severity;

pub fn issues(report: &Report) -> Value {
    let mut places = Places::default();
    let issues = report.fingerprinted().map(|(finding, fingerprint)| {
        json!({
            "description": format!("{}; {}", finding.message, finding.help),
            "check_name": finding.rule.id,
            "fingerprint": fingerprint,
            "severity": match finding.severity {
                Severity::Note => "info",
                Severity::Warning => "minor",
                Severity::Error => "major",
            },
            "location": { "path": finding.location.source.name, "lines": { "begin": places.of(&finding.location).start.line } },
        })
    });
    issues.collect()
}
