//! All that can be said about a query, each part worked out when it is first wanted.

use std::cell::OnceCell;

use engine::cube::{Assessment, CubeStates, NoCube, TakePoint, efficiency};
use engine::evaluator::Evaluator;
use engine::race::{self, Margin, Waste};
use engine::{Depth, Ranked};
use nardy::{Game, Illegal, Play, Side, Situation, Who};

use crate::coach::block::{Block, Mobility, Siege, Study};
use crate::coach::cube::{Advice, Case, MatchWorth, Variation};
use crate::coach::kind::Kind;
use crate::coach::plan::{Guidance, Plan};
use crate::coach::race_rules::{self, Ruling};
use crate::coach::shots::Shots;
use crate::coach::verdict::Lead;
use crate::coach::why::{self, Alternatives, Candidate, Comparison, Gap};
use language::{Checkers, Query, play};

/// The winning chance from which a player thinks of the cube.
const STRONG: f32 = 0.68;

/// Why a text names no play of the roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misnamed {
    Unreadable,
    Illegal(Illegal),
}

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
        let position = match self.query.subject.checkers {
            Checkers::Board(position) => position,
            Checkers::Pips(_, pips) => race::ordinary_race(pips),
            Checkers::OneSide(..) => return None,
        };
        Some(self.query.subject.situation_on(position))
    }

    /// The checkers, the side on roll first; the second is empty if only one side was given.
    pub fn sides(&self) -> Option<[Side; 2]> {
        match self.query.subject.checkers {
            Checkers::Board(position) => Some(position.sides()),
            Checkers::OneSide(_, side) => Some([side, Side::EMPTY]),
            Checkers::Pips(..) => None,
        }
    }

    pub fn has_contact(&self) -> bool {
        self.query.position().is_some_and(|position| position.has_contact())
    }

    pub fn assessment(&self) -> Option<Assessment> {
        *self.assessment.get_or_init(|| self.situation().map(|situation| self.assess(situation)))
    }

    fn assess(&self, situation: Situation) -> Assessment {
        match self.query.subject.checkers {
            Checkers::Pips(game, _) => {
                Evaluator::with(game, |evaluator| race::estimate(&mut evaluator.runner, game, situation))
            }
            _ => engine::assess(situation, self.depth),
        }
    }

    /// The writer's chance to win the match, with the cube used rightly from here on.
    pub fn match_chance(&self) -> Option<f32> {
        let game = self.query.game();
        let situation = self.situation()?;
        let worth = MatchWorth::of(game, situation)?;
        let assessment = self.assessment()?;
        let equity = match assessment.decision {
            Some(decision) if self.query.subject.doubled || decision.double() => decision.answered(),
            Some(decision) => decision.no_double,
            None => {
                let cube_states = CubeStates::new(game, situation);
                cube_states.normalised(cube_states.estimate(assessment.chances, efficiency(situation.position))[0])
            }
        };
        let chance = worth.chance(equity);
        Some(if self.query.viewpoint.writer == Who::Mover { chance } else { 1.0 - chance })
    }

    /// The legal plays, best first; none without a board and dice.
    pub fn plays(&self) -> &[Ranked] {
        let rank = |(situation, dice)| engine::rank_plays(situation, dice, self.depth);
        self.plays.get_or_init(|| self.query.situation().zip(self.query.subject.dice).map(rank).unwrap_or_default())
    }

    /// The rules of thumb; none with contact.
    pub fn rulings(&self) -> Vec<Ruling> {
        match self.query.subject.checkers {
            Checkers::Board(position) if !position.has_contact() => race_rules::by_board(position.sides()).into(),
            Checkers::Pips(_, pips) => race_rules::by_pips(pips).into(),
            _ => Vec::new(),
        }
    }

    pub fn take_point(&self) -> Option<TakePoint> {
        TakePoint::of(self.query.game(), self.situation()?)
    }

    pub fn margin(&self) -> Option<Margin> {
        let situation = self.query.situation().filter(|situation| !situation.position.has_contact())?;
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

    /// The pips that the side on roll can play.
    pub fn mobility(&self) -> Option<Mobility> {
        self.query.position().map(Mobility::of)
    }

    fn long_block(&self) -> Option<(Who, Block)> {
        if self.query.game() == Game::Long { self.block() } else { None }
    }

    /// What would change a long nardy block.
    pub fn block_study(&self) -> Option<Study> {
        let (blocked, block) = self.long_block()?;
        Study::of(&block, blocked, self.depth)
    }

    /// The writer's standing by the pips alone.
    pub fn lead(&self) -> Option<Lead> {
        self.query.pips().map(|pips| Lead::of(pips, self.query.viewpoint.writer))
    }

    /// Where the writer stands before the roll, and what to do.
    pub fn guidance(&self) -> Option<Guidance> {
        let situation = self.situation()?;
        let Assessment { chances, decision, .. } = self.assessment()?;
        let writer = self.query.viewpoint.writer;
        if self.query.position().is_none() {
            return Some(Guidance::of_counts(situation.position, chances, writer));
        }
        let siege = self.long_block().map(|(blocked, block)| Siege::of(&block, blocked));
        let guidance = Guidance::of(situation, chances, writer, siege.as_ref());
        let is_to_pass =
            self.query.subject.doubled && writer == Who::Other && decision.is_some_and(|cube| !cube.take());
        Some(if is_to_pass { guidance.without_plan() } else { guidance })
    }

    /// The kind of position, for a side that has rolled.
    pub fn kind_after_roll(&self) -> Option<Kind> {
        Some(Kind::with_owner(self.query.position()?, self.plays().first()?.chances).0)
    }

    /// What makes each side of a race waste pips.
    pub fn waste(&self) -> Option<[Waste; 2]> {
        Some(self.query.position().filter(|position| !position.has_contact())?.sides().map(Waste::of))
    }

    /// Why the side on roll has no cube decision, if it has none.
    pub fn no_cube(&self) -> Option<NoCube> {
        NoCube::of(self.situation()?)
    }

    /// Whether the side on roll is strong enough to think of a double that it may not make.
    pub fn misses_the_cube(&self) -> bool {
        self.query.has_cube()
            && self.no_cube().is_some()
            && self.assessment().is_some_and(|assessment| assessment.chances.win >= STRONG)
    }

    /// The decision of `assessment`, which is this report's or a rollout's, with its grounds.
    pub fn cube_advice(&self, assessment: Assessment) -> Option<Advice> {
        Some(Advice::of(self.query.game(), self.situation()?, assessment.chances, assessment.decision?))
    }

    /// The 8-9-12 rule, where it is of use: in a money race that is not short, when the engine bears it out.
    pub fn rule_of_thumb(&self) -> Option<Ruling> {
        let ruling = *self.rulings().first()?;
        let applies = self.query.subject.stakes.score().is_none() && !ruling.is_short_race() && ruling.figure > 0.0;
        let decision = self.assessment()?.decision?;
        (applies && ruling.action(self.query.subject.cube.owner()) == decision.action()).then_some(ruling)
    }

    /// All that can be said for the cube decision. At a score it takes a second search.
    pub fn cube_case(&self) -> Option<Case> {
        let advice = self.cube_advice(self.assessment()?)?;
        let has_board = self.query.position().is_some();
        Some(Case::of(self.query.game(), self.situation()?, advice, has_board, |situation| self.assess(situation)))
    }

    /// The cube decision of the side on roll at its own stakes and at others. Each takes a search.
    pub fn variations(&self) -> Vec<Variation> {
        let query = self.query.with_cube_allowed().with_dice(None).with_double_offered(false);
        Variation::all(query.subject.stakes, query.subject.cube, query.viewpoint.writer, |stakes, cube| {
            let report = Report::new(query.with_stakes(stakes).with_cube(cube), self.depth);
            if report.no_cube().is_some() {
                return None;
            }
            Some(report.cube_advice(report.assessment()?)?.action)
        })
    }

    /// The play that a text names; if it names only a part, the best one that has that part.
    pub fn named_play(&self, written: &play::WrittenTurn) -> Result<Play, Misnamed> {
        match (written.on(self.query), self.query.position().zip(self.query.subject.dice)) {
            (Some(play::WrittenAction::Play { moves, hits, .. }), Some((position, dice))) => {
                why::meant(position, dice, &moves, hits, self.plays()).map_err(Misnamed::Illegal)
            }
            _ => Err(Misnamed::Unreadable),
        }
    }

    /// Whether the query is about a play rather than the cube.
    pub fn is_about_play(&self) -> bool {
        self.query.subject.dice.is_some() && self.query.position().is_some() && !self.query.subject.doubled
    }

    /// The plays that are `named` compared; with fewer than two named, the best play stands in, and then
    /// the best play of the most tempting other plan.
    /// With it comes the best play, if it is neither of them.
    pub fn comparison(&self, named: &[Play]) -> Option<(Comparison, Option<Ranked>)> {
        let situation = self.query.situation()?;
        let pair = why::pair(situation, self.query.subject.dice?, self.depth, self.plays(), named)?;
        Some((Comparison::of(situation, pair.plays, self.plays()), pair.better_than_both))
    }

    /// The best play, with what it leaves.
    pub fn best_candidate(&self) -> Option<Candidate> {
        Some(Candidate::of(self.query.position()?, *self.plays().first()?))
    }

    /// The best play beside its rival, as in [`Self::comparison`], but with no further search.
    pub fn quick_comparison(&self) -> Option<Comparison> {
        why::against_rival(self.query.situation()?, self.plays())
    }

    /// The good plays that a comparison of the best play with its rival passes over.
    pub fn alternatives(&self, comparison: &Comparison) -> Alternatives {
        self.query
            .situation()
            .map(|situation| Alternatives::of(situation, self.plays(), comparison))
            .unwrap_or_default()
    }

    /// The kind of position that a play leaves and the mover's plan in it, if that plan is a lasting one and the
    /// play keeps to it.
    pub fn plan_after(&self, ranked: Ranked) -> Option<(Kind, Plan)> {
        let before = self.query.situation()?;
        let after = Situation { position: ranked.play.applied_to(before.position), ..before }.flipped();
        if after.position.is_over() {
            return None;
        }
        let plan = Guidance::of(after, ranked.chances.flipped(), Who::Other, None).plan;
        plan.filter(|(_, plan)| plan.is_lasting() && !plan.is_broken_by(ranked.play))
    }

    /// What a play that the cube ties with the best gains without the cube, if that is as much as an error.
    pub fn cubeless_gain(&self, ranked: Ranked) -> Option<f32> {
        why::gain_without_cube(self.query.situation()?, *self.plays().first()?, ranked)
    }

    /// How far one of the plays is from the best.
    pub fn gap_to(&self, ranked: Ranked) -> Option<Gap> {
        Some(Gap::between(self.query.situation()?, [*self.plays().first()?, ranked]))
    }

    /// What `who` could hit if it were on roll.
    pub fn shots(&self, who: Who) -> Option<Shots> {
        self.query.position().map(|position| Shots::of(position.seen_by(who)))
    }

    /// The best `most` plays, each with what the opponent can hit after it.
    pub fn shots_after_plays(&self, most: usize) -> Vec<(Play, Shots)> {
        let after = |ranked: &Ranked| {
            let position = ranked.play.applied_to(self.query.position()?);
            Some((ranked.play, Shots::of(position.flipped())))
        };
        self.plays().iter().take(most).filter_map(after).collect()
    }
}
