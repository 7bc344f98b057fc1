//! One thing that speaks for a play. Points are in the mover's numbering, and pairs have the favoured play first.

use engine::Chances;
use nardy::Point;

use super::facts::Fact;
use super::idea::Idea;
use super::purpose::Purpose;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Count(Fact, [u32; 2]),
    /// A blot that only this play hits, and the checkers that each play hits in all. The blot loses `point` pips.
    Hit {
        point: Point,
        checkers: [u32; 2],
        effect: HitEffect,
    },
    /// The opponent's throws that hit, and the blots that they can hit.
    Shots {
        throws: [u32; 2],
        blots: [u32; 2],
    },
    /// The opponent's throws that would make `point` if the blot there were not hit.
    HitStops {
        point: Point,
        throws: u32,
    },
    /// After the hit, so many of the opponent's throws leave a checker on the bar.
    Dance {
        on_bar: u32,
        throws: u32,
    },
    /// Short backgammon: a home point that only this play holds, and one that the other play has `instead`.
    HomePoint {
        point: Point,
        is_new: bool,
        instead: Option<Point>,
        home_points: [u32; 2],
    },
    /// Short backgammon: an outside point that only this play holds. It `blocks` a die of the opponent's rear checker.
    Point {
        point: Point,
        is_new: bool,
        blocks: Option<u8>,
    },
    /// An anchor that only this play holds, and one that the other play has `instead`.
    Anchor {
        point: Point,
        is_new: bool,
        instead: Option<Point>,
    },
    /// The second anchor of a back game.
    SecondAnchor {
        point: Point,
        is_new: bool,
    },
    /// A lone checker on a good point, and the next throws that cover it.
    /// `prime` is the length of the prime that the point would complete.
    Slot {
        point: Point,
        throws: u32,
        prime: Option<u8>,
    },
    /// In a race, a home point that only the other play leaves empty.
    FillsGap {
        point: Point,
    },
    /// Long nardy: a point that only this play holds, and what it is for.
    /// `throws` are those with which the opponent could take it otherwise, if the opponent wants it.
    Claim {
        point: Point,
        is_new: bool,
        purpose: Purpose,
        second: Option<Purpose>,
        throws: Option<u32>,
    },
    /// Long nardy: the rear checker moves on from where `closed` of the next six points are the opponent's.
    Straggler {
        point: Point,
        closed: u32,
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
    /// Only this play has a checker at the edge of the opponent's prime, and so more throws jump it next turn.
    Edge {
        point: Point,
        throws: [u32; 2],
    },
    /// The mover's lead in pips after the play, which runs if it is ahead and stays if it is behind.
    Race {
        lead: i32,
    },
    /// The pips that can be played before the board or the block breaks: after this play, which waits,
    /// if they are enough, and else after the other one.
    Timing {
        pips: u32,
        is_enough: bool,
    },
    /// The pips that a back game can play before its home board breaks.
    BackGameTiming {
        pips: u32,
    },
    /// This play waits, and so many of the next throws force a blot.
    RiskLater {
        throws: u32,
    },
    /// This play leaves `shots` now, and the other one a blot on so many of the next throws.
    RiskNow {
        shots: u32,
        throws: u32,
    },
    /// The closed points of the opponent's home board, which make a hit dear.
    StrongBoard {
        points: u32,
    },
    /// The closed points and the blots of the opponent's home board, which make a hit cheap.
    WeakBoard {
        points: u32,
        blots: u32,
    },
    /// The checkers that the opponent has still to bear off, and the mover's quadrant borders still to cross.
    Countdown {
        checkers: u32,
        crossings: u32,
    },
    GammonsWon([f32; 2]),
    GammonsLost([f32; 2]),
    KoksWon([f32; 2]),
    KoksLost([f32; 2]),
}

/// What a hit does besides taking pips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitEffect {
    /// The board is closed, so the checker cannot enter.
    ShutOut,
    /// The checker stood at the edge of a prime of so many points.
    OffTheEdge { prime: u8 },
    /// So many checkers are on the bar, two or more.
    Several { on_bar: u8 },
    /// One checker is on the bar, and entering takes half a roll.
    Tempo,
}

