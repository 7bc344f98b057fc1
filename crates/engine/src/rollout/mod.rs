//! Playing a position out many times, with the cube, and with the luck of each roll taken off.
//!
//! The plays do not depend on where the cube is, so one game serves every state of it: going back from the game's end,
//! each side doubles and takes on each rung of the [`Ladder`] as a look of one roll ahead advises.

mod inquiry;

use nardy::{Dice, Position, Situation, Who};

pub use self::inquiry::{Finding, Gap, Inquiry, RolledPlay, Trial, Verdict};
use crate::cube::{Assessment, Equities, Ladder, efficiency};
use crate::evaluator::{Evaluator, Sieve, tidier};
use crate::{Chances, race};

/// A game in which nobody can move is stopped here, and the evaluator's word is taken.
const LONGEST_GAME: usize = 300;
/// So is one whose result is this sure.
const DECIDED: f32 = 0.998;

/// So many plays within this equity of the best are looked at again.
const MOST_CLOSE: usize = 3;
const CLOSE: f32 = 0.04;

/// A figure and half the width of its 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f32,
    pub margin: f32,
}

impl Estimate {
    fn of(samples: impl ExactSizeIterator<Item = f32> + Clone) -> Self {
        let count = samples.len() as f32;
        let mean = samples.clone().sum::<f32>() / count;
        let squares: f32 = samples.map(|sample| (sample - mean).powi(2)).sum();
        Self { mean, margin: 1.96 * (squares / (count * (count - 1.0).max(1.0))).sqrt() }
    }
}

/// What one game comes to, less its luck, for the side on roll in the situation.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    chances: Chances,
    /// Before the first roll, the cube not being turned there; after a play, with the other side's choice of a double.
    values: Equities,
    turns: usize,
}

/// A rollout in progress. Its games end where the race tables take over.
#[derive(Clone, Debug)]
pub struct Rollout {
    ladder: Ladder,
    /// The position's mover, as the side on roll in the situation sees it.
    start: (Position, Who),
    results: Vec<Played>,
}

impl Rollout {
    /// For the side on roll, before it rolls.
    pub fn new(situation: Situation) -> Self {
        Self { ladder: Ladder::of(situation), start: (situation.position, Who::Mover), results: Vec::new() }
    }

    /// For the side on roll, after it has played to `after`.
    pub fn after_play(situation: Situation, after: Position) -> Self {
        Self { start: (after.flipped(), Who::Other), ..Self::new(situation) }
    }

    /// Plays more games.
    pub fn play(&mut self, games: usize) {
        for _ in 0..games {
            self.results.push(self.game(self.games()));
        }
    }

    pub fn games(&self) -> usize {
        self.results.len()
    }

    pub fn chances(&self) -> Chances {
        let weight = 1.0 / self.games() as f32;
        self.results.iter().fold(Chances::default(), |mean, result| mean.plus(result.chances, weight)).consistent()
    }

    /// Half the width of the 95% interval of a figure.
    pub fn margin(&self, figure: impl Fn(Chances) -> f32 + Copy) -> f32 {
        Estimate::of(self.results.iter().map(move |result| figure(result.chances))).margin
    }

    /// The equity, with the cube, of the side on roll.
    pub fn equity(&self) -> f32 {
        Estimate::of(self.equities()).mean
    }

    /// The chances and the cube decision of a rollout from before the roll.
    pub fn assessment(&self) -> Assessment {
        let mean =
            |rung: usize| self.results.iter().map(|result| result.values[rung]).sum::<f32>() / self.games() as f32;
        Assessment::new(&self.ladder, self.chances(), &std::array::from_fn(mean), false)
    }

    fn equities(&self) -> impl ExactSizeIterator<Item = f32> + Clone {
        self.results.iter().map(|result| self.ladder.normalised(result.values[0]))
    }

    /// Game `number` has the same dice in every rollout, so that plays compare fairly.
    fn game(&self, number: usize) -> Played {
        let (position, who) = self.start;
        let mut table = Evaluator::with(position.game(), |evaluator| Table::played(evaluator, self, number));
        let turns = table.turns.len();
        let Glance { mut chances, mut values } = table.end;
        let mut guide = values;
        // Whether `values` are of a side that has yet to decide on the cube.
        let mut deciding = None;
        while let Some(Turn { who, mean, thrown }) = table.turns.pop() {
            let later = deciding.map_or(values, |next| self.ladder.with_doubles_by(guide, values, next));
            chances = chances.plus(mean.chances, 1.0).plus(thrown.chances, -1.0);
            values = std::array::from_fn(|rung| later[rung] + mean.values[rung] - thrown.values[rung]);
            guide = mean.values;
            deciding = Some(who);
        }
        if who == Who::Other && deciding.is_some() {
            values = self.ladder.with_doubles_by(guide, values, who);
        }
        Played { chances, values, turns }
    }
}

