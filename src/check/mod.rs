//! One project, loaded and ready to be checked: what the command line and the server share.

mod open;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use open::{Options, open_projects};

use crate::engine::{self, Project};
use crate::finding::Severity;
use crate::model::{File, Parsing};
use crate::report::{Notice, Report};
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
    parsing: Parsing,
    skipped: std::collections::BTreeMap<Skip, usize>,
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

    /// The findings in or caused by the targets. Does no I/O but the lazy reads of build files.
    pub fn check(&self) -> Report {
        let reported = self.reported();
        let rules = self.settings.rules();
        let outcome = engine::check(&self.project, &reported, &rules);

        let mut findings = outcome.findings;
        findings.retain(|finding| self.settings.enables(finding.rule, &finding.location.source.path));
        for finding in &mut findings {
            let configured = self.settings.severity(finding.rule, &finding.location.source.path);
            finding.severity = configured.unwrap_or(finding.severity);
        }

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
        Report { findings, notices, rules, checked: reported.len(), skipped: self.skipped.clone(), ..Report::default() }
    }

    fn reported(&self) -> Vec<usize> {
        let is_reported = |path: &Path| self.targets.contains(path) && self.settings.includes(path);
        let files = self.project.files.iter().enumerate();
        files.filter(|(_, file)| is_reported(&file.source.path)).map(|(index, _)| index).collect()
    }

    fn notice(&self, severity: Severity, path: &Path, line: Option<usize>, message: String) -> Notice {
        Notice { severity, path: path.into(), name: self.root.name(path), line, message }
    }

    fn walker(&self) -> Walker<'_> {
        Walker { root: &self.root, settings: &self.settings }
    }

    fn index_of(&self, path: &Path) -> Result<usize, usize> {
        let name = self.root.name(path);
        self.project.files.binary_search_by(|file| file.source.name.cmp(&name))
    }
}
