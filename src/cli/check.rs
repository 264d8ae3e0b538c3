//! `leaklint check`.

use std::io::BufWriter;
use std::mem::ManuallyDrop;
use std::path::Path;

use codespan_reporting::term::termcolor::NoColor;

use super::args::CheckArgs;
use super::{Exit, console};
use crate::check::{Checker, open_projects};
use crate::report::{Format, Report, summary};
use crate::workspace::git::changes_since;
use crate::workspace::{Error, Root, absolute, read_text};

pub fn run(args: &CheckArgs) -> Result<Exit, Error> {
    let report = console::with_progress("Checking", || {
        // The process is about to end, and freeing a large project piece by piece takes time.
        let checkers = ManuallyDrop::new(open(args)?);
        checkers.iter().try_fold(Report::default(), |report, checker| Ok(report.merge(check(checker, args)?)))
    })?;
    finish(args, &ManuallyDrop::new(report))
}

fn check(checker: &Checker, args: &CheckArgs) -> Result<Report, Error> {
    Ok(match &args.changed_since {
        Some(reference) => checker.check_since(&changes_since(&checker.root, reference)?),
        None => checker.check(),
    })
}

fn open(args: &CheckArgs) -> Result<Vec<Checker>, Error> {
    let options = args.settings.options();
    let Some(name) = &args.stdin_filename else { return open_projects(&args.paths, &options) };
    let text = read_text(std::io::stdin(), &mut Vec::new())
        .map_err(|cause| Error::io("read standard input as", name, cause))?;
    let path = absolute(name)?;
    let mut checker = Checker::open(Root::around(&path), &options)?;
    checker.target_text(&path, text);
    Ok(vec![checker])
}

/// Writes the results and the summary.
fn finish(args: &CheckArgs, report: &Report) -> Result<Exit, Error> {
    let mut shown = args.output_format;
    if let Some(path) = &args.output_file {
        write_file(report, args.output_format, path).map_err(|cause| Error::io("write", path, cause))?;
        shown = Format::Text;
    }
    console::to_stdout(|out| report.write(shown, out))?;
    console::to_stderr(|out| summary::write(report, out));
    Ok(if !report.is_complete() {
        Exit::Trouble
    } else if report.findings.iter().any(|finding| args.fail_on.fails(finding.severity)) {
        Exit::Findings
    } else {
        Exit::Clean
    })
}

fn write_file(report: &Report, format: Format, path: &Path) -> std::io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    report.write(format, &mut NoColor::new(BufWriter::new(std::fs::File::create(path)?)))
}
