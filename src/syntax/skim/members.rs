//! Follows the declarations of one file, class body or primary constructor, token by token.
//! Sees nothing in brackets.

use super::lexer::{Lexer, Token};
use crate::model::{Declaration, Declared, Skim, Word};
use crate::platform::{accessor_name, property_name};

/// What an opening bracket starts.
pub enum Body {
    Members(Members),
    Function,
    Other,
}

/// The part of a declaration that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Reading {
    #[default]
    Nothing,
    ClassName,
    ClassHeader,
    Supertypes,
    FunctionName,
    /// Between a function's name and its body.
    Signature,
    FieldName,
    FieldType,
    /// An initializer, or an expression body that the type is inferred from.
    Described,
    /// An expression that adds nothing to what is known of its declaration.
    Expression,
    EnumConstants,
}

#[derive(Default)]
pub struct Members {
    is_file: bool,
    /// Whether fields here are static without saying so.
    is_object: bool,
    is_constructor: bool,
    /// Whether the primary constructor has an annotation, such as `@Inject`.
    is_annotated: bool,
    /// Whether the last `(` groups an expression or starts a function type, rather than being a call's.
    in_group: bool,
    reading: Reading,
    /// The declaration that hints go to.
    current: usize,
    angles: u32,
    /// The modifiers or keyword of the declaration being read.
    is_static: bool,
    is_final: bool,
    is_private: bool,
    /// The other name of the last word, if that is a member's name.
    twin: Option<Word>,
    is_enum: bool,
    /// A Java member's words so far: its type, then its name.
    pending: Vec<Word>,
    last: Word,
}

fn is_modifier(name: &str) -> bool {
    matches!(
        name,
        "public"
            | "protected"
            | "private"
            | "internal"
            | "abstract"
            | "open"
            | "override"
            | "lateinit"
            | "const"
            | "suspend"
            | "inline"
            | "companion"
            | "data"
            | "sealed"
            | "enum"
            | "operator"
            | "volatile"
            | "transient"
            | "synchronized"
            | "new"
            | "null"
    )
}

impl Members {
    pub fn of_file() -> Self {
        Self { is_file: true, is_object: true, ..Self::default() }
    }

    fn declare(&mut self, skim: &mut Skim, what: Declared, word: Word, next: Reading) {
        let (is_static, is_mutable) = (self.is_object || self.is_static, !self.is_final);
        let first = skim.hints.len() as u32;
        (self.current, self.reading, self.angles) = (skim.declarations.len(), next, 0);
        skim.declarations.push(Declaration {
            what,
            word,
            top_level: self.is_file,
            is_private: std::mem::take(&mut self.is_private),
            twin: self.twin.take(),
            is_static,
            is_mutable,
            is_given: self.is_constructor && !self.is_annotated,
            hints: first..first,
        });
    }

    fn hint(&self, skim: &mut Skim, word: Word) {
        let hints = &mut skim.declarations[self.current].hints;
        // The hints of a nested declaration may have come between.
        if hints.end as usize != skim.hints.len() {
            let start = skim.hints.len() as u32;
            skim.hints.extend_from_within(hints.start as usize..hints.end as usize);
            hints.start = start;
        }
        skim.hints.push(word);
        hints.end = skim.hints.len() as u32;
    }

    fn class_word(&mut self, skim: &mut Skim, word: Word) {
        match self.reading {
            Reading::ClassName => {
                self.declare(skim, Declared::Type, word, Reading::ClassHeader);
                if self.is_enum {
                    self.hint(skim, Word::of("Enum"));
                }
            }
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
            (Reading::Nothing, "final") => self.is_final = true,
            (Reading::Nothing, "private") => self.is_private = true,
            _ if is_modifier(name) || matches!(previous, Token::Mark(b'@', _)) => {}
            (Reading::Nothing, _) => {
                self.pending.push(word);
                self.twin = property_name(name, "get").map(Word::of);
            }
            (Reading::ClassHeader, "extends" | "implements") if self.angles == 0 => self.reading = Reading::Supertypes,
            (Reading::Signature, "default") => self.reading = Reading::Expression,
            _ => self.class_word(skim, word),
        }
    }

    pub fn kotlin_word(&mut self, skim: &mut Skim, name: &str, word: Word, recent: [Token; 2], lexer: &Lexer) {
        let is_member_access =
            matches!(recent, [Token::Mark(b'.', _), _] | [Token::Mark(b':', _), Token::Mark(b':', _)]);
        match (self.reading, if is_member_access { "" } else { name }) {
            _ if matches!(recent[0], Token::Mark(b'@', _)) => self.is_annotated |= self.reading == Reading::ClassHeader,
            (_, "class" | "interface" | "object" | "typealias") => {
                (self.reading, self.is_static, self.angles) = (Reading::ClassName, name == "object", 0);
                (self.is_enum, self.is_annotated) = (self.last == Word::of("enum"), false);
            }
            (_, "fun") => (self.reading, self.angles) = (Reading::FunctionName, 0),
            (_, "val" | "var") => {
                (self.reading, self.is_static, self.is_final, self.angles) =
                    (Reading::FieldName, false, name == "val", 0)
            }
            (Reading::FieldName, _) if self.angles == 0 && !matches!(lexer.peek(), b'.' | b'<' | b'?') => {
                self.twin = (!self.is_private).then(|| Word::of(accessor_name(name, "get")));
                self.declare(skim, Declared::Field, word, Reading::FieldType);
            }
            (_, "private") => self.is_private = true,
            (Reading::ClassHeader, "constructor") | (_, "set") if self.is_private => self.is_private = false,
            (Reading::ClassHeader, "constructor") => {}
            (_, "init" | "constructor") if !matches!(self.reading, Reading::FunctionName | Reading::FieldName) => {
                self.reading = Reading::Nothing
            }
            (Reading::FieldType, "by") => self.reading = Reading::Described,
            (Reading::Signature | Reading::FieldType | Reading::Described, keyword) if !is_modifier(keyword) => {
                self.hint(skim, word)
            }
            (Reading::Supertypes, keyword) if is_modifier(keyword) => {}
            _ => self.class_word(skim, word),
        }
        self.last = word;
    }

