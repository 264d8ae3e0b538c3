//! Text for the parser, pieced together from a source, that knows where each byte came from.

use crate::workspace::Span;

#[derive(Default)]
pub struct Excerpt {
    pub text: String,
    /// For each byte of `text`, its place in the source, or where the source left off.
    origins: Vec<u32>,
    /// The part of the source that has been copied.
    copied: Option<Span>,
}

impl Excerpt {
    /// Adds a span of the source, less its indentation and the sorted `padding` within it.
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
        self.text.push_str(text);
        self.origins.resize(self.text.len(), self.origins.last().copied().unwrap_or_default());
    }

    fn push(&mut self, source: &str, span: Span) {
        let mut end = span.start;
        for line in source[span.range()].split_inclusive('\n') {
            let kept = if end == span.start { line } else { line.trim_start_matches([' ', '\t']) };
            end += line.len() as u32;
            self.text.push_str(kept);
            self.origins.extend(end - kept.len() as u32..end);
        }
    }

    /// The span of the source that a range of the excerpt stands for.
    pub fn source_span(&self, start: usize, end: usize) -> Span {
        let copied = self.copied.unwrap_or_default();
        let source_start = self.origins.get(start).map_or(copied.end, |&origin| origin.max(copied.start));
        let source_end = if end > start { (self.origins[end - 1] + 1).min(copied.end) } else { source_start };
        Span { start: source_start, end: source_end.max(source_start) }
    }
}
