//! The default format: source lines labelled with the numbered evidence, then the help and the fix.

use std::io;
use std::ops::Range;
use std::sync::Arc;

use codespan_reporting::diagnostic::{self, Diagnostic, Label};
use codespan_reporting::files::{self, Files};
use codespan_reporting::term::termcolor::{Color, WriteColor};
use codespan_reporting::term::{self, Config};
use rustc_hash::FxHashMap;

use super::terminal::{paint, printable, printable_lines, shown_path};
use super::{Report, diff};
use crate::finding::{Finding, Fix, Severity};
use crate::workspace::{Lines, Source};

pub fn write(report: &Report, out: &mut dyn WriteColor) -> io::Result<()> {
    let config = Config::default();
    let mut files = ShownFiles::default();
    for finding in &report.findings {
        let diagnostic = diagnostic(finding, &mut files);
        term::emit_to_write_style(&mut &mut *out, &config, &files, &diagnostic).map_err(|error| match error {
            files::Error::Io(cause) => cause,
            other => io::Error::other(other),
        })?;
        if let Some(fix) = &finding.fix {
            let id = files.id(&fix.source);
            write_fix(fix, &files.files[id], out)?;
        }
    }
    Ok(())
}

fn diagnostic(finding: &Finding, files: &mut ShownFiles) -> Diagnostic<usize> {
    let reported = finding.evidence.iter().position(|step| step.location.is_same(&finding.location));
    let mut labels = vec![Label::primary(files.id(&finding.location.source), finding.location.span.range())];
    for (index, step) in finding.evidence.iter().enumerate() {
        let number = if finding.evidence.len() > 1 { format!("{}. ", index + 1) } else { String::new() };
        let message = format!("{number}{}: {}", step.role, printable(&step.message));
        if reported == Some(index) {
            labels[0].message = message;
        } else {
            labels.push(
                Label::secondary(files.id(&step.location.source), step.location.span.range()).with_message(message),
            );
        }
    }
    let severity = match finding.severity {
        Severity::Note => diagnostic::Severity::Note,
        Severity::Warning => diagnostic::Severity::Warning,
        Severity::Error => diagnostic::Severity::Error,
    };
    Diagnostic::new(severity)
        .with_code(finding.rule.id)
        .with_message(printable(&finding.message))
        .with_labels(labels)
        .with_note(format!("help: {}", printable(&finding.help)))
}

fn write_fix(fix: &Fix, file: &ShownFile, out: &mut dyn WriteColor) -> io::Result<()> {
    paint(out, Color::Cyan, if fix.safe { "  fix" } else { "  unsafe fix" })?;
    writeln!(out, ": {} ({})", printable(&fix.title), file.name)?;
    for (index, hunk) in diff::hunks(fix, &file.lines).iter().enumerate() {
        if index > 0 {
            writeln!(out, "      ·")?;
        }
        for line in hunk {
            let number = line.number.map(|number| number.to_string()).unwrap_or_default();
            let text = format!("{number:>5} {} {}", line.sign, printable(&line.text));
            match line.sign {
                '-' => paint(out, Color::Red, text.trim_end())?,
                '+' => paint(out, Color::Green, text.trim_end())?,
                _ => write!(out, "{}", text.trim_end())?,
            }
            writeln!(out)?;
        }
    }
    writeln!(out)
}

/// The sources as they are safe to print.
#[derive(Default)]
struct ShownFiles {
    ids: FxHashMap<*const Source, usize>,
    files: Vec<ShownFile>,
}

struct ShownFile {
    name: String,
    text: String,
    lines: Lines,
}

impl ShownFiles {
    fn id(&mut self, source: &Arc<Source>) -> usize {
        *self.ids.entry(Arc::as_ptr(source)).or_insert_with(|| {
            let (name, text) = (shown_path(&source.path), printable_lines(&source.text));
            self.files.push(ShownFile { name, lines: Lines::new(&text), text });
            self.files.len() - 1
        })
    }
}

impl<'a> Files<'a> for ShownFiles {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<&'a str, files::Error> {
        Ok(&self.files[id].name)
    }

    fn source(&'a self, id: usize) -> Result<&'a str, files::Error> {
        Ok(&self.files[id].text)
    }

    fn line_index(&'a self, id: usize, offset: usize) -> Result<usize, files::Error> {
        Ok(self.files[id].lines.index(offset))
    }

    fn line_range(&'a self, id: usize, index: usize) -> Result<Range<usize>, files::Error> {
        Ok(self.files[id].lines.range(index))
    }
}
