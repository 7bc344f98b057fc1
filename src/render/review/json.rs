//! A review as JSON, for scripts. Pairs have the file's left player first.

use engine::Choice;
use nardy::Player;
use serde_json::{Value, json};

use super::{problems, turn};
use crate::records::{Break, Error, Place};
use crate::render::json::{self, figure};
use crate::render::{Doc, Language, plays};
use crate::review::{GameReview, GradedTurn, Level, Review, Tally};
use language::position_text;

/// Each game that could not be read has a warning, and the first of them is the `error` as well.
pub fn review(language: Language, review: &Review) -> Value {
    let mut answer = json!({
        "game": review.game,
        "length": review.length,
        "event": review.event,
        "uses_cube": review.uses_cube,
        "score": review.score(),
        "players": Player::BOTH.map(|one| player(review, one)),
        "better": review.better_player().flatten().map(Player::index),
        "games": review.games.iter().map(|one| game(language, one)).collect::<Vec<_>>(),
    });
    let said = |code: &str, text: &Doc| json::error(code, text)["error"].take();
    let located = |code: &str, broken: &Break| {
        let mut problem = said(code, &problems::skipped_game(language, broken));
        locate(&mut problem, broken);
        problem
    };
    let skipped = review.broken.iter().map(|broken| located("skipped_game", broken));
    let caveats = review.caveats.iter().map(|&caveat| problems::caveat(language, caveat));
    answer["warnings"] = skipped.chain(caveats.map(|(code, text)| said(code, &text))).collect();
    if let Some(broken) = review.broken.first() {
        answer["error"] = located("bad_match", broken);
    }
    answer
}

pub fn error(language: Language, error: &Error) -> Value {
    let mut answer = json::error(error.code(), &problems::error(language, error));
    if let Error::Broken(broken) = error {
        locate(&mut answer["error"], broken);
    }
    answer
}

fn locate(problem: &mut Value, broken: &Break) {
    problem["game"] = broken.game.into();
    match broken.place {
        Place::Line(line) => problem["line"] = line.into(),
        Place::Turn(turn) => problem["turn"] = turn.into(),
    }
}

fn player(review: &Review, player: Player) -> Value {
    let rating = review.rating(player);
    let overall = rating.overall();
    let part =
        |tally: Tally| json!({"pr": tally.pr().map(figure), "decisions": tally.decisions, "loss": figure(tally.loss)});
    json!({
        "name": review.names[player.index()],
        "pr": overall.pr().map(figure),
        "level": overall.pr().map(|pr| Level::of(pr).name()),
        "decisions": overall.decisions,
        "errors": rating.errors,
        "blunders": rating.blunders,
        "luck": figure(rating.luck),
        "checkers": part(rating.checkers),
        "cube": part(rating.cube),
    })
}

fn game(language: Language, game: &GameReview) -> Value {
    json!({
        "number": game.number,
        "score": game.score,
        "winner": game.winner().map(Player::index),
        "points": game.won[0].max(game.won[1]),
        "resigned": game.resigned,
        "drawn": game.drawn,
        "turns": game.turns.iter().map(|one| turn(language, one)).collect::<Vec<_>>(),
    })
}

fn turn(language: Language, turn: &GradedTurn) -> Value {
    let name = |choice: Choice| match choice {
        Choice::Play(play) => plays::name(language, turn.query, &play),
        _ => turn::choice_name(choice).to_owned(),
    };
    let made = turn.made;
    let kind = match made {
        Some(Choice::Beaver) => "take",
        made => made.map_or("play", turn::choice_name),
    };
    let mut answer = json!({
        "player": turn.player.index(),
        "kind": kind,
        "position": position_text(turn.position()),
        "dice": turn.query.subject.dice,
        "made": made.map(name),
        "best": turn.best.or(made).map(name),
        "loss": figure(turn.loss),
        "decision": turn.is_decision,
        "query": turn.query.to_string(),
    });
    if turn.is_roll() {
        answer["luck"] = figure(turn.luck);
    }
    if turn.is_illegal {
        answer["illegal"] = true.into();
    }
    if !turn.comment.is_empty() {
        answer["comment"] = turn.comment.as_str().into();
    }
    answer
}
