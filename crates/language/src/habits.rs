//! How likely a board of long nardy is in play, by a network with one hidden layer. `training/habits.py` trains it on
//! the engine's games, to tell each position from the same text in other numberings and from typos.

use std::sync::LazyLock;

use nardy::{HEAD, Side};

/// How many inputs describe the checkers on one point.
const INPUTS_A_POINT: usize = 4;

/// Each row has a weight for every hidden unit.
struct Network {
    output: Vec<f32>,
    bias: Vec<f32>,
    /// A row for each input, by side, then by point from 1.
    inputs: Vec<Vec<f32>>,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let weight = |word: &str| word.parse::<f32>().expect("the weights are numbers") / 1000.0;
    let lines = include_str!("../data/habits.txt").lines().filter(|line| !line.starts_with('#'));
    let mut rows = lines.map(|line| line.split(' ').map(weight).collect());
    let mut next = || rows.next().expect("the output and the bias come first");
    Network { output: next(), bias: next(), inputs: rows.collect() }
});

/// The logarithm of the odds that a text which can be read as these sides means them, and is not a mistyped position.
/// The difference between two readings of one text says how much likelier one of them is.
pub fn log_odds(sides: [Side; 2]) -> f32 {
    let Network { output, bias, inputs } = &*NETWORK;
    let mut units = bias.clone();
    for (side, rows) in sides.into_iter().zip(inputs.chunks(usize::from(HEAD) * INPUTS_A_POINT)) {
        for (point, count) in side.stacks() {
            let values: [f32; INPUTS_A_POINT] =
                [1.0, f32::from(count >= 2), f32::from(count.saturating_sub(2)).ln_1p(), f32::from(count)];
            let rows = rows.iter().skip(usize::from(point - 1) * INPUTS_A_POINT);
            for (value, row) in values.into_iter().zip(rows).filter(|&(value, _)| value > 0.0) {
                units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += value * weight);
            }
        }
    }
    units.iter().zip(output).map(|(unit, weight)| unit.max(0.0) * weight).sum()
}
