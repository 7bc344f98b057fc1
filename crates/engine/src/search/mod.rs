//! Look-ahead over all rolls, with the cube in the search.

mod sampled;

use nardy::{Dice, Play, Position, Situation, Who};

use crate::cube::{Assessment, Decision, Equities, Ladder, efficiency};
use crate::evaluator::{Evaluator, Sieve, tidier};
use crate::{Chances, race};

/// How far the engine looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// So many rolls ahead; 0 is the evaluator alone.
    Plies(u8),
    /// Two rolls ahead, and more along a sample of the dice where the choice is close.
    Full,
}

impl Depth {
    pub const MOST_PLIES: u8 = 4;

    pub fn plies(self) -> u8 {
        if let Self::Plies(plies) = self { plies } else { 2 }
    }
}

/// A cube decision nearer than this to the other one is looked at again, deeper.
const CLOSE_CUBE: f32 = 0.08;

/// Chances that differ by less than this differ only by rounding.
const SAME_WORTH: f32 = 1e-5;

/// The plays that enter each round of look-ahead.
const SHORTLISTS: [Shortlist; Depth::MOST_PLIES as usize] = [
    Shortlist { most: 20, margin: 0.2 },
    Shortlist { most: 8, margin: 0.07 },
    Shortlist { most: 3, margin: 0.03 },
    Shortlist { most: 2, margin: 0.02 },
];
/// The plays that are looked at again, deeper.
const CLOSE_PLAYS: Shortlist = Shortlist { most: 3, margin: 0.012 };

#[derive(Clone, Copy)]
struct Shortlist {
    most: usize,
    /// How far a play may trail the best.
    margin: f32,
}

impl Shortlist {
    fn length(self, plays: &[Ranked]) -> usize {
        plays.iter().take(self.most).take_while(|play| play.equity >= plays[0].equity - self.margin).count()
    }
}

