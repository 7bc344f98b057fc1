//! Fitting the shares of draws and of кокс to self-play, and checking them against games played by the rules.

use std::fmt::Write;

use fastrand::Rng;
use nardy::{Action, Dice, Finish, Game, Phase, Player, Position, Situation, State, Who, Win};
use rayon::prelude::*;

use super::starts::{self, cornered};
use crate::evaluator::Evaluator;
use crate::house::{self, SIGNS, Share, Signs, UNITS};
use crate::{Chances, Depth};

const BOTH_RULES: Finish = Finish { koks: true, last_roll: Some(Who::Other) };
const BATCH: usize = 256;
const STEPS: usize = 60_000;
const FIRST_RATE: f32 = 0.01;

/// A position's signs, with how its game ended.
#[derive(Clone, Copy)]
struct Example {
    signs: Signs,
    /// The chance of the ending that the share is of.
    whole: f32,
    part: f32,
}

/// The text of `assets/house.txt`. The games are played by the embedded shares, so a second run refines the first.
pub fn fit(games: u64) -> String {
    let (draws, koks): (Vec<_>, Vec<_>) = (0..games).into_par_iter().map(examples).unzip();
    let mut text = format!("# The shares of draws and of кокс, from `pipbot train house --games {games}`.\n");
    for row in [draws, koks].map(|examples| fitted(&examples.concat())).iter().flat_map(|share| share.rows) {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{}", row.map(|weight| format!("{weight:.4}")).join(" "));
    }
    text
}

/// Those of draws and those of кокс from one game, which is played until contact ends.
fn examples(seed: u64) -> (Vec<Example>, Vec<Example>) {
    let random = &mut Rng::with_seed(seed).fork();
    // The games that begin near their end are short, and they are where кокс is decided.
    let is_whole = seed.is_multiple_of(6);
    let start = if is_whole { starts::start(Game::Long, random) } else { cornered(random) };
    let mut position = start.with_finish(if random.bool() { BOTH_RULES } else { BOTH_RULES.flipped() });
    Evaluator::with(Game::Long, |evaluator| {
        let mut met = Vec::new();
        while position.has_contact() {
            met.push((position, evaluator.chances(position.plain())));
            position = evaluator.best_play(position, Dice::nth(random.usize(..36)), Chances::equity).next;
        }
        let mut end = evaluator.chances(position);
        let (mut draws, mut koks) = (Vec::new(), Vec::new());
        for (position, usual) in met.into_iter().rev() {
            end = end.flipped();
            for who in Who::BOTH {
                let ended = end.seen_by(who);
                let whole = ended.win - ended.gammon + ended.draw;
                if is_whole && position.finish().last_roll == Some(who.flipped()) {
                    draws.push(Example { signs: house::draw_signs(position, usual, who), whole, part: ended.draw });
                }
                let signs = house::koks_signs(position, usual, who).filter(|_| ended.gammon > 0.01);
                koks.extend(signs.map(|signs| Example { signs, whole: ended.gammon, part: ended.backgammon }));
            }
        }
        draws.retain(|example| example.whole > 1e-3);
        (draws, koks)
    })
}

/// Cross-entropy by Adam, at a rate that falls to nothing.
fn fitted(examples: &[Example]) -> Share {
    let random = &mut Rng::with_seed(1);
    let mut share = Share { rows: std::array::from_fn(|_| std::array::from_fn(|_| 0.6 * random.f32() - 0.3)) };
    let mut moments = [[(0.0_f32, 0.0_f32); SIGNS]; UNITS + 2];
    for step in 0..STEPS {
        let mut slopes = [[0.0; SIGNS]; UNITS + 2];
        for _ in 0..BATCH {
            let Example { signs, whole, part } = examples[random.usize(..examples.len())];
            let miss = whole * share.of(&signs) - part;
            let units = share.units(&signs);
            let mut add = |row: usize, factor: f32, inputs: &Signs| {
                slopes[row].iter_mut().zip(inputs).for_each(|(slope, input)| *slope += factor * input);
            };
            for (unit, value) in units.iter().enumerate() {
                add(unit, miss * share.rows[UNITS][unit] * (1.0 - value.abs()).powi(2), &signs);
            }
            add(UNITS, miss, &units);
            add(UNITS + 1, miss, &signs);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32) * (step as f32 / 500.0).min(1.0);
        let weights = share.rows.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(moments.as_flattened_mut()) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.005 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.01 * *weight);
        }
    }
    share
}

/// The card's chances of a draw and of a кокс beside their counts in games played to the last checker.
pub fn check(positions: u64, games: u32) -> String {
    let compare = |name: &str, start: &(dyn Fn(&mut Rng) -> Position + Sync), figure: fn(Chances) -> f32| {
        let pair = |seed: u64| {
            // None of the seeds of a fit.
            let random = &mut Rng::with_seed(!seed).fork();
            let situation = Situation::money(start(random).with_finish(BOTH_RULES));
            let counted = (0..games).map(|_| figure(played_out(situation, random))).sum::<f32>() / games as f32;
            (figure(crate::assess(situation, Depth::Full).chances), counted)
        };
        let pairs: Vec<_> = (0..positions).into_par_iter().map(pair).collect();
        let mean = |of: &dyn Fn(f32, f32) -> f32| {
            pairs.iter().map(|&(card, counted)| of(card, counted)).sum::<f32>() / positions as f32
        };
        let noise = mean(&|_, counted| counted * (1.0 - counted) / (games - 1) as f32);
        format!(
            "{name}: {:.2}% on the card, {:.2}% ± {:.2} counted; {:.2} points apart (root mean square), of which counting explains {:.2}\n",
            100.0 * mean(&|card, _| card),
            100.0 * mean(&|_, counted| counted),
            196.0 * (noise / positions as f32).sqrt(),
            100.0 * mean(&|card, counted| (card - counted).powi(2)).sqrt(),
            100.0 * noise.sqrt(),
        )
    };
    let draw = |chances: Chances| chances.draw;
    let koks = |chances: Chances| chances.backgammon + chances.lose_backgammon;
    [
        compare("draws from the start", &|_| Position::start(Game::Long), draw),
        compare("draws in self-play", &from_self_play, draw),
        compare("кокс in self-play", &from_self_play, koks),
        compare("кокс with a side cornered", &cornered, koks),
    ]
    .concat()
}

fn from_self_play(random: &mut Rng) -> Position {
    let mut turns = crate::self_play(Game::Long, random);
    turns.retain(|turn| turn.position.has_contact());
    turns[random.usize(..turns.len())].position
}

/// One game by the rules themselves. It ends as a draw, as a кокс for the side on roll or against it, or as neither.
fn played_out(situation: Situation, random: &mut Rng) -> Chances {
    let mut state = State::new(situation, Player::First);
    Evaluator::with(Game::Long, |evaluator| {
        while !state.is_over() {
            let action = match state.dice() {
                Some(dice) => Action::Play(evaluator.best_play(state.position(), dice, Chances::equity).play),
                None => Action::Roll(Dice::nth(random.usize(..36))),
            };
            state = state.apply(action).expect("the engine's plays are legal");
        }
    });
    let is_koks =
        |player| state.outcome().is_some_and(|outcome| (outcome.winner, outcome.win) == (player, Win::Backgammon));
    let [backgammon, lose_backgammon] = Player::BOTH.map(is_koks).map(f32::from);
    Chances { draw: f32::from(state.phase() == Phase::Drawn), backgammon, lose_backgammon, ..Chances::default() }
}
