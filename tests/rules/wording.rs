//! Every finding can be read and acted on.

use leaklint::model::Parsing;
use leaklint::rules::RULES;

use crate::fixture::{Mark, assert_no_faults, fixtures};
use crate::pages::examples;

fn flaw(text: &str) -> Option<&'static str> {
    let flaws = [
        (text.trim().is_empty(), "is empty"),
        (text.contains(['\n', '\r']), "has several lines"),
        (text.matches('`').count() % 2 == 1, "has an unmatched backtick"),
        (text.contains("``"), "quotes nothing"),
    ];
    flaws.into_iter().find_map(|(applies, flaw)| applies.then_some(flaw))
}

#[test]
fn findings_have_a_message_help_and_evidence() {
    let mut all = fixtures().to_vec();
    all.extend(RULES.iter().flat_map(|rule| examples(rule, "Bad")));
    assert_no_faults(&all, |fixture| {
        let mut faults = Vec::new();
        for finding in fixture.check(Parsing::OnDemand).findings {
            let at = Mark::of(&finding);
            let steps = finding.evidence.iter().map(|step| ("step", &step.message));
            for (part, text) in [("message", &finding.message), ("help", &finding.help)].into_iter().chain(steps) {
                faults.extend(flaw(text).map(|flaw| format!("{at}: the {part} {flaw}: {text:?}")));
            }
            faults.extend(finding.evidence.is_empty().then(|| format!("{at}: no evidence")));
        }
        faults
    });
}
