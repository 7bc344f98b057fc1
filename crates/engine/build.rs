//! Solves the one-sided bear-off table, so that a program that has just started need not.

#[path = "src/race/home_layout.rs"]
mod layout;

use std::path::PathBuf;

use layout::{FIRST_FULL_BOARD, ROW_FIGURES, SPAN};
use nardy::{Dice, HOME};

/// The number of home boards with up to 15 checkers.
const BOARDS: usize = 54_264;
/// The slowest board, 15 checkers on the 6-point, is off in 30 rolls of 2-1.
const MAX_ROLLS: usize = 32;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    std::fs::write(folder.join("finish.table"), solve(1))?;
    std::fs::write(folder.join("first-off.table"), solve(FIRST_FULL_BOARD))
}

/// The table of the rolls that each board needs to become one with a number below `first`.
fn solve(first: usize) -> Vec<u8> {
    let rows = BOARDS - first + 1;
    let mut all_chances = vec![[0.0_f32; MAX_ROLLS]; rows];
    let mut means = vec![0.0_f32; rows];
    all_chances[0][0] = 1.0;
    // `best[row][die - 1][n]` is the best row to reach by playing that die n + 1 times.
    let mut best = vec![[[0_u16; 3]; 6]; rows];
    let mut next: [Vec<u16>; 6] = Default::default();
    for row in 1..rows {
        let side = layout::board(first + row - 1);
        for (die, next) in (1..).zip(&mut next) {
            let sources = side.occupied().within(side.rear().min(die), HOME);
            next.clear();
            next.extend(sources.map(|from| layout::row(side.moved(from, from.saturating_sub(die)), first) as u16));
        }
        let better = |a: u16, b: u16| if means[usize::from(b)] < means[usize::from(a)] { b } else { a };
        // The best row after one `die`, then `times` more of `then`.
        let after = |best: &[[[u16; 3]; 6]], die: usize, then: usize, times: usize| {
            let onward = |&row: &u16| if times == 0 { row } else { best[usize::from(row)][then][times - 1] };
            next[die].iter().map(onward).reduce(better).expect("any die can be played at home")
        };
        best[row] = std::array::from_fn(|die| std::array::from_fn(|times| after(&best, die, die, times)));
        let mut chances = [0.0; MAX_ROLLS];
        let mut mean = 1.0;
        for dice in Dice::ALL {
            let high = usize::from(dice.high() - 1);
            let low = usize::from(dice.low() - 1);
            let reached = usize::from(if dice.is_double() {
                after(&best, high, high, 3)
            } else {
                better(after(&best, high, low, 1), after(&best, low, high, 1))
            });
            let later = &all_chances[reached];
            chances[1..].iter_mut().zip(later).for_each(|(chance, later)| *chance += dice.chance() * later);
            mean += dice.chance() * means[reached];
        }
        all_chances[row] = chances;
        means[row] = mean;
    }
    means
        .iter()
        .zip(&all_chances)
        .flat_map(|(&mean, chances)| stored(mean, chances))
        .flat_map(f32::to_le_bytes)
        .collect()
}

fn stored(mean: f32, chances: &[f32; MAX_ROLLS]) -> [f32; ROW_FIGURES] {
    let fewest = chances.iter().position(|&chance| chance > 0.0).expect("every board reaches the goal");
    assert!(chances[fewest + SPAN..].iter().sum::<f32>() < 1e-6, "a row is too short for {chances:?}");
    let mut row = [mean; ROW_FIGURES];
    row[1] = fewest as f32;
    row[2..].copy_from_slice(&chances[fewest..][..SPAN]);
    row
}
