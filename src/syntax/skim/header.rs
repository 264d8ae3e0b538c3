//! Reads `package` and `import` statements.

use super::lexer::{Lexer, Token};
use crate::model::{Import, Word};
use crate::workspace::Span;

/// Reads what follows the keyword at `keyword`.
pub fn read(lexer: &mut Lexer, text: &str, keyword: Span) -> Option<Import> {
    let mut last = word(lexer)?;
    if &text[last.range()] == "static" && lexer.peek() != b'.' {
        last = word(lexer)?;
    }
    let start = last.start;
    let (mut name, mut end, mut aliased) = (last, last.end, false);
    while lexer.peek() == b'.' {
        lexer.next();
        match lexer.next()? {
            Token::Word(segment) => (last, name, end) = (segment, segment, segment.end),
            Token::Mark(b'*', at) => (name, end) = (Span::default(), at + 1),
            _ => return None,
        }
    }
    let mut ahead = lexer.clone();
    if lexer.peek() == b'a' && word(&mut ahead).is_some_and(|next| &text[next.range()] == "as") {
        name = word(&mut ahead)?;
        (*lexer, end, aliased) = (ahead, name.end, true);
    }
    if text.as_bytes().get(end as usize) == Some(&b'`') {
        end += 1;
    }
    if lexer.peek() == b';'
        && let Some(Token::Mark(_, at)) = lexer.next()
    {
        end = at + 1;
    }
    let path = Span { start, end: last.end };
    Some(Import { span: Span { start: keyword.start, end }, path, name, word: Word::of(&text[last.range()]), aliased })
}

fn word(lexer: &mut Lexer) -> Option<Span> {
    match lexer.find(|token| !matches!(token, Token::Comment(_)))? {
        Token::Word(span) => Some(span),
        _ => None,
    }
}
