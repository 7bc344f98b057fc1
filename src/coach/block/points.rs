//! The points that hold a side up, and the pips that it can still play.

use nardy::{Dice, PIPS_IN_ALL_ROLLS, Plays, Point, Points, Position, Side};

/// The pips of each roll that the side on roll can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mobility(pub [(Dice, u8); 21]);

impl Mobility {
    pub fn of(position: Position) -> Self {
        let mut plays = Plays::default();
        Self(Dice::ALL.map(|dice| (dice, plays.usable_pips(position, dice))))
    }

    /// Out of 294.
    pub fn usable(&self) -> u32 {
        self.0.iter().map(|&(dice, pips)| dice.ways() * u32::from(pips)).sum()
    }

    /// The share of the pips that cannot be played.
    pub fn loss(&self) -> f32 {
        1.0 - self.usable() as f32 / PIPS_IN_ALL_ROLLS as f32
    }
}

/// The points that hold up the side on roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The blocked side is the mover.
    pub position: Position,
    /// In the blocked side's numbering. There may be gaps among them.
    pub points: Points,
    pub mobility: Mobility,
}

impl Block {
    /// The block before the side on roll, if it really is held: by five in a row, or by fewer points
    /// that cost it a fifth of its pips.
    pub fn before(position: Position) -> Option<Self> {
        let side = position.mover();
        let closed = position.game().closed_by(position.other()).within(1, side.rear());
        let mobility = Mobility::of(position);
        // Of all stretches of six points, the one with the most closed, and then with the most checkers close behind.
        let stretch = |top: Point| closed.within(top.saturating_sub(5), top);
        let waiting = |top: Point| side.above(top).checkers() - side.above((top + 3).min(25)).checkers();
        let strength = |&top: &Point| {
            let pressing = if mobility.loss() >= 0.2 { waiting(top).min(1) } else { 0 };
            (
                stretch(top).longest_row().size() == 6,
                pressing,
                stretch(top).size(),
                stretch(top).longest_row().size(),
                waiting(top),
            )
        };
        let best = stretch(closed.max_by_key(strength)?);
        let row = closed.within(best.lowest()?.saturating_sub(9), best.highest()?).longest_row();
        let points = if row.0 & best.0 != 0 { Points(best.0 | row.0) } else { best };
        (points.longest_row().size() >= 5 || mobility.loss() >= 0.2).then_some(Self { position, points, mobility })
    }

    /// The block's point nearest to the waiting checkers, which is the blocker's rearmost.
    pub fn near_edge(&self) -> Point {
        self.points.highest().unwrap_or_default()
    }

    /// The blocked side's checkers that have the whole block ahead.
    pub fn waiting(&self) -> Side {
        self.position.mover().above(self.near_edge())
    }

    /// The position with the blocker's checkers lifted off some of the blocked side's `points`.
    pub(super) fn opened(&self, points: Points) -> Position {
        let game = self.position.game();
        let other = self.position.other();
        let kept = other.stacks().filter(|&(point, _)| !game.all_across(points).contains(point));
        Position::imagined(game, self.position.mover(), Side::new(kept).unwrap_or(other))
    }

    /// The blocked side's mobility with each one point opened, the nearest first.
    pub fn openings(&self) -> Vec<(Point, Mobility)> {
        self.points.map(|point| (point, Mobility::of(self.opened(Points(1 << point))))).collect()
    }

    /// The point that frees the fewest pips; of equals, the blocker's rearmost.
    pub fn best_opening(&self) -> Point {
        self.openings().iter().min_by_key(|(_, mobility)| mobility.usable()).map_or(0, |&(point, _)| point)
    }
}
