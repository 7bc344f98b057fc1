//! What the person can do at the board. Buttons carry it, so no name may change.

use nardy::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::game::{Aid, Screen, Setting};

/// An act, with the stamp of the board that offered it.
#[derive(Serialize, Deserialize)]
pub struct Press(pub u16, pub Act);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    /// Whatever carries the game on with no more said.
    Go,
    /// Throws the dice, whatever the game has been stopped for.
    Roll,
    /// Adds to the play being entered.
    Move(Vec<[Point; 2]>),
    /// A whole play, at once.
    Play(Vec<[Point; 2]>),
    Double,
    Take,
    Pass,
    Beaver,
    Back,
    Hint,
    Explain,
    /// Explains the last error that was let stand.
    Mistake,
    Score,
    /// The person's lead in pips.
    Lead(i32),
    Finish,
    Resign,
    Concede,
    Open(Screen),
    Set(Setting),
    Aid(Aid, bool),
    /// Begins the match that has been set up, giving up any that is on.
    Start,
    Rematch,
    /// Begins the same match in this game instead, before the first choice.
    Switch(Game),
    Dice,
    Review,
}

/// One reading of a message that had two, as the text of a command.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Retyped {
    Game(String),
    Play(String),
}
