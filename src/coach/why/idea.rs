//! What one play does that another does not. Plays with the same ideas follow one plan.

use engine::Ranked;
use nardy::{BAR, Game, HEAD, HOME, Point, Points, Position, Side};

use super::{ANY_GAMMONS, points, purpose};
use crate::coach::kind::{LAST_ANCHOR, anchors, back_checkers, is_nearly_a_race, row};

/// Points are in the mover's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Hit(Point),
    SecondHit(Point),
    BreakContact,
    LeaveAnchor(Point),
    /// A back checker gets out.
    Run,
    /// The last back checker gets out too, where the other play runs with some and leaves the rest.
    RunLast,
    /// A blot is left in order to clear the rear point, where the other play waits with none.
    PayNow(Point),
    /// The rear point is cleared on the way home.
    Clear(Point),
    /// No blot outside the opponent's home stands within one die of the opponent.
    Safety,
    MakePoint(Point),
    MakeAnchor(Point),
    KeepPoint(Point),
    Split,
    Slot(Point),
    BearOff,
    /// Fewer pips are spent inside the home board.
    BearIn,
    SaveGammon,
    SaveBackgammon,
    /// Long nardy: a checker leaves the head.
    Head,
    TakePoint(Point),
    HoldPoint(Point),
    /// Long nardy: a checker gets past the opponent's row.
    Cross,
    /// Long nardy: a checker leaves the first quarter.
    BringUp,
    /// A block or a prime grows longer.
    ExtendBlock,
    /// A block or a prime stays whole.
    KeepBlock,
}

impl Idea {
    /// The idea's name in the JSON and in the templates.
    pub fn code(self) -> &'static str {
        match self {
            Self::Hit(_) => "hit",
            Self::SecondHit(_) => "second_hit",
            Self::BreakContact => "break_contact",
            Self::LeaveAnchor(_) => "leave_anchor",
            Self::Run => "run",
            Self::RunLast => "run_last",
            Self::PayNow(_) => "pay_now",
            Self::Clear(_) => "clear",
            Self::Safety => "safety",
            Self::MakePoint(_) => "make_point",
            Self::MakeAnchor(_) => "make_anchor",
            Self::KeepPoint(_) => "keep_point",
            Self::Split => "split",
            Self::Slot(_) => "slot",
            Self::BearOff => "bear_off",
            Self::BearIn => "bear_in",
            Self::SaveGammon => "save_gammon",
            Self::SaveBackgammon => "save_backgammon",
            Self::Head => "head",
            Self::TakePoint(_) => "take_point",
            Self::HoldPoint(_) => "hold_point",
            Self::Cross => "cross",
            Self::BringUp => "bring_up",
            Self::ExtendBlock => "extend_block",
            Self::KeepBlock => "keep_block",
        }
    }

    pub fn point(self) -> Option<Point> {
        match self {
            Self::Hit(point)
            | Self::SecondHit(point)
            | Self::LeaveAnchor(point)
            | Self::PayNow(point)
            | Self::Clear(point)
            | Self::MakePoint(point)
            | Self::MakeAnchor(point)
            | Self::KeepPoint(point)
            | Self::Slot(point)
            | Self::TakePoint(point)
            | Self::HoldPoint(point) => Some(point),
            _ => None,
        }
    }
}

/// The question that two plays put, and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dilemma {
    pub idea: Idea,
    /// Whether it is the better play that has the idea.
    pub is_right: bool,
}

impl Dilemma {
    /// Whether the better play builds or hits something, and does not merely keep what it had.
    pub fn builds_or_hits(self) -> bool {
        self.is_right
            && matches!(
                self.idea,
                Idea::Hit(_) | Idea::SecondHit(_) | Idea::MakePoint(_) | Idea::MakeAnchor(_) | Idea::TakePoint(_)
            )
    }

    /// Whether the answer is itself a plan. Staying on an anchor is one, and merely not making a point is not.
    pub fn is_a_plan(self) -> bool {
        self.is_right
            || matches!(
                self.idea,
                Idea::BreakContact | Idea::LeaveAnchor(_) | Idea::Run | Idea::RunLast | Idea::PayNow(_)
            )
    }
}

/// Every question that two plays put, the better play first, the most pressing question first.
///
/// Each comes with its appeal: about the cubeless equity that a player would give up by getting it wrong.
pub fn dilemmas(before: Position, [best, other]: [Ranked; 2]) -> Vec<(Dilemma, f32)> {
    let right = ideas(before, best, other).into_iter().map(|found| (found.idea, true, found.if_right));
    let wrong = ideas(before, other, best).into_iter().map(|found| (found.idea, false, found.if_wrong));
    let real = right.chain(wrong).filter(|&(.., appeal)| appeal > 0.0);
    let mut all: Vec<_> = real.map(|(idea, is_right, appeal)| (Dilemma { idea, is_right }, appeal)).collect();
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    all
}

