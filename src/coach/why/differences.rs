//! Every difference that speaks for one play against another, with its weight.

use nardy::{BAR, CHECKERS, Game, HEAD, HOME, Point, Points};

use super::facts::Fact;
use super::outcome::Outcome;
use super::points;
use super::reason::{Reason, Weighed};
use crate::coach::kind::{back_checkers, home_points, row};
use crate::coach::rolls::{Prospects, Rolls};

/// A side that trails by more pips than this after its play has nothing to run for.
const WELL_BEHIND: i32 = -12;
/// The least difference in gammons that is worth a word.
const FEW_GAMMONS: f32 = 0.015;
/// A point that so many throws make is well prepared, and a few more are no reason.
const NEARLY_ALWAYS: u32 = 30;

pub fn favouring(best: &Outcome, other: &Outcome) -> Vec<Weighed> {
    let mut search = Search { best, other, found: Vec::new() };
    let keeps_contact = [best, other].map(|outcome| outcome.position.has_contact());
    match best.position.game() {
        _ if keeps_contact == [false; 2] => search.race(),
        Game::Short => search.short(),
        Game::Long => search.long(),
    }
    search.contact(keeps_contact);
    search.gammons();
    search.found
}

struct Search<'a> {
    best: &'a Outcome,
    other: &'a Outcome,
    found: Vec<Weighed>,
}

