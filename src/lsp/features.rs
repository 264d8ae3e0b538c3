//! Findings as diagnostics, hovers and code actions.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use super::project::{Document, OpenProject};
use super::protocol::{Position, Range};
use crate::check::Checker;
use crate::finding::suppression::UNUSED_SUPPRESSION;
use crate::finding::{Edit, Finding, Location, Severity};
use crate::fix::settle;
use crate::report::{Places, Report};
use crate::workspace::{Source, Span, Targets};

pub const QUICK_FIX: &str = "quickfix";
pub const FIX_ALL: &str = "source.fixAll.leaklint";

/// Answers about one open file.
pub struct View<'a> {
    project: &'a OpenProject,
    path: &'a Path,
    document: &'a Document,
    places: Places,
}

impl<'a> View<'a> {
    pub fn new(project: &'a OpenProject, path: &'a Path) -> Self {
        Self { project, path, document: &project.documents[path], places: Places::default() }
    }

    pub fn diagnostics(&mut self) -> Vec<Value> {
        let top = Position { line: 0, character: 0 };
        let failures = self.document.failures.iter().map(|reason| {
            json!({ "range": Range { start: top, end: top }, "severity": 2, "source": "leaklint", "message": reason })
        });
        failures.chain(self.document.findings.iter().map(|(finding, at)| self.diagnostic(finding, at))).collect()
    }

    pub fn hover(&mut self, position: Position) -> Value {
        let mut findings = self.document.findings.iter().map(|(finding, at)| (finding, self.range(at)));
        let hovered = findings.find(|(_, range)| (range.start..=range.end).contains(&position));
        json!(hovered.map(
            |(finding, range)| json!({ "contents": { "kind": "markdown", "value": finding.rule.page }, "range": range })
        ))
    }

    /// For the findings on the lines of the range.
    pub fn actions(&mut self, wanted: Range, only: Option<&[String]>) -> Vec<Value> {
        let mut actions = Vec::new();
        for (finding, at) in &self.document.findings {
            if !(wanted.start.line..=wanted.end.line).contains(&self.range(at).start.line) {
                continue;
            }
            let fix = finding.fix.as_ref().map(|fix| {
                let title = format!("{}{}", fix.title, if fix.safe { "" } else { " (unsafe)" });
                (self.action(&title, &fix.source, &fix.edits), fix.safe)
            });
            let suppress = (finding.rule.id != UNUSED_SUPPRESSION.id).then(|| {
                let edit = self.suppression(finding, at);
                (self.action(&format!("Suppress {} here", finding.rule.id), &at.source, &[edit]), false)
            });
            for (mut action, is_preferred) in fix.into_iter().chain(suppress) {
                action["diagnostics"] = json!([self.diagnostic(finding, at)]);
                action["isPreferred"] = is_preferred.into();
                actions.push(action);
            }
        }
        let mut fixes = self.document.findings.iter().filter_map(|(finding, _)| finding.fix.as_ref());
        if fixes.any(|fix| fix.safe && fix.source.path == self.path) {
            let data = json!({ "textDocument": { "uri": self.document.uri } });
            actions.push(json!({ "title": "Apply all safe leaklint fixes", "kind": FIX_ALL, "data": data }));
        }
        let is_wanted =
            |kind: &str| only.is_none_or(|only| only.iter().any(|wanted| kind.starts_with(wanted.as_str())));
        actions.retain(|action| action["kind"].as_str().is_some_and(is_wanted));
        actions
    }

    /// The edit that `--fix` would make. It takes further checks, so `actions` leaves it out.
    pub fn fix_all(&mut self) -> Option<Value> {
        let mut checker = self.project.checker.clone()?;
        checker.targets = Targets::one(self.path);
        let found =
            Report { findings: self.document.findings.iter().map(|(it, _)| it.clone()).collect(), ..Report::default() };
        let outcome = settle(&checker, &found, &checker.targets.0, |fix| fix.safe, Checker::check);
        let source = &checker.file(self.path)?.source;
        let edits: Vec<_> = outcome.changes.iter().map(|change| difference(&source.text, &change.text)).collect();
        Some(self.workspace_edit(source, &edits))
    }

    fn suppression(&mut self, finding: &Finding, at: &Location) -> Edit {
        let lines = self.places.lines(&at.source);
        let range = lines.range(lines.index(at.span.start as usize));
        let line = &at.source.text[range.clone()];
        let indent = &line[..line.len() - line.trim_start().len()];
        let line_end = if at.source.text.contains("\r\n") { "\r\n" } else { "\n" };
        Edit {
            span: Span::new(range.start, range.start),
            replacement: format!("{indent}// leaklint: ignore[{}]{line_end}", finding.rule.id),
        }
    }

    fn action(&mut self, title: &str, source: &Arc<Source>, edits: &[Edit]) -> Value {
        json!({ "title": title, "kind": QUICK_FIX, "edit": self.workspace_edit(source, edits) })
    }

    fn workspace_edit(&mut self, source: &Arc<Source>, edits: &[Edit]) -> Value {
        let text_edit = |edit: &Edit| json!({ "range": Range::of(source, edit.span, &mut self.places), "newText": edit.replacement });
        let edits: Value = edits.iter().map(text_edit).collect();
        json!({ "changes": { self.project.uri(&source.path): edits } })
    }

    fn diagnostic(&mut self, finding: &Finding, at: &Location) -> Value {
        let steps = finding.evidence.iter().map(|step| {
            json!({
                "location": { "uri": self.project.uri(&step.location.source.path), "range": self.range(&step.location) },
                "message": format!("{}: {}", step.role, step.message),
            })
        });
        json!({
            "relatedInformation": steps.collect::<Value>(),
            "range": self.range(at),
            "severity": match finding.severity {
                Severity::Error => 1,
                Severity::Warning => 2,
                Severity::Note => 3,
            },
            "source": "leaklint",
            "code": finding.rule.id,
            "message": format!("{}\nhelp: {}", finding.message, finding.help),
        })
    }

    fn range(&mut self, location: &Location) -> Range {
        Range::of(&location.source, location.span, &mut self.places)
    }
}

/// One edit from the first line that differs to the last, so that a cursor elsewhere stays put.
fn difference(old: &str, new: &str) -> Edit {
    let same_length = |(old, new): (&str, &str)| (old == new).then_some(old.len());
    let start: usize = old.split_inclusive('\n').zip(new.split_inclusive('\n')).map_while(same_length).sum();
    let from_end = old[start..].split_inclusive('\n').rev().zip(new[start..].split_inclusive('\n').rev());
    let kept: usize = from_end.map_while(same_length).sum();
    Edit { span: Span::new(start, old.len() - kept), replacement: new[start..new.len() - kept].into() }
}
