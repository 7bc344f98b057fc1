//! Results of members' matches and requests for ratings: `/result 7:4`, «проиграл Борису 4:7», `/rating длинные`.

use nardy::Game;
use serde::Deserialize;

pub use super::names::Name;
use super::names::words_and_usernames;
use super::quiz::Period;
use crate::lexer::{Kind, Lexed};
use crate::vocabulary::{vocabulary, words_of};
use crate::{Audience, Intent};

/// The most points that a result may have, and so the longest match.
pub const MAX_POINTS: u32 = 99;
/// A message with more words than this is no report of a result.
const MAX_WORDS: usize = 24;
/// A report in plain words may have this many words that are taken for names.
const MAX_NAMES: usize = 3;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Won,
    Beat,
    Lost,
    Win,
    Loss,
    Played,
    Result,
    Favour,
    Writer,
    WriterAsObject,
    Opponent,
    OpponentAsObject,
    Preposition,
    To,
    Short,
    Long,
    Strike,
    Restore,
    Not,
    Doubt,
    Wrong,
    Filler,
}

/// The words that say how a match has ended.
const OUTCOMES: [Class; 5] = [Class::Won, Class::Beat, Class::Lost, Class::Win, Class::Loss];

vocabulary!(WORDS: Class = "results.txt");

/// What follows `/result`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResultRequest {
    /// Nothing follows, so the latest results are wanted.
    List,
    Report(ReportedResult),
    Unreadable(ScoreFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreFault {
    /// The text does not have exactly two numbers of points.
    NoScore,
    Level,
    TooLarge,
    /// The winner has not reached this length, or the loser has reached it too.
    NotFinal {
        length: u32,
    },
}

/// A match that the writer has played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportedResult {
    /// The winner's points and then the loser's.
    pub points: [u32; 2],
    pub length: u32,
    pub game: Option<Game>,
    /// The words that may name the opponent.
    pub names: Vec<Name>,
    /// Whether the writer has won, unless one of the `possible_subjects` is who the verb is said of.
    writer_won: Option<bool>,
    possible_subjects: Vec<Name>,
}

/// An admin's request to strike a result out, or to let it count again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrikeRequest {
    /// With no number, the admin chooses from a list.
    pub number: Option<u32>,
    pub is_struck: bool,
}

/// What follows `/rating`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RatingRequest {
    pub game: Option<Game>,
    /// The words that may name the players whose record is wanted.
    pub names: Vec<Name>,
    /// The request is the bare word «рейтинг», which means the quizzes' league in a club that has played no match.
    pub may_mean_league: bool,
}

impl ReportedResult {
    /// Whether the writer has won against the opponent of this name. It is `None` where the words do not settle that:
    /// «обыграл Бориса» does, but in «выиграл Боря» the winner may be either.
    pub fn writer_won(&self, opponent: &str) -> Option<bool> {
        if self.possible_subjects.iter().all(|name| name.is_inflection_of(opponent)) { self.writer_won } else { None }
    }
}

enum Word {
    Number(u32),
    Known(Class),
    Name(Name),
}

impl Word {
    fn read(word: String) -> Self {
        if word.chars().all(|c| c.is_ascii_digit()) {
            return Self::Number(word.parse().unwrap_or(u32::MAX));
        }
        if let Some(class) = WORDS.class_of(&word) {
            return Self::Known(class);
        }
        let spelled_number = match &Lexed::new(&word).tokens[..] {
            [token] if token.corrected.is_none() => match token.kind {
                Kind::Number(number) => Some(number),
                _ => None,
            },
            _ => None,
        };
        spelled_number.map_or(Self::Name(Name(word)), Self::Number)
    }

    fn is(&self, class: Class) -> bool {
        matches!(self, Self::Known(own) if *own == class)
    }

    fn is_any(&self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.is(class))
    }

    fn name(&self) -> Option<Name> {
        if let Self::Name(name) = self { Some(name.clone()) } else { None }
    }

    fn number(&self) -> Option<u32> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

struct Sentence(Vec<Word>);

impl Sentence {
    /// `None` if the text is too long to be about a result.
    fn read(text: &str) -> Option<Self> {
        let words = words_and_usernames(text);
        (words.len() <= MAX_WORDS).then(|| Self(words.into_iter().map(Word::read).collect()))
    }

