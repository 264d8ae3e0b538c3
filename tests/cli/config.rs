use crate::app::{App, SINGLETON, collector, screen};

const GC: &str = "A.java:3 explicit-gc";
const LEAK: &str = "Units.java:7 singleton-context";

#[test]
fn flags_win_over_the_file_and_the_narrowest_selector_wins() {
    let app = App::new();
    app.write("A.java", collector("A")).write("Units.java", SINGLETON).write("Screen.kt", screen("this"));
    let cases: [(&str, &[&str], &[&str]); 9] = [
        ("", &[], &[GC, LEAK]),
        ("", &["--select=churn"], &[GC]),
        ("", &["--select=leak", "--extend-select=explicit-gc,handler-leak"], &[GC, LEAK]),
        ("", &["--ignore=all", "--extend-select=explicit-gc"], &[GC]),
        ("select = ['leak']", &[], &[LEAK]),
        ("select = ['all']\nignore = ['singleton-context']", &[], &[GC]),
        ("ignore = ['explicit-gc']", &["--select=explicit-gc"], &[GC]),
        ("select = []\n[[overrides]]\npaths = ['A.java']\nextend-select = ['all']", &[], &[GC]),
        ("[[overrides]]\npaths = ['*']\nextend-select = ['churn']", &["--select=leak"], &[LEAK]),
    ];
    for (config, flags, expected) in cases {
        assert_eq!(app.write("leaklint.toml", config).findings(flags), expected, "{config} {flags:?}");
    }
}

#[test]
fn what_is_not_included_is_still_context() {
    let app = App::new();
    app.write("core/Units.java", SINGLETON).write("ui/Screen.kt", screen("this")).write("ui/A.java", collector("A"));
    assert_eq!(app.write("leaklint.toml", "include = ['core']").findings(&[]), [format!("core/{LEAK}")]);
}

#[test]
fn tests_and_generated_code_can_be_checked() {
    let app = App::new();
    app.write("src/test/A.java", collector("A")).write("src/generated/A.java", collector("A"));
    assert_eq!(app.write("leaklint.toml", "check-tests = true").findings(&[]), [format!("src/test/{GC}")]);
    assert_eq!(app.write("leaklint.toml", "check-generated = true").findings(&[]), [format!("src/generated/{GC}")]);
}

#[test]
fn a_stored_config_still_means_the_same() {
    let app = App::new();
    app.write("leaklint.toml", include_str!("../../testdata/stored/leaklint-1.toml"));
    for path in ["app/A.java", "app/AStub.java", "app/third_party/A.java", "legacy/old/A.java", "tools/A.java"] {
        app.write(path, collector("A"));
    }
    app.write(
        "app/Door.java",
        "import android.app.Activity;
         import com.acme.*;
         class Door extends Activity {
             Beacons beacons;
             @Override protected void onStart() { beacons.watch(this); }
             void scan() { Scanner scanner = new Scanner(); scanner.read(); }
         }",
    );
    let run = app.check(&[]);
    let expected = [
        "app/A.java:3 explicit-gc",
        "app/Door.java:5 missing-unregister",
        "app/Door.java:6 unclosed-resource",
        "legacy/old/A.java:3 explicit-gc",
    ];
    assert_eq!(run.findings(), expected);
    assert_eq!([0, 3].map(|index| run.json()["findings"][index]["severity"].clone()), ["error", "note"]);
}

#[test]
fn a_mistake_is_shown_in_place_with_the_nearest_name() {
    let cases: [(&str, &[&str]); 8] = [
        ("\nexlude = []", &["leaklint.toml:2:1", "unknown key `exlude`", "did you mean `exclude`"]),
        ("\n\nignore = ['handler-leek']", &["leaklint.toml:3:", "did you mean `handler-leak`"]),
        ("[severity]\nexplict-gc = 'note'", &["leaklint.toml:2:1", "did you mean `explicit-gc`"]),
        ("[severity]\nexplicit-gc = 'warn'", &["leaklint.toml:2:", "did you mean `warning`"]),
        ("[types.'a.B']\nrelaese = []", &["leaklint.toml:2:1", "did you mean `release`"]),
        ("[types.'a.B']\nextends = ['Nothing9']", &["leaklint.toml:2:", "`Nothing9` is not a known type"]),
        ("exclude = ['a[']", &["leaklint.toml:1:", "`a[` is not a path pattern"]),
        ("min-sdk = ", &["leaklint.toml:1:"]),
    ];
    for (config, phrases) in cases {
        App::new().write("leaklint.toml", config).run(&["check"]).assert_says(2, phrases);
    }
}

#[test]
fn the_committed_schema_is_current() {
    let committed: serde_json::Value = serde_json::from_str(include_str!("../../docs/leaklint.schema.json")).unwrap();
    assert!(App::new().run(&["schema"]).json() == committed, "run `cargo run -- schema > docs/leaklint.schema.json`");
}
