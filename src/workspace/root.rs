//! Which project a path belongs to.

use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use super::{Error, Language, Source};

pub const CONFIG_FILE: &str = "leaklint.toml";
const MARKERS: [&str; 3] = [CONFIG_FILE, "settings.gradle.kts", "settings.gradle"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Root {
    pub folder: PathBuf,
    pub git: Option<PathBuf>,
    /// Whether the folder has Gradle settings or a config. One that has neither may hold several projects.
    pub marked: bool,
}

impl Root {
    /// The outermost marked folder up to the git root, else the git root, else `folder` itself.
    pub fn find(folder: &Path) -> Self {
        let git = folder.ancestors().find(|above| above.join(".git").exists());
        let candidates: Vec<&Path> =
            folder.ancestors().take_while(|above| git.is_none_or(|git| above.starts_with(git))).collect();
        let marked = candidates.into_iter().rev().find(|above| Self::is_marked(above));
        Self { folder: marked.or(git).unwrap_or(folder).into(), git: git.map(Into::into), marked: marked.is_some() }
    }

    /// The root of a folder, or of a file that need not exist.
    pub fn around(path: &Path) -> Self {
        Self::find(if path.is_dir() { path } else { path.parent().unwrap_or(path) })
    }

    pub(super) fn is_marked(folder: &Path) -> bool {
        MARKERS.iter().any(|marker| folder.join(marker).is_file())
    }

    /// The folder that names in reports are relative to.
    pub fn base(&self) -> &Path {
        self.git.as_deref().unwrap_or(&self.folder)
    }

    /// The path as reports give it.
    pub fn name(&self, path: &Path) -> String {
        slashed(path.strip_prefix(self.base()).unwrap_or(path))
    }

    /// The path as settings and baselines give it.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }

    /// `None` for a file in neither language.
    pub fn source(&self, path: &Path, text: String) -> Option<Source> {
        // Both languages also end a line at a lone CR, and a comment with it.
        let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
        Some(Source { language: Language::of(path)?, name: self.name(path), path: path.into(), text })
    }
}

pub fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Absolute and without `..`. Links are kept, so that a linked folder stays in the project that links to it.
pub fn absolute(path: &Path) -> Result<PathBuf, Error> {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).map_err(|cause| Error::io("find", path, cause))?.components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    Ok(whole)
}
