//! What a person can do to a match, whether in the chat or in the app.

use engine::{Choice, Depth};
use nardy::Refusal;

use super::{Depths, Session};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnAction {
    /// A whole play or a cube action. [`Choice::NoDouble`] rolls.
    Choose(Choice),
    /// See [`Session::go_on`].
    GoOn,
    /// See [`Session::take_back`].
    TakeBack,
    FinishRace,
    /// Gives up the game.
    Resign,
    /// Gives up the whole match.
    Concede,
    /// Takes the win of a duel whose other player has been silent for too long.
    Claim,
}

impl Session {
    /// Makes an action, with the engine at the `depth` that the load allows. One that is refused changes nothing.
    pub fn apply(&mut self, action: TurnAction, depth: Depth) -> Result<(), Refusal> {
        if self.played().winner().is_some() {
            return Err(Refusal::GameOver);
        }
        match action {
            TurnAction::Choose(choice) => self.choose(choice, Depths::under_load(depth))?,
            TurnAction::GoOn => self.go_on(Depths::under_load(depth))?,
            TurnAction::TakeBack => self.take_back(),
            TurnAction::FinishRace => self.finish_race(depth),
            TurnAction::Resign => self.resign(),
            TurnAction::Concede => self.concede(),
            TurnAction::Claim => self.claim()?,
        }
        Ok(())
    }
}
