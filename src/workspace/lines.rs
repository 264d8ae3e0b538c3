//! Byte offsets as lines and columns.

use std::ops::Range;

/// Where each line of a text starts.
#[derive(Debug)]
pub struct Lines {
    starts: Vec<usize>,
    length: usize,
}

/// All counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    /// In characters.
    pub column: usize,
    pub utf16_column: usize,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let after_breaks = memchr::memchr_iter(b'\n', text.as_bytes()).map(|offset| offset + 1);
        Self { starts: std::iter::once(0).chain(after_breaks).collect(), length: text.len() }
    }

    /// The line that holds the offset, counted from 0.
    pub fn index(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset) - 1
    }

    /// The line with its line end. Empty past the last line.
    pub fn range(&self, index: usize) -> Range<usize> {
        let start_of = |index: usize| self.starts.get(index).copied().unwrap_or(self.length);
        start_of(index)..start_of(index.saturating_add(1))
    }

    pub fn position(&self, text: &str, offset: usize) -> Position {
        let index = self.index(offset);
        let before = &text[self.starts[index]..text.floor_char_boundary(offset)];
        Position {
            line: index + 1,
            column: before.chars().count() + 1,
            utf16_column: before.encode_utf16().count() + 1,
        }
    }

    /// The offset that lies `units` UTF-16 code units into a line, or else at its end.
    pub fn offset(&self, text: &str, index: usize, units: usize) -> usize {
        let range = self.range(index);
        let line = text[range.clone()].trim_end_matches(['\r', '\n']);
        let mut passed = 0;
        let inside = line.char_indices().find(|(_, letter)| {
            passed += letter.len_utf16();
            passed > units
        });
        range.start + inside.map_or(line.len(), |(offset, _)| offset)
    }
}
