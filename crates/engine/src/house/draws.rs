//! The share of the first player's plain wins that the other's last roll turns into draws.

use std::sync::LazyLock;

use nardy::{Position, Who};

use super::odds;
use crate::Chances;

/// The figures that a share is told from. The last is always 1.
pub const SIGNS: usize = 16;
pub const UNITS: usize = 16;
pub type Signs = [f32; SIGNS];

/// A tiny network: one layer of soft signs, and the log-odds of a share.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// A row for each unit, then the units' weights in the output, then those of the signs themselves.
    pub rows: [Signs; UNITS + 2],
}

/// The weights from `pipbot train draws`.
pub static SHARE: LazyLock<Share> = LazyLock::new(|| {
    let lines = include_str!("../../assets/draws.txt").lines().filter(|line| !line.starts_with('#'));
    let mut figures = lines.flat_map(str::split_whitespace).map(|figure| figure.parse().expect("a figure"));
    Share { rows: std::array::from_fn(|_| std::array::from_fn(|_| figures.next().expect("the file is whole"))) }
});

impl Share {
    pub fn units(&self, signs: &Signs) -> [f32; UNITS] {
        std::array::from_fn(|unit| {
            let sum = dot(&self.rows[unit], signs);
            sum / (1.0 + sum.abs())
        })
    }

    pub fn of(&self, signs: &Signs) -> f32 {
        let odds = dot(&self.rows[UNITS], &self.units(signs)) + dot(&self.rows[UNITS + 1], signs);
        1.0 / (1.0 + (-odds).exp())
    }
}

fn dot(a: &Signs, b: &Signs) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// What tells the share of draws among the `starter`'s plain wins: how close the game is, and how much of it is left.
/// Nothing here jumps from one play of a roll to the next, so the share adds no noise to their order.
pub fn signs(position: Position, usual: Chances, starter: Who) -> Signs {
    let seen = usual.seen_by(starter);
    let [mine, theirs] = starter.first(position.pips()).map(|pips| pips as f32);
    let lead = odds(seen.win);
    let length = ((mine + theirs) / 300.0).ln();
    let mut signs = [0.0; SIGNS];
    signs[..7].copy_from_slice(&[
        lead,
        lead * lead,
        length,
        lead * length,
        (theirs - mine) / (mine + theirs).sqrt() / 4.0,
        2.0 * seen.gammon / seen.win.max(1e-3),
        2.0 * seen.lose_gammon / seen.lose().max(1e-3),
    ]);
    signs[SIGNS - 1] = 1.0;
    signs
}
