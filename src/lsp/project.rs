//! One project as the editor has it: what is on disk, under the open buffers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde_json::Value;

use super::protocol::uri_of;
use crate::check::{Checker, Options};
use crate::finding::baseline::Baseline;
use crate::finding::{Finding, Location, Severity};
use crate::report::{Notice, Report};
use crate::workspace::{BuildFiles, Error, Language, MAX_FILE_SIZE, Root, Targets, read_file};

pub struct Document {
    /// As the client spells it.
    pub uri: String,
    pub version: Option<i64>,
    pub text: String,
    /// Whether it has been typed in since it was opened or saved.
    pub is_edited: bool,
    /// Whether it had a syntax error before that.
    had_syntax_error: bool,
    /// What the client was last sent, with the version.
    pub published: Option<Value>,
}

pub struct OpenProject {
    pub root: Root,
    pub documents: BTreeMap<PathBuf, Document>,
    pub report: Report,
    /// `None` while the config or the baseline is faulty.
    pub checker: Option<Checker>,
    /// The findings from when no buffer was half-typed.
    settled: Baseline,
    /// Of the config and the baseline, when they were read. `None` to read everything again.
    stamps: Option<[Stamp; 2]>,
    is_stale: bool,
}

type Stamp = Option<(SystemTime, u64)>;

impl Document {
    pub fn new(uri: String, version: Option<i64>, text: String) -> Self {
        Self { uri, version, text, is_edited: false, had_syntax_error: false, published: None }
    }
}

impl OpenProject {
    pub fn new(root: Root) -> Self {
        let (documents, report, settled) = Default::default();
        Self { root, documents, report, checker: None, settled, stamps: None, is_stale: true }
    }

    /// Call it when a document has been opened, edited, saved or closed.
    pub fn touch(&mut self, path: &Path) {
        self.is_stale = true;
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

    pub fn read_again(&mut self) {
        self.stamps = None;
    }

    /// Brings the report up to date, and says whether there was anything to do.
    pub fn refresh(&mut self, options: &Options) -> Result<bool, Error> {
        let stamp = |path: PathBuf| path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
        let stamps = Some([options.flags.config_path(&self.root), options.baseline_path(&self.root)].map(stamp));
        if std::mem::replace(&mut self.stamps, stamps) != stamps {
            (self.checker, self.report) = Default::default();
            self.checker = Some(Checker::open(self.root.clone(), options)?);
            for path in self.documents.keys().cloned().collect::<Vec<_>>() {
                self.touch(&path);
            }
        }
        let (true, Some(checker)) = (std::mem::take(&mut self.is_stale), &mut self.checker) else { return Ok(false) };
        checker.targets = Targets(self.documents.keys().cloned().collect());
        self.report = checker.check();
        self.hold_back_while_typing();
        Ok(true)
    }

    /// Code that does not parse yet can look like a leak, in its own file or in another. Until it
    /// parses or is saved, nothing new is shown.
    fn hold_back_while_typing(&mut self) {
        let Some(checker) = &self.checker else { return };
        let mut is_half_typed = false;
        for (path, document) in &mut self.documents {
            let has_error = self.report.notices.iter().any(|notice| notice.line.is_some() && notice.path == *path);
            if !document.is_edited {
                document.had_syntax_error = has_error;
            }
            is_half_typed |= has_error && !document.had_syntax_error;
        }
        let known: Vec<_> = self.report.findings.iter().map(|finding| checker.known(finding)).collect();
        if is_half_typed {
            let mut matches = self.settled.compare(&known, |_| false).matches.into_iter();
            self.report.findings.retain(|_| matches.next().flatten().is_some());
        } else {
            self.settled = known.into_iter().collect();
        }
    }

    /// The findings that lie in the file or are caused by it, each with its place there.
    pub fn findings_in(&self, path: &Path) -> impl Iterator<Item = (&Finding, &Location)> {
        self.report.findings.iter().filter_map(move |finding| {
            let last_step = || finding.evidence.iter().map(|step| &step.location).rfind(|at| at.source.path == path);
            Some((finding, Some(&finding.location).filter(|at| at.source.path == path).or_else(last_step)?))
        })
    }

    /// Why the file could not be analysed.
    pub fn failures_in(&self, path: &Path) -> impl Iterator<Item = &Notice> {
        self.report.notices.iter().filter(move |notice| notice.severity == Severity::Error && notice.path == path)
    }

    pub fn uri(&self, path: &Path) -> String {
        self.documents.get(path).map_or_else(|| uri_of(path), |document| document.uri.clone())
    }
}
