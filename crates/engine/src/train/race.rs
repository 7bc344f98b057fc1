//! Teaches the race network: a side's outlook is the mean of its outlooks after each of the 21 rolls.

use fastrand::Rng;
use nardy::{CHECKERS, Dice, Side};
use rayon::prelude::*;

use super::learner::{Example, Learner, Slope};
use super::memory::Memory;
use super::run::{Course, Step};
use crate::inputs::SIDE_UNITS;
use crate::network::{Network, softmax};
use crate::race::rolls::{Goal, MAX_ROLLS, Rolls};
use crate::race::runner::{Runner, encode};

const OUTPUTS: usize = 8 + 2 * MAX_ROLLS;
/// Targets are dear and free of noise, so each is learnt from many times.
const REPLAYS: usize = 24;
const MEMORY: usize = 60_000;
/// The weight of the mean's squared error against the distribution's cross-entropy.
const MEAN_WEIGHT: f32 = 10.0;

struct Target {
    side: Side,
    goal: Goal,
    rolls: Rolls,
}

impl Example for Target {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        let pass = &mut slope.passes[0];
        let first = self.goal.first_output();
        encode(self.side, pass.input());
        network.run(pass);
        let mut errors = [0.0; OUTPUTS];
        let chances = &mut errors[first..first + MAX_ROLLS];
        chances.iter_mut().zip(first..).for_each(|(score, output)| *score = pass.output(output));
        softmax(chances);
        chances.iter_mut().zip(self.rolls.0).for_each(|(chance, target)| *chance -= target);
        let miss = self.goal.plain_rolls(self.side) + pass.output(self.goal.mean_output()) - self.rolls.mean();
        errors[self.goal.mean_output()] = MEAN_WEIGHT * miss.clamp(-0.05, 0.05);
        slope.add(network, 0, &errors);
        miss.abs()
    }
}

pub struct Race {
    memory: Memory<Target>,
}

impl Default for Race {
    fn default() -> Self {
        Self { memory: Memory::new(MEMORY) }
    }
}

impl Course for Race {
    fn pupils(&self, random: &mut Rng) -> Vec<Learner> {
        vec![Learner::random(&[SIDE_UNITS + 4, 128, 64, OUTPUTS], random)]
    }

    fn round(&mut self, pupils: &mut [Learner], step: Step, random: &mut Rng) -> (u64, f32) {
        let seeds: Vec<_> = (0..4).map(|_| random.fork()).collect();
        let fresh: Vec<_> = seeds.into_par_iter().flat_map(|seed| targets(&pupils[0].network, seed, 250)).collect();
        let count = fresh.len();
        self.memory.keep(fresh);
        (count as u64, pupils[0].learn(&self.memory.draw(count * REPLAYS, random), 128, step.rate))
    }
}

fn targets(network: &Network, mut random: Rng, count: usize) -> Vec<Target> {
    let mut runner = Runner::new(network);
    let mut targets = Vec::new();
    while targets.len() < count {
        let mut side = random_side(&mut random);
        let goal = if side.checkers() == CHECKERS && random.u8(..4) == 0 { Goal::FirstOff } else { Goal::Finish };
        // A few rolls of good play turn a random heap into what games reach.
        for _ in 0..4 {
            if side.is_home() {
                break;
            }
            targets.push(Target { side, goal, rolls: runner.rolls_looking_ahead(side, goal) });
            side = runner.best(side, Dice::nth(random.usize(..36)), goal);
        }
    }
    targets
}

fn random_side(random: &mut Rng) -> Side {
    let checkers = if random.u8(..5) == 0 { random.u8(1..CHECKERS) } else { CHECKERS };
    let outside = random.u8(1..=checkers).min(random.u8(1..=CHECKERS));
    let rear = [9, 12, 13, 13, 16, 18, 21, 24][random.usize(..8)];
    let clumping = random.f32().powi(2) * 0.8;
    let depth = random.u8(..3);
    let mut points: Vec<u8> = Vec::new();
    for checker in 0..checkers {
        let point = match points.last() {
            Some(&last) if checker != outside && random.f32() < clumping => last,
            _ if checker < outside => random.u8(7..=rear),
            _ => (0..=depth).map(|_| random.u8(1..=6)).max().unwrap_or(6),
        };
        points.push(point);
    }
    Side::of_checkers(points).expect("up to 15 checkers")
}
