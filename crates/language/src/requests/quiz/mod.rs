//! Requests about quizzes: their kinds, games and levels, and the periods of their league.

mod words;

use jiff::civil::Date;
use nardy::{Doubling, Game, Rules};
use serde::{Deserialize, Serialize};
pub(crate) use words::{QuizWords, is_reminder, knows};

use crate::vocabulary::{folded, is_off, vocabulary, words_of};
use crate::{Defaults, Error, Question, Reading, parse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The count of the side on roll.
    Count,
    /// The other side's count less that one.
    Difference,
    /// The count after a given play.
    AfterPlay,
    /// Run, or keep contact?
    Plan,
    Double,
    Take,
    /// The per cent of a roll that is lost behind a block.
    Block,
    /// Which play is best?
    Play,
}

impl Kind {
    pub const ALL: [Self; 8] =
        [Self::Count, Self::Difference, Self::AfterPlay, Self::Plan, Self::Double, Self::Take, Self::Block, Self::Play];

    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Difference => "difference",
            Self::AfterPlay => "after_play",
            Self::Plan => "plan",
            Self::Double => "double",
            Self::Take => "take",
            Self::Block => "block",
            Self::Play => "play",
        }
    }

    /// Whether the answer is one of the options rather than a number.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Plan | Self::Double | Self::Take | Self::Play)
    }

    pub fn is_about_cube(self) -> bool {
        matches!(self, Self::Double | Self::Take)
    }

    pub fn is_asked_under(self, rules: Rules) -> bool {
        !self.is_about_cube() || rules.doubling != Doubling::Off
    }

    pub fn suits(self, game: Game) -> bool {
        match self {
            Self::Plan => game == Game::Short,
            Self::Block => game == Game::Long,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// One of three things, by level.
    pub fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Games {
    /// The one in the chat's settings.
    #[default]
    Chat,
    Short,
    Long,
    /// Both in turn.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Week,
    Month,
    All,
}

vocabulary!(PERIODS: Period = "periods.txt");

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::All];

    /// Reads the text after `/top`.
    pub(crate) fn read(text: &str) -> Self {
        let words = words_of(text);
        [Self::Month, Self::All].into_iter().find(|&period| PERIODS.has(&words, period)).unwrap_or(Self::Week)
    }

    /// The name under which the period that holds `day` is stored. Weeks begin on Monday.
    pub fn key(self, day: Date) -> String {
        match self {
            Self::Week => format!("{}-W{:02}", day.iso_week_date().year(), day.iso_week_date().week()),
            Self::Month => format!("{}-{:02}", day.year(), day.month()),
            Self::All => "all".to_owned(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SeriesStep {
    Next,
}

vocabulary!(STEPS: SeriesStep = "series.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizRequest {
    /// One question, or a series where `length` or the options say so.
    Ask {
        options: QuizOptions,
        length: Option<u32>,
    },
    /// A question about the club's own position.
    Own(Result<Reading, Error>),
    /// Moves a series on without waiting for its clock.
    Next,
    Stop,
}

/// What an admin asks of the quizzes. Whatever is not named stays as the chat's schedule has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuizOptions {
    pub kinds: Vec<Kind>,
    pub games: Option<Games>,
    pub level: Option<Level>,
    /// Monday first.
    pub weekdays: Option<[bool; 7]>,
    pub on_buttons: Option<bool>,
    pub from_queue: bool,
    pub is_series: bool,
}

impl QuizRequest {
    /// Reads the text after `/quiz`.
    pub(crate) fn read(text: &str, defaults: Defaults) -> Self {
        if is_off(text) {
            return Self::Stop;
        }
        if STEPS.class_of(&folded(text)) == Some(SeriesStep::Next) {
            return Self::Next;
        }
        match QuizWords::read(text).filter(QuizWords::is_complete) {
            Some(words) => words.into(),
            None => Self::Own(own_position(text, defaults)),
        }
    }

    /// Picks the options out of a whole message, as in «дай трудную задачу», where they come before the request.
    pub(crate) fn among_words(text: &str) -> Self {
        QuizWords::read(text).unwrap_or_default().into()
    }
}

impl From<QuizWords> for QuizRequest {
    fn from(words: QuizWords) -> Self {
        Self::Ask { length: words.how_many(), options: words.options }
    }
}

/// Reads «10 задач на куб», where the general reading would take the number for a point.
pub(crate) fn series(text: &str) -> Option<QuizRequest> {
    let words = words::mentions_questions(text).then(|| QuizWords::read(text))??;
    (words.is_complete() && words.how_many() > Some(1)).then(|| words.into())
}

/// Reads a club's own position, before which may stand the word for what to ask.
pub(super) fn own_position(text: &str, defaults: Defaults) -> Result<Reading, Error> {
    let after_word = || {
        let (word, rest) = text.split_once(char::is_whitespace)?;
        let question = match QuizWords::read(word)?.options.kinds.first()? {
            Kind::Count => Question::Pips,
            Kind::Double => Question::Double,
            Kind::Take => Question::Take,
            Kind::Play => Question::Play,
            _ => return None,
        };
        Some(Reading { question: Some(question), ..parse(rest, defaults).ok()? })
    };
    after_word().map_or_else(|| parse(text, defaults), Ok)
}
