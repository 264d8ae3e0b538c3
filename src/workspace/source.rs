//! The text of one source file, wherever it came from.

use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// In bytes: some ten times the largest hand-written source.
pub const MAX_FILE_SIZE: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Kotlin,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()? {
            "java" => Some(Self::Java),
            "kt" => Some(Self::Kotlin),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Source {
    /// The absolute path.
    pub path: PathBuf,
    /// The path in reports: with `/`, relative to the git root or else the project root.
    pub name: String,
    pub language: Language,
    /// The decoded text, without a BOM and with its own line ends.
    pub text: String,
}

/// A range of bytes in a source's text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// UTF-8, or UTF-16 where a BOM says so. Other bytes become U+FFFD, which leaves code and lines as they are.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Reads up to the size limit. `buffer` is scratch space that a thread can use again.
pub fn read_text(input: impl Read, buffer: &mut Vec<u8>) -> io::Result<String> {
    buffer.clear();
    input.take(MAX_FILE_SIZE as u64 + 1).read_to_end(buffer)?;
    if buffer.len() > MAX_FILE_SIZE {
        let reason = format!("larger than the limit of {} MiB", MAX_FILE_SIZE >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, reason));
    }
    Ok(decode(buffer))
}

pub fn read_file(path: &Path) -> io::Result<String> {
    read_text(std::fs::File::open(path)?, &mut Vec::new())
}
