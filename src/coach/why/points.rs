//! The points that one play holds and the other does not.

use nardy::{BAR, Game, HEAD, HOME, Point, Points, Position};

use super::outcome::Outcome;
use super::purpose::{Purpose, purposes};
use super::reason::{Reason, Weighed};
use crate::coach::kind::{BACK_GAME_DEFICIT, LAST_ANCHOR, anchors, back_checkers, home_points, row};
use crate::coach::rolls::Rolls;

/// About what each point is worth in short backgammon, in hundredths of equity.
const WORTH: [u8; 25] = [0, 3, 5, 8, 12, 14, 16, 9, 6, 5, 4, 3, 2, 4, 3, 3, 3, 3, 9, 10, 14, 12, 8, 5, 3];
/// The opponent is said to want a point only if the best play of so many throws takes it.
const WANTED: u32 = 6;

/// Short backgammon: about the equity that a point of the mover's is worth.
pub fn worth(position: Position, point: Point) -> f32 {
    let [side, other] = position.sides();
    let [mine, theirs] = position.pips();
    let usual = f32::from(WORTH[usize::from(point)]) / 100.0;
    let is_passed = Game::Short.across(point) > other.rear();
    let is_coming_home = back_checkers(side) == 0 && mine < theirs;
    if is_passed && point > HOME {
        0.0
    } else if is_passed && is_coming_home {
        if point > 3 { usual / 3.0 } else { 0.0 }
    } else if is_coming_home && point > HOME && anchors(other).contains(other.rear()) && point == side.rear() {
        // Against an anchor, the rear point is only one more to clear.
        0.0
    } else if point <= HOME && other.on(BAR) > 0 {
        usual + 0.02 * f32::from(home_points(side))
    } else if point >= LAST_ANCHOR && other.on(BAR) > 0 && home_points(side) >= 5 {
        // An opponent who is all but shut out attacks nobody.
        0.0
    } else if is_second_anchor(position, point) {
        0.15
    } else if point >= LAST_ANCHOR && anchors(side).size() > 1 {
        usual / 2.0
    } else {
        usual
    }
}

/// Whether `point` is one of the two anchors of a back game.
pub fn is_second_anchor(position: Position, point: Point) -> bool {
    let [mine, theirs] = position.pips();
    let deep = anchors(position.mover()).within(20, HEAD);
    deep.contains(point) && deep.size() == 2 && mine + 10 >= theirs + BACK_GAME_DEFICIT
}

/// Short backgammon: the best point and the best anchor that only `best` has, if its points are the better lot.
pub fn made(best: &Outcome, other: &Outcome) -> Vec<Weighed> {
    let before = best.situation.position.mover();
    let within = |low: Point, high: Point| {
        let only = |has: &Outcome, lacks: &Outcome| {
            let points = Points(has.side().made().0 & !lacks.side().made().0).within(low, high);
            let mut valued: Vec<_> = points.map(|point| (point, worth(has.position, point))).collect();
            valued.sort_by(|a, b| b.1.total_cmp(&a.1));
            valued
        };
        let gained = only(best, other);
        let given_up = only(other, best);
        let total = |points: &[(Point, f32)]| points.iter().map(|(_, worth)| worth).sum::<f32>();
        if total(&gained) <= total(&given_up) {
            return None;
        }
        let (point, _) = gained[0];
        let prime = row(best.position);
        if point > HOME && prime.size() > row(other.position).size().max(4) && prime.contains(Game::Short.across(point))
        {
            // Such a point matters as a part of the prime, which is counted as a row.
            return None;
        }
        let is_new = before.on(point) < 2;
        let reason = if point <= HOME {
            let home_points = [best, other].map(|outcome| home_points(outcome.side()).into());
            let instead = given_up.iter().map(|&(point, _)| point).find(|&point| point <= HOME);
            Reason::HomePoint { point, is_new, instead, home_points }
        } else if point < LAST_ANCHOR {
            let blocks = best.position.other().rear().checked_sub(Game::Short.across(point));
            // A side that is ahead and on its way home wants a place to land, and has no wish to hold an anchor.
            let theirs = best.position.other();
            let is_landing = back_checkers(best.side()) == 0 && best.lead() > 0 && theirs.rear() <= 21 || point > 11;
            let is_useful = |die: &u8| (1..=6).contains(die) && theirs.on(BAR) == 0 && !is_landing;
            let blocks = blocks.filter(is_useful);
            if blocks.is_none() && best.side().rear() == point {
                // The point blocks nothing, and no checker is left to land on it.
                return None;
            }
            Reason::Point { point, is_new, blocks }
        } else if is_second_anchor(best.position, point) && given_up.is_empty() {
            Reason::SecondAnchor { point, is_new }
        } else {
            Reason::Anchor { point, is_new, instead: given_up.first().map(|&(point, _)| point) }
        };
        Some(Weighed { reason, weight: total(&gained) - 0.6 * total(&given_up) })
    };
    [within(1, LAST_ANCHOR - 1), within(LAST_ANCHOR, HEAD)].into_iter().flatten().collect()
}

