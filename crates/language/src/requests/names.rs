//! The words by which a message names a member: «Борисом», `@anna_92`.

use crate::endings::Ending;
use crate::vocabulary::words_of;

/// A username, or a word that may be somebody's name in any grammatical case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(pub(super) String);

impl Name {
    pub(crate) fn all_in(text: &str) -> Vec<Self> {
        words_and_usernames(text).into_iter().map(Self).collect()
    }

    /// The username without its `@`, if this is one.
    pub fn username(&self) -> Option<&str> {
        self.0.strip_prefix('@')
    }

    /// Whether this is a form of one of the words of a full name. A username never is.
    pub fn fits(&self, full_name: &str) -> bool {
        let own = stems(&self.0);
        words_of(full_name).iter().any(|word| stems(word).iter().any(|stem| own.contains(stem)))
    }

    pub(super) fn is_inflection_of(&self, full_name: &str) -> bool {
        self.fits(full_name) && !words_of(full_name).contains(&self.0)
    }
}

/// A word, and what is left of it without each ending that it may have.
fn stems(word: &str) -> Vec<&str> {
    let shorter = Ending::Name.all().filter_map(|ending| word.strip_suffix(ending));
    std::iter::once(word).chain(shorter.filter(|stem| stem.chars().count() > 1)).collect()
}

/// The words of a text that are written as names: usernames, and capitalised words that begin no sentence.
pub(super) fn proper_names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split_whitespace();
    let begins_sentence = std::iter::once(true).chain(words.clone().map(|word| word.ends_with(['.', '!', '?'])));
    let is_name = |&(word, is_first): &(&str, bool)| {
        let is_capitalised = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
        word.starts_with('@') || is_capitalised && !is_first
    };
    words.zip(begins_sentence).filter(is_name).map(|(word, _)| word.trim_end_matches([',', ':', '.', '!', '?']))
}

/// The text before the first username, that username with its `@`, and the text after it.
fn split_at_username(text: &str) -> Option<[&str; 3]> {
    let (at, _) =
        text.match_indices('@').find(|&(at, _)| text[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic()))?;
    let after = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    Some([&text[..at], &text[at..text.len() - after.len()], after])
}

/// The folded words and numbers of a text. A username is one word, and keeps its `@`.
pub(super) fn words_and_usernames(mut text: &str) -> Vec<String> {
    let mut words = Vec::new();
    while let Some([before, username, after]) = split_at_username(text) {
        words.extend(words_of(before));
        words.push(username.to_lowercase());
        text = after;
    }
    words.extend(words_of(text));
    words
}
