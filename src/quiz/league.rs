//! Points, periods and places.

use jiff::SignedDuration;
use jiff::civil::Date;
pub use language::quiz::Period;

use super::Question;

/// How long a round stays open.
pub const ROUND: SignedDuration = SignedDuration::from_mins(5);

/// The two leagues of a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Daily,
    Round,
}

impl Mode {
    /// The points for a right answer given `after` the quiz was posted: 10 for a daily quiz whenever it is given;
    /// for a round 10 at first, and one fewer for each 15 seconds, down to 5.
    pub fn points(self, after: SignedDuration) -> u32 {
        if self == Self::Daily { 10 } else { 10 - (after.as_secs() / 15).clamp(0, 5) as u32 }
    }
}

/// A line of a league table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: String,
    pub points: u32,
    pub right: u32,
    pub answered: u32,
    /// Daily quizzes answered right in a row, up to the latest.
    pub streak: u32,
}

/// Where one person stands in a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub rank: u32,
    pub players: u32,
    pub points: u32,
}

/// The question of a period with the smallest share of right answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hardest {
    pub question: Question,
    pub day: Date,
    pub right: u32,
    pub answered: u32,
}
