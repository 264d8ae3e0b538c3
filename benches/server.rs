//! Times the language server from edit to diagnostics, and watches its memory.
//!
//!     cargo bench --bench server -- FOLDER
//!
//! Opens the five largest Activities, Fragments and Views under FOLDER and types into each in turn.

#[path = "../tests/cli/editor.rs"]
mod editor;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use editor::{Editor, uri};
use leaklint::workspace::{Language, read_file};
use serde_json::json;

const EDITS: usize = 1000;
const OPEN_FILES: usize = 5;

fn main() {
    let folder = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let folder = PathBuf::from(folder.unwrap_or("testdata/demo".into())).canonicalize().expect("the folder exists");
    let is_screen = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Language::of(path).is_some() && ["Activity", "Fragment", "View"].iter().any(|end| stem.ends_with(end))
    };
    let paths = ignore::Walk::new(folder).flatten().map(ignore::DirEntry::into_path).filter(is_screen);
    let mut files: Vec<_> = paths.filter_map(|path| Some((uri(&path), read_file(&path).ok()?))).collect();
    files.sort_by_key(|(uri, text)| (Reverse(text.len()), uri.clone()));
    files.truncate(OPEN_FILES);
    assert!(!files.is_empty(), "the folder has no Activity, Fragment or View");

    let mut editor = Editor::start();
    for (uri, text) in &files {
        let start = Instant::now();
        editor.open(uri, text);
        println!(
            "open {:4} ms  {} lines  {}",
            start.elapsed().as_millis(),
            text.lines().count(),
            uri.rsplit('/').next().unwrap()
        );
    }

    let mut times = vec![Vec::new(); files.len()];
    for (edit, (index, (uri, text))) in (1..=EDITS).zip(files.iter().enumerate().cycle()) {
        let changes = json!([{ "text": format!("{text}\nclass Typed{edit} {{}}\n") }]);
        let start = Instant::now();
        editor.edit(uri, changes);
        times[index].push(start.elapsed());
        if edit % (EDITS / 10) == 0 {
            // In a pause, the server checks the other open files.
            std::thread::sleep(Duration::from_secs(1));
            println!("after {edit:4} edits: {} MB resident", resident_kilobytes(editor.server.id()) / 1024);
        }
    }
    println!("edit to diagnostics:");
    let names = files.iter().map(|(uri, _)| uri.rsplit('/').next().unwrap());
    for (name, mut times) in names.zip(times.clone()).chain([("all", times.concat())]) {
        times.sort();
        println!(
            "median {:6.1?}, 95th percentile {:6.1?}  {name}",
            times[times.len() / 2],
            times[times.len() * 95 / 100]
        );
    }
}

fn resident_kilobytes(process: u32) -> u64 {
    let output = Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output().expect("ps runs");
    String::from_utf8_lossy(&output.stdout).trim().parse().expect("ps prints a number")
}
