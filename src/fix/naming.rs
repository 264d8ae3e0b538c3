//! Names for new variables and fields that collide with nothing.

use crate::analysis::Analysis;
use crate::model::{Kind, Node, Role, Word};

const KEYWORDS: &[&str] = &["object", "class", "package", "interface", "in", "is", "fun", "val", "var", "char", "int"];

/// `inputStream` for `InputStream`, `urlConnection` for `URLConnection`.
pub fn variable_for(type_name: &str) -> String {
    let capitals = type_name.bytes().take_while(u8::is_ascii_uppercase).count();
    let lowered = if capitals > 1 && capitals < type_name.len() { capitals - 1 } else { capitals };
    format!("{}{}", type_name[..lowered].to_ascii_lowercase(), &type_name[lowered..])
}

/// `title` for `mTitle`.
pub fn without_field_prefix(name: &str) -> String {
    name.strip_prefix('m')
        .filter(|rest| rest.starts_with(char::is_uppercase))
        .map_or_else(|| name.to_owned(), variable_for)
}

/// `DATE_FORMAT` for `dateFormat`.
pub fn constant_for(name: &str) -> String {
    let mut constant = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if letter.is_uppercase() && after_lowercase {
            constant.push('_');
        }
        after_lowercase = letter.is_lowercase();
        constant.extend(letter.to_uppercase());
    }
    constant
}

fn first_free(wishes: &[&str], is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{}{number}", wishes[0]));
    let mut names = wishes.iter().map(|&wish| wish.to_owned()).chain(numbered);
    names.find(|name| !KEYWORDS.contains(&name.as_str()) && !is_taken(name)).unwrap_or_default()
}

/// The first of the wishes that the member around `at` does not mention, or the first with a number.
pub fn free_local(at: Node, wishes: &[&str]) -> String {
    let scope = at.member().unwrap_or(at);
    first_free(wishes, |name| scope.descendants().any(|node| node.name() == name && is_variable(node)))
}

/// Whether the node declares a variable or may read one. A method's name collides with none.
pub fn is_variable(node: Node) -> bool {
    !(matches!(node.kind(), Kind::Call | Kind::Select) && node.has_child(Role::Receiver))
}

/// The same for a field: unused in the class's file, and in the files of its supertypes and subclasses.
pub fn free_field<'p>(cx: &Analysis<'p>, class: Node<'p>, wishes: &[&str]) -> String {
    let files = cx.family_files(class);
    let is_imported = |name: &str| class.file.skim.imports.iter().any(|it| class.file.text(it.name) == name);
    first_free(wishes, |name| {
        is_imported(name) || files.iter().chain([&class.file]).any(|file| file.skim.mentions(Word::of(name)))
    })
}
