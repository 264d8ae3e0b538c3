//! The results of a run, and one file for each format that they can be written in.

mod checkstyle;
mod concise;
mod diff;
mod github;
mod gitlab;
mod html;
mod json;
mod page;
mod places;
mod sarif;
pub mod summary;
pub mod terminal;
mod text;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use codespan_reporting::term::termcolor::WriteColor;
use rustc_hash::FxHashMap;

pub use page::Page;
pub use places::{Places, Region};
pub use sarif::URI_PATH;

use crate::finding::{Finding, Severity, digest};
use crate::rules::Rule;
use crate::workspace::Skip;

#[derive(Debug, Default)]
pub struct Report {
    /// Sorted by file, position and rule.
    pub findings: Vec<Finding>,
    pub notices: Vec<Notice>,
    /// The rules that ran.
    pub rules: Vec<&'static Rule>,
    /// How many files were checked.
    pub checked: usize,
    pub skipped: BTreeMap<Skip, usize>,
    /// How many findings are left out, by the reason.
    pub hidden: BTreeMap<Hidden, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hidden {
    Suppressed,
    InBaseline,
    InMergeBase,
}

/// Something to know about a file that is not a finding. An error means that it was not analysed.
#[derive(Clone, Debug)]
pub struct Notice {
    pub severity: Severity,
    pub path: PathBuf,
    /// The path in reports.
    pub name: String,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Source lines, evidence and the fix
    Text,
    /// One line for each finding
    Concise,
    /// Everything, for scripts
    Json,
    /// SARIF 2.1.0, for code scanning and IDEs
    Sarif,
    /// GitHub Actions annotations
    Github,
    /// GitLab Code Quality
    Gitlab,
    /// Checkstyle XML, for Jenkins and reviewdog
    Checkstyle,
    /// One page to open in a browser
    Html,
}

impl Report {
    /// Adds the results of another project.
    pub fn merge(mut self, other: Self) -> Self {
        self.findings.extend(other.findings);
        self.findings.sort_by(|a, b| a.location.source.name.cmp(&b.location.source.name));
        self.notices.extend(other.notices);
        for rule in other.rules {
            if !self.rules.iter().any(|known| known.id == rule.id) {
                self.rules.push(rule);
            }
        }
        self.checked += other.checked;
        other.skipped.into_iter().for_each(|(skip, count)| *self.skipped.entry(skip).or_default() += count);
        other.hidden.into_iter().for_each(|(why, count)| *self.hidden.entry(why).or_default() += count);
        self
    }

    /// Whether every file that was asked for could be analysed.
    pub fn is_complete(&self) -> bool {
        self.notices.iter().all(|notice| notice.severity < Severity::Error)
    }

    pub fn write(&self, format: Format, out: &mut dyn WriteColor) -> io::Result<()> {
        match format {
            Format::Text => text::write(self, out),
            Format::Concise => concise::write(self, out),
            Format::Json => write_json(&json::document(self), out),
            Format::Sarif => write_json(&sarif::log(self), out),
            Format::Github => github::write(self, out),
            Format::Gitlab => write_json(&gitlab::issues(self), out),
            Format::Checkstyle => checkstyle::write(self, out),
            Format::Html => html::write(self, out),
        }?;
        out.flush()
    }

    /// Each finding with an identity that is its alone and survives moved lines.
    fn fingerprinted(&self) -> impl Iterator<Item = (&Finding, String)> {
        let mut seen: FxHashMap<u64, usize> = FxHashMap::default();
        self.findings.iter().map(move |finding| {
            let code = format!("{:016x}", finding.code_digest());
            let identity = digest([finding.rule.id, "\0", &finding.location.source.name, "\0", &finding.symbol, &code]);
            let repeat = seen.entry(identity).or_default();
            *repeat += 1;
            (finding, format!("{identity:016x}:{repeat}"))
        })
    }
}

fn write_json(value: &impl serde::Serialize, out: &mut dyn WriteColor) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}
