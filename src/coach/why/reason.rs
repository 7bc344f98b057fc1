//! One difference between two plays. Points are in the mover's numbering, and pairs have the favoured play first.

use engine::Chances;
use nardy::{HOME, Point};

use super::facts::Fact;
use crate::coach::kind::LAST_ANCHOR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Count(Fact, [u32; 2]),
    /// A blot that only this play hits, and the checkers that each play hits in all. The blot loses `point` pips.
    Hit {
        point: Point,
        checkers: [u32; 2],
    },
    /// Short backgammon: a point that only this play holds. `rival` is a lesser one that only the other holds.
    Point {
        point: Point,
        is_new: bool,
        rival: Option<Point>,
        home_points: [u32; 2],
    },
    /// Long nardy: a point that only this play holds, and the opponent's throws that would land there otherwise.
    Claim {
        point: Point,
        is_new: bool,
        throws: u32,
    },
    /// The opponent's throws that take a checker past the mover's row, whose far end is `edge`.
    TheirEscapes {
        edge: Point,
        throws: [u32; 2],
    },
    /// The mover's next throws that take a checker past the opponent's row.
    OwnEscapes {
        edge: Point,
        throws: [u32; 2],
    },
    /// Only this play keeps contact, or only it breaks contact. `lead` is the mover's in pips, after it.
    Contact {
        keeps: bool,
        lead: i32,
    },
    GammonsWon([f32; 2]),
    GammonsLost([f32; 2]),
    KoksWon([f32; 2]),
    KoksLost([f32; 2]),
}

/// How a difference would show in the chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Wins,
    /// More wins or more gammons.
    Attack,
    /// More wins or fewer gammons lost.
    Safety,
    /// Any of the three.
    Speed,
}

impl Aim {
    /// Whether the chances of a play differ from another's in this way.
    pub fn is_met(self, best: Chances, other: Chances) -> bool {
        let wins = best.decisive().win > other.decisive().win;
        let attacks = best.gammon + best.backgammon > other.gammon + other.backgammon + 0.003;
        let is_safer = best.lose_gammon + best.lose_backgammon < other.lose_gammon + other.lose_backgammon - 0.003;
        match self {
            Self::Wins => wins,
            Self::Attack => wins || attacks,
            Self::Safety => wins || is_safer,
            Self::Speed => wins || attacks || is_safer,
        }
    }
}

/// Reasons on one topic would say the same thing twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Hitting,
    Risk,
    Points,
    Blockade,
    BackCheckers,
    Preparing,
    Shape,
    Progress,
    Freedom,
    Head,
    Gammons,
}

impl Reason {
    /// Its name in the JSON and in the templates.
    pub fn code(self) -> &'static str {
        match self {
            Self::Count(fact, _) => fact.code(),
            Self::Hit { .. } => "hit",
            Self::Point { point: ..=HOME, .. } => "home_point",
            Self::Point { point: LAST_ANCHOR.., .. } => "anchor",
            Self::Point { .. } => "point",
            Self::Claim { .. } => "claim",
            Self::TheirEscapes { .. } => "their_escapes",
            Self::OwnEscapes { .. } => "own_escapes",
            Self::Contact { keeps: true, .. } => "keeps_contact",
            Self::Contact { keeps: false, .. } => "breaks_contact",
            Self::GammonsWon(_) => "gammons_won",
            Self::GammonsLost(_) => "gammons_lost",
            Self::KoksWon(_) => "koks_won",
            Self::KoksLost(_) => "koks_lost",
        }
    }

    /// Whether it is counted on the board, and not read off the engine's chances.
    pub fn is_on_the_board(self) -> bool {
        self.topic() != Topic::Gammons
    }

    pub fn aim(self) -> Aim {
        match self {
            Self::Count(Fact::Lingerers, _) | Self::Contact { .. } => Aim::Wins,
            Self::Point { point: LAST_ANCHOR.., .. } | Self::GammonsLost(_) | Self::KoksLost(_) => Aim::Safety,
            _ => match self.topic() {
                Topic::Risk | Topic::BackCheckers | Topic::Freedom => Aim::Safety,
                Topic::Hitting | Topic::Blockade | Topic::Preparing | Topic::Gammons => Aim::Attack,
                Topic::Points | Topic::Shape | Topic::Progress | Topic::Head => Aim::Speed,
            },
        }
    }

    /// Whether a player would choose a play for it.
    pub(super) fn catches_the_eye(self) -> bool {
        matches!(self, Self::Hit { .. } | Self::Point { .. } | Self::Count(Fact::Shots | Fact::Head, _))
    }

    pub(super) fn topic(self) -> Topic {
        use Fact::*;
        match self {
            Self::Hit { .. } | Self::Count(PipsTaken, _) => Topic::Hitting,
            Self::Count(Shots | PointingShots | Blots | ForcedBlots | TheirRowMakers, _) => Topic::Risk,
            Self::Point { point: LAST_ANCHOR.., .. } | Self::OwnEscapes { .. } | Self::Contact { .. } => {
                Topic::BackCheckers
            }
            Self::Count(Runners | Lingerers | AnchorMakers | Waiting, _) => Topic::BackCheckers,
            Self::Point { .. } | Self::Claim { .. } | Self::Count(PointsInTheWay, _) => Topic::Points,
            Self::TheirEscapes { .. } | Self::Count(Entries | Row | TheirPips | TheirHeadThrows, _) => Topic::Blockade,
            Self::Count(Builders | NextShots | RowMakers, _) => Topic::Preparing,
            Self::Count(Buried | Stack | Spread | PointsToClear, _) => Topic::Shape,
            Self::Count(BorneOff | Outside | PipsToHome | Crossings | Finishers | GammonSavers, _) => Topic::Progress,
            Self::Count(OwnPips | OwnHeadThrows, _) => Topic::Freedom,
            Self::Count(Head, _) => Topic::Head,
            Self::GammonsWon(_) | Self::GammonsLost(_) | Self::KoksWon(_) | Self::KoksLost(_) => Topic::Gammons,
        }
    }
}

/// A reason with about the equity that it is worth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weighed {
    pub reason: Reason,
    pub weight: f32,
}
