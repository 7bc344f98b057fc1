//! What a person types to find their way among the bot's pages. Its meaning depends on the page and the buttons in sight.

use nardy::HEAD;
use serde::Deserialize;

use super::glossary::GlossaryRequest;
use crate::vocabulary::{begins_with, has_all, vocabulary, words_of};
use crate::{Candidate, Context, Intent, Understanding};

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
    /// Words that mean nothing to the bot, and so may be a question about the page.
    Puzzled,
}

vocabulary!(PHRASES: Steering = "steering.txt");
vocabulary!(FILLER: &'static str = "steering-filler.txt");
vocabulary!(ROW_QUESTIONS: Steering = "number-rows.txt");

impl Steering {
    /// `None` for a message that says anything else as well.
    fn read(text: &str) -> Option<Self> {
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

/// What a message may mean by the page in sight. These candidates go before those of its `general` reading.
pub(crate) fn candidates(text: &str, context: &Context, general: &Understanding) -> Vec<Candidate> {
    let Some(labels) = &context.labels else { return Vec::new() };
    if text.starts_with('/') {
        return Vec::new();
    }
    let mut intents: Vec<_> = Steering::read(text).map(Intent::Steer).into_iter().collect();
    let best = general.best();
    let is_vague = |best: &Intent| best.is_unclear() || matches!(best, Intent::Courtesy(_) | Intent::Choose(_));
    if best.is_some_and(is_vague) || general.rewrite.is_some() {
        intents.extend(labels.iter().position(|label| is_label(text, label)).map(Intent::Press));
    }
    if matches!(best, Some(Intent::Unclear { .. })) {
        if let Ok(point @ 1..=HEAD) = text.parse::<u8>() {
            intents.push(Intent::Glossary(GlossaryRequest::Number(point.into())));
        } else if !text.contains(char::is_numeric) {
            intents.push(Intent::Steer(Steering::Puzzled));
        }
    }
    intents.into_iter().map(|intent| Candidate::new("steering", intent)).collect()
}

/// Whether a message has just the words of a button's label. Figures alone are too easily something else.
fn is_label(text: &str, label: &str) -> bool {
    text.contains(char::is_alphabetic) && words_of(text) == words_of(label)
}
