//! What a person types to find their way among the bot's pages. Its meaning depends on the page and the buttons in sight.

use serde::Deserialize;

use crate::vocabulary::{begins_with, has_all, vocabulary, words_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Steering {
    Back,
    More,
    Next,
    /// `не понял`
    Lost,
    /// `не знаю`
    GiveUp,
    BackToRules,
    /// `почему на доске два ряда цифр?`
    #[serde(rename = "rows")]
    NumberRows,
}

vocabulary!(PHRASES: Steering = "steering.txt");
vocabulary!(FILLER: &'static str = "steering-filler.txt");
vocabulary!(ROW_QUESTIONS: Steering = "number-rows.txt");

impl Steering {
    /// `None` for a message that says anything else as well.
    pub fn read(text: &str) -> Option<Self> {
        if text.contains(char::is_numeric) {
            return None;
        }
        let words = words_of(text);
        let is_said = |word: &String| FILLER.class_of(word).is_none();
        let said = &words[words.iter().position(is_said)?..=words.iter().rposition(is_said)?];
        let is_whole = |phrase: &str| {
            [said, &words[..]]
                .iter()
                .any(|words| words.len() == phrase.split(' ').count() && begins_with(words, phrase))
        };
        let whole = PHRASES.entries().find(|(_, phrase)| is_whole(phrase));
        whole.or_else(|| ROW_QUESTIONS.entries().find(|(_, entry)| has_all(&words, entry))).map(|(class, _)| class)
    }
}

/// Whether a message has just the words of a button's label. Figures alone are too easily something else.
pub fn is_label(text: &str, label: &str) -> bool {
    text.contains(char::is_alphabetic) && words_of(text) == words_of(label)
}
