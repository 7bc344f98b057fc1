//! A deep look along a sample of the dice.
//!
//! Each position on the way is valued over all its rolls. The roll that a line follows then adds only what the
//! deeper look changes in its value, so the luck of the sample all but cancels.

use std::sync::LazyLock;

use nardy::{Dice, Position, Who};

use super::Search;
use crate::cube::Equities;
use crate::evaluator::Sieve;
use crate::{Chances, race};

/// The weight of each further roll's correction, which is noisier than the one before.
const TRUST: f32 = 0.5;

/// The rolls that a line follows. One more is looked at after them, in full.
const TURNS: usize = 3;

/// Places in [`Dice::ALL`].
type Line = [u8; TURNS];

/// Each throw comes once at every turn. The lines are always the same, so that a question has one answer, and so that
/// plays share their dice.
static LINES: LazyLock<[Line; 36]> = LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1);
    let throws = (0..).zip(Dice::ALL).flat_map(|(roll, dice)| std::iter::repeat_n(roll, dice.ways() as usize));
    let mut throws = throws.collect::<Vec<u8>>();
    let mut lines = [Line::default(); 36];
    for turn in 0..TURNS {
        random.shuffle(&mut throws);
        lines.iter_mut().zip(&throws).for_each(|(line, &roll)| line[turn] = roll);
    }
    // Lines that begin alike share their work.
    lines.sort_unstable();
    lines
});

/// What the searching side has once a position's mover has chosen to roll.
struct Found {
    chances: Chances,
    values: Equities,
    /// The values one roll ahead, which owe nothing to the sample. Both sides handle the cube by these.
    guide: Equities,
}

impl Search<'_, '_> {
    /// The chances of the side on roll, and its values for rolling without doubling.
    pub(super) fn before_roll(&mut self) -> (Chances, Equities) {
        let found = self.along(self.situation.position, Who::Mover, 0, &*LINES);
        (found.chances, found.values)
    }

    /// Its chances and values once it has played to `next`.
    pub(super) fn after_play(&mut self, next: Position) -> (Chances, Equities) {
        let found = self.along(next, Who::Other, 0, &*LINES);
        (found.chances, self.ladder.with_doubles(found.values, Who::Other))
    }

    /// Follows the `lines` that have led to `position` in `turn` rolls.
    fn along(&mut self, position: Position, who: Who, turn: usize, lines: &[Line]) -> Found {
        let sieve = if turn == 0 { Sieve::QUICK } else { Sieve::narrow(position.game()) };
        let nexts = Dice::ALL.map(|dice| self.reply(position, who, dice, sieve));
        let glances = nexts.map(|next| self.glance(next, who.flipped()));
        let (chances, values) = race::mean_of_rolls(glances.each_ref());
        let mut found = Found { chances, values, guide: values };
        if turn == TURNS {
            return found;
        }
        let share = if turn == 0 { 1.0 } else { TRUST } / lines.len() as f32;
        for group in lines.chunk_by(|a, b| a[turn] == b[turn]) {
            let roll = usize::from(group[0][turn]);
            let weight = share * group.len() as f32;
            if nexts[roll].has_contact() {
                let deeper = self.along(nexts[roll], who.flipped(), turn + 1, group);
                let values = self.ladder.with_doubles_by(deeper.guide, deeper.values, who.flipped());
                let (glanced_chances, glanced) = glances[roll];
                found.chances = found.chances.plus(deeper.chances, weight).plus(glanced_chances, -weight);
                found.values = std::array::from_fn(|rung| found.values[rung] + weight * (values[rung] - glanced[rung]));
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
        for (turn, (roll, dice)) in (0..TURNS).flat_map(|turn| (0..).zip(Dice::ALL).map(move |roll| (turn, roll))) {
            assert_eq!(LINES.iter().filter(|line| line[turn] == roll).count(), dice.ways() as usize);
        }
    }
}
