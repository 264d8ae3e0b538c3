//! One pass over a file, with no parser, for its words, declarations and function bodies.
//!
//! A wrong guess here costs only time: an outline that does not parse, or whose bodies are not
//! where the skim put them, is replaced by a parse of the whole file.

mod header;
mod lexer;
mod members;

use crate::model::{Block, Skim, Word, WordFilter};
use crate::workspace::{Language, Source, Span};
pub use lexer::is_in_word;
use lexer::{Lexer, Token};
use members::{Body, Members};

enum Open {
    /// Where declarations are, with its closer: the file, a class body or a primary constructor.
    Members(Members, u8),
    /// A function body: where it starts, in the text and among the words.
    Function(u32, u32),
    /// Any other bracket, with its closer.
    Other(u8),
}

struct Skimmer<'s> {
    text: &'s str,
    kotlin: bool,
    skim: Skim,
    open: Vec<Open>,
    /// The two tokens before this one, the nearer first.
    recent: [Token; 2],
    /// The last variable that was assigned to.
    assigned: Option<Word>,
    /// Whether the last token but for opening parentheses was `+`.
    after_plus: bool,
}

pub fn skim(source: &Source) -> Skim {
    let mut lexer = Lexer::new(&source.text, source.language);
    let mut skimmer = Skimmer {
        text: &source.text,
        kotlin: source.language == Language::Kotlin,
        skim: Skim { words: Vec::with_capacity(source.text.len() / 16), ..Skim::default() },
        open: vec![Open::Members(Members::of_file(), 0)],
        recent: [Token::Literal; 2],
        assigned: None,
        after_plus: false,
    };
    while let Some(token) = lexer.next() {
        match token {
            Token::Word(span) => skimmer.word(span, &mut lexer),
            Token::Mark(byte, at) => skimmer.mark(byte, at, &lexer),
            Token::Literal => {}
            Token::Comment(span) => {
                skimmer.skim.padding.push(span);
                continue;
            }
        }
        skimmer.after_plus =
            matches!(token, Token::Mark(b'+', _)) || skimmer.after_plus && matches!(token, Token::Mark(b'(', _));
        skimmer.recent = [token, skimmer.recent[0]];
    }
    skimmer.finish(lexer.unterminated || lexer.in_string())
}

impl Skimmer<'_> {
    fn word(&mut self, span: Span, lexer: &mut Lexer) {
        let name = &self.text[span.range()];
        if self.skim.declarations.is_empty() && self.open.len() == 1 && matches!(name, "package" | "import") {
            return self.header(span, lexer);
        }
        let word = if self.skim.has_aliases { self.skim.unalias(self.text, name) } else { Word::of(name) };
        if self.assigned == Some(word) && (self.after_plus || lexer.peek_past(b')') == b'+' || lexer.in_string())
            || name == "concat"
            || name == "plus"
        {
            self.skim.words.push(Word::of(Word::APPEND));
        }
        self.skim.words.push(word);
        // A comment may stand before the bracket.
        if (name.len() <= Word::SHORT || name.starts_with(|first: char| first.is_ascii_uppercase()))
            && matches!(lexer.peek(), b'(' | b'<' | b'{' | b'/')
        {
            self.skim.words.push(word.called());
        }
        if let [.., Open::Members(members, _), Open::Other(closer)] = &self.open[..] {
            members.inner_word(&mut self.skim, word, *closer);
        }
        if let Some(Open::Members(members, _)) = self.open.last_mut() {
            match self.kotlin {
                true => members.kotlin_word(&mut self.skim, name, word, self.recent, lexer),
                false => members.java_word(&mut self.skim, name, word, self.recent[0]),
            }
        }
    }

    fn header(&mut self, keyword: Span, lexer: &mut Lexer) {
        let Some(statement) = header::read(lexer, self.text, keyword) else { return };
        match self.skim.padding.last_mut() {
            Some(last) if self.text[last.end as usize..keyword.start as usize].trim().is_empty() => {
                last.end = statement.span.end
            }
            _ => self.skim.padding.push(statement.span),
        }
        if &self.text[keyword.range()] == "package" {
            self.skim.package = statement.path;
        } else {
            self.skim.has_aliases |= statement.aliased;
            self.skim.imports.push(statement);
        }
    }

    fn mark(&mut self, byte: u8, at: u32, lexer: &Lexer) {
        let body = match self.open.last_mut() {
            Some(Open::Members(members, _)) => members.mark(&mut self.skim, byte, self.recent, self.kotlin),
            _ => Body::Other,
        };
        match (byte, body) {
            (_, Body::Members(members)) => {
                self.open.push(Open::Members(members, if byte == b'(' { b')' } else { b'}' }))
            }
            (b'{', Body::Function) => self.open.push(Open::Function(at, self.skim.words.len() as u32)),
            (b'{', Body::Other) => self.open.push(Open::Other(b'}')),
            (b'(', _) => self.open.push(Open::Other(b')')),
            (b'[', _) => {
                if matches!(self.recent[1], Token::Word(span) if &self.text[span.range()] == "new") {
                    self.skim.words.push(Word::of(Word::NEW_ARRAY));
                }
                self.open.push(Open::Other(b']'));
            }
            (b'}' | b')' | b']', _) => self.close(byte, at),
            (b'=', _) => match self.recent[0] {
                Token::Mark(b'+', _) if !lexer.peek().is_ascii_digit() => self.skim.words.push(Word::of(Word::APPEND)),
                Token::Word(_) if lexer.peek() != b'=' => {
                    self.assigned = self.skim.words.last().copied();
                    self.skim.words.extend(self.assigned.map(Word::assigned));
                }
                _ => {}
            },
            (b';', _) => self.assigned = None,
            _ => {}
        }
    }

    fn close(&mut self, byte: u8, at: u32) {
        if self.open.len() == 1 {
            self.skim.unbalanced = true;
            return;
        }
        // A brace closes the parentheses that were left open inside it; a stray parenthesis closes nothing.
        while self.open.len() > 2 && byte == b'}' && self.open.last().is_some_and(|open| closer(open) != byte) {
            self.open.pop();
            self.skim.unbalanced = true;
        }
        if self.open.last().is_some_and(|open| closer(open) != byte) {
            self.skim.unbalanced = true;
            return;
        }
        let closed = self.open.pop().expect("the file itself stays open");
        if let Open::Function(start, first_word) = closed {
            self.skim
                .blocks
                .push(Block { span: Span { start, end: at + 1 }, words: first_word..self.skim.words.len() as u32 });
        }
    }

    fn finish(mut self, unterminated: bool) -> Skim {
        for open in self.open.iter().skip(1).rev() {
            self.skim.closers.extend(['\n', char::from(closer(open))]);
        }
        self.skim.unbalanced |= unterminated || self.open.len() > 1;
        self.skim.filter = WordFilter::of(&self.skim.words);
        self.skim
    }
}

fn closer(open: &Open) -> u8 {
    match open {
        Open::Members(_, closer) | Open::Other(closer) => *closer,
        _ => b'}',
    }
}
