//! The sentences of an explanation: the plan, and each reason for a play, whose subject is that play.

use nardy::{Game, HOME, Play, Point, ROLL_PIPS, Who};

use super::{Doc, Language, person, plays, t};
use crate::coach::rolls::THROWS;
use crate::coach::why::{Comparison, Dilemma, Fact, HitEffect, Purpose, Reason};
use language::Query;

/// The plan and the main reason for the better play. It is empty if there is no reason.
pub fn in_brief(language: Language, query: Query, comparison: &Comparison) -> Doc {
    let Some(&reason) = comparison.reasons.first() else { return Doc::default() };
    // A plan that only names the point would say what the reason is about to say.
    let planned_point = comparison.dilemma.and_then(|dilemma| dilemma.idea.point());
    let repeats = matches!(reason, Reason::Claim { point, .. } if planned_point == Some(point));
    let plan = if repeats { None } else { plan(language, query, comparison) };
    let other = plays::name(language, query, &comparison.other.ranked.play);
    let why = t!(language, "plays-reason", other = other, reason = sentence(language, query, reason));
    Doc::joined([plan.unwrap_or_default(), why], " ")
}

/// The answer to the question that two plays put.
pub fn plan(language: Language, query: Query, comparison: &Comparison) -> Option<Doc> {
    let Dilemma { idea, is_right } = comparison.dilemma?;
    let before = query.position()?;
    let gives_up_nothing = before.mover().occupied().0 & !comparison.best.position.mover().occupied().0 == 0;
    Some(t!(
        language,
        &key("dilemma", idea.code()),
        right = is_right,
        point = idea.point().map_or(0, |point| query.number(Who::Mover, point)),
        game = query.game().name(),
        contact = before.game() == Game::Short && before.has_contact(),
        hits = comparison.best.ranked.play.hits().size() > 0,
        spare = gives_up_nothing
    ))
}

/// What plays that are as good as each other have in common.
pub fn shared(language: Language, query: Query, Dilemma { idea, is_right }: Dilemma) -> Doc {
    let point = idea.point().map_or(0, |point| query.number(Who::Mover, point));
    t!(language, "why-shared", idea = idea.code(), right = is_right, point = point, game = query.game().name())
}

/// What the worse play has going for it.
pub fn concession(language: Language, query: Query, play: &Play, merit: Reason) -> Doc {
    let (what, point, counts) = match merit {
        Reason::Hit { point, .. } => ("hit", point, [0; 2]),
        Reason::Anchor { point, is_new, .. } => (if is_new { "new_anchor" } else { "anchor" }, point, [0; 2]),
        Reason::HomePoint { point, is_new, .. }
        | Reason::Point { point, is_new, .. }
        | Reason::Claim { point, is_new, .. } => (if is_new { "new_point" } else { "point" }, point, [0; 2]),
        Reason::Shots { throws, .. } => ("shots", 0, throws),
        Reason::Count(Fact::Head, _) => ("head", 0, [0; 2]),
        _ => return Doc::default(),
    };
    let play = plays::name(language, query, play);
    let point = query.number(Who::Mover, point);
    t!(language, "why-concession", play = play, what = what, point = point, its = counts[0], best = counts[1])
}

