use crate::app::{App, SINGLETON, collector, screen};

const FILE: &str = "leaklint-baseline.json";

fn with_baseline() -> App {
    let app = App::new();
    app.write("a/A.java", collector("A")).write("B.java", collector("B"));
    app.run(&["baseline", "create"]).assert_says(0, &["2 findings"]);
    app
}

#[test]
fn known_findings_stay_hidden_when_code_moves() {
    let app = with_baseline();
    let created = app.read(FILE);
    app.replace("B.java", "class", "\n\nclass").replace("B.java", "    ", "\t");
    app.assert_clean(&[]).assert_says(0, &["2 in the baseline"]);
    app.run(&["baseline", "create"]);
    assert_eq!(app.read(FILE), created);

    app.replace("B.java", "trim", "shrink").remove("a/A.java").write("b/A.java", collector("A"));
    assert!(!app.assert_clean(&[]).stderr.contains("prune"));
    assert!(!app.assert_clean(&["b/A.java"]).stderr.contains("prune"));
    assert_eq!(app.findings(&["--no-baseline"]).len(), 2);
}

#[test]
fn an_entry_hides_one_finding_and_the_right_one() {
    let app = with_baseline();
    app.replace("B.java", "System.gc();", "Runtime.getRuntime().gc();\nSystem.gc();");
    app.replace("a/A.java", "System.gc();", "System.gc();\nSystem.gc();").write("c/A.java", collector("A"));
    assert_eq!(app.findings(&[]), ["B.java:3 explicit-gc", "a/A.java:4 explicit-gc", "c/A.java:3 explicit-gc"]);
}

#[test]
fn a_named_file_gets_the_same_answer_as_the_whole_project() {
    let app = App::new();
    app.write("Units.java", SINGLETON).write("Screen.kt", screen("this")).run(&["baseline", "create"]);
    app.assert_clean(&["Screen.kt"]);

    let second = "    private Context other;\n    static void start(Context first, Context second) {\n        instance.other = second;\n    }\n}\n";
    app.write("Units.java", SINGLETON.strip_suffix("}\n").unwrap().to_owned() + second);
    app.write("Other.kt", screen("applicationContext, this").replace("Screen", "Other"));
    assert_eq!(app.findings(&[]), ["Units.java:11 singleton-context"]);
    assert_eq!(app.findings(&["Other.kt"]), ["Units.java:11 singleton-context"]);
}

#[test]
fn stale_entries_are_reported_and_only_pruned_on_request() {
    let app = with_baseline();
    let created = app.read(FILE);
    app.remove("B.java").write("C.java", collector("C"));
    app.check(&[]).assert_says(1, &["1 finding no longer in the code", "baseline prune"]);
    assert!(!app.assert_clean(&["a"]).stderr.contains("prune"));
    app.run(&["baseline", "prune", "--select=leak"]).assert_says(0, &["0 removed"]);
    assert_eq!(app.read(FILE), created);

    app.run(&["baseline", "prune", "C.java"]).assert_says(0, &["1 finding: 0 added, 1 removed"]);
    assert_eq!(app.findings(&[]), ["C.java:3 explicit-gc"]);
}

#[test]
fn an_incomplete_check_loses_no_entry() {
    let app = with_baseline();
    let created = app.read(FILE);
    app.write("B.java", "class B { void trim( {").run(&["baseline", "prune"]).assert_says(0, &["0 removed"]);
    app.write("B.java", " ".repeat(17 << 20)).run(&["baseline", "create"]).assert_says(2, &["not written"]);
    assert_eq!(app.read(FILE), created);
}

#[test]
fn a_corrupt_or_newer_baseline_stops_everything_and_is_kept() {
    for (content, phrase) in
        [("<<<<<<< HEAD\n{", "corrupt"), ("", "corrupt"), (r#"{"version": 2, "groups": {}}"#, "upgrade")]
    {
        let app = with_baseline();
        app.write(FILE, content);
        for command in [&["check"][..], &["baseline", "create"], &["baseline", "prune"]] {
            app.run(command).assert_says(2, &[FILE, phrase]);
        }
        assert_eq!(app.read(FILE), content);
    }
}

#[test]
fn another_file_can_be_named_and_must_exist() {
    let app = App::new();
    app.write("A.java", collector("A")).check(&["--baseline=old.json"]).assert_says(2, &["old.json"]);
    app.run(&["baseline", "prune"]).assert_says(2, &["no baseline"]);
    app.run(&["baseline", "create", "--baseline=old.json"]);
    app.assert_clean(&["--baseline=old.json"]);
    assert!(!app.root.join(FILE).exists());
}

#[test]
fn a_stored_baseline_opens_whole() {
    let stored = include_str!("../../testdata/stored/baseline-1.json");
    let app = App::new();
    app.write("app/A.java", collector("A").replace("System.gc();", "System.gc();\nRuntime.getRuntime().gc();"));
    app.write("app/Units.java", SINGLETON).write("app/Screen.kt", screen("this")).write(FILE, stored);
    app.assert_clean(&[]).assert_says(0, &["3 in the baseline"]);
    app.run(&["baseline", "prune"]);
    assert_eq!(app.read(FILE), stored.replace('\r', ""));
}
