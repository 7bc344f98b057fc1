//! How far a card's figures are from full rollouts, by kind of position.

use fastrand::Rng;
use nardy::{Game, Position, Situation};
use rayon::prelude::*;

use super::duel::Estimate;
use crate::Depth;
use crate::evaluator::{Evaluator, is_back_game};
use crate::rollout::Rollout;

/// The cubeless equities of the side on roll at which it may think of a double.
const NEAR_DOUBLE: std::ops::Range<f32> = 0.25..0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    BackGame,
    /// One side has all its checkers home.
    BearingOff,
    /// Both sides still have most of the way to go.
    EarlyGame,
    MiddleGame,
}

impl Kind {
    const ALL: [Self; 4] = [Self::EarlyGame, Self::MiddleGame, Self::BearingOff, Self::BackGame];

    fn of(position: Position) -> Self {
        let start = Position::start(position.game()).mover().pips();
        if is_back_game(position) {
            Self::BackGame
        } else if position.sides().iter().any(|side| side.is_home()) {
            Self::BearingOff
        } else if position.sides().iter().all(|side| 4 * side.pips() > 3 * start) {
            Self::EarlyGame
        } else {
            Self::MiddleGame
        }
    }
}

/// The card's figures less the rollout's, for the side on roll.
struct Errors {
    win: f32,
    equity: f32,
    double_take: f32,
}

/// Rolls out `count` positions of each kind, in which the side on roll is near a double, and gives a line for each
/// kind.
pub fn table(game: Game, count: u64, games: usize, depth: Depth) -> String {
    let line = |kind| {
        let errors: Vec<_> =
            (0..count).into_par_iter().map(|seed| errors(position_of(kind, game, seed), games, depth)).collect();
        let mean = |figure: fn(&Errors) -> f32| Estimate(errors.iter().map(figure).collect());
        format!(
            "{kind:?}: the winning chance is off by {}; the equity leans {}, and a double and a take {}\n",
            mean(|errors| errors.win.abs()),
            mean(|errors| errors.equity),
            mean(|errors| errors.double_take),
        )
    };
    Kind::ALL.into_iter().filter(|&kind| game == Game::Short || kind != Kind::BackGame).map(line).collect()
}

fn position_of(kind: Kind, game: Game, seed: u64) -> Position {
    let mut random = Rng::with_seed(seed).fork();
    let fits = |&position: &Position| {
        position.has_contact()
            && Kind::of(position) == kind
            && NEAR_DOUBLE.contains(&Evaluator::with(game, |evaluator| evaluator.chances(position).equity()))
    };
    loop {
        let positions = crate::self_play(game, &mut random).into_iter().map(|turn| turn.position);
        if let Some(position) = random.choice(positions.filter(fits).collect::<Vec<_>>()) {
            return position;
        }
    }
}

fn errors(position: Position, games: usize, depth: Depth) -> Errors {
    let situation = Situation::money(position);
    let mut rollout = Rollout::new(situation);
    rollout.play(games);
    let [card, rolled] = [crate::assess(situation, depth), rollout.assessment()];
    let [card_take, rolled_take] =
        [card, rolled].map(|assessment| assessment.decision.expect("the cube is in the centre").double_take);
    Errors {
        win: card.chances.win - rolled.chances.win,
        equity: card.chances.equity() - rolled.chances.equity(),
        double_take: card_take - rolled_take,
    }
}