/// Long nardy: of the points that only `best` holds, the one that does most.
///
/// A point that is `needless`, as an equal play shows, comes last. `weigh` values the opponent's rolls that would take a point.
pub fn claimed(best: &Outcome, other: &Outcome, needless: Points, weigh: impl Fn(Rolls) -> f32) -> Option<Weighed> {
    let before = best.situation.position.mover();
    let only = |has: &Outcome, lacks: &Outcome| Points(has.side().occupied().0 & !lacks.side().occupied().0);
    let given_up: Vec<_> = only(other, best).flat_map(|point| purposes(other.position, point)).collect();
    let most_given_up = given_up.iter().map(|&(_, worth)| worth).fold(0.0, f32::max);
    // A purpose counts for little where one of the other play's points serves the like.
    let net = |(purpose, worth): (Purpose, f32)| {
        let alike = given_up.iter().filter(|(like, _)| like.code() == purpose.code());
        (purpose, worth - 0.8 * alike.map(|&(_, worth)| worth).fold(0.0, f32::max))
    };
    let exits = [best, other].map(|outcome| outcome.side().occupied().within(HEAD - 6, HEAD - 1).size());
    let claim = |point: Point| {
        let across = Game::Long.across(point);
        let taking = other.answering(|play| play.side().on(across) > 0);
        let throws =
            (taking.throws() >= WANTED).then(|| other.theirs.allowing(|play| play.side().on(across) > 0).throws());
        // Some purposes fit nearly any point, so they count only if something is at stake.
        let is_at_stake = |purpose: Purpose| match purpose {
            Purpose::HeadExit { .. } => throws.is_some() || exits[0] > exits[1],
            Purpose::InTheWay { .. } => throws.is_some(),
            // The opponent is in no hurry to put a checker on the deepest home points.
            Purpose::SplitsRow { .. } => throws.is_some() || across > 3,
            _ => true,
        };
        let mut found: Vec<_> = purposes(best.position, point).into_iter().map(net).collect();
        found.retain(|&(purpose, worth)| worth > 0.0 && is_at_stake(purpose));
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let &(purpose, most) = found.first()?;
        let second = found.get(1).filter(|(_, worth)| *worth >= most / 2.0).map(|&(purpose, _)| purpose);
        let worth: f32 = found.iter().map(|(_, worth)| worth).sum();
        // The opponent lands on any free point in passing, which says little of a point with no better purpose.
        let share = if matches!(purpose, Purpose::InTheWay { .. } | Purpose::InTheirHome) { 0.3 } else { 1.0 };
        let weight = worth - 0.2 * most_given_up + share * weigh(taking).max(0.0);
        let reason = Reason::Claim { point, is_new: before.on(point) == 0, purpose, second, throws };
        (weight > 0.0).then_some(Weighed { reason, weight })
    };
    let weightiest = |points: u32| Points(points).filter_map(claim).max_by(|a, b| a.weight.total_cmp(&b.weight));
    let own = only(best, other).0;
    weightiest(own & !needless.0).or_else(|| weightiest(own & needless.0))
}
