//! Replaces a file on disk, or shows the patch that would, without ever losing what is in it.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use similar::TextDiff;

use crate::workspace::decode;

const BOM: &str = "\u{feff}";

/// Why a file is left alone.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("it changed on disk after it was read")]
    Changed,
    #[error("it is read-only")]
    ReadOnly,
    #[error("it is not UTF-8, so it could not be written back byte for byte")]
    Encoding,
    #[error("its lines end in a lone CR")]
    LineEnds,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A file that holds exactly the text that was analysed.
pub struct Original {
    /// With links resolved, so that a link stays a link.
    pub path: PathBuf,
    content: String,
}

impl Original {
    pub fn open(path: &Path, analysed: &str) -> Result<Self, Refusal> {
        let bytes = fs::read(path)?;
        if bytes.contains(&b'\r') && !bytes.contains(&b'\n') {
            return Err(Refusal::LineEnds);
        }
        if decode(&bytes) != analysed {
            return Err(Refusal::Changed);
        }
        let content = String::from_utf8(bytes).map_err(|_| Refusal::Encoding)?;
        Ok(Self { path: fs::canonicalize(path)?, content })
    }

    fn with_bom(&self, text: &str) -> String {
        if self.content.starts_with(BOM) { format!("{BOM}{text}") } else { text.to_owned() }
    }

    pub fn replace(&self, text: &str) -> Result<(), Refusal> {
        let metadata = fs::metadata(&self.path)?;
        // Renaming over a file asks only for the folder's permission, so ask for the file's own.
        if metadata.permissions().readonly() || fs::OpenOptions::new().append(true).open(&self.path).is_err() {
            return Err(Refusal::ReadOnly);
        }
        let mut new = tempfile::NamedTempFile::new_in(self.path.parent().unwrap_or(&self.path))?;
        new.write_all(self.with_bom(text).as_bytes())?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root can give a file away, and it is root's run that would lock the owner out.
            _ = fchown(new.as_file(), Some(metadata.uid()), Some(metadata.gid()));
        }
        new.as_file().set_permissions(metadata.permissions())?;
        new.as_file().sync_all()?;
        if fs::read(&self.path)? != self.content.as_bytes() {
            return Err(Refusal::Changed);
        }
        new.persist(&self.path).map_err(|failure| failure.error)?;
        Ok(())
    }

    /// The change as `git apply` takes it.
    pub fn patch(&self, name: &str, text: &str) -> String {
        let new = self.with_bom(text);
        // To git, a lone carriage return ends no line.
        let [before, after] = [&self.content, &new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let diff = TextDiff::configure().newline_terminated(true).diff_slices(&before, &after);
        diff.unified_diff().header(&quoted("a", name), &quoted("b", name)).to_string()
    }
}

fn quoted(side: &str, name: &str) -> String {
    let is_special = |letter: char| letter.is_ascii_control() || matches!(letter, '"' | '\\' | ' ');
    if !name.contains(is_special) {
        return format!("{side}/{name}");
    }
    let escape = |letter: char| match is_special(letter) && letter != ' ' {
        true => format!("\\{:03o}", letter as u32),
        false => letter.to_string(),
    };
    format!("\"{side}/{}\"", name.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changes_meanwhile_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("A.java");
        fs::write(&path, "class A {}").unwrap();
        assert!(matches!(Original::open(&path, "class Older {}"), Err(Refusal::Changed)));

        let original = Original::open(&path, "class A {}").unwrap();
        fs::write(&path, "class Newer {}").unwrap();
        assert!(matches!(original.replace("class Fixed {}"), Err(Refusal::Changed)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "class Newer {}");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
