//! Ranking the plays of a roll. Each round of the search looks deeper, at the fewer plays that are still close.

use std::cmp::Ordering;

use nardy::{Dice, Play, Who};

use super::sampled::Sample;
use super::{Depth, Search};
use crate::Chances;
use crate::evaluator::{MoveFilter, tidier};

/// A play and its worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub play: Play,
    pub chances: Chances,
    /// The equity with the cube, on the scale on which winning its present value is +1.
    pub equity: f32,
    /// How far the engine has looked after it.
    pub depth: Depth,
}

/// How a play is valued.
#[derive(Clone, Copy)]
enum Look {
    Plies(u8),
    Sampled(Sample),
}

/// One round of the search, and the plays that enter it.
#[derive(Clone, Copy)]
struct Round {
    look: Look,
    max_plays: usize,
    /// How far a play may trail the best.
    margin: f32,
}

impl Round {
    /// How many of the first plays are close enough to the best to enter this round.
    fn count_close(self, plays: &[Ranked]) -> usize {
        plays.iter().take(self.max_plays).take_while(|play| play.equity >= plays[0].equity - self.margin).count()
    }
}

const PLAIN_ROUNDS: [Round; Depth::MAX_PLIES as usize] = [
    Round { look: Look::Plies(1), max_plays: 20, margin: 0.2 },
    Round { look: Look::Plies(2), max_plays: 8, margin: 0.07 },
    Round { look: Look::Plies(3), max_plays: 3, margin: 0.03 },
    Round { look: Look::Plies(4), max_plays: 2, margin: 0.02 },
];

/// The round that [`Depth::Full`] adds after two plies.
const SAMPLED_ROUND: Round =
    Round { look: Look::Sampled(Sample { turns: 3, trust: 0.5 }), max_plays: 3, margin: 0.012 };

/// The most plays that join a round late, because all those that were looked at have fallen behind them.
const MAX_LATE_PLAYS: usize = 2;

/// Playing on for a gammon that gains less than this over a double and a pass is within the network's noise.
const BARELY_TOO_GOOD: f32 = 0.002;
/// Equities that differ by less than this differ only by rounding.
const SAME_WORTH: f32 = 1e-5;

impl Search<'_, '_> {
    pub fn rank_plays(&mut self, dice: Dice, depth: Depth) -> Vec<Ranked> {
        let position = self.situation.position;
        let evaluated = self.evaluator.evaluate_plays(position, dice, MoveFilter::ALL).to_vec();
        let legal = evaluated.iter().filter(|evaluated| !evaluated.play.moves().is_empty());
        let mut plays: Vec<_> = legal.map(|evaluated| self.rank(evaluated.play, 0)).collect();
        self.sort(&mut plays);
        for (index, &round) in PLAIN_ROUNDS.iter().take(depth.plies().into()).enumerate() {
            let close = round.count_close(&plays);
            if close < 2 && index > 0 {
                return plays;
            }
            self.look_again(&mut plays, close.max(2), round.look);
            // A second play that is far behind is still the one that is shown, so no play without a look may pass it.
            if close < 2
                && let Some(second) = (1..plays.len()).find(|&index| plays[index].depth > Depth::Plies(0))
                && second > 1
            {
                plays[1..=second].rotate_right(1);
                let floor = plays[1].equity;
                plays[2..].iter_mut().for_each(|ranked| ranked.equity = ranked.equity.min(floor));
            }
        }
        let close = SAMPLED_ROUND.count_close(&plays);
        let keeps_contact = |ranked: &Ranked| ranked.play.applied_to(position).has_contact();
        if depth == Depth::Full && close > 1 && plays[..close].iter().any(keeps_contact) {
            self.look_again(&mut plays, close, SAMPLED_ROUND.look);
        }
        plays
    }

    /// Values any play of the side on roll.
    pub fn rank(&mut self, play: Play, plies: u8) -> Ranked {
        self.rank_by(play, Look::Plies(plies))
    }

    /// The play's worth at `depth`, which costs nothing if it has been valued there.
    pub(crate) fn rank_again(&mut self, ranked: Ranked, depth: Depth) -> Ranked {
        if ranked.depth == depth {
            return ranked;
        }
        match depth {
            Depth::Plies(plies) => self.rank(ranked.play, plies),
            Depth::Full => self.rank_by(ranked.play, SAMPLED_ROUND.look),
        }
    }

    fn rank_by(&mut self, play: Play, look: Look) -> Ranked {
        let depth = if let Look::Plies(plies) = look { Depth::Plies(plies) } else { Depth::Full };
        let next = play.applied_to(self.situation.position).flipped();
        let (chances, values) = if next.is_over() {
            self.glance(next, Who::Other)
        } else {
            let (chances, values) = if !next.has_contact() {
                self.in_race(next, Who::Other, depth.plies())
            } else if let Look::Sampled(sample) = look {
                self.sampled(next, Who::Other, sample)
            } else {
                self.undoubled(next, Who::Other, depth.plies(), MoveFilter::QUICK)
            };
            (chances, self.states.with_doubles(values, Who::Other))
        };
        let equity = self.states.normalised(values[0]);
        Ranked { play, chances: chances.consistent(), equity: self.passed(equity).unwrap_or(equity), depth }
    }

    /// The equity of a double and a pass, if that is what `equity` comes to.
    fn passed(&self, equity: f32) -> Option<f32> {
        let leader = if equity > 0.0 { Who::Mover } else { Who::Other };
        let is_pass = self.states.may_double(leader) && (-SAME_WORTH..BARELY_TOO_GOOD).contains(&(equity.abs() - 1.0));
        is_pass.then_some(equity.signum())
    }

    /// Orders the better play first. Plays that the cube ties, as when each ends in a pass, go by their equity without
    /// it.
    fn order(&self, a: &Ranked, b: &Ranked) -> Ordering {
        let cubeless = |play: &Ranked| (self.states.worth(Who::Mover, play.chances) / SAME_WORTH).round() as i32;
        let by_chances = || cubeless(b).cmp(&cubeless(a));
        b.equity.total_cmp(&a.equity).then_with(by_chances).then_with(|| tidier(&b.play, &a.play))
    }

    fn sort(&self, plays: &mut [Ranked]) {
        plays.sort_by(|a, b| self.order(a, b));
    }

    /// Values the first `length` plays afresh, and keeps all in order.
    fn look_again(&mut self, plays: &mut [Ranked], length: usize, look: Look) {
        let mut length = length.min(plays.len());
        let (shortlist, rest) = plays.split_at_mut(length);
        let mut drift = 0.0;
        for ranked in shortlist.iter_mut() {
            let deeper = self.rank_by(ranked.play, look);
            drift += (deeper.equity - ranked.equity) / length as f32;
            *ranked = deeper;
        }
        self.sort(shortlist);
        // The other plays keep their distance from the shortlist as a whole. A pass is worth the same at any depth.
        for ranked in rest.iter_mut() {
            ranked.equity = self.passed(ranked.equity).unwrap_or(ranked.equity + drift);
        }
        self.sort(rest);
        for _ in 0..MAX_LATE_PLAYS {
            if plays.get(length).is_some_and(|next| self.order(next, &plays[0]).is_lt()) {
                plays[length] = self.rank_by(plays[length].play, look);
                length += 1;
                self.sort(&mut plays[..length]);
            }
        }
        // The first place always goes to a play that was looked at in this round.
        if let [best, others @ ..] = plays {
            others.iter_mut().for_each(|ranked| ranked.equity = ranked.equity.min(best.equity));
            self.sort(others);
        }
    }
}
