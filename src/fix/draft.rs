//! The edits of one fix while they are gathered, in the file's own indentation and line ends.

use super::layout::{
    ends_line, indent_of, indent_unit, is_kotlin, line_end, line_start, next_line, rest_of_line, terminated,
};
use crate::finding::{Edit, Fix};
use crate::model::{File, Kind, Node};
use crate::platform::last_segment;
use crate::workspace::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Safety {
    Safe,
    Unsafe,
}

impl Safety {
    pub fn safe_if(condition: bool) -> Self {
        if condition { Self::Safe } else { Self::Unsafe }
    }
}

/// Text given to a draft ends its lines with `\n`. Insertions at one place keep their order.
pub struct Draft<'p> {
    pub file: &'p File,
    pub kotlin: bool,
    /// One level of indentation.
    pub unit: &'p str,
    /// What ends a statement.
    pub end: &'static str,
    edits: Vec<Edit>,
    shifts: Vec<Edit>,
}

impl<'p> Draft<'p> {
    pub fn at(node: Node<'p>) -> Self {
        let kotlin = is_kotlin(node);
        let end = if kotlin { "" } else { ";" };
        Self { file: node.file, kotlin, unit: indent_unit(node), end, edits: Vec::new(), shifts: Vec::new() }
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.edits.push(Edit { span, replacement: text.into() });
    }

    pub fn insert(&mut self, at: u32, text: impl Into<String>) {
        self.replace(Span { start: at, end: at }, text);
    }

    /// Inserts whole lines at the start of a line.
    pub fn insert_lines(&mut self, at: u32, indent: &str, lines: &str) {
        self.insert(at, indented(lines, indent));
    }

    pub fn insert_after(&mut self, statement: Node, lines: &str) {
        self.insert_lines(next_line(self.file, terminated(statement).end), indent_of(statement), lines);
    }

    /// Removes a statement or member that stands alone, and keeps the comment after it.
    pub fn remove(&mut self, node: Node) {
        let span = terminated(node);
        let comment = rest_of_line(self.file, span.end);
        if !comment.is_empty() {
            let after = self.file.text(Span { start: span.end, end: line_end(self.file, span.end) });
            return self.replace(Span { end: span.end + (after.len() - after.trim_start().len()) as u32, ..span }, "");
        }
        let mut lines = Span { start: line_start(self.file, span.start), end: next_line(self.file, span.end) };
        let above = line_start(self.file, lines.start.saturating_sub(1));
        let (before, after) = (rest_of_line(self.file, above), rest_of_line(self.file, lines.end));
        if after.is_empty() && (before.is_empty() || before.ends_with('{')) {
            lines.end = next_line(self.file, lines.end);
        } else if before.is_empty() && after.starts_with('}') {
            lines.start = above;
        }
        self.replace(lines, "");
    }

    /// Indents the lines that start in the span by one level, but for those in a string of `code`.
    pub fn indent(&mut self, span: Span, code: &[Node]) {
        self.shift(span, code, "", self.unit);
    }

    /// Replaces `from` with `to` at the start of those lines.
    pub fn shift(&mut self, span: Span, code: &[Node], from: &str, to: &str) {
        let strings = code.iter().flat_map(|node| node.descendants()).filter(|node| node.is(Kind::Text));
        let strings: Vec<_> = strings.filter(|text| text.text().contains('\n')).map(Node::span).collect();
        let mut at =
            if line_start(self.file, span.start) == span.start { span.start } else { next_line(self.file, span.start) };
        while at < span.end {
            let is_text = strings.iter().any(|string| string.start < at && at < string.end);
            if !is_text
                && !rest_of_line(self.file, at).is_empty()
                && self.file.source.text[at as usize..].starts_with(from)
            {
                self.shifts
                    .push(Edit { span: Span { start: at, end: at + from.len() as u32 }, replacement: to.into() });
            }
            at = next_line(self.file, at);
        }
    }

    /// `header { body }` on lines of its own.
    pub fn block(&self, header: &str, body: &str) -> String {
        format!("{header} {{\n{}}}", indented(body, self.unit))
    }

