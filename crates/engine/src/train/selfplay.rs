//! Teaches the networks of one game by letting them play themselves: TD(λ) for the evaluation network, and the
//! evaluation network's choices for the pruning network.

use fastrand::Rng;
use nardy::{Dice, Game, Position};
use rayon::prelude::*;

use super::examples::{Choice, Verdict, Verdicts};
use super::learner::Learner;
use super::memory::Memory;
use super::run::{Course, Step};
use super::starts::{any_back_game, start};
use crate::Chances;
use crate::evaluator::{EvaluatedPlay, Evaluator, MoveFilter};
use crate::inputs::{self, BOARD_UNITS};
use crate::quantized::{PRUNING_WIDTH, Weights};

/// One turn in so many is not played as the network would play it.
const STRAY_EVERY: u8 = 12;
/// A back game is decided dozens of turns later, so its targets come close to being whole rollouts.
const BACK_GAME_LAMBDA: f32 = 0.94;
const BACK_GAME_STRAY_EVERY: u8 = 32;
/// How many times the pruning network learns from each choice. It is small, and needs few.
const PRUNING_REPLAYS: usize = 4;
/// The plays that the evaluation network sees of each roll that is only averaged.
const AVERAGED: MoveFilter = MoveFilter { most: 4, margin: 2.5 };
/// How much of the evaluation network's error after a stray play is taken to hold after the best one.
const LIKENESS: f32 = 0.5;
/// One game in so many starts where the evaluation network has lately been most wrong.
const REVISIT_EVERY: u8 = 3;
/// One position in so many is kept for that, of the games that go back to the opening.
const HARD_ONE_IN: usize = 50;
/// With `--gap-weight`, the most plays of a roll that are compared.
const MAX_RIVALS: usize = 3;
/// How far such a play may trail the best.
const RIVAL_MARGIN: f32 = 0.06;
/// Neither side may be able to move, so a game is cut off after this many turns.
const LONGEST_GAME: usize = 400;

#[derive(Debug, clap::Args)]
pub struct Options {
    /// The evaluation network's hidden layers: up to three widths, multiples of 64 for speed
    #[arg(long, value_delimiter = ',', default_value = "256,128,64")]
    pub hidden: Vec<usize>,
    /// Give the evaluation network only the checkers, none of the hand-made inputs
    #[arg(long)]
    no_features: bool,
    /// Average each target over all 21 rolls: dearer, but free of the dice's noise
    #[arg(long)]
    all_rolls: bool,
    /// With --all-rolls, the share of the next position's correction that a target takes, from 0 to 1
    #[arg(long, default_value_t = 0.6, requires = "all_rolls", value_parser = fraction)]
    lambda: f32,
    /// In short backgammon, the share of the games that start from a back game, from 0 to 1
    #[arg(long, default_value_t = 0.0, requires = "all_rolls", value_parser = fraction)]
    back_games: f32,
    /// With --all-rolls, how many times each target is learnt from
    #[arg(long, default_value_t = 10, requires = "all_rolls")]
    replays: usize,
    /// Also teach the gaps between the close plays of each roll, with this weight beside that of the chances
    #[arg(long, default_value_t = 0.0, requires = "all_rolls")]
    gap_weight: f32,
}

pub(super) fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("a number from 0 to 1")
}

pub struct SelfPlay {
    game: Game,
    options: Options,
    verdicts: Memory<Verdicts>,
    choices: Memory<Choice>,
    hard: Memory<Position>,
}

impl Course for SelfPlay {
    fn pupils(&self, random: &mut Rng) -> Vec<Learner> {
        let inputs = if self.options.no_features { BOARD_UNITS } else { inputs::width(self.game) };
        let eval_net = [&[inputs], &self.options.hidden[..], &[8]].concat();
        vec![Learner::random(&eval_net, random), Learner::random(&[BOARD_UNITS, PRUNING_WIDTH, 8], random)]
    }

