//! A deep look along a sample of the dice.
//!
//! Each position on the way is valued over all its rolls. The roll that a line follows then adds only what the
//! deeper look changes in its value, so the luck of the sample all but cancels.

use std::sync::LazyLock;

use nardy::{Dice, Position, Who};

use super::Search;
use crate::cube::Equities;
use crate::{Chances, race};

/// The weight of each further roll's correction, which is noisier than the one before.
const TRUST: f32 = 0.75;

/// The rolls to follow, as places in [`Dice::ALL`]. One more roll is looked at after them, in full.
type Line = Vec<u8>;

static FOR_THE_CUBE: LazyLock<Vec<Line>> = LazyLock::new(|| lines(2, 5));
/// Plays share their dice, and only their differences matter, so fewer lines do.
static FOR_A_PLAY: LazyLock<Vec<Line>> = LazyLock::new(|| lines(1, 3));

/// Sets of 36 lines, with each throw once at every turn. They are always the same, so that a question has one answer.
fn lines(sets: usize, turns: usize) -> Vec<Line> {
    let mut random = fastrand::Rng::with_seed(1);
    let throws = (0..).zip(Dice::ALL).flat_map(|(roll, dice)| std::iter::repeat_n(roll, dice.ways() as usize));
    let mut throws = throws.collect::<Vec<u8>>();
    let mut lines = vec![Line::new(); 36 * sets];
    for set in lines.chunks_mut(36) {
        for _ in 0..turns {
            random.shuffle(&mut throws);
            set.iter_mut().zip(&throws).for_each(|(line, &roll)| line.push(roll));
        }
    }
    // Lines that begin alike share their work.
    lines.sort_unstable();
    lines
}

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
        let found = self.along(self.situation.position, Who::Mover, 0, &FOR_THE_CUBE);
        (found.chances, found.values)
    }

    /// Its chances and values once it has played to `next`.
    pub(super) fn after_play(&mut self, next: Position) -> (Chances, Equities) {
        let found = self.along(next, Who::Other, 0, &FOR_A_PLAY);
        (found.chances, self.ladder.with_doubles(found.values, Who::Other))
    }

    /// Follows the `lines` that have led to `position` in `turn` rolls.
    fn along(&mut self, position: Position, who: Who, turn: usize, lines: &[Line]) -> Found {
        let nexts = Dice::ALL.map(|dice| self.reply(position, who, dice));
        let glances = nexts.map(|next| self.value(next, who.flipped(), 0));
        let (chances, values) = race::mean_of_rolls(glances.each_ref());
        let mut found = Found { chances, values, guide: values };
        if turn == lines[0].len() {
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
        let lines = lines(2, 4);
        for (turn, (roll, dice)) in (0..4).flat_map(|turn| (0..).zip(Dice::ALL).map(move |roll| (turn, roll))) {
            assert_eq!(lines.iter().filter(|line| line[turn] == roll).count(), 2 * dice.ways() as usize);
        }
    }
}
