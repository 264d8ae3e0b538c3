//! One project, loaded and ready to be checked: what the command line and the server share.

mod known;
mod open;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use open::{Options, open_projects};

use crate::engine::{self, Outcome, Project};
use crate::finding::baseline::Baseline;
use crate::finding::suppression::{Suppressions, UNUSED_SUPPRESSION};
use crate::finding::{Finding, Severity};
use crate::model::{File, Parsing};
use crate::report::{Hidden, Notice, Report};
use crate::workspace::config::Settings;
use crate::workspace::{Lines, Root, Skip, Targets, Walker};

/// Cheap to clone: a clone shares the files and what has been parsed of them.
#[derive(Clone)]
pub struct Checker {
    pub root: Root,
    pub settings: Arc<Settings>,
    pub project: Project,
    /// What `check` reports on. The rest of the project is its context.
    pub targets: Targets,
    pub baseline_path: PathBuf,
    baseline: Option<Arc<Baseline>>,
    parsing: Parsing,
    skipped: BTreeMap<Skip, usize>,
    unreadable: Vec<(PathBuf, String)>,
}

impl Checker {
    pub fn file(&self, path: &Path) -> Option<&Arc<File>> {
        self.index_of(path).ok().map(|index| &self.project.files[index])
    }

    /// Uses this text for the file, which need not exist, in place of what is on disk.
    pub fn set_text(&mut self, path: &Path, text: String) -> Result<(), Skip> {
        let place = self.index_of(path);
        if place.is_err()
            && let Some(skip) = self.walker().skips(path).or_else(|| Skip::of_text(&self.settings, &text))
        {
            return Err(skip);
        }
        let file = Arc::new(File::new(self.root.source(path, text).ok_or(Skip::OtherLanguage)?, self.parsing));
        match place {
            Ok(index) => self.project.files[index] = file,
            Err(index) => self.project.files.insert(index, file),
        }
        self.unreadable.retain(|(unreadable, _)| unreadable != path);
        Ok(())
    }

    pub fn remove(&mut self, path: &Path) {
        if let Ok(index) = self.index_of(path) {
            self.project.files.remove(index);
        }
    }

    /// The findings in or caused by the targets, less those suppressed, whatever the baseline holds.
    pub fn analyse(&self) -> Report {
        let reported = self.reported();
        let rules = self.settings.rules();
        let code_rules: Vec<_> = rules.iter().copied().filter(|rule| rule.id != UNUSED_SUPPRESSION.id).collect();
        let outcome = engine::check(&self.project, &reported, &code_rules);
        let notices = self.notices(&outcome);

        // A file that was not fully analysed may have the finding that a suppression is there for.
        let files = reported.iter().map(|&index| &*self.project.files[index]);
        let judged: Vec<&File> =
            files.filter(|file| notices.iter().all(|notice| notice.name != file.source.name)).collect();
        let (mut findings, suppressed) = self.suppress(outcome.findings, &judged);

        findings.retain(|finding| self.settings.enables(finding.rule, &finding.location.source.path));
        for finding in &mut findings {
            let configured = self.settings.severity(finding.rule, &finding.location.source.path);
            finding.severity = configured.unwrap_or(finding.severity);
        }
        let hidden = [(Hidden::Suppressed, suppressed)].into();
        Report { findings, notices, rules, checked: reported.len(), skipped: self.skipped.clone(), hidden }
    }

    /// What is left, with the unused suppressions of the `judged` files added, and how many were suppressed.
    fn suppress(&self, mut findings: Vec<Finding>, judged: &[&File]) -> (Vec<Finding>, usize) {
        let locations = findings.iter().flat_map(Finding::locations);
        let with_findings = locations.filter_map(|location| self.named(&location.source.name).ok());
        let mut suppressions = Suppressions::read(with_findings.map(|index| &*self.project.files[index]), judged);
        let found = findings.len();
        findings.retain(|finding| !suppressions.suppresses(finding));
        let suppressed = found - findings.len();

        let unused = |file: &&File| suppressions.unused(file, |rule| self.settings.enables(rule, &file.source.path));
        let unused: Vec<Finding> = judged.iter().flat_map(unused).collect();
        findings.extend(unused.into_iter().filter(|finding| !suppressions.suppresses(finding)));
        findings.sort_by(|a, b| {
            (&a.location.source.name, a.location.span.start).cmp(&(&b.location.source.name, b.location.span.start))
        });
        (findings, suppressed)
    }

    fn notices(&self, outcome: &Outcome) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (path, reason) in &self.unreadable {
            // A file that is only context cannot fail the run, but what is missing from it may matter.
            let is_wanted = self.targets.contains(path) && self.settings.includes(path);
            let severity = if is_wanted { Severity::Error } else { Severity::Warning };
            notices.push(self.notice(severity, path, None, format!("could not be read: {reason}")));
        }
        for (source, reason) in &outcome.failures {
            notices.push(self.notice(Severity::Error, &source.path, None, format!("could not be analysed: {reason}")));
        }
        for error in &outcome.syntax_errors {
            let line = Lines::new(&error.source.text).index(error.span.start as usize) + 1;
            let message = "syntax error; the file was analysed as far as it parses".into();
            notices.push(self.notice(Severity::Warning, &error.source.path, Some(line), message));
        }
        notices
    }

    fn reported(&self) -> Vec<usize> {
        let is_reported = |path: &Path| self.targets.contains(path) && self.settings.includes(path);
        let files = self.project.files.iter().enumerate();
        files.filter(|(_, file)| is_reported(&file.source.path)).map(|(index, _)| index).collect()
    }

    fn notice(&self, severity: Severity, path: &Path, line: Option<usize>, message: String) -> Notice {
        Notice { severity, path: path.into(), name: self.root.name(path), line, message }
    }

    pub fn walker(&self) -> Walker<'_> {
        Walker { root: &self.root, settings: &self.settings }
    }

    fn index_of(&self, path: &Path) -> Result<usize, usize> {
        self.named(&self.root.name(path))
    }

    fn named(&self, name: &str) -> Result<usize, usize> {
        self.project.files.binary_search_by(|file| file.source.name.as_str().cmp(name))
    }
}
