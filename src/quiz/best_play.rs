//! Questions about the best play of a roll.

use engine::evaluator::Evaluator;
use engine::{Depth, Ranked, Search};
use fastrand::Rng;
use nardy::Situation;

use super::question::{Kind, Level, Question};
use crate::report::Report;
use language::Query;

pub(super) const MAX_PLAYS: usize = 4;
/// A play that loses more than this would tempt nobody.
const IMPLAUSIBLE: f32 = 0.35;
/// The least by which the best play of a club's own position has to lead.
const CLEAR: f32 = 0.04;

/// The question, if the game is still open, the best play leads by what the level asks, and the coach can say why.
pub(super) fn of_level(query: Query, level: Level, random: &mut Rng) -> Option<Question> {
    let situation = query.situation().filter(|situation| situation.position.has_contact())?;
    let (least, most) = level.pick([(0.11, 0.25), (0.07, 0.14), (0.05, 0.09)]);
    let has_margin = |plays: &[Ranked]| margin(plays).is_some_and(|margin| (least..most).contains(&margin));
    // The quick look saves a search on most positions.
    let quick = plausible(engine::rank_plays(situation, query.subject.dice?, Depth::Plies(0)));
    if quick.len() < 3 || !has_margin(&quick) || !(0.15..0.85).contains(&quick[0].chances.win) {
        return None;
    }
    let report = Report::new(query, Depth::Plies(2));
    let plays = confirmed(situation, report.plays()).filter(|plays| plays.len() >= 3 && has_margin(plays))?;
    let (comparison, _) = report.comparison(&[])?;
    (!comparison.reasons.is_empty()).then(|| ask(query, situation, level, &plays, random))
}

/// The question about a club's own position, unless the play is forced or two are too close.
pub(super) fn about(query: Query, random: &mut Rng) -> Option<Question> {
    let situation = query.situation()?;
    let plays = confirmed(situation, Report::new(query, Depth::Plies(2)).plays())?;
    (margin(&plays)? >= CLEAR).then(|| ask(query, situation, Level::Medium, &plays, random))
}

fn margin(ranked: &[Ranked]) -> Option<f32> {
    Some(ranked.first()?.equity - ranked.get(1)?.equity)
}

/// The best two, and those after them that are not absurd.
fn plausible(mut ranked: Vec<Ranked>) -> Vec<Ranked> {
    let close = ranked.iter().take_while(|play| ranked[0].equity - play.equity <= IMPLAUSIBLE).count();
    ranked.truncate(close.clamp(2, MAX_PLAYS));
    ranked
}

/// The plausible plays of a ranking, each valued at two plies, which a search spends only on those that are close.
/// `None` if that puts another play first.
fn confirmed(situation: Situation, ranking: &[Ranked]) -> Option<Vec<Ranked>> {
    let mut deep = plausible(ranking.to_vec());
    Evaluator::for_position(situation.position, |evaluator| {
        let mut search = Search::new(evaluator, situation);
        for ranked in deep.iter_mut().filter(|ranked| ranked.depth < Depth::Plies(2)) {
            *ranked = search.rank(ranked.play, 2);
        }
    });
    deep.sort_by(|a, b| b.equity.total_cmp(&a.equity));
    deep.first()?.play.is_same_as(&ranking[0].play).then(|| plausible(deep))
}

fn ask(query: Query, situation: Situation, level: Level, plays: &[Ranked], random: &mut Rng) -> Question {
    let mut options: Vec<_> = plays.iter().map(|ranked| Question::option_of(situation.position, ranked.play)).collect();
    let answer = options[0];
    random.shuffle(&mut options);
    Question { kind: Kind::Play, level, query, after: None, options, answer, made: None }
}
