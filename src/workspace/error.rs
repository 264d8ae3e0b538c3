//! What stops a run before it has results.

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::Lines;

#[derive(Debug)]
pub struct Error {
    pub message: String,
    pub help: Option<String>,
    pub excerpt: Option<Box<Excerpt>>,
}

/// The place in a settings file that an error is about.
#[derive(Debug)]
pub struct Excerpt {
    pub path: PathBuf,
    pub text: String,
    pub span: Range<usize>,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, excerpt: None }
    }

    /// A failure to `verb` a file.
    pub fn io(verb: &str, path: &Path, cause: std::io::Error) -> Self {
        Self::new(format!("cannot {verb} `{}`: {cause}", path.display()))
    }

    pub fn help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn at(self, path: &Path, text: &str, span: Range<usize>) -> Self {
        Self { excerpt: Some(Box::new(Excerpt { path: path.into(), text: text.into(), span })), ..self }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(excerpt) = &self.excerpt {
            write!(out, "{}:{}: ", excerpt.path.display(), Lines::new(&excerpt.text).index(excerpt.span.start) + 1)?;
        }
        write!(out, "{}", self.message)?;
        self.help.iter().try_for_each(|help| write!(out, "; {help}"))
    }
}

impl std::error::Error for Error {}

/// Suggests the known name that is nearest to a wrong one.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let wrong = wrong.to_lowercase();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&wrong, name), name));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| format!("did you mean `{name}`?"))
}
