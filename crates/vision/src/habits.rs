//! How unusual a board would be in play. The table is made by `training/games.py`, from the engine's own games.

use std::sync::LazyLock;

use nardy::{BAR, CHECKERS, Game, Side};

use crate::board::{Board, Colour};
use crate::layout::Layout;

const PIPS_A_STAGE: u32 = 30;
const STAGES: usize = 13;
const TALLEST: u8 = 7;
/// Long nardy is played anticlockwise, and few programs mirror it. Odds of 50 to 1 are 4 nats, but the table treats
/// the points as independent and so overstates its own costs by half.
const CLOCKWISE: f32 = 6.0;
/// A side with fewer pips than this has mostly begun to bear off. In the engine's games of either kind, the chance that
/// its tray is still empty then halves with every seven pips, which is a tenth of a nat for each.
const BEARING_OFF_PIPS: u32 = 50;
const EMPTY_TRAY_A_PIP: f32 = 0.1;

/// For each game and stage of it: the cost of meeting an opponent at each stage, then that of each count on each
/// point. Costs are in nats.
static COSTS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let cost = |word: &str| word.parse::<f32>().expect("the table holds numbers") / 10.0;
    include_str!("../assets/habits.txt").lines().map(|line| line.split(' ').skip(1).map(cost).collect()).collect()
});

/// The cost of a board under a layout, unless that makes it illegal.
pub fn cost(board: &Board, layout: Layout) -> Option<f32> {
    let [light, dark] = layout.position(board, Colour::Light)?.sides();
    let direction = if is_clockwise(layout) { CLOCKWISE } else { 0.0 };
    Some(side_cost(layout.game, light, dark) + side_cost(layout.game, dark, light) + direction)
}

fn is_clockwise(layout: Layout) -> bool {
    layout.game == Game::Long && layout.is_top != layout.is_left
}

/// Whether a layout makes the board an early position of long nardy, with a tall stack still on each head.
pub fn shows_two_heads(board: &Board, layout: Layout) -> bool {
    const HEAD: u8 = 24;
    const TALL: u8 = 6;
    let has_head = |colour| board.count(layout.place(colour, HEAD), colour) >= TALL;
    layout.game == Game::Long && !is_clockwise(layout) && Colour::BOTH.into_iter().all(has_head)
}

/// Whether some of the side's checkers are gone although it could hardly have borne them off.
pub fn lacks_checkers(side: Side) -> bool {
    side.checkers() < CHECKERS && !side.is_home()
}

fn side_cost(game: Game, side: Side, opponent: Side) -> f32 {
    let stage = |side: Side| ((side.pips() / PIPS_A_STAGE) as usize).min(STAGES - 1);
    let (meetings, counts) = COSTS[game as usize * STAGES + stage(side)].split_at(STAGES);
    let at = |point: u8| counts[usize::from((point - 1) * (TALLEST + 1) + side.on(point).min(TALLEST))];
    meetings[stage(opponent)] + (1..=BAR).map(at).sum::<f32>() + empty_tray_cost(side)
}

/// The table takes each point by itself, so it cannot see that all 15 checkers are still on the board.
fn empty_tray_cost(side: Side) -> f32 {
    if side.borne_off() == 0 { EMPTY_TRAY_A_PIP * BEARING_OFF_PIPS.saturating_sub(side.pips()) as f32 } else { 0.0 }
}