impl Search<'_> {
    fn counts(&self, fact: Fact) -> [u32; 2] {
        [self.best, self.other].map(|outcome| fact.count(outcome))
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

    /// Notes a count of the opponent's rolls that is lower after the best play, at the engine's weight times `share`.
    fn fewer_of_their_rolls(&mut self, fact: Fact, share: f32) {
        let rolls = [self.best, self.other].map(|outcome| fact.their_rolls(outcome).unwrap_or_default());
        let [best, other] = rolls.map(Rolls::throws);
        if best < other {
            self.add(Reason::Count(fact, [best, other]), share * self.gain_on(rolls[1].without(rolls[0])));
        }
    }

    /// What the best play gains on some of the opponent's rolls, beyond half of what it gains on the rest anyway.
    fn gain_on(&self, rolls: Rolls) -> f32 {
        let gain = |rolls| self.best.equity_on(rolls) - self.other.equity_on(rolls);
        let usual = gain(rolls.rest()) / rolls.rest().chance().max(0.01);
        gain(rolls) - 0.5 * usual.max(0.0) * rolls.chance()
    }

    fn race(&mut self) {
        self.more(Fact::Finishers, 1, 0.05);
        self.more(Fact::BorneOff, 1, 0.06);
        if self.saves_gammon() {
            self.hurry_home();
        } else {
            self.fewer(Fact::Outside, 1, 0.02);
            self.fewer(Fact::PipsToHome, 1, 0.004);
            self.fewer(Fact::Crossings, 1, 0.008);
            // A checker that is off is not buried either, which would say the same thing twice.
            let [best, other] = self.counts(Fact::BorneOff);
            if best == other {
                self.fewer(Fact::Buried, 1, 0.01);
            }
            self.more(Fact::Spread, 1, 0.008);
        }
    }

    fn saves_gammon(&self) -> bool {
        let chances = [self.best, self.other].map(|outcome| outcome.ranked.chances);
        chances[0].win < 0.15 && chances[0].lose_gammon < chances[1].lose_gammon - 0.002
    }

    fn hurry_home(&mut self) {
        if self.best.side().checkers() == CHECKERS {
            self.more(Fact::GammonSavers, 1, 0.03);
        }
        self.fewer(Fact::PipsToHome, 1, 0.015);
        self.fewer(Fact::Crossings, 1, 0.025);
        self.fewer(Fact::Outside, 1, 0.02);
    }

    fn short(&mut self) {
        self.hits();
        // In a bear-off a point counts only by the shots and the entries that it changes.
        if self.best.position.has_contact() && !self.best.situation.position.mover().is_home() {
            self.found.extend(points::made(self.best, self.other));
        }
        self.risks();
        self.blockade();
        self.back_checkers();
        self.more(Fact::BorneOff, 1, 0.025);
        if self.saves_gammon() {
            self.hurry_home();
        }
        if self.is_coming_home() {
            let [best, other] = self.counts(Fact::Shots);
            if best <= other {
                self.fewer(Fact::ForcedBlots, 2, 0.008);
            }
            self.fewer(Fact::PointsToClear, 1, 0.03);
            self.fewer(Fact::Outside, 1, 0.008);
        }
        if !self.best.side().is_home() && self.best.position.has_contact() {
            self.development();
        }
    }

    fn is_coming_home(&self) -> bool {
        back_checkers(self.best.situation.position.mover()) == 0 && self.best.ranked.chances.win > 0.5
    }

    fn hits(&mut self) {
        let hits = [self.best, self.other].map(|outcome| outcome.ranked.play.hits());
        let checkers = hits.map(|points| points.size().into());
        match Points(hits[0].0 & !hits[1].0).highest() {
            Some(point) if checkers[0] > checkers[1] => {
                self.add(Reason::Hit { point, checkers }, 0.1 + 0.008 * f32::from(point));
            }
            _ if checkers[0] == checkers[1] => self.more(Fact::PipsTaken, 3, 0.008),
            _ => {}
        }
    }

    fn risks(&mut self) {
        self.fewer_of_their_rolls(Fact::Shots, 1.0);
        let [best, other] = self.counts(Fact::Shots);
        if best <= other + 2 {
            self.fewer_of_their_rolls(Fact::PointingShots, 0.6);
            self.fewer(Fact::Blots, 1, 0.001 * other as f32);
        }
    }

    fn blockade(&mut self) {
        let on_bar = [self.best, self.other].map(|outcome| outcome.position.other().on(BAR));
        if on_bar[0] > 0 && on_bar[0] == on_bar[1] {
            self.fewer_of_their_rolls(Fact::Entries, 1.0);
        }
        self.longer_row();
        let own_row = row(self.best.position);
        if let Some(edge) = own_row.lowest().filter(|_| own_row.size() >= 3 && on_bar[0] == on_bar[1]) {
            let rolls = [self.best, self.other].map(|outcome| passing(&outcome.theirs, edge));
            let throws = rolls.map(Rolls::throws);
            if throws[0] + 2 <= throws[1] {
                let reason = Reason::TheirEscapes { edge: Game::Short.across(edge), throws };
                self.add(reason, self.gain_on(rolls[1].without(rolls[0])));
            }
        }
    }

    fn longer_row(&mut self) {
        let [length, _] = self.counts(Fact::Row);
        if length >= 3 && !self.best.side().is_home() {
            self.more(Fact::Row, 1, 0.025 * (length - 2) as f32);
        }
    }

    fn back_checkers(&mut self) {
        let before = self.best.situation.position;
        let their_row = row(before.flipped());
        let is_threatened = their_row.size() >= 4 || home_points(before.other()) >= 4;
        if self.best.lead() > WELL_BEHIND || is_threatened {
            self.fewer(Fact::Runners, 1, 0.05);
        }
        if self.best.lead() <= WELL_BEHIND {
            self.more(Fact::Lingerers, 1, 0.03);
        }
        let [best, other] = self.counts(Fact::Runners);
        if let Some(edge) = their_row.lowest().filter(|_| their_row.size() >= 3 && best == other && best > 0) {
            let throws = [self.best, self.other].map(|outcome| passing(&outcome.mine, edge).throws());
            if throws[0] >= throws[1] + 4 {
                let each = 0.001 * f32::from(their_row.size());
                self.add(Reason::OwnEscapes { edge, throws }, each * (throws[0] - throws[1]) as f32);
            }
        }
        let [low, high] = Fact::GOOD_ANCHORS;
        if [self.best, self.other].iter().all(|outcome| outcome.side().made().within(low, high).size() == 0) {
            self.more(Fact::AnchorMakers, 4, 0.003);
        }
    }

    fn development(&mut self) {
        let [low, high] = Fact::KEY_POINTS;
        let key_points = [self.best, self.other].map(|outcome| outcome.side().made().within(low, high).size());
        // Having a point still to make is no merit beside a play that has made it.
        if key_points[0] >= key_points[1] && self.counts(Fact::Builders)[1] < NEARLY_ALWAYS {
            self.more(Fact::Builders, 3, 0.003);
        }
        if self.best.position.other() == self.other.position.other() {
            self.more(Fact::NextShots, 4, 0.002);
        }
        self.fewer(Fact::Buried, 1, 0.025);
        if self.counts(Fact::Stack)[1] >= 5 {
            self.fewer(Fact::Stack, 1, 0.012);
        }
    }

    fn long(&mut self) {
        let on_head = self.counts(Fact::Head);
        self.fewer(Fact::Head, 1, 0.04 + 0.004 * on_head[1] as f32);
        self.found.extend(points::claimed(self.best, self.other, |rolls| self.gain_on(rolls)));
        self.more(Fact::PointsInTheWay, 1, 0.025);
        self.longer_row();
        self.fewer(Fact::TheirPips, 8, 0.0015);
        self.more(Fact::OwnPips, 8, 0.001);
        self.fewer_of_their_rolls(Fact::TheirHeadThrows, 1.0);
        self.fewer_of_their_rolls(Fact::TheirRowMakers, 1.0);
        if on_head[0] == on_head[1] && self.best.side().on(HEAD) > 0 {
            self.more(Fact::OwnHeadThrows, 3, 0.004);
        }
        let their_row = row(self.best.situation.position.flipped()).size();
        if their_row >= 3 {
            self.fewer(Fact::Waiting, 1, 0.01 * f32::from(their_row));
        }
        let [best, other] = self.counts(Fact::Row);
        if best >= other.max(3) && best < u32::from(HOME) {
            self.more(Fact::RowMakers, 4, 0.002);
        }
        self.more(Fact::BorneOff, 1, 0.03);
        if self.saves_gammon() {
            self.hurry_home();
        } else {
            self.fewer(Fact::PipsToHome, 2, 0.005);
        }
    }

    fn contact(&mut self, keeps_contact: [bool; 2]) {
        let lead = self.best.lead();
        let keeps = keeps_contact[0];
        if keeps != keeps_contact[1] && if keeps { lead < 0 } else { lead > 0 } {
            self.add(Reason::Contact { keeps, lead }, 0.15);
        }
    }

    fn gammons(&mut self) {
        let [best, other] = [self.best, self.other].map(|outcome| outcome.ranked.chances);
        // Gammons that merely come along with more wins explain nothing.
        let least = FEW_GAMMONS.max(best.win - other.win);
        let won = best.gammon - other.gammon;
        let saved = other.lose_gammon - best.lose_gammon;
        if won >= least {
            self.add(Reason::GammonsWon([best.gammon, other.gammon]), won);
        }
        if saved >= least {
            self.add(Reason::GammonsLost([best.lose_gammon, other.lose_gammon]), saved);
        }
        if self.best.position.finish().koks {
            let won = [best.backgammon, other.backgammon];
            let lost = [best.lose_backgammon, other.lose_backgammon];
            let gains = [(Reason::KoksWon(won), won[0] - won[1]), (Reason::KoksLost(lost), lost[1] - lost[0])];
            gains.into_iter().filter(|&(_, gain)| gain >= least).for_each(|(reason, gain)| self.add(reason, gain));
        }
    }
}

/// The rolls that take one more checker below `edge`.
fn passing(prospects: &Prospects, edge: Point) -> Rolls {
    let behind = prospects.position.mover().above(edge - 1).checkers();
    prospects.allowing(|play| play.side().above(edge - 1).checkers() < behind)
}