/// What a position is worth to the side on roll in the situation.
#[derive(Clone, Copy)]
struct Glance {
    chances: Chances,
    values: Equities,
}

/// One roll of a game: what all the rolls lead to on average, and what the one thrown does. The difference is luck.
struct Turn {
    who: Who,
    mean: Glance,
    thrown: Glance,
}

/// A game that has been played.
struct Table {
    turns: Vec<Turn>,
    /// Its last position, with the mover's choice of a double.
    end: Glance,
}

impl Table {
    fn played(evaluator: &mut Evaluator, rollout: &Rollout, number: usize) -> Self {
        let ladder = &rollout.ladder;
        let (mut position, mut who) = rollout.start;
        let mut random = fastrand::Rng::with_seed(fastrand::Rng::with_seed(number as u64).u64(..));
        let mut turns = Vec::new();
        let is_open = |chances: Chances| chances.outcomes().iter().all(|&chance| chance < DECIDED);
        while position.has_contact()
            && turns.len() < LONGEST_GAME
            && (turns.is_empty() || is_open(evaluator.chances(position)))
        {
            // The first roll goes through all 36 in turn, and the second does as those are gone through again.
            let throw = match turns.len() {
                0 => number,
                1 => number + number / 36,
                _ => random.usize(..36),
            };
            let thrown = Dice::ALL.iter().position(|&dice| dice == Dice::nth(throw)).expect("every throw is a roll");
            let plays = Dice::ALL.map(|dice| evaluator.best_play(position, dice, |chances| ladder.worth(who, chances)));
            let glances = plays.map(|best| glance(ladder, best.next, who.flipped(), best.chances.flipped()));
            let (chances, values) =
                race::mean_of_rolls(glances.map(|glance| (glance.chances, glance.values)).each_ref());
            turns.push(Turn { who, mean: Glance { chances, values }, thrown: glances[thrown] });
            position = looking_ahead(evaluator, ladder, position, who, Dice::ALL[thrown]);
            who = who.flipped();
        }
        let end = if position.has_contact() || position.is_over() {
            glance(ladder, position, who, evaluator.chances(position))
        } else {
            let (chances, values) = race::look_ahead(&mut evaluator.runner, position, ladder, who, 1);
            Glance { chances, values: ladder.with_doubles(values, who) }
        };
        Self { turns, end }
    }
}

/// The position after `who`'s play of the roll that is thrown. Plays that are close at a glance are told apart one roll ahead.
fn looking_ahead(evaluator: &mut Evaluator, ladder: &Ladder, position: Position, who: Who, dice: Dice) -> Position {
    let worth = |who, chances| ladder.normalised(ladder.worth(who, chances));
    let mut plays = evaluator.judge_plays(position, dice, Sieve::QUICK).to_vec();
    plays
        .sort_by(|a, b| worth(who, b.chances).total_cmp(&worth(who, a.chances)).then_with(|| tidier(&b.play, &a.play)));
    let floor = worth(who, plays[0].chances) - CLOSE;
    plays.truncate(plays.iter().take(MOST_CLOSE).take_while(|play| worth(who, play.chances) >= floor).count());
    if plays.len() == 1 || plays.iter().any(|play| !play.next.has_contact()) {
        return plays[0].next;
    }
    let mut after_the_reply = |next: Position| -> f32 {
        let reply = |dice| evaluator.best_play(next, dice, |chances| ladder.worth(who.flipped(), chances)).chances;
        Dice::ALL
            .map(reply)
            .into_iter()
            .zip(Dice::ALL)
            .map(|(chances, dice)| dice.chance() * worth(who, chances.flipped()))
            .sum()
    };
    let looked = plays.iter().rev().map(|play| (after_the_reply(play.next), play.next));
    looked.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(position, |(_, next)| next)
}

/// With no look-ahead, when `who`, whose `chances` these are, is about to decide on the cube.
fn glance(ladder: &Ladder, position: Position, who: Who, chances: Chances) -> Glance {
    let chances = if who == Who::Mover { chances } else { chances.flipped() };
    let values = match position.is_over() {
        true => ladder.played_out(chances),
        false => ladder.with_doubles(ladder.estimate(chances, efficiency(position)), who),
    };
    Glance { chances, values }
}
