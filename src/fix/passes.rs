//! Applies fixes in memory, pass by pass, and keeps only what a new check bears out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::Checker;
use crate::finding::{Edit, Finding, Fix};
use crate::model::{File, Word};
use crate::report::Report;
use crate::syntax;
use crate::workspace::Targets;

/// The new text of one file.
pub struct Change {
    pub path: PathBuf,
    pub text: String,
    /// How many findings it repairs.
    pub fixed: usize,
}

#[derive(Default)]
pub struct Outcome {
    pub changes: Vec<Change>,
    /// The findings whose edits did not parse, did not remove them, or brought in another.
    pub withdrawn: Vec<Finding>,
}

/// One file on its way through the passes.
struct Progress {
    /// The findings in or caused by its present text.
    findings: Vec<Finding>,
    fixed: usize,
    /// Set once a pass has failed, to find the fix that is to blame.
    one_at_a_time: bool,
    withdrawn: Vec<Finding>,
}

/// Repairs the files at `paths` for as long as a `wanted` fix is left. `found` is the result of `check`.
pub fn settle(
    checker: &Checker,
    found: &Report,
    paths: &BTreeSet<PathBuf>,
    wanted: impl Fn(&Fix) -> bool,
    check: impl Fn(&Checker) -> Report,
) -> Outcome {
    let mut checker = checker.clone();
    let start = |path: &PathBuf| Progress {
        findings: touching(found, path),
        fixed: 0,
        one_at_a_time: false,
        withdrawn: Vec::new(),
    };
    let mut files: BTreeMap<&PathBuf, Progress> = paths.iter().map(|path| (path, start(path))).collect();
    loop {
        let before = checker.clone();
        let mut tried = Vec::new();
        for (&path, progress) in &files {
            let Some(file) = before.file(path) else { continue };
            let batch = progress.next_batch(file, &wanted);
            if !batch.is_empty() && checker.set_text(path, edited(&file.source.text, &batch)).is_ok() {
                tried.push((path, file, batch));
            }
        }
        if tried.is_empty() {
            break;
        }
        checker.targets = Targets(tried.iter().map(|(path, ..)| (*path).clone()).collect());
        let report = check(&checker);
        for (path, old, batch) in tried {
            let Some(progress) = files.get_mut(path) else { continue };
            let after = touching(&report, path);
            let parses = checker
                .file(path)
                .is_some_and(|new| syntax_errors(new) == 0 || syntax_errors(new) <= syntax_errors(old));
            let was_analysed = report.is_complete() || !report.notices.iter().any(|notice| notice.path == *path);
            if parses && was_analysed && is_borne_out(&progress.findings, &batch, &after) {
                progress.fixed += progress.findings.len() - after.len();
                progress.findings = after;
                continue;
            }
            _ = checker.set_text(path, old.source.text.clone());
            if let [only] = &batch[..] {
                progress.withdrawn.push(only.clone());
            }
            progress.one_at_a_time = true;
        }
    }
    let mut outcome = Outcome::default();
    for (path, progress) in files {
        let text = checker.file(path).filter(|_| progress.fixed > 0).map(|file| file.source.text.clone());
        outcome.changes.extend(text.map(|text| Change { path: path.clone(), text, fixed: progress.fixed }));
        outcome.withdrawn.extend(progress.findings.iter().filter(|it| progress.was_withdrawn(it)).cloned());
    }
    outcome
}

impl Progress {
    fn was_withdrawn(&self, finding: &Finding) -> bool {
        let identity = |it: &Finding| (it.rule.id, it.symbol.clone(), it.code_digest());
        self.withdrawn.iter().any(|other| identity(other) == identity(finding))
    }

    /// The findings whose fixes can go in together. The others wait for the next pass.
    fn next_batch(&self, file: &Arc<File>, wanted: impl Fn(&Fix) -> bool) -> Vec<Finding> {
        let mut batch: Vec<Finding> = Vec::new();
        let mut coined = BTreeSet::new();
        for finding in self.findings.iter().filter(|finding| !self.was_withdrawn(finding)) {
            let Some(fix) = finding.fix.as_ref().filter(|fix| fix.source.path == file.source.path && wanted(fix))
            else {
                continue;
            };
            // Two fixes must not both declare a name: a local in one function, or anything new to the file.
            let words = fix
                .edits
                .iter()
                .flat_map(|edit| edit.replacement.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
            let new_words: BTreeSet<_> =
                words.filter(|word| !word.is_empty() && !file.skim.mentions(Word::of(word))).collect();
            let collides = |other: &Finding| {
                other.symbol == finding.symbol
                    || edits(other).iter().any(|one| fix.edits.iter().any(|edit| overlap(one, edit)))
            };
            if coined.is_disjoint(&new_words) && !batch.iter().any(collides) {
                coined.extend(new_words);
                batch.push(finding.clone());
            }
            if self.one_at_a_time {
                break;
            }
        }
        batch
    }
}

fn edits(finding: &Finding) -> &[Edit] {
    finding.fix.as_ref().map_or(&[], |fix| &fix.edits)
}

/// Edits that only touch overlap too, but for different single lines that are added at one place.
fn overlap(one: &Edit, other: &Edit) -> bool {
    let adds_a_line = |edit: &Edit| {
        edit.span.range().is_empty() && edit.replacement.find('\n') == Some(edit.replacement.len().wrapping_sub(1))
    };
    let are_neighbours = adds_a_line(one) && adds_a_line(other) && one.replacement != other.replacement;
    one.span.start <= other.span.end && other.span.start <= one.span.end && !are_neighbours
}

fn edited(text: &str, batch: &[Finding]) -> String {
    let mut all: Vec<_> = batch.iter().flat_map(edits).collect();
    all.sort_by_key(|edit| edit.span);
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for edit in all {
        result += &text[copied..edit.span.start as usize];
        result += &edit.replacement;
        copied = edit.span.end as usize;
    }
    result + &text[copied..]
}

fn touching(report: &Report, path: &Path) -> Vec<Finding> {
    report.findings.iter().filter(|finding| finding.locations().any(|at| at.source.path == path)).cloned().collect()
}

fn syntax_errors(file: &File) -> usize {
    syntax::lower_file(&file.source, &file.skim).errors.len()
}

/// Whether each rule has lost at least the findings that were fixed. Edits move code, so findings are counted.
fn is_borne_out(before: &[Finding], fixed: &[Finding], after: &[Finding]) -> bool {
    let count = |findings: &[Finding], rule: &str| findings.iter().filter(|it| it.rule.id == rule).count();
    let mut rules = after.iter().map(|finding| finding.rule.id);
    rules.all(|rule| count(after, rule) + count(fixed, rule) <= count(before, rule))
}
