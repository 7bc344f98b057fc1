//! The loss turn by turn as a block comes down.
//!
//! The blocker keeps to the handbook at an average roll a turn: spare checkers go home first, then the rearmost
//! point is opened and its checkers go home before the next one opens. The blocked side really rolls, and gets
//! through what it can.

use nardy::{Dice, HOME, Play, Plays, Points, Position, ROLL_PIPS, Side, Who};

use super::Block;
use crate::coach::race_rules::kleinman_chance;

/// Each turn sees every throw this many times.
const ROUNDS: usize = 8;
const LONGEST: usize = 40;

/// One turn of the blocked side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// The block's points that are open by then.
    pub open: u8,
    /// The share of a roll that is lost.
    pub loss: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Siege {
    pub turns: Vec<Turn>,
    /// The blocked side's and the blocker's pips, in rolls.
    pub rolls: [f32; 2],
    /// Who rolls first; the blocked side is [`Who::Mover`].
    first: Who,
}

impl Siege {
    pub fn of(block: &Block, first: Who) -> Self {
        let game = block.position.game();
        let [blocked, blocker] = block.position.sides();
        let holding = |point: u8| f32::from(game.across(point).saturating_sub(HOME));
        let spare = blocker.pips_to_home() as f32 - block.points.map(holding).sum::<f32>();
        // A point inside the blocker's home opens in about half a roll.
        let opens_after = block.points.scan(spare, |played, point| {
            let opens = *played;
            *played += holding(point).max(ROLL_PIPS / 2.0);
            Some((point, opens))
        });
        let opens_after: Vec<_> = opens_after.collect();

        let mut plays = Plays::default();
        let mut random = fastrand::Rng::with_seed(0);
        let mut sides = vec![blocked; 36 * ROUNDS];
        let mut throws: Vec<_> = (0..sides.len()).map(Dice::nth).collect();
        let mut turns = Vec::new();
        for turn in 0..LONGEST {
            let played = (turn + first.index()) as f32 * ROLL_PIPS;
            let open =
                Points(opens_after.iter().filter(|(_, opens)| played > *opens).map(|(point, _)| 1 << point).sum());
            if open == block.points {
                break;
            }
            // Once the block is opening, the spare checkers are home and in nobody's way.
            let spares = Points(game.all_across(blocker.occupied()).0 & !block.points.0).within(1, 12);
            let left = block.opened(Points(open.0 | if played > spare { spares.0 } else { 0 })).other();
            random.shuffle(&mut throws);
            let mut lost = 0;
            for (side, &dice) in sides.iter_mut().zip(&throws).filter(|(side, _)| !side.is_empty()) {
                let position = Position::imagined(game, *side, left);
                lost += u32::from(dice.pips() - plays.usable_pips(position, dice));
                *side = plays.last().iter().map(Play::side).min_by_key(|&side| trouble(block, side)).unwrap_or(*side);
            }
            turns.push(Turn { open: open.size(), loss: lost as f32 / (sides.len() as f32 * ROLL_PIPS) });
        }
        while turns.len() > 1 && turns.last().is_some_and(|turn| turn.loss < 0.02) {
            turns.pop();
        }
        Self { turns, rolls: [blocked, blocker].map(|side| side.pips() as f32 / ROLL_PIPS), first }
    }

    /// The rolls that the block costs in all.
    pub fn lost(&self) -> f32 {
        self.turns.iter().map(|turn| turn.loss).sum()
    }

    /// The counts with the lost rolls added to the blocked side's, the side on roll first.
    pub fn pips(&self) -> [u32; 2] {
        self.first.first([self.rolls[0] + self.lost(), self.rolls[1]]).map(|rolls| (rolls * ROLL_PIPS).round() as u32)
    }

    /// The blocker's chance if [`Self::pips`] were a plain race.
    pub fn chance_by_count(&self) -> f32 {
        let on_roll = kleinman_chance(self.pips().map(f64::from)) as f32;
        if self.first == Who::Other { on_roll } else { 1.0 - on_roll }
    }
}

/// What the blocked side plays to lessen: checkers still behind, then having few points to move from.
fn trouble(block: &Block, side: Side) -> (u8, std::cmp::Reverse<u8>) {
    (side.above(block.near_edge()).checkers(), std::cmp::Reverse(side.above(HOME).occupied().size()))
}
