//! `leaklint check`.

use std::io::BufWriter;
use std::mem::ManuallyDrop;
use std::path::Path;

use codespan_reporting::term::termcolor::NoColor;

use super::args::CheckArgs;
use super::fix::Fixed;
use super::{Exit, console};
use crate::check::{Checker, open_projects};
use crate::report::{Format, Report, summary};
use crate::workspace::git::changes_since;
use crate::workspace::{Error, Root, absolute, read_text};

pub fn run(args: &CheckArgs) -> Result<Exit, Error> {
    keep_freed_memory();
    let mut fixed = (args.fixing.fix || args.fixing.diff).then(Fixed::default);
    let report = console::with_progress("Checking", || {
        // The process is about to end, and freeing a large project piece by piece takes time.
        let checkers = ManuallyDrop::new(open(args)?);
        checkers
            .iter()
            .try_fold(Report::default(), |report, checker| Ok(report.merge(check(checker, args, fixed.as_mut())?)))
    })?;
    finish(args, &ManuallyDrop::new(report), fixed)
}

/// A check is over too soon for handing pages back to the system to be worth its time.
fn keep_freed_memory() {
    // SAFETY: it only sets a number that the allocator reads, and no other thread is at work yet.
    unsafe { libmimalloc_sys::mi_option_set(libmimalloc_sys::mi_option_purge_delay, -1) }
}

fn check(checker: &Checker, args: &CheckArgs, fixed: Option<&mut Fixed>) -> Result<Report, Error> {
    let changes = args.changed_since.as_ref().map(|reference| changes_since(&checker.root, reference)).transpose()?;
    let check =
        |checker: &Checker| changes.as_ref().map_or_else(|| checker.check(), |changes| checker.check_since(changes));
    Ok(match fixed {
        Some(fixed) => fixed.run(checker, &args.fixing, check),
        None => check(checker),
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
fn finish(args: &CheckArgs, report: &Report, fixed: Option<Fixed>) -> Result<Exit, Error> {
    let mut shown = args.output_format;
    if let Some(path) = &args.output_file {
        write_file(report, args.output_format, path).map_err(|cause| Error::io("write", path, cause))?;
        shown = Format::Text;
    }
    console::to_stdout(|out| match &fixed {
        Some(fixed) if args.fixing.diff => out.write_all(fixed.patch.as_bytes()),
        _ => report.write(shown, out),
    })?;
    console::to_stderr(|out| {
        summary::write(report, out)?;
        fixed.iter().try_for_each(|fixed| writeln!(out, "{}", fixed.sentence(&args.fixing)))
    });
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
