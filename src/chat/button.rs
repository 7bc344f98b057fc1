//! What buttons carry: a version digit and compact JSON, in 64 bytes. Old messages keep their buttons, so no name here may change.

use nardy::{Game, Who};
use serde::{Deserialize, Serialize};

use crate::coach::counting::{Method, Technique};
use crate::notation::Query;
use crate::quiz::{Games, Kind, Level, Period};
use crate::render::Language;

const VERSION: char = '1';

/// A way of showing a query.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Card,
    Pips,
    Cube,
    Rules,
    Moves,
    /// The plays for which [`Self::Moves`] has no room.
    More,
    Dice,
    Block,
    /// The tables behind [`Self::Block`].
    Tables,
    Board,
    Share,
    #[serde(rename = "n")]
    Count(Method, Who),
    /// The second easiest route by clusters.
    #[serde(rename = "d")]
    Detour(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Game(Game),
    Shared(bool),
    Language(Language),
    HomeLeft(bool),
    CountsOnly(bool),
    HideCube(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Daily {
    On(bool),
    /// 0 is Monday.
    Weekday(u8, bool),
    Games(Games),
    Kind(Kind, bool),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Drill {
    Next,
    Stop,
    Menu,
    Kind(Option<Kind>),
    Technique(Technique),
    Game(Game),
    /// The option's place from 1, and the low bits of the question's fingerprint.
    Answer(u8, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Button {
    /// Shows the same board with another turn, cube or roll, and carries that into the person's game.
    #[serde(rename = "c")]
    Change(View, Query),
    /// Shows a query in a new message, as if it had been typed.
    #[serde(rename = "o")]
    Open(View, Query),
    /// Makes the play that leaves the position whose fingerprint has these low bits.
    Play(Query, u32),
    /// Takes an offered cube, or passes.
    Take(Query, bool),
    Undo(Query),
    Rollout(Query),
    Editor(Option<Query>),
    Set(Setting),
    Daily(Daily),
    Drill(Drill),
    Top(Period),
    Export,
    Quiz,
    Help,
    Lessons,
    Lesson(String),
    Task(String),
    /// Turns the message into another view.
    #[serde(untagged)]
    View(View, Query),
}

impl Button {
    pub fn data(&self) -> String {
        format!("{VERSION}{}", serde_json::to_string(self).unwrap_or_default())
    }

    /// `None` for data that is forged or of another version.
    pub fn read(data: &str) -> Option<Self> {
        serde_json::from_str(data.strip_prefix(VERSION)?).ok()
    }

    pub fn is_for_admins(&self) -> bool {
        matches!(self, Self::Set(_) | Self::Daily(_) | Self::Export)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nardy::{Position, Situation};

    #[test]
    fn the_longest_buttons_fit_and_read_back() {
        let query = Query::from(Situation::money(Position::start(Game::Long)));
        let buttons = [
            Button::View(View::Count(Method::Quadrants, Who::Other), query),
            Button::Open(View::Count(Method::Quadrants, Who::Mover), query),
            Button::Open(View::Count(Method::Cluster, Who::Mover), query),
            Button::Play(query, u32::MAX),
            Button::Drill(Drill::Technique(Technique::ClosedBoard)),
        ];
        for button in buttons {
            assert!(button.data().len() <= 64, "{}", button.data());
            assert_eq!(Button::read(&button.data()), Some(button));
        }
    }

    #[test]
    fn the_format_is_fixed() {
        assert_eq!(Button::read(r#"1{"daily":{"weekday":[6,false]}}"#), Some(Button::Daily(Daily::Weekday(6, false))));
        assert_eq!(Button::read(r#"2"help""#), None);
        assert_eq!(Button::read(r#"1["card","AAAAAAAAAAAAAAAAAAAAAAAAAAA"]"#), None);
    }
}
