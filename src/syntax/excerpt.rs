//! Text for the parser, pieced together from a source, that knows where each piece came from.

use crate::workspace::Span;

#[derive(Default)]
pub struct Excerpt {
    pub text: String,
    /// Where each piece starts in `text`, and the source that it copies.
    pieces: Vec<(u32, Span)>,
}

impl Excerpt {
    /// Adds a span of the source, less the sorted `padding` within it.
    pub fn copy(&mut self, source: &str, span: Span, padding: &[Span]) {
        let first = padding.partition_point(|gap| gap.start < span.start);
        let mut start = span.start;
        for gap in padding[first..].iter().take_while(|gap| gap.end <= span.end) {
            self.push(source, Span { start, end: gap.start });
            self.text.push(' ');
            start = gap.end;
        }
        self.push(source, Span { start, end: span.end });
    }

    /// Adds text that is not in the source.
    pub fn invent(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn push(&mut self, source: &str, span: Span) {
        self.pieces.push((self.text.len() as u32, span));
        self.text.push_str(&source[span.range()]);
    }

    /// The span of the source that a range of the excerpt stands for.
    pub fn source_span(&self, start: usize, end: usize) -> Span {
        let source_start = self.source_offset(start as u32, start as u32);
        Span {
            start: source_start,
            end: self.source_offset(end.saturating_sub(1) as u32, end as u32).max(source_start),
        }
    }

    fn source_offset(&self, inside: u32, offset: u32) -> u32 {
        let (at, span) = self.pieces[self.pieces.partition_point(|&(at, _)| at <= inside).saturating_sub(1)];
        (span.start + offset.saturating_sub(at)).min(span.end)
    }
}
