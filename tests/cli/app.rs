//! A project to run leaklint on, and sources with known findings.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use leaklint::check::{Checker, Options};
use leaklint::model::Parsing;
use leaklint::workspace::Root;
use serde_json::Value;

pub const SINGLETON: &str = "import android.content.Context;
public class Units {
    private static Units instance;
    private Context context;
    static void start(Context context) {
        instance = new Units();
        instance.context = context;
    }
}
";

/// Leaks through `SINGLETON` when given `this`.
pub fn screen(argument: &str) -> String {
    format!("import android.app.Activity\nclass Screen : Activity() {{\n    fun show() = Units.start({argument})\n}}\n")
}

pub const RECEIVER: &str = "import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.IntentFilter;
public class Radio extends Activity {
    private BroadcastReceiver receiver;
    @Override protected void onStart() {
        registerReceiver(receiver, new IntentFilter());
    }
    @Override protected void onStop() {
        unregisterReceiver(receiver);
    }
}
";

/// One `explicit-gc` warning, on line 3.
pub fn collector(class: &str) -> String {
    format!("class {class} {{\n    void trim() {{\n        System.gc();\n    }}\n}}\n")
}

pub struct App {
    pub root: PathBuf,
    _folder: tempfile::TempDir,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl App {
    pub fn unmarked() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { root: folder.path().canonicalize().unwrap(), _folder: folder }
    }

    pub fn new() -> Self {
        let app = Self::unmarked();
        app.write("settings.gradle", "");
        app
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.root.join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn replace(&self, path: &str, old: &str, new: &str) -> &Self {
        assert!(self.read(path).contains(old));
        self.write(path, self.read(path).replace(old, new))
    }

    pub fn remove(&self, path: &str) -> &Self {
        std::fs::remove_file(self.root.join(path)).unwrap();
        self
    }

    pub fn git(&self, arguments: &[&str]) -> &Self {
        let settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
        let output = self.command("git").args(settings).args(arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        self
    }

    pub fn commit(&self) -> &Self {
        self.git(&["init", "--initial-branch=main"]).git(&["add", "--all"]).git(&["commit", "--message=Work"])
    }

    pub fn open(&self) -> Checker {
        let options =
            Options { flags: Default::default(), parsing: Parsing::OnDemand, baseline: None, use_baseline: false };
        Checker::open(Root::find(&self.root), &options).unwrap()
    }

    pub fn leaklint(&self, arguments: &[&str]) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_leaklint"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &[&str], input: &str) -> Run {
        let mut child = self.leaklint(arguments).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    pub fn check(&self, arguments: &[&str]) -> Run {
        self.run(&[&["check", "--output-format=json"], arguments].concat())
    }

    /// As `path:line rule`.
    pub fn findings(&self, arguments: &[&str]) -> Vec<String> {
        self.check(arguments).findings()
    }

    #[track_caller]
    pub fn assert_clean(&self, arguments: &[&str]) -> Run {
        let run = self.check(arguments);
        assert_eq!((run.findings(), run.code), (vec![], 0), "{}", run.stderr);
        run
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        // The tests may themselves run in a git hook.
        for variable in ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"] {
            command.env_remove(variable);
        }
        command.current_dir(&self.root);
        command
    }
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    pub fn findings(&self) -> Vec<String> {
        let line = |it: &Value| {
            format!("{}:{} {}", it["location"]["path"], it["location"]["line"], it["rule"]).replace('"', "")
        };
        self.json()["findings"].as_array().unwrap().iter().map(line).collect()
    }

    #[track_caller]
    pub fn assert_says(&self, code: i32, phrases: &[&str]) {
        assert!(self.code == code && phrases.iter().all(|phrase| self.stderr.contains(phrase)), "{self:#?}");
    }
}
