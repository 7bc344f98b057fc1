//! Keeps the [`GameLog`] of a followed game in step with the positions that a person goes through.

use nardy::{Action, GameLog, Phase, State};

use super::turn::{Turn, state_of};
use language::Query;

/// Several times as many actions as a real game has. A game that goes past it is kept from there on.
const MAX_STEPS: usize = 2000;

/// The log with these turns added. They go on from where `old` ends or branch from within it; otherwise they begin
/// another game.
pub fn extended(old: Option<GameLog>, turns: &[Turn], begins_rolled: bool) -> Option<GameLog> {
    let first = turns.first()?;
    let mut log = match (old.as_ref().and_then(|old| steps_before(old, first.before)), old) {
        (Some(steps @ 1..MAX_STEPS), Some(mut old)) => {
            old.truncate(steps);
            old
        }
        _ => begun(first.before, *first.actions().first()?, begins_rolled)?,
    };
    turns.iter().flat_map(Turn::actions).try_for_each(|action| log.apply(action)).ok()?;
    Some(log)
}

/// An empty log of a game that starts at `query` and goes on with `first`. Nobody is blamed for not doubling
/// before the opening roll, or where the record `begins_rolled`, with dice that were typed together with the position.
pub fn begun(query: Query, first: Action, begins_rolled: bool) -> Option<GameLog> {
    let state = state_of(query)?;
    let is_opening = matches!(first, Action::Roll(_)) && (begins_rolled || query.is_opening());
    Some(GameLog::new(if is_opening { state.as_opening() } else { state }))
}

/// The number of steps before the game last stood as `query` shows it, if it ever did.
pub fn steps_before(log: &GameLog, query: Query) -> Option<usize> {
    let wanted = state_of(query)?;
    let is_wanted = |state: State| {
        let phase =
            if matches!(state.phase(), Phase::Opening | Phase::Beavered(_)) { Phase::ToRoll } else { state.phase() };
        (state.situation(), state.turn(), phase) == (wanted.situation(), wanted.turn(), wanted.phase())
    };
    if is_wanted(log.state()) {
        Some(log.steps().len())
    } else {
        log.steps().iter().rposition(|step| is_wanted(step.state))
    }
}
