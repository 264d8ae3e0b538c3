//! Splits source into words and punctuation, passing over comments and the text of strings.

use memchr::{memchr, memchr2, memmem};

use crate::workspace::{Language, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Word(Span),
    /// One byte of punctuation, and where it is.
    Mark(u8, u32),
    /// A number, or the start of a string.
    Literal,
    Comment(Span),
}

#[derive(Clone, Copy)]
struct Quote {
    raw: bool,
    /// How many `$` start an interpolation. None do in Java.
    dollars: usize,
}

#[derive(Clone)]
pub struct Lexer<'s> {
    text: &'s [u8],
    kotlin: bool,
    at: usize,
    /// The string whose text continues at `at`.
    resume: Option<Quote>,
    /// The strings whose `${` is open, each with the braces open inside it.
    templates: Vec<(Quote, u32)>,
    pub unterminated: bool,
}

const fn word_bytes() -> [bool; 256] {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || byte as u8 == b'_' || byte >= 0x80;
        byte += 1;
    }
    table
}

pub fn is_in_word(byte: u8) -> bool {
    static IN_WORD: [bool; 256] = word_bytes();
    IN_WORD[usize::from(byte)]
}

impl<'s> Lexer<'s> {
    pub fn new(text: &'s str, language: Language) -> Self {
        let kotlin = language == Language::Kotlin;
        Self { text: text.as_bytes(), kotlin, at: 0, resume: None, templates: Vec::new(), unterminated: false }
    }

    pub fn in_string(&self) -> bool {
        self.resume.is_some() || !self.templates.is_empty()
    }

    /// The next byte that is not white space.
    pub fn peek(&self) -> u8 {
        self.peek_past(b' ')
    }

    /// The same, passing over `skipped` too.
    pub fn peek_past(&self, skipped: u8) -> u8 {
        self.text[self.at..]
            .iter()
            .copied()
            .find(|&byte| !byte.is_ascii_whitespace() && byte != skipped)
            .unwrap_or_default()
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or_default()
    }

    fn word(&mut self) -> Span {
        let start = self.at;
        let rest = &self.text[start..];
        let in_word = |&byte: &u8| is_in_word(byte) || byte == b'$' && !self.kotlin;
        self.at += rest.iter().position(|byte| !in_word(byte)).unwrap_or(rest.len());
        Span::new(start, self.at)
    }

    fn give_up(&mut self) {
        self.unterminated = true;
        self.at = self.text.len();
    }

    fn block_comment(&mut self) {
        let mut depth = 1;
        self.at += 2;
        while depth > 0 {
            let Some(end) = memmem::find(&self.text[self.at..], b"*/") else { return self.give_up() };
            let nested = self.kotlin.then(|| memmem::find(&self.text[self.at..self.at + end + 1], b"/*")).flatten();
            depth += if nested.is_some() { 1 } else { -1 };
            self.at += nested.unwrap_or(end) + 2;
        }
    }

    fn open_string(&mut self) {
        let prefix = self.text[..self.at].iter().rev().take_while(|&&byte| byte == b'$').count();
        let raw = self.text[self.at..].starts_with(b"\"\"\"");
        self.at += if raw { 3 } else { 1 };
        self.resume = Some(Quote { raw, dollars: if self.kotlin { prefix.max(1) } else { usize::MAX } });
    }

    /// Reads on to the string's end or to its next interpolation, giving a name that it interpolates.
    fn string_text(&mut self, quote: Quote) -> Option<Token> {
        loop {
            let rest = &self.text[self.at.min(self.text.len())..];
            let Some(offset) = rest.iter().position(|byte| matches!(byte, b'"' | b'\\' | b'$' | b'\n')) else {
                self.give_up();
                return None;
            };
            self.at += offset;
            let byte = self.text[self.at];
            let run = self.text[self.at..].iter().take_while(|&&next| next == byte).count();
            match byte {
                b'\\' if !(quote.raw && self.kotlin) => self.at += 2,
                b'"' | b'\n' if !quote.raw => {
                    self.unterminated |= byte == b'\n';
                    self.at += 1;
                    return None;
                }
                b'"' if run >= 3 => {
                    self.at += run;
                    return None;
                }
                b'$' if run >= quote.dollars && self.byte(self.at + run) == b'{' => {
                    self.at += run + 1;
                    self.templates.push((quote, 0));
                    return None;
                }
                b'$' if run >= quote.dollars && is_in_word(self.byte(self.at + run)) => {
                    self.at += run;
                    self.resume = Some(quote);
                    return Some(Token::Word(self.word()));
                }
                _ => self.at += run,
            }
        }
    }

    /// Passes over a character literal or a name in backticks, which end on their line.
    fn quoted(&mut self, closer: u8) -> Span {
        let start = self.at + 1;
        let escape = if closer == b'\'' && self.byte(start) == b'\\' { 2 } else { 0 };
        let from = (start + escape).min(self.text.len());
        let end = memchr2(closer, b'\n', &self.text[from..]).map_or(self.text.len(), |offset| from + offset);
        self.unterminated |= self.byte(end) != closer;
        self.at = (end + 1).min(self.text.len());
        Span::new(start, end)
    }

    /// Whether a brace belongs to a string template rather than to the code.
    fn closes_template(&mut self, brace: u8) -> bool {
        match (self.templates.last_mut(), brace) {
            (Some((_, open)), b'{') => *open += 1,
            (Some((_, 0)), _) => self.resume = self.templates.pop().map(|(quote, _)| quote),
            (Some((_, open)), _) => *open -= 1,
            (None, _) => {}
        }
        self.resume.is_some()
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        loop {
            if let Some(quote) = self.resume.take()
                && let Some(name) = self.string_text(quote)
            {
                return Some(name);
            }
            self.at += self.text[self.at..].iter().position(|&byte| byte > b' ')?;
            let (start, byte) = (self.at, self.text[self.at]);
            match byte {
                b'0'..=b'9' => _ = self.word(),
                _ if is_in_word(byte) || byte == b'$' && !self.kotlin => {
                    return Some(Token::Word(self.word()));
                }
                b'/' if self.byte(start + 1) == b'/' => {
                    self.at = memchr(b'\n', &self.text[start..]).map_or(self.text.len(), |offset| start + offset);
                    return Some(Token::Comment(Span::new(start, self.at)));
                }
                b'/' if self.byte(start + 1) == b'*' => {
                    self.block_comment();
                    return Some(Token::Comment(Span::new(start, self.at)));
                }
                b'"' => self.open_string(),
                b'\'' => _ = self.quoted(byte),
                b'`' => return Some(Token::Word(self.quoted(byte))),
                _ => {
                    self.at += 1;
                    if matches!(byte, b'{' | b'}') && self.closes_template(byte) {
                        continue;
                    }
                    return Some(Token::Mark(byte, start as u32));
                }
            }
            return Some(Token::Literal);
        }
    }
}