    fn has(&self, class: Class) -> bool {
        self.0.iter().any(|word| word.is(class))
    }

    /// Each word, with whether it comes straight after a word of a class.
    fn marked_after(&self, class: Class) -> impl Iterator<Item = (&Word, bool)> {
        let marks = std::iter::once(false).chain(self.0.iter().map(move |word| word.is(class)));
        self.0.iter().zip(marks)
    }

    fn names(&self) -> Vec<Name> {
        self.0.iter().filter_map(Word::name).collect()
    }

    fn game(&self) -> Option<Game> {
        let games = [(Class::Short, Game::Short), (Class::Long, Game::Long)];
        games.into_iter().find(|&(class, _)| self.has(class)).map(|(_, game)| game)
    }

    fn asks_to_strike(&self) -> bool {
        [Class::Strike, Class::Restore, Class::Wrong].into_iter().any(|class| self.has(class))
    }

    /// Only a number that stands alone is a result's. «7:4», «до 7» and «2 последних» leave the choice to the admin.
    fn strike(&self) -> StrikeRequest {
        let known = [Class::Strike, Class::Restore, Class::Result, Class::Filler];
        let number = match self.0.iter().filter(|word| !word.is_any(&known)).collect::<Vec<_>>()[..] {
            [only] => only.number(),
            _ => None,
        };
        StrikeRequest { number, is_struck: !self.has(Class::Restore) }
    }

    fn report(&self) -> Result<ReportedResult, ScoreFault> {
        let numbers = |are_lengths: bool| -> Vec<u32> {
            let words = self.marked_after(Class::To).filter(|&(_, is_length)| is_length == are_lengths);
            words.filter_map(|(word, _)| word.number()).collect()
        };
        let [first, second] = numbers(false)[..] else { return Err(ScoreFault::NoScore) };
        let points = [first.max(second), first.min(second)];
        let length = numbers(true).first().copied().unwrap_or(points[0]);
        if points[0].max(length) > MAX_POINTS {
            return Err(ScoreFault::TooLarge);
        }
        if first == second {
            return Err(ScoreFault::Level);
        }
        if points[0] < length || points[1] >= length {
            return Err(ScoreFault::NotFinal { length });
        }
        let (writer_won, possible_subjects) = self.outcome(first > second);
        Ok(ReportedResult { points, length, game: self.game(), names: self.names(), writer_won, possible_subjects })
    }

    /// Whether the writer has won, if the words settle that, and the names that put it in doubt.
    fn outcome(&self, is_first_higher: bool) -> (Option<bool>, Vec<Name>) {
        if self.has(Class::Not) {
            return (None, Vec::new());
        }
        if self.has(Class::Favour) {
            let is_writers = self.marked_after(Class::Writer).any(|(word, follows)| follows && word.is(Class::Favour));
            return (Some(is_writers), Vec::new());
        }
        let places: Vec<_> = (0..self.0.len()).filter(|&at| self.0[at].is_any(&OUTCOMES)).collect();
        match places[..] {
            [] => (self.begins_with_own_points().then_some(is_first_higher), Vec::new()),
            [at] => self.outcome_told_at(at),
            _ => (None, Vec::new()),
        }
    }

    /// With no verb the writer's points come first, unless the writer is named after them, as in «Борис 7, я 4».
    fn begins_with_own_points(&self) -> bool {
        let mut from_the_points = self.0.iter().skip_while(|word| word.number().is_none());
        !from_the_points.any(|word| word.is_any(&[Class::Writer, Class::WriterAsObject]))
    }

