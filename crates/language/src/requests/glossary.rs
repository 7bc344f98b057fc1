//! Questions about what a term means.

use serde::Deserialize;

use crate::endings::Ending;
use crate::message::normalized;
use crate::quote;
use crate::vocabulary::{begins_with, vocabulary, words_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GlossaryRequest {
    List,
    Define(Term),
    /// A number that the bot has shown somewhere.
    Number(u16),
    /// The words that were asked about, which are no term.
    Unknown(String),
}

/// A term of the glossary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(&'static str);

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Before,
    After,
    Article,
    Plain,
}

vocabulary!(NAMES: &'static str = "terms.txt");
vocabulary!(QUESTIONS: Class = "term-questions.txt");

/// The most words before a question, and the most in what it asks about.
const MAX_LEAD_IN: usize = 3;
const MAX_SUBJECT: usize = 4;

impl Term {
    /// All terms, in the order of the glossary.
    pub fn all() -> Vec<Self> {
        let mut terms: Vec<_> = NAMES.entries().map(|(id, _)| Self(id)).collect();
        terms.dedup();
        terms
    }

    /// What stands for the term in the keys of its texts and in its button.
    pub fn id(self) -> &'static str {
        self.0
    }
}

impl GlossaryRequest {
    /// Reads the text after `/glossary`.
    pub(crate) fn read(text: &str) -> Self {
        Self::in_words(text).unwrap_or_else(|| Self::about(&words_of(text)))
    }

    /// Reads a message that asks about a term with no command. `None` for any other.
    pub(crate) fn in_words(text: &str) -> Option<Self> {
        let words = words_of(text);
        subject(&words, text.is_ascii()).map(Self::about)
    }

    fn about(subject: &[String]) -> Self {
        let corrected = || find(&words_of(&normalized(&subject.join(" "))));
        match find(subject).or_else(corrected) {
            Some((term, _)) => Self::Define(term),
            None if subject.is_empty() => Self::List,
            None => number(subject).map_or_else(|| Self::Unknown(quote(&subject.join(" "))), Self::Number),
        }
    }
}

/// The words that a question asks the meaning of. An English one may be about anything, so its term must be known.
fn subject(words: &[String], is_english: bool) -> Option<&[String]> {
    let length = |phrase: &str| phrase.split(' ').count();
    let place = |phrase: &str| (0..words.len()).find(|&at| begins_with(&words[at..], phrase));
    let after_question = QUESTIONS.entries_of(Class::Before).find_map(|phrase| {
        let at = (0..words.len().min(MAX_LEAD_IN + 1)).find(|&at| begins_with(&words[at..], phrase))?;
        Some(&words[at + length(phrase)..]).filter(|rest| !rest.is_empty())
    });
    let before_question = || {
        QUESTIONS.entries_of(Class::After).find_map(|phrase| {
            let (subject, end) = words.split_at(words.len().checked_sub(length(phrase))?);
            begins_with(end, phrase).then_some(subject)
        })
    };
    let subject =
        after_question.or_else(before_question).filter(|subject| (1..=MAX_SUBJECT).contains(&subject.len()))?;
    let is_plain_question = QUESTIONS.entries_of(Class::Plain).any(|phrase| place(phrase).is_some());
    let named_words = subject.iter().filter(|word| !QUESTIONS.is(word, Class::Article)).count();
    let is_term = find(subject).is_some_and(|(_, length)| length == named_words || !is_english);
    (is_term || is_plain_question || number(subject).is_some()).then_some(subject)
}

fn number(subject: &[String]) -> Option<u16> {
    let [word] = subject else { return None };
    word.parse().ok()
}

/// The term with the longest name among the words, and that name's length in words.
fn find(words: &[String]) -> Option<(Term, usize)> {
    let fit = |(id, name): (&'static str, &str)| {
        let length = name.split(' ').count();
        let is_form =
            |window: &&[String]| window.iter().zip(name.split(' ')).all(|(word, name)| is_form_of(word, name));
        let is_exact = begins_with(words.windows(length).find(is_form)?, name);
        Some((Term(id), length, is_exact))
    };
    let best = NAMES.entries().filter_map(fit).max_by_key(|&(_, length, is_exact)| (length, is_exact));
    best.map(|(term, length, _)| (term, length))
}

/// Whether a word is `name` in some case or number.
fn is_form_of(word: &str, name: &str) -> bool {
    let stem = name.trim_end_matches(|letter| Ending::Term.has_letter(letter));
    let is_ending =
        |ending: &str| ending.chars().count() <= 3 && ending.chars().all(|letter| Ending::TermCase.has_letter(letter));
    word == name || word.strip_prefix(stem).is_some_and(is_ending) && stem.chars().count() > 2
}

#[cfg(test)]
mod tests {
    use super::*;

    fn term(text: &str) -> Option<&'static str> {
        if let GlossaryRequest::Define(term) = GlossaryRequest::in_words(text)? { Some(term.id()) } else { None }
    }

    #[test]
    fn every_name_finds_its_own_term() {
        for (id, name) in NAMES.entries() {
            assert_eq!(term(&format!("что такое {name}?")), Some(id), "{name}");
        }
    }

    #[test]
    fn questions_are_read_as_people_put_them() {
        assert_eq!(term("А что значит «анкер»?"), Some("anchor"));
        assert_eq!(term("шоты это что"), Some("shot"));
        assert_eq!(term("what is a take point"), Some("take-point"));
        assert_eq!(term("что за правило Кроуфорда"), Some("crawford"));
        for text in ["тейк", "что ты умеешь?", "what is my pip count", "92 100 что это", "что это"]
        {
            assert_eq!(GlossaryRequest::in_words(text), None, "{text}");
        }
    }
}
