//! Why one play beats another: the question that the two put, and the few counts that answer it.
//!
//! The best play is set beside the best play of the most tempting other plan ([`against_rival`]), or beside one that is named.
//! Every difference in the better play's favour is given a weight, roughly in equity. One that is about the
//! opponent's rolls is weighed by the engine, roll by roll. It becomes a reason only if the engine's chances
//! move the way that it would move them.

mod background;
mod cause;
mod differences;
mod facts;
mod gap;
mod headline;
mod idea;
mod named;
mod outcome;
mod pair;
mod points;
mod purpose;
mod reason;
mod rival;
mod timing;

pub use cause::{Cause, Gammons};
use engine::{ERROR, Ranked};
pub use facts::Fact;
pub use gap::{Gap, cubeless_loss, gain_without_cube, is_cashed, loss_if_not_doubled};
use headline::Evidence;
pub use idea::{Dilemma, Idea};
pub use named::meant;
use nardy::{Points, Position, Situation};
use outcome::Outcome;
pub use pair::pair;
pub use purpose::Purpose;
pub use reason::{HitEffect, Reason};
use reason::{Topic, Weighed};
pub use rival::{Alternatives, against_rival};

use super::rolls::Prospects;

/// The most reasons that are given. The background and the gammons take the places of the last differences.
const MAX_REASONS: usize = 3;
/// A reason after the first weighs at least this share of it.
const MINOR: f32 = 0.3;
/// A difference that weighs less than this share of the cubeless loss does not explain it.
const NEGLIGIBLE: f32 = 0.08;
/// A play that saves fewer gammons than this is not about the gammon.
const ANY_GAMMONS: f32 = 0.0025;
/// The weight from which the worse play's merit is what makes it tempting.
const TEMPTING: f32 = 0.06;

/// One of two plays that are compared.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub ranked: Ranked,
    /// After the play, the mover still first.
    pub position: Position,
    /// The opponent's throws that hit there.
    pub shots: u32,
}

impl Candidate {
    pub fn of(before: Position, ranked: Ranked) -> Self {
        let position = ranked.play.applied_to(before);
        Self { ranked, position, shots: Prospects::of(position.flipped()).hitting().throws() }
    }
}

#[derive(Clone, Debug)]
pub struct Comparison {
    pub best: Candidate,
    pub other: Candidate,
    pub gap: Gap,
    /// The choice between two plans that the plays stand for, if the reasons bear its answer out.
    pub dilemma: Option<Dilemma>,
    /// The most telling first. None if the plays are level, or if nothing simple sets them apart.
    pub reasons: Vec<Reason>,
    /// What the other play has going for it, if that is much.
    pub concession: Option<Reason>,
}

impl Comparison {
    /// Compares two plays of a roll, the better first. Of two that the cube ties, the better is the one that is so
    /// without it. No plan is called wrong if one of the best plays in the roll's `ranking` follows it.
    pub fn of(situation: Situation, mut plays: [Ranked; 2], ranking: &[Ranked]) -> Self {
        let swapped = Gap::between(situation, [plays[1], plays[0]]);
        if Gap::between(situation, plays).size().is_none() && swapped.size().is_some_and(|size| size >= ERROR) {
            plays.reverse();
        }
        let gap = Gap::between(situation, plays);
        let outcomes = plays.map(|ranked| Outcome::of(situation, ranked));
        let [best, other] = outcomes.each_ref().map(|outcome| Candidate {
            ranked: outcome.ranked,
            position: outcome.position,
            shots: outcome.shots(),
        });
        let mut comparison = Self { best, other, gap, dilemma: None, reasons: Vec::new(), concession: None };
        if !comparison.is_level() {
            let questions = |equal| idea::dilemmas(situation.position, [ranking[0], equal]);
            let open = rival::equals(situation, ranking, gap).flat_map(questions).map(|(dilemma, _)| dilemma);
            comparison.explain(&outcomes[0], &outcomes[1], &open.collect::<Vec<_>>());
        }
        comparison
    }

    /// What the other play loses with the cube.
    pub fn loss(&self) -> f32 {
        (self.best.ranked.equity - self.other.ranked.equity).max(0.0)
    }

    /// Whether the plays are as good as each other, with the cube and without it.
    pub fn is_level(&self) -> bool {
        self.gap.size().is_none()
    }

    /// Whether a reason is counted on the board.
    pub fn is_explained(&self) -> bool {
        self.reasons.iter().any(|reason| reason.is_on_the_board())
    }

