//! Requests for the rules of the games, and questions about one rule.

use nardy::{Game, HEAD};
use serde::{Deserialize, Serialize};

use super::glossary::GlossaryRequest;
use crate::message::Message;
use crate::vocabulary::{Vocabulary, has_all, vocabulary, words_of};
use crate::words::Word;
use crate::{Candidate, Context, Focus, Intent, Query};

/// What a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleTopic {
    /// How the two games differ.
    Differences,
    /// The set-up, the direction of play and the aim.
    Goal,
    Moving,
    Head,
    /// Which points are closed.
    Points,
    Hitting,
    Doubles,
    /// Six points in a row.
    Six,
    BearingOff,
    Winning,
    Cube,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RulesRequest {
    /// The game that is named or, in a question about one rule, the game on the board at hand.
    pub game: Option<Game>,
    /// `None` asks for the rules from their beginning.
    pub topic: Option<RuleTopic>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(untagged)]
enum Name {
    Game(Game),
    Topic(RuleTopic),
}

vocabulary!(NAMES: Name = "rule-names.txt");
vocabulary!(QUESTIONS: RuleTopic = "rule-questions.txt");
vocabulary!(WHOLE_QUESTIONS: RuleTopic = "rule-questions-whole.txt");
vocabulary!(OPENING_QUESTIONS: RuleTopic = "rule-questions-long-opening.txt");
vocabulary!(GENERAL_QUESTIONS: RuleTopic = "rule-questions-no-position.txt");

/// A longer message, or one with a number, may have a question's words and still be about something else.
const MAX_BRIEF_WORDS: usize = 6;
/// A game of long nardy is in its opening while a side has this many checkers on its head.
const OPENING_HEAD: u8 = 14;

impl RulesRequest {
    /// The intent of the text after `/rules`. A rule that has no screen, such as Crawford's, is looked up in the glossary.
    pub(crate) fn intent(text: &str, context: &Context) -> Intent {
        let words = words_of(text);
        let named = || {
            NAMES.entries().find_map(|(name, entry)| match name {
                Name::Topic(topic) if has_all(&words, entry) => Some(topic),
                _ => None,
            })
        };
        let game = named_game(&words);
        if let Some(topic) = asked(&QUESTIONS, &words).or_else(named) {
            return Intent::Rules(Self::about(topic, &words, context));
        }
        match GlossaryRequest::read(text) {
            term @ GlossaryRequest::Define(_) if game.is_none() => Intent::Glossary(term),
            _ => Intent::Rules(Self { game, topic: None }),
        }
    }

    /// Reads a message that asks about a rule with no command. `None` for any other.
    pub(crate) fn in_words(message: &Message, context: &Context) -> Option<Candidate> {
        let words = words_of(message.text);
        // Two numbers are a play or a position.
        if words.iter().filter(|word| word.starts_with(char::is_numeric)).count() > 1 {
            return None;
        }
        let is_brief = words.len() <= MAX_BRIEF_WORDS && !message.lexed.tokens.iter().any(|token| token.is_numeric());
        let intent = |topic| Intent::Rules(Self::about(topic, &words, context));
        if let Some(topic) = message.whole(WHOLE_QUESTIONS.entries()) {
            return Some(Candidate::new("rule", intent(topic)));
        }
        if let Some(topic) = asked(&QUESTIONS, &words) {
            return Some(Candidate { is_loose: !is_brief, ..Candidate::new("rule", intent(topic)) });
        }
        // The learned reader does not see the board, so it may not overrule a reading that rests on it.
        let questions = if is_long_opening(context) {
            &OPENING_QUESTIONS
        } else if is_brief && has_nothing_to_analyse(message, context) {
            &GENERAL_QUESTIONS
        } else {
            return None;
        };
        Some(Candidate::new("rule-by-context", intent(asked(questions, &words)?)))
    }

    fn about(topic: RuleTopic, words: &[String], context: &Context) -> Self {
        let game = named_game(words).or_else(|| board_at_hand(context).map(Query::game));
        Self { game: if topic == RuleTopic::Differences { None } else { game }, topic: Some(topic) }
    }
}

fn is_long_opening(context: &Context) -> bool {
    let position = board_at_hand(context).and_then(Query::position).filter(|position| position.game() == Game::Long);
    let is_early = position.is_some_and(|position| position.sides().iter().any(|side| side.on(HEAD) >= OPENING_HEAD));
    is_early && !matches!(context.focus, Focus::PlayExercise(_))
}

/// Whether neither the message nor the conversation has a position that «как ходить?» could be about.
fn has_nothing_to_analyse(message: &Message, context: &Context) -> bool {
    let is_free = matches!(context.focus, Focus::Position | Focus::Exercise { .. } | Focus::PlayExercise(_));
    is_free && context.last.is_none() && !message.lexed.words.has(Word::Start)
}

fn board_at_hand(context: &Context) -> Option<Query> {
    match context.focus {
        Focus::Match { .. } => context.match_board,
        Focus::PlayExercise(query) | Focus::Drill { query, .. } => Some(query),
        _ => context.last,
    }
}

fn named_game(words: &[String]) -> Option<Game> {
    Game::BOTH.into_iter().find(|&game| NAMES.has(words, Name::Game(game)))
}

fn asked(questions: &Vocabulary<RuleTopic>, words: &[String]) -> Option<RuleTopic> {
    questions.entries().find(|(_, entry)| has_all(words, entry)).map(|(topic, _)| topic)
}
