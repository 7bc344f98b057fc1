//! Teaches the кокс network by self-play under that rule: TD(λ), with each target averaged over all 21 rolls.

use fastrand::Rng;
use nardy::{Dice, Finish, Game, Position, Who};
use rayon::prelude::*;

use super::learner::{Example, Learner, Slope};
use super::memory::Memory;
use super::run::{Course, Step};
use super::starts;
use crate::Chances;
use crate::evaluator::Evaluator;
use crate::house::koks;
use crate::network::Network;
use crate::quantized::Weights;

const WIDTHS: [usize; 4] = [koks::INPUTS, 128, 32, 1];
/// The share of the next position's correction that a target takes.
const LAMBDA: f32 = 0.8;
/// Targets are dear, so each is learnt from this many times.
const REPLAYS: usize = 16;
/// One game in so many is a whole one. The others begin near the end, where a кокс is decided.
const WHOLE_GAME_EVERY: u8 = 8;
/// The targets that one thread makes in a round.
const TARGETS: usize = 1024;
/// A position in which no кокс is this likely is played through without a target of its own, which saves its 21 rolls.
const NEGLIGIBLE: f32 = 0.002;

struct Target {
    position: Position,
    winner: Who,
    /// The chances under the federation's rules.
    usual: Chances,
    /// The chance that `winner` wins a кокс.
    koks: f32,
}

impl Example for Target {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let share = koks::share(network, &mut slope.passes[0], self.position, self.usual, self.winner);
        let miss = share * self.usual.seen_by(self.winner).gammon - self.koks;
        slope.add(network, 0, &[miss]);
        miss.abs()
    }
}

pub struct Koks {
    memory: Memory<Target>,
}

impl Default for Koks {
    fn default() -> Self {
        Self { memory: Memory::new(250_000) }
    }
}

impl Course for Koks {
    fn pupils(&self, random: &mut Rng) -> Vec<Learner> {
        vec![Learner::random(&WIDTHS, random)]
    }

    fn round(&mut self, pupils: &mut [Learner], step: Step, random: &mut Rng) -> (u64, f32) {
        let teacher = &pupils[0].network;
        let seeds: Vec<_> = (0..rayon::current_num_threads()).map(|_| random.fork()).collect();
        let play = |mut random: Rng| {
            let mut evaluator = Evaluator::new(Weights::embedded(Game::Long)).with_koks_network(teacher);
            let mut targets = Vec::new();
            while targets.len() < TARGETS {
                targets.extend(game(&mut evaluator, &mut random));
            }
            targets
        };
        let fresh: Vec<_> = seeds.into_par_iter().flat_map_iter(play).collect();
        let count = fresh.len();
        self.memory.keep(fresh);
        let drawn = self.memory.draw((REPLAYS * count).min(self.memory.size()), random);
        (count as u64, pupils[0].learn(&drawn, 512, step.rate))
    }
}

/// A turn of a training game.
struct Turn {
    position: Position,
    /// The chances before the roll.
    before: Chances,
    /// The mean of the chances after the best play of each roll.
    after: Chances,
    is_taught: bool,
}

fn game(evaluator: &mut Evaluator, random: &mut Rng) -> Vec<Target> {
    let is_whole = random.u8(..WHOLE_GAME_EVERY) == 0;
    let start = if is_whole { starts::start(Game::Long, random) } else { starts::cornered(random) };
    let mut position = start.with_finish(Finish { koks: true, last_roll: None });
    let mut turns = Vec::new();
    while position.has_contact() {
        let before = evaluator.chances(position);
        let is_at_stake = |who| koks::is_possible(position, who) && before.seen_by(who).gammon > NEGLIGIBLE;
        let is_taught = Who::BOTH.into_iter().any(is_at_stake);
        let add = |mean: Chances, dice: Dice| {
            mean.plus(evaluator.best_play(position, dice, Chances::equity).chances, dice.chance())
        };
        let after = if is_taught { Dice::ALL.into_iter().fold(Chances::default(), add) } else { before };
        turns.push(Turn { position, before, after, is_taught });
        position = evaluator.best_play(position, Dice::nth(random.usize(..36)), Chances::equity).next;
    }
    let mut targets = Vec::new();
    // How much the next position's target exceeds the network's chances there.
    let mut correction = Chances::default();
    for Turn { position, before, after, is_taught } in turns.into_iter().rev() {
        let target = after.plus(correction, LAMBDA);
        correction = target.flipped().plus(before.flipped(), -1.0);
        for winner in Who::BOTH {
            if is_taught && koks::is_possible(position, winner) {
                let usual = evaluator.chances(position.plain());
                targets.push(Target { position, winner, usual, koks: target.seen_by(winner).backgammon });
            }
        }
    }
    targets
}
