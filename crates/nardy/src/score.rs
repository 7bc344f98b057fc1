//! What a game is played for: money or a match.

use serde::Serialize;

/// Why a score cannot be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreError {
    /// Somebody has already reached the match's length.
    MatchOver,
    /// The Crawford game needs a side one point from the end.
    NotCrawford,
}

/// The score of an unfinished match, the side on roll first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Score {
    #[serde(rename = "score")]
    points: [u32; 2],
    length: u32,
    crawford: bool,
}

impl Score {
    pub fn new(points: [u32; 2], length: u32, crawford: bool) -> Result<Self, ScoreError> {
        let score = Self { points, length, crawford };
        if points.iter().any(|&points| points >= length) {
            Err(ScoreError::MatchOver)
        } else if crawford && !score.away().contains(&1) {
            Err(ScoreError::NotCrawford)
        } else {
            Ok(score)
        }
    }

    pub fn points(self) -> [u32; 2] {
        self.points
    }

    pub fn length(self) -> u32 {
        self.length
    }

    /// The points that each side still needs.
    pub fn away(self) -> [u32; 2] {
        self.points.map(|points| self.length - points)
    }

    /// The score of the next game once each side has added `won`, or `None` if the match is over.
    /// A drawn game is played again.
    pub fn after(self, won: [u32; 2]) -> Option<Self> {
        if won == [0, 0] {
            return Some(self);
        }
        let next = Self::new([self.points[0] + won[0], self.points[1] + won[1]], self.length, false).ok()?;
        Some(Self { crawford: next.away().contains(&1) && !self.away().contains(&1), ..next })
    }

    pub fn is_crawford(self) -> bool {
        self.crawford
    }

    pub fn is_post_crawford(self) -> bool {
        !self.crawford && self.away().contains(&1)
    }
}

/// Money play or a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stakes {
    Money { jacoby: bool },
    Match(Score),
}

impl Stakes {
    pub const MONEY: Self = Self::Money { jacoby: false };

    pub fn score(self) -> Option<Score> {
        match self {
            Self::Money { .. } => None,
            Self::Match(score) => Some(score),
        }
    }

    pub fn is_crawford(self) -> bool {
        self.score().is_some_and(Score::is_crawford)
    }

    /// Without the Jacoby and Crawford rules, which are about the cube.
    pub fn without_cube(self) -> Self {
        self.score().map_or(Self::MONEY, |score| Self::Match(Score { crawford: false, ..score }))
    }

    /// The stakes as the other side sees them.
    pub fn flipped(self) -> Self {
        self.score().map_or(self, |score| Self::Match(Score { points: [score.points[1], score.points[0]], ..score }))
    }
}

impl Default for Stakes {
    fn default() -> Self {
        Self::MONEY
    }
}
