//! The shortcuts that make a check quick never change what it finds.

use leaklint::finding::Finding;
use leaklint::model::Parsing;

use crate::fixture::{Mark, assert_no_faults, fixtures, line_of, pool};

/// All that a user is told of each finding.
fn described<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> Vec<String> {
    let describe = |finding: &Finding| {
        let steps = finding.evidence.iter().map(|step| (step.role, line_of(&step.location), &step.message));
        let Finding { severity, message, help, .. } = finding;
        format!("{} {severity:?}: {message} ({help}) {:?}", Mark::of(finding), Vec::from_iter(steps))
    };
    findings.into_iter().map(describe).collect()
}

fn only_in(label: &str, these: &[String], others: &[String]) -> Vec<String> {
    these.iter().filter(|one| !others.contains(one)).map(|one| format!("only {label}: {one}")).collect()
}

#[test]
fn parsing_on_demand_equals_parsing_everything() {
    assert_no_faults(fixtures(), |fixture| {
        let [lazy, full] = [Parsing::OnDemand, Parsing::Everything].map(|how| described(&fixture.check(how).findings));
        [only_in("on demand", &lazy, &full), only_in("with everything parsed", &full, &lazy)].concat()
    });
}

#[test]
fn one_thread_equals_many() {
    let (one, many) = (pool(1), pool(8));
    for fixture in fixtures().iter().filter(|fixture| fixture.sources.len() > 1) {
        let check = || described(&fixture.check(Parsing::OnDemand).findings);
        assert_eq!(one.install(check), many.install(check), "{}", fixture.name);
    }
}

#[test]
fn a_file_checked_alone_gets_its_share_of_the_whole_run() {
    let projects: Vec<_> = fixtures().iter().filter(|fixture| fixture.sources.len() > 1).collect();
    assert_no_faults(&projects, |fixture| {
        let whole = fixture.check(Parsing::OnDemand).findings;
        let marks = |findings: Vec<&Finding>| findings.iter().map(|one| Mark::of(one).to_string()).collect::<Vec<_>>();
        let mut faults = Vec::new();
        for (index, (path, _)) in fixture.sources.iter().enumerate() {
            let alone = marks(fixture.check_files(Parsing::OnDemand, &[index]).findings.iter().collect());
            let within = marks(whole.iter().filter(|finding| finding.location.source.path.ends_with(path)).collect());
            let label = format!("with {} alone", path.display());
            faults.extend(only_in(&label, &alone, &marks(whole.iter().collect())));
            faults.extend(only_in("in the whole run", &within, &alone));
        }
        faults
    });
}
