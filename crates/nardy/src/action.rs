//! Who acts in a game, what they may do, and how it ends.

use super::{Dice, Move, Play, Points, Position};

/// One of the two players. Unlike [`Who`](super::Who), it stays the same from turn to turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn opponent(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// This player's place in a pair that starts with [`Self::First`].
    pub fn index(self) -> usize {
        self as usize
    }
}

/// A turn as a person wrote it, before the rules have been applied to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WrittenAction {
    /// The roll if it was given, the checkers' moves, and the points on which a hit is marked.
    Play {
        dice: Option<Dice>,
        moves: Vec<Move>,
        hits: Points,
    },
    Double,
    Take,
    Pass,
    Beaver,
}

/// One thing done in a game. [`State::apply`](super::State::apply) says whether it is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Throws the dice, and so declines to double. After a beaver it also takes.
    Roll(Dice),
    /// Plays the roll; [`Play::pass`] if nothing can move.
    Play(Play),
    /// An illegal play that was let stand: the board after it, the offender still first.
    Misplay(Position),
    Double,
    Take,
    Pass,
    /// Takes and doubles again at once. In answer to a beaver it is a raccoon. The first taker keeps the cube.
    Beaver,
    /// A resignation that was accepted, by either player at any moment.
    Resign(Player, Win),
}

/// The size of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Win {
    Single = 1,
    Gammon,
    Backgammon,
}

impl Win {
    /// The win that is worth so many points at a cube of 1.
    pub fn worth(points: u32) -> Option<Self> {
        [Self::Single, Self::Gammon, Self::Backgammon].into_iter().find(|win| win.points() == points)
    }

    /// The points at a cube of 1.
    pub fn points(self) -> u32 {
        self as u32
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    BorneOff,
    Passed,
    Resigned,
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub winner: Player,
    pub win: Win,
    /// With the cube and the Jacoby rule, and not cut to what the match needs.
    pub points: u32,
    pub ending: Ending,
}

/// Why an action cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// A double waits for its answer.
    AnswerFirst,
    /// A play before the dice are thrown.
    RollFirst,
    /// A second roll, or a double after the roll.
    PlayFirst,
    /// A take, a pass or a beaver with no double on offer.
    NotDoubled,
    /// The cube is the other side's or at its highest, or there is none, or this is the opening roll or the Crawford game.
    CannotDouble,
    /// Beavers were not agreed, or this is a match, or the cube is at its highest.
    CannotBeaver,
    /// The roll does not allow the play. [`Position::find_play`] names the rule that written moves break.
    IllegalPlay,
    /// Long nardy has no backgammon to resign, unless it is played with кокс.
    NoBackgammon,
}
