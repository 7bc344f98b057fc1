//! The ways of showing a position, and what the buttons that lead to them carry.

use language::show::Page;
use language::{Checkers, Query, Question, Reading};
use nardy::Who;
use serde::{Deserialize, Serialize};

use crate::coach::counting::Method;

/// The plays that `/move` lists; more would not fit under the picture.
pub const MAX_PLAYS: usize = 20;

/// A way of showing a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Card,
    Pips,
    Cube,
    Rules,
    Moves,
    /// The plays for which [`Self::Moves`] has no room.
    More,
    Dice,
    Block,
    /// The tables behind [`Self::Block`].
    Tables,
    Board,
    Share,
    #[serde(rename = "n")]
    Count(Method, Who),
    /// The second easiest route by clusters.
    #[serde(rename = "d")]
    Detour(Who),
}

impl From<Page> for View {
    fn from(page: Page) -> Self {
        match page {
            Page::Card => Self::Card,
            Page::Pips => Self::Pips,
            Page::Cube => Self::Cube,
            Page::Formulas => Self::Rules,
            Page::Count(method) => Self::Count(method, Who::Mover),
            Page::Moves => Self::Moves,
            Page::Block => Self::Block,
            Page::Board => Self::Board,
            Page::Share => Self::Share,
        }
    }
}

impl View {
    /// This view for a reader on the `writer`'s side, whose own checkers a count starts with.
    pub fn of_writer(self, writer: Who) -> Self {
        if let Self::Count(method, _) = self { Self::Count(method, writer) } else { self }
    }

    /// The view that a typed query asks for.
    pub fn asked(reading: &Reading) -> Self {
        match reading.question {
            Some(Question::Count) if !matches!(reading.query.subject.checkers, Checkers::Pips(..)) => {
                Self::Count(Method::Cluster, reading.query.viewpoint.writer)
            }
            Some(Question::Play) if reading.query.position().is_some() && reading.query.subject.dice.is_none() => {
                Self::Dice
            }
            _ => Self::Card,
        }
    }
}

/// Turns the message into another view.
#[derive(Serialize, Deserialize)]
pub struct Show(pub View, pub Query);

/// Shows the same board with another turn, cube or roll, and carries that into the person's game.
#[derive(Serialize, Deserialize)]
pub struct Change(pub View, pub Query);

/// Shows a query in a new message, as if it had been typed.
#[derive(Serialize, Deserialize)]
pub struct Open(pub View, pub Query);
