//! Questions from a person's own mistakes. The query's writer is the one who made the mistake.

use engine::{Depth, ERROR};
use fastrand::Rng;
use language::play::WrittenTurn;
use nardy::Play;

use super::best_play::MAX_PLAYS;
use super::{Kind, Level, Question};
use crate::report::Report;
use language::Query;

/// The other options trail the best by this much, so that none of them is as good after all.
const CLEARLY_WORSE: f32 = 2.0 * ERROR;

fn question(kind: Kind, query: Query, options: Vec<i32>, [answer, made]: [i32; 2]) -> Question {
    let query = query.with_dark_checkers(false);
    Question { kind, level: Level::Medium, query, after: None, options, answer, made: Some(made) }
}

/// Whether to double, or if the query has a double on offer, whether to take.
pub fn cube(query: Query, is_yes: bool) -> Question {
    let kind = if query.subject.doubled { Kind::Take } else { Kind::Double };
    question(kind, query, vec![1, 0], [is_yes, !is_yes].map(i32::from))
}

/// The best play, the one made, and the likeliest of the other wrong ones.
pub fn play(query: Query, made: Play, best: Play, random: &mut Rng) -> Option<Question> {
    let situation = query.situation()?;
    let option = |play: Play| Question::option_of(situation.position, play);
    let known = [best, made].map(option);
    let ranked = engine::rank_plays(situation, query.subject.dice?, Depth::Plies(2));
    let bar = ranked.iter().find(|ranked| ranked.play.is_same_as(&best))?.equity - CLEARLY_WORSE;
    let others = ranked.iter().filter(|ranked| ranked.equity < bar).map(|ranked| option(ranked.play));
    let mut options: Vec<_> =
        known.into_iter().chain(others.filter(|one| !known.contains(one))).take(MAX_PLAYS).collect();
    random.shuffle(&mut options);
    Some(question(Kind::Play, query, options, known))
}

/// The place among the options, from 1, of a play; 0 for a legal play that is not among them.
pub fn typed_play(question: &Question, written: &WrittenTurn) -> Option<i32> {
    let play = Report::new(question.query, Depth::Plies(0)).named_play(written).ok()?;
    let option = Question::option_of(question.position(), play);
    Some(question.options.iter().zip(1..).find(|&(&one, _)| one == option).map_or(0, |(_, place)| place))
}
