//! Runs the rules on marked fixtures and on the examples of their own pages.
//!
//! A fixture is a folder or a single source file in `testdata/rules/<rule>/` or `testdata/cases/<group>/`.
//! Each is a project of its own, with `// expect: RULE` at the end of every line to report.
//! Only one whose name starts with `Broken` has a syntax error.
//! Set `LEAKLINT_FIXTURES` to run another folder with the same layout, or one rule's folder, instead.

mod agreement;
mod fixture;
mod garbled;
mod pages;
mod rename;
mod rewrites;
mod wording;

use leaklint::rules::RULES;

use fixture::{assert_no_faults, fixtures};

#[test]
fn exactly_the_marked_lines_are_reported() {
    assert_no_faults(fixtures(), |fixture| fixture.faults());
}

#[test]
fn every_mark_names_a_rule() {
    assert_no_faults(fixtures(), |fixture| {
        let unknown = fixture.marks.iter().filter(|mark| RULES.iter().all(|rule| rule.id != mark.rule));
        unknown.map(|mark| format!("{mark}: no such rule")).collect()
    });
}

#[test]
fn each_rule_is_marked_in_both_languages() {
    let all = fixture::load_all(&fixture::FOLDERS.map(Into::into));
    assert_no_faults(RULES, |rule| {
        let marks = || all.iter().flat_map(|fixture| &fixture.marks).filter(|mark| mark.rule == rule.id);
        let unmarked = pages::extensions(rule).iter().filter(|end| !marks().any(|mark| mark.path.ends_with(*end)));
        unmarked.map(|end| format!("missed {}: no {end} fixture expects it", rule.id)).collect()
    });
}