pub fn sentence(language: Language, query: Query, reason: Reason) -> Doc {
    let key = &key("reason", reason.code());
    let who = person(query, Who::Mover);
    let number = |point: Point| query.number(Who::Mover, point);
    match reason {
        Reason::Count(Fact::TheirPips | Fact::OwnPips, pips) => {
            let [best, other] = pips.map(|pips| language.decimal(pips as f32 / THROWS as f32, 1));
            t!(language, key, best = best, other = other, who = who)
        }
        Reason::Count(fact, [best, other]) => {
            let range = if fact == Fact::AnchorMakers { Fact::GOOD_ANCHORS } else { Fact::KEY_POINTS }.map(number);
            let range = format!("{}–{}", range[0].min(range[1]), range[0].max(range[1]));
            t!(language, key, best = best, other = other, who = who, range = range, full = best >= 6 && other < 6)
        }
        Reason::Hit { point, checkers: [best, other], effect } => {
            let hit = t!(
                language,
                key,
                point = number(point),
                pips = point,
                deep = point <= HOME,
                best = best,
                other = other
            );
            let effect = match effect {
                HitEffect::ShutOut => Doc::default(),
                HitEffect::OffTheEdge { prime } => {
                    t!(language, "hit-off-the-edge", length = prime, full = prime >= HOME)
                }
                HitEffect::Several { on_bar } => t!(language, "hit-several", checkers = on_bar, who = who),
                HitEffect::Tempo => t!(language, "hit-tempo", who = who),
            };
            Doc::joined([hit, effect], " ")
        }
        Reason::Shots { throws: [best, other], blots } => {
            let has_second_blot = blots[1] > blots[0].max(1);
            let blots = has_second_blot.then(|| t!(language, "shots-second-blot", best = blots[0], other = blots[1]));
            Doc::joined([t!(language, key, best = best, other = other)].into_iter().chain(blots), " ")
        }
        Reason::HitStops { point, throws } => t!(language, key, point = number(point), throws = throws, who = who),
        Reason::Slot { point, throws, prime } => {
            t!(language, key, point = number(point), throws = throws, length = prime.unwrap_or(0))
        }
        Reason::Dance { on_bar, throws } => t!(language, key, checkers = on_bar, throws = throws, who = who),
        Reason::HomePoint { point, is_new, instead, home_points: [best, other] } => {
            let instead = if best > other { 0 } else { instead.map_or(0, number) };
            t!(language, key, point = number(point), new = is_new, instead = instead, best = best, other = other)
        }
        Reason::Point { point, is_new, blocks } => {
            t!(language, key, point = number(point), new = is_new, die = blocks.unwrap_or(0), who = who)
        }
        Reason::Anchor { point, is_new, instead } => {
            t!(language, key, point = number(point), new = is_new, instead = instead.map_or(0, number))
        }
        Reason::SecondAnchor { point, is_new } => t!(language, key, point = number(point), new = is_new),
        Reason::FillsGap { point } => t!(language, key, point = number(point)),
        Reason::Claim { point, is_new, purpose: first, second, throws } => {
            let claim = t!(language, key, point = number(point), new = is_new);
            let purposes = [first].into_iter().chain(second).map(|found| purpose(language, query, found));
            let threat =
                throws.map(|throws| t!(language, "reason-claim-threat", throws = throws, new = is_new, who = who));
            Doc::joined([claim].into_iter().chain(purposes).chain(threat), " ")
        }
        Reason::Straggler { point, closed } => t!(language, key, point = number(point), closed = closed),
        Reason::TheirEscapes { edge, throws: [best, other] }
        | Reason::OwnEscapes { edge, throws: [best, other] }
        | Reason::Edge { point: edge, throws: [best, other] } => {
            t!(language, key, point = number(edge), best = best, other = other, who = who)
        }
        Reason::Race { lead } => t!(language, key, pips = lead.abs()),
        Reason::Timing { pips, .. } | Reason::BackGameTiming { pips } => {
            let rolls = (pips as f32 / ROLL_PIPS).round() as u32;
            t!(language, key, pips = pips, rolls = rolls, game = query.game().name())
        }
        Reason::RiskLater { throws } => t!(language, key, throws = throws),
        Reason::RiskNow { shots, throws } => t!(language, key, shots = shots, throws = throws),
        Reason::StrongBoard { points } => t!(language, key, points = points, who = who),
        Reason::WeakBoard { points, blots } => t!(language, key, points = points, blots = blots, who = who),
        Reason::Countdown { checkers, crossings } => {
            t!(language, key, checkers = checkers, rolls = checkers.div_ceil(2), crossings = crossings, who = who)
        }
        Reason::GammonsWon(shares)
        | Reason::GammonsLost(shares)
        | Reason::KoksWon(shares)
        | Reason::KoksLost(shares) => {
            let [best, other] = shares.map(|share| language.percent(share, 0));
            t!(language, key, best = best, other = other)
        }
    }
}

fn purpose(language: Language, query: Query, purpose: Purpose) -> Doc {
    let who = person(query, Who::Mover);
    let key = &key("purpose", purpose.code());
    match purpose {
        Purpose::InTheirHome => t!(language, key, who = who),
        Purpose::TakesNumber { die } => t!(language, key, die = die, who = who),
        Purpose::HeadExit { die, checkers } => t!(language, key, die = die, checkers = checkers),
        Purpose::Cramps { from, die, closed } => {
            t!(language, key, point = query.number(Who::Mover, from), die = die, closed = closed, who = who)
        }
        Purpose::SplitsRow { length } | Purpose::Link { length } => t!(language, key, length = length, who = who),
        Purpose::Crossing { checkers } | Purpose::InTheWay { checkers } => {
            t!(language, key, checkers = checkers, who = who)
        }
    }
}

fn key(prefix: &str, code: &str) -> String {
    format!("{prefix}-{}", code.replace('_', "-"))
}
