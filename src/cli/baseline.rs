//! `leaklint baseline create` and `prune`: the only code that writes a baseline.

use super::args::{BaselineAction, BaselineArgs};
use super::{Exit, console};
use crate::check::{Checker, Options, open_projects};
use crate::finding::baseline::Baseline;
use crate::report::summary::{counted, write_notices};
use crate::report::terminal::shown_path;
use crate::workspace::{Error, Root, absolute};

pub fn run(args: &BaselineArgs) -> Result<Exit, Error> {
    let path = absolute(&args.path)?;
    // Always the whole project: a partial run cannot tell a stale entry from one that it did not see.
    let whole = if path.exists() { Root::around(&path).folder } else { path };
    let options = Options { use_baseline: false, ..args.settings.options() };
    let mut checkers = console::with_progress("Reading", || open_projects(&[whole], &options))?;
    checkers.retain(|checker| match args.action {
        BaselineAction::Create => !checker.project.files.is_empty(),
        BaselineAction::Prune => checker.baseline_path.exists(),
    });
    match (checkers.len(), args.action) {
        (0, BaselineAction::Create) => {
            Err(Error::new(format!("there is no Java or Kotlin source in `{}`", args.path.display())))
        }
        (0, BaselineAction::Prune) => {
            Err(Error::new("there is no baseline to prune").help("run `leaklint baseline create`".to_owned()))
        }
        (2.., _) if options.baseline.is_some() => {
            Err(Error::new("one baseline cannot serve several projects")
                .help("name the folder of one project".to_owned()))
        }
        _ => checkers.iter().try_for_each(|checker| update(checker, args.action)).map(|()| Exit::Clean),
    }
}

fn update(checker: &Checker, action: BaselineAction) -> Result<(), Error> {
    let path = &checker.baseline_path;
    let old = Baseline::read(path)?.unwrap_or_default();
    let report = console::with_progress("Checking", || checker.analyse());
    console::to_stderr(|out| write_notices(&report.notices, out));
    if !report.is_complete() {
        let help = "mend the files named above, or list them under `exclude` in leaklint.toml";
        return Err(Error::new("the baseline was not written, because the check was incomplete").help(help.to_owned()));
    }

    let review = checker.review(&report, &old);
    let findings = report.findings.iter().zip(review.is_known);
    let wanted = findings.filter(|&(_, is_known)| is_known || action == BaselineAction::Create);
    let new: Baseline = wanted.map(|(finding, _)| checker.known(finding)).chain(review.unjudged).collect();
    new.write(path).map_err(|cause| Error::io("write", path, cause))?;

    let (total, added) = (counted(new.count(), "finding"), new.count() + review.stale - old.count());
    console::to_stderr(|out| {
        writeln!(out, "{} holds {total}: {added} added, {} removed.", shown_path(path), review.stale)
    });
    Ok(())
}
