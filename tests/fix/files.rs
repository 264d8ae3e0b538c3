//! What happens to the files on disk.

use std::fs;

use crate::app::{App, RECEIVER};

const LEAKING: &str = include_str!("../../testdata/fix/safe/Tabs.java");
const FIXED: &str = include_str!("../../testdata/fix/safe/Tabs.java.fixed");

#[test]
fn the_patch_applies_and_nothing_is_written() {
    let app = App::new();
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    app.write("src/Tabs.java", LEAKING).write("my söurces/Tabs.java", windows(LEAKING)).commit();
    let run = app.run(&["check", "--diff"]);
    assert_eq!((run.code, app.read("src/Tabs.java").as_str()), (1, LEAKING));
    assert!(run.stderr.contains("The patch fixes 2 findings in 2 files."), "{}", run.stderr);

    app.write("fixes.patch", run.stdout).git(&["-c", "core.autocrlf=false", "apply", "fixes.patch"]);
    assert_eq!(app.read("src/Tabs.java"), FIXED);
    assert_eq!(app.read("my söurces/Tabs.java"), windows(FIXED));
}

#[test]
fn only_the_named_files_are_edited() {
    let app = App::new();
    app.write("a/Tabs.java", LEAKING).write("b/Tabs.java", LEAKING).assert_clean(&["--fix", "a"]);
    assert_eq!([app.read("a/Tabs.java"), app.read("b/Tabs.java")], [FIXED, LEAKING]);
}

#[test]
fn findings_in_the_baseline_or_the_merge_base_are_left() {
    let app = App::new();
    app.write("a/Tabs.java", LEAKING).commit().write("b/Other.java", LEAKING.replace("Tabs", "Other"));
    app.assert_clean(&["--fix", "--changed-since", "main"]);
    assert_eq!([app.read("a/Tabs.java"), app.read("b/Other.java")], [LEAKING, &FIXED.replace("Tabs", "Other")]);

    app.run(&["baseline", "create"]);
    app.assert_clean(&["--fix"]);
    assert_eq!(app.read("a/Tabs.java"), LEAKING);
}

#[test]
fn another_encoding_is_left_alone_and_named() {
    let latin = [b"// caf\xe9\n", LEAKING.as_bytes()].concat();
    let wide: Vec<u8> = format!("\u{feff}{LEAKING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [latin, wide] {
        let app = App::new();
        let run = app.write("Tabs.java", &content).check(&["--fix"]);
        assert!(run.stderr.contains("Tabs.java: was not fixed: it is not UTF-8"), "{}", run.stderr);
        assert_eq!((run.code, fs::read(app.root.join("Tabs.java")).unwrap()), (1, content));
    }
}

#[test]
fn a_read_only_file_is_left_alone_and_named() {
    let app = App::new();
    let path = app.write("Tabs.java", LEAKING).root.join("Tabs.java");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let run = app.check(&["--fix"]);
    assert!(run.stderr.contains("Tabs.java: was not fixed: it is read-only"), "{}", run.stderr);
    assert_eq!((run.code, app.read("Tabs.java").as_str()), (1, LEAKING));
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (app, elsewhere) = (App::new(), App::unmarked());
    let real = elsewhere.write("Tabs.java", LEAKING).root.join("Tabs.java");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o754)).unwrap();
    symlink(&real, app.root.join("Tabs.java")).unwrap();
    app.assert_clean(&["--fix"]);
    assert!(app.root.join("Tabs.java").is_symlink());
    assert_eq!(elsewhere.read("Tabs.java"), FIXED);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o754);
}

#[test]
fn flags_that_cannot_work_together_are_refused() {
    let app = App::new();
    app.write("Radio.java", RECEIVER);
    for flags in [&["--unsafe-fixes"][..], &["--fix", "--stdin-filename=A.java"], &["--diff", "--output-format=json"]] {
        assert_eq!(app.run(flags).code, 2, "{flags:?}");
    }
}
