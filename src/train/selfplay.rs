//! Teaches the networks of one game by letting them play themselves: TD(λ) for the judge, and the
//! judge's choices for the scout.

use std::collections::VecDeque;

use fastrand::Rng;
use rayon::prelude::*;

use super::learner::{Example, Learner, Slope};
use super::run::{Course, Step};
use super::starts::start;
use crate::analysis::Chances;
use crate::analysis::engine::evaluator::{Evaluator, Sieve, Weights, outcomes};
use crate::analysis::inputs::{self, BOARD_UNITS, FEATURES};
use crate::analysis::network::{Network, Pass, softmax};
use crate::game::{Dice, Game, Position};

const POSITIONS_A_SHARE: usize = 8192;
/// When targets are averaged over all rolls: one position in so many gets a target,
const THINNING: usize = 3;
/// each is learnt from so many times,
const REPLAYS: usize = 8;
/// and so many are kept to draw from.
const MEMORY: usize = 400_000;
/// Neither side may be able to move, so a game is cut off after this many turns.
const LONGEST_GAME: usize = 400;
/// The equity that is one unit of the scout's score.
const SCOUT_UNIT: f32 = 0.04;

#[derive(Clone, Copy)]
struct Verdict {
    position: Position,
    chances: Chances,
}

impl Example for Verdict {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let mut errors = outcomes(network, self.position, &mut slope.passes[0]);
        let miss = Chances::from_outcomes(errors).equity() - self.chances.equity();
        errors.iter_mut().zip(self.chances.outcomes()).for_each(|(chance, target)| *chance -= target);
        slope.add(network, 0, &errors);
        miss * miss
    }
}

/// The positions that a roll can leave, each with its equity.
struct Choice(Vec<(Position, f32)>);

impl Example for Choice {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let mut scores = Vec::with_capacity(self.0.len());
        for (&(position, _), pass) in self.0.iter().zip(&mut slope.passes) {
            inputs::position(position, BOARD_UNITS, pass.input());
            network.run(pass);
            scores.push(pass.output(0));
        }
        let mut targets: Vec<_> = self.0.iter().map(|(_, equity)| equity / SCOUT_UNIT).collect();
        softmax(&mut scores);
        softmax(&mut targets);
        let errors = scores.iter().zip(targets).map(|(score, target)| score - target).enumerate();
        errors
            .filter(|(_, error)| error.abs() > 1e-3)
            .map(|(pass, error)| {
                slope.add(network, pass, &[error]);
                error.abs()
            })
            .sum()
    }
}

#[derive(Default)]
pub struct Memory(VecDeque<Verdict>);

pub struct SelfPlay {
    pub game: Game,
    /// The widths of a new judge's hidden layers.
    pub hidden: Vec<usize>,
    /// Whether a new judge sees only the checkers.
    pub no_features: bool,
    /// Whether a target is the mean over all rolls. That is dearer, but free of the dice's noise.
    pub all_rolls: bool,
    pub memory: Memory,
}

impl Course for SelfPlay {
    fn pupils(&self, random: &mut Rng) -> Vec<Learner> {
        let inputs = BOARD_UNITS + if self.no_features { 0 } else { 2 * FEATURES };
        let judge = [&[inputs], &self.hidden[..], &[8]].concat();
        vec![Learner::random(&judge, random), Learner::random(&[BOARD_UNITS, 64, 8], random)]
    }

    fn round(&mut self, pupils: &mut [Learner], step: Step, random: &mut Rng) -> (u64, f32) {
        let weights = Weights { judge: pupils[0].network.clone(), scout: pupils[1].network.clone() };
        // Long returns teach a new network fast; later their noise costs more than it brings.
        let lambda = 0.7 / (1.0 + step.done as f32 / 5e6);
        let seeds: Vec<_> = (0..rayon::current_num_threads().max(2)).map(|_| random.fork()).collect();
        let share = |seed| {
            let mut evaluator = Evaluator::new(&weights, Pass::default());
            let (mut verdicts, choices) = play(self.game, &mut evaluator, lambda, seed);
            if self.all_rolls {
                verdicts = verdicts
                    .iter()
                    .step_by(THINNING)
                    .map(|verdict| averaged(&mut evaluator, verdict.position))
                    .collect();
            }
            (verdicts, choices)
        };
        let shares: Vec<_> = seeds.into_par_iter().map(share).collect();
        let (mut verdicts, mut choices) = (Vec::new(), Vec::new());
        for share in shares {
            verdicts.extend(share.0);
            choices.extend(share.1);
        }
        random.shuffle(&mut verdicts);
        random.shuffle(&mut choices);
        pupils[1].learn(&choices, 32, 3.0 * step.rate);
        let count = verdicts.len();
        if self.all_rolls {
            let memory = &mut self.memory.0;
            memory.extend(&verdicts);
            memory.drain(..memory.len().saturating_sub(MEMORY));
            verdicts = (0..count * REPLAYS).map(|_| memory[random.usize(..memory.len())]).collect();
        }
        (count as u64, pupils[0].learn(&verdicts, 256, step.rate).sqrt())
    }
}

fn averaged(evaluator: &mut Evaluator, position: Position) -> Verdict {
    let add = |mean: Chances, dice: Dice| {
        mean.plus(evaluator.best_play(position, dice, Chances::equity).chances, dice.chance())
    };
    Verdict { position, chances: Dice::ALL.into_iter().fold(Chances::default(), add) }
}

fn play(game: Game, evaluator: &mut Evaluator, lambda: f32, mut random: Rng) -> (Vec<Verdict>, Vec<Choice>) {
    let (mut verdicts, mut choices) = (Vec::new(), Vec::new());
    let mut turns = Vec::new();
    while verdicts.len() < POSITIONS_A_SHARE {
        let mut position = start(game, &mut random);
        while position.has_contact() && turns.len() < LONGEST_GAME {
            let in_full = random.u8(..24) == 0;
            let sieve = if in_full { Sieve::ALL } else { Sieve::QUICK };
            let plays = evaluator.judge_plays(position, Dice::nth(random.usize(..36)), sieve);
            let best = plays.iter().max_by(|a, b| a.chances.equity().total_cmp(&b.chances.equity()));
            let best = best.expect("there is a play or a pass");
            if in_full && plays.len() > 1 {
                let others = plays.iter().filter(|other| other.next != best.next);
                let shown = random.choose_multiple(others, Slope::PASSES - 1).into_iter().chain([best]);
                choices.push(Choice(shown.map(|play| (play.next.flipped(), play.chances.equity())).collect()));
            }
            // Now and then another play is made, so that the judge also knows what it does not choose.
            let made =
                if random.u8(..if in_full { 5 } else { 25 }) == 0 { &plays[random.usize(..plays.len())] } else { best };
            turns.push((position, best.chances, made.next == best.next));
            position = made.next;
        }
        let mut later: Option<Chances> = None;
        for (position, best, was_best) in turns.drain(..).rev() {
            let chances =
                later.filter(|_| was_best).map_or(best, |later| best.plus(best, -lambda).plus(later.flipped(), lambda));
            verdicts.push(Verdict { position, chances });
            later = Some(chances);
        }
    }
    (verdicts, choices)
}
