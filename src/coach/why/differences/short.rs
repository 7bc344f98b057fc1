//! The differences in short backgammon, with contact.

use nardy::{BAR, Game, HOME, Point, Points};

use super::Differences;
use crate::coach::kind::{anchors, back_checkers, home_points, in_the_way, row};
use crate::coach::rolls::{Prospects, Rolls};
use crate::coach::why::{Fact, HitEffect, Reason, points};

/// A side that trails by more pips than this after its play has nothing to run for.
const WELL_BEHIND: i32 = -12;
/// A point that so many throws make is well prepared, and a few more are no reason.
const NEARLY_ALWAYS: u32 = 30;
/// A point that fewer throws make is not prepared at all.
const SELDOM: u32 = 10;
/// A difference of so many shots outside the opponent's home board is worth naming.
const SOME_SHOTS: u32 = 5;
/// About the equity of a point that makes a prime of five or more.
const PRIME_EDGE: f32 = 0.25;

impl Differences<'_> {
    pub(super) fn short(&mut self) {
        self.hits();
        // In a bear-off a point counts only by the shots and the entries that it changes, unless it closes the board.
        let closes_out = home_points(self.best.side()) == HOME && self.best.position.other().on(BAR) > 0;
        if self.best.position.has_contact() && (closes_out || !self.best.situation.position.mover().is_home()) {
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
            self.clearing();
        }
        if !self.best.side().is_home() && self.best.position.has_contact() {
            self.development();
        }
    }

    fn is_coming_home(&self) -> bool {
        back_checkers(self.best.situation.position.mover()) == 0 && self.best.ranked.chances.win > 0.5
    }

    /// Whether all that is left to do is to get past the opponent's anchor, so that holding it there gains nothing.
    fn only_has_to_pass(&self) -> bool {
        let theirs = self.best.position.other();
        self.is_coming_home() && self.best.lead() > 0 && anchors(theirs).contains(theirs.rear())
    }

    fn hits(&mut self) {
        let hits = [self.best, self.other].map(|outcome| outcome.ranked.play.hits());
        let checkers = hits.map(|points| points.size().into());
        if checkers[0] == checkers[1] {
            self.more(Fact::PipsTaken, 3, 0.008);
        } else if checkers[0] > checkers[1]
            && let Some(point) = Points(hits[0].0 & !hits[1].0).highest()
        {
            self.add(
                Reason::Hit { point, checkers, effect: self.effect_of_hit(point) },
                0.1 + 0.008 * f32::from(point),
            );
        }
    }

    fn effect_of_hit(&self, point: Point) -> HitEffect {
        let kept = Points(self.best.situation.position.mover().made().0 & self.best.side().made().0);
        let prime = (point + 1..BAR).take_while(|&ahead| kept.contains(ahead)).count() as u8;
        let on_bar = self.best.position.other().on(BAR);
        if home_points(self.best.side()) == HOME {
            HitEffect::ShutOut
        } else if prime >= 4 {
            HitEffect::OffTheEdge { prime }
        } else if on_bar > 1 {
            HitEffect::Several { on_bar }
        } else {
            HitEffect::Tempo
        }
    }

    fn risks(&mut self) {
        let [best, other] = self.counts(Fact::Shots);
        // A play is not the safer one if it only trades shots in the opponent's home for dearer ones outside it.
        let outer = self.counts(Fact::OuterShots);
        if other > 0 && 4 * best <= 3 * other && outer[0] <= outer[1] {
            let reason = Reason::Shots { throws: [best, other], blots: self.counts(Fact::Blots) };
            self.add(reason, self.gain_on_hits(1));
        } else if outer[0] + SOME_SHOTS <= outer[1] && 3 * outer[0] <= 2 * outer[1] {
            // The back checkers are open to so many cheap shots that the total hides a direct one elsewhere.
            self.add(Reason::Count(Fact::OuterShots, outer), self.gain_on_hits(HOME + 1));
        }
        if best <= other + 2 {
            let [_, pointing] = self.counts(Fact::PointingShots);
            self.fewer_of_their_rolls(Fact::PointingShots, (pointing / 4).max(3), 0.6);
            // Each point of the opponent's board makes a second checker on the bar dearer.
            let board = home_points(self.best.position.other()).max(2);
            self.fewer(Fact::Blots, 1, 0.0005 * f32::from(board) * other as f32);
        }
    }

    /// What the best play gains on the rolls with which the opponent would hit only after the other play, on its
    /// `lowest` point or above. A shot that the opponent would not take is no risk.
    fn gain_on_hits(&self, lowest: Point) -> f32 {
        let hits =
            [self.best, self.other].map(|outcome| outcome.answering(|play| play.hits().highest() >= Some(lowest)));
        self.gain_on(hits[1].without(hits[0]))
    }

    fn clearing(&mut self) {
        let [best, other] = self.counts(Fact::Shots);
        let is_shut_out = home_points(self.best.side()) == HOME && !self.best.side().is_home();
        if best <= other && !is_shut_out {
            self.fewer(Fact::ForcedBlots, 2, 0.008);
        }
        if self.only_has_to_pass() || self.best.side().is_home() {
            self.fewer(Fact::PointsToClear, 1, 0.03);
        }
        if self.best.side().is_home() && self.best.position.other().on(BAR) == 0 && self.is_same(Fact::BorneOff) {
            self.fewer(Fact::CheckersToClear, 1, 0.012);
        }
        if self.counts(Fact::Outside)[1] <= 4 {
            self.fewer(Fact::Outside, 1, 0.008);
        }
    }

    fn blockade(&mut self) {
        let on_bar = [self.best, self.other].map(|outcome| outcome.position.other().on(BAR));
        if on_bar[0] > 0 && on_bar[0] == on_bar[1] {
            self.fewer_of_their_rolls(Fact::Entries, 1, 1.0);
        }
        if self.only_has_to_pass() && self.counts(Fact::Row)[0] < 5 {
            return;
        }
        self.longer_row();
        if back_checkers(self.best.side()) > 0 {
            self.lasting_row();
        }
        let own_row = row(self.best.position);
        let holds_back_checkers = own_row.size() >= 3 && on_bar[0] == on_bar[1] && !self.only_has_to_pass();
        if holds_back_checkers && let Some(edge) = own_row.lowest() {
            let rolls = [self.best, self.other].map(|outcome| passing(&outcome.theirs, edge));
            let throws = rolls.map(Rolls::throws);
            if throws[0] + 3 <= throws[1] {
                let reason = Reason::TheirEscapes { edge: Game::Short.across(edge), throws };
                self.add(reason, 0.7 * self.gain_on(rolls[1].without(rolls[0])));
            }
        }
    }

    fn back_checkers(&mut self) {
        let before = self.best.situation.position;
        let their_row = row(before.flipped());
        let is_threatened = their_row.size() >= 4 || home_points(before.other()) >= 4;
        let runs = back_checkers(self.best.side()) < back_checkers(self.other.side());
        if runs && (self.best.lead() > WELL_BEHIND || is_threatened) {
            self.fewer(Fact::Runners, 1, 0.05);
        }
        let [best, other] = self.counts(Fact::Runners);
        if their_row.size() >= 3
            && best == other
            && best > 0
            && let Some(edge) = their_row.lowest()
        {
            let throws = [self.best, self.other].map(|outcome| passing(&outcome.mine, edge).throws());
            if throws[0] >= throws[1] + 4 {
                let weight = 0.001 * f32::from(their_row.size()) * (throws[0] - throws[1]) as f32;
                let point = edge + their_row.size();
                if their_row.size() >= 4
                    && point < BAR
                    && self.best.side().on(point) > 0
                    && self.other.side().on(point) == 0
                {
                    self.add(Reason::Edge { point, throws }, 2.0 * weight);
                } else {
                    self.add(Reason::OwnEscapes { edge, throws }, weight);
                }
            }
        }
        let [low, high] = Fact::GOOD_ANCHORS;
        let lack_one =
            [self.best, self.other].iter().all(|outcome| outcome.side().made().within(low, high).size() == 0);
        // An anchor that the opponent's checkers have passed, or are about to pass, is worth nothing.
        let has_to_be_passed = before.other().above(Game::Short.across(low)).checkers() > 2;
        if lack_one && has_to_be_passed && self.is_same(Fact::PipsTaken) {
            self.more(Fact::AnchorMakers, 4, 0.004);
        }
    }

    fn development(&mut self) {
        let [low, high] = Fact::KEY_POINTS;
        let key_points = [self.best, self.other].map(|outcome| outcome.side().made().within(low, high).size());
        // Having a point still to make is no merit beside a play that has made it.
        if key_points[0] >= key_points[1] && self.best.ranked.chances.win > 0.05 {
            self.slot();
            let [best, other] = self.counts(Fact::Builders);
            if best >= SELDOM && other < NEARLY_ALWAYS {
                self.more(Fact::Builders, 3, 0.0025);
            }
        }
        if self.best.position.other() == self.other.position.other() {
            let [best, other] = [self.best, self.other].map(|outcome| home_points(outcome.side()));
            if best == other && self.best.position.other().on(BAR) > 0 {
                self.more(Fact::HomeBuilders, 3, 0.004);
            }
            if self.best.position.other().on(BAR) > 0 && best >= 4 {
                self.more(Fact::SecondShots, 4, 0.005);
            } else {
                self.more(Fact::NextShots, 5, 0.002);
            }
        }
        // In a board that has already collapsed, one checker more or less down there is no reason.
        if self.counts(Fact::Buried)[1] <= 7 {
            self.fewer(Fact::Buried, 1, 0.025);
        }
        // Between plays that differ in the shots they leave, the height of a stack is beside the point.
        let [shots, other_shots] = self.counts(Fact::OuterShots);
        if self.counts(Fact::Stack)[1] >= 5 && other_shots < shots + SOME_SHOTS {
            self.fewer(Fact::Stack, 1, 0.012);
        }
    }

    fn slot(&mut self) {
        let before = self.best.situation.position.mover();
        let taken = before.occupied().0 | self.other.side().occupied().0 | self.best.ranked.play.hits().0;
        let slotted = Points(self.best.side().blots().0 & !taken);
        for point in slotted.within(2, 11) {
            let across = Game::Short.across(point);
            let covered = Points(in_the_way(self.best.position).0 | 1 << across).longest_row();
            let is_edge = covered.size() >= 5 && covered.contains(across) && across < self.best.position.other().rear();
            let is_only_slot = self.other.side().blots().within(point.min(4), 6).size() == 0;
            if !(is_edge || is_only_slot && (3..=7).contains(&point)) {
                continue;
            }
            let throws = self.best.mine.allowing(|play| play.side().on(point) >= 2).throws();
            let worth = if is_edge { PRIME_EDGE } else { points::worth(self.best.position, point) };
            if throws >= 18 {
                let prime = is_edge.then_some(covered.size());
                self.add(Reason::Slot { point, throws, prime }, 0.012 * worth * throws as f32);
            }
        }
    }
}

/// The rolls that take one more checker below `edge`.
fn passing(prospects: &Prospects, edge: Point) -> Rolls {
    let behind = prospects.position.mover().above(edge - 1).checkers();
    prospects.allowing(|play| play.side().above(edge - 1).checkers() < behind)
}
