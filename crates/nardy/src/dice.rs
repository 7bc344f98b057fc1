//! A roll of two dice.

use serde::Serialize;

/// The pips in all 36 rolls.
pub const PIPS_IN_ALL_ROLLS: u32 = 294;
/// The pips in an average roll.
pub const ROLL_PIPS: f32 = PIPS_IN_ALL_ROLLS as f32 / 36.0;

/// Two dice, the higher first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "[u8; 2]")]
pub struct Dice {
    high: u8,
    low: u8,
}

impl Dice {
    /// The 21 distinct rolls.
    pub const ALL: [Self; 21] = {
        let mut all = [Self { high: 1, low: 1 }; 21];
        let mut index = 1;
        while index < all.len() {
            let Self { high, low } = all[index - 1];
            all[index] = if low == high { Self { high: high + 1, low: 1 } } else { Self { high, low: low + 1 } };
            index += 1;
        }
        all
    };

    /// A roll from two faces in either order.
    pub fn new(a: u8, b: u8) -> Option<Self> {
        let high = a.max(b);
        let low = a.min(b);
        (low >= 1 && high <= 6).then_some(Self { high, low })
    }

    /// One of the 36 equally likely throws, by any number.
    pub fn nth(throw: usize) -> Self {
        let a = (throw / 6 % 6) as u8 + 1;
        let b = (throw % 6) as u8 + 1;
        Self { high: a.max(b), low: a.min(b) }
    }

    pub fn high(self) -> u8 {
        self.high
    }

    pub fn low(self) -> u8 {
        self.low
    }

    pub fn is_double(self) -> bool {
        self.high == self.low
    }

    /// How many of the 36 throws give this roll.
    pub fn ways(self) -> u32 {
        if self.is_double() { 1 } else { 2 }
    }

    pub fn chance(self) -> f32 {
        self.ways() as f32 / 36.0
    }

    pub fn pips(self) -> u8 {
        if self.is_double() { 4 * self.high } else { self.high + self.low }
    }
}

impl std::fmt::Display for Dice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.high, self.low)
    }
}

impl From<Dice> for [u8; 2] {
    fn from(dice: Dice) -> Self {
        [dice.high, dice.low]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rolls_hold_294_pips() {
        assert_eq!(Dice::ALL.iter().map(|dice| dice.ways() * u32::from(dice.pips())).sum::<u32>(), PIPS_IN_ALL_ROLLS);
    }
}
