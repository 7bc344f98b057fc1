//! A question and its right answer.

use nardy::{Doubling, Game, Play, Plays, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::coach::counting::{Method, Technique};
use crate::notation::Query;

/// How far a typed estimate of a block's loss may be off, in percentage points.
pub(super) const BLOCK_TOLERANCE: i32 = 5;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub kind: Kind,
    pub level: Level,
    /// Always a whole board.
    pub query: Query,
    /// For [`Kind::AfterPlay`], the board after the play.
    pub after: Option<Query>,
    /// Numbers in rising order; 1 (yes) and then 0 (no); or plays, by [`Self::option_of`].
    pub options: Vec<i32>,
    pub answer: i32,
    /// For a position from the person's own game, the option that they chose then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<i32>,
}

impl Question {
    pub fn position(&self) -> Position {
        self.query.position().unwrap_or(Position::start(self.query.game()))
    }

    /// The same for either side on roll, so that no board is asked about twice.
    pub fn fingerprint_of(position: Position) -> i64 {
        position.fingerprint().wrapping_add(position.flipped().fingerprint()) as i64
    }

    pub fn fingerprint(&self) -> i64 {
        Self::fingerprint_of(self.position())
    }

    /// The option that is typed or pressed as this place, from 1.
    pub fn option_at(&self, place: i32) -> Option<i32> {
        self.options.get(usize::try_from(place).ok()?.checked_sub(1)?).copied()
    }

    pub fn right_option(&self) -> usize {
        self.options.iter().position(|&option| option == self.answer).unwrap_or(0)
    }

    /// Whether a typed number is right. A choice is typed as its place in the list.
    pub fn accepts(&self, typed: i32) -> bool {
        match self.kind {
            Kind::Block => typed.abs_diff(self.answer) <= BLOCK_TOLERANCE as u32,
            kind if kind.is_choice() => typed == self.right_option() as i32 + 1,
            _ => typed == self.answer,
        }
    }

    pub fn play(&self) -> Option<Play> {
        let (position, after) = (self.position(), self.after?.position()?);
        Plays::default()
            .generate(position, self.query.dice?)
            .iter()
            .find(|play| play.applied_to(position) == after)
            .copied()
    }

    /// A play as an option: the low bits of the fingerprint of the position that it leaves.
    pub fn option_of(position: Position, play: Play) -> i32 {
        play.applied_to(position).plain().fingerprint() as i32
    }

    pub fn play_of(&self, option: i32) -> Option<Play> {
        let position = self.position();
        let is_it = |play: &Play| Self::option_of(position, *play) == option;
        Plays::default().generate(position, self.query.dice?).iter().copied().find(is_it)
    }

    /// The technique that a count is mostly made by.
    pub fn technique(&self) -> Option<Technique> {
        let [side, other] = self.position().sides();
        (self.kind == Kind::Count).then(|| Method::Cluster.route(side, other).main_technique()).flatten()
    }
}
