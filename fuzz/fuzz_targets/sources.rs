//! Checks any text as Java and as Kotlin: the skim, the lowering, the rules, the edits and the suppressions.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use leaklint::check::{Checker, Options};
use leaklint::finding::{Finding, Severity};
use leaklint::model::Parsing;
use leaklint::workspace::Root;

static PROJECT: LazyLock<Checker> = LazyLock::new(|| {
    let options =
        Options { flags: Default::default(), parsing: Parsing::OnDemand, baseline: None, use_baseline: false };
    let demo = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("testdata/demo");
    Checker::open(Root::find(&demo), &options).expect("the demo app opens")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for name in ["Fuzzed.java", "Fuzzed.kt"] {
        let mut checker = PROJECT.clone();
        checker.target_text(&PROJECT.root.folder.join(name), text.to_owned());
        let report = checker.check();
        assert!(report.notices.iter().all(|notice| notice.severity != Severity::Error), "{:?}", report.notices);
        for location in report.findings.iter().flat_map(Finding::locations) {
            assert!(location.source.text.get(location.span.range()).is_some());
        }
    }
});
