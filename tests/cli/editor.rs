//! A client of the real server over stdio, for the tests and the benchmark.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

pub struct Editor {
    pub server: Child,
    incoming: Receiver<Value>,
    /// Messages that came while another was awaited.
    passed: Vec<Value>,
    counter: u64,
}

pub fn uri(path: &Path) -> String {
    const ENCODED: &AsciiSet = &CONTROLS.add(b' ').add(b'%');
    format!("file://{}", utf8_percent_encode(path.to_str().unwrap(), ENCODED))
}

impl Editor {
    pub fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_leaklint"));
        let mut server = command.arg("server").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, incoming) = mpsc::channel();
        std::thread::spawn(move || std::iter::from_fn(|| read(&mut output)).try_for_each(|it| sender.send(it)));
        let mut editor = Self { server, incoming, passed: Vec::new(), counter: 0 };
        let watching = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
        editor.request("initialize", json!({ "capabilities": watching }));
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn send(&mut self, body: &str) {
        let message = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.server.stdin.as_mut().unwrap().write_all(message.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string());
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.counter += 1;
        let id = self.counter;
        self.send(&json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params }).to_string());
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn wait_for(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.passed.iter().position(&is_it) {
                return self.passed.remove(index);
            }
            let next = self.incoming.recv_timeout(Duration::from_secs(60));
            self.passed.push(next.unwrap_or_else(|_| panic!("no answer; passed {:#?}", self.passed)));
        }
    }

    /// The next diagnostics that are published for the document.
    pub fn diagnostics(&mut self, uri: &str) -> Vec<Value> {
        let message = self.wait_for(|message| message["params"]["uri"] == uri);
        message["params"]["diagnostics"].as_array().unwrap().clone()
    }

    pub fn open(&mut self, uri: &str, text: &str) -> Vec<Value> {
        self.notify("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "version": 0, "text": text } }));
        self.diagnostics(uri)
    }

    pub fn edit(&mut self, uri: &str, changes: Value) -> Vec<Value> {
        self.counter += 1;
        let document = json!({ "uri": uri, "version": self.counter });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
        self.diagnostics(uri)
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn read(output: &mut BufReader<impl Read>) -> Option<Value> {
    let mut header = String::new();
    output.read_line(&mut header).ok()?;
    let length: u64 = header.strip_prefix("Content-Length: ")?.trim().parse().ok()?;
    serde_json::from_reader(output.take(length + "\r\n".len() as u64)).ok()
}
