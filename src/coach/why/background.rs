//! What the position says about a dilemma: the race, the timing, the risk now and later, the opponent's board.

use nardy::{BAR, Game, HOME, Point};

use super::facts::Fact;
use super::idea::{Dilemma, Idea};
use super::outcome::Outcome;
use super::reason::Reason;
use super::{points, timing};
use crate::coach::kind::{anchors, back_checkers, home_points};
use crate::coach::rolls::THROWS;

/// After a play the opponent is on roll, so a smaller lead is none.
const AHEAD: i32 = 5;
const BEHIND: i32 = -8;
/// The pips of more than two rolls are time enough to wait, and those of less than two are not.
const TIME_TO_WAIT: u32 = 20;
const NO_TIME: u32 = 14;
/// With so many spare pips nobody worries about time.
const AGES: u32 = 70;
/// A thing that happens on so many throws is likely enough to speak of.
const LIKELY: u32 = 9;
/// A checker that stays on the bar on so many throws has real trouble entering.
const OFTEN: u32 = 16;

/// The facts that bear out the answer to `dilemma`, the most telling first.
pub fn of(dilemma: Dilemma, best: &Outcome, other: &Outcome) -> Vec<Reason> {
    let is_long = best.position.game() == Game::Long;
    let found = match (dilemma.idea, dilemma.is_right) {
        (Idea::Hit(point) | Idea::SecondHit(point), true) => [hit_stops(point, other), dance(best)],
        (Idea::BreakContact | Idea::LeaveAnchor(_) | Idea::Run | Idea::RunLast, true) => {
            [ahead(best), no_time(best, other)]
        }
        (Idea::BreakContact | Idea::LeaveAnchor(_) | Idea::Run | Idea::RunLast, false) => {
            [behind(best), has_time(best)]
        }
        (Idea::PayNow(_), true) => [risk_now(best, other), weak_board(best)],
        (Idea::PayNow(_), false) => [risk_later(best), strong_board(best)],
        (Idea::Safety, true) => [strong_board(best), None],
        (Idea::Safety, false) | (Idea::Slot(_), true) => [weak_board(best), None],
        (Idea::SaveGammon, true) => [countdown(best, other), None],
        (Idea::KeepBlock, true) if is_long => {
            let pips = timing::before_block_breaks(best.position);
            [(TIME_TO_WAIT..AGES).contains(&pips).then_some(Reason::Timing { pips, is_enough: true }), None]
        }
        (Idea::KeepBlock, false) if is_long => {
            let pips = timing::before_block_breaks(other.position);
            [(pips <= NO_TIME).then_some(Reason::Timing { pips, is_enough: false }), None]
        }
        _ => [None; 2],
    };
    found.into_iter().flatten().collect()
}

/// In a back game, timing is the background of every play that keeps both anchors.
pub fn of_back_game(best: &Outcome) -> Option<Reason> {
    let is_back_game = best.position.game() == Game::Short
        && back_checkers(best.position.other()) == 0
        && anchors(best.side()).any(|point| points::is_second_anchor(best.position, point));
    let pips = timing::before_board_breaks(best.side());
    (is_back_game && pips > NO_TIME).then_some(Reason::BackGameTiming { pips })
}

/// Where one of the first two `reasons` is the risk of a hit, a strong board says why that risk matters.
pub fn of_risk(reasons: &[Reason], best: &Outcome) -> Option<Reason> {
    let is_risk =
        |reason: &Reason| matches!(reason, Reason::Shots { .. } | Reason::Count(Fact::OuterShots | Fact::Blots, _));
    if reasons.iter().take(2).any(is_risk) && home_points(best.position.other()) >= 4 {
        strong_board(best)
    } else {
        None
    }
}

/// The opponent could make a good point or a first good anchor of the blot that is hit.
fn hit_stops(point: Point, other: &Outcome) -> Option<Reason> {
    let across = Game::Short.across(point);
    let is_good_anchor = (3..=7).contains(&point) && anchors(other.position.other()).within(1, 22).size() == 0;
    let is_good = is_good_anchor || (3..=7).contains(&across);
    let throws = other.theirs.allowing(|play| play.side().on(across) >= 2).throws();
    (is_good && throws >= LIKELY).then_some(Reason::HitStops { point, throws })
}

fn dance(best: &Outcome) -> Option<Reason> {
    let throws = THROWS - best.theirs.entering().throws();
    // A closed board is named as such.
    (OFTEN..THROWS).contains(&throws).then_some(Reason::Dance { on_bar: best.position.other().on(BAR).into(), throws })
}

fn ahead(best: &Outcome) -> Option<Reason> {
    (best.lead() >= AHEAD && best.ranked.chances.win > 0.45).then_some(Reason::Race { lead: best.lead() })
}

fn behind(best: &Outcome) -> Option<Reason> {
    (best.lead() <= BEHIND).then_some(Reason::Race { lead: best.lead() })
}

fn has_time(best: &Outcome) -> Option<Reason> {
    let pips = timing::before_board_breaks(best.side());
    let waits_for_shot = back_checkers(best.position.other()) == 0 && best.lead() <= BEHIND;
    (waits_for_shot && pips >= TIME_TO_WAIT).then_some(Reason::Timing { pips, is_enough: true })
}

fn no_time(best: &Outcome, other: &Outcome) -> Option<Reason> {
    let pips = timing::before_board_breaks(other.side());
    let has_board =
        home_points(best.side()) >= 4 && best.side().made().contains(HOME) && best.position.other().on(BAR) == 0;
    let has_chances = best.position.has_contact() && best.ranked.chances.win > other.ranked.chances.win;
    (has_board && has_chances && pips <= NO_TIME).then_some(Reason::Timing { pips, is_enough: false })
}

fn risk_now(best: &Outcome, other: &Outcome) -> Option<Reason> {
    let throws = Fact::ForcedBlots.count(other);
    (throws >= LIKELY && best.shots() > 0).then(|| Reason::RiskNow { shots: best.shots(), throws })
}

fn risk_later(best: &Outcome) -> Option<Reason> {
    let throws = Fact::ForcedBlots.count(best);
    (throws < LIKELY).then_some(Reason::RiskLater { throws })
}

fn strong_board(best: &Outcome) -> Option<Reason> {
    let points = u32::from(home_points(best.position.other()));
    (points >= 4 || points == 3 && best.position.other().made().contains(HOME))
        .then_some(Reason::StrongBoard { points })
}

fn weak_board(best: &Outcome) -> Option<Reason> {
    let theirs = best.position.other();
    let points = u32::from(home_points(theirs));
    let blots = u32::from(theirs.blots().within(1, HOME).size());
    (points <= 2 || points == 3 && blots > 0 || points == 4 && blots > 1).then_some(Reason::WeakBoard { points, blots })
}

fn countdown(best: &Outcome, other: &Outcome) -> Option<Reason> {
    let theirs = best.position.other();
    let crossings = Fact::Crossings.count(best);
    (theirs.is_home() && crossings > 0 && other.ranked.chances.lose_gammon >= 0.015)
        .then(|| Reason::Countdown { checkers: theirs.checkers().into(), crossings })
}
