//! What the person can do at the board. Buttons carry it, so no name may change.

use nardy::{Game, Point};
use serde::{Deserialize, Serialize};

use crate::chat::core::Button;
use crate::game::{Aid, DuelId, MatchId, Screen, Session, Setting};
use crate::render::Doc;

/// An act in the match against the bot, with the [`Session::version`] of the board that offered it.
#[derive(Serialize, Deserialize)]
pub struct Press(pub u16, pub Act);

/// An act in a duel, with the version of the board that offered it.
#[derive(Serialize, Deserialize)]
pub struct DuelPress(pub DuelId, pub u16, pub Act);

/// The button that does an act in a match as it stands now.
pub fn button(session: &Session, label: Doc, act: Act) -> Button {
    match session.id() {
        MatchId::Bot => Button::new(label, Press(session.version(), act)),
        MatchId::Duel(id) => Button::new(label, DuelPress(id, session.version(), act)),
    }
}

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
    /// Asks whether the other player has moved yet.
    Wait,
    /// Takes the win from a player who has gone silent.
    Claim,
    Open(Screen),
    Set(Setting),
    Aid(Aid, bool),
    /// Begins the match that has been set up, giving up any that is on.
    Start,
    Rematch,
    /// Offers the same match in this game instead. Only older boards have it.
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
