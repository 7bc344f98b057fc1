//! Who leads the race.

use nardy::{ROLL_PIPS, Who};

/// What being on roll is worth, in pips.
pub const ROLL_BONUS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ahead,
    Even,
    Behind,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Ahead => "ahead",
            Self::Even => "even",
            Self::Behind => "behind",
        }
    }
}

/// One side's standing in the race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// The opponent's count less this side's.
    pub pips: i32,
    /// The same with the roll's worth given to whoever has it.
    pub effective: i32,
    /// The gap as a percentage of the larger count.
    pub percent: f32,
    pub verdict: Verdict,
}

impl Lead {
    /// The standing of `who`, given the counts with the side on roll first.
    pub fn of(pips: [u32; 2], who: Who) -> Self {
        let [mover, other] = pips.map(|pips| pips as i32);
        let sign = if who == Who::Mover { 1 } else { -1 };
        let effective = sign * (other - mover + ROLL_BONUS);
        let verdict = match effective {
            _ if 20 * effective.abs() <= mover.max(80) => Verdict::Even,
            1.. => Verdict::Ahead,
            _ => Verdict::Behind,
        };
        let percent = 100.0 * (other - mover).abs() as f32 / mover.max(other) as f32;
        Self { pips: sign * (other - mover), effective, percent, verdict }
    }

    pub fn rolls(self) -> f32 {
        self.pips.abs() as f32 / ROLL_PIPS
    }
}
