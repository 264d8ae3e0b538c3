//! Everything about a run, for scripts.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Finding, Page, Places, Report};
use crate::workspace::{Source, Span};

/// Raised when a field is removed or changes its meaning.
const VERSION: u32 = 1;

pub fn document(report: &Report) -> Value {
    let mut places = Places::default();
    let notices = report.notices.iter().map(|notice| {
        json!({ "severity": notice.severity.name(), "path": notice.name, "line": notice.line, "message": notice.message })
    });
    let mut document =
        json!({ "version": VERSION, "files_checked": report.checked, "notices": notices.collect::<Value>() });
    document["findings"] =
        report.fingerprinted().map(|(it, fingerprint)| finding(it, &fingerprint, &mut places)).collect();
    document
}

fn finding(finding: &Finding, fingerprint: &str, places: &mut Places) -> Value {
    let mut location = |source: &Arc<Source>, span: Span| {
        let region = places.region(source, span);
        json!({
            "path": source.name,
            "line": region.start.line,
            "column": region.start.column,
            "end_line": region.end.line,
            "end_column": region.end.column,
        })
    };
    let evidence: Value = (finding.evidence.iter())
        .map(|step| json!({ "role": step.role, "message": step.message, "location": location(&step.location.source, step.location.span) }))
        .collect();
    let fix = finding.fix.as_ref().map(|fix| {
        let edits = fix
            .edits
            .iter()
            .map(|edit| json!({ "location": location(&fix.source, edit.span), "replacement": edit.replacement }));
        json!({ "title": fix.title, "safe": fix.safe, "edits": edits.collect::<Value>() })
    });
    json!({
        "rule": finding.rule.id,
        "category": Page::category(finding.rule),
        "severity": finding.severity.name(),
        "message": finding.message,
        "location": location(&finding.location.source, finding.location.span),
        "symbol": finding.symbol,
        "evidence": evidence,
        "help": finding.help,
        "fix": fix,
        "fingerprint": fingerprint,
    })
}
