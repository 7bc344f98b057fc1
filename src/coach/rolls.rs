//! Counting rolls: those with which a side can, or must, do something.

use nardy::{Dice, Play, Plays, Position};

/// The throws of two dice.
pub const THROWS: u32 = 36;

/// Some of the 21 rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rolls(u32);

impl Rolls {
    pub fn such_that(mut test: impl FnMut(Dice) -> bool) -> Self {
        Self::by_index(|index| test(Dice::ALL[index]))
    }

    /// The rolls whose places in [`Dice::ALL`] pass `test`.
    pub fn by_index(mut test: impl FnMut(usize) -> bool) -> Self {
        Self((0..Dice::ALL.len()).map(|index| u32::from(test(index)) << index).sum())
    }

    /// The rolls, highest first.
    pub fn dice(self) -> impl Iterator<Item = Dice> {
        let indexed = Dice::ALL.into_iter().enumerate().rev();
        indexed.filter(move |(index, _)| self.0 >> index & 1 == 1).map(|(_, dice)| dice)
    }

    pub fn contains(self, dice: Dice) -> bool {
        let high = dice.high();
        self.0 >> (high * (high - 1) / 2 + dice.low() - 1) & 1 == 1
    }

    /// How many of the 36 throws give one of these rolls.
    pub fn throws(self) -> u32 {
        self.dice().map(Dice::ways).sum()
    }

    pub fn chance(self) -> f32 {
        self.throws() as f32 / THROWS as f32
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// All the other rolls.
    pub fn rest(self) -> Self {
        Self::such_that(|_| true).without(self)
    }
}

/// Every legal play of every roll of the side on roll.
pub struct Prospects {
    pub position: Position,
    plays: [Vec<Play>; 21],
    /// The pips of all 36 throws that can be played.
    pub usable_pips: u32,
}

impl Prospects {
    pub fn of(position: Position) -> Self {
        let mut generator = Plays::default();
        let mut usable_pips = 0;
        let plays = Dice::ALL.map(|dice| {
            usable_pips += dice.ways() * u32::from(generator.usable_pips(position, dice));
            generator.last().to_vec()
        });
        Self { position, plays, usable_pips }
    }

    /// The rolls of which some legal play passes `test`.
    pub fn allowing(&self, test: impl Fn(&Play) -> bool) -> Rolls {
        Rolls::by_index(|index| self.plays[index].iter().any(&test))
    }

    /// The rolls that can be played, but only in ways that pass `test`.
    pub fn forcing(&self, test: impl Fn(&Play) -> bool) -> Rolls {
        Rolls::by_index(|index| !self.plays[index].is_empty() && self.plays[index].iter().all(&test))
    }

    /// The rolls that can hit a blot.
    pub fn hitting(&self) -> Rolls {
        self.allowing(|play| play.hits().size() > 0)
    }

    /// The rolls that bring in every checker from the bar.
    pub fn entering(&self) -> Rolls {
        self.allowing(|play| play.side().on(nardy::BAR) == 0)
    }

    /// The rolls that bear off the last checker.
    pub fn finishing(&self) -> Rolls {
        self.allowing(|play| play.side().is_empty())
    }
}
