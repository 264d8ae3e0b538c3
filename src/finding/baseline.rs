//! Findings that are already known, and how later findings are matched to them.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Finding;
use crate::workspace::{Error, Lines, decode};

pub const BASELINE_FILE: &str = "leaklint-baseline.json";
const VERSION: u64 = 1;

/// What identifies a finding when its lines and its message change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Known {
    /// With `/`, relative to the project root.
    pub path: String,
    pub rule: String,
    pub symbol: String,
    /// A digest of the reported line. It tells apart the findings of one symbol, and follows a renamed one.
    pub code: String,
}

#[derive(Clone, Debug, Default)]
pub struct Baseline {
    /// Sorted.
    known: Vec<Known>,
}

/// How well a finding agrees with a known one, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Exact,
    /// Its line was edited.
    SameSymbol,
    /// Its declaration was renamed, or it moved to another.
    SameCode,
    /// Its declaration moved to another file.
    Moved,
}

pub struct Comparison<'a> {
    /// For each finding. A known finding matches at most one.
    pub matches: Vec<Option<Match>>,
    pub unmatched: Vec<&'a Known>,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Deserialize)]
struct Stored {
    entries: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
struct Entry {
    path: String,
    rule: String,
    symbol: String,
    count: u16,
    #[serde(default)]
    code: Vec<String>,
}

impl Known {
    pub fn of(finding: &Finding, path: String) -> Self {
        let code = format!("{:08x}", finding.code_digest() as u32);
        Self { path, rule: finding.rule.id.into(), symbol: finding.symbol.clone(), code }
    }
}

impl FromIterator<Known> for Baseline {
    fn from_iter<I: IntoIterator<Item = Known>>(known: I) -> Self {
        let mut known: Vec<_> = known.into_iter().collect();
        known.sort_unstable();
        Self { known }
    }
}

impl Baseline {
    pub fn count(&self) -> usize {
        self.known.len()
    }

    /// `may_have_moved` says whether the code of a known finding's file may be in another by now.
    pub fn compare(&self, findings: &[Known], may_have_moved: impl Fn(&str) -> bool) -> Comparison<'_> {
        let mut matches = vec![None; findings.len()];
        let mut unmatched: Vec<&Known> = self.known.iter().collect();
        for quality in [Match::Exact, Match::SameSymbol, Match::SameCode, Match::Moved] {
            if matches.iter().all(Option::is_some) {
                break;
            }
            let mut candidates: BTreeMap<[&str; 4], Vec<&Known>> = BTreeMap::new();
            for known in unmatched.extract_if(.., |known| quality != Match::Moved || may_have_moved(&known.path)) {
                candidates.entry(key(known, quality)).or_default().push(known);
            }
            for (finding, found) in findings.iter().zip(&mut matches).filter(|(_, found)| found.is_none()) {
                *found = candidates.get_mut(&key(finding, quality)).and_then(Vec::pop).map(|_| quality);
            }
            unmatched.extend(candidates.into_values().flatten());
        }
        Comparison { matches, unmatched }
    }

    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Error> {
        let text = match std::fs::read(path) {
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            read => decode(&read.map_err(|cause| Error::io("read", path, cause))?),
        };
        let corrupt = |cause: serde_json::Error| {
            let line = Lines::new(&text).range(cause.line().saturating_sub(1));
            Error::new(format!("the baseline `{}` is corrupt: {cause}", path.display()))
                .help("restore it from version control, or delete it and run `leaklint baseline create`".to_owned())
                .at(path, &text, line.start..line.start)
        };
        let Header { version } = serde_json::from_str(&text).map_err(corrupt)?;
        if version > VERSION {
            let message = format!(
                "the baseline `{}` has format {version}, and this leaklint reads up to {VERSION}",
                path.display()
            );
            return Err(Error::new(message).help("upgrade leaklint".to_owned()));
        }
        let Stored { entries } = serde_json::from_str(&text).map_err(corrupt)?;
        let known = entries.into_iter().flat_map(|Entry { path, rule, symbol, count, code }| {
            let codes = code.into_iter().chain(std::iter::repeat(String::new())).take(count.into());
            codes.map(move |code| Known { path: path.clone(), rule: rule.clone(), symbol: symbol.clone(), code })
        });
        Ok(Some(known.collect()))
    }

    /// Replaces the file whole or not at all. One entry a line keeps diffs and merges small.
    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        let same_symbol = self.known.chunk_by(|a, b| key(a, Match::SameSymbol) == key(b, Match::SameSymbol));
        let lines = same_symbol.flat_map(|group| group.chunks(u16::MAX.into())).map(|group| {
            let Known { path, rule, symbol, .. } = group[0].clone();
            let code = group.iter().map(|known| known.code.clone()).collect();
            let entry = serde_json::to_string(&Entry { path, rule, symbol, count: group.len() as u16, code })?;
            Ok(format!("\n    {entry}"))
        });
        let entries = lines.collect::<std::io::Result<Vec<_>>>()?.join(",");

        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        // Created like any other file, not as a private one.
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create)?;
        file.write_all(format!("{{\n  \"version\": {VERSION},\n  \"entries\": [{entries}\n  ]\n}}\n").as_bytes())?;
        file.persist(target)?;
        Ok(())
    }
}

/// What must agree for a match of this quality.
fn key(Known { path, rule, symbol, code }: &Known, quality: Match) -> [&str; 4] {
    match quality {
        Match::Exact => [rule, path, symbol, code],
        Match::SameSymbol => [rule, path, symbol, ""],
        Match::SameCode => [rule, path, "", code],
        Match::Moved => [rule, "", symbol, code],
    }
}
