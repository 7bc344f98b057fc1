//! Showing a review without the grades of some of its turns.

use super::Review;
use language::Query;

impl Review {
    /// Blanks out all that the engine has said of the turns at secret positions, and leaves `note` on each of them.
    /// They then count as no decision and no error, so neither the rating nor the chart tells anything of them.
    pub fn withhold(&mut self, is_secret: impl Fn(Query) -> bool, note: &str) {
        let mut standing = if self.has_match_chances() { 0.5 } else { 0.0 };
        for turn in self.games.iter_mut().flat_map(|game| &mut game.turns) {
            if is_secret(turn.query) {
                turn.best = None;
                turn.loss = 0.0;
                turn.is_decision = false;
                turn.wins = [0.5; 2];
                turn.cause = None;
                turn.threshold = None;
                turn.luck = 0.0;
                turn.standing = standing;
                note.clone_into(&mut turn.comment);
            }
            standing = turn.standing;
        }
    }
}
