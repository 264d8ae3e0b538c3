//! Checkstyle's XML, which Jenkins, reviewdog and Danger read.

use std::io::{self, Write};

use super::terminal::printable;
use super::{Page, Places, Report};
use crate::finding::Severity;

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut places = Places::default();
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<checkstyle version="4.3">"#)?;
    for findings in report.findings.chunk_by(|a, b| a.location.source.name == b.location.source.name) {
        writeln!(out, r#"  <file name="{}">"#, attribute(&findings[0].location.source.name))?;
        for finding in findings {
            let start = places.of(&finding.location).start;
            writeln!(
                out,
                r#"    <error line="{}" column="{}" severity="{}" message="{}" source="leaklint.{}.{}"/>"#,
                start.line,
                start.column,
                if finding.severity == Severity::Note { "info" } else { finding.severity.name() },
                attribute(&format!("{}; {}", finding.message, finding.help)),
                Page::category(finding.rule),
                finding.rule.id,
            )?;
        }
        writeln!(out, "  </file>")?;
    }
    writeln!(out, "</checkstyle>")
}

/// XML cannot hold control characters or the two non-characters, even escaped.
fn attribute(text: &str) -> String {
    quick_xml::escape::escape(printable(text).replace(['\u{fffe}', '\u{ffff}'], "?")).into_owned()
}
