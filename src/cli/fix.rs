//! `--fix` and `--diff`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::args::FixArgs;
use crate::check::Checker;
use crate::finding::{Fix, Severity};
use crate::fix::{Original, Refusal, settle};
use crate::report::summary::counted;
use crate::report::{Notice, Report};
use crate::workspace::Lines;

/// What the fixes of a run came to.
#[derive(Default)]
pub struct Fixed {
    findings: usize,
    files: usize,
    /// For `--diff`.
    pub patch: String,
}

impl Fixed {
    pub fn sentence(&self, args: &FixArgs) -> String {
        let verb = if args.diff { "The patch fixes" } else { "Fixed" };
        format!("{verb} {} in {}.", counted(self.findings, "finding"), counted(self.files, "file"))
    }

    /// Fixes the files that were asked for, and reports on what is then on disk.
    pub fn run(&mut self, checker: &Checker, args: &FixArgs, check: impl Fn(&Checker) -> Report) -> Report {
        let found = check(checker);
        let wanted = |fix: &Fix| fix.safe || args.unsafe_fixes;
        let fixes = found.findings.iter().filter_map(|finding| finding.fix.as_ref()).filter(|fix| wanted(fix));
        let sources: BTreeMap<_, _> = fixes.map(|fix| (&fix.source.path, &fix.source)).collect();
        let notice = |path: &Path, line, message| {
            let name = checker.root.name(path);
            Notice { severity: Severity::Warning, path: path.into(), name, line, message }
        };
        let refused = |path: &Path, why: Refusal| notice(path, None, format!("was not fixed: {why}"));

        let mut notices = Vec::new();
        let mut originals = BTreeMap::new();
        for (path, source) in
            sources.into_iter().filter(|(path, _)| checker.targets.contains(path) && checker.settings.includes(path))
        {
            match Original::open(path, &source.text) {
                Ok(original) => _ = originals.insert(path.clone(), original),
                Err(why) => notices.push(refused(path, why)),
            }
        }
        let paths: BTreeSet<_> = originals.keys().cloned().collect();
        let outcome = settle(checker, &found, &paths, wanted, &check);
        for finding in &outcome.withdrawn {
            let at = &finding.location;
            let line = Lines::new(&at.source.text).index(at.span.start as usize) + 1;
            let message = format!("the edit for `{}` was left out, because the result did not check", finding.rule.id);
            notices.push(notice(&at.source.path, Some(line), message));
        }

        let mut written = None;
        for change in outcome.changes {
            let original = &originals[&change.path];
            if args.diff {
                let is_inside = original.path.starts_with(&checker.root.folder);
                self.patch += &original
                    .patch(&checker.root.name(if is_inside { &original.path } else { &change.path }), &change.text);
            } else if let Err(why) = original.replace(&change.text) {
                notices.push(refused(&change.path, why));
                continue;
            } else {
                _ = written.get_or_insert_with(|| checker.clone()).set_text(&change.path, change.text);
            }
            self.findings += change.fixed;
            self.files += 1;
        }
        let mut report = written.as_ref().map_or(found, check);
        report.notices.extend(notices);
        report
    }
}
