//! Where the writer stands, the kind of position, and the plan.

use nardy::{Point, Who};

use super::{Doc, Language, t};
use crate::coach::kind::Kind;
use crate::coach::plan::{Guidance, Plan, Standing};
use language::Query;

pub fn kind_name(language: Language, kind: Kind) -> Doc {
    t!(language, "position-kind", kind = kind.name())
}

/// The standing in bold, then the kind of position and what to do in it.
pub fn guidance(language: Language, query: Query, guidance: Guidance) -> Doc {
    let plan = guidance.plan.map(|(kind, plan)| line(language, query, kind, plan));
    Doc::lines([standing(language, query, guidance), plan.unwrap_or_default()])
}

/// The kind of position, and what the writer should do in it.
pub fn line(language: Language, query: Query, kind: Kind, plan: Plan) -> Doc {
    let faces_anchor = kind == Kind::Holding && matches!(plan, Plan::ComeHome | Plan::ClearFromRear(_));
    let kind = if faces_anchor { t!(language, "position-against-anchor") } else { kind_name(language, kind) };
    t!(language, "plan-line", kind = kind, plan = advice(language, query, plan))
}

fn standing(language: Language, query: Query, Guidance { lead, standing, .. }: Guidance) -> Doc {
    let rider = match standing {
        Standing::Drawish => return t!(language, "verdict-draw"),
        Standing::ByTurn => {
            return t!(language, "verdict-turn", pips = lead.pips.abs(), first = query.viewpoint.writer == Who::Mover);
        }
        Standing::Plain => "none",
        Standing::Run => "run",
        Standing::KeepContact => "hold",
        Standing::TooEarlyToRun => "early",
        Standing::TooLateToWait => "late",
        Standing::Better => "better",
        Standing::Worse => "worse",
        Standing::ByRolls { is_favourite, rolls } => {
            let means = rolls.map(|rolls| {
                let [mine, theirs] = rolls.map(|rolls| language.decimal(rolls, 1));
                t!(language, "mean-rolls", mine = mine, theirs = theirs, first = query.viewpoint.writer == Who::Mover)
            });
            return Doc::lines([t!(language, "verdict-rolls", favourite = is_favourite), means.unwrap_or_default()]);
        }
        Standing::WithBlock(lead) => {
            return t!(
                language,
                "verdict-block",
                verdict = lead.verdict.name(),
                rolls = language.decimal(lead.rolls(), 1)
            );
        }
    };
    let key = format!("verdict-{}", lead.verdict.name());
    t!(language, &key, pips = lead.pips.abs(), rider = rider, game = query.game().name())
}

fn advice(language: Language, query: Query, plan: Plan) -> Doc {
    let number = |point: Point| query.number(query.viewpoint.writer, point);
    match plan {
        Plan::BearIn => t!(language, "plan-bear-in"),
        Plan::BearOff => t!(language, "plan-bear-off"),
        Plan::Finish(throws) => t!(language, "plan-finish", throws = throws),
        Plan::SaveGammon => t!(language, "plan-save-gammon"),
        Plan::SaveBackgammon => t!(language, "plan-save-backgammon"),
        Plan::SaveKoks => t!(language, "plan-save-koks"),
        Plan::RiskGammon => t!(language, "plan-risk-gammon"),
        Plan::ShutOut => t!(language, "plan-shut-out"),
        Plan::Enter(throws) => t!(language, "plan-enter", throws = throws),
        Plan::EnterAndAnchor(throws) => t!(language, "plan-enter-and-anchor", throws = throws),
        Plan::EnterAndSave(throws) => t!(language, "plan-enter-and-save", throws = throws),
        Plan::FightForFivePoints => t!(language, "plan-five-points"),
        Plan::Develop => t!(language, "plan-develop"),
        Plan::Hit(throws) => t!(language, "plan-hit", throws = throws),
        Plan::Escape => t!(language, "plan-escape"),
        Plan::LeaveLater(point) => t!(language, "plan-leave-later", point = number(point)),
        Plan::ComeHome => t!(language, "plan-come-home"),
        Plan::ClearFromRear(point) => t!(language, "plan-clear", point = number(point)),
        Plan::HoldAnchor(point) => t!(language, "plan-hold-anchor", point = number(point)),
        Plan::MakeAnchor => t!(language, "plan-make-anchor"),
        Plan::Linger => t!(language, "plan-linger"),
        Plan::Leave => t!(language, "plan-leave"),
        Plan::Contain => t!(language, "plan-contain"),
        Plan::Trap => t!(language, "plan-trap"),
        Plan::Attack { closed, next, has_back_checkers } => {
            t!(language, "plan-attack", closed = closed, point = number(next), back = has_back_checkers)
        }
        Plan::ClosedBoard => t!(language, "plan-closed-board"),
        Plan::KeepPrime(length) => t!(language, "plan-keep-prime", length = length),
        Plan::BehindPrime { length, edge } => t!(language, "plan-behind-prime", length = length, point = number(edge)),
        Plan::Primes { mine, theirs } => t!(language, "plan-primes", mine = mine, theirs = theirs),
        Plan::BackGame([first, second]) => {
            t!(language, "plan-back-game", first = number(first), second = number(second))
        }
        Plan::AgainstBackGame => t!(language, "plan-against-back-game"),
        Plan::LeaveHead(checkers) => t!(language, "plan-leave-head", checkers = checkers),
        Plan::Slip => t!(language, "plan-slip"),
        Plan::BuildBlock => t!(language, "plan-build-block"),
        Plan::HoldBlock(length) => t!(language, "plan-hold-block", length = length),
        Plan::WaitBehindBlock { stacks } => t!(language, "plan-behind-block", stacks = stacks),
        Plan::GoHome => t!(language, "plan-go-home"),
    }
}