    /// `open` are the questions that the roll's best plays answer both ways.
    fn explain(&mut self, best: &Outcome, other: &Outcome, open: &[Dilemma]) {
        let plays = [best.ranked, other.ranked];
        let (reasons, gammons) = borne_out(best, other, open);
        let merits = differences::favouring(other, best, Points(0));
        let evidence = Evidence {
            best,
            other,
            reasons: &reasons,
            merits: &merits.iter().map(|found| found.reason).collect::<Vec<_>>(),
        };
        let mut dilemmas = idea::dilemmas(best.situation.position, plays);
        // Every play runs from a gammon, so that aim stands even if the best ones differ in how well they do it.
        dilemmas.retain(|(dilemma, _)| dilemma.idea == Idea::SaveGammon || !open.contains(dilemma));
        // What the better play does makes a better headline than what it does not.
        let telling = |&(dilemma, appeal): &(Dilemma, f32)| if dilemma.is_a_plan() { appeal } else { appeal / 2.0 };
        dilemmas.sort_by(|a, b| telling(b).total_cmp(&telling(a)));
        let answered = dilemmas.into_iter().find_map(|(dilemma, _)| {
            let background = background::of(dilemma, best, other);
            evidence.bears_out(dilemma, &background).then_some((dilemma, background))
        });
        self.reasons = reasons;
        let mut closing = Vec::new();
        if let Some((dilemma, background)) = answered {
            // With contact, less than an error is too little to call one plan right and the other wrong.
            let is_clear = self.gap.size() >= Some(ERROR) || !best.position.has_contact();
            self.dilemma = is_clear.then_some(dilemma);
            self.reasons.sort_by_key(|reason| !(dilemma.is_right && reason.supports(dilemma.idea)));
            closing = background;
            // What else a hit does on the board says more than a second fact about the hit.
            if dilemma.builds_or_hits() && self.reasons.len() > 1 {
                closing.truncate(1);
            }
        }
        if closing.is_empty() && self.is_explained() {
            closing.extend(background::of_back_game(best).or_else(|| background::of_risk(&self.reasons, best)));
        }
        // The gammons never take the place of one of the first two differences.
        if self.reasons.len().min(2) + closing.len() < MAX_REASONS {
            closing.extend(gammons);
        }
        self.reasons.truncate(MAX_REASONS - closing.len());
        self.reasons.extend(closing);

        let tempting = merits.into_iter().filter(|found| found.weight >= TEMPTING && found.reason.catches_the_eye());
        // A dilemma whose idea is wrong has named the temptation already, but not counted the shots.
        let is_named = |merit: &Reason| {
            self.dilemma.is_some_and(|dilemma| {
                dilemma.idea != Idea::Safety && !dilemma.is_right && merit.supports(dilemma.idea)
            })
        };
        self.concession = weightiest(tempting.collect()).into_iter().next().filter(|merit| !is_named(merit));
    }
}

/// The differences that the chances agree with: first those that are counted on the board, and then the gammons.
///
/// `open` are the questions that the roll's best plays answer both ways.
fn borne_out(best: &Outcome, other: &Outcome, open: &[Dilemma]) -> (Vec<Reason>, Vec<Reason>) {
    let plays = [best.ranked, other.ranked];
    let least = NEGLIGIBLE * cubeless_loss(best.situation, plays).min(0.2);
    let is_borne_out =
        |found: &Weighed| found.weight >= least && found.reason.aim().is_met(plays[0].chances, plays[1].chances);
    let needless = || open.iter().filter(|dilemma| dilemma.is_right).map(|dilemma| dilemma.idea);
    let needless_points = Points(needless().filter_map(Idea::point).fold(0, |points, point| points | 1 << point));
    let (on_board, gammons): (Vec<_>, Vec<_>) = differences::favouring(best, other, needless_points)
        .into_iter()
        .filter(is_borne_out)
        .partition(|found| found.reason.is_on_the_board());
    // What an equally good play does without is not why this one is better.
    let is_disputed = |found: &Weighed| {
        let disputes = |idea: Idea| (idea.point().is_some() || idea == Idea::Head) && found.reason.supports(idea);
        if let Reason::Anchor { point, is_new: false, .. } = found.reason {
            return open.contains(&Dilemma { idea: Idea::LeaveAnchor(point), is_right: false });
        }
        matches!(found.reason.topic(), Topic::Points | Topic::Head) && needless().any(disputes)
    };
    let (mut disputed, undisputed): (Vec<_>, Vec<_>) = on_board.into_iter().partition(is_disputed);
    // The equal play may gain something else in place of a new point, so such a point can stand if nothing else does.
    disputed.retain(|found| !found.reason.keeps_a_point());
    let mut reasons = weightiest(if undisputed.is_empty() { disputed } else { undisputed });
    reasons.truncate(MAX_REASONS);
    (reasons, weightiest(gammons))
}

/// The reasons worth giving, one to a topic. A hit comes first, because much else follows from it, and then the weightiest.
fn weightiest(mut found: Vec<Weighed>) -> Vec<Reason> {
    found.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let least = found.first().map_or(0.0, |first| MINOR * first.weight);
    let is_hit = |found: &Weighed| matches!(found.reason, Reason::Hit { .. });
    found.retain(|found| is_hit(found) || found.weight >= least);
    found.sort_by_key(|found| !is_hit(found));
    let mut reasons: Vec<Reason> = Vec::new();
    for Weighed { reason, .. } in found {
        let is_new = reasons.iter().all(|earlier| earlier.topic() != reason.topic());
        if is_new && (reasons.is_empty() || !reason.is_last_resort()) {
            reasons.push(reason);
        }
    }
    reasons
}
