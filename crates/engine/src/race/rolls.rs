//! How many rolls a side needs.

/// More rolls than any race takes, but for chances too small to matter.
pub const MAX_ROLLS: usize = 64;

/// What a side in a race is playing for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Bearing off every checker.
    Finish,
    /// Bearing off one, which saves the gammon.
    FirstOff,
}

/// The chance of needing exactly each number of rolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rolls(pub [f32; MAX_ROLLS]);

impl Rolls {
    pub fn from_slice(chances: &[f32]) -> Self {
        let mut rolls = [0.0; MAX_ROLLS];
        rolls[..chances.len()].copy_from_slice(chances);
        Self(rolls)
    }

    pub fn mean(&self) -> f32 {
        self.0.iter().zip(0_u8..).map(|(chance, rolls)| chance * f32::from(rolls)).sum()
    }

    /// Adds `weight` times the outlook of a side that has one roll to make before it reaches `later`.
    pub fn add_after_a_roll(&mut self, later: &Self, weight: f32) {
        self.0[1..].iter_mut().zip(&later.0).for_each(|(chance, later)| *chance += weight * later);
    }

    /// Leans the chances toward more or fewer rolls, so that their mean is `mean`.
    pub fn with_mean(mut self, mean: f32) -> Self {
        let own = self.mean();
        let variance: f32 = self.0.iter().zip(0_u8..).map(|(chance, n)| chance * (f32::from(n) - own).powi(2)).sum();
        // The floor keeps an all but certain count from being bent by the noise in `mean`.
        let slope = (mean - own) / variance.max(0.1);
        self.0.iter_mut().zip(0_u8..).for_each(|(chance, n)| *chance *= (1.0 + slope * (f32::from(n) - own)).max(0.0));
        let total: f32 = self.0.iter().sum();
        Self(self.0.map(|chance| chance / total))
    }

    /// The chance that this side needs just `more` rolls more than `other` does.
    pub fn trails_by(&self, more: usize, other: &Self) -> f32 {
        self.0[more..].iter().zip(&other.0).map(|(mine, theirs)| mine * theirs).sum()
    }

    /// The chance that this side, rolling first, gets there before `other` does.
    pub fn beats(&self, other: &Self) -> f32 {
        let mut chance = 0.0;
        let mut other_left = 1.0_f32;
        for (mine, theirs) in self.0.iter().zip(&other.0) {
            chance += mine * other_left;
            other_left -= theirs;
            if other_left < 1e-6 {
                break;
            }
        }
        chance.clamp(0.0, 1.0)
    }
}
