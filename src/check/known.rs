//! Leaves out the findings that a baseline or the merge base already has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Checker;
use crate::finding::baseline::{Baseline, Known, Match};
use crate::finding::{Finding, Severity};
use crate::report::summary::counted;
use crate::report::{Hidden, Report};
use crate::workspace::config::every_rule;
use crate::workspace::git::Change;
use crate::workspace::{BuildFiles, Targets, slashed};

/// A report set against a baseline.
pub struct Review {
    /// For each finding, whether the baseline has it.
    pub is_known: Vec<bool>,
    /// Entries whose findings are gone.
    pub stale: usize,
    /// Entries without a finding that this run cannot judge: their file or rule was not fully checked.
    pub unjudged: Vec<Known>,
}

impl Checker {
    /// The findings in or caused by the targets, less those suppressed or in the baseline.
    pub fn check(&self) -> Report {
        self.without_known(self.analyse(), None)
    }

    /// As `check`, less the findings that the project had before the changes.
    pub fn check_since(&self, changes: &[Change]) -> Report {
        let report = self.analyse();
        let existed = self.existed_before(&report.findings, changes);
        self.without_known(report, Some(&existed))
    }

    pub fn known(&self, finding: &Finding) -> Known {
        Known::of(finding, self.stored_path(&finding.location.source.path))
    }

    pub fn review(&self, report: &Report, baseline: &Baseline) -> Review {
        let is_gone = |path: &str| self.file(&self.root.folder.join(path)).is_none();
        let (is_known, unmatched) = self.compare(&report.findings, baseline, &is_gone);
        let doubtful: BTreeSet<&Path> = report.notices.iter().map(|notice| &*notice.path).collect();
        let is_judged = |known: &Known| {
            let path = self.root.folder.join(&known.path);
            self.targets.contains(&path)
                && !path.ancestors().any(|above| doubtful.contains(above))
                && every_rule().any(|rule| rule.id == known.rule && self.settings.enables(rule, &path))
        };
        let (stale, unjudged): (Vec<_>, _) = unmatched.into_iter().partition(is_judged);
        Review { is_known, stale: stale.len(), unjudged }
    }

    fn without_known(&self, mut report: Report, existed: Option<&[bool]>) -> Report {
        let review = self.baseline.as_ref().map(|baseline| self.review(&report, baseline));
        let reasons =
            [(Hidden::InBaseline, review.as_ref().map(|it| &it.is_known[..])), (Hidden::InMergeBase, existed)];
        for (index, finding) in std::mem::take(&mut report.findings).into_iter().enumerate() {
            match reasons.iter().find(|(_, applies)| applies.is_some_and(|applies| applies[index])) {
                Some(&(why, _)) => *report.hidden.entry(why).or_default() += 1,
                None => report.findings.push(finding),
            }
        }
        if let Some(stale) = review.map(|review| review.stale).filter(|&stale| stale > 0) {
            let message =
                format!("holds {} no longer in the code; run `leaklint baseline prune`", counted(stale, "finding"));
            report.notices.push(self.notice(Severity::Note, &self.baseline_path, None, message));
        }
        report
    }

    /// For each finding, whether the project had it before the changes.
    fn existed_before(&self, findings: &[Finding], changes: &[Change]) -> Vec<bool> {
        if changes.is_empty() || findings.is_empty() {
            return vec![true; findings.len()];
        }
        let mut texts: BTreeMap<&PathBuf, Option<&String>> =
            changes.iter().flat_map(|it| &it.after).map(|path| (path, None)).collect();
        texts.extend(changes.iter().flat_map(|it| &it.before).map(|(path, text)| (path, Some(text))));

        let mut before = self.clone();
        for (&path, text) in &texts {
            match text {
                Some(text) => _ = before.set_text(path, (*text).clone()),
                None => before.remove(path),
            }
        }
        let build_files = texts.iter().filter(|(path, _)| BuildFiles::wants(path));
        let build_files: Vec<_> = build_files.map(|(&path, text)| (path.clone(), text.cloned())).collect();
        if !build_files.is_empty() {
            before.project.modules = Arc::new(self.project.modules.with_texts(build_files));
        }
        let with_findings = findings.iter().map(|finding| &finding.location.source.path);
        before.targets = Targets(with_findings.chain(texts.keys().copied()).cloned().collect());

        let renamed: BTreeMap<&PathBuf, &PathBuf> =
            changes.iter().filter_map(|it| Some((&it.before.as_ref()?.0, it.after.as_ref()?))).collect();
        let under_new_name = |finding: &Finding| {
            let path = &finding.location.source.path;
            Known::of(finding, self.stored_path(renamed.get(path).unwrap_or(&path)))
        };
        let baseline = before.analyse().findings.iter().map(under_new_name).collect();
        self.compare(findings, &baseline, &|path| texts.contains_key(&self.root.folder.join(path))).0
    }

    /// Whether each finding is known, and the known findings that are not among them.
    fn compare(
        &self,
        findings: &[Finding],
        baseline: &Baseline,
        may_have_moved: &dyn Fn(&str) -> bool,
    ) -> (Vec<bool>, Vec<Known>) {
        let mut known: Vec<Known> = findings.iter().map(|finding| self.known(finding)).collect();
        let mut comparison = baseline.compare(&known, may_have_moved);

        // Of a file that is not a target, only some findings are here. One of the others may have
        // the better claim to an entry, as it would in a run over that file.
        let paths = findings.iter().map(|finding| &finding.location.source.path).zip(&comparison.matches);
        let contested =
            paths.filter(|(path, found)| found.is_some_and(|it| it != Match::Exact) && !self.targets.contains(path));
        let targets = Targets(contested.map(|(path, _)| path.clone()).collect());
        if !targets.0.is_empty() {
            let others = Self { targets, ..self.clone() }.analyse().findings;
            let is_here = |other: &Finding| {
                findings.iter().any(|it| it.rule.id == other.rule.id && it.location.is_same(&other.location))
            };
            known.extend(others.iter().filter(|other| !is_here(other)).map(|other| self.known(other)));
            comparison = baseline.compare(&known, may_have_moved);
        }
        let is_known = comparison.matches[..findings.len()].iter().map(Option::is_some).collect();
        (is_known, comparison.unmatched.into_iter().cloned().collect())
    }

    fn stored_path(&self, path: &Path) -> String {
        slashed(self.root.relative(path))
    }
}
