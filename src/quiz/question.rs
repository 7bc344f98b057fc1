//! A question and its right answer.

pub use language::quiz::{Kind, Level};
use nardy::{Play, Plays, Position};

use crate::coach::counting::{Method, Route, Technique};
use language::Query;

/// How far a typed estimate of a block's loss may be off, in percentage points.
pub(super) const BLOCK_TOLERANCE: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub made: Option<i32>,
}

impl Question {
    pub fn position(&self) -> Position {
        self.query.position().unwrap_or(Position::start(self.query.game()))
    }

    /// A board's fingerprint, which is the same for either side on roll, so that no board is asked about twice.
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
        (self.kind == Kind::Count).then(|| Route::of(Method::Cluster, side, other).main_technique()).flatten()
    }
}
