//! A followed game's actions, in the form in which they are stored.

use nardy::{Action, Dice, History};
use serde::{Deserialize, Serialize};

use super::turn::{Turn, state_of};
use crate::notation::Query;

/// Several times as many actions as a real game has. One that goes past it is kept from there on.
const MOST_ACTIONS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Transcript {
    start: Query,
    actions: Vec<Stored>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stored {
    Roll(u8, u8),
    /// By the fingerprint of the position that it leaves.
    Play(u64),
    Double,
    Take,
    Pass,
    Beaver,
}

impl Transcript {
    /// A transcript with these turns added. They go on from where `old` ends or branch from within it;
    /// otherwise they begin another game.
    pub fn extended(old: Option<Self>, turns: &[Turn]) -> Option<Self> {
        let start = turns.first()?.before;
        let old = old.filter(|old| old.actions.len() < MOST_ACTIONS).and_then(|old| old.up_to(start));
        let mut transcript = old.unwrap_or(Self { start, actions: Vec::new() });
        for turn in turns {
            let position = turn.before.situation()?.position;
            transcript.actions.extend(turn.deed.actions().into_iter().filter_map(|action| match action {
                Action::Roll(dice) => Some(Stored::Roll(dice.high(), dice.low())),
                Action::Play(play) => Some(Stored::Play(play.applied_to(position).fingerprint())),
                Action::Double => Some(Stored::Double),
                Action::Take => Some(Stored::Take),
                Action::Pass => Some(Stored::Pass),
                Action::Beaver => Some(Stored::Beaver),
                Action::Misplay(_) | Action::Resign(..) => None,
            }));
        }
        Some(transcript)
    }

    /// The part before the game last stood as `query` shows it, if it ever did.
    pub fn up_to(&self, query: Query) -> Option<Self> {
        let history = self.history()?;
        let wanted = state_of(query)?;
        let states: Vec<_> = history.steps().iter().map(|&(state, _)| state).chain([history.state()]).collect();
        let length = states.iter().rposition(|&state| state == wanted)?;
        Some(Self { start: self.start, actions: self.actions[..length].to_vec() })
    }

    pub fn history(&self) -> Option<History> {
        let mut history = History::new(state_of(self.start)?);
        for &stored in &self.actions {
            let state = history.state();
            let action = match stored {
                Stored::Roll(high, low) => Action::Roll(Dice::new(high, low)?),
                Stored::Play(after) => Action::Play(
                    state.plays().into_iter().find(|play| play.applied_to(state.position()).fingerprint() == after)?,
                ),
                Stored::Double => Action::Double,
                Stored::Take => Action::Take,
                Stored::Pass => Action::Pass,
                Stored::Beaver => Action::Beaver,
            };
            history.apply(action).ok()?;
        }
        Some(history)
    }
}