/// An idea with its appeal where the better play has it, and where only the worse one does.
struct Found {
    idea: Idea,
    if_right: f32,
    if_wrong: f32,
}

/// The ideas of a play that its rival lacks.
fn ideas(before: Position, play: Ranked, rival: Ranked) -> Vec<Found> {
    let [after, rivals] = [play, rival].map(|ranked| ranked.play.applied_to(before));
    let mut pair = Pair { before, after, rivals, found: Vec::new() };
    if before.game() == Game::Short {
        pair.hits(play.play.hits(), rival.play.hits());
    }
    if after.has_contact() || rivals.has_contact() {
        match before.game() {
            Game::Short => pair.short(),
            Game::Long => pair.long(),
        }
    }
    pair.progress(play, rival);
    pair.found
}

struct Pair {
    before: Position,
    /// After the play and after its rival, the mover still first.
    after: Position,
    rivals: Position,
    found: Vec<Found>,
}

impl Pair {
    fn add(&mut self, idea: Idea, if_right: f32, if_wrong: f32) {
        self.found.push(Found { idea, if_right, if_wrong });
    }

    fn sides(&self) -> [Side; 3] {
        [self.before, self.after, self.rivals].map(Position::mover)
    }

    fn hits(&mut self, hits: Points, rivals: Points) {
        let Some(point) = Points(hits.0 & !rivals.0).highest() else { return };
        // A hit on one of the deepest points tempts few players.
        let temptation = if point > 3 { 1.0 } else { 0.3 };
        if rivals.size() == 0 {
            self.add(Idea::Hit(point), 0.25, 0.25 * temptation);
        } else if hits.size() > rivals.size() {
            self.add(Idea::SecondHit(point), 0.16, 0.14 * temptation);
        }
    }

    fn short(&mut self) {
        if !self.after.has_contact() {
            self.add(Idea::BreakContact, 0.22, 0.22);
        }
        self.back_checkers();
        self.risk();
        let [before, side, rivals] = self.sides();
        if before.is_home() {
            return;
        }
        self.block(5);
        // A point tempts less where a better one is broken to make it.
        let broken = Points(before.made().0 & rivals.made().0 & !side.made().0);
        let price = broken.map(|point| points::worth(self.rivals, point)).fold(0.0, f32::max);
        for point in Points(side.made().0 & !rivals.made().0) {
            let worth = points::worth(self.after, point);
            match (before.made().contains(point), point >= LAST_ANCHOR) {
                (false, true) => self.add(Idea::MakeAnchor(point), 1.3 * worth, 1.3 * worth),
                (false, false) => self.add(Idea::MakePoint(point), 1.3 * worth, 1.1 * (worth - 0.7 * price)),
                (true, false) => self.add(Idea::KeepPoint(point), 0.3 * worth, 0.3 * worth),
                (true, true) => {}
            }
        }
        let empty =
            !(before.occupied().0 | rivals.occupied().0 | Game::Short.all_across(self.before.other().blots()).0);
        if let Some(point) =
            [5, 4, 7].into_iter().find(|&point| Points(direct_blots(self.after).0 & empty).contains(point))
        {
            self.add(Idea::Slot(point), 0.07, 0.03);
        }
    }

    fn back_checkers(&mut self) {
        let [before, side, rivals] = self.sides();
        let [mine, theirs] = self.after.pips();
        let runs = back_checkers(side) < back_checkers(rivals);
        let has_got_away = back_checkers(self.before.other()) == 0;
        let given_up = Points(anchors(before).0 & anchors(rivals).0 & !anchors(side).0).lowest();
        let has_fewer_anchors = anchors(side).size() < anchors(rivals).size();
        match (given_up, runs) {
            (Some(point), true) if has_fewer_anchors && (has_got_away || point <= 22) => {
                let is_back_game = points::is_second_anchor(self.rivals, point);
                let if_wrong = if is_back_game {
                    0.36
                } else if has_got_away {
                    0.24
                } else {
                    0.08
                };
                self.add(Idea::LeaveAnchor(point), 0.2, if_wrong);
            }
            (_, true) => {
                let temptation = if mine < theirs { 0.1 } else { 0.04 };
                if back_checkers(rivals) == back_checkers(before) {
                    self.add(Idea::Run, 0.12, temptation);
                } else if back_checkers(side) == 0 {
                    self.add(Idea::RunLast, 0.12, temptation);
                }
            }
            (Some(23..), false) if anchors(side).size() == 0 && !has_got_away => self.add(Idea::Split, 0.065, 0.06),
            (_, false) => {}
        }
    }

