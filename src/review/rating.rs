//! The performance rating, PR, as eXtreme Gammon defines it.

use super::GradedTurn;

/// Below this many decisions one slip moves the rating by whole levels.
const FEW_DECISIONS: u32 = 20;

/// Some decisions, and what they lost in all.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub decisions: u32,
    pub loss: f32,
}

impl Tally {
    pub fn of<'a>(turns: impl IntoIterator<Item = &'a GradedTurn>) -> Self {
        turns.into_iter().filter(|turn| turn.is_decision).map(|turn| Self { decisions: 1, loss: turn.loss }).sum()
    }

    /// Whether the decisions are too few to tell a level by.
    pub fn is_thin(self) -> bool {
        self.decisions < FEW_DECISIONS
    }

    /// `None` with no decisions.
    pub fn pr(self) -> Option<f32> {
        (self.decisions > 0).then(|| 500.0 * self.loss / self.decisions as f32)
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.decisions += other.decisions;
        self.loss += other.loss;
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}

/// One player's figures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub checkers: Tally,
    pub cube: Tally,
    /// Blunders included.
    pub errors: usize,
    pub blunders: usize,
    pub luck: f32,
}

impl Rating {
    pub fn of<'a>(turns: impl Iterator<Item = &'a GradedTurn> + Clone) -> Self {
        Self {
            checkers: Tally::of(turns.clone().filter(|turn| turn.is_roll())),
            cube: Tally::of(turns.clone().filter(|turn| !turn.is_roll())),
            errors: turns.clone().filter(|turn| turn.is_error()).count(),
            blunders: turns.clone().filter(|turn| turn.is_blunder()).count(),
            luck: turns.map(|turn| turn.luck).sum(),
        }
    }

    pub fn overall(self) -> Tally {
        [self.checkers, self.cube].into_iter().sum()
    }
}

/// XG's levels of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    WorldChampion,
    WorldClass,
    Expert,
    Advanced,
    Intermediate,
    Casual,
    Beginner,
    Distracted,
}

impl Level {
    pub fn of(pr: f32) -> Self {
        match pr {
            ..2.5 => Self::WorldChampion,
            ..5.0 => Self::WorldClass,
            ..7.5 => Self::Expert,
            ..12.5 => Self::Advanced,
            ..17.5 => Self::Intermediate,
            ..22.5 => Self::Casual,
            ..30.0 => Self::Beginner,
            _ => Self::Distracted,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::WorldChampion => "world_champion",
            Self::WorldClass => "world_class",
            Self::Expert => "expert",
            Self::Advanced => "advanced",
            Self::Intermediate => "intermediate",
            Self::Casual => "casual",
            Self::Beginner => "beginner",
            Self::Distracted => "distracted",
        }
    }
}
