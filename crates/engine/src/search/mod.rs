//! Look-ahead over all rolls, with the cube in the search.

mod cube;
mod plays;
mod sampled;

use nardy::{Dice, Position, Situation, Who};
use rustc_hash::FxHashMap;

pub use self::plays::Ranked;
use crate::cube::{Assessment, CubeStates, Equities, StateSet, efficiency};
use crate::evaluator::{Evaluator, MoveFilter};
use crate::{Chances, race};

/// How far the engine looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// So many rolls ahead; 0 is the evaluator alone.
    Plies(u8),
    /// Two rolls ahead, and more along a sample of the dice where the choice is close.
    Full,
}

impl Depth {
    pub const MAX_PLIES: u8 = 4;

    pub fn plies(self) -> u8 {
        if let Self::Plies(plies) = self { plies } else { 2 }
    }
}

/// The chances and the cube decision of the side on roll.
pub fn assess(situation: Situation, depth: Depth) -> Assessment {
    Evaluator::for_position(situation.position, |evaluator| Search::new(evaluator, situation).assess(depth))
}

/// Every legal play, best first.
pub fn rank_plays(situation: Situation, dice: Dice, depth: Depth) -> Vec<Ranked> {
    Evaluator::for_position(situation.position, |evaluator| Search::new(evaluator, situation).rank_plays(dice, depth))
}

/// The most looks of one roll ahead that a search remembers. The default depth needs fewer.
const MAX_REMEMBERED: usize = 3000;

/// What the result of looking one roll ahead depends on, within one search.
#[derive(PartialEq, Eq, Hash)]
struct Node {
    fingerprint: u64,
    who: Who,
    max_plays: usize,
}

/// The search of one situation. All its values belong to the side that is on roll there.
pub struct Search<'a, 'w> {
    evaluator: &'a mut Evaluator<'w>,
    situation: Situation,
    states: CubeStates,
    /// The results of looking one roll ahead, which each deeper round of the search would otherwise work out again.
    remembered: FxHashMap<Node, (Chances, Equities)>,
    /// The number of positions whose 21 rolls have all been played.
    work: usize,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(evaluator: &'a mut Evaluator<'w>, situation: Situation) -> Self {
        Self { evaluator, situation, states: CubeStates::of(situation), remembered: FxHashMap::default(), work: 0 }
    }

    pub(crate) fn states(&self) -> &CubeStates {
        &self.states
    }

    /// Chooses the plays from now on for the states of the cube in which a game goes on.
    pub(crate) fn play_for(&mut self, in_play: StateSet) {
        self.states.play_for(in_play);
    }

    pub(crate) fn evaluator(&mut self) -> &mut Evaluator<'w> {
        self.evaluator
    }

    pub(crate) fn work(&self) -> usize {
        self.work
    }

    /// The chances and values in a position without contact, once `who` has chosen to roll without doubling.
    pub(crate) fn in_race(&mut self, position: Position, who: Who, plies: u8) -> (Chances, Equities) {
        race::look_ahead(&mut self.evaluator.runner, position, &self.states, who, plies)
    }

    /// The chances and values when `who`, the position's mover, is about to decide on the cube.
    pub(crate) fn value(&mut self, position: Position, who: Who, plies: u8, filter: MoveFilter) -> (Chances, Equities) {
        let (chances, values) = self.undoubled(position, who, plies, filter);
        (chances, if position.is_over() { values } else { self.states.with_doubles(values, who) })
    }

    /// [`Self::value`] with no look-ahead.
    pub(crate) fn glance(&mut self, position: Position, who: Who) -> (Chances, Equities) {
        self.value(position, who, 0, MoveFilter::QUICK)
    }

    /// The chances and values once `who` has chosen to roll without doubling. `filter` is for that roll.
    pub(crate) fn undoubled(
        &mut self,
        position: Position,
        who: Who,
        plies: u8,
        filter: MoveFilter,
    ) -> (Chances, Equities) {
        if plies == 0 || !position.has_contact() {
            let chances = self.evaluator.chances(position).seen_by(who);
            return (chances, self.states.estimate(chances, self.efficiency(position)));
        }
        let node = Node { fingerprint: position.fingerprint(), who, max_plays: filter.most };
        if plies == 1
            && let Some(&known) = self.remembered.get(&node)
        {
            return known;
        }
        self.work += 1;
        let results = Dice::ALL.map(|dice| {
            let next = self.reply(position, who, dice, filter);
            self.value(next, who.flipped(), plies - 1, MoveFilter::narrow(position.game()))
        });
        let mean = race::mean_of_rolls(results.each_ref());
        if plies == 1 && self.remembered.len() < MAX_REMEMBERED {
            self.remembered.insert(node, mean);
        }
        mean
    }

    /// The efficiency of the cube at a leaf. All leaves with contact share the root's, so that no play gains just by
    /// changing the kind of the position.
    fn efficiency(&self, leaf: Position) -> f32 {
        if leaf.is_over() {
            0.0
        } else if leaf.has_contact() {
            efficiency(self.situation.position)
        } else {
            efficiency(leaf)
        }
    }

    /// The position after `who` has played a roll with no look-ahead.
    pub(crate) fn reply(&mut self, position: Position, who: Who, dice: Dice, filter: MoveFilter) -> Position {
        self.evaluator.best_filtered(position, dice, filter, |chances| self.states.worth(who, chances)).next
    }
}