/// A play and its worth to the side that makes it.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub play: Play,
    pub chances: Chances,
    /// With the cube, on the scale on which winning its present value is +1.
    pub equity: f32,
    /// How far the engine has looked after it.
    pub depth: Depth,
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
        Self { evaluator, situation, ladder: Ladder::of(situation) }
    }

    pub fn assess(&mut self, depth: Depth) -> Assessment {
        let position = self.situation.position;
        if !position.has_contact() {
            return race::assess(&mut self.evaluator.runner, self.situation, depth.plies());
        }
        let (chances, values) = self.undoubled(position, Who::Mover, depth.plies(), Sieve::QUICK);
        let first = Assessment::new(&self.ladder, chances, &values, false);
        let is_close = |decision: Decision| decision.doubling_error().min(decision.taking_error() / 2.0) < CLOSE_CUBE;
        if depth != Depth::Full || !first.decision.is_some_and(is_close) {
            return first;
        }
        let (chances, values) = self.before_roll();
        Assessment::new(&self.ladder, chances, &values, false)
    }

    pub fn rank_plays(&mut self, dice: Dice, depth: Depth) -> Vec<Ranked> {
        let judged = self.evaluator.judge_plays(self.situation.position, dice, Sieve::ALL).to_vec();
        let legal = judged.iter().filter(|judged| !judged.play.moves().is_empty());
        let mut plays: Vec<_> = legal.map(|judged| self.rank(judged.play, 0)).collect();
        self.sort(&mut plays);
        for (plies, shortlist) in (1..=depth.plies()).zip(SHORTLISTS) {
            let close = shortlist.length(&plays);
            if close < 2 && plies > 1 {
                break;
            }
            self.look_again(&mut plays, close.max(2), Depth::Plies(plies));
        }
        let close = CLOSE_PLAYS.length(&plays);
        let keeps_contact = |ranked: &Ranked| ranked.play.applied_to(self.situation.position).has_contact();
        if depth == Depth::Full && close > 1 && plays[..close].iter().any(keeps_contact) {
            self.look_again(&mut plays, close, Depth::Full);
        }
        plays
    }

    /// Values any play of the side on roll.
    pub fn rank(&mut self, play: Play, plies: u8) -> Ranked {
        self.rank_at(play, Depth::Plies(plies))
    }

    /// The play's worth at `depth`, which costs nothing if it has been valued there.
    pub(crate) fn rank_again(&mut self, ranked: Ranked, depth: Depth) -> Ranked {
        if ranked.depth == depth { ranked } else { self.rank_at(ranked.play, depth) }
    }

    fn rank_at(&mut self, play: Play, depth: Depth) -> Ranked {
        let plies = depth.plies();
        let next = play.applied_to(self.situation.position).flipped();
        let (chances, values) = if next.is_over() {
            self.glance(next, Who::Other)
        } else if next.has_contact() && depth == Depth::Full {
            self.after_play(next)
        } else if next.has_contact() {
            self.value(next, Who::Other, plies, Sieve::QUICK)
        } else {
            let (chances, values) = race::look_ahead(&mut self.evaluator.runner, next, &self.ladder, Who::Other, plies);
            (chances, self.ladder.with_doubles(values, Who::Other))
        };
        Ranked { play, chances: chances.consistent(), equity: self.ladder.normalised(values[0]), depth }
    }

    /// Best first. Plays that the cube ties, as when each ends in a pass, go by their chances.
    fn sort(&self, plays: &mut [Ranked]) {
        let cubeless = |play: &Ranked| (self.ladder.worth(Who::Mover, play.chances) / SAME_WORTH).round() as i32;
        plays.sort_by(|a, b| {
            let by_chances = || cubeless(b).cmp(&cubeless(a));
            b.equity.total_cmp(&a.equity).then_with(by_chances).then_with(|| tidier(&b.play, &a.play))
        });
    }

    /// Values the first `length` plays afresh, and keeps all in order.
    fn look_again(&mut self, plays: &mut [Ranked], length: usize, depth: Depth) {
        let (shortlist, rest) = plays.split_at_mut(length.min(plays.len()));
        let before: f32 = shortlist.iter().map(|play| play.equity).sum();
        shortlist.iter_mut().for_each(|play| *play = self.rank_at(play.play, depth));
        self.sort(shortlist);
        // The rest keep their distance from the shortlist, but are not let past a play that was looked at more closely.
        let drift = (shortlist.iter().map(|play| play.equity).sum::<f32>() - before) / shortlist.len() as f32;
        let floor = shortlist.last().map_or(0.0, |play| play.equity);
        rest.iter_mut().for_each(|play| play.equity = (play.equity + drift).min(floor));
    }

    /// The searching side's chances and values when `who`, the position's mover, is about to decide on the cube.
    fn value(&mut self, position: Position, who: Who, plies: u8, sieve: Sieve) -> (Chances, Equities) {
        let (chances, values) = self.undoubled(position, who, plies, sieve);
        (chances, if position.is_over() { values } else { self.ladder.with_doubles(values, who) })
    }

    /// The same with no look-ahead.
    fn glance(&mut self, position: Position, who: Who) -> (Chances, Equities) {
        self.value(position, who, 0, Sieve::QUICK)
    }

    /// The same once `who` has chosen to roll. `sieve` is for that roll.
    fn undoubled(&mut self, position: Position, who: Who, plies: u8, sieve: Sieve) -> (Chances, Equities) {
        if plies == 0 || !position.has_contact() {
            let chances = self.evaluator.chances(position);
            let chances = if who == Who::Mover { chances } else { chances.flipped() };
            let efficiency = if position.is_over() { 0.0 } else { efficiency(position) };
            return (chances, self.ladder.estimate(chances, efficiency));
        }
        let results = Dice::ALL.map(|dice| {
            let next = self.reply(position, who, dice, sieve);
            self.value(next, who.flipped(), plies - 1, Sieve::narrow(position.game()))
        });
        race::mean_of_rolls(results.each_ref())
    }

    /// The position after `who` has played a roll at a glance.
    fn reply(&mut self, position: Position, who: Who, dice: Dice, sieve: Sieve) -> Position {
        self.evaluator.best_sifted(position, dice, sieve, |chances| self.ladder.worth(who, chances)).next
    }
}
