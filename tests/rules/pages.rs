//! The examples on each rule's page do what the page says.

use leaklint::model::Parsing;
use leaklint::rules::{RULES, Rule};

use crate::fixture::{Fixture, Mark, assert_no_faults};

/// The file extensions of the languages that a rule applies to.
pub fn extensions(rule: &Rule) -> &'static [&'static str] {
    match rule.id {
        "unscoped-coroutine" | "alloc-in-composition" => &[".kt"],
        _ => &[".java", ".kt"],
    }
}

/// Each code block of a section, as a project of one file.
pub fn examples(rule: &Rule, heading: &str) -> Vec<Fixture> {
    let page = rule.page.replace("\r\n", "\n");
    let section = page.split("\n## ").find(|section| section.lines().next() == Some(heading)).unwrap_or_default();
    let blocks = section.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let example = |(index, (language, code)): (usize, (&str, &str))| {
        let name = format!("rules/{}.md/{heading}{}.{}", rule.id, index + 1, language.replace("kotlin", "kt"));
        Fixture {
            sources: vec![(name.clone().into(), code.into())],
            min_sdk: Some(21),
            ..Fixture::empty(rule.id, name)
        }
    };
    blocks.enumerate().map(example).collect()
}

#[test]
fn each_page_shows_both_languages() {
    assert_no_faults(RULES, |rule| {
        let extensions = extensions(rule);
        let wanted = ["Bad", "Good"].into_iter().flat_map(|heading| extensions.iter().map(move |end| (heading, end)));
        wanted
            .filter(|(heading, end)| !examples(rule, heading).iter().any(|example| example.name.ends_with(*end)))
            .map(|(heading, end)| format!("rules/{}.md has no {end} example under {heading}", rule.id))
            .collect()
    });
}

#[test]
fn bad_examples_give_their_rule_and_no_other() {
    let bad: Vec<_> = RULES.iter().flat_map(|rule| examples(rule, "Bad")).collect();
    assert_no_faults(&bad, |example| {
        let outcome = example.check(Parsing::OnDemand);
        let mut faults = example.analysis_faults(&outcome);
        let (own, others): (Vec<_>, Vec<_>) = outcome.findings.iter().partition(|found| found.rule.id == example.group);
        faults.extend(own.is_empty().then(|| format!("missed {}", example.name)));
        faults.extend(others.iter().map(|finding| format!("false  {}: {}", Mark::of(finding), finding.message)));
        faults
    });
}

#[test]
fn good_examples_give_nothing() {
    let good: Vec<_> = RULES.iter().flat_map(|rule| examples(rule, "Good")).collect();
    assert_no_faults(&good, Fixture::faults);
}
