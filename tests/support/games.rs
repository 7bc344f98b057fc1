//! Positions from games that the engine plays.

use engine::{Turn, self_play};
use fastrand::Rng;
use language::Query;
use nardy::{Game, Situation};

/// Turns of one seeded game after another, without end.
pub fn turns(game: Game, seed: u64) -> impl Iterator<Item = Turn> {
    let mut random = Rng::with_seed(seed);
    std::iter::repeat_with(move || self_play(game, &mut random)).flatten()
}

/// The turn's position for money, before the roll or after it.
pub fn query(turn: &Turn, rolled: bool) -> Query {
    Query::from(Situation::money(turn.position)).with_dice(rolled.then_some(turn.dice))
}
