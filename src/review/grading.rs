//! From a record to its review. Each step is judged alone, so the steps can be shared among threads.

use engine::cube::{Action as CubeAction, LONGEST_MATCH, MatchTable};
use engine::{Basis, Choice, Depth, Grade, Luck};
use nardy::{Action, Cost, Credit, GameLog, GameStep, Phase, Player, State, Who};
use rayon::prelude::*;

use super::{CubeReason, GameReview, GradedTurn, Review};
use crate::coach::cube::{Advice, Ground, market_losers};
use crate::coach::rolls::THROWS;
use crate::coach::why::Cause;
use crate::records::Record;
use language::Query;

/// What the engine has found out about one step.
#[derive(Default)]
struct Graded {
    grade: Option<Grade>,
    luck: Option<Luck>,
    cube_reason: Option<CubeReason>,
}

/// Reviews a match on this thread. `progress` is called before each step, and stops the review by failing.
pub fn review<E>(record: &Record, depth: Depth, mut progress: impl FnMut() -> Result<(), E>) -> Result<Review, E> {
    let graded = record.log.steps().map(|step| progress().map(|()| grade(step, depth)));
    Ok(assemble(record, graded.collect::<Result<_, _>>()?))
}

/// Reviews a match on all cores, with the same result as [`review`].
pub fn review_in_parallel(record: &Record, depth: Depth, progress: impl Fn() + Sync) -> Review {
    let steps: Vec<_> = record.log.steps().collect();
    let graded = steps.par_iter().with_max_len(8).map(|step| grade(step, depth)).inspect(|_| progress());
    assemble(record, graded.collect())
}

fn grade(step: &GameStep, depth: Depth) -> Graded {
    if step.state.phase() == Phase::LastRoll {
        return Graded::default();
    }
    let dice = if let Action::Roll(dice) = step.action { Some(dice) } else { None };
    // An action that was made for the player counts only if it counted on the last card of the game.
    let graded = || engine::grade_quickly(step.state, step.action, depth);
    let grade = match step.credit {
        Credit::Automatic(Cost { is_decision: false, .. }) => None,
        Credit::Automatic(_) => graded().map(|grade| Grade { is_decision: true, ..grade }),
        Credit::Ungraded | Credit::Own(_) | Credit::Aided => graded(),
    };
    Graded {
        grade,
        luck: dice.map(|dice| engine::luck(step.state, dice)),
        cube_reason: grade.and_then(|grade| cube_reason(step.state, &grade)),
    }
}

fn assemble(record: &Record, graded: Vec<Graded>) -> Review {
    let log = &record.log;
    let mut graded = graded.into_iter();
    let games = log.games().iter().map(|game| {
        let mut turns = Vec::new();
        for (step, graded) in game.steps().iter().zip(&mut graded) {
            add(&mut turns, step, &graded, |equity| standing(game, step.state, equity));
        }
        let resigned = game.victory().is_some_and(|victory| victory.resigned);
        GameReview {
            number: game.number,
            score: game.score,
            won: game.points_won(),
            resigned,
            drawn: game.is_drawn(),
            turns,
        }
    });
    Review {
        game: log.game(),
        names: log.names(),
        event: record.event.clone(),
        length: log.length(),
        uses_cube: log.has_cube(),
        games: games.collect(),
        aided: log.steps().filter(|step| step.credit == Credit::Aided).count(),
        broken: record.broken.clone(),
        caveats: record.caveats.clone(),
        is_played_here: false,
    }
}