    fn risk(&mut self) {
        let [before, side, rivals] = self.sides();
        let [mine, theirs] = self.after.pips();
        let rear = before.rear();
        let [blots, rivals_blots] = [self.after, self.rivals].map(|position| direct_blots(position).size());
        let is_exposed = Game::Short.across(rear.min(HEAD)) < self.before.other().rear();
        if back_checkers(before) == 0 && mine < theirs && is_exposed && rivals.on(rear) >= 2 {
            let waits = blots_ahead(self.rivals).size() == 0;
            if side.on(rear) < 2 && blots_ahead(self.after).size() > 0 && waits {
                self.add(Idea::PayNow(rear), 0.3, if rear > HOME { 0.3 } else { 0.05 });
            } else if side.on(rear) == 0 && blots == 0 {
                self.add(Idea::Clear(rear), 0.07, 0.04);
            }
        }
        if blots == 0 && rivals_blots > 0 {
            self.add(Idea::Safety, 0.08, 0.1);
        }
    }

    /// A row that grows to at least `least` points, or one of five that stays whole.
    fn block(&mut self, least: u8) {
        let [had, length, rivals_length] = [self.before, self.after, self.rivals].map(|position| row(position).size());
        if length > rivals_length && length > had && length >= least {
            self.add(Idea::ExtendBlock, 0.04 * f32::from(length - 2), 0.03 * f32::from(length - 2));
        } else if length > rivals_length && length >= had && rivals_length < had && length >= 5 {
            self.add(Idea::KeepBlock, 0.08, if self.before.game() == Game::Long { 0.14 } else { 0.03 });
        }
    }

    fn long(&mut self) {
        let [before, side, rivals] = self.sides();
        if before.is_home() {
            return;
        }
        if side.on(HEAD) == rivals.on(HEAD)
            && side.on(HEAD) <= 2
            && side.above(HEAD - 6).checkers() < rivals.above(HEAD - 6).checkers()
        {
            self.add(Idea::BringUp, 0.02, 0.0);
        }
        if side.on(HEAD) < rivals.on(HEAD) {
            self.add(Idea::Head, 0.05, if before.on(HEAD) > 2 { 0.12 } else { 0.03 });
        }
        for point in Points(side.occupied().0 & !rivals.occupied().0).within(1, HEAD - 1) {
            let worth = purpose::worth(self.after, point);
            if before.on(point) == 0 {
                self.add(Idea::TakePoint(point), (1.1 * worth).min(0.2), (0.6 * worth).min(0.1));
            } else {
                self.add(Idea::HoldPoint(point), (0.5 * worth).min(0.07), (0.5 * worth).min(0.07));
            }
        }
        self.block(4);
        if let Some(edge) = purpose::block_to_cross(self.before).and_then(Points::highest)
            && side.above(edge).checkers() < rivals.above(edge).checkers()
        {
            self.add(Idea::Cross, 0.06, 0.04);
        }
    }

    fn progress(&mut self, play: Ranked, rival: Ranked) {
        let [_, side, rivals] = self.sides();
        let [chances, rivals_chances] = [play.chances, rival.chances];
        let is_lost = chances.win.max(rivals_chances.win) < 0.1;
        let is_race = !self.after.has_contact() && !self.rivals.has_contact();
        let is_nearer = side.pips_to_home() < rivals.pips_to_home() || side.borne_off() > rivals.borne_off();
        let escapes = side.above(LAST_ANCHOR).checkers() < rivals.above(LAST_ANCHOR).checkers();
        if is_lost && escapes && chances.lose_backgammon + 0.02 < rivals_chances.lose_backgammon {
            self.add(Idea::SaveBackgammon, 0.31, 0.0);
        } else if is_lost
            && (is_nearer || is_race)
            && rivals_chances.lose_gammon - chances.lose_gammon > saving(play, rival)
        {
            self.add(Idea::SaveGammon, 0.05, 0.0);
        } else if side.borne_off() > rivals.borne_off() {
            self.add(Idea::BearOff, 0.03, 0.06);
        } else if is_nearer && is_nearly_a_race(self.after) {
            self.add(Idea::BearIn, 0.01, 0.0);
        }
    }
}

/// The gammons that a play has to save for them to outweigh the wins that it adds.
fn saving(play: Ranked, rival: Ranked) -> f32 {
    (2.0 * (play.chances.win - rival.chances.win)).max(ANY_GAMMONS)
}

/// Short backgammon: the mover's blots, other than its back checkers, that the opponent has still to pass.
fn blots_ahead(position: Position) -> Points {
    position.mover().blots().within(BAR + 1 - position.other().rear().max(1), LAST_ANCHOR - 1)
}

/// The mover's blots that are open to a direct shot, other than its back checkers.
fn direct_blots(position: Position) -> Points {
    let is_in_reach = |&point: &Point| {
        let across = Game::Short.across(point);
        position.other().occupied().within(across + 1, (across + 6).min(BAR)).size() > 0
    };
    Points(blots_ahead(position).filter(is_in_reach).map(|point| 1_u32 << point).sum())
}
