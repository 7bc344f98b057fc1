//! Why one play beats another: the few differences that matter, each a count that the rules bear out.
//!
//! Every difference in the better play's favour is given a weight, roughly in equity. One that is about the
//! opponent's rolls is weighed by the engine, roll by roll. It becomes a reason only if the engine's chances
//! move the way that it would move them.

mod cause;
mod differences;
mod facts;
mod named;
mod outcome;
mod pair;
mod points;
mod reason;

pub use cause::{Cause, Gammons};
use engine::Ranked;
pub use facts::Fact;
pub use named::meant;
use nardy::{Position, Situation};
use outcome::Outcome;
pub use pair::pair;
pub use reason::Reason;
use reason::Weighed;

use super::rolls::Prospects;

/// Plays that lose less than this are as good as each other.
pub const LEVEL: f32 = 0.01;
/// An equity this near to a whole point is that of a double and a pass.
const CASH_MARGIN: f32 = 1e-5;
const MOST_REASONS: usize = 3;
/// A reason after the first weighs at least this share of it.
const MINOR: f32 = 0.2;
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
    /// The weightiest first. None if the plays are level, or if nothing simple sets them apart.
    pub reasons: Vec<Reason>,
    /// What the other play has going for it, if that is much.
    pub concession: Option<Reason>,
}

impl Comparison {
    /// Compares two plays of a roll, the better first.
    pub fn of(situation: Situation, plays: [Ranked; 2]) -> Self {
        let [best, other] = plays.map(|ranked| Candidate::of(situation.position, ranked));
        let mut comparison = Self { best, other, reasons: Vec::new(), concession: None };
        if comparison.is_level() {
            return comparison;
        }
        let [best, other] = plays.map(|ranked| Outcome::of(situation, ranked));
        let is_borne_out = |found: &Weighed| found.reason.aim().is_met(plays[0].chances, plays[1].chances);
        comparison.reasons = weightiest(differences::favouring(&best, &other).into_iter().filter(is_borne_out));
        let merits = differences::favouring(&other, &best).into_iter();
        let tempting = merits.filter(|found| found.weight >= TEMPTING && found.reason.catches_the_eye());
        let is_news = |merit: &Reason| comparison.reasons.iter().all(|reason| reason.topic() != merit.topic());
        comparison.concession = weightiest(tempting).into_iter().find(is_news);
        comparison
    }

    pub fn loss(&self) -> f32 {
        self.best.ranked.equity - self.other.ranked.equity
    }

    /// Whether the opponent doubles after either play and the mover passes, so that the equities say nothing.
    pub fn is_cashed(&self) -> bool {
        is_cashed(&self.best.ranked) && is_cashed(&self.other.ranked)
    }

    /// Whether the mover doubles next turn after either play and it is a pass, so that better chances gain nothing.
    pub fn will_cash(&self) -> bool {
        let will_cash = |ranked: Ranked| (ranked.equity - 1.0).abs() < CASH_MARGIN && ranked.chances.win < 0.999;
        will_cash(self.best.ranked) && will_cash(self.other.ranked)
    }

    pub fn is_level(&self) -> bool {
        are_level(&self.best.ranked, &self.other.ranked)
    }
}

/// Whether the opponent doubles after a play, and the mover has to pass.
pub fn is_cashed(ranked: &Ranked) -> bool {
    (ranked.equity + 1.0).abs() < CASH_MARGIN && ranked.chances.win > 0.001
}

/// Plays that both end in a pass are told apart by what they are worth if the double does not come.
pub fn are_level(best: &Ranked, other: &Ranked) -> bool {
    loss_if_not_doubled(best, other).unwrap_or(best.equity - other.equity) < LEVEL
}

/// What a play would lose if the double did not come, where that double is a pass after either play.
pub fn loss_if_not_doubled(best: &Ranked, made: &Ranked) -> Option<f32> {
    (is_cashed(best) && is_cashed(made)).then(|| best.chances.equity() - made.chances.equity())
}

/// The reasons worth giving, one to a topic.
fn weightiest(found: impl Iterator<Item = Weighed>) -> Vec<Reason> {
    let mut found: Vec<_> = found.collect();
    found.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let least = found.first().map_or(0.0, |first| MINOR * first.weight);
    let mut reasons: Vec<Reason> = Vec::new();
    for Weighed { reason, .. } in found.into_iter().filter(|found| found.weight >= least) {
        if reasons.len() < MOST_REASONS && reasons.iter().all(|earlier| earlier.topic() != reason.topic()) {
            reasons.push(reason);
        }
    }
    // The gammons follow from what is on the board, so they come after it.
    reasons.sort_by_key(|reason| !reason.is_on_the_board());
    reasons
}
