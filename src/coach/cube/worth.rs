//! What a game's equity comes to in the match.

use engine::cube::{LONGEST_MATCH, MatchTable};
use nardy::{Game, Situation};

/// The match chances of the side on roll once it has won, or lost, the cube's present value.
#[derive(Clone, Copy, Debug)]
pub struct MatchWorth {
    won: f32,
    lost: f32,
}

impl MatchWorth {
    /// `None` for money, and for a match too long for the table.
    pub fn of(game: Game, situation: Situation) -> Option<Self> {
        let score = situation.stakes.score().filter(|score| score.away().iter().all(|&away| away <= LONGEST_MATCH))?;
        let table = MatchTable::under(game, situation.rules());
        let cube = situation.cube.value();
        Some(Self { won: table.after(score, [cube, 0]), lost: table.after(score, [0, cube]) })
    }

    pub fn chance(self, equity: f32) -> f32 {
        self.lost + (self.won - self.lost) * (equity + 1.0) / 2.0
    }
}
