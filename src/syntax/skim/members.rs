//! Follows the declarations of one file or class body, token by token. Sees nothing in brackets.

use super::lexer::{Lexer, Token};
use crate::model::{Declaration, Declared, Skim, Word};

/// What an opening brace starts.
pub enum Body {
    Class(Members),
    Function,
    Other,
}

/// The part of a declaration that is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    Nothing,
    ClassName,
    ClassHeader,
    Supertypes,
    FunctionName,
    /// Between a function's name and its body.
    Signature,
    FieldName,
    FieldType,
    /// An initializer or expression body that the type is inferred from.
    Inferred,
    /// An initializer or expression body after a declared type.
    Expression,
    EnumConstants,
}

pub struct Members {
    is_file: bool,
    /// Whether fields here are static without saying so.
    is_object: bool,
    reading: Reading,
    /// The declaration that hints go to.
    current: usize,
    angles: u32,
    /// The modifiers or keyword of the declaration being read.
    is_static: bool,
    is_constant: bool,
    is_enum: bool,
    /// The last two words, the nearer first.
    last: [Word; 2],
}

impl Members {
    pub fn of_file() -> Self {
        Self { is_file: true, ..Self::of_class(true, Reading::Nothing) }
    }

    fn of_class(is_object: bool, reading: Reading) -> Self {
        let last = [Word::default(); 2];
        Self {
            is_file: false,
            is_object,
            reading,
            current: 0,
            angles: 0,
            is_static: false,
            is_constant: false,
            is_enum: false,
            last,
        }
    }

    fn declare(&mut self, skim: &mut Skim, what: Declared, word: Word, next: Reading) {
        let static_state = what == Declared::Field && (self.is_object || self.is_static) && !self.is_constant;
        let first = skim.hints.len() as u32;
        (self.current, self.reading, self.angles) = (skim.declarations.len(), next, 0);
        skim.declarations.push(Declaration { what, word, top_level: self.is_file, static_state, hints: first..first });
    }

    fn hint(&self, skim: &mut Skim, word: Word) {
        skim.hints.push(word);
        skim.declarations[self.current].hints.end = skim.hints.len() as u32;
    }

    fn class_word(&mut self, skim: &mut Skim, word: Word) {
        match self.reading {
            Reading::ClassName => self.declare(skim, Declared::Type, word, Reading::ClassHeader),
            Reading::Supertypes if self.angles == 0 => self.hint(skim, word),
            _ => {}
        }
    }

    pub fn java_word(&mut self, skim: &mut Skim, name: &str, word: Word, previous: Token) {
        match (self.reading, name) {
            (Reading::Nothing, "class" | "interface" | "enum" | "record")
                if !matches!(previous, Token::Mark(b'.', _)) =>
            {
                (self.reading, self.is_enum, self.is_static) = (Reading::ClassName, name == "enum", false);
            }
            (Reading::Nothing, "static") => self.is_static = true,
            (
                Reading::Nothing,
                "boolean" | "byte" | "char" | "short" | "int" | "long" | "float" | "double" | "String",
            ) if self.angles == 0 => {
                self.is_constant = true;
            }
            (Reading::ClassHeader, "extends" | "implements") if self.angles == 0 => self.reading = Reading::Supertypes,
            (Reading::Signature, "default") => self.reading = Reading::Expression,
            _ => self.class_word(skim, word),
        }
        self.last = [word, self.last[0]];
    }

    pub fn kotlin_word(&mut self, skim: &mut Skim, name: &str, word: Word, is_member_access: bool, lexer: &Lexer) {
        let keyword = if is_member_access { "" } else { name };
        match (self.reading, keyword) {
            (_, "class" | "interface" | "object" | "typealias") => {
                (self.reading, self.is_static, self.angles) = (Reading::ClassName, name == "object", 0);
                self.is_enum = self.last[0] == Word::of("enum");
            }
            (_, "fun") => (self.reading, self.angles) = (Reading::FunctionName, 0),
            (_, "val" | "var") => {
                (self.reading, self.is_static, self.angles) = (Reading::FieldName, false, 0);
                self.is_constant = self.last[0] == Word::of("const");
            }
            (Reading::FieldName, _) if self.angles == 0 && !matches!(lexer.peek(), b'.' | b'<' | b'?') => {
                self.declare(skim, Declared::Field, word, Reading::FieldType);
            }
            (Reading::ClassHeader, "constructor") => {}
            (_, "init" | "constructor") if !matches!(self.reading, Reading::FunctionName | Reading::FieldName) => {
                self.reading = Reading::Nothing
            }
            (Reading::FieldType, "by") => self.start_expression(skim),
            (Reading::Signature | Reading::FieldType, _) if self.angles == 0 => self.hint(skim, word),
            (Reading::Inferred, _) => self.hint(skim, word),
            _ => self.class_word(skim, word),
        }
        self.last = [word, self.last[0]];
    }

