//! What is agreed before a match.

use nardy::{Game, Player, Rules, Score, Stakes, State};
use serde::{Deserialize, Serialize};

use super::level::Level;

/// As far as the engine's match tables go.
pub const LONGEST_MATCH: u32 = engine::cube::LONGEST_MATCH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub game: Game,
    /// `None` for one game, played as for money.
    pub length: Option<u32>,
    pub level: Level,
    pub has_cube: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { game: Game::Short, length: None, level: Level::Amateur, has_cube: true }
    }
}

/// One part of a [`Setup`]. Buttons carry it, so its names may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Game(Game),
    Length(Option<u32>),
    Level(Level),
    Cube(bool),
}

impl Setup {
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Game(game) => Self { game, ..self },
            Setting::Length(length) => Self { length: length.map(|length| length.clamp(1, LONGEST_MATCH)), ..self },
            Setting::Level(level) => Self { level, ..self },
            Setting::Cube(has_cube) => Self { has_cube, ..self },
        }
    }

    /// The first game, before its opening roll.
    pub(super) fn opening(self, starter: Player) -> State {
        let score = self.length.and_then(|length| Score::new([0, 0], length, false).ok());
        State::opening(self.game, score.map_or(Stakes::MONEY, Stakes::Match), starter, Rules::default())
    }
}
