//! From a record to its review. Each step is judged alone, so the steps can be shared among threads.

use engine::cube::{LONGEST_MATCH, MatchTable};
use engine::{Basis, Choice, Depth, Grade, Luck};
use nardy::{Action, Phase, Player, State, Who};
use rayon::prelude::*;

use super::{Deed, GameReview, Review, Turn};
use crate::coach::cube::Advice;
use crate::coach::why::Cause;
use crate::notation::Query;
use crate::records::{GameRecord, Record, Step};

struct Judged {
    grade: Option<Grade>,
    luck: Option<Luck>,
}

/// On this thread. `progress` is called after each step, and stops the review by failing.
pub fn review<E>(record: &Record, depth: Depth, mut progress: impl FnMut() -> Result<(), E>) -> Result<Review, E> {
    let judged = record.steps().map(|step| progress().map(|()| judge(record, step, depth)));
    Ok(assemble(record, judged.collect::<Result<_, _>>()?))
}

/// The same review, on all cores.
pub fn review_in_parallel(record: &Record, depth: Depth, progress: impl Fn() + Sync) -> Review {
    let steps: Vec<_> = record.steps().collect();
    let judged = steps.par_iter().with_max_len(8).map(|step| judge(record, step, depth)).inspect(|_| progress());
    assemble(record, judged.collect())
}

fn judge(record: &Record, step: &Step, depth: Depth) -> Judged {
    if step.state.phase() == Phase::LastRoll {
        return Judged { grade: None, luck: None };
    }
    let dice = if let Action::Roll(dice) = step.action { Some(dice) } else { None };
    let is_choice = record.uses_cube || dice.is_none();
    Judged {
        grade: is_choice.then(|| engine::grade_quickly(step.state, step.action, depth)).flatten(),
        luck: dice.map(|dice| engine::luck(step.state, dice)),
    }
}

fn assemble(record: &Record, judged: Vec<Judged>) -> Review {
    let mut judged = judged.into_iter();
    let games = record.games.iter().map(|game| {
        let mut turns = Vec::new();
        for (step, judged) in game.steps.iter().zip(&mut judged) {
            add(&mut turns, step, &judged, |equity| standing(record, game, step.state, equity));
        }
        let won =
            Player::BOTH.map(|player| game.victory.filter(|won| won.winner == player).map_or(0, |won| won.points));
        let resigned = game.victory.is_some_and(|victory| victory.resigned);
        GameReview { number: game.number, score: game.score, won, resigned, drawn: game.is_drawn(), turns }
    });
    Review {
        game: record.game,
        names: record.names.clone(),
        event: record.event.clone(),
        length: record.length,
        uses_cube: record.uses_cube,
        games: games.collect(),
        aided: record.steps().filter(|step| step.is_aided).count(),
        broken: record.broken.clone(),
        caveats: record.caveats.clone(),
        is_played_here: false,
    }
}

/// Adds what a step comes to. `standing` takes the equity of the side on roll.
fn add(turns: &mut Vec<Turn>, step: &Step, judged: &Judged, standing: impl Fn(f32) -> f32) {
    let state = step.state;
    let before = turns.last().map_or_else(|| standing(0.0), |turn| turn.standing);
    let turn = |player: Player, made: Deed, grade: Option<Grade>| Turn {
        player,
        query: query(state, player),
        made,
        best: grade.map(|grade| grade.best),
        loss: grade.map_or(0.0, |grade| grade.loss),
        is_decision: !step.is_aided && grade.is_some_and(|grade| grade.is_decision),
        wins: grade.map(|grade| wins(&grade, player == state.turn())).unwrap_or_default(),
        cause: grade.and_then(|grade| cause(state, &grade)),
        threshold: grade.and_then(|grade| threshold(state, &grade)),
        luck: 0.0,
        standing: before,
        comment: step.comment.clone(),
    };
    let chosen = |choice| turn(state.actor(), Deed::Chosen(choice), judged.grade);
    match step.action {
        // It shows in the result.
        Action::Roll(_) if state.phase() == Phase::LastRoll => {}
        Action::Roll(dice) => {
            if judged.grade.is_some_and(|grade| grade.is_decision) {
                turns.push(Turn { comment: String::new(), ..chosen(Choice::NoDouble) });
            }
            let Luck { equity, luck } = judged.luck.unwrap_or_default();
            let rolled = turn(state.turn(), Deed::Unplayed, None);
            turns.push(Turn {
                query: Query { dice: Some(dice), ..rolled.query },
                luck,
                standing: standing(equity),
                ..rolled
            });
        }
        Action::Play(_) | Action::Misplay(_) => {
            let made =
                if let Action::Play(play) = step.action { Deed::Chosen(Choice::Play(play)) } else { Deed::Illegal };
            let mut played = turn(state.turn(), made, judged.grade);
            // A game that is followed from a position with dice has no roll before its first play.
            if let Some(rolled) = turns.pop_if(|last| last.made == Deed::Unplayed) {
                played.luck = rolled.luck;
            }
            played.standing += standing(-played.loss) - standing(0.0);
            turns.push(played);
        }
        Action::Double => turns.push(chosen(Choice::Double)),
        // The answer to a beaver is not graded, and shows in the cube of the next turn.
        _ if state.phase() != Phase::Doubled => {}
        Action::Take => turns.push(chosen(Choice::Take)),
        Action::Pass => turns.push(chosen(Choice::Pass)),
        Action::Beaver => turns.push(chosen(Choice::Beaver)),
        Action::Resign(..) => {}
    }
}

fn query(state: State, player: Player) -> Query {
    Query {
        dice: state.dice(),
        writer: if player == state.turn() { Who::Mover } else { Who::Other },
        dark: player == Player::Second,
        doubled: state.phase() == Phase::Doubled,
        ..state.situation().into()
    }
}

fn wins(grade: &Grade, is_on_roll: bool) -> [f32; 2] {
    match grade.basis {
        Basis::Plays { best, made } => [made.chances.win, best.chances.win],
        Basis::Cube(doubler) => [if is_on_roll { doubler.chances.win } else { doubler.chances.lose() }; 2],
    }
}

fn cause(state: State, grade: &Grade) -> Option<Cause> {
    let Basis::Plays { best, made } = grade.basis else { return None };
    Cause::of(state.situation(), [best, made]).filter(|_| grade.is_error())
}

fn threshold(state: State, grade: &Grade) -> Option<f32> {
    let Basis::Cube(doubler) = grade.basis else { return None };
    let decision = doubler.decision.filter(|_| grade.is_error())?;
    let window = Advice::of(state.position().game(), state.situation(), doubler.chances, decision).window;
    match [grade.made, grade.best] {
        [Choice::Double | Choice::NoDouble, _] => window.doubling_point,
        choices => choices.contains(&Choice::Pass).then_some(window.take_point),
    }
}

/// [`Turn::standing`] where the side on roll has `equity`.
fn standing(record: &Record, game: &GameRecord, state: State, equity: f32) -> f32 {
    let seen = state.seen_by(Player::First);
    let equity = if state.turn() == Player::First { equity } else { -equity };
    let cube = seen.cube.value();
    match seen.stakes.score().filter(|score| score.length() <= LONGEST_MATCH) {
        Some(score) => {
            let [won, lost] =
                [[cube, 0], [0, cube]].map(|points| MatchTable::under(record.game, seen.doubling).after(score, points));
            (lost + (equity + 1.0) / 2.0 * (won - lost)).clamp(0.0, 1.0)
        }
        None => game.score[0] as f32 - game.score[1] as f32 + equity * cube as f32,
    }
}
