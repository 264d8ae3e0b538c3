//! One page that works offline. The results are JSON inside it, which its script shows as text only.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{Page, Places, Report, diff, summary};
use crate::finding::{Finding, Location};

const CONTEXT_LINES: usize = 2;
/// In bytes, on each side of the marked span: a generated table on one line must not swell the page.
const LONGEST_SIDE: usize = 200;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut places = Places::default();
    let rules = report.rules.iter().map(|rule| {
        let page = Page::of(rule);
        (rule.id, json!({ "summary": page.summary, "reason": page.reason }))
    });
    let notices = report.notices.iter().map(|notice| json!({ "path": notice.name, "message": notice.message }));
    let mut data = json!({
        "summary": summary::sentences(report),
        "notices": notices.collect::<Value>(),
        "rules": rules.collect::<Value>(),
    });
    data["findings"] = report.findings.iter().map(|it| finding(it, &mut places)).collect();
    write!(
        out,
        include_str!("page.html"),
        version = env!("CARGO_PKG_VERSION"),
        style = include_str!("page.css"),
        script = include_str!("page.js"),
        // Without a `<`, nothing can end the element that holds the data.
        data = data.to_string().replace('<', "\\u003c"),
    )
}

fn finding(finding: &Finding, places: &mut Places) -> Value {
    let steps = finding.evidence.iter().map(|step| {
        json!({
            "role": step.role,
            "message": step.message,
            "reported": step.location.is_same(&finding.location),
            "at": excerpt(&step.location, 0, places),
        })
    });
    let steps: Value = steps.collect();
    let fix = finding.fix.as_ref().map(|fix| {
        let lines = |hunk: Vec<diff::DiffLine>| {
            hunk.iter().map(|line| json!([line.number, line.sign, clipped(&line.text)])).collect::<Value>()
        };
        let hunks: Value = diff::hunks(fix, &places.lines(&fix.source)).into_iter().map(lines).collect();
        json!({ "title": fix.title, "safe": fix.safe, "path": fix.source.name, "hunks": hunks })
    });
    json!({
        "rule": finding.rule.id,
        "severity": finding.severity.name(),
        "module": module(&finding.location.source.name),
        "message": finding.message,
        "help": finding.help,
        "at": excerpt(&finding.location, CONTEXT_LINES, places),
        "steps": steps,
        "fix": fix,
    })
}

/// The lines around a location, each as its number and its text before, in and after the span.
fn excerpt(Location { source, span }: &Location, context: usize, places: &mut Places) -> Value {
    let lines = places.lines(source);
    let marked = lines.index(span.start as usize);
    let shown = (marked.saturating_sub(context)..=marked + context).filter(|&index| !lines.range(index).is_empty());
    let parts = shown.map(|index| {
        let range = lines.range(index);
        let text = source.text[range.clone()].trim_end();
        if index != marked {
            return json!([index + 1, clipped(text), "", ""]);
        }
        let [start, end] = [span.start, span.end].map(|offset| text.floor_char_boundary(offset as usize - range.start));
        let before = &text[text.floor_char_boundary(start.saturating_sub(LONGEST_SIDE))..start];
        json!([index + 1, before, clipped(&text[start..end]), clipped(&text[end..])])
    });
    json!({ "path": source.name, "line": marked + 1, "lines": parts.collect::<Value>() })
}

fn clipped(text: &str) -> String {
    let end = text.floor_char_boundary(LONGEST_SIDE);
    format!("{}{}", &text[..end], if end < text.len() { "…" } else { "" })
}

/// The folder that holds `src`, by Gradle's convention, or else the top folder.
fn module(name: &str) -> &str {
    match name.split_once("/src/").or_else(|| name.split_once('/')) {
        Some((module, _)) if !name.starts_with("src/") => module,
        _ => "(root)",
    }
}