    /// The outcome by the one word that tells it, which is at this index.
    fn outcome_told_at(&self, at: usize) -> (Option<bool>, Vec<Name>) {
        let told = &self.0[at];
        let subject_won = !told.is_any(&[Class::Lost, Class::Loss]);
        let bare = self.marked_after(Class::Preposition).filter(|&(_, has_preposition)| !has_preposition);
        let bare: Vec<_> = bare.map(|(word, _)| word).collect();
        let mut names: Vec<_> = bare.iter().filter_map(|word| word.name()).collect();
        // «у меня победа» is the writer's, but in «победа Бориса» and «у него победа» it is not.
        if told.is_any(&[Class::Win, Class::Loss]) {
            let names_another =
                |word: &Word| word.name().is_some() || word.is_any(&[Class::Opponent, Class::OpponentAsObject]);
            let is_anothers = self.0[..at].iter().any(names_another) || bare.into_iter().any(names_another);
            return ((!is_anothers).then_some(subject_won), Vec::new());
        }
        let may_be_subject = |word: &&Word| word.name().is_some() || word.is_any(&[Class::Writer, Class::Opponent]);
        let next = self.0.get(at + 1);
        let subject = self.0[..at].iter().rfind(may_be_subject).or(next);
        if subject.is_some_and(|word| word.is(Class::Writer)) {
            return (Some(subject_won), Vec::new());
        }
        if self.has(Class::Opponent) || self.has(Class::WriterAsObject) {
            return (Some(!subject_won), Vec::new());
        }
        // A username has no case ending to show that it is the object.
        if told.is(Class::Beat) {
            names.retain(|name| name.username().is_none() || next.and_then(Word::name).as_ref() != Some(name));
        }
        (Some(subject_won), names)
    }
}

impl ResultRequest {
    /// Reads the text after `/result`, which may also ask to strike a result out.
    pub(crate) fn intent(text: &str) -> Intent {
        let request = match Sentence::read(text) {
            None => Self::Unreadable(ScoreFault::NoScore),
            Some(sentence) if sentence.asks_to_strike() => return Intent::Strike(sentence.strike()),
            Some(sentence) if sentence.0.is_empty() => Self::List,
            Some(sentence) => sentence.report().map_or_else(Self::Unreadable, Self::Report),
        };
        Intent::Result(request)
    }

    /// Reads a whole message such as «выиграл у Бориса 7:4», whose numbers the general reading would take for a roll.
    pub(crate) fn in_words(text: &str, audience: Audience) -> Option<Intent> {
        let is_verb = |word: &String| {
            WORDS.is_any(word, &OUTCOMES) || WORDS.is_any(word, &[Class::Played, Class::Result, Class::Favour])
        };
        // A slash belongs to a play, as in «сыграл 13/7».
        if text.contains(['?', '/']) || !words_of(text).iter().take(MAX_WORDS).any(is_verb) {
            return None;
        }
        let sentence = Sentence::read(text)?;
        let names = sentence.names().len();
        // No result is taken in private, so there only a plain report about a named opponent is told where to go.
        let is_plain =
            names > 0 && sentence.0[0].name().is_none() && !sentence.has(Class::Played) && !sentence.has(Class::Result);
        if sentence.has(Class::Not) || audience == Audience::Private && !is_plain {
            return None;
        }
        let report = sentence.report();
        if sentence.asks_to_strike() {
            let is_about_a_result = sentence.has(Class::Result) || report.is_ok();
            return is_about_a_result.then(|| Intent::Strike(sentence.strike()));
        }
        if sentence.has(Class::Doubt) || names > MAX_NAMES {
            return None;
        }
        match report {
            Ok(report) => Some(Intent::Result(Self::Report(report))),
            Err(ScoreFault::Level) if names == 0 => Some(Intent::Result(Self::Unreadable(ScoreFault::Level))),
            Err(_) => None,
        }
    }
}

impl StrikeRequest {
    /// Reads the text after `/strike`.
    pub(crate) fn read(text: &str) -> Self {
        Sentence::read(text).map_or(Self { number: None, is_struck: true }, |sentence| sentence.strike())
    }
}

impl RatingRequest {
    /// Reads the text after `/rating`.
    pub(crate) fn read(text: &str) -> Self {
        let request =
            |sentence: Sentence| Self { game: sentence.game(), names: sentence.names(), may_mean_league: false };
        Sentence::read(text).map(request).unwrap_or_default()
    }

    /// Reads the text after the word «рейтинг», which is used both of the matches' ratings and of the quizzes' league.
    pub(crate) fn or_league(text: &str, audience: Audience) -> Intent {
        let request = Self::read(text);
        let names_a_member = !request.names.is_empty() && text.starts_with(|c: char| c == '@' || c.is_uppercase());
        if request.game.is_some() || names_a_member && audience != Audience::Private {
            Intent::Rating(request)
        } else if text.is_empty() && audience != Audience::Private {
            Intent::Rating(Self { may_mean_league: true, ..request })
        } else {
            Intent::Top(Period::read(text))
        }
    }
}
