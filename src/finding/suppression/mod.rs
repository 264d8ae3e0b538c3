//! Drops the findings that the code suppresses, and reports our suppressions that drop none.

mod ids;
mod read;

use std::collections::BTreeMap;

use rayon::prelude::*;

use self::read::Suppression;
use super::{Finding, Location, Severity};
use crate::model::File;
use crate::rules::{Category, RULES, Rule};
use crate::workspace::{Span, did_you_mean};

/// Not in `RULES`, because it judges the other rules' findings rather than the code.
pub static UNUSED_SUPPRESSION: Rule = Rule {
    id: "unused-suppression",
    category: Category::Leak,
    severity: Severity::Warning,
    on_by_default: true,
    reach: crate::rules::Reach::File,
    check: |_| Vec::new(),
    page: include_str!("unused-suppression.md"),
};

/// The suppressions of some files.
pub struct Suppressions<'p> {
    by_name: BTreeMap<&'p str, (&'p File, Vec<Suppression>)>,
}

impl<'p> Suppressions<'p> {
    /// Reads the files that findings pass through, and those of `judged` that have a suppression of ours.
    pub fn read(with_findings: impl Iterator<Item = &'p File>, judged: &[&'p File]) -> Self {
        let with_ours: Vec<&File> =
            judged.par_iter().copied().filter(|file| read::may_have_ours(&file.source.text)).collect();
        let files: BTreeMap<&str, &File> =
            with_findings.chain(with_ours).map(|file| (&*file.source.name, file)).collect();
        Self { by_name: files.into_par_iter().map(|(name, file)| (name, (file, read::suppressions(file)))).collect() }
    }

    /// Any step of the evidence counts, since other tools report some leaks at another step than we do.
    pub fn suppresses(&mut self, finding: &Finding) -> bool {
        let mut is_suppressed = false;
        for Location { source, span } in finding.locations() {
            let Some((file, suppressions)) = self.by_name.get_mut(source.name.as_str()) else { continue };
            for suppression in suppressions {
                if suppression.scope.range().contains(&(span.start as usize))
                    && ids::names(file.text(suppression.id), finding.rule)
                {
                    (suppression.is_used, is_suppressed) = (true, true);
                }
            }
        }
        is_suppressed
    }

    /// Call it once every finding that passes through the file has been seen. `ran` says which rules looked at it.
    pub fn unused(&self, file: &File, ran: impl Fn(&Rule) -> bool) -> Vec<Finding> {
        let suppressions = self.by_name.get(file.source.name.as_str()).into_iter().flat_map(|(_, all)| all);
        let unused = suppressions.filter(|suppression| suppression.is_ours && !suppression.is_used);
        unused.filter_map(|suppression| complaint(file, suppression.id, &ran)).collect()
    }
}

fn complaint(file: &File, mut span: Span, ran: impl Fn(&Rule) -> bool) -> Option<Finding> {
    let id = file.text(span);
    let named: Vec<_> = RULES.iter().filter(|rule| ids::names(id, rule)).collect();
    let (message, help) = if id.is_empty() {
        span.end += "//".len() as u32;
        ("this suppression names no rule".into(), "write it as `// leaklint: ignore[rule] reason`".into())
    } else if ids::names(id, &UNUSED_SUPPRESSION) && named.is_empty() {
        return None;
    } else if named.is_empty() {
        (format!("`{id}` is not a rule"), did_you_mean(id, RULES.iter().map(|rule| rule.id)).unwrap_or_default())
    } else if named.iter().all(|rule| ran(rule) || named.len() > 1 && !rule.on_by_default) {
        (format!("there is no `{id}` finding here to suppress"), format!("remove the suppression of `{id}`"))
    } else {
        return None;
    };
    Some(Finding {
        rule: &UNUSED_SUPPRESSION,
        severity: UNUSED_SUPPRESSION.severity,
        message,
        location: Location { source: file.source.clone(), span },
        symbol: read::innermost(file, span.start as usize).symbol(),
        evidence: Vec::new(),
        help,
        fix: None,
    })
}
