//! Runs rules over a project. Does no I/O but the lazy reads of `Modules`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Analysis, Program};
use crate::finding::{Finding, Location, Step};
use crate::model::{File, Kind, MAX_NESTING, Node, Role};
use crate::platform::Platform;
use crate::rules::{RULES, Reach, Report, Rule};
use crate::workspace::{Modules, Source, Span};

/// Enough for the deepest nesting that is analysed.
pub const STACK_SIZE: usize = 256 << 20;

/// Up to this much reported source is parsed in full, so that a hook or an editor hears of every
/// syntax error. Beyond it, only errors in the parts that rules need come to light.
const FULL_PARSE_BYTES: usize = 256 << 10;

/// Everything that findings can depend on. Files keep what has been parsed of them, so a caller
/// that checks again after an edit replaces only the edited ones.
#[derive(Clone)]
pub struct Project {
    /// Sorted by name.
    pub files: Vec<Arc<File>>,
    pub modules: Arc<Modules>,
    pub platform: Arc<Platform>,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// Sorted by file, position and rule.
    pub findings: Vec<Finding>,
    /// The first syntax error of each reported file that parsed only in part.
    pub syntax_errors: Vec<Location>,
    /// Reported files that could not be analysed, with the reason.
    pub failures: Vec<(Arc<Source>, String)>,
}

/// The findings that lie in, or have evidence in, the files at the indices `reported`.
/// Runs on the current rayon pool, whose threads need `STACK_SIZE`.
pub fn check(project: &Project, reported: &[usize], rules: &[&'static Rule]) -> Outcome {
    let program = Program::new(project.files.iter().map(Arc::as_ref).collect(), &project.platform, &project.modules);
    let reported: Vec<&File> = reported.iter().map(|&index| program.files[index]).collect();
    let parses_all = reported.iter().map(|file| file.source.text.len()).sum::<usize>() <= FULL_PARSE_BYTES;
    let mut work = plan(&program, &reported, rules);
    // The longest first, so that no core is left with a large file at the end.
    work.sort_by_key(|(file, _)| std::cmp::Reverse(file.source.text.len()));
    let results: Vec<_> =
        work.iter().par_bridge().map(|(file, rules)| (*file, guarded(|| check_file(&program, file, rules)))).collect();

    let names: FxHashSet<&str> = reported.iter().map(|file| file.source.name.as_str()).collect();
    let is_reported = |location: &Location| names.contains(location.source.name.as_str());
    let mut outcome = Outcome::default();
    for (file, result) in results {
        match result {
            Ok(findings) => outcome.findings.extend(findings),
            Err(reason) => outcome.failures.push((file.source.clone(), format!("internal error: {reason}"))),
        }
    }
    outcome.findings = one_per_defect(outcome.findings);
    outcome.findings.retain(|finding| {
        is_reported(&finding.location) || finding.evidence.iter().any(|step| is_reported(&step.location))
    });
    for file in reported {
        if parses_all || file.skim.unbalanced {
            file.parse_all();
        }
        if file.parsed().any(|tree| tree.too_deep) {
            outcome.failures.push((file.source.clone(), format!("it nests more than {MAX_NESTING} levels deep")));
        }
        outcome
            .syntax_errors
            .extend(file.parsed().flat_map(|tree| &tree.errors).min().map(|&error| within_line(file, error)));
    }
    outcome.failures.sort_by(|(one, _), (other, _)| one.name.cmp(&other.name));
    outcome
}

/// The rules to run on each file: all on those reported, and on others the ones that reach them.
fn plan<'p>(
    program: &'p Program<'p>,
    reported: &[&'p File],
    rules: &[&'static Rule],
) -> Vec<(&'p File, Vec<&'static Rule>)> {
    let mut work: FxHashMap<&str, (&File, Vec<&Rule>)> =
        reported.iter().map(|&file| (file.source.name.as_str(), (file, rules.to_vec()))).collect();
    if reported.len() == program.files.len() {
        return work.into_values().collect();
    }
    let mut reaches: Vec<_> = rules.iter().map(|rule| rule.reach).filter(|&reach| reach != Reach::File).collect();
    reaches.dedup();
    let influences = |&file: &&'p File| {
        let cx = Analysis::new(program, file);
        let files = |reach: Reach| match reach {
            Reach::Users => cx.files_given_values(),
            Reach::Callees(heat) if cx.may_be_heated(heat) => cx.files_with_entries(heat),
            _ => Vec::new(),
        };
        // A file that fails here fails again in its own check, which reports it.
        guarded(|| {
            reaches
                .iter()
                .flat_map(|&reach| files(reach).into_iter().map(move |other| (other, reach)))
                .collect::<Vec<_>>()
        })
        .unwrap_or_default()
    };
    for (file, reach) in reported.par_iter().flat_map_iter(influences).collect::<Vec<_>>() {
        let (_, chosen) = work.entry(&file.source.name).or_insert((file, Vec::new()));
        if !chosen.iter().any(|rule| rule.reach == reach) {
            chosen.extend(rules.iter().filter(|rule| rule.reach == reach));
        }
    }
    work.into_values().collect()
}

fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
        text.unwrap_or("unknown cause").to_owned()
    })
}

