//! A person's play over many matches of one game.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Performance, Tally};

/// The latest matches, which are set beside those before them.
const RECENT: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    /// Oldest first.
    pub matches: Vec<(Timestamp, Tally)>,
    pub checkers: Tally,
    pub cube: Tally,
    /// The kinds of position, by name, with `None` for the cube: the one that has cost most in all comes first.
    pub costs: Vec<(Option<String>, Tally)>,
}

impl Form {
    /// `None` if there is no decision to go by.
    pub fn of<'a>(performances: impl Iterator<Item = &'a (Timestamp, Performance)>) -> Option<Self> {
        let rated: Vec<_> = performances.filter(|(_, one)| one.overall().decisions > 0).collect();
        let mut costs = BTreeMap::<_, Tally>::new();
        for (_, one) in &rated {
            let plays = one.plays.iter().map(|(kind, &tally)| (Some(kind.clone()), tally));
            plays.chain([(None, one.cube)]).for_each(|(kind, tally)| *costs.entry(kind).or_default() += tally);
        }
        let mut costs: Vec<_> = costs.into_iter().filter(|(_, tally)| tally.loss > 0.0).collect();
        costs.sort_by(|(_, a), (_, b)| b.loss.total_cmp(&a.loss));
        (!rated.is_empty()).then(|| Self {
            matches: rated.iter().map(|(at, one)| (*at, one.overall())).collect(),
            checkers: rated.iter().map(|(_, one)| one.checkers()).sum(),
            cube: rated.iter().map(|(_, one)| one.cube).sum(),
            costs,
        })
    }

    pub fn overall(&self) -> Tally {
        [self.checkers, self.cube].into_iter().sum()
    }

    /// The share of all that was lost.
    pub fn share(&self, cost: Tally) -> f32 {
        cost.loss / self.overall().loss
    }

    /// How many of the latest matches are compared, their tally, and that of those before. `None` if they are too few.
    pub fn trend(&self) -> Option<(usize, [Tally; 2])> {
        let count = RECENT.min(self.matches.len() / 2);
        let (earlier, recent) = self.matches.split_at(self.matches.len() - count);
        (count > 1).then(|| (count, [recent, earlier].map(|part| part.iter().map(|&(_, tally)| tally).sum())))
    }
}
