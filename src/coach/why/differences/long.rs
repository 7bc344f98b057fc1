//! The differences in long nardy, with contact.

use nardy::{Game, HEAD, HOME, Point, Points};

use super::Differences;
use crate::coach::kind::is_nearly_a_race;
use crate::coach::why::purpose::THEIR_HEAD;
use crate::coach::why::{Fact, Purpose, Reason, points, purpose};

impl Differences<'_> {
    pub(super) fn long(&mut self, needless: Points) {
        let on_head = self.counts(Fact::Head);
        self.fewer(Fact::Head, 1, 0.03 + 0.006 * on_head[1] as f32);
        self.points(needless);
        self.preparing();
        self.rear_checkers();
        self.more(Fact::BorneOff, 1, 0.03);
        if self.saves_gammon() {
            self.hurry_home();
        } else if is_nearly_a_race(self.best.position) {
            self.bear_in();
        } else if self.wastes_nothing() || self.loses_fewer_gammons() {
            self.fewer(Fact::PipsToHome, 1, 0.005);
        }
    }

    /// Whether the best play spends none of its pips inside the home board.
    fn wastes_nothing(&self) -> bool {
        let [before, after] = [self.best.situation.position.mover(), self.best.side()];
        before.pips_to_home() - after.pips_to_home() == before.pips() - after.pips()
    }

    /// The point that does most, and then what the other points do that this one's purposes have not said.
    fn points(&mut self, needless: Points) {
        let claim = points::claimed(self.best, self.other, needless, |rolls| self.gain_on(rolls));
        self.found.extend(claim);
        let is_said = |test: fn(Purpose) -> bool| match claim.map(|found| found.reason) {
            Some(Reason::Claim { purpose, second, .. }) => test(purpose) || second.is_some_and(test),
            _ => false,
        };
        // A point that can be named says more than the moves that it takes away or gives.
        if claim.is_none_or(|found| found.reason.is_last_resort()) {
            self.fewer(Fact::TheirPips, 10, 0.0012);
            self.more(Fact::OwnPips, 10, 0.001);
        }
        if claim.is_none() && self.counts(Fact::PointsInTheWay)[0] >= 3 {
            self.more(Fact::PointsInTheWay, 1, 0.01);
        }
        if !is_said(|purpose| matches!(purpose, Purpose::Link { .. })) {
            self.longer_row();
        }
        if !is_said(|purpose| matches!(purpose, Purpose::TakesNumber { .. })) {
            self.fewer_of_their_rolls(Fact::TheirHeadThrows, 3, 1.0);
        }
        if !is_said(|purpose| matches!(purpose, Purpose::SplitsRow { .. })) {
            self.fewer_of_their_rolls(Fact::TheirRowMakers, 4, 0.8);
        }
        if !is_said(|purpose| matches!(purpose, Purpose::HeadExit { .. })) && self.is_same(Fact::Head) {
            self.more(Fact::OwnHeadThrows, 3, 0.004);
        }
    }

    fn preparing(&mut self) {
        let before_their_head = [self.best, self.other]
            .map(|outcome| outcome.side().occupied().within(THEIR_HEAD - 6, THEIR_HEAD - 1).size());
        let their_head = self.best.position.other().on(HEAD);
        if their_head >= 5 && before_their_head[0] >= before_their_head[1] {
            self.more(Fact::Targets, 1, 0.002 * f32::from(their_head));
        }
        let [best, other] = self.counts(Fact::Row);
        if best >= other.max(3) && best < u32::from(HOME) {
            self.more(Fact::RowMakers, 5, 0.0015);
        }
        self.lasting_row();
        if self.is_same(Fact::PointsInTheWay) && !is_nearly_a_race(self.best.position) {
            self.fewer(Fact::PointLosers, 5, 0.002);
        }
    }

    fn rear_checkers(&mut self) {
        let before = self.best.situation.position;
        if let Some(block) = purpose::block_to_cross(before) {
            self.fewer(Fact::Waiting, 1, 0.01 * f32::from(block.size()));
        }
        let is_obstructed = Game::Long.closed_by(before.other()).within(7, HEAD - 1).size() >= 3;
        if self.is_same(Fact::Head) && self.best.side().on(HEAD) <= 2 && is_obstructed {
            self.fewer(Fact::FirstQuarter, 1, 0.015);
        }
        let [rear, point] = [self.best, self.other].map(|outcome| outcome.side().rear());
        let closed = |from: Point| Game::Long.closed_by(before.other()).within(from.saturating_sub(6), from).size();
        let is_left_there = point == before.mover().rear() && point < HEAD;
        if rear < point && is_left_there && closed(point) >= 3 && closed(rear) <= closed(point) {
            self.add(Reason::Straggler { point, closed: closed(point).into() }, 0.008 * f32::from(closed(point)));
        }
    }
}
