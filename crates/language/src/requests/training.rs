//! Requests for drills and for lessons.

use nardy::Game;
use serde::Deserialize;

use super::counting::Technique;
use super::quiz::{Kind, QuizWords};
use crate::vocabulary::{is_off, vocabulary, words_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrainRequest {
    Start(Vec<TrainChoice>),
    /// Some words were not understood, so the choices are shown.
    Menu(Vec<TrainChoice>),
    Stop,
}

/// One choice of what to train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainChoice {
    /// `None` leaves the kind of question to the bot.
    Kind(Option<Kind>),
    Technique(Technique),
    Game(Game),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Any,
    Count,
    Difference,
    AfterPlay,
    Plan,
    Double,
    Take,
    Block,
    Play,
    Mirror,
    Symmetric,
    Broken,
    Shift,
    Quadrant,
    Centre,
    ClosedBoard,
    KnownBlock,
    Short,
    Long,
}

vocabulary!(CHOICES: Class = "training.txt");
vocabulary!(LESSONS: &'static str = "lessons.txt");

impl Class {
    fn choice(self) -> TrainChoice {
        let kind = |kind| TrainChoice::Kind(Some(kind));
        match self {
            Self::Any => TrainChoice::Kind(None),
            Self::Count => kind(Kind::Count),
            Self::Difference => kind(Kind::Difference),
            Self::AfterPlay => kind(Kind::AfterPlay),
            Self::Plan => kind(Kind::Plan),
            Self::Double => kind(Kind::Double),
            Self::Take => kind(Kind::Take),
            Self::Block => kind(Kind::Block),
            Self::Play => kind(Kind::Play),
            Self::Mirror => TrainChoice::Technique(Technique::Mirror),
            Self::Symmetric => TrainChoice::Technique(Technique::Symmetric),
            Self::Broken => TrainChoice::Technique(Technique::Broken),
            Self::Shift => TrainChoice::Technique(Technique::Shift),
            Self::Quadrant => TrainChoice::Technique(Technique::Quadrant),
            Self::Centre => TrainChoice::Technique(Technique::Centre),
            Self::ClosedBoard => TrainChoice::Technique(Technique::ClosedBoard),
            Self::KnownBlock => TrainChoice::Technique(Technique::Block),
            Self::Short => TrainChoice::Game(Game::Short),
            Self::Long => TrainChoice::Game(Game::Long),
        }
    }
}

impl TrainRequest {
    /// Reads the text after `/train`, which may name a kind, a technique and a game, or stop the training.
    pub(crate) fn read(text: &str) -> Self {
        if is_off(text) {
            return Self::Stop;
        }
        let words = words_of(text);
        let (classes, unknown) = CHOICES.segment(&words);
        let mut choices: Vec<_> = classes.into_iter().map(Class::choice).collect();
        if unknown.is_empty() {
            return Self::Start(choices);
        }
        // «на куб» names a kind as a request for a quiz does.
        let as_quiz = QuizWords::read(text).filter(|words| words.rest.is_empty());
        match as_quiz.and_then(|words| words.options.kinds.first().copied()) {
            Some(kind) => {
                choices.push(TrainChoice::Kind(Some(kind)));
                Self::Start(choices)
            }
            None => Self::Menu(choices),
        }
    }
}

/// The number, from 1, of the lesson that a text names by its number, its id or its title.
pub(crate) fn lesson(text: &str) -> Option<usize> {
    let wanted = words_of(text).join(" ");
    let mut ids: Vec<_> = LESSONS.entries().map(|(id, _)| id).collect();
    ids.dedup();
    let is_wanted = |&(id, number): &(&'static str, usize)| {
        wanted == words_of(id).join(" ") || wanted == number.to_string() || LESSONS.is(&wanted, id)
    };
    ids.into_iter().zip(1..).find(is_wanted).map(|(_, number)| number)
}
