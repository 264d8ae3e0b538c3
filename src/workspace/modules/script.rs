//! The names that a Groovy or Kotlin script, a properties file or a version catalog gives values to.

/// A part of an expression that may stand for a number.
#[derive(Debug, PartialEq, Eq)]
pub enum Operand {
    Number(u32),
    Name(String),
}

#[derive(Debug, Default)]
pub struct Script {
    assignments: Vec<Assignment>,
    texts: Vec<String>,
    /// Its code in lower case, without comments.
    words: String,
}

#[derive(Debug)]
struct Assignment {
    name: String,
    value: Vec<Operand>,
    /// Written as a call (`minSdk 21`), which sets something but defines no name.
    is_call: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Word(&'a str),
    Text(&'a str),
    Mark(char),
}

impl Script {
    pub fn from_code(code: &str) -> Self {
        let tokens = tokens(code);
        let mut script = Self::default();
        for (index, &token) in tokens.iter().enumerate() {
            match token {
                Token::Word(word) => script.words.push_str(word),
                Token::Mark(mark) => script.words.push(mark),
                Token::Text(text) => {
                    script.words.push_str(text);
                    script.texts.push(text.into());
                }
            }
            script.assignments.extend(assignment(&tokens[index..]));
        }
        script.words.make_ascii_lowercase();
        script
    }

    pub fn from_properties(text: &str) -> Self {
        Self::of_numbers(
            text.lines().filter_map(|line| line.split_once(['=', ':'])).map(|(key, value)| (key.trim().into(), value)),
        )
    }

    pub fn from_catalog(text: &str) -> Self {
        let catalog: toml::Table = text.parse().unwrap_or_default();
        let versions = catalog.get("versions").and_then(toml::Value::as_table).into_iter().flatten();
        Self::of_numbers(versions.filter_map(|(alias, value)| Some((catalog_name(alias), value.as_str()?))))
    }

    fn of_numbers<'a>(pairs: impl Iterator<Item = (String, &'a str)>) -> Self {
        let assignments = pairs.filter_map(|(name, value)| {
            Some(Assignment { name, value: vec![Operand::Number(value.trim().parse().ok()?)], is_call: false })
        });
        Self { assignments: assignments.collect(), ..Self::default() }
    }

    /// The values that the name is set to, by assignment or by call.
    pub fn settings(&self, name: &str) -> impl Iterator<Item = &[Operand]> {
        self.assignments.iter().filter(move |it| it.name == name).map(|it| it.value.as_slice())
    }

    pub fn definitions(&self, name: &str) -> impl Iterator<Item = &[Operand]> {
        self.assignments.iter().filter(move |it| !it.is_call && it.name == name).map(|it| it.value.as_slice())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(String::as_str)
    }

    pub fn mentions(&self, lower_case: &[&str]) -> bool {
        lower_case.iter().any(|word| self.words.contains(word))
    }
}

/// Gradle treats `-`, `_` and `.` in an alias alike.
fn catalog_name(alias: &str) -> String {
    format!("versions.{}", alias.replace(['-', '_'], "."))
}

fn assignment(tokens: &[Token]) -> Option<Assignment> {
    use Token::{Mark, Text, Word};
    let (name, value, is_call) = match tokens {
        [Word(_), Mark('='), Mark('='), ..] => return None,
        [Word(name), Mark(':'), Word(_), Mark('='), value @ ..]
        | [Word(name), Word("by"), Word("extra"), value @ ..]
        | [Word(name) | Text(name), Mark('=' | ':'), value @ ..]
        | [Text(name), Mark(']'), Mark('='), value @ ..]
        | [Word("set"), Mark('('), Text(name), Mark(','), value @ ..] => (name, value, false),
        [Word(name), Mark('{'), Mark('\n'), Word("version"), Mark('='), value @ ..]
        | [Word(name), Mark('{'), Word("version"), Mark('='), value @ ..]
        | [Word(name), Mark('('), value @ ..] => (name, value, true),
        [Word(name), Word(_) | Text(_), ..] => (name, &tokens[1..], true),
        _ => return None,
    };
    if is_call && !name.starts_with("minSdk") {
        return None;
    }
    Some(Assignment { name: (*name).into(), value: operands(value), is_call })
}

/// The numbers and names in the expression that starts the tokens.
fn operands(tokens: &[Token]) -> Vec<Operand> {
    const LONGEST: usize = 48;
    let tokens = tokens.strip_prefix(&[Token::Mark('\n')]).unwrap_or(tokens);
    let (mut found, mut chain, mut depth) = (Vec::new(), Vec::new(), 0);
    for (index, &token) in tokens.iter().enumerate().take(LONGEST) {
        let next = tokens.get(index + 1).copied();
        match token {
            Token::Word(word) if next != Some(Token::Mark('(')) => chain.push(word),
            Token::Mark('.') => {}
            Token::Mark('\n') if next == Some(Token::Mark('.')) => {}
            Token::Mark('\n' | ';' | ',' | '}' | ')' | ']') if depth == 0 => break,
            _ => {
                found.extend(reference(&std::mem::take(&mut chain)));
                match token {
                    Token::Mark('(' | '[' | '{') => depth += 1,
                    Token::Mark(')' | ']' | '}') => depth -= 1,
                    Token::Text(text) => {
                        let name = text.trim_matches(['$', '{', '}']);
                        found.extend([operand(name), Operand::Name(catalog_name(name))]);
                    }
                    _ => {}
                }
            }
        }
    }
    found.extend(reference(&chain));
    found
}

/// `libs.versions.sdk.min` is a catalog's alias; `rootProject.ext.sdk` is known by its last name.
fn reference(chain: &[&str]) -> impl Iterator<Item = Operand> + use<> {
    let alias = chain.iter().skip(1).position(|&name| name == "versions").map(|at| chain[at + 2..].join("."));
    let last = chain.iter().rfind(|&&name| !matches!(name, "as" | "Int" | "int" | "Integer" | "String"));
    alias.map(|alias| Operand::Name(catalog_name(&alias))).into_iter().chain(last.map(|name| operand(name)))
}

fn operand(word: &str) -> Operand {
    word.parse().map_or_else(|_| Operand::Name(word.into()), Operand::Number)
}

fn tokens(code: &str) -> Vec<Token<'_>> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else if rest.starts_with("/*") {
            rest.find("*/").map_or(rest.len(), |end| end + 2)
        } else if is_word(first) {
            let length = rest.find(|letter| !is_word(letter)).unwrap_or(rest.len());
            tokens.push(Token::Word(&rest[..length]));
            length
        } else if matches!(first, '"' | '\'' | '`') {
            let end = rest[1..].find([first, '\n']).map_or(rest.len(), |end| end + 1);
            tokens.push(Token::Text(&rest[1..end]));
            end + usize::from(rest[end..].starts_with(first))
        } else {
            if first == '\n' || !first.is_whitespace() {
                tokens.push(Token::Mark(first));
            }
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    tokens
}
