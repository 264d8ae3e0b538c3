//! Text for the parser, pieced together from a source, that knows where each byte came from.

use std::ops::Range;

use super::skim::is_in_word;
use crate::workspace::Span;

#[derive(Default)]
pub struct Excerpt {
    pub text: Vec<u8>,
    /// For each byte of `text`, its place in the source, or where the source left off.
    origins: Vec<u32>,
    /// The part of the source that has been copied.
    copied: Option<Span>,
}

impl Excerpt {
    /// Adds a span of the source, less the sorted `padding` within it.
    pub fn copy(&mut self, source: &str, span: Span, padding: &[Span]) {
        self.copied = Some(Span { end: span.end, ..self.copied.unwrap_or(span) });
        let first = padding.partition_point(|gap| gap.start < span.start);
        let mut start = span.start;
        for gap in padding[first..].iter().take_while(|gap| gap.end <= span.end) {
            self.push(source, Span { start, end: gap.start });
            self.invent(" ");
            start = gap.end;
        }
        self.push(source, Span { start, end: span.end });
    }

    /// Adds text that is not in the source.
    pub fn invent(&mut self, text: &str) {
        self.text.extend(text.bytes());
        self.origins.resize(self.text.len(), self.origins.last().copied().unwrap_or_default());
    }

    /// The parser is slow on each byte and names are read from the source, so indentation is left out,
    /// and a name with a capital in it, which cannot be a keyword, shrinks to two letters.
    fn push(&mut self, source: &str, span: Span) {
        let bytes = &source.as_bytes()[..span.end as usize];
        let run =
            |from: usize, within: fn(u8) -> bool| from + bytes[from..].iter().take_while(|&&byte| within(byte)).count();
        let (mut kept, mut at) = (span.start as usize, span.start as usize);
        while let Some(&first) = bytes.get(at) {
            let start = at;
            at = run(start, is_in_word).max(start + 1);
            let word = &bytes[start..at];
            if first == b'\n' {
                self.keep(bytes, kept..at);
                at = run(at, |byte| byte == b' ' || byte == b'\t');
                kept = at;
            } else if word.len() > 2
                && !first.is_ascii_digit()
                && word.iter().any(u8::is_ascii_uppercase)
                && word.is_ascii()
                && !bytes[..start].ends_with(b"\\")
            {
                self.keep(bytes, kept..start);
                self.text.extend(b"Xx");
                self.origins.extend([start as u32, at as u32 - 1]);
                kept = at;
            }
        }
        self.keep(bytes, kept..at);
    }

    fn keep(&mut self, source: &[u8], range: Range<usize>) {
        self.origins.extend(range.start as u32..range.end as u32);
        self.text.extend_from_slice(&source[range]);
    }

    /// The span of the source that a range of the excerpt stands for.
    pub fn source_span(&self, start: usize, end: usize) -> Span {
        let copied = self.copied.unwrap_or_default();
        let source_start = self.origins.get(start).map_or(copied.end, |&origin| origin.max(copied.start));
        let source_end = if end > start { (self.origins[end - 1] + 1).min(copied.end) } else { source_start };
        Span { start: source_start, end: source_end.max(source_start) }
    }
}
