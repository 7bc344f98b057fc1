//! A board as a network's inputs.

mod long;
mod rows;
mod short;

use nardy::{Game, Position, Side, Who};

use super::network::Sparse;

/// Four units for each of the 24 points and the bar.
pub const SIDE_UNITS: usize = 100;
/// The inputs that only describe the checkers.
pub const BOARD_UNITS: usize = 2 * SIDE_UNITS;
/// The inputs a side that sum up what a player looks at.
const BASICS: usize = 20;
/// Long nardy's on how long a side can hold its points, and which it can add.
const TIMING: usize = 16;
pub const FEATURES: usize = 2 * (BASICS + TIMING);
/// The checkers beyond a point's third that make its last unit 1.
pub const SPARES_IN_A_UNIT: f32 = 3.0;

/// At least one checker, two, three, and the rest.
const UNITS: [[f32; 4]; 16] = {
    let mut units = [[1.0; 4]; 16];
    units[0] = [0.0; 4];
    units[1] = [1.0, 0.0, 0.0, 0.0];
    units[2] = [1.0, 1.0, 0.0, 0.0];
    let mut count = 3;
    while count < 16 {
        units[count][3] = (count - 3) as f32 / SPARES_IN_A_UNIT;
        count += 1;
    }
    units
};

/// Sets the units of `side`, from input `first` on.
#[inline]
pub fn checkers(side: Side, first: usize, input: &mut Sparse) {
    for (point, count) in side.stacks() {
        input.extend(first + 4 * usize::from(point - 1), UNITS[usize::from(count)]);
    }
}

/// The inputs of an evaluation network that takes all of a game's features.
pub fn width(game: Game) -> usize {
    BOARD_UNITS + if game == Game::Short { 2 * BASICS } else { FEATURES }
}

/// Sets the first `width` inputs: the checkers, and then the features.
pub fn position(position: Position, width: usize, input: &mut Sparse) {
    checkers(position.mover(), 0, input);
    checkers(position.other(), SIDE_UNITS, input);
    if width > BOARD_UNITS {
        (BOARD_UNITS..width).zip(features(position)).for_each(|(index, feature)| input.extend(index, [feature]));
    }
}

/// The basics of the mover and of the other side, then, in long nardy, the timing of each.
#[inline(always)]
pub fn features(position: Position) -> [f32; FEATURES] {
    let mut all = [0.0; FEATURES];
    for who in Who::BOTH {
        let position = position.seen_by(who);
        let basics = &mut all[who.index() * BASICS..][..BASICS];
        if position.game() == Game::Short {
            basics.copy_from_slice(&short::basics(position));
        } else {
            basics.copy_from_slice(&long::basics(position));
            all[2 * BASICS + who.index() * TIMING..][..TIMING].copy_from_slice(&long::timing(position));
        }
    }
    all
}
