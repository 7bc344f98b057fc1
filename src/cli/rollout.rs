//! `--rollout`: playing a decision out on all the cores.

use engine::Ranked;
use engine::rollout::RolloutComparison;
use rayon::prelude::*;

use crate::report::Report;

/// Rolls out the cube decision. A race has no rollout, because the race tables do better.
pub fn of_cube(report: &Report) -> Option<RolloutComparison> {
    finished(report, &[])
}

/// Rolls out the best plays, if the position has contact and the roll leaves a choice.
pub fn of_plays(report: &Report) -> Option<RolloutComparison> {
    if report.plays().len() < 2 { None } else { finished(report, report.plays()) }
}

fn finished(report: &Report, plays: &[Ranked]) -> Option<RolloutComparison> {
    if !report.has_contact() {
        return None;
    }
    let mut comparison = RolloutComparison::of(report.situation()?, plays);
    while let trials @ [_, ..] = &comparison.next_round()[..] {
        let games: Vec<_> = trials.par_iter().map(|&trial| comparison.play(trial)).collect();
        trials.iter().zip(games).for_each(|(&trial, played)| comparison.record(trial, played));
    }
    Some(comparison)
}
