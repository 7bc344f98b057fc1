//! What the engine's best plays do over the 36 throws. A plan is named only where they follow it.

use engine::cube::CubeStates;
use engine::evaluator::Evaluator;
use nardy::{Dice, HEAD, Play, Point, Situation, Who};

use crate::coach::kind::back_checkers;

pub struct Habits {
    situation: Situation,
    best: [Play; 21],
}

impl Habits {
    pub fn of(situation: Situation) -> Self {
        let position = situation.position;
        let cube_states = CubeStates::of(situation);
        let best = Evaluator::with(position.game(), |evaluator| {
            Dice::ALL
                .map(|dice| evaluator.best_play(position, dice, |chances| cube_states.worth(Who::Mover, chances)).play)
        });
        Self { situation, best }
    }

    /// The throws whose best play passes `test`.
    fn throws(&self, test: impl Fn(&Play) -> bool) -> u32 {
        Dice::ALL.iter().zip(&self.best).filter(|(_, play)| test(play)).map(|(dice, _)| dice.ways()).sum()
    }

    /// The throws that take a back checker out.
    pub fn running(&self) -> u32 {
        let before = back_checkers(self.situation.position.mover());
        self.throws(|play| back_checkers(play.side()) < before)
    }

    pub fn hitting(&self) -> u32 {
        self.throws(|play| play.hits().size() > 0)
    }

    /// The throws after which a point is still held by two checkers.
    pub fn holding(&self, point: Point) -> u32 {
        self.throws(|play| play.side().made().contains(point))
    }

    pub fn leaving_head(&self) -> u32 {
        self.throws(|play| play.side().on(HEAD) < self.situation.position.mover().on(HEAD))
    }
}
