//! What each message does to the open projects, and what is sent back. Does no I/O with the client.

use std::path::{Path, PathBuf};

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::features::{FIX_ALL, QUICK_FIX, View};
use super::project::{Document, OpenProject, Staleness};
use super::protocol::{DocumentParams, WatchedParams, path_of};
use crate::check::Options;
use crate::workspace::{Language, Root};

pub struct Server {
    pub outbox: Vec<Message>,
    options: Options,
    projects: Vec<OpenProject>,
    phase: Phase,
    /// Whether the client can report changes on disk. If not, a save reads the project again.
    client_watches: bool,
    /// Whether it can ask for an action's edit once the user has chosen the action.
    client_resolves: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

type Refusal = (ErrorCode, String);

impl Server {
    pub fn new(options: Options) -> Self {
        Self {
            outbox: Vec::new(),
            options,
            projects: Vec::new(),
            phase: Phase::Starting,
            client_watches: false,
            client_resolves: false,
        }
    }

    pub fn is_shut_down(&self) -> bool {
        self.phase == Phase::ShutDown
    }

    pub fn handle(&mut self, message: Message) {
        match message {
            Message::Request(Request { id, method, params }) => {
                let response = match self.answer(&method, params) {
                    Ok(result) => Response::new_ok(id, result),
                    Err((code, message)) => Response::new_err(id, code as i32, message),
                };
                self.outbox.push(response.into());
            }
            Message::Notification(Notification { method, params }) if self.phase == Phase::Running => {
                if let Err((_, problem)) = self.take_note(&method, params) {
                    self.outbox.push(complaint("window/logMessage", format!("{method}: {problem}")));
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
    }

    /// Checks the documents that are at least this stale, and publishes the diagnostics that differ.
    pub fn refresh(&mut self, least: Staleness) {
        for project in &mut self.projects {
            if let Err(error) = project.load(&self.options) {
                self.outbox.push(complaint("window/showMessage", format!("leaklint: {error}")));
            }
            for path in project.refresh(least) {
                let diagnostics = View::new(project, &path).diagnostics();
                let Some(document) = project.documents.get_mut(&path) else { continue };
                let params = json!({ "uri": document.uri, "version": document.version, "diagnostics": diagnostics });
                if document.published.as_ref() != Some(&params) {
                    self.outbox.push(publication(document.published.insert(params)));
                }
            }
        }
    }

    fn answer(&mut self, method: &str, mut params: Value) -> Result<Value, Refusal> {
        match (self.phase, method) {
            (Phase::Starting, "initialize") => {
                self.phase = Phase::Running;
                self.client_watches =
                    params["capabilities"]["workspace"]["didChangeWatchedFiles"]["dynamicRegistration"] == true;
                let resolved = &params["capabilities"]["textDocument"]["codeAction"]["resolveSupport"]["properties"];
                self.client_resolves =
                    resolved.as_array().is_some_and(|properties| properties.contains(&json!("edit")));
                Ok(json!({
                    "serverInfo": { "name": "leaklint", "version": env!("CARGO_PKG_VERSION") },
                    "capabilities": {
                        "textDocumentSync": { "openClose": true, "change": 2, "save": true },
                        "hoverProvider": true,
                        "codeActionProvider": { "codeActionKinds": [QUICK_FIX, FIX_ALL], "resolveProvider": true },
                    },
                }))
            }
            (Phase::Starting, _) => Err((ErrorCode::ServerNotInitialized, "send `initialize` first".into())),
            (Phase::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server is shut down".into())),
            (Phase::Running, "shutdown") => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (Phase::Running, "textDocument/hover") => {
                let params: DocumentParams = parse(params)?;
                let position = required(params.position, "position")?;
                Ok(self.ask(&params, |mut view| view.hover(position)))
            }
            (Phase::Running, "textDocument/codeAction") => {
                let params: DocumentParams = parse(params)?;
                let range = required(params.range, "range")?;
                let mut actions =
                    self.ask(&params, |mut view| view.actions(range, params.context.only.as_deref()).into());
                if !self.client_resolves {
                    actions.as_array_mut().into_iter().flatten().try_for_each(|action| self.resolve(action))?;
                }
                Ok(actions)
            }
            (Phase::Running, "codeAction/resolve") => self.resolve(&mut params).map(|()| params),
            (Phase::Running, _) => Err((ErrorCode::MethodNotFound, format!("`{method}` is not supported"))),
        }
    }

    fn resolve(&mut self, action: &mut Value) -> Result<(), Refusal> {
        if action["kind"] == FIX_ALL {
            action["edit"] = self.ask(&parse(action["data"].clone())?, |mut view| view.fix_all().into());
        }
        Ok(())
    }

    /// Null for a document that is not open.
    fn ask(&mut self, params: &DocumentParams, question: impl FnOnce(View) -> Value) -> Value {
        let Some(path) = source_path(params) else { return Value::Null };
        // An answer may hold edits, which must fit the text that other files have now.
        self.project_with(&path).into_iter().for_each(|project| project.hurry(&path));
        self.refresh(Staleness::Changed);
        self.project_with(&path).map_or(Value::Null, |project| question(View::new(project, &path)))
    }

    fn take_note(&mut self, method: &str, params: Value) -> Result<(), Refusal> {
        match method {
            "initialized" if self.client_watches => self.ask_to_watch(),
            "workspace/didChangeWatchedFiles" => {
                for path in parse::<WatchedParams>(params)?.changes.iter().filter_map(|change| path_of(&change.uri)) {
                    self.projects.iter_mut().for_each(|project| project.notice_change(&path));
                }
            }
            "textDocument/didOpen" => self.open(parse(params)?)?,
            "textDocument/didChange" | "textDocument/didSave" | "textDocument/didClose" => {
                self.update(method, parse(params)?)
            }
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, params: DocumentParams) -> Result<(), Refusal> {
        let Some(path) = source_path(&params) else { return Ok(()) };
        let opened = params.text_document;
        let document = Document::new(opened.uri, opened.version, required(opened.text, "text")?);
        let root = Root::around(&path);
        let index = self.projects.iter().position(|project| project.root.folder == root.folder).unwrap_or_else(|| {
            // A project stays loaded while none of its files is open, until another one is wanted.
            self.projects.retain(|project| !project.documents.is_empty());
            self.projects.push(OpenProject::new(root));
            self.projects.len() - 1
        });
        self.projects[index].documents.insert(path.clone(), document);
        self.projects[index].touch(&path);
        Ok(())
    }

    fn update(&mut self, method: &str, params: DocumentParams) {
        let client_watches = self.client_watches;
        let Some(path) = source_path(&params) else { return };
        let Some(project) = self.project_with(&path) else { return };
        let Some(mut document) = project.documents.remove(&path) else { return };
        match method {
            "textDocument/didClose" => {
                project.touch(&path);
                return self.outbox.push(publication(&json!({ "uri": document.uri, "diagnostics": [] })));
            }
            "textDocument/didSave" => {
                document.is_edited = false;
                if !client_watches {
                    project.read_again();
                }
            }
            _ => {
                params.content_changes.into_iter().for_each(|change| change.apply(&mut document.text));
                (document.version, document.is_edited) = (params.text_document.version, true);
            }
        }
        project.documents.insert(path.clone(), document);
        project.touch(&path);
    }

    fn ask_to_watch(&mut self) {
        const DELETIONS: u8 = 4;
        let watchers = json!([
            { "globPattern": "**/*.{java,kt,kts,gradle,toml,properties,xml}" },
            { "globPattern": "**/.gitignore" },
            // A deleted folder is reported without its files.
            { "globPattern": "**/*", "kind": DELETIONS },
        ]);
        let registration = json!({ "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": { "watchers": watchers } });
        let params = json!({ "registrations": [registration] });
        self.outbox.push(Request::new(0.into(), "client/registerCapability".into(), params).into());
    }

    fn project_with(&mut self, path: &Path) -> Option<&mut OpenProject> {
        self.projects.iter_mut().find(|project| project.documents.contains_key(path))
    }
}

fn complaint(method: &str, message: String) -> Message {
    const ERROR: u8 = 1;
    Notification::new(method.into(), json!({ "type": ERROR, "message": message })).into()
}

fn publication(params: &Value) -> Message {
    Notification::new("textDocument/publishDiagnostics".into(), params).into()
}

fn source_path(params: &DocumentParams) -> Option<PathBuf> {
    path_of(&params.text_document.uri).filter(|path| Language::of(path).is_some())
}

fn parse<T: DeserializeOwned>(params: Value) -> Result<T, Refusal> {
    serde_json::from_value(params).map_err(|cause| (ErrorCode::InvalidParams, cause.to_string()))
}

fn required<T>(value: Option<T>, name: &str) -> Result<T, Refusal> {
    value.ok_or_else(|| (ErrorCode::InvalidParams, format!("missing field `{name}`")))
}
