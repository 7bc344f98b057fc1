//! Look-ahead over all rolls, with the cube in the search.

mod sampled;

use super::evaluator::{Evaluator, Sieve, tidier};
use crate::analysis::cube::{Assessment, Decision, Equities, Ladder, efficiency};
use crate::analysis::{Chances, race};
use crate::game::{Dice, Play, Position, Situation, Who};

/// How far the engine looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// So many rolls ahead; 0 is the evaluator alone.
    Plies(u8),
    /// Two rolls ahead, and several more along a sample of the dice for a close cube decision.
    Full,
}

impl Depth {
    pub const MOST_PLIES: u8 = 4;

    pub fn plies(self) -> u8 {
        if let Self::Plies(plies) = self { plies } else { 2 }
    }
}

/// A cube decision nearer than this to the other one is looked at again, deeper.
const CLOSE_CUBE: f32 = 0.06;

/// For each round of look-ahead: the most plays that enter it, and how far they may trail the best.
const SHORTLISTS: [(usize, f32); Depth::MOST_PLIES as usize] = [(10, 0.2), (5, 0.08), (3, 0.03), (2, 0.02)];

/// A play and its worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub play: Play,
    pub chances: Chances,
    /// With the cube, on the scale on which winning its present value is +1.
    pub equity: f32,
}

/// The chances and the cube decision of the side on roll.
pub fn assess(situation: Situation, depth: Depth) -> Assessment {
    Evaluator::with(situation.position.game(), |evaluator| Search::new(evaluator, situation).assess(depth))
}

/// Every legal play, best first.
pub fn rank_plays(situation: Situation, dice: Dice, depth: Depth) -> Vec<Ranked> {
    Evaluator::with(situation.position.game(), |evaluator| Search::new(evaluator, situation).rank_plays(dice, depth))
}

pub struct Search<'a, 'w> {
    evaluator: &'a mut Evaluator<'w>,
    situation: Situation,
    ladder: Ladder,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(evaluator: &'a mut Evaluator<'w>, situation: Situation) -> Self {
        Self { evaluator, situation, ladder: Ladder::new(situation.position.game(), situation.cube, situation.stakes) }
    }

    pub fn assess(&mut self, depth: Depth) -> Assessment {
        let position = self.situation.position;
        if !position.has_contact() {
            return race::assess(&mut self.evaluator.runner, self.situation, depth.plies());
        }
        let (chances, values) = self.undoubled(position, Who::Mover, depth.plies());
        let first = Assessment::new(&self.ladder, chances, &values, false);
        let is_close = |decision: Decision| decision.doubling_error().min(decision.taking_error() / 2.0) < CLOSE_CUBE;
        if depth != Depth::Full || !first.decision.is_some_and(is_close) {
            return first;
        }
        let (chances, values) = self.sampled();
        Assessment::new(&self.ladder, chances, &values, false)
    }

    pub fn rank_plays(&mut self, dice: Dice, depth: Depth) -> Vec<Ranked> {
        let judged = self.evaluator.judge_plays(self.situation.position, dice, Sieve::ALL).to_vec();
        let legal = judged.iter().filter(|judged| !judged.play.moves().is_empty());
        let mut plays: Vec<_> = legal.map(|judged| self.rank(judged.play, 0)).collect();
        let by_equity = |a: &Ranked, b: &Ranked| b.equity.total_cmp(&a.equity).then_with(|| tidier(&b.play, &a.play));
        plays.sort_by(by_equity);
        for (plies, (most, margin)) in (1..=depth.plies()).zip(SHORTLISTS) {
            let close = plays.iter().take(most).take_while(|play| play.equity >= plays[0].equity - margin).count();
            if close < 2 && plies > 1 {
                break;
            }
            let length = close.max(2).min(plays.len());
            let (shortlist, rest) = plays.split_at_mut(length);
            let before: f32 = shortlist.iter().map(|play| play.equity).sum();
            shortlist.iter_mut().for_each(|play| *play = self.rank(play.play, plies));
            shortlist.sort_by(by_equity);
            // The rest keep their distance from the shortlist, but are not let past a play that was looked at more closely.
            let drift = (shortlist.iter().map(|play| play.equity).sum::<f32>() - before) / shortlist.len() as f32;
            let floor = shortlist.last().map_or(0.0, |play| play.equity);
            rest.iter_mut().for_each(|play| play.equity = (play.equity + drift).min(floor));
        }
        plays
    }

    /// Values any play of the side on roll.
    pub fn rank(&mut self, play: Play, plies: u8) -> Ranked {
        let next = play.applied_to(self.situation.position).flipped();
        let (chances, values) = if next.has_contact() || next.is_over() {
            self.value(next, Who::Other, plies)
        } else {
            let (chances, values) = race::look_ahead(&mut self.evaluator.runner, next, &self.ladder, Who::Other, plies);
            (chances, self.ladder.with_doubles(values, Who::Other))
        };
        Ranked { play, chances: chances.consistent(), equity: self.ladder.normalised(values[0]) }
    }

    /// The searching side's chances and values when `who`, the position's mover, is about to decide on the cube.
    fn value(&mut self, position: Position, who: Who, plies: u8) -> (Chances, Equities) {
        let (chances, values) = self.undoubled(position, who, plies);
        (chances, if position.is_over() { values } else { self.ladder.with_doubles(values, who) })
    }

    /// The same once `who` has chosen to roll.
    fn undoubled(&mut self, position: Position, who: Who, plies: u8) -> (Chances, Equities) {
        if plies == 0 || !position.has_contact() {
            let chances = self.evaluator.chances(position);
            let chances = if who == Who::Mover { chances } else { chances.flipped() };
            let efficiency = if position.is_over() { 0.0 } else { efficiency(position) };
            return (chances, self.ladder.estimate(chances, efficiency));
        }
        let results = Dice::ALL.map(|dice| {
            let next = self.reply(position, who, dice);
            self.value(next, who.flipped(), plies - 1)
        });
        race::mean_of_rolls(results.each_ref())
    }

    /// The position after `who` has played a roll at a glance.
    fn reply(&mut self, position: Position, who: Who, dice: Dice) -> Position {
        self.evaluator.best_play(position, dice, |chances| self.ladder.worth(who, chances)).next
    }
}
