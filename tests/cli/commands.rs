use crate::app::{App, SINGLETON, collector, screen};

#[test]
fn the_demo_app_has_its_six_findings() {
    let demo = concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/demo");
    let findings = App::unmarked().findings(&[demo]);
    let findings: Vec<_> = findings.iter().map(|finding| finding.rsplit('/').next().unwrap()).collect();
    let expected = [
        "TrailStore.java:16 unclosed-resource",
        "TrailStore.java:28 string-concat-in-loop",
        "Units.java:12 singleton-context",
        "CompassActivity.java:27 missing-unregister",
        "ElevationView.kt:13 alloc-in-draw",
        "HikeActivity.kt:21 handler-leak",
    ];
    assert_eq!(findings, expected);
}

#[test]
fn the_exit_code_follows_fail_on() {
    let app = App::new();
    app.write("A.java", collector("A"));
    app.run(&[]).assert_says(1, &["1  explicit-gc", "Found 1 warning in 1 file."]);
    for (threshold, code) in [("note", 1), ("warning", 1), ("error", 0), ("never", 0)] {
        assert_eq!(app.run(&["check", "--fail-on", threshold]).code, code, "{threshold}");
    }
}

#[test]
fn mistakes_are_named() {
    let app = App::new();
    app.run(&["check", "nowhere"]).assert_says(2, &["nowhere"]);
    app.run(&["check", "--select", "explicit-cg"]).assert_says(2, &["`explicit-cg`", "did you mean `explicit-gc`"]);
    app.run(&["explain", "HandlerLeak"]).assert_says(2, &["did you mean `handler-leak`"]);
    app.run(&["check", "--config", "absent.toml"]).assert_says(2, &["absent.toml"]);
}

#[test]
fn a_syntax_error_is_a_notice() {
    let app = App::new();
    app.write("A.java", "class A {\n  void f() { int = ; }\n}\n");
    app.assert_clean(&[]).assert_says(0, &["notice: A.java:2: syntax error"]);
}

#[test]
fn a_named_file_gets_what_it_causes_elsewhere_and_nothing_else() {
    let app = App::new();
    app.write("Units.java", SINGLETON).write("ui/Screen.kt", screen("this")).write("A.java", collector("A"));
    assert_eq!(app.findings(&["ui/Screen.kt"]), ["Units.java:7 singleton-context"]);
}

#[test]
fn standard_input_stands_in_for_a_file() {
    let app = App::new();
    app.write("Units.java", SINGLETON).write("Screen.kt", screen("applicationContext"));
    let check = |name, text: &str| app.pipe(&["check", "--output-format=json", "--stdin-filename", name], text);
    assert_eq!(check("Screen.kt", &screen("this")).findings(), ["Units.java:7 singleton-context"]);
    assert_eq!(check("new/A.java", &collector("A")).findings(), ["new/A.java:3 explicit-gc"]);
    check("src/test/A.java", &collector("A")).assert_says(0, &["1 in test source sets"]);
}

#[test]
fn an_output_file_leaves_text_on_the_terminal() {
    let app = App::new();
    app.write("A.java", collector("A"));
    let run = app.run(&["check", "--output-format=gitlab", "--output-file=reports/out.json"]);
    assert!(run.stdout.starts_with("warning[explicit-gc]") && !run.stdout.contains('\x1b'), "{run:?}");
    assert!(app.read("reports/out.json").contains(r#""check_name": "explicit-gc""#));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let app = App::new();
    app.write("A.java", format!("class A {{ void f() {{\n{}}} }}", "System.gc();\n".repeat(2000)));
    let mut child = app.leaklint(&["check"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(!String::from_utf8_lossy(&output.stderr).contains("pipe"));
}

#[test]
fn every_listed_rule_is_explained() {
    let app = App::new();
    let list = app.run(&["rules"]).stdout;
    assert!(list.contains("unused-suppression") && list.contains("explicit-gc"));
    for line in list.lines() {
        let id = line.split(' ').next().unwrap();
        assert!(line.ends_with('.'), "{line}");
        assert!(app.run(&["explain", id]).stdout.starts_with(&format!("# {id}")));
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(App::new().run(&["completions", shell]).stdout.contains("changed-since"), "{shell}");
    }
}
