//! Correcting the checkers of a position, by words or by buttons.

use nardy::{BAR, CHECKERS, Game, HEAD, Point, Position, Side, Who};

use super::{Checkers, Error, Fault, Query, board};

/// A change to one side's checkers, with the points in that side's own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Set(Who, Point, u8),
    Add(Who, Point, u8),
    Remove(Who, Point, u8),
    Shift { who: Who, from: Point, to: Point, count: u8 },
}

impl Query {
    /// This query with its checkers changed. In long nardy they come from the head and go back to it.
    pub fn edited(self, edits: &[Edit]) -> Result<Self, Error> {
        let position = self.position().ok_or(Error::bare(Fault::NoPosition))?;
        let mut counts = position.sides().map(|side| std::array::from_fn::<u32, 26, _>(|point| count(side, point)));
        let mut head_is_given = [false; 2];
        for &edit in edits {
            let (who, taken, put) = match edit {
                Edit::Set(who, point, count) => {
                    (who, Some((point, counts[who.index()][usize::from(point)])), Some((point, count)))
                }
                Edit::Add(who, point, count) => (who, None, Some((point, count))),
                Edit::Remove(who, point, count) => (who, Some((point, count.into())), None),
                Edit::Shift { who, from, to, count } => (who, Some((from, count.into())), Some((to, count))),
            };
            let side = &mut counts[who.index()];
            if let Some((point, count)) = taken {
                let lacking = || Error::new(Fault::NothingThere, &self.number(who, point).to_string());
                side[usize::from(point)] = side[usize::from(point)].checked_sub(count).ok_or_else(lacking)?;
            }
            put.into_iter().for_each(|(point, count)| side[usize::from(point)] += u32::from(count));
            head_is_given[who.index()] |= taken.is_some_and(|(point, _)| point == HEAD);
        }
        let side = |who: Who| {
            let mut counts = counts[who.index()];
            let before = position.sides()[who.index()];
            if position.game() == Game::Long && !before.is_home() && !head_is_given[who.index()] {
                let elsewhere = counts.iter().sum::<u32>() - counts[usize::from(HEAD)];
                counts[usize::from(HEAD)] = u32::from(CHECKERS).saturating_sub(elsewhere);
            }
            Side::new((1..=BAR).map(|point| (point, counts[usize::from(point)].min(16) as u8)))
                .ok_or(Error::bare(Fault::SideIsFull))
        };
        let sides = [side(Who::Mover)?, side(Who::Other)?];
        let position = Position::new(position.game(), sides[0], sides[1])
            .map_err(|error| board::broken_rule(error, sides, position.game(), |who, point| self.number(who, point)))?;
        Ok(self.with_checkers(Checkers::Board(position)))
    }

    /// The writer has the other side's checkers. The turn, the dice, the cube and the score stay with the people.
    pub fn sides_swapped(self) -> Self {
        self.with_checkers(self.turn_passed().subject.checkers)
    }
}

fn count(side: Side, point: usize) -> u32 {
    if point == 0 { 0 } else { side.on(point as Point).into() }
}
