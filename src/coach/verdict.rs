//! Who leads the race.

use nardy::{ROLL_PIPS, Who};

/// What being on roll is worth, in pips.
pub const ROLL_BONUS: i32 = 4;
/// A race's result has a standard deviation of about 1.45 pips for each unit of the square root of both counts.
/// This is a fifth of that, which is worth 8 points of winning chance.
const EVEN_PER_ROOT: f32 = 0.29;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Ahead,
    Even,
    Behind,
}

impl Verdict {
    pub fn by_sign(lead: i32) -> Self {
        match lead.signum() {
            1 => Self::Ahead,
            0 => Self::Even,
            _ => Self::Behind,
        }
    }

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
    /// The lead in pips once the roll's worth is given to whoever has it.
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
        let verdict = if 20 * effective.abs() <= mover.max(80) { Verdict::Even } else { Verdict::by_sign(effective) };
        let percent = 100.0 * (other - mover).abs() as f32 / mover.max(other) as f32;
        Self { pips: sign * (other - mover), effective, percent, verdict }
    }

    /// The standing of `who`, even only where an ordinary race of this length is won in 42% to 58% of games.
    ///
    /// [`Self::of`] allows a twentieth of the count, but luck grows only with its square root.
    pub fn by_chance(pips: [u32; 2], who: Who) -> Self {
        let lead = Self::of(pips, who);
        let margin = (EVEN_PER_ROOT * ((pips[0] + pips[1]) as f32).sqrt()).max(ROLL_BONUS as f32);
        if lead.effective.abs() as f32 > margin {
            Self { verdict: Verdict::by_sign(lead.effective), ..lead }
        } else {
            lead
        }
    }

    pub fn rolls(self) -> f32 {
        self.pips.abs() as f32 / ROLL_PIPS
    }
}
