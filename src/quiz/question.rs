//! A question and its right answer.

pub use language::quiz::{Kind, Level};
use nardy::{Play, Plays, Position};

use super::CubeVerdict;
use crate::coach::counting::{Method, Route, Technique};
use language::answers::CubeCall;
use language::{Numbering, Query};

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
    /// Numbers in rising order; 1 (yes) and then 0 (no); [`CubeVerdict::OPTIONS`]; or plays, by [`Self::option_of`].
    pub options: Vec<i32>,
    pub answer: i32,
    /// For a position from the person's own game, the option that they chose then.
    pub made: Option<i32>,
}

impl Question {
    pub fn position(&self) -> Position {
        self.query.position().unwrap_or(Position::start(self.query.game()))
    }

    /// This question with its points in a reader's numbering.
    pub fn numbered(self, numbering: Numbering) -> Self {
        Self { query: self.query.numbered(numbering), ..self }
    }

    /// Whether two questions ask the same thing about the same position, in whatever numbering.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.kind == other.kind && self.query.numbered(Numbering::Own) == other.query.numbered(Numbering::Own)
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

    /// Whether the options are the four verdicts. A cube question may instead ask for a yes or a no to one half.
    pub fn asks_verdict(&self) -> bool {
        self.kind.is_about_cube() && self.options == CubeVerdict::OPTIONS
    }

    /// The place, from 1, of the option that some words about the cube choose. They may give only the half of the
    /// verdict that the question leads with, and then choose the right option if they agree with it.
    pub fn place_of(&self, call: CubeCall) -> Option<i32> {
        let is_yes = if self.kind == Kind::Take { call.take? } else { call.double? };
        if !self.asks_verdict() {
            return Some(if is_yes { 1 } else { 2 });
        }
        let agrees = |&place: &usize| CubeVerdict::ALL[place].agrees_with(call);
        let place = std::iter::once(self.right_option()).chain(0..CubeVerdict::ALL.len()).find(agrees)?;
        Some(place as i32 + 1)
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
            .generate(position, self.query.subject.dice?)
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
        Plays::default().generate(position, self.query.subject.dice?).iter().copied().find(is_it)
    }

    /// The technique that a count is mostly made by.
    pub fn technique(&self) -> Option<Technique> {
        let [side, other] = self.position().sides();
        (self.kind == Kind::Count).then(|| Route::of(Method::Cluster, side, other).main_technique()).flatten()
    }
}
