//! A game with all that has been done in it.

use super::{Action, Refusal, State};

/// The actions of one game, each legal where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    steps: Vec<(State, Action)>,
    state: State,
}

impl History {
    pub fn new(start: State) -> Self {
        Self { steps: Vec::new(), state: start }
    }

    pub fn start(&self) -> State {
        self.steps.first().map_or(self.state, |&(state, _)| state)
    }

    /// Where the game stands now.
    pub fn state(&self) -> State {
        self.state
    }

    /// Each action, with the state in which it was made.
    pub fn steps(&self) -> &[(State, Action)] {
        &self.steps
    }

    /// Makes an action. One that is refused changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let next = self.state.apply(action)?;
        self.steps.push((self.state, action));
        self.state = next;
        Ok(())
    }

    /// Takes back the last action.
    pub fn undo(&mut self) -> Option<Action> {
        let (state, action) = self.steps.pop()?;
        self.state = state;
        Some(action)
    }
}
