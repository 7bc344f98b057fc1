//! Every difference that speaks for one play against another, with its weight.

mod long;
mod race;
mod short;

use nardy::{Game, Points};

use super::facts::Fact;
use super::outcome::Outcome;
use super::reason::{Reason, Weighed};
use crate::coach::rolls::Rolls;

/// The least difference in gammons that is worth a word.
const FEW_GAMMONS: f32 = 0.015;

/// `needless` are the points that a play as good as `best` does without.
pub fn favouring(best: &Outcome, other: &Outcome, needless: Points) -> Vec<Weighed> {
    let mut differences = Differences { best, other, found: Vec::new() };
    if !best.position.has_contact() && !other.position.has_contact() {
        differences.race();
    } else if best.position.game() == Game::Short {
        differences.short();
    } else {
        differences.long(needless);
    }
    differences.gammons();
    differences.found
}

struct Differences<'a> {
    best: &'a Outcome,
    other: &'a Outcome,
    found: Vec<Weighed>,
}

impl Differences<'_> {
    fn counts(&self, fact: Fact) -> [u32; 2] {
        [self.best, self.other].map(|outcome| fact.count(outcome))
    }

    fn is_same(&self, fact: Fact) -> bool {
        let [best, other] = self.counts(fact);
        best == other
    }

    fn add(&mut self, reason: Reason, weight: f32) {
        if weight > 0.0 {
            self.found.push(Weighed { reason, weight });
        }
    }

    /// Notes a count that is at least `least` higher after the best play, each unit being worth `each`.
    fn more(&mut self, fact: Fact, least: u32, each: f32) {
        let [best, other] = self.counts(fact);
        if best >= other + least {
            self.add(Reason::Count(fact, [best, other]), each * (best - other) as f32);
        }
    }

    fn fewer(&mut self, fact: Fact, least: u32, each: f32) {
        let [best, other] = self.counts(fact);
        if other >= best + least {
            self.add(Reason::Count(fact, [best, other]), each * (other - best) as f32);
        }
    }

    /// Notes a count of the opponent's rolls that is at least `least` lower after the best play,
    /// at the engine's weight times `share`.
    fn fewer_of_their_rolls(&mut self, fact: Fact, least: u32, share: f32) {
        let rolls = [self.best, self.other].map(|outcome| fact.their_rolls(outcome).unwrap_or_default());
        let [best, other] = rolls.map(Rolls::throws);
        if best + least <= other {
            self.add(Reason::Count(fact, [best, other]), share * self.gain_on(rolls[1].without(rolls[0])));
        }
    }

    /// What the best play gains on some of the opponent's rolls, beyond most of what it gains on the rest anyway.
    fn gain_on(&self, rolls: Rolls) -> f32 {
        let gain = |rolls| self.best.equity_on(rolls) - self.other.equity_on(rolls);
        let usual = gain(rolls.rest()) / rolls.rest().chance().max(0.01);
        gain(rolls) - 0.7 * usual.max(0.0) * rolls.chance()
    }

    fn longer_row(&mut self) {
        let [length, _] = self.counts(Fact::Row);
        if length >= 4 && !self.best.side().is_home() {
            self.more(Fact::Row, 1, 0.025 * (length - 2) as f32);
        }
    }

    /// Of two plays that keep the same long row, the one that can keep it for another roll.
    fn lasting_row(&mut self) {
        let [best, other] = self.counts(Fact::Row);
        if best == other && best >= 4 {
            self.fewer(Fact::RowBreakers, 4, 0.003);
        }
    }

    fn gammons(&mut self) {
        let [best, other] = [self.best, self.other].map(|outcome| outcome.ranked.chances);
        // Gammons that merely come along with more wins explain nothing.
        let least = FEW_GAMMONS.max(best.win - other.win);
        let won = [best.gammon, other.gammon];
        let lost = [best.lose_gammon, other.lose_gammon];
        let koks_won = [best.backgammon, other.backgammon];
        let koks_lost = [best.lose_backgammon, other.lose_backgammon];
        let gains = [
            (Reason::GammonsWon(won), won[0] - won[1]),
            (Reason::GammonsLost(lost), lost[1] - lost[0]),
            (Reason::KoksWon(koks_won), koks_won[0] - koks_won[1]),
            (Reason::KoksLost(koks_lost), koks_lost[1] - koks_lost[0]),
        ];
        gains.into_iter().filter(|&(_, gain)| gain >= least).for_each(|(reason, gain)| self.add(reason, gain));
    }
}
