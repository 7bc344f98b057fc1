//! A play and what can follow it.

use std::cell::OnceCell;

use engine::Ranked;
use engine::cube::CubeStates;
use engine::evaluator::Evaluator;
use nardy::{Dice, Play, Position, Side, Situation, Who};

use crate::coach::rolls::{Prospects, Rolls};

pub struct Outcome {
    /// Before the play.
    pub situation: Situation,
    pub ranked: Ranked,
    /// After the play, the mover still first.
    pub position: Position,
    /// The opponent's next turn.
    pub theirs: Prospects,
    /// The mover's next turn, if the opponent's checkers stayed where they are.
    pub mine: Prospects,
    replies: OnceCell<[Reply; 21]>,
}

/// The opponent's best play of a roll.
#[derive(Clone, Copy)]
struct Reply {
    play: Play,
    /// The mover's equity after it, without the cube.
    equity: f32,
}

impl Outcome {
    pub fn of(situation: Situation, ranked: Ranked) -> Self {
        let position = ranked.play.applied_to(situation.position);
        Self {
            situation,
            ranked,
            position,
            theirs: Prospects::of(position.flipped()),
            mine: Prospects::of(position),
            replies: OnceCell::new(),
        }
    }

    pub fn side(&self) -> Side {
        self.position.mover()
    }

    /// The opponent's count less the mover's, after the play.
    pub fn lead(&self) -> i32 {
        let [mine, theirs] = self.position.pips();
        theirs as i32 - mine as i32
    }

    /// The opponent's throws that hit.
    pub fn shots(&self) -> u32 {
        self.theirs.hitting().throws()
    }

    /// The mover's equity without the cube over some of the opponent's rolls, each weighted by its chance.
    pub fn equity_on(&self, rolls: Rolls) -> f32 {
        let replies = Dice::ALL.into_iter().zip(self.replies());
        replies.filter(|(dice, _)| rolls.contains(*dice)).map(|(dice, reply)| dice.chance() * reply.equity).sum()
    }

    /// The opponent's rolls whose best play passes `test`.
    pub fn answering(&self, test: impl Fn(&Play) -> bool) -> Rolls {
        Rolls::by_index(|index| test(&self.replies()[index].play))
    }

    fn replies(&self) -> &[Reply; 21] {
        self.replies.get_or_init(|| {
            let cube_states = CubeStates::of(self.situation);
            let worth = |chances| cube_states.worth(Who::Other, chances);
            Evaluator::with(self.position.game(), |evaluator| {
                Dice::ALL.map(|dice| {
                    let reply = evaluator.best_play(self.position.flipped(), dice, worth);
                    Reply {
                        play: reply.play,
                        equity: cube_states.normalised(cube_states.played_out(reply.chances.flipped())[0]),
                    }
                })
            })
        })
    }
}
