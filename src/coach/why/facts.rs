//! The things that are counted after a play. Throws are of 36; "they" are the opponent.

use nardy::{BAR, CHECKERS, Game, HEAD, HOME, Play, Point, Points, Position, Side};

use super::outcome::Outcome;
use super::purpose::THEIR_HEAD;
use crate::coach::kind::{LAST_ANCHOR, in_the_way, row};
use crate::coach::rolls::{Rolls, THROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The pips that their hit checkers lose.
    PipsTaken,
    /// Their throws that hit.
    Shots,
    /// Their throws that hit a blot outside their home board, where a hit costs more than a few pips.
    OuterShots,
    /// Their throws that hit and make the point.
    PointingShots,
    /// The blots that some throw of theirs hits.
    Blots,
    /// Their throws that bring every checker in.
    Entries,
    /// The longest row of points before their rear checker.
    Row,
    /// The checkers on the bar and in their home.
    Runners,
    /// The next throws that make one more of [`Fact::KEY_POINTS`].
    Builders,
    /// The next throws that make an anchor on one of [`Fact::GOOD_ANCHORS`].
    AnchorMakers,
    /// The next throws that hit.
    NextShots,
    /// The next throws that hit, while another checker of theirs is on the bar.
    SecondShots,
    /// The checkers on the two lowest points.
    Buried,
    /// The tallest stack.
    Stack,
    /// The next throws that cannot be played without a blot before their rear checker.
    ForcedBlots,
    /// The occupied points that have their rear checker still to pass.
    PointsToClear,
    /// The checkers that have their rear checker still to pass.
    CheckersToClear,
    /// The next throws that close one more home point.
    HomeBuilders,
    BorneOff,
    /// The checkers that are not yet home.
    Outside,
    PipsToHome,
    /// The quadrant borders still to cross on the way home.
    Crossings,
    /// The occupied points in the home board.
    Spread,
    /// The next throws that bear off the last checker.
    Finishers,
    /// The next throws that bear off the first one.
    GammonSavers,
    /// The pips of 294 that they can play.
    TheirPips,
    /// The pips of 294 that the mover can play next turn.
    OwnPips,
    /// Long nardy: the checkers on the head.
    Head,
    /// Their throws that take a checker off the head.
    TheirHeadThrows,
    /// The mover's next throws that do.
    OwnHeadThrows,
    /// The points held ahead of their rear checker.
    PointsInTheWay,
    /// The checkers that have their longest row still to pass.
    Waiting,
    /// The next throws that lengthen the mover's longest row.
    RowMakers,
    /// Their throws that lengthen theirs to four or more.
    TheirRowMakers,
    /// The next throws that cannot be played without shortening the mover's longest row.
    RowBreakers,
    /// The next throws that cannot be played without holding fewer points ahead of their rear checker.
    PointLosers,
    /// Long nardy: the free points within one die of their head that a checker still short of that head reaches with one die.
    Targets,
    /// Long nardy: the checkers in the first quarter, the head included.
    FirstQuarter,
    /// The next throws that bear off fewer than two checkers.
    Misses,
}

impl Fact {
    pub const KEY_POINTS: [Point; 2] = [3, 7];
    pub const GOOD_ANCHORS: [Point; 2] = [LAST_ANCHOR, 22];