/// How a difference would show in the chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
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
        let wins = best.decisive().win > other.decisive().win + 1e-4;
        let attacks = best.gammon + best.backgammon > other.gammon + other.backgammon + 0.002;
        let is_safer = best.lose_gammon + best.lose_backgammon < other.lose_gammon + other.lose_backgammon - 0.002;
        match self {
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
    /// What the position says about the plan, whichever play is made.
    Background,
    Gammons,
}

impl Reason {
    /// The reason's name in the JSON and in the templates.
    pub fn code(self) -> &'static str {
        match self {
            Self::Count(fact, _) => fact.code(),
            Self::Hit { .. } => "hit",
            Self::Shots { .. } => Fact::Shots.code(),
            Self::HitStops { .. } => "hit_stops",
            Self::Dance { .. } => "dance",
            Self::HomePoint { .. } => "home_point",
            Self::Point { .. } => "point",
            Self::Anchor { .. } => "anchor",
            Self::SecondAnchor { .. } => "second_anchor",
            Self::Slot { .. } => "slot",
            Self::FillsGap { .. } => "fills_gap",
            Self::Claim { .. } => "claim",
            Self::Straggler { .. } => "straggler",
            Self::TheirEscapes { .. } => "their_escapes",
            Self::OwnEscapes { .. } => "own_escapes",
            Self::Edge { .. } => "edge",
            Self::Race { lead: 1.. } => "race_ahead",
            Self::Race { .. } => "race_behind",
            Self::Timing { is_enough: true, .. } => "has_time",
            Self::Timing { is_enough: false, .. } => "no_time",
            Self::BackGameTiming { .. } => "back_game_timing",
            Self::RiskLater { .. } => "risk_later",
            Self::RiskNow { .. } => "risk_now",
            Self::StrongBoard { .. } => "strong_board",
            Self::WeakBoard { .. } => "weak_board",
            Self::Countdown { .. } => "countdown",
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
            Self::GammonsLost(_) | Self::KoksLost(_) => Aim::Safety,
            // A hit may be an attack, or a way to keep the opponent from attacking.
            Self::Hit { .. } => Aim::Speed,
            _ => match self.topic() {
                Topic::Risk | Topic::BackCheckers | Topic::Freedom => Aim::Safety,
                Topic::Hitting | Topic::Blockade | Topic::Preparing | Topic::Gammons => Aim::Attack,
                Topic::Points | Topic::Shape | Topic::Progress | Topic::Head | Topic::Background => Aim::Speed,
            },
        }
    }

    /// Whether a player would choose a play for it.
    pub(super) fn catches_the_eye(self) -> bool {
        matches!(
            self,
            Self::Hit { .. }
                | Self::HomePoint { .. }
                | Self::Point { .. }
                | Self::Anchor { .. }
                | Self::Claim { .. }
                | Self::Shots { .. }
                | Self::Count(Fact::Head, _)
        )
    }

    /// Whether the reason says so little that it is given only where nothing weighs more.
    pub(super) fn is_last_resort(self) -> bool {
        matches!(
            self,
            Self::Count(Fact::Stack | Fact::TheirPips | Fact::OwnPips | Fact::PointsInTheWay, _)
                | Self::Claim { purpose: Purpose::InTheWay { .. }, .. }
        )
    }

    /// Whether the reason is a point that the mover had before the play.
    pub(super) fn keeps_a_point(self) -> bool {
        matches!(
            self,
            Self::HomePoint { is_new: false, .. }
                | Self::Point { is_new: false, .. }
                | Self::Anchor { is_new: false, .. }
                | Self::Claim { is_new: false, .. }
        )
    }

    /// Whether it makes the same point as `other`, whatever the counts.
    pub(super) fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Claim { point, .. }, Self::Claim { point: same, .. }) => point == same,
            _ => self.code() == other.code(),
        }
    }

    /// Whether it says what `idea` is good for.
    pub(super) fn supports(self, idea: Idea) -> bool {
        use Fact::*;
        match (self, idea) {
            (Self::Hit { .. }, Idea::Hit(_) | Idea::SecondHit(_))
            | (Self::Slot { .. }, Idea::Slot(_))
            | (Self::Count(Runners, _), Idea::Run | Idea::RunLast | Idea::LeaveAnchor(_) | Idea::SaveBackgammon)
            | (
                Self::Shots { .. } | Self::Count(Blots, _),
                Idea::Safety | Idea::BreakContact | Idea::Run | Idea::RunLast,
            )
            | (Self::Count(OuterShots, _), Idea::Safety)
            | (Self::Count(ForcedBlots | PointsToClear, _), Idea::Clear(_) | Idea::PayNow(_))
            | (Self::Count(AnchorMakers, _) | Self::OwnEscapes { .. } | Self::Edge { .. }, Idea::Split)
            | (Self::Count(BorneOff | Finishers, _), Idea::BearOff | Idea::SaveGammon)
            | (Self::Count(PipsToHome | Crossings | Outside | GammonSavers, _), Idea::BearIn | Idea::SaveGammon)
            | (Self::Count(Head, _), Idea::Head)
            | (Self::Count(Waiting, _), Idea::Cross)
            | (Self::Count(FirstQuarter, _), Idea::BringUp)
            | (Self::Count(Row, _), Idea::ExtendBlock | Idea::KeepBlock)
            | (Self::Claim { purpose: Purpose::Link { .. }, .. }, Idea::ExtendBlock | Idea::KeepBlock) => true,
            (
                Self::HomePoint { point, .. } | Self::Point { point, .. },
                Idea::MakePoint(made) | Idea::KeepPoint(made),
            )
            | (Self::Anchor { point, .. } | Self::SecondAnchor { point, .. }, Idea::MakeAnchor(made))
            | (Self::Claim { point, .. }, Idea::TakePoint(made) | Idea::HoldPoint(made)) => point == made,
            _ => false,
        }
    }

    pub(super) fn topic(self) -> Topic {
        use Fact::*;
        match self {
            Self::Hit { .. } | Self::Count(PipsTaken, _) => Topic::Hitting,
            Self::Shots { .. }
            | Self::Count(Shots | OuterShots | PointingShots | Blots | ForcedBlots | TheirRowMakers, _) => Topic::Risk,
            Self::Anchor { .. }
            | Self::SecondAnchor { .. }
            | Self::OwnEscapes { .. }
            | Self::Edge { .. }
            | Self::Straggler { .. } => Topic::BackCheckers,
            Self::Count(Runners | AnchorMakers | Waiting | FirstQuarter, _) => Topic::BackCheckers,
            Self::HomePoint { .. } | Self::Point { .. } | Self::Claim { .. } | Self::Count(PointsInTheWay, _) => {
                Topic::Points
            }
            Self::TheirEscapes { .. } | Self::Count(Entries | Row | TheirPips | TheirHeadThrows, _) => Topic::Blockade,
            Self::Slot { .. }
            | Self::Count(Builders | HomeBuilders | NextShots | SecondShots | RowMakers | Targets, _) => {
                Topic::Preparing
            }
            Self::FillsGap { .. }
            | Self::Count(Buried | Stack | Spread | PointsToClear | CheckersToClear | Misses, _) => Topic::Shape,
            Self::Count(BorneOff | Outside | PipsToHome | Crossings | Finishers | GammonSavers, _) => Topic::Progress,
            Self::Count(OwnPips | OwnHeadThrows | RowBreakers | PointLosers, _) => Topic::Freedom,
            Self::Count(Head, _) => Topic::Head,
            Self::HitStops { .. }
            | Self::Dance { .. }
            | Self::Race { .. }
            | Self::Timing { .. }
            | Self::BackGameTiming { .. }
            | Self::RiskLater { .. }
            | Self::RiskNow { .. }
            | Self::StrongBoard { .. }
            | Self::WeakBoard { .. }
            | Self::Countdown { .. } => Topic::Background,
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
