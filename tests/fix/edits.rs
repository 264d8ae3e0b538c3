//! What the edits are, and that they hold up.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::app::App;

const FIX_ALL: &[&str] = &["--fix", "--unsafe-fixes"];

fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    files
        .map(|path| (path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned(), fs::read(&path).unwrap()))
        .collect()
}

/// A project of one group's sources, and their names.
fn group(name: &str, adapt: fn(String) -> String) -> (App, Vec<String>) {
    let app = App::new();
    app.write("build.gradle", include_str!("../../testdata/fix/build.gradle"));
    let mut sources = files_under(&Path::new("testdata/fix").join(name));
    sources.retain(|name, _| !name.ends_with(".fixed"));
    for (name, content) in &sources {
        app.write(name, adapt(String::from_utf8(content.clone()).unwrap()));
    }
    (app, sources.into_keys().collect())
}

fn assert_fixed_as_recorded(name: &str, flags: &[&str]) {
    let (app, sources) = group(name, |text| text);
    let run = app.check(flags);
    for source in sources {
        let recorded = format!("testdata/fix/{name}/{source}.fixed");
        if std::env::var_os("LEAKLINT_BLESS").is_some() {
            fs::write(&recorded, app.read(&source)).unwrap();
        }
        assert_eq!(app.read(&source), fs::read_to_string(&recorded).unwrap(), "{recorded}");
    }
    assert_eq!((run.findings(), run.code), (vec![], 0), "{}", run.stderr);
    assert!(!run.stderr.contains("notice"), "{}", run.stderr);
}

#[test]
fn safe_fixes_are_as_recorded() {
    assert_fixed_as_recorded("safe", &["--fix"]);
}

#[test]
fn unsafe_fixes_are_as_recorded() {
    assert_fixed_as_recorded("unsafe", FIX_ALL);
}

#[test]
fn unsafe_fixes_need_their_flag() {
    let (app, _) = group("unsafe", |text| text);
    let before = files_under(&app.root);
    let run = app.check(&["--fix"]);
    assert!(run.stderr.contains("Fixed 0 findings in 0 files."), "{}", run.stderr);
    assert!(files_under(&app.root) == before);
}

#[test]
fn doubtful_cases_get_no_edit() {
    let (app, sources) = group("none", |text| text);
    let run = app.check(&[]);
    for finding in run.json()["findings"].as_array().unwrap() {
        assert!(finding["fix"].is_null(), "{finding:#}");
    }
    for source in sources {
        assert!(run.findings().iter().any(|finding| finding.starts_with(&source)), "{source} has no finding");
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_are_kept() {
    let for_windows = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    for name in ["safe", "unsafe"] {
        let (app, sources) = group(name, for_windows);
        app.check(FIX_ALL);
        for source in sources {
            let recorded = fs::read_to_string(format!("testdata/fix/{name}/{source}.fixed")).unwrap();
            assert_eq!(app.read(&source), for_windows(recorded), "{source}");
        }
    }
}

#[test]
fn every_edit_for_the_rules_fixtures_holds_up() {
    let app = App::unmarked();
    let fixtures = ["testdata/cases", "testdata/rules"].map(|folder| WalkDir::new(folder).min_depth(2).max_depth(2));
    for fixture in fixtures.into_iter().flatten().map(|entry| entry.unwrap().into_path()) {
        let project = fixture.to_str().unwrap().trim_start_matches("testdata/").replace(['/', '.', '\\'], "-");
        app.write(&format!("{project}/leaklint.toml"), "");
        for (name, content) in files_under(&fixture) {
            let name = if name.is_empty() { fixture.file_name().unwrap().to_str().unwrap() } else { &name };
            app.write(&format!("{project}/{name}"), content);
        }
    }
    let all = ["--select", "all"];
    let counts = |findings: Vec<String>| {
        let mut counts = BTreeMap::new();
        for finding in findings {
            let (path, rest) = finding.split_once(':').unwrap();
            *counts.entry((path.to_owned(), rest.split(' ').next_back().unwrap().to_owned())).or_insert(0) += 1;
        }
        counts
    };
    let before = app.check(&all);
    assert!(before.stderr.contains("Fixable"), "{}", before.stderr);
    let fixing = app.check(&[FIX_ALL, &all].concat());
    assert!(!fixing.stderr.contains("left out"), "{}", fixing.stderr);

    let fixed = files_under(&app.root);
    let after = app.check(&[FIX_ALL, &all].concat());
    assert!(files_under(&app.root) == fixed, "a second run changed something");
    assert!(!after.stderr.contains("Fixable"), "{}", after.stderr);
    assert_eq!(after.stderr.matches("syntax error").count(), before.stderr.matches("syntax error").count());
    let known = counts(before.findings());
    for (place, count) in counts(after.findings()) {
        assert!(known.get(&place).is_some_and(|&known| count <= known), "new finding: {place:?}");
    }
}
