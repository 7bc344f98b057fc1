//! Results of members' matches and requests for ratings: `/result 7:4`, «проиграл Борису 4:7», `/rating длинные`.

use nardy::Game;
use serde::Deserialize;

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
    Lost,
    Played,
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
    Doubt,
    Filler,
    Ending,
}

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
    writer_won: bool,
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

/// A word that may be somebody's name, in any grammatical case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub(crate) fn all_in(text: &str) -> Vec<Self> {
        words_of(text).into_iter().map(Self).collect()
    }

    /// Whether this is a form of one of the words of a full name.
    pub fn fits(&self, full_name: &str) -> bool {
        let own = stems(&self.0);
        words_of(full_name).iter().any(|word| stems(word).iter().any(|stem| own.contains(stem)))
    }

    fn is_inflection_of(&self, full_name: &str) -> bool {
        self.fits(full_name) && !words_of(full_name).contains(&self.0)
    }
}

/// A word, and what is left of it without each ending that it may have.
fn stems(word: &str) -> Vec<&str> {
    let shorter = WORDS.entries_of(Class::Ending).filter_map(|ending| word.strip_suffix(ending));
    std::iter::once(word).chain(shorter.filter(|stem| stem.chars().count() > 1)).collect()
}

impl ReportedResult {
    /// Whether the writer has won against the opponent of this name. It is `None` where the words do not settle that:
    /// «обыграл Бориса» does, but in «выиграл Боря» the winner may be either.
    pub fn writer_won(&self, opponent: &str) -> Option<bool> {
        self.possible_subjects.iter().all(|name| name.is_inflection_of(opponent)).then_some(self.writer_won)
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
        // The digits of a username such as @anna_92 are no points.
        let words = words_of(&text.replace('_', ""));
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

    fn strike(&self) -> StrikeRequest {
        StrikeRequest { number: self.0.iter().find_map(Word::number), is_struck: !self.has(Class::Restore) }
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

    /// Whether the writer has won, and the names that put that in doubt. With no verb, the writer's points come first.
    fn outcome(&self, is_first_higher: bool) -> (bool, Vec<Name>) {
        if self.has(Class::Favour) {
            return (self.has(Class::Writer), Vec::new());
        }
        if self.has(Class::Won) == self.has(Class::Lost) {
            return (is_first_higher, Vec::new());
        }
        let subject_won = self.has(Class::Won);
        if self.has(Class::Writer) {
            return (subject_won, Vec::new());
        }
        if self.has(Class::Opponent) || self.has(Class::WriterAsObject) {
            return (!subject_won, Vec::new());
        }
        let bare = self.marked_after(Class::Preposition).filter(|&(_, has_preposition)| !has_preposition);
        (subject_won, bare.filter_map(|(word, _)| word.name()).collect())
    }
}

impl ResultRequest {
    /// Reads the text after `/result`, which may also ask to strike a result out.
    pub(crate) fn intent(text: &str) -> Intent {
        let request = match Sentence::read(text) {
            None => Self::Unreadable(ScoreFault::NoScore),
            Some(sentence) if sentence.has(Class::Strike) || sentence.has(Class::Restore) => {
                return Intent::Strike(sentence.strike());
            }
            Some(sentence) if sentence.0.is_empty() => Self::List,
            Some(sentence) => sentence.report().map_or_else(Self::Unreadable, Self::Report),
        };
        Intent::Result(request)
    }

    /// Reads a whole message such as «выиграл у Бориса 7:4», whose numbers the general reading would take for a roll.
    pub(crate) fn in_words(text: &str, audience: Audience) -> Option<Self> {
        let is_verb = |word: &String| WORDS.is_any(word, &[Class::Won, Class::Lost, Class::Played, Class::Favour]);
        // A slash belongs to a play, as in «сыграл 13/7».
        if text.contains(['?', '/']) || !words_of(text).iter().take(MAX_WORDS).any(is_verb) {
            return None;
        }
        let sentence = Sentence::read(text)?;
        let names = sentence.names().len();
        // No result is taken in private, so there only a plain report about a named opponent is told where to go.
        let is_plain = names > 0 && sentence.0[0].name().is_none() && !sentence.has(Class::Played);
        if sentence.has(Class::Doubt) || names > MAX_NAMES || audience == Audience::Private && !is_plain {
            return None;
        }
        match sentence.report() {
            Ok(report) => Some(Self::Report(report)),
            Err(ScoreFault::Level) if names == 0 => Some(Self::Unreadable(ScoreFault::Level)),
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
        if request.game.is_some() {
            Intent::Rating(request)
        } else if text.is_empty() && audience != Audience::Private {
            Intent::Rating(Self { may_mean_league: true, ..request })
        } else {
            Intent::Top(Period::read(text))
        }
    }
}
