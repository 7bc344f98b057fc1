//! How unusual a board would be in play. The table is made by `training/games.py`, from the engine's own games.

use std::sync::LazyLock;

use nardy::{BAR, CHECKERS, Game, Side};

use crate::board::{Board, Colour};
use crate::layout::Layout;

const PIPS_A_STAGE: u32 = 30;
const STAGES: usize = 13;
const TALLEST: u8 = 7;
/// Long nardy is played anticlockwise, and few programs mirror it.
const CLOCKWISE: f32 = 4.0;

/// For each game and stage of it: the stage's cost, then that of each count on each point. Costs are in nats.
static COSTS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let cost = |word: &str| word.parse::<f32>().expect("the table holds numbers") / 10.0;
    include_str!("../assets/habits.txt").lines().map(|line| line.split(' ').skip(1).map(cost).collect()).collect()
});

/// The cost of a board under a layout, unless that makes it illegal.
pub fn cost(board: &Board, layout: Layout) -> Option<f32> {
    let sides = layout.position(board, Colour::Light)?.sides();
    let is_clockwise = layout.game == Game::Long && layout.is_top != layout.is_left;
    Some(
        sides.map(|side| side_cost(layout.game, side)).iter().sum::<f32>() + if is_clockwise { CLOCKWISE } else { 0.0 },
    )
}

/// Whether some of the side's checkers are gone although it could hardly have borne them off.
pub fn lacks_checkers(side: Side) -> bool {
    side.checkers() < CHECKERS && !side.is_home()
}

fn side_cost(game: Game, side: Side) -> f32 {
    let stage = ((side.pips() / PIPS_A_STAGE) as usize).min(STAGES - 1);
    let costs = &COSTS[game as usize * STAGES + stage];
    let at = |point: u8| costs[1 + usize::from((point - 1) * (TALLEST + 1) + side.on(point).min(TALLEST))];
    costs[0] + (1..=BAR).map(at).sum::<f32>()
}