    /// Brings a type or function into scope. `None` if its name means something else here.
    pub fn import(&mut self, path: &str) -> Option<()> {
        let (file, name) = (self.file, last_segment(path));
        let package = path.rsplit_once('.').map_or("", |(package, _)| package);
        let imports = &file.skim.imports;
        if let Some(known) = imports.iter().find(|import| file.text(import.name) == name) {
            return (file.text(known.path) == path).then_some(());
        }
        let by_wildcard = imports.iter().any(|it| it.name.range().is_empty() && file.text(it.path) == package);
        if by_wildcard || package == "java.lang" || package == file.package() {
            return Some(());
        }
        if file.mentions(name).iter().any(|node| matches!(node.kind(), Kind::Class | Kind::Type)) {
            return None;
        }
        let line = format!("import {path}{}\n", self.end);
        // Beside the import that it has most in common with, which keeps the file's groups.
        let shared = |other: &str| other.split('.').zip(path.split('.')).take_while(|(a, b)| a == b).count();
        let plain = || imports.iter().filter(|it| !it.aliased && !file.text(it.span).starts_with("import static"));
        // Kotlin's style puts the JDK's and its own packages last.
        let order = |path: &str| {
            (
                ["java.", "javax.", "kotlin."].iter().position(|last| self.kotlin && path.starts_with(last)),
                path.to_owned(),
            )
        };
        let most = plain().map(|import| shared(file.text(import.path))).max().unwrap_or_default();
        let group: Vec<_> = plain().filter(|import| shared(file.text(import.path)) == most).collect();
        match (
            group.iter().rfind(|import| order(file.text(import.path)) < order(path)),
            group.first().copied().or(imports.first()),
        ) {
            (Some(before), _) => {
                ends_line(
                    file,
                    before.path.end + rest_of_line(file, before.path.end).find(';').map_or(0, |at| at as u32 + 1),
                )
                .then(|| self.insert(next_line(file, before.path.end), line))?;
            }
            (None, Some(after)) => self.insert(line_start(file, after.path.start), line),
            _ if file.package().is_empty() => self.insert(0, line + "\n"),
            _ => self.insert(next_line(file, file.skim.package.end), format!("\n{line}")),
        }
        Some(())
    }

    /// Drops the import of a name whose only use is being removed.
    pub fn drop_import(&mut self, used: Node) {
        let skim = &self.file.skim;
        let import = skim.imports.iter().find(|import| self.file.text(import.name) == used.name());
        if let Some(import) = import.filter(|_| skim.words.iter().filter(|&&word| word == used.word()).count() == 1) {
            let start = line_start(self.file, import.path.start);
            if matches!(rest_of_line(self.file, import.path.end), "" | ";") {
                self.replace(Span { start, end: next_line(self.file, import.path.end) }, "");
            }
        }
    }

    /// The span's text with the edits made, for code that moves.
    pub fn edited(mut self, span: Span) -> Option<String> {
        self.edits.sort_by_key(|edit| edit.span);
        let mut text = self.file.text(span).to_owned();
        for edit in self.edits.iter().rev() {
            let start = edit.span.start.checked_sub(span.start).filter(|_| span.contains(edit.span))? as usize;
            text.replace_range(start..start + edit.span.range().len(), &edit.replacement);
        }
        Some(text)
    }

    /// `None` if edits overlap, or the file is broken.
    pub fn finish(mut self, title: impl Into<String>, safety: Safety) -> Option<Fix> {
        let covers = |edit: &Edit, at: u32| edit.span.start <= at && at < edit.span.end;
        self.shifts.retain(|shift| !self.edits.iter().any(|edit| covers(edit, shift.span.start)));
        self.edits.append(&mut self.shifts);
        self.edits.sort_by_key(|edit| edit.span);

        let text = &self.file.source.text;
        let uses_crlf = text.find('\n').is_some_and(|end| text[..end].ends_with('\r'));
        let mut edits: Vec<Edit> = Vec::new();
        for mut edit in self.edits {
            if uses_crlf {
                edit.replacement = edit.replacement.replace("\r\n", "\n").replace('\n', "\r\n");
            }
            match edits.last_mut() {
                Some(last) if last.span.end > edit.span.start => return None,
                Some(last) if line_start(self.file, edit.span.start) <= next_line(self.file, last.span.end) => {
                    last.replacement += &text[last.span.end as usize..edit.span.start as usize];
                    last.replacement += &edit.replacement;
                    last.span.end = edit.span.end;
                }
                _ => edits.push(edit),
            }
        }
        let (safe, source) = (safety == Safety::Safe, self.file.source.clone());
        (!edits.is_empty() && !self.file.skim.unbalanced).then(|| Fix { title: title.into(), safe, source, edits })
    }
}

/// Each line indented and ended.
pub fn indented(lines: &str, indent: &str) -> String {
    lines.lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("{indent}{line}\n") }).collect()
}
