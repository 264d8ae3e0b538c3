//! The formats, on a finding made by hand so that every part of it can be hostile.

use std::sync::Arc;

use codespan_reporting::term::termcolor::NoColor;
use leaklint::finding::{Edit, Finding, Fix, Location, Severity, Step};
use leaklint::report::{Format, Notice, Report};
use leaklint::workspace::config::find_rule;
use leaklint::workspace::{Language, Source, Span};
use serde_json::{Value, json};

const HOSTILE: &str = "::error ::x %0A <b>]]> </script> ##[error] \x1b[2J\u{9b}\r\n::warning a,b";

fn report(name: &str, text: &str, words: &str) -> Report {
    let source = Arc::new(Source { path: name.into(), name: name.into(), language: Language::Java, text: text.into() });
    let at = |word: &str| {
        let start = text.find(word).unwrap();
        Location { source: source.clone(), span: Span::new(start, start + word.len()) }
    };
    let step = |role, word| Step { role, location: at(word), message: words.into() };
    let edits = vec![Edit { span: at("leak").span, replacement: "mend".into() }];
    let rule = find_rule("singleton-context").unwrap();
    let finding = Finding {
        rule,
        severity: Severity::Error,
        message: words.into(),
        location: at("leak"),
        symbol: "A.f".into(),
        evidence: vec![step("root", "root"), step("holds", "leak")],
        help: words.into(),
        fix: Some(Fix { title: words.into(), safe: false, source: source.clone(), edits }),
    };
    Report { findings: vec![finding], rules: vec![rule], checked: 1, ..Report::default() }
}

fn plain() -> Report {
    report("my app/A.java", "root;\n/*内😀*/ leak();\nend;\n", "words")
}

fn hostile(format: Format) -> String {
    render(&report(HOSTILE, &format!("root;\nleak(\"{HOSTILE}\");"), HOSTILE), format)
}

fn render(report: &Report, format: Format) -> String {
    let mut out = NoColor::new(Vec::new());
    report.write(format, &mut out).unwrap();
    String::from_utf8(out.into_inner()).unwrap()
}

fn parsed(report: &Report, format: Format) -> Value {
    serde_json::from_str(&render(report, format)).unwrap()
}

#[test]
fn text_shows_the_evidence_the_help_and_the_fix() {
    let expected = "\
error[singleton-context]: words
  ┌─ my app/A.java:2:8
  │
1 │ root;
  │ ---- 1. root: words
2 │ /*内😀*/ leak();
  │          ^^^^ 2. holds: words
  │
  = help: words

  unsafe fix: words (my app/A.java)
    1   root;
    2 - /*内😀*/ leak();
      + /*内😀*/ mend();
    3   end;

";
    assert_eq!(render(&plain(), Format::Text), expected);
}

#[test]
fn the_one_line_formats() {
    assert_eq!(render(&plain(), Format::Concise), "my app/A.java:2:8: error[singleton-context]: words\n");
    assert_eq!(
        render(&plain(), Format::Github),
        "::error file=my app/A.java,line=2,endLine=2,col=8,endColumn=12,title=leaklint singleton-context::words\
         %0A- root: words (my app/A.java:1)%0A- holds: words (my app/A.java:2)%0Ahelp: words\n"
    );
    let error = r#"<error line="2" column="8" severity="error" message="words; words" source="leaklint.leak.singleton-context"/>"#;
    assert!(render(&plain(), Format::Checkstyle).contains(error));
}

#[test]
fn sarif_has_utf16_columns_flows_fixes_and_notifications() {
    let mut report = plain();
    let message = "could not be read".into();
    report.notices.push(Notice {
        severity: Severity::Error,
        path: "B.kt".into(),
        name: "B.kt".into(),
        line: None,
        message,
    });
    let run = &parsed(&report, Format::Sarif)["runs"][0];
    let result = &run["results"][0];
    let region = json!({ "startLine": 2, "startColumn": 9, "endLine": 2, "endColumn": 13 });
    let place = json!({ "artifactLocation": { "uri": "my%20app/A.java" }, "region": region });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert_eq!(result["relatedLocations"][1]["physicalLocation"], place);
    assert_eq!(result["codeFlows"][0]["threadFlows"][0]["locations"][1]["location"]["physicalLocation"], place);
    assert_eq!(result["message"]["text"], "words ([root](1) → [holds](2)). Help: words.");
    assert_eq!(result["fixes"][0]["description"]["text"], "words (unsafe)");
    assert_eq!(result["fixes"][0]["artifactChanges"][0]["replacements"][0]["deletedRegion"], region);
    assert!(run["tool"]["driver"]["rules"][0]["fullDescription"]["text"].as_str().unwrap().len() > 50);
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"], "could not be read");
}

#[test]
fn json_has_the_evidence_and_the_edits() {
    let finding = &parsed(&plain(), Format::Json)["findings"][0];
    let location = json!({ "path": "my app/A.java", "line": 2, "column": 8, "end_line": 2, "end_column": 12 });
    assert_eq!(finding["evidence"][1], json!({ "role": "holds", "message": "words", "location": location }));
    assert_eq!(
        finding["fix"],
        json!({ "title": "words", "safe": false, "edits": [{ "location": location, "replacement": "mend" }] })
    );
}

#[test]
fn fingerprints_survive_moved_lines_and_differ_between_twins() {
    let mut moved = report("my app/A.java", "\n\nroot;\n\t/*内😀*/  leak();", "other words");
    moved.findings.push(moved.findings[0].clone());
    let (before, after) = (parsed(&plain(), Format::Gitlab), parsed(&moved, Format::Gitlab));
    assert_eq!(after[0]["location"], json!({ "path": "my app/A.java", "lines": { "begin": 4 } }));
    assert_eq!(before[0]["fingerprint"], after[0]["fingerprint"]);
    assert_ne!(after[0]["fingerprint"], after[1]["fingerprint"]);
}

#[test]
fn hostile_text_drives_no_terminal_and_forges_no_annotation() {
    for (format, commands) in [(Format::Text, 0), (Format::Concise, 0), (Format::Github, 1)] {
        let output = hostile(format);
        assert!(
            !output.contains(|letter: char| letter.is_control() && letter != '\n') && !output.contains("##["),
            "{output:?}"
        );
        assert_eq!(output.lines().filter(|line| line.trim_start().starts_with("::")).count(), commands, "{output}");
    }
    assert!(hostile(Format::Github).starts_with("::error file=%3A%3Aerror %3A%3Ax %250A <b>"));
    assert_eq!(hostile(Format::Github).lines().count(), 1);
}

#[test]
fn hostile_text_breaks_no_markup() {
    let xml = hostile(Format::Checkstyle);
    let mut reader = quick_xml::Reader::from_str(&xml);
    let events =
        std::iter::from_fn(|| Some(reader.read_event().unwrap()).filter(|it| *it != quick_xml::events::Event::Eof));
    assert_eq!(events.filter(|event| !matches!(event, quick_xml::events::Event::Text(_))).count(), 6, "{xml}");
    assert!(!xml.contains(['\x1b', '\r']) && !xml.contains("]]>"));
    assert_eq!(hostile(Format::Html).matches("</script>").count(), 2);
    assert_eq!(serde_json::from_str::<Value>(&hostile(Format::Json)).unwrap()["findings"][0]["message"], HOSTILE);
}
