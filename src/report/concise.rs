//! One line for each finding, in the form that compilers use.

use std::io;

use codespan_reporting::term::termcolor::WriteColor;

use super::terminal::{colour_of, paint, printable, shown_path};
use super::{Places, Report};

pub fn write(report: &Report, out: &mut dyn WriteColor) -> io::Result<()> {
    let mut places = Places::default();
    for finding in &report.findings {
        let start = places.of(&finding.location).start;
        write!(out, "{}:{}:{}: ", shown_path(&finding.location.source.path), start.line, start.column)?;
        paint(out, colour_of(finding.severity), &format!("{}[{}]", finding.severity.name(), finding.rule.id))?;
        writeln!(out, ": {}", printable(&finding.message))?;
    }
    Ok(())
}
