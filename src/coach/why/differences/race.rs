//! The differences in a race, and in any flight from a gammon.

use nardy::{CHECKERS, Game, HOME, Points};

use super::Differences;
use crate::coach::why::{ANY_GAMMONS, Fact, Reason};

/// With contact and more crossovers than this still to make, a gammon is saved by points and not by speed.
const NEAR_HOME: u32 = 14;

impl Differences<'_> {
    pub(super) fn race(&mut self) {
        self.more(Fact::Finishers, 1, 0.05);
        self.more(Fact::BorneOff, 1, 0.06);
        if self.saves_gammon() {
            self.hurry_home();
        } else {
            self.bear_in();
        }
    }

    /// Bringing the checkers home so that the bear-off wastes little.
    pub(super) fn bear_in(&mut self) {
        self.fewer(Fact::Outside, 1, 0.012);
        self.fewer(Fact::PipsToHome, 1, 0.005);
        self.fewer(Fact::Crossings, 1, 0.008);
        // A checker that is off is neither buried nor in a gap, which would say the same thing twice.
        if !self.is_same(Fact::BorneOff) {
            return;
        }
        let [best, other] = [self.best, self.other].map(|outcome| outcome.side());
        if best.is_home() && other.is_home() && best.checkers() > 2 {
            self.fewer(Fact::Misses, 2, 0.002);
        }
        self.fewer(Fact::Buried, 1, 0.009);
        let before = self.best.situation.position.mover();
        let lowest = if best.is_home() { 1 } else { 3 };
        let filled = Points(best.occupied().0 & !other.occupied().0 & !before.occupied().0);
        // An empty point causes misses only while a checker stands behind it.
        match filled.within(lowest, HOME.min(other.rear()).min(best.rear().saturating_sub(1))).highest() {
            Some(point) if self.counts(Fact::Spread)[0] >= self.counts(Fact::Spread)[1] => {
                self.add(Reason::FillsGap { point }, 0.011);
            }
            _ => self.more(Fact::Spread, 1, 0.004),
        }
    }

    pub(super) fn saves_gammon(&self) -> bool {
        let is_near = !self.best.position.has_contact() || self.counts(Fact::Crossings)[0] <= NEAR_HOME;
        is_near && self.loses_fewer_gammons()
    }

    /// Whether the game is all but lost, and the best play saves more gammons than it adds wins.
    pub(super) fn loses_fewer_gammons(&self) -> bool {
        let [best, other] = [self.best, self.other].map(|outcome| outcome.ranked.chances);
        let saved = other.lose_gammon + other.lose_backgammon - best.lose_gammon - best.lose_backgammon;
        best.win < 0.15 && saved > (best.win - other.win).max(ANY_GAMMONS)
    }

    pub(super) fn hurry_home(&mut self) {
        let [best, other] = [self.best, self.other].map(|outcome| outcome.ranked.chances);
        if best.lose_backgammon + 0.02 < other.lose_backgammon && self.best.position.game() == Game::Short {
            self.fewer(Fact::Runners, 1, 0.2);
        }
        if self.best.side().checkers() == CHECKERS {
            self.more(Fact::GammonSavers, 1, 0.03);
        }
        self.fewer(Fact::PipsToHome, 1, 0.015);
        self.fewer(Fact::Crossings, 1, 0.025);
        self.fewer(Fact::Outside, 1, 0.02);
    }
}
