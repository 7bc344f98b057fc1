//! Whether the reasons for a play bear out a headline such as "play safe" or "it is too early to run".

use nardy::HOME;

use super::outcome::Outcome;
use super::{Dilemma, Fact, Idea, Reason};

/// A play is bold only if it leaves so many more shots than the other.
const MANY_MORE_SHOTS: u32 = 5;

/// All that has been counted about two plays.
pub struct Evidence<'a> {
    pub best: &'a Outcome,
    pub other: &'a Outcome,
    /// What speaks for the best play, the most telling first.
    pub reasons: &'a [Reason],
    /// What speaks for the other play.
    pub merits: &'a [Reason],
}

impl Evidence<'_> {
    /// Whether the reasons, with the `background` of `dilemma`, are an answer to it.
    pub fn bears_out(&self, dilemma: Dilemma, background: &[Reason]) -> bool {
        let [shots, other_shots] = [self.best, self.other].map(Outcome::shots);
        let supports = |reason: &Reason| reason.supports(dilemma.idea);
        let is_supported = self.reasons.iter().take(2).any(supports);
        let has_reasons = !self.reasons.is_empty();
        let is_safer = self.reasons.iter().take(2).any(counts_shots);
        // A play that hits more is about the hit, or about the point on which it hits.
        let [hits, other_hits] = [self.best, self.other].map(|outcome| outcome.ranked.play.hits().size());
        if hits > other_hits && !dilemma.builds_or_hits() && dilemma.idea != Idea::SaveBackgammon {
            return false;
        }
        match (dilemma.idea, dilemma.is_right) {
            // The other differences often come from a hit or a new home point, however much they weigh.
            (Idea::Hit(_) | Idea::MakePoint(..=HOME), true) => self.reasons.iter().any(supports),
            (Idea::Safety, true) => is_safer && 2 * shots <= other_shots,
            // Shots are no risk to a side that does not mind being hit.
            (Idea::Safety, false) => {
                has_reasons && shots >= other_shots + MANY_MORE_SHOTS && self.merits.iter().any(counts_shots)
            }
            (Idea::PayNow(_), true) => (has_reasons || !background.is_empty()) && shots > other_shots,
            (Idea::PayNow(_), false) => is_safer && shots < other_shots,
            (Idea::Slot(_), false) => is_safer,
            (Idea::Run | Idea::RunLast, true) => is_supported || !has_reasons && !background.is_empty(),
            (Idea::KeepPoint(_) | Idea::HoldPoint(_), false) => false,
            // A back checker that moves out with a hit is not running away.
            (Idea::Run | Idea::RunLast, false) if other_hits > 0 => false,
            (Idea::BreakContact | Idea::LeaveAnchor(_), _) | (Idea::Run | Idea::RunLast | Idea::KeepBlock, false) => {
                has_reasons || !background.is_empty()
            }
            (_, true) => is_supported,
            (_, false) => has_reasons,
        }
    }
}

fn counts_shots(reason: &Reason) -> bool {
    matches!(reason, Reason::Shots { .. } | Reason::Count(Fact::OuterShots, _))
}
