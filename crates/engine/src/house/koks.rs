//! The share of a side's марсы in which the loser still has a checker in the first quarter.

use std::sync::LazyLock;

use nardy::{CHECKERS, Game, HEAD, HOME, Point, Position, ROLL_PIPS, Who};

use super::odds;
use crate::Chances;
use crate::inputs::{self, BOARD_UNITS, SIDE_UNITS};
use crate::network::{Network, Pass};

/// The lowest point of the first quarter.
const QUARTER: Point = HEAD - HOME + 1;

const FEATURES: usize = 16;
/// The network's inputs: the winner's checkers, the loser's, and the features.
#[cfg(feature = "train")]
pub const INPUTS: usize = BOARD_UNITS + FEATURES;

/// The weights from `pipbot train koks`.
pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(&mut &include_bytes!("../../assets/koks.net")[..]).expect("the file is whole"));

/// Whether `winner` can still win a кокс.
pub fn is_possible(position: Position, winner: Who) -> bool {
    let [_, loser] = winner.first(position.sides());
    loser.rear() >= QUARTER && loser.checkers() == CHECKERS
}

/// The share of кокс among the `winner`'s марсы, in a position where one [is possible](is_possible).
pub fn share(network: &Network, pass: &mut Pass, position: Position, usual: Chances, winner: Who) -> f32 {
    let [side, loser] = winner.first(position.sides());
    let input = pass.input();
    inputs::checkers(side, 0, input);
    inputs::checkers(loser, SIDE_UNITS, input);
    input.extend(BOARD_UNITS, features(position, usual, winner));
    network.run(pass);
    1.0 / (1.0 + (-pass.output(0)).exp())
}

/// What the network is told besides the checkers: how long each side needs, and what holds the stragglers back.
fn features(position: Position, usual: Chances, winner: Who) -> [f32; FEATURES] {
    let [side, loser] = winner.first(position.sides());
    let stragglers = loser.above(QUARTER - 1);
    let count = f32::from(stragglers.checkers());
    let on_head = f32::from(loser.on(HEAD));
    let pips_to_leave = stragglers.pips() as f32 - count * f32::from(QUARTER - 1);
    // One checker a turn leaves the head, and others leave with most dice.
    let to_leave = on_head.max(count / 2.0).max(pips_to_leave / 6.0);
    let to_finish = ((side.pips() as f32 + 6.0) / ROLL_PIPS).max(f32::from(side.checkers()) / 2.3);
    let closed = Game::Long.closed_by(side);
    let exits = |point: Point| f32::from(HOME - closed.within(point - HOME, (point - 1).min(QUARTER - 1)).size()) / 6.0;
    [
        ((to_finish - to_leave) / to_finish.sqrt()).min(4.0) / 2.0,
        (to_finish / 8.0).ln(),
        (to_leave / 3.0).ln(),
        (count / 4.0).ln(),
        on_head.sqrt() / 2.0,
        (pips_to_leave / count - 3.5) / 2.0,
        f32::from(winner == Who::Mover) / to_finish.sqrt(),
        f32::from(closed.within(QUARTER - HOME, QUARTER - 1).size()) / 3.0 - 1.0,
        f32::from(closed.within(QUARTER, HEAD).size()) / 2.0,
        f32::from(closed.within(QUARTER - HOME, HEAD).longest_row().size()) / 3.0 - 1.0,
        2.0 * stragglers.stacks().map(|(point, on_it)| f32::from(on_it) * exits(point)).sum::<f32>() / count - 1.0,
        f32::from(side.rear()) / 12.0 - 1.0,
        f32::from(side.checkers()).ln() - 2.0,
        f32::from(stragglers.rear() - QUARTER) / 2.5 - 1.0,
        odds(usual.seen_by(winner).gammon),
        f32::from(winner == Who::Mover),
    ]
}
