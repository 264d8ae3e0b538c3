//! Fixtures that are cut off, or have a piece taken out or put in, as code is in the middle of an edit.

use leaklint::finding::{Finding, Fix};
use leaklint::model::Parsing;
use proptest::prelude::{any, prop};
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::fixture::{Fixture, fixtures, pool};

const PIECES: &str =
    "|{|}|(|)|\"|'|`|/*|//|${|\"\"\"|\n|;|.|,|<|=|->|@|class |fun |try |else |new |é|😀|<<<<<<< HEAD\n";

fn fixed(fixture: &Fixture, file: usize, fix: &Fix) -> Fixture {
    let mut fixture = fixture.clone();
    for edit in fix.edits.iter().rev() {
        fixture.sources[file].1.replace_range(edit.span.range(), &edit.replacement);
    }
    fixture
}

fn assert_holds_up(fixture: &Fixture) {
    let outcome = fixture.check(Parsing::OnDemand);
    assert!(outcome.failures.is_empty(), "{:?}", outcome.failures);
    for location in outcome.findings.iter().flat_map(Finding::locations).chain(&outcome.syntax_errors) {
        assert!(
            location.source.text.get(location.span.range()).is_some(),
            "{:?} in {}",
            location.span,
            location.source.text
        );
    }
    for fix in outcome.findings.iter().filter_map(|finding| finding.fix.as_ref()) {
        let file = fixture.sources.iter().position(|(path, _)| fix.source.path.ends_with(path)).unwrap();
        let errors = fixed(fixture, file, fix).check(Parsing::OnDemand).syntax_errors;
        assert!(errors.len() <= outcome.syntax_errors.len(), "{fix:#?}");
    }
}

#[test]
fn nothing_panics_every_span_is_in_its_file_and_no_edit_breaks_the_syntax() {
    let pieces = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    let lengths = prop::sample::select(&[0, 1, 5, 40, usize::MAX][..]);
    let config = Config {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let threads = pool(1);
    let result = TestRunner::new(config).run(&(any::<[Index; 3]>(), lengths, pieces), |(at, length, piece)| {
        let mut fixture = at[0].get(fixtures()).clone();
        let text = &mut at[1].get_mut(&mut fixture.sources).1;
        let start = text.floor_char_boundary(at[2].index(text.len()));
        text.replace_range(start..text.floor_char_boundary(start.saturating_add(length)), piece);
        threads.install(|| assert_holds_up(&fixture));
        Ok(())
    });
    result.unwrap();
}

#[test]
fn a_file_that_is_cut_off_gets_its_findings_but_no_edit() {
    let mut fixture = Fixture::empty("", "Broken".into());
    let text = "class Radio : android.app.Activity() {
        private val player = android.media.MediaPlayer()
        override fun onDestroy() {
            run {
                café";
    fixture.sources.push(("Radio.kt".into(), text.into()));
    let outcome = fixture.check(Parsing::OnDemand);
    assert!(outcome.failures.is_empty(), "{:?}", outcome.failures);
    let findings: Vec<_> = outcome.findings.iter().map(|finding| (finding.rule.id, finding.fix.is_some())).collect();
    assert_eq!(findings, [("unreleased-resource", false)]);
}
