//! The few shapes of the Language Server Protocol that the server reads, and its positions and URIs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::{percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::report::{Places, URI_PATH};
use crate::workspace::{self, Lines, Source, Span, absolute, slashed};

/// From 0, in UTF-16 code units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// The parameters of every `textDocument/` message that is handled: each uses some of them.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DocumentParams {
    pub text_document: TextDocument,
    #[serde(default)]
    pub content_changes: Vec<ContentChange>,
    pub position: Option<Position>,
    pub range: Option<Range>,
    #[serde(default)]
    pub context: ActionContext,
}

#[derive(Deserialize)]
pub struct TextDocument {
    pub uri: String,
    pub version: Option<i64>,
    pub text: Option<String>,
}

#[derive(Deserialize)]
pub struct ContentChange {
    pub range: Option<Range>,
    pub text: String,
}

#[derive(Default, Deserialize)]
pub struct ActionContext {
    pub only: Option<Vec<String>>,
}

#[derive(Deserialize)]
pub struct WatchedParams {
    pub changes: Vec<TextDocument>,
}

impl Range {
    pub fn of(source: &Arc<Source>, span: Span, places: &mut Places) -> Self {
        let region = places.region(source, span);
        let position = |at: workspace::Position| Position { line: at.line - 1, character: at.utf16_column - 1 };
        Self { start: position(region.start), end: position(region.end) }
    }
}

impl ContentChange {
    pub fn apply(self, text: &mut String) {
        let Some(Range { start, end }) = self.range else { return *text = self.text };
        let lines = Lines::new(text);
        let [start, end] = [start.min(end), start.max(end)].map(|at| lines.offset(text, at.line, at.character));
        text.replace_range(start..end, &self.text);
    }
}

/// `None` for what is not a local file, such as an untitled buffer.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file:")?).decode_utf8().ok()?;
    let path = path
        .strip_prefix("//localhost")
        .or_else(|| path.strip_prefix("//").filter(|rest| rest.starts_with('/')))
        .unwrap_or(&path);
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    absolute(Path::new(if has_drive { &path[1..] } else { path })).ok()
}

pub fn uri_of(path: &Path) -> String {
    format!("file:///{}", utf8_percent_encode(slashed(path).trim_start_matches('/'), URI_PATH))
}
