use crate::app::{App, RECEIVER, collector};

const SINCE: &[&str] = &["--changed-since=main"];

fn on_a_branch() -> App {
    let app = App::new();
    app.write("Radio.java", RECEIVER).write("Old.java", collector("Old") + &"// More of the file.\n".repeat(9));
    app.commit().git(&["switch", "--create", "work"]);
    app
}

#[test]
fn a_deleted_release_is_caught_and_old_findings_are_not_shown() {
    let app = on_a_branch();
    app.assert_clean(SINCE).assert_says(0, &["1 already in the merge base"]);
    app.replace("Radio.java", "unregisterReceiver(receiver);", "").replace("Old.java", "class", "\nclass");
    assert_eq!(app.findings(SINCE), ["Radio.java:7 missing-unregister"]);
    app.commit().write("New.java", collector("New"));
    assert_eq!(app.findings(SINCE), ["New.java:3 explicit-gc", "Radio.java:7 missing-unregister"]);
}

#[test]
fn a_finding_in_an_unchanged_file_can_be_new() {
    let app = App::new();
    let (setup, teardown) = RECEIVER.split_at(RECEIVER.find("    @Override protected void onStop").unwrap());
    let (head, start) = setup.split_at(setup.find("    @Override").unwrap());
    app.write("Base.java", head.replace("Radio", "Base").replace("private", "protected") + teardown);
    app.write("Radio.java", format!("import android.content.IntentFilter;\nclass Radio extends Base {{\n{start}}}\n"));
    app.commit().assert_clean(&[]);
    app.replace("Base.java", "unregisterReceiver(receiver);", "");
    assert_eq!(app.findings(SINCE), ["Radio.java:4 missing-unregister"]);
}

#[test]
fn renames_are_followed() {
    let app = on_a_branch();
    let text = app.read("Old.java");
    app.remove("Old.java").write("moved/Old.java", &text).assert_clean(SINCE);
    app.remove("moved/Old.java").write("Renamed.java", text.replace("Old", "Renamed")).commit().assert_clean(SINCE);
}

#[test]
fn the_merge_base_counts_not_the_tip() {
    let app = on_a_branch();
    app.git(&["switch", "main"]).remove("Old.java").commit().git(&["switch", "work"]);
    app.assert_clean(SINCE);
}

#[test]
fn what_git_cannot_answer_is_explained() {
    App::new().check(SINCE).assert_says(2, &["in no repository"]);
    let app = on_a_branch();
    app.check(&["--changed-since=nowhere"]).assert_says(2, &["git does not know `nowhere`"]);
    app.check(&["--changed-since=--output=made"]).assert_says(2, &["git does not know"]);
    assert!(!app.root.join("made").exists());

    app.write("New.java", "").commit();
    let clone = App::unmarked();
    clone.git(&["clone", "--depth=1", "--no-single-branch", &format!("file://{}", app.root.display()), "."]);
    clone.check(&["--changed-since=origin/main"]).assert_says(2, &["no commit in common", "shallow", "fetch-depth: 0"]);
}
