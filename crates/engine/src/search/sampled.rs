//! A deep look along a sample of the dice.
//!
//! Each position on the way is valued over all its rolls. The roll that a line follows then adds only what the
//! deeper look changes in its value, so the luck of the sample all but cancels.

use std::sync::LazyLock;

use nardy::{Dice, Position, Who};

use super::Search;
use crate::Chances;
use crate::cube::Equities;
use crate::evaluator::MoveFilter;

/// The most rolls that a line follows.
const MAX_TURNS: usize = 5;

/// A sequence of rolls, as places in [`Dice::ALL`].
type Line = [u8; MAX_TURNS];

/// Every throw comes once at every turn of these lines. They are always the same, so that a question has one answer,
/// and so that plays share their dice.
static LINES: LazyLock<[Line; 36]> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1);
    let throws = (0..).zip(Dice::ALL).flat_map(|(roll, dice)| std::iter::repeat_n(roll, dice.ways() as usize));
    let mut throws = throws.collect::<Vec<u8>>();
    let mut lines = [Line::default(); 36];
    for turn in 0..MAX_TURNS {
        random.shuffle(&mut throws);
        lines.iter_mut().zip(&throws).for_each(|(line, &roll)| line[turn] = roll);
    }
    // Lines that begin alike share their work.
    lines.sort_unstable();
    lines
});

/// How far a deep look goes.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// The rolls that each line follows. One more is looked at after them, in full.
    pub turns: usize,
    /// The weight of each roll's correction beside that of the roll before. Later corrections are mostly noise.
    pub trust: f32,
}

/// What the searching side has once a position's mover has chosen to roll.
struct Found {
    chances: Chances,
    values: Equities,
    /// The values one roll ahead, which owe nothing to the sample. Both sides handle the cube by these.
    guide: Equities,
}

impl Search<'_, '_> {
    /// The searching side's chances and values when `who`, the position's mover, rolls without doubling.
    pub(super) fn sampled(&mut self, position: Position, who: Who, sample: Sample) -> (Chances, Equities) {
        let found = self.along(position, who, sample, 0, &*LINES);
        (found.chances, found.values)
    }

    /// Follows the `lines` that have led to `position` in `turn` rolls.
    fn along(&mut self, position: Position, who: Who, sample: Sample, turn: usize, lines: &[Line]) -> Found {
        let filter = if turn == 0 { MoveFilter::QUICK } else { MoveFilter::narrow(position.game()) };
        let (chances, values) = self.undoubled(position, who, 1, filter);
        let mut found = Found { chances, values, guide: values };
        if turn == sample.turns {
            return found;
        }
        let share = if turn == 0 { 1.0 } else { sample.trust } / lines.len() as f32;
        for group in lines.chunk_by(|a, b| a[turn] == b[turn]) {
            let next = self.reply(position, who, Dice::ALL[usize::from(group[0][turn])], filter);
            if next.has_contact() {
                let weight = share * group.len() as f32;
                let (glanced_chances, glanced) = self.glance(next, who.flipped());
                let deeper = self.along(next, who.flipped(), sample, turn + 1, group);
                let values = self.states.with_doubles_by(deeper.guide, deeper.values, who.flipped());
                found.chances = found.chances.plus(deeper.chances, weight).plus(glanced_chances, -weight);
                found.values =
                    std::array::from_fn(|state| found.values[state] + weight * (values[state] - glanced[state]));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_turn_each_roll_has_its_fair_share_of_the_lines() {
        for turn in 0..MAX_TURNS {
            for (roll, dice) in (0..).zip(Dice::ALL) {
                assert_eq!(LINES.iter().filter(|line| line[turn] == roll).count(), dice.ways() as usize);
            }
        }
    }
}
