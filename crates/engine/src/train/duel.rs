//! Measuring strength: a match between two players, and the rate of марс.

use fastrand::Rng;
use nardy::{Dice, Finish, Game, Position, Situation, Who};
use rayon::prelude::*;

use crate::Chances;
use crate::evaluator::Evaluator;
use crate::quantized::Weights;
use crate::{Depth, Search};

const LONGEST_GAME: usize = 400;

pub struct Player<'a> {
    pub weights: &'a Weights,
    pub depth: Depth,
}

/// A mean with half the width of its 95% interval.
pub struct Estimate(pub(super) Vec<f32>);

impl std::fmt::Display for Estimate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let count = self.0.len() as f64;
        let mean = self.0.iter().map(|&x| f64::from(x)).sum::<f64>() / count;
        let squares: f64 = self.0.iter().map(|&x| (f64::from(x) - mean).powi(2)).sum();
        write!(f, "{mean:.4} ± {:.4}", 1.96 * (squares / (count * (count - 1.0))).sqrt())
    }
}

/// The first player's points a game, with no cube. Each dice sequence is played from both seats, and each
/// roll's luck, as the first player's evaluator sees it, is taken off.
pub fn duel(game: Game, players: &[Player; 2], pairs: u64, seed: u64) -> Estimate {
    let evaluators = || players.each_ref().map(|player| Evaluator::new(player.weights));
    let pair = |evaluators: &mut [Evaluator; 2], number: u64| {
        let points = |first| one_game(game, players, evaluators, first, Rng::with_seed(seed << 32 | number).fork());
        [0, 1].map(points).iter().sum::<f32>() / 2.0
    };
    Estimate((0..pairs).into_par_iter().map_init(evaluators, pair).collect())
}

fn one_game(game: Game, players: &[Player; 2], evaluators: &mut [Evaluator; 2], first: usize, mut random: Rng) -> f32 {
    let mut position = Position::start(game);
    let mut seat = first;
    let mut luck = 0.0;
    let sign = |seat| if seat == 0 { 1.0 } else { -1.0 };
    for _ in 0..LONGEST_GAME {
        if !position.has_contact() {
            break;
        }
        let thrown = Dice::nth(random.usize(..36));
        for dice in Dice::ALL {
            let equity = evaluators[0].best_play(position, dice, Chances::equity).chances.equity();
            luck += sign(seat) * equity * (f32::from(dice == thrown) - dice.chance());
        }
        let plays =
            Search::new(&mut evaluators[seat], Situation::money(position)).rank_plays(thrown, players[seat].depth);
        position = plays.first().map_or(position, |best| best.play.applied_to(position)).flipped();
        seat = 1 - seat;
    }
    sign(seat) * evaluators[0].chances(position).equity() - luck
}

/// The shares of long nardy games that end in марс, in кокс and in a draw, under each set of house rules.
pub fn endings(games: u64) -> String {
    let line = |finish: Finish| {
        let ending = |seed| {
            let mut random = Rng::with_seed(seed).fork();
            let mut position = Position::start(Game::Long).with_finish(finish);
            Evaluator::with(Game::Long, |evaluator| {
                while position.has_contact() {
                    position = evaluator.best_play(position, Dice::nth(random.usize(..36)), Chances::equity).next;
                }
                evaluator.chances(position)
            })
        };
        let ends: Vec<_> = (0..games).into_par_iter().map(ending).collect();
        let share = |figure: fn(&Chances) -> f32| Estimate(ends.iter().map(figure).collect());
        format!(
            "{finish:?}: марс or кокс {}, кокс {}, a draw {}\n",
            share(|end| end.gammon + end.lose_gammon),
            share(|end| end.backgammon + end.lose_backgammon),
            share(|end| end.draw),
        )
    };
    let finishes = [None, Some(Who::Other)].map(|last_roll| [false, true].map(|koks| Finish { koks, last_roll }));
    finishes.into_iter().flatten().map(line).collect()
}
