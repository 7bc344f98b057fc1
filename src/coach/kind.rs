//! The kinds of position that players tell apart.

use engine::Chances;
use engine::evaluator::Evaluator;
use nardy::{BAR, Game, HEAD, HOME, Point, Points, Position, Side, Who};

use super::block::Block;

/// The lowest point on which two checkers are an anchor: the opponent's bar point.
pub const LAST_ANCHOR: Point = 18;

/// A side that wins less often than this, and loses more gammons than that, plays to save the gammon.
const HOPELESS: f32 = 0.1;
/// The pips by which a side with two anchors must trail for a back game.
pub const BACK_GAME_DEFICIT: u32 = 50;
/// A side with one anchor plays a back game if it has so many checkers back.
const MANY_BACK: u8 = 5;
/// A side that loses fewer gammons than this has none to save.
const ANY_GAMMONS: f32 = 0.002;
/// Both counts together, down to which a game is in its opening.
const OPENING_PIPS: u32 = 295;
/// Long nardy is about leaving the head while a side has this many on it.
const FULL_HEAD: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Opening,
    Middle,
    Holding,
    Blitz,
    Prime,
    /// Prime against prime.
    Primes,
    BackGame,
    /// A checker has been hit after its side began to bear off.
    Containing,
    BearOffContact,
    SavingGammon,
    Race,
    BearOff,
    /// Long nardy: leaving the head.
    Head,
    /// Long nardy: the fight for points.
    Points,
    /// Long nardy: holding a block, or sitting behind one.
    Block,
}

impl Kind {
    /// The kind of a position for the side on roll.
    pub fn of(position: Position) -> Self {
        let chances = Evaluator::with(position.game(), |evaluator| evaluator.chances(position));
        Self::with_owner(position, chances).0
    }

    /// The kind, given the chances of the side on roll, and whose game it is: who blitzes, primes or holds.
    pub fn with_owner(position: Position, chances: Chances) -> (Self, Who) {
        let gammon_matters = if position.has_contact() { HOPELESS } else { chances.win.clamp(ANY_GAMMONS, 0.02) };
        if chances.win < HOPELESS && chances.lose_gammon >= gammon_matters {
            return (Self::SavingGammon, Who::Mover);
        }
        if !position.has_contact() {
            return (if position.mover().is_home() { Self::BearOff } else { Self::Race }, Who::Mover);
        }
        let (signs, otherwise) =
            if position.game() == Game::Short { (SHORT_SIGNS, Self::Middle) } else { (LONG_SIGNS, Self::Points) };
        let owner = |sign: Sign| Who::BOTH.into_iter().find(|&who| sign(position.seen_by(who)));
        signs.iter().find_map(|&(kind, sign)| Some((kind, owner(sign)?))).unwrap_or((otherwise, Who::Mover))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middle => "middle",
            Self::Holding => "holding",
            Self::Blitz => "blitz",
            Self::Prime => "prime",
            Self::Primes => "primes",
            Self::BackGame => "back_game",
            Self::Containing => "containing",
            Self::BearOffContact => "bear_off_contact",
            Self::SavingGammon => "saving_gammon",
            Self::Race => "race",
            Self::BearOff => "bear_off",
            Self::Head => "head",
            Self::Points => "points",
            Self::Block => "block",
        }
    }
}

/// Whether the side on roll plays a kind of game.
type Sign = fn(Position) -> bool;

/// The first that fits either side names the position.
const SHORT_SIGNS: &[(Kind, Sign)] = &[
    (Kind::Containing, |position| position.other().borne_off() > 0 && position.other().rear() > 12),
    (Kind::BackGame, plays_back_game),
    (Kind::BearOffContact, |position| position.mover().is_home()),
    (Kind::Primes, |position| row(position).size() >= 4 && row(position.flipped()).size() >= 4),
    (Kind::Prime, |position| row(position).size() >= HOME && home_points(position.mover()) < HOME),
    (Kind::Blitz, blitzes),
    (Kind::Prime, |position| row(position).size() >= 5),
    (Kind::Holding, holds),
    (Kind::Prime, |position| row(position).size() >= 4),
    (Kind::Opening, is_opening),
];

const LONG_SIGNS: &[(Kind, Sign)] = &[
    (Kind::Block, |position| row(position).size() >= 4 && Block::before(position.flipped()).is_some()),
    (Kind::Head, |position| position.mover().on(HEAD) >= FULL_HEAD),
];

/// The points of the side on roll that lie ahead of the other side's rear checker, in the other side's numbering.
pub fn in_the_way(position: Position) -> Points {
    position.game().closed_by(position.mover()).within(1, position.other().rear())
}

/// The longest row among them.
pub fn row(position: Position) -> Points {
    in_the_way(position).longest_row()
}

/// Whether there is no contact or, in long nardy, both sides have left their first quarters and neither has a block.
pub fn is_nearly_a_race(position: Position) -> bool {
    let is_through = |position: Position| position.mover().rear() <= HEAD - HOME && row(position).size() < 4;
    !position.has_contact() || position.game() == Game::Long && is_through(position) && is_through(position.flipped())
}

pub fn anchors(side: Side) -> Points {
    side.made().within(LAST_ANCHOR, HEAD)
}

/// The checkers on the bar, in the other side's home and on its bar point.
pub fn back_checkers(side: Side) -> u8 {
    side.above(LAST_ANCHOR - 1).checkers()
}

pub fn home_points(side: Side) -> u8 {
    side.made().within(1, HOME).size()
}

fn plays_back_game(position: Position) -> bool {
    let [mine, theirs] = position.pips();
    let side = position.mover();
    let deep_anchors = anchors(side).within(20, HEAD).size();
    (deep_anchors >= 2 || deep_anchors == 1 && back_checkers(side) >= MANY_BACK) && mine >= theirs + BACK_GAME_DEFICIT
}

fn blitzes(position: Position) -> bool {
    let [side, other] = position.sides();
    let is_unanchored = anchors(other).within(19, HEAD).size() == 0;
    other.on(BAR) > 0 && is_unanchored && home_points(side) + other.on(BAR).min(2) >= 4
}

/// An anchor against a side that has got away, or that has an advanced anchor of its own and nothing behind it.
fn holds(position: Position) -> bool {
    let [side, other] = position.sides();
    let has_advanced_anchor = |side: Side| side.rear() <= 21 && anchors(side).contains(side.rear());
    anchors(side).size() > 0 && back_checkers(other) == 0 || has_advanced_anchor(side) && has_advanced_anchor(other)
}

fn is_opening(position: Position) -> bool {
    let built: u8 = position.sides().map(home_points).iter().sum();
    let [mine, theirs] = position.pips();
    mine + theirs >= OPENING_PIPS && mine.abs_diff(theirs) < BACK_GAME_DEFICIT && built <= 4
}
