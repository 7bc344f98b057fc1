//! Where a side stands and what it should do: the pips, put right by the engine's chances.

mod choice;
mod habits;

pub use choice::Plan;
use choice::Scene;
use engine::Chances;
use engine::evaluator::Evaluator;
use engine::race::effective_pips;
use habits::Habits;
use nardy::{Position, ROLL_PIPS, Situation, Who};

use super::block::Siege;
use super::kind::{Kind, back_checkers};
use super::verdict::{Lead, Verdict};

/// A block that costs fewer rolls than this leaves the count as it is.
const COSTLY_BLOCK: f32 = 0.5;
/// Rolls are worth counting in place of pips where neither side has more pips than this.
const SHORT_RACE: u32 = 70;

/// What goes with the lead in pips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// A draw is likelier than not, whatever the pips.
    Drawish,
    Plain,
    Run,
    KeepContact,
    /// Ahead, with back checkers that should not run yet.
    TooEarlyToRun,
    /// Behind, with no shot worth waiting for.
    TooLateToWait,
    /// The counts are all but level, and the side on roll is the favourite.
    ByTurn,
    /// The position outweighs the pips, for the side or against it.
    Better,
    Worse,
    /// Wastage overturns the pips. The mean rolls that the side and its opponent need, unless one roll may end it.
    ByRolls {
        is_favourite: bool,
        rolls: Option<[f32; 2]>,
    },
    /// The lead once the rolls lost behind a block are counted.
    WithBlock(Lead),
}

/// One side's view of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guidance {
    pub lead: Lead,
    pub standing: Standing,
    /// `None` for bare counts, and for a game that should be passed.
    pub plan: Option<(Kind, Plan)>,
}

impl Guidance {
    /// For `who`, given the chances of the side on roll and any block that stands.
    pub fn of(situation: Situation, chances: Chances, who: Who, siege: Option<&Siege>) -> Self {
        let lead = Lead::by_chance(situation.position.pips(), who);
        let situation = if who == Who::Mover { situation } else { situation.flipped() };
        let is_drawish = chances.draw > 0.5;
        let chances = if who == Who::Mover { chances } else { chances.flipped() }.decisive();
        let position = situation.position;
        let lead = if position.has_contact() { lead } else { settled(lead, chances.win) };
        let (kind, owner) = Kind::with_owner(position, chances);
        let plan =
            Scene { situation, chances, verdict: lead.verdict, kind, owner, is_on_roll: who == Who::Mover }.plan();
        let with_block =
            siege.filter(|siege| siege.lost() >= COSTLY_BLOCK).map(|siege| Lead::by_chance(siege.pips(), who));
        let standing = if is_drawish {
            Standing::Drawish
        } else if !position.has_contact() {
            in_race(position, lead.verdict, chances.win, who)
        } else if let Some(lead) = with_block.filter(|lead| fits(lead.verdict, chances.win)) {
            Standing::WithBlock(lead)
        } else {
            in_contact(position, lead.verdict, chances.win, plan)
        };
        Self { lead, standing, plan: Some((kind, plan)) }
    }

    /// For a side that is to pass a double, and so has no game to plan.
    pub fn without_plan(self) -> Self {
        let standing = match self.standing {
            Standing::Run | Standing::KeepContact | Standing::TooEarlyToRun | Standing::TooLateToWait => {
                Standing::Plain
            }
            standing => standing,
        };
        Self { standing, plan: None, ..self }
    }

    /// For bare counts, of which `position` is an ordinary board.
    pub fn of_counts(position: Position, chances: Chances, who: Who) -> Self {
        let win = if who == Who::Mover { chances } else { chances.flipped() }.decisive().win;
        let lead = settled(Lead::by_chance(position.pips(), who), win);
        let standing =
            if chances.draw > 0.5 { Standing::Drawish } else { in_race(position.seen_by(who), lead.verdict, win, who) };
        Self { lead, standing, plan: None }
    }
}

/// Whether the side on roll plainly should run (`true`) or stay (`false`), as the race says and the engine agrees.
pub fn runs_or_stays(position: Position) -> Option<bool> {
    let situation = Situation::money(position);
    let chances = Evaluator::with(position.game(), |evaluator| evaluator.chances(position));
    match Guidance::of(situation, chances, Who::Mover, None).standing {
        Standing::Run => (Habits::of(situation).running() >= 18).then_some(true),
        Standing::KeepContact => (Habits::of(situation).running() <= 4).then_some(false),
        _ => None,
    }
}

/// Whether a verdict leaves the right idea of the winning chance.
fn fits(verdict: Verdict, win: f32) -> bool {
    match verdict {
        Verdict::Ahead => win >= 0.47,
        Verdict::Even => (0.42..=0.58).contains(&win),
        Verdict::Behind => win <= 0.53,
    }
}

/// In a race, a lead too small to count by the pips is one all the same if the chances bear it out.
fn settled(lead: Lead, win: f32) -> Lead {
    let by_pips = Verdict::by_sign(lead.pips);
    let is_borne_out = lead.verdict == Verdict::Even && !fits(Verdict::Even, win) && fits(by_pips, win);
    if is_borne_out { Lead { verdict: by_pips, ..lead } } else { lead }
}

/// `position` has `who` first, and `win` is that side's chance.
fn in_race(position: Position, verdict: Verdict, win: f32, who: Who) -> Standing {
    if fits(verdict, win) {
        return Standing::Plain;
    }
    if verdict == Verdict::Even && (win > 0.5) == (who == Who::Mover) && (0.33..=0.67).contains(&win) {
        return Standing::ByTurn;
    }
    if position.pips().iter().any(|&pips| pips > SHORT_RACE) {
        return if win > 0.5 { Standing::Better } else { Standing::Worse };
    }
    let rolls = Evaluator::with(position.game(), |evaluator| {
        position.sides().map(|side| effective_pips(&mut evaluator.runner, side) / ROLL_PIPS)
    });
    let is_last_roll = position.sides().iter().all(|side| side.checkers() <= 2);
    Standing::ByRolls { is_favourite: win > 0.5, rolls: (!is_last_roll).then_some(rolls) }
}

fn in_contact(position: Position, verdict: Verdict, win: f32, plan: Plan) -> Standing {
    if !fits(verdict, win) {
        return if win > 0.5 { Standing::Better } else { Standing::Worse };
    }
    match (verdict, plan) {
        (Verdict::Ahead, Plan::Escape | Plan::Slip) => Standing::Run,
        (Verdict::Ahead, Plan::LeaveLater(_) | Plan::Develop | Plan::FightForFivePoints | Plan::BehindPrime { .. })
            if back_checkers(position.mover()) > 0 =>
        {
            Standing::TooEarlyToRun
        }
        (Verdict::Behind, Plan::HoldAnchor(_) | Plan::MakeAnchor | Plan::Linger | Plan::BackGame(_))
        | (Verdict::Behind, Plan::Contain | Plan::BuildBlock) => Standing::KeepContact,
        (Verdict::Behind, Plan::Leave) => Standing::TooLateToWait,
        _ => Standing::Plain,
    }
}