/// Adds what a step comes to. `standing` takes the equity of the side on roll.
fn add(turns: &mut Vec<GradedTurn>, step: &GameStep, graded: &Graded, standing: impl Fn(f32) -> f32) {
    let state = step.state;
    let before = turns.last().map_or_else(|| standing(0.0), |turn| turn.standing);
    let turn = |player: Player, made: Option<Choice>, grade: Option<Grade>| GradedTurn {
        player,
        query: query(state, player),
        made,
        is_illegal: matches!(step.action, Action::Misplay(_)),
        best: grade.map(|grade| grade.best),
        loss: grade.map_or(0.0, |grade| grade.loss),
        is_decision: step.credit != Credit::Aided && grade.is_some_and(|grade| grade.is_decision),
        wins: grade.map(|grade| wins(&grade, player == state.turn())).unwrap_or_default(),
        cause: grade.and_then(|grade| cause(state, &grade)),
        threshold: grade.and_then(|grade| threshold(state, &grade)),
        cube_reason: grade.and(graded.cube_reason),
        luck: 0.0,
        standing: before,
        comment: step.comment.clone(),
    };
    let chosen = |choice| turn(state.actor(), Some(choice), graded.grade);
    match (state.phase(), step.action) {
        // A last roll and a resignation show in the result, and the answer to a beaver in the cube of the next turn.
        (Phase::LastRoll, _)
        | (_, Action::Resign(..))
        | (Phase::Beavered(_), Action::Take | Action::Pass | Action::Beaver) => {}
        (_, Action::Roll(dice)) => {
            if graded.grade.is_some_and(|grade| grade.is_decision) {
                turns.push(GradedTurn { comment: String::new(), ..chosen(Choice::NoDouble) });
            }
            let Luck { equity, luck } = graded.luck.unwrap_or_default();
            let rolled = turn(state.turn(), None, None);
            turns.push(GradedTurn {
                query: rolled.query.with_dice(Some(dice)),
                luck,
                standing: standing(equity),
                ..rolled
            });
        }
        (_, Action::Play(_) | Action::Misplay(_)) => {
            let made = if let Action::Play(play) = step.action { Some(Choice::Play(play)) } else { None };
            let mut played = turn(state.turn(), made, graded.grade);
            // The play takes the place of its roll.
            played.luck = turns.pop().map_or(0.0, |rolled| rolled.luck);
            played.standing += standing(-played.loss) - standing(0.0);
            turns.push(played);
        }
        (_, Action::Double) => turns.push(chosen(Choice::Double)),
        (_, Action::Take) => turns.push(chosen(Choice::Take)),
        (_, Action::Pass) => turns.push(chosen(Choice::Pass)),
        (_, Action::Beaver) => turns.push(chosen(Choice::Beaver)),
    }
}

fn query(state: State, player: Player) -> Query {
    Query::from(state.situation())
        .with_dice(state.dice())
        .written_by(if player == state.turn() { Who::Mover } else { Who::Other })
        .with_dark_checkers(player == Player::Second)
        .with_double_offered(state.phase() == Phase::Doubled)
}

fn wins(grade: &Grade, is_on_roll: bool) -> [f32; 2] {
    match grade.basis {
        Basis::Plays { best, made } => [made.chances.win, best.chances.win],
        Basis::Cube(doubler) => [if is_on_roll { doubler.chances.win } else { doubler.chances.lose() }; 2],
    }
}

fn cause(state: State, grade: &Grade) -> Option<Cause> {
    match grade.basis {
        Basis::Plays { best, made } if grade.is_error() => Cause::of(state.situation(), [best, made]),
        _ => None,
    }
}

/// The advice that an error with the cube went against.
fn advice(state: State, grade: &Grade) -> Option<Advice> {
    match grade.basis {
        Basis::Cube(doubler) if grade.is_error() => {
            Some(Advice::of(state.position().game(), state.situation(), doubler.chances, doubler.decision?))
        }
        _ => None,
    }
}

fn threshold(state: State, grade: &Grade) -> Option<f32> {
    let window = advice(state, grade)?.window;
    match [grade.made, grade.best] {
        [Choice::Double | Choice::NoDouble, _] => window.doubling_point,
        choices => choices.contains(&Choice::Pass).then_some(window.take_point),
    }
}

fn cube_reason(state: State, grade: &Grade) -> Option<CubeReason> {
    let advice = advice(state, grade)?;
    match (grade.made, advice.action) {
        (Choice::NoDouble, CubeAction::DoublePass) => Some(CubeReason::Pass),
        (Choice::NoDouble, CubeAction::DoubleTake) => {
            let losers = market_losers(state.situation());
            (losers > 0).then(|| CubeReason::Market(losers as f32 / THROWS.pow(2) as f32))
        }
        (Choice::Double, CubeAction::TooGood) => Some(CubeReason::TooGood),
        (Choice::Double, _) => (advice.for_doubler == Ground::Score).then_some(CubeReason::Score),
        _ => None,
    }
}

/// [`GradedTurn::standing`] where the side on roll has `equity`.
fn standing(game: &GameLog, state: State, equity: f32) -> f32 {
    let seen = state.seen_by(Player::First);
    let equity = if state.turn() == Player::First { equity } else { -equity };
    let cube = seen.cube.value();
    match seen.stakes.score().filter(|score| score.length() <= LONGEST_MATCH) {
        Some(score) => {
            let [won, lost] = [[cube, 0], [0, cube]]
                .map(|points| MatchTable::under(seen.position.game(), seen.rules()).after(score, points));
            (lost + (equity + 1.0) / 2.0 * (won - lost)).clamp(0.0, 1.0)
        }
        None => game.score[0] as f32 - game.score[1] as f32 + equity * cube as f32,
    }
}