fn check_file<'p>(program: &'p Program<'p>, file: &'p File, rules: &[&'static Rule]) -> Vec<Finding> {
    let cx = Analysis::new(program, file);
    // All rules first, so that no finding depends on the questions that a fix has asked.
    let reports: Vec<_> =
        rules.iter().flat_map(|&rule| (rule.check)(&cx).into_iter().map(move |report| (rule, report))).collect();
    reports.into_iter().map(|(rule, report)| finding(&cx, rule, report)).collect()
}

fn finding<'p>(cx: &Analysis<'p>, rule: &'static Rule, report: Report<'p>) -> Finding {
    // Where brackets do not match, the end of a block or class is only a guess.
    let is_whole =
        std::iter::once(report.at).chain(report.evidence.iter().map(|clue| clue.at)).all(|at| !at.file.skim.unbalanced);
    let steps = report.evidence.into_iter().map(|clue| Step {
        role: clue.role,
        location: location(clue.at),
        message: clue.text,
    });
    Finding {
        rule,
        severity: report.severity.unwrap_or(rule.severity),
        message: report.message,
        location: location(report.at),
        symbol: report.at.symbol(),
        evidence: steps.collect(),
        help: report.help,
        fix: report.repair.filter(|_| is_whole).and_then(|repair| crate::fix::build(cx, &repair)),
    }
}

/// Of the findings at one place, keeps the first rule's, with the shortest evidence.
fn one_per_defect(mut findings: Vec<Finding>) -> Vec<Finding> {
    let place = |location: &Location| (location.source.name.clone(), location.span.start);
    findings.sort_by_cached_key(|finding| {
        let rank = RULES.iter().position(|rule| rule.id == finding.rule.id);
        let steps: Vec<_> = finding.evidence.iter().map(|step| place(&step.location)).collect();
        (place(&finding.location), rank, steps.len(), steps)
    });
    findings.dedup_by_key(|finding| place(&finding.location));
    findings
}

/// The part of a node that a reader would point at.
fn location(node: Node) -> Location {
    let span = match node.kind() {
        Kind::Assign | Kind::Binary | Kind::Lambda | Kind::This | Kind::Return => node.span(),
        Kind::Class if node.name().is_empty() => node.child(Role::Supertype).map_or(node.span(), Node::name_span),
        _ if node.name().is_empty() => node.span(),
        _ => node.name_span(),
    };
    within_line(node.file, span)
}

fn within_line(file: &File, span: Span) -> Location {
    // A token that the parser found missing has no text, and can be placed inside a character.
    let boundary = |offset: u32| file.source.text.floor_char_boundary(offset as usize);
    let span = Span::new(boundary(span.start), boundary(span.end));
    let length = file.text(span).lines().next().map_or(0, |line| line.trim_end().len());
    Location { source: file.source.clone(), span: Span { start: span.start, end: span.start + length as u32 } }
}
