//! A fix as the lines that it changes.

use similar::{ChangeTag, TextDiff};

use crate::finding::Fix;
use crate::workspace::Lines;

pub struct DiffLine {
    /// `-`, `+` or a space.
    pub sign: char,
    /// Its number in the unmodified file, unless it is added.
    pub number: Option<usize>,
    pub text: String,
}

/// The changed lines in groups, each with one line of context.
pub fn hunks(fix: &Fix, lines: &Lines) -> Vec<Vec<DiffLine>> {
    let (Some(first), Some(last)) = (fix.edits.first(), fix.edits.last()) else { return Vec::new() };
    let first_line = lines.index(first.span.start as usize).saturating_sub(1);
    let window = lines.range(first_line).start..lines.range(lines.index(last.span.end as usize) + 1).end;
    let before = &fix.source.text[window.clone()];
    let mut after = before.to_owned();
    for edit in fix.edits.iter().rev() {
        let span = edit.span.range();
        after.replace_range(span.start - window.start..span.end - window.start, &edit.replacement);
    }

    let diff = TextDiff::from_lines(before, after.as_str());
    let line = |change: similar::Change<&str>| DiffLine {
        sign: match change.tag() {
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
            ChangeTag::Equal => ' ',
        },
        number: change.old_index().map(|index| first_line + index + 1),
        text: change.value().trim_end_matches(['\r', '\n']).to_owned(),
    };
    diff.grouped_ops(1)
        .iter()
        .map(|group| group.iter().flat_map(|op| diff.iter_changes(op)).map(line).collect())
        .collect()
}
