//! The words of the pages that run in a browser, as JSON for their scripts.

use serde_json::Value;

use super::language::keys;
use super::{Argument, Language};

/// The values that a script may put into a text. Each stays in the text as `{name}`, for the script to fill in.
const PLACEHOLDERS: [&str; 9] = ["name", "point", "first", "last", "count", "mine", "theirs", "length", "value"];

/// Every text of the app, by its key.
pub fn all(language: Language) -> Value {
    with_prefixes(language, &["editor-", "page-"])
}

/// The texts of the board and its editor, by their keys.
pub fn of_editor(language: Language) -> Value {
    with_prefixes(language, &["editor-"])
}

fn with_prefixes(language: Language, prefixes: &[&str]) -> Value {
    let text = |key: &str| {
        let arguments = PLACEHOLDERS.map(|name| (name, Argument::from(format!("{{{name}}}"))));
        language.text(key, arguments.into()).plain()
    };
    let wanted = keys().filter(|key| prefixes.iter().any(|prefix| key.starts_with(prefix)));
    wanted.map(|key| (key, text(key))).collect()
}
