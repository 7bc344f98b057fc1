//! Ratings by the formula of FIBS, the First Internet Backgammon Server.
//!
//! No rating is stored. Each is worked out from a club's results in their order, so striking a result out leaves
//! every rating as if that match had never been played.

use std::collections::HashMap;
use std::hash::Hash;

/// The rating of somebody who has not played yet.
pub const INITIAL: f64 = 1500.0;

/// One player's standing in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    /// The sum of the lengths of the player's matches.
    pub experience: u32,
    pub won: u32,
    pub lost: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: INITIAL, experience: 0, won: 0, lost: 0 }
    }
}

impl Rating {
    /// The chance that the formula gives this player of winning a match of this length.
    pub fn chance_against(self, opponent: Self, length: u32) -> f64 {
        1.0 / (1.0 + 10_f64.powf((opponent.value - self.value) * f64::from(length).sqrt() / 2000.0))
    }

    /// A newcomer's rating moves up to five times as fast. The boost fades away by an experience of 400.
    fn boost(self) -> f64 {
        (5.0 - f64::from(self.experience) / 100.0).max(1.0)
    }

    /// The ratings of the winner and of the loser after their match.
    pub fn after_match(mut winner: Self, mut loser: Self, length: u32) -> [Self; 2] {
        let stake = 4.0 * f64::from(length).sqrt() * loser.chance_against(winner, length);
        winner.experience += length;
        loser.experience += length;
        winner.value += stake * winner.boost();
        loser.value -= stake * loser.boost();
        winner.won += 1;
        loser.lost += 1;
        [winner, loser]
    }
}

/// The ratings of everybody who has played one game in one club.
#[derive(Clone, Debug)]
pub struct Ratings<Player>(HashMap<Player, Rating>);

impl<Player> Default for Ratings<Player> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Player: Copy + Eq + Hash> Ratings<Player> {
    pub fn of(&self, player: Player) -> Rating {
        self.0.get(&player).copied().unwrap_or_default()
    }

    pub fn has_played(&self, player: Player) -> bool {
        self.0.contains_key(&player)
    }

    /// Counts the next match.
    pub fn count(&mut self, winner: Player, loser: Player, length: u32) {
        let after = Rating::after_match(self.of(winner), self.of(loser), length);
        self.0.extend([winner, loser].into_iter().zip(after));
    }
}