    pub fn mark(&mut self, skim: &mut Skim, byte: u8, recent: [Token; 2], kotlin: bool) -> Body {
        match (self.reading, byte) {
            (_, b'<') => self.angles += 1,
            (_, b'>') => self.angles = self.angles.saturating_sub(1),
            (Reading::ClassName | Reading::ClassHeader | Reading::Supertypes, b'{') => {
                let reading = if self.is_enum && !kotlin { Reading::EnumConstants } else { Reading::Nothing };
                let body = Self { is_object: self.is_static, reading, ..Self::default() };
                self.end();
                return Body::Members(body);
            }
            (Reading::ClassHeader, b'(') if kotlin => {
                return Body::Members(Self {
                    is_constructor: true,
                    is_annotated: self.is_annotated,
                    ..Self::default()
                });
            }
            (Reading::Signature | Reading::Nothing, b'{') if !self.is_constructor => {
                if self.reading == Reading::Signature || !kotlin || self.last == Word::of("init") {
                    self.end();
                    return Body::Function;
                }
            }
            _ if kotlin => self.kotlin_mark(skim, byte, recent[0]),
            _ => self.java_mark(skim, byte, recent),
        }
        Body::Other
    }

    fn end(&mut self) {
        (self.reading, self.angles, self.last) = (Reading::Nothing, 0, Word::default());
        (self.is_static, self.is_final, self.is_enum) = (false, false, false);
        self.is_private = false;
        self.pending.clear();
    }

    fn java_mark(&mut self, skim: &mut Skim, byte: u8, recent: [Token; 2]) {
        let names_member = matches!(recent, [Token::Word(_), before] if !matches!(before, Token::Mark(b'@' | b'.', _)));
        match (self.reading, byte) {
            (Reading::Nothing, b'[') => self.pending.insert(0, Word::of(Word::NEW_ARRAY)),
            (Reading::Nothing, b'(') if names_member => {
                self.declare_pending(skim, Declared::Function, Reading::Signature)
            }
            (Reading::Nothing, b'=' | b';') if !self.pending.is_empty() => {
                self.declare_pending(skim, Declared::Field, Reading::Expression);
                skim.declarations[self.current].is_given = byte == b';' && self.is_final;
            }
            _ => {}
        }
        if byte == b';' {
            self.end();
        }
    }

    fn declare_pending(&mut self, skim: &mut Skim, what: Declared, next: Reading) {
        let Some(name) = self.pending.pop() else { return };
        self.declare(skim, what, name, next);
        self.pending.iter().for_each(|&word| self.hint(skim, word));
    }

    fn kotlin_mark(&mut self, skim: &mut Skim, byte: u8, previous: Token) {
        match (self.reading, byte) {
            (Reading::ClassName, b':') => self.declare(skim, Declared::Type, Word::default(), Reading::Supertypes),
            (Reading::ClassHeader, b':' | b'=') if self.angles == 0 => self.reading = Reading::Supertypes,
            (Reading::FunctionName, b'(') if self.angles == 0 && matches!(previous, Token::Word(_)) => {
                match self.last == Word::of("fun") {
                    true => self.reading = Reading::Nothing,
                    false => self.declare(skim, Declared::Function, self.last, Reading::Signature),
                }
            }
            (Reading::Signature, b'=') if !skim.declarations[self.current].hints.is_empty() => {
                self.reading = Reading::Expression
            }
            (Reading::Signature | Reading::FieldType, b'=') => self.reading = Reading::Described,
            // A function type has no name of its own.
            (Reading::FieldType | Reading::Described, b'(') => {
                self.in_group =
                    !matches!(previous, Token::Word(_) | Token::Mark(b'>' | b')', _)) || self.last == Word::of("by");
                if self.in_group {
                    self.hint(skim, Word::of("Function"));
                }
            }
            (Reading::FieldType, b'-') => self.hint(skim, Word::of("Function")),
            (_, b',') if self.is_constructor && self.angles == 0 => self.end(),
            _ => {}
        }
    }

    /// Takes note of a word inside a bracket of an initializer, such as that of `by lazy { ... }`.
    pub fn inner_word(&self, skim: &mut Skim, word: Word, closer: u8) {
        let describes = closer == b'}' || self.in_group;
        if describes && self.reading == Reading::Described && skim.declarations[self.current].what == Declared::Field {
            self.hint(skim, word);
        }
    }
}