    fn round(&mut self, pupils: &mut [Learner], step: Step, random: &mut Rng) -> (u64, f32) {
        // The running mean gives calmer targets, but would hold back a network that is still learning fast.
        let teacher =
            |pupil: &Learner| if self.options.all_rolls { pupil.settled.clone() } else { pupil.network.clone() };
        let weights = Weights::new(&teacher(&pupils[0]), &teacher(&pupils[1])).expect("the pupils have these shapes");
        // Long returns teach a new network fast; later their noise costs more than it brings, unless the dice are
        // averaged.
        let lambda = if self.options.all_rolls { self.options.lambda } else { 0.7 / (1.0 + step.done as f32 / 5e6) };
        let seeds: Vec<_> = (0..rayon::current_num_threads().max(2)).map(|_| random.fork()).collect();
        let share = |seed| self.play(&mut Evaluator::new(&weights), lambda, seed);
        let shares: Vec<_> = seeds.into_par_iter().map(share).collect();
        let mut verdicts = Vec::new();
        let mut choices = Vec::new();
        let mut surprise = 0.0;
        for share in shares {
            verdicts.extend(share.verdicts);
            choices.extend(share.choices);
            surprise += share.surprise;
            self.hard.keep(hardest(share.misses));
        }
        let count = verdicts.len();
        let (verdicts, choices) = if self.options.all_rolls {
            (
                replay(&mut self.verdicts, verdicts, self.options.replays, random),
                replay(&mut self.choices, choices, PRUNING_REPLAYS, random),
            )
        } else {
            random.shuffle(&mut verdicts);
            random.shuffle(&mut choices);
            (verdicts.iter().collect(), choices.iter().collect())
        };
        // An example with rivals holds about two positions.
        let batch = if self.options.gap_weight > 0.0 { 1024 } else { 2048 };
        pupils[0].learn(&verdicts, batch, step.rate);
        pupils[1].learn(&choices, 256, 6.0 * step.rate);
        (count as u64, surprise / count as f32)
    }
}

/// Takes in `fresh`, and draws `times` as many from all.
fn replay<'a, T>(memory: &'a mut Memory<T>, fresh: Vec<T>, times: usize, random: &mut Rng) -> Vec<&'a T> {
    // A memory that is still nearly empty would be learnt by heart.
    let draws = (fresh.len() * times).min(memory.size() / 4);
    memory.keep(fresh);
    memory.draw(draws, random)
}

fn hardest(mut misses: Vec<(f32, Position)>) -> Vec<Position> {
    misses.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    misses[..misses.len() / HARD_ONE_IN].iter().map(|&(_, position)| position).collect()
}

/// What one thread's games teach.
#[derive(Default)]
struct Share {
    verdicts: Vec<Verdicts>,
    choices: Vec<Choice>,
    /// The sum of the gaps between the evaluation network's equities and those a roll later.
    surprise: f32,
    /// Positions, each with the gap between its equity and its target.
    misses: Vec<(f32, Position)>,
}

/// A turn of a training game.
struct Turn {
    /// The position with its chances a roll later. Its rivals follow it.
    verdicts: Vec<Verdict>,
    /// The evaluation network's chances for this turn, as the turn before has counted them.
    before: Chances,
    /// Whether the game went on with the best play.
    followed: bool,
}

impl SelfPlay {
    pub fn new(game: Game, options: Options) -> Self {
        Self { game, options, verdicts: Memory::new(1_500_000), choices: Memory::new(300_000), hard: Memory::new(4000) }
    }

    /// Where a game starts, and whether it goes back to an ordinary opening.
    fn first_position(&self, random: &mut Rng) -> (Position, bool) {
        let revisits = self.options.all_rolls && random.u8(..REVISIT_EVERY) == 0;
        if let Some(&&hard) = self.hard.draw(revisits.into(), random).first() {
            return (hard, true);
        }
        let position = start(self.game, random);
        (position, position == Position::start(self.game))
    }

