//! One project as the editor has it: what is on disk, under the open buffers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use super::protocol::uri_of;
use crate::check::{Checker, Options};
use crate::finding::baseline::Baseline;
use crate::finding::{Finding, Location, Severity};
use crate::report::Report;
use crate::workspace::{BuildFiles, Error, Language, MAX_FILE_SIZE, Root, Targets, read_file};

#[derive(Default)]
pub struct Document {
    /// As the client spells it.
    pub uri: String,
    pub version: Option<i64>,
    pub text: String,
    /// Whether it has been typed in since it was opened or saved.
    pub is_edited: bool,
    /// Those that lie in it or are caused by it, each with its place in it.
    pub findings: Vec<(Finding, Location)>,
    /// Why it could not be analysed.
    pub failures: Vec<String>,
    /// What the client was last sent, with the version.
    pub published: Option<Value>,
    staleness: Option<Staleness>,
    has_syntax_error: bool,
    /// Whether it had one before it was typed in.
    had_syntax_error: bool,
    /// Its findings from when no buffer was half-typed.
    settled: Baseline,
}

/// Why a document needs a check, the less urgent first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Staleness {
    OtherFileChanged,
    Changed,
}

pub struct OpenProject {
    pub root: Root,
    pub documents: BTreeMap<PathBuf, Document>,
    /// `None` while the config or the baseline is faulty.
    pub checker: Option<Checker>,
    /// Of the config and the baseline, when they were read. `None` to read everything again.
    stamps: Option<[Stamp; 2]>,
}

type Stamp = Option<(SystemTime, u64)>;

impl Document {
    pub fn new(uri: String, version: Option<i64>, text: String) -> Self {
        Self { uri, version, text, ..Self::default() }
    }

    fn take_results(&mut self, path: &Path, report: &Report) {
        let place = |finding: &Finding| {
            let last_step = || finding.evidence.iter().map(|step| &step.location).rfind(|at| at.source.path == path);
            Some(&finding.location).filter(|at| at.source.path == path).or_else(last_step).cloned()
        };
        self.findings = report.findings.iter().filter_map(|it| place(it).map(|at| (it.clone(), at))).collect();
        let notices = || report.notices.iter().filter(|notice| notice.path == path);
        self.failures = notices().filter(|it| it.severity == Severity::Error).map(|it| it.message.clone()).collect();
        self.has_syntax_error = notices().any(|notice| notice.line.is_some());
        if !self.is_edited {
            self.had_syntax_error = self.has_syntax_error;
        }
    }

    /// Code that does not parse yet can look like a leak, in its own file or in another. Until it
    /// parses or is saved, nothing new is shown.
    fn settle(&mut self, checker: &Checker, is_half_typed: bool) {
        let known: Vec<_> = self.findings.iter().map(|(finding, _)| checker.known(finding)).collect();
        if is_half_typed && self.published.is_some() {
            let mut matches = self.settled.compare(&known, |_| false).matches.into_iter();
            self.findings.retain(|_| matches.next().flatten().is_some());
        } else {
            self.settled = known.into_iter().collect();
        }
    }
}

impl OpenProject {
    pub fn new(root: Root) -> Self {
        Self { root, documents: BTreeMap::new(), checker: None, stamps: None }
    }

    /// Call it when a document has been opened, edited, saved or closed.
    pub fn touch(&mut self, path: &Path) {
        for (open, document) in &mut self.documents {
            let staleness = if open == path { Staleness::Changed } else { Staleness::OtherFileChanged };
            document.staleness = document.staleness.max(Some(staleness));
        }
        let Some(checker) = &mut self.checker else { return };
        let text =
            self.documents.get(path).map_or_else(|| read_file(path).ok(), |document| Some(document.text.clone()));
        match text.filter(|text| text.len() <= MAX_FILE_SIZE) {
            Some(text) if checker.file(path).is_some_and(|file| file.source.text == text) => {}
            Some(text) => _ = checker.set_text(path, text),
            None => checker.remove(path),
        }
    }

    /// Call it when a file or folder has changed on disk.
    pub fn notice_change(&mut self, path: &Path) {
        let Some(checker) = self.checker.as_ref().filter(|_| path.starts_with(&self.root.folder)) else { return };
        if checker.walker().skips_folder(path).is_some() {
            return;
        }
        if Language::of(path).is_some() {
            self.touch(path);
        } else if BuildFiles::wants(path)
            || path.ends_with(".gitignore")
            || !path.exists() && checker.project.files.iter().any(|file| file.source.path.starts_with(path))
        {
            self.read_again();
        }
    }

    /// Makes the document's check urgent, if it needs one.
    pub fn hurry(&mut self, path: &Path) {
        if let Some(staleness) = self.documents.get_mut(path).and_then(|document| document.staleness.as_mut()) {
            *staleness = Staleness::Changed;
        }
    }

    pub fn read_again(&mut self) {
        self.stamps = None;
    }

    /// Reads the project if it has not been read, or if its config or baseline has changed since.
    pub fn load(&mut self, options: &Options) -> Result<(), Error> {
        let stamp = |path: PathBuf| path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        let stamps = Some([options.flags.config_path(&self.root), options.baseline_path(&self.root)].map(stamp));
        if std::mem::replace(&mut self.stamps, stamps) == stamps {
            return Ok(());
        }
        self.checker = None;
        let opened = Checker::open(self.root.clone(), options).map(|checker| self.checker = Some(checker));
        for path in self.documents.keys().cloned().collect::<Vec<_>>() {
            self.touch(&path);
        }
        opened
    }

    /// Checks the documents that are at least this stale, and returns their paths.
    pub fn refresh(&mut self, least: Staleness) -> Vec<PathBuf> {
        let stale = self.documents.iter().filter(|(_, document)| document.staleness >= Some(least));
        let paths: Vec<PathBuf> = stale.map(|(path, _)| path.clone()).collect();
        if paths.is_empty() {
            return paths;
        }
        let report = self.checker.as_mut().map_or_else(Report::default, |checker| {
            checker.targets = Targets(paths.iter().cloned().collect());
            checker.check()
        });
        for (path, document) in self.documents.iter_mut().filter(|(path, _)| paths.contains(path)) {
            document.staleness = None;
            document.take_results(path, &report);
        }
        let is_half_typed = self.documents.values().any(|it| it.has_syntax_error && !it.had_syntax_error);
        for (_, document) in self.documents.iter_mut().filter(|(path, _)| paths.contains(path)) {
            self.checker.iter().for_each(|checker| document.settle(checker, is_half_typed));
        }
        paths
    }

    pub fn uri(&self, path: &Path) -> String {
        self.documents.get(path).map_or_else(|| uri_of(path), |document| document.uri.clone())
    }
}
