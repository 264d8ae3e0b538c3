//! What goes to standard error: notices, then totals.

use std::collections::BTreeMap;
use std::io;

use codespan_reporting::term::termcolor::WriteColor;

use super::terminal::{colour_of, paint, printable, shown_path};
use super::{Hidden, Notice, Report};
use crate::finding::Severity;

pub fn write_notices(notices: &[Notice], out: &mut dyn WriteColor) -> io::Result<()> {
    for notice in notices {
        paint(out, colour_of(notice.severity), if notice.severity == Severity::Error { "error" } else { "notice" })?;
        let line = notice.line.map(|line| format!(":{line}")).unwrap_or_default();
        writeln!(out, ": {}{line}: {}", shown_path(&notice.path), printable(&notice.message))?;
    }
    Ok(())
}

pub fn write(report: &Report, out: &mut dyn WriteColor) -> io::Result<()> {
    write_notices(&report.notices, out)?;
    let mut by_rule: BTreeMap<&str, usize> = BTreeMap::new();
    for finding in &report.findings {
        *by_rule.entry(finding.rule.id).or_default() += 1;
    }
    let mut by_rule: Vec<_> = by_rule.into_iter().collect();
    by_rule.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (rule, count) in by_rule {
        writeln!(out, "{count:>5}  {rule}")?;
    }
    for sentence in sentences(report) {
        writeln!(out, "{sentence}")?;
    }
    out.flush()
}

pub(super) fn sentences(report: &Report) -> Vec<String> {
    let count = |severity| report.findings.iter().filter(|finding| finding.severity == severity).count();
    let found = [Severity::Error, Severity::Warning, Severity::Note]
        .into_iter()
        .filter(|&severity| count(severity) > 0)
        .map(|severity| counted(count(severity), severity.name()));
    let files = counted(report.checked, "file");
    let outcome = match listed(found) {
        Some(found) => format!("Found {found} in {files}."),
        None if report.checked == 0 => "No Java or Kotlin source was checked.".into(),
        None => format!("No findings in {files}."),
    };

    let fixes = |safe| report.findings.iter().filter(|it| it.fix.as_ref().is_some_and(|fix| fix.safe == safe)).count();
    let fixable = [(fixes(true), "--fix"), (fixes(false), "--fix --unsafe-fixes")];
    let fixable =
        fixable.iter().filter(|(count, _)| *count > 0).map(|(count, flags)| format!("{count} with `{flags}`"));
    let hidden = report.hidden.iter().filter(|&(_, &count)| count > 0).map(|(why, count)| match why {
        Hidden::Suppressed => format!("{count} suppressed"),
        Hidden::InBaseline => format!("{count} in the baseline"),
        Hidden::InMergeBase => format!("{count} already in the merge base"),
    });
    let skipped = report.skipped.iter().map(|(skip, count)| format!("{count} {}", skip.label()));
    let details = [("Fixable", listed(fixable)), ("Not shown", listed(hidden)), ("Files skipped", listed(skipped))];
    let details = details.into_iter().filter_map(|(title, list)| Some(format!("{title}: {}.", list?)));
    std::iter::once(outcome).chain(details).collect()
}

fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| format!("{list}, {item}"))
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
