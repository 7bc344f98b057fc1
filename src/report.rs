//! All that can be said about a query, each part worked out when it is first wanted.

use std::cell::OnceCell;

use engine::cube::{Assessment, TakePoint};
use engine::evaluator::Evaluator;
use engine::race::{self, Margin};
use engine::{Depth, Ranked};
use nardy::{Game, Side, Situation, Who};

use crate::coach::block::{Block, Siege};
use crate::coach::race_rules::{self, Ruling};
use crate::notation::{Query, Subject};

pub struct Report {
    pub query: Query,
    pub depth: Depth,
    assessment: OnceCell<Option<Assessment>>,
    plays: OnceCell<Vec<Ranked>>,
    block: OnceCell<Option<(Who, Block)>>,
}

impl Report {
    pub fn new(query: Query, depth: Depth) -> Self {
        Self { query, depth, assessment: OnceCell::new(), plays: OnceCell::new(), block: OnceCell::new() }
    }

    /// The board with the stakes; for bare counts, an ordinary board with those counts.
    pub fn situation(&self) -> Option<Situation> {
        let position = match self.query.subject {
            Subject::Board(position) => position,
            Subject::Pips(_, pips) => race::ordinary_race(pips),
            Subject::OneSide(..) => return None,
        };
        Some(Situation { position, cube: self.query.cube, stakes: self.query.stakes })
    }

    /// The checkers, the side on roll first; the second is empty if only one side was given.
    pub fn sides(&self) -> Option<[Side; 2]> {
        match self.query.subject {
            Subject::Board(position) => Some(position.sides()),
            Subject::OneSide(_, side) => Some([side, Side::EMPTY]),
            Subject::Pips(..) => None,
        }
    }

    pub fn has_contact(&self) -> bool {
        self.query.position().is_some_and(|position| position.has_contact())
    }

    pub fn assessment(&self) -> Option<Assessment> {
        *self.assessment.get_or_init(|| {
            let situation = self.situation()?;
            Some(match self.query.subject {
                Subject::Pips(game, _) => {
                    Evaluator::with(game, |evaluator| race::estimate(&mut evaluator.runner, game, situation))
                }
                _ => engine::assess(situation, self.depth),
            })
        })
    }

    /// The legal plays, best first; none without a board and dice.
    pub fn plays(&self) -> &[Ranked] {
        let rank = |(situation, dice)| engine::rank_plays(situation, dice, self.depth);
        self.plays.get_or_init(|| self.query.situation().zip(self.query.dice).map(rank).unwrap_or_default())
    }

    /// The rules of thumb; none with contact.
    pub fn rulings(&self) -> Vec<Ruling> {
        match self.query.subject {
            Subject::Board(position) if !position.has_contact() => race_rules::by_board(position.sides()).into(),
            Subject::Pips(_, pips) => race_rules::by_pips(pips).into(),
            _ => Vec::new(),
        }
    }

    pub fn take_point(&self) -> Option<TakePoint> {
        TakePoint::of(self.query.game(), self.situation()?)
    }

    pub fn margin(&self) -> Option<Margin> {
        let situation = self.query.situation().filter(|_| !self.has_contact())?;
        let decision = self.assessment()?.decision?;
        Some(Evaluator::with(self.query.game(), |evaluator| Margin::of(&mut evaluator.runner, situation, decision)))
    }

    pub fn effective_pips(&self) -> Option<[f32; 2]> {
        let sides = self.query.position().filter(|position| !position.has_contact())?.sides();
        Some(Evaluator::with(self.query.game(), |evaluator| {
            sides.map(|side| race::effective_pips(&mut evaluator.runner, side))
        }))
    }

    /// The side that is really blocked, if one is; of two, the one that loses more.
    pub fn block(&self) -> Option<(Who, Block)> {
        *self.block.get_or_init(|| {
            let position = self.query.position().filter(|position| position.has_contact())?;
            let blocks = Who::BOTH.into_iter().filter_map(|who| Some((who, Block::before(position.seen_by(who))?)));
            blocks.min_by_key(|(_, block)| (block.mobility.usable(), std::cmp::Reverse(block.points.size())))
        })
    }

    /// How a long nardy block comes down.
    pub fn siege(&self) -> Option<(Who, Siege)> {
        let (blocked, block) = self.block().filter(|_| self.query.game() == Game::Long)?;
        Some((blocked, Siege::of(&block, blocked)))
    }
}
