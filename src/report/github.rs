//! GitHub Actions workflow commands, which become annotations.

use std::cmp::Reverse;
use std::fmt::Write as _;
use std::io::{self, Write};

use super::terminal::{printable, printable_lines};
use super::{Places, Region, Report};
use crate::finding::Severity;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    for notice in report.notices.iter().filter(|notice| notice.severity == Severity::Error) {
        writeln!(out, "::error file={},title=leaklint::{}", property(&notice.name), data(&notice.message))?;
    }
    // GitHub shows only the first few of each step.
    let mut findings: Vec<_> = report.findings.iter().collect();
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let mut places = Places::default();
    for finding in findings {
        let level = if finding.severity == Severity::Note { "notice" } else { finding.severity.name() };
        let Region { start, end } = places.of(&finding.location);
        write!(
            out,
            "::{level} file={},line={},endLine={}",
            property(&finding.location.source.name),
            start.line,
            end.line
        )?;
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
        let mut message = printable(&finding.message);
        for step in &finding.evidence {
            let (name, line) = (printable(&step.location.source.name), places.of(&step.location).start.line);
            _ = write!(message, "\n- {}: {} ({name}:{line})", step.role, printable(&step.message));
        }
        _ = write!(message, "\nhelp: {}", printable(&finding.help));
        writeln!(out, ",title=leaklint {}::{}", finding.rule.id, data(&message))?;
    }
    Ok(())
}

fn data(text: &str) -> String {
    printable_lines(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"))
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