    pub fn literal(&mut self, skim: &mut Skim, previous: Token) {
        if matches!(self.reading, Reading::Inferred | Reading::Expression)
            && matches!(previous, Token::Mark(b'=', _))
            && self.is_object
        {
            let field = &mut skim.declarations[self.current];
            field.static_state &= field.hints.len() > 1;
        }
    }

    pub fn mark(&mut self, skim: &mut Skim, byte: u8, recent: [Token; 2], kotlin: bool) -> Body {
        match (self.reading, byte) {
            (_, b'<') => self.angles += 1,
            (_, b'>') => self.angles = self.angles.saturating_sub(1),
            (Reading::ClassName | Reading::ClassHeader | Reading::Supertypes, b'{') => {
                let first = if self.is_enum && !kotlin { Reading::EnumConstants } else { Reading::Nothing };
                let body = Self::of_class(self.is_static, first);
                self.end();
                return Body::Class(body);
            }
            (Reading::Signature, b'{') => {
                self.end();
                return Body::Function;
            }
            (Reading::Nothing, b'{') if !kotlin || self.last[0] == Word::of("init") => {
                self.end();
                return Body::Function;
            }
            _ if kotlin => self.kotlin_mark(skim, byte, recent[0]),
            _ => self.java_mark(skim, byte, recent),
        }
        Body::Other
    }

    fn start_expression(&mut self, skim: &Skim) {
        let declared_type = skim.hints_of(&skim.declarations[self.current]);
        let is_inferred = declared_type.last().is_none_or(|&last| last == Word::of("get"));
        self.reading = if is_inferred { Reading::Inferred } else { Reading::Expression };
    }

    fn end(&mut self) {
        (self.reading, self.angles, self.last) = (Reading::Nothing, 0, [Word::default(); 2]);
        (self.is_static, self.is_constant, self.is_enum) = (false, false, false);
    }

    fn java_mark(&mut self, skim: &mut Skim, byte: u8, recent: [Token; 2]) {
        let names_member = matches!(recent, [Token::Word(_), before] if !matches!(before, Token::Mark(b'@' | b'.', _)));
        match (self.reading, byte) {
            (Reading::Nothing, b'[') => self.is_constant = false,
            (Reading::Nothing, b'(') if names_member => {
                self.declare(skim, Declared::Function, self.last[0], Reading::Signature);
                if matches!(recent[1], Token::Word(_)) {
                    self.hint(skim, self.last[1]);
                }
            }
            (Reading::Nothing, b'=' | b';') if self.last[1] != Word::default() => {
                self.declare(skim, Declared::Field, self.last[0], Reading::Expression);
                if matches!(recent, [Token::Word(_), Token::Word(_)]) {
                    self.hint(skim, self.last[1]);
                }
            }
            _ => {}
        }
        if byte == b';' {
            self.end();
        }
    }

    fn kotlin_mark(&mut self, skim: &mut Skim, byte: u8, previous: Token) {
        match (self.reading, byte) {
            (Reading::ClassName, b':') => self.declare(skim, Declared::Type, Word::default(), Reading::Supertypes),
            (Reading::ClassHeader, b':' | b'=') if self.angles == 0 => self.reading = Reading::Supertypes,
            (Reading::FunctionName, b'(') if self.angles == 0 && matches!(previous, Token::Word(_)) => {
                match self.last[0] == Word::of("fun") {
                    true => self.reading = Reading::Nothing,
                    false => self.declare(skim, Declared::Function, self.last[0], Reading::Signature),
                }
            }
            (Reading::Signature | Reading::FieldType, b'=') => self.start_expression(skim),
            _ => {}
        }
    }
}