    fn play(&self, evaluator: &mut Evaluator, lambda: f32, mut random: Rng) -> Share {
        let mut share = Share::default();
        let mut turns = Vec::new();
        let (positions, in_full_every) = if self.options.all_rolls { (2048, 8) } else { (8192, 24) };
        while share.verdicts.len() < positions {
            let is_back_game = self.game == Game::Short && random.f32() < self.options.back_games;
            let (mut position, is_natural) =
                if is_back_game { (any_back_game(&mut random), false) } else { self.first_position(&mut random) };
            let (lambda, stray_every) =
                if is_back_game { (BACK_GAME_LAMBDA, BACK_GAME_STRAY_EVERY) } else { (lambda, STRAY_EVERY) };
            let mut before = evaluator.chances(position);
            let mut verdicts = Vec::new();
            while position.has_contact() && turns.len() < LONGEST_GAME {
                let in_full = random.u8(..in_full_every) == 0;
                let strays = random.u8(..stray_every) == 0;
                let filter = if in_full || strays { MoveFilter::ALL } else { MoveFilter::QUICK };
                let mut plays = evaluator.evaluate_plays(position, Dice::nth(random.usize(..36)), filter).to_vec();
                plays.sort_by(|a, b| b.chances.equity().total_cmp(&a.chances.equity()));
                let best = plays[0];
                if in_full && plays.len() > 1 {
                    share.choices.push(Choice::among(&plays, &mut random));
                }
                if verdicts.is_empty() {
                    let chances = if self.options.all_rolls { averaged(evaluator, position) } else { best.chances };
                    verdicts.push(Verdict { position, chances });
                }
                let next = if strays { stray(&plays, &mut random) } else { best.next };
                turns.push(Turn { verdicts, before, followed: next == best.next });
                before = evaluator.chances(next);
                let compares = self.options.gap_weight > 0.0 && next == best.next;
                verdicts = if compares { rivals(evaluator, &plays) } else { Vec::new() };
                position = verdicts.first().map_or(next, |verdict| verdict.position);
            }
            // How much the next position's target exceeds the evaluation network's chances there.
            let astray = if self.options.all_rolls { LIKENESS * lambda } else { 0.0 };
            let mut later = Chances::default();
            for Turn { mut verdicts, before, followed } in turns.drain(..).rev() {
                share.surprise += (verdicts[0].chances.equity() - before.equity()).abs();
                for verdict in &mut verdicts {
                    verdict.chances = verdict.chances.plus(later, if followed { lambda } else { astray });
                }
                later = verdicts[0].chances.flipped().plus(before.flipped(), -1.0);
                share.misses.extend(is_natural.then_some((later.equity().abs(), verdicts[0].position)));
                share.verdicts.push(Verdicts { verdicts, gap_weight: self.options.gap_weight });
            }
        }
        share
    }
}

/// The positions that the best few of a roll's sorted `plays` leave, each with its chances a roll later. The play that
/// is best by those chances comes first. There are none if one of the plays ends the contact.
fn rivals(evaluator: &mut Evaluator, plays: &[EvaluatedPlay]) -> Vec<Verdict> {
    let floor = plays[0].chances.equity() - RIVAL_MARGIN;
    let close = plays.iter().take(MAX_RIVALS).take_while(|play| play.chances.equity() >= floor);
    if close.clone().any(|play| !play.next.has_contact()) {
        return Vec::new();
    }
    let mut rivals: Vec<_> =
        close.map(|play| Verdict { position: play.next, chances: averaged(evaluator, play.next) }).collect();
    rivals.sort_by(|a, b| a.chances.equity().total_cmp(&b.chances.equity()));
    rivals
}

/// Any play, a plausible one more often, so that the evaluation network also knows what it does not choose.
fn stray(plays: &[EvaluatedPlay], random: &mut Rng) -> Position {
    let whim = if random.u8(..4) == 0 { 10.0 } else { 0.3 };
    let liked = plays.iter().map(|play| (play.chances.equity() + whim * random.f32(), play.next));
    liked.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a play or a pass").1
}

fn averaged(evaluator: &mut Evaluator, position: Position) -> Chances {
    let add = |mean: Chances, dice: Dice| {
        mean.plus(evaluator.best_filtered(position, dice, AVERAGED, Chances::equity).chances, dice.chance())
    };
    Dice::ALL.into_iter().fold(Chances::default(), add)
}
