//! Keeps users' text from acting on a terminal or a CI log.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use codespan_reporting::term::termcolor::{Color, ColorSpec, WriteColor};

use crate::finding::Severity;

/// Source text with each control character replaced by a mark of the same length, so that spans still fit.
pub fn printable_lines(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for (offset, letter) in text.char_indices() {
        safe.push(match letter {
            '\n' | '\t' => letter,
            '\r' if text[offset..].starts_with("\r\n") => letter,
            '\0'..' ' | '\x7f' => '?',
            '\u{80}'..='\u{9f}' => '¿',
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            // CI runners read `##[error]` and `##vso[` as commands anywhere in a line.
            '[' if safe.ends_with("##") || safe.ends_with("##vso") => '?',
            _ => letter,
        });
    }
    safe
}

/// Text that stays on one line.
pub fn printable(text: &str) -> String {
    printable_lines(&text.replace(['\r', '\n'], "?"))
}

/// A path that a terminal can link to: from the current folder where it lies inside it.
pub fn shown_path(path: &Path) -> String {
    static CURRENT: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_dir().unwrap_or_default());
    let shown = printable(&path.strip_prefix(&*CURRENT).unwrap_or(path).to_string_lossy());
    // At the start of a line, `::` begins a GitHub command.
    if shown.is_empty() || shown.trim_start().starts_with("::") { format!("./{shown}") } else { shown }
}

pub fn colour_of(severity: Severity) -> Color {
    match severity {
        Severity::Note => Color::Green,
        Severity::Warning => Color::Yellow,
        Severity::Error => Color::Red,
    }
}

pub fn paint(out: &mut dyn WriteColor, colour: Color, text: &str) -> std::io::Result<()> {
    out.set_color(ColorSpec::new().set_fg(Some(colour)))?;
    out.write_all(text.as_bytes())?;
    out.reset()
}