    pub fn code(self) -> &'static str {
        match self {
            Self::PipsTaken => "pips_taken",
            Self::Shots => "shots",
            Self::OuterShots => "outer_shots",
            Self::PointingShots => "pointing_shots",
            Self::Blots => "blots",
            Self::Entries => "entries",
            Self::Row => "row",
            Self::Runners => "runners",
            Self::Builders => "builders",
            Self::AnchorMakers => "anchor_makers",
            Self::NextShots => "next_shots",
            Self::SecondShots => "second_shots",
            Self::Buried => "buried",
            Self::Stack => "stack",
            Self::ForcedBlots => "forced_blots",
            Self::PointsToClear => "points_to_clear",
            Self::CheckersToClear => "checkers_to_clear",
            Self::HomeBuilders => "home_builders",
            Self::BorneOff => "borne_off",
            Self::Outside => "outside",
            Self::PipsToHome => "pips_to_home",
            Self::Crossings => "crossings",
            Self::Spread => "spread",
            Self::Finishers => "finishers",
            Self::GammonSavers => "gammon_savers",
            Self::TheirPips => "their_pips",
            Self::OwnPips => "own_pips",
            Self::Head => "head",
            Self::TheirHeadThrows => "their_head_throws",
            Self::OwnHeadThrows => "own_head_throws",
            Self::PointsInTheWay => "points_in_the_way",
            Self::Waiting => "waiting",
            Self::RowMakers => "row_makers",
            Self::TheirRowMakers => "their_row_makers",
            Self::RowBreakers => "row_breakers",
            Self::PointLosers => "point_losers",
            Self::Targets => "targets",
            Self::FirstQuarter => "first_quarter",
            Self::Misses => "misses",
        }
    }

    /// The opponent's rolls that this counts, if it counts those.
    pub(super) fn their_rolls(self, outcome: &Outcome) -> Option<Rolls> {
        let theirs = &outcome.theirs;
        let opponent = theirs.position.mover();
        Some(match self {
            Self::Shots => theirs.hitting(),
            Self::OuterShots => theirs.allowing(|play| play.hits().highest() > Some(HOME)),
            Self::PointingShots => theirs.allowing(|play| play.hits().0 & play.side().made().0 != 0),
            Self::Entries => theirs.entering(),
            Self::TheirHeadThrows => theirs.allowing(|play| play.side().on(HEAD) < opponent.on(HEAD)),
            Self::TheirRowMakers => {
                let longest = row(theirs.position).size().max(3);
                theirs.allowing(|play| row(play.applied_to(theirs.position)).size() > longest)
            }
            _ => return None,
        })
    }

    pub(super) fn count(self, outcome: &Outcome) -> u32 {
        let position = outcome.position;
        let side = outcome.side();
        let next = |test: &dyn Fn(&Play) -> bool| outcome.mine.allowing(test).throws();
        let made_within = |side: Side, [low, high]: [Point; 2]| side.made().within(low, high).size();
        match self {
            Self::Shots
            | Self::OuterShots
            | Self::PointingShots
            | Self::Entries
            | Self::TheirHeadThrows
            | Self::TheirRowMakers => self.their_rolls(outcome).unwrap_or_default().throws(),
            Self::PipsTaken => outcome.ranked.play.hits().map(u32::from).sum(),
            Self::Blots => {
                let is_in_reach =
                    |&point: &Point| outcome.theirs.allowing(|play| play.hits().contains(point)).throws() > 0;
                Game::Short.all_across(side.blots()).filter(is_in_reach).count() as u32
            }
            Self::Row => row(position).size().into(),
            Self::Runners | Self::FirstQuarter => side.above(LAST_ANCHOR).checkers().into(),
            Self::Builders => {
                next(&|play| made_within(play.side(), Self::KEY_POINTS) > made_within(side, Self::KEY_POINTS))
            }
            Self::AnchorMakers => next(&|play| made_within(play.side(), Self::GOOD_ANCHORS) > 0),
            Self::NextShots | Self::SecondShots => outcome.mine.hitting().throws(),
            Self::Buried => (side.on(1) + side.on(2)).into(),
            Self::Stack => side.stacks().map(|(_, count)| count).max().unwrap_or(0).into(),
            Self::ForcedBlots => {
                outcome.mine.forcing(|play| exposed(play.applied_to(position), play.side().blots()).size() > 0).throws()
            }
            Self::PointsToClear => exposed(position, side.occupied()).size().into(),
            Self::CheckersToClear => exposed(position, side.occupied()).map(|point| u32::from(side.on(point))).sum(),
            Self::HomeBuilders => next(&|play| made_within(play.side(), [1, HOME]) > made_within(side, [1, HOME])),
            Self::BorneOff => side.borne_off().into(),
            Self::Outside => side.above(HOME).checkers().into(),
            Self::PipsToHome => side.pips_to_home(),
            Self::Crossings => side.each_checker().map(|point| u32::from((point - 1) / HOME)).sum(),
            Self::Spread => side.occupied().within(1, HOME).size().into(),
            Self::Finishers => outcome.mine.finishing().throws(),
            Self::GammonSavers => next(&|play| play.side().checkers() < CHECKERS),
            Self::TheirPips => outcome.theirs.usable_pips,
            Self::OwnPips => outcome.mine.usable_pips,
            Self::Head => side.on(HEAD).into(),
            Self::OwnHeadThrows => next(&|play| play.side().on(HEAD) < side.on(HEAD)),
            Self::PointsInTheWay => in_the_way(position).size().into(),
            Self::Waiting => {
                let their_row = row(outcome.situation.position.flipped());
                their_row.highest().map_or(0, |edge| side.above(edge).checkers().into())
            }
            Self::RowMakers => next(&|play| row(play.applied_to(position)).size() > row(position).size()),
            Self::RowBreakers => {
                outcome.mine.forcing(|play| row(play.applied_to(position)).size() < row(position).size()).throws()
            }
            Self::PointLosers => {
                let held = in_the_way(position).size();
                outcome.mine.forcing(|play| in_the_way(play.applied_to(position)).size() < held).throws()
            }
            Self::Targets => {
                let taken = side.occupied().0 | Game::Long.closed_by(position.other()).0;
                let free = Points(!taken).within(THEIR_HEAD - 6, THEIR_HEAD - 1);
                free.filter(|&point| side.occupied().within(THEIR_HEAD + 1, point + 6).size() > 0).count() as u32
            }
            Self::Misses => THROWS - next(&|play| play.side().checkers() + 2 <= side.checkers()),
        }
    }
}

/// Short backgammon: those of the mover's `points` that the opponent's rear checker has still to pass.
fn exposed(position: Position, points: Points) -> Points {
    points.within(BAR + 1 - position.other().rear().max(1), HEAD)
}
