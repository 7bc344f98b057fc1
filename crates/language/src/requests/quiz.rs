//! Requests about quizzes: their kinds, games and levels, and the periods of their league.

use jiff::civil::Date;
use nardy::{Doubling, Game, Rules};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The count of the side on roll.
    Count,
    /// The other side's count less that one.
    Difference,
    /// The count after a given play.
    AfterPlay,
    /// Run, or keep contact?
    Plan,
    Double,
    Take,
    /// The per cent of a roll that is lost behind a block.
    Block,
    /// Which play is best?
    Play,
}

impl Kind {
    pub const ALL: [Self; 8] =
        [Self::Count, Self::Difference, Self::AfterPlay, Self::Plan, Self::Double, Self::Take, Self::Block, Self::Play];

    pub fn name(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::Difference => "difference",
            Self::AfterPlay => "after_play",
            Self::Plan => "plan",
            Self::Double => "double",
            Self::Take => "take",
            Self::Block => "block",
            Self::Play => "play",
        }
    }

    /// Whether the answer is one of the options rather than a number.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Plan | Self::Double | Self::Take | Self::Play)
    }

    pub fn is_about_cube(self) -> bool {
        matches!(self, Self::Double | Self::Take)
    }

    pub fn is_asked_under(self, rules: Rules) -> bool {
        !self.is_about_cube() || rules.doubling != Doubling::Off
    }

    pub fn suits(self, game: Game) -> bool {
        match self {
            Self::Plan => game == Game::Short,
            Self::Block => game == Game::Long,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// One of three things, by level.
    pub fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Games {
    /// The one in the chat's settings.
    #[default]
    Chat,
    Short,
    Long,
    /// Both in turn.
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Period {
    Week,
    Month,
    All,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Week, Self::Month, Self::All];

    /// The name under which the period that holds `day` is stored. Weeks begin on Monday.
    pub fn key(self, day: Date) -> String {
        match self {
            Self::Week => format!("{}-W{:02}", day.iso_week_date().year(), day.iso_week_date().week()),
            Self::Month => format!("{}-{:02}", day.year(), day.month()),
            Self::All => "all".to_owned(),
        }
    }
}
