//! The readers of build files and suppressions, on text that is cut and shuffled.

use leaklint::workspace::{Modules, Root};
use proptest::prelude::prop;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::app::App;

/// Runs the test on seeded mixtures of the pieces.
fn on_mixtures(pieces: &'static str, test: impl Fn(String)) {
    let mixtures = prop::collection::vec(prop::sample::select(pieces.split('|').collect::<Vec<_>>()), 0..40);
    let config = Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let result = TestRunner::new(config).run(&mixtures, |pieces| {
        test(pieces.concat());
        Ok(())
    });
    result.unwrap();
}

#[test]
fn build_files_give_no_number_that_they_do_not_hold() {
    let app = App::new();
    let source = Root::find(&app.root).source(&app.root.join("A.kt"), String::new()).unwrap();
    on_mixtures("minSdk|a|libs|versions|.|=|:|(|)|[|]|{|}|'|\"|/*|*/|//|\n| | 21 |é|<|>|by extra|set|,", |text| {
        let files = ["build.gradle", "gradle.properties", "libs.versions.toml", "AndroidManifest.xml", "layout/a.xml"];
        let modules = Modules::default().with_texts(files.map(|name| (app.root.join(name), Some(text.clone()))));
        assert!(matches!(modules.min_sdk(&source), None | Some(21)));
        assert!(modules.layout_views(&source, "a").is_empty() && !modules.is_published_library(&source));
    });
}

#[test]
fn suppressions_are_reported_inside_their_file() {
    let app = App::new();
    let project = app.open();
    let pieces = "// leaklint: ignore|//noinspection |@Suppress(|@file:|\"|[|]|,|explicit-gc|all|(|)|{|}|\n|\r\n| |😀|class A |fun f()|System.gc();";
    on_mixtures(pieces, |text| {
        for name in ["A.java", "A.kt"] {
            let mut checker = project.clone();
            checker.target_text(&app.root.join(name), text.clone());
            assert!(checker.check().findings.iter().all(|finding| text.get(finding.location.span.range()).is_some()));
        }
    });
}
