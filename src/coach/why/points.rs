//! The points that one play holds and the other does not.

use nardy::{Game, HOME, Point, Points, Position};

use super::outcome::Outcome;
use super::reason::{Reason, Weighed};
use crate::coach::kind::{LAST_ANCHOR, anchors, back_checkers, home_points};
use crate::coach::rolls::Rolls;

/// About what each point is worth in short backgammon, in hundredths of equity.
const WORTH: [u8; 25] = [0, 3, 5, 8, 12, 14, 16, 9, 6, 5, 4, 3, 2, 4, 3, 3, 3, 3, 9, 10, 14, 12, 8, 5, 3];

/// Nothing for a point that is behind the opponent's last checker and of no use after a hit.
fn worth(position: Position, point: Point) -> f32 {
    let is_passed = Game::Short.across(point) > position.other().rear();
    let is_spare_anchor = point >= LAST_ANCHOR && anchors(position.mover()).size() > 1;
    let is_idle = is_passed && (point > HOME || back_checkers(position.mover()) == 0);
    let hundredths = if is_idle { 0.0 } else { f32::from(WORTH[usize::from(point)]) };
    hundredths / if is_spare_anchor { 200.0 } else { 100.0 }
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
        let &(point, top) = gained.first().filter(|_| total(&gained) > total(&given_up))?;
        let rival = given_up.first().filter(|(_, worth)| *worth < top).map(|&(point, _)| point);
        let home_points = [best, other].map(|outcome| home_points(outcome.side()).into());
        Some(Weighed {
            reason: Reason::Point { point, is_new: before.on(point) < 2, rival, home_points },
            weight: total(&gained) - 0.6 * total(&given_up),
        })
    };
    [within(1, LAST_ANCHOR - 1), within(LAST_ANCHOR, 24)].into_iter().flatten().collect()
}

/// Long nardy: of the points that only `best` holds, the one whose loss would cost most.
///
/// `weigh` values the opponent's rolls that would land there.
pub fn claimed(best: &Outcome, other: &Outcome, weigh: impl Fn(Rolls) -> f32) -> Option<Weighed> {
    let before = best.situation.position.mover();
    let only_best = Points(best.side().occupied().0 & !other.side().occupied().0);
    let claim = |point: Point| {
        let rolls = other.theirs.allowing(|play| play.side().on(Game::Long.across(point)) > 0);
        let reason = Reason::Claim { point, is_new: before.on(point) == 0, throws: rolls.throws() };
        Some(Weighed { reason, weight: weigh(rolls) }).filter(|found| rolls.throws() >= 6 && found.weight > 0.0)
    };
    only_best.filter_map(claim).max_by(|a, b| a.weight.total_cmp(&b.weight))
}
