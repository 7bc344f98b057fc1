//! What is agreed before a match.

pub use language::game::{LONGEST_MATCH, Setting};
use nardy::{Game, Player, Rules, Score, Stakes, State};

use super::level::Level;

const _: () = assert!(LONGEST_MATCH <= engine::cube::LONGEST_MATCH, "the match tables cover every match");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: Game,
    /// `None` for one game, played as for money.
    pub length: Option<u32>,
    pub level: Level,
    pub has_cube: bool,
    /// The house rules count only where they fit: see [`Self::rules`].
    pub beavers: bool,
    pub draws: bool,
    pub koks: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            game: Game::Short,
            length: None,
            level: Level::Amateur,
            has_cube: true,
            beavers: false,
            draws: false,
            koks: false,
        }
    }
}

impl Setup {
    pub fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Game(game) => Self { game, ..self },
            Setting::Length(length) => Self { length: length.map(|length| length.clamp(1, LONGEST_MATCH)), ..self },
            Setting::Level(level) => Self { level, ..self },
            Setting::Cube(has_cube) => Self { has_cube, ..self },
            Setting::Beavers(beavers) => Self { beavers, ..self },
            Setting::Draws(draws) => Self { draws, ..self },
            Setting::Koks(koks) => Self { koks, ..self },
        }
    }

    pub fn settings(self) -> [Setting; 7] {
        [
            Setting::Game(self.game),
            Setting::Length(self.length),
            Setting::Level(self.level),
            Setting::Cube(self.has_cube),
            Setting::Beavers(self.beavers),
            Setting::Draws(self.draws),
            Setting::Koks(self.koks),
        ]
    }

    /// The agreed rules, without those that do not fit the game or the match's length.
    pub fn rules(self) -> Rules {
        Rules::agreed(self.has_cube, self.beavers, self.draws, self.koks).fitting(self.game, self.stakes())
    }

    fn stakes(self) -> Stakes {
        self.length.and_then(|length| Score::new([0, 0], length, false).ok()).map_or(Stakes::MONEY, Stakes::Match)
    }

    /// The first game, before its opening roll.
    pub(super) fn opening(self, starter: Player) -> State {
        State::opening(self.game, self.stakes(), starter, self.rules())
    }
}
