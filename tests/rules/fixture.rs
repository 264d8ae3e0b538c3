//! Loading marked projects, checking them in memory and comparing what is reported with the marks.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use leaklint::engine::{self, Outcome, Project};
use leaklint::finding::{Finding, Location};
use leaklint::model::{File, Parsing};
use leaklint::platform::Platform;
use leaklint::rules::RULES;
use leaklint::workspace::{BuildFiles, Language, Lines, Modules, Source, read_file, slashed};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use walkdir::WalkDir;

pub const FOLDERS: [&str; 2] = ["testdata/cases", "testdata/rules"];
const MARK: &str = " // expect: ";

static PLATFORM: LazyLock<Arc<Platform>> = LazyLock::new(|| Arc::new(Platform::new(&Default::default()).unwrap()));
static POOL: LazyLock<ThreadPool> = LazyLock::new(|| pool(4));

#[derive(Clone)]
pub struct Fixture {
    /// The name of the folder that holds it. An opt-in rule is on in its own group only.
    pub group: String,
    pub name: String,
    /// Sorted by path, with the marks taken out.
    pub sources: Vec<(PathBuf, String)>,
    pub build_files: BuildFiles,
    pub min_sdk: Option<u32>,
    pub marks: Vec<Mark>,
}

/// A finding, expected or real.
#[derive(Clone, PartialEq, Eq)]
pub struct Mark {
    pub path: String,
    pub line: usize,
    pub rule: String,
}

impl Mark {
    pub fn of(finding: &Finding) -> Self {
        let path = finding.location.source.name.clone();
        Self { path, line: line_of(&finding.location), rule: finding.rule.id.into() }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{} {}", self.path, self.line, self.rule)
    }
}

pub fn line_of(location: &Location) -> usize {
    Lines::new(&location.source.text).index(location.span.start as usize) + 1
}

pub fn fixtures() -> &'static [Fixture] {
    static FIXTURES: LazyLock<Vec<Fixture>> = LazyLock::new(|| match std::env::var_os("LEAKLINT_FIXTURES") {
        Some(folder) => load_all(&[folder.into()]),
        None => load_all(&FOLDERS.map(PathBuf::from)),
    });
    assert!(!FIXTURES.is_empty(), "no fixtures were found");
    &FIXTURES
}

pub fn load_all(folders: &[PathBuf]) -> Vec<Fixture> {
    let walks = folders.iter().flat_map(|folder| {
        let depth = if RULES.iter().any(|rule| folder.ends_with(rule.id)) { 1 } else { 2 };
        WalkDir::new(folder).min_depth(depth).max_depth(depth).sort_by_file_name()
    });
    walks.map(|entry| Fixture::load(entry.unwrap().path())).collect()
}

pub fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(threads).stack_size(engine::STACK_SIZE).build().unwrap()
}

/// Fails with the faults of all the items together.
pub fn assert_no_faults<T: Sync>(items: &[T], faults_of: impl Fn(&T) -> Vec<String> + Sync + Send) {
    let mut faults: Vec<Vec<String>> = POOL.install(|| items.par_iter().map(faults_of).collect());
    faults.retain(|faults| !faults.is_empty());
    assert!(faults.is_empty(), "{} of {} are wrong:\n{}\n", faults.len(), items.len(), faults.concat().join("\n"));
}

impl Fixture {
    pub fn empty(group: &str, name: String) -> Self {
        let build_files = BuildFiles::default();
        Self { group: group.into(), name, sources: Vec::new(), build_files, min_sdk: None, marks: Vec::new() }
    }

    fn load(root: &Path) -> Self {
        let group = root.parent().and_then(Path::file_name).unwrap().to_string_lossy();
        let mut fixture = Self::empty(&group, slashed(root));
        for entry in WalkDir::new(root) {
            let path = entry.unwrap().into_path();
            if Language::of(&path).is_some() {
                fixture.add_marked_source(path);
            } else if BuildFiles::wants(&path) {
                fixture.build_files.add(std::path::absolute(path).unwrap());
            }
        }
        assert!(!fixture.sources.is_empty(), "{} has no Java or Kotlin source", fixture.name);
        fixture.sources.sort_by_key(|(path, _)| slashed(path));
        fixture
    }

    fn add_marked_source(&mut self, path: PathBuf) {
        let mut text = String::new();
        for (index, line) in read_file(&path).unwrap().lines().enumerate() {
            let mut parts = line.split(MARK);
            text.extend([parts.next().unwrap(), "\n"]);
            self.marks.extend(parts.map(|rule| Mark { path: slashed(&path), line: index + 1, rule: rule.into() }));
        }
        self.sources.push((path, text));
    }

    /// With nothing parsed yet.
    pub fn project(&self, parsing: Parsing) -> Project {
        let files = self.sources.iter().map(|(path, text)| {
            let (name, language) = (slashed(path), Language::of(path).unwrap());
            let source = Source { path: std::path::absolute(path).unwrap(), name, language, text: text.clone() };
            Arc::new(File::new(source, parsing))
        });
        let modules = Arc::new(Modules::new(self.build_files.clone(), self.min_sdk));
        Project { files: files.collect(), modules, platform: PLATFORM.clone() }
    }

    pub fn check_files(&self, parsing: Parsing, reported: &[usize]) -> Outcome {
        let rules: Vec<_> = RULES.iter().copied().filter(|rule| rule.on_by_default || rule.id == self.group).collect();
        engine::check(&self.project(parsing), reported, &rules)
    }

    pub fn check(&self, parsing: Parsing) -> Outcome {
        self.check_files(parsing, &Vec::from_iter(0..self.sources.len()))
    }

    /// Only a fixture that says so in its name may have a syntax error.
    pub fn is_broken(&self) -> bool {
        self.name.rsplit('/').next().is_some_and(|name| name.to_lowercase().starts_with("broken"))
    }

    /// Each way in which a check differs from the marks.
    pub fn faults(&self) -> Vec<String> {
        let outcome = self.check(Parsing::OnDemand);
        let mut faults = self.analysis_faults(&outcome);
        let mut missed = self.marks.clone();
        for finding in &outcome.findings {
            let found = Mark::of(finding);
            match missed.iter().position(|mark| *mark == found) {
                Some(index) => drop(missed.remove(index)),
                None => faults.push(format!("false  {found}: {}", finding.message)),
            }
        }
        faults.extend(missed.iter().map(|mark| format!("missed {mark}")));
        faults
    }

    pub fn analysis_faults(&self, outcome: &Outcome) -> Vec<String> {
        let failures = outcome.failures.iter().map(|(source, reason)| format!("failed {}: {reason}", source.name));
        let mut faults: Vec<String> = failures.collect();
        if !self.is_broken() {
            let errors = outcome.syntax_errors.iter();
            faults.extend(errors.map(|error| format!("syntax {}:{}", error.source.name, line_of(error))));
        } else if outcome.syntax_errors.is_empty() {
            faults.push(format!("missed {}: its syntax error", self.name));
        }
        faults
    }
}
