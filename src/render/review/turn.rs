//! One turn of a reviewed game: its words and its board.

use engine::Choice;
use nardy::Play;

use super::View;
use crate::render::picture::Board;
use crate::render::{Doc, Language, Page, plays, t, why};
use crate::review::{CubeReason, GradedTurn, Placed};
use language::Query;

/// The choice's name in JSON and in templates.
pub fn choice_name(choice: Choice) -> &'static str {
    match choice {
        Choice::Play(_) => "play",
        Choice::NoDouble => "no_double",
        Choice::Double => "double",
        Choice::Take => "take",
        Choice::Pass => "pass",
        Choice::Beaver => "beaver",
    }
}

pub fn choice(language: Language, query: Query, choice: Choice) -> Doc {
    match choice {
        Choice::Play(play) if !play.moves().is_empty() => Doc::text(&plays::name(language, query, &play)),
        _ => t!(language, "review-choice", choice = choice_name(choice)),
    }
}

/// What was done, after the dice if there were any. `query` is the turn's as the reader sees it: [`View::query`].
pub fn deed(language: Language, query: Query, turn: &GradedTurn) -> Doc {
    let done = match turn.made {
        Some(made) => choice(language, query, made),
        None => t!(language, "review-choice", choice = if turn.is_illegal { "illegal" } else { "unplayed" }),
    };
    match turn.query.subject.dice {
        Some(dice) => t!(language, "review-roll", high = dice.high(), low = dice.low(), play = done),
        None => done,
    }
}

/// An error in one sentence.
pub fn fault(language: Language, query: Query, turn: &GradedTurn) -> Doc {
    let (Some(made), Some(best)) = (turn.made, turn.best) else { return Doc::default() };
    let win = language.percent(turn.wins[0], 0);
    match made {
        Choice::Play(_) => {
            t!(language, "review-fault-play", made = deed(language, query, turn), best = choice(language, query, best))
        }
        _ => {
            let fault =
                t!(language, "review-fault-cube", made = choice_name(made), best = choice_name(best), win = win);
            let Some(reason) = turn.cube_reason else { return fault };
            let (why, share) = match reason {
                CubeReason::Market(share) => ("market", share.max(0.01)),
                CubeReason::Pass => ("pass", 0.0),
                CubeReason::TooGood => ("too_good", 0.0),
                CubeReason::Score => ("score", 0.0),
            };
            t!(language, "review-fault-because", fault = fault, why = why, share = language.percent(share, 0))
        }
    }
}

/// The chance from which a double or a take is right, where it plainly bears out that the choice was an error.
fn threshold(turn: &GradedTurn) -> Option<f32> {
    let threshold = turn.threshold?;
    let had_enough = matches!(turn.made?, Choice::NoDouble | Choice::Pass);
    let margin = if had_enough { turn.wins[0] - threshold } else { threshold - turn.wins[0] };
    (margin >= 0.01).then_some(threshold)
}

/// How bad an error is, and both choices.
pub fn verdict(language: Language, query: Query, turn: &GradedTurn) -> Doc {
    let size = t!(language, "review-size", blunder = turn.is_blunder(), loss = language.decimal(turn.loss, 3));
    let Some(best) = turn.best_play() else {
        let threshold = threshold(turn).map(|threshold| {
            t!(language, "review-threshold", take = turn.answers_double(), win = language.percent(threshold, 0))
        });
        let fault = t!(language, "review-sentence", text = fault(language, query, turn));
        return Doc::lines([size, fault, threshold.unwrap_or_default()]);
    };
    let [made_win, best_win] = turn.wins.map(|win| language.percent(win, 1));
    let reason = turn.play().map(|made| why::in_brief(language, query, best, made));
    let best = plays::name(language, query, &best);
    let made = t!(language, "review-made", made = deed(language, query, turn), win = made_win);
    let cause = turn.cause.map(|cause| why::cause(language, query, cause));
    let best = t!(language, "review-best", best = best, win = best_win);
    Doc::lines([size, made, best, reason.unwrap_or_default(), cause.unwrap_or_default()])
}

/// The board before the turn, with the arrows of `play`.
pub fn board(view: View, turn: &GradedTurn, play: Option<Play>) -> Board {
    let query = view.query(turn);
    let on_roll = if turn.answers_double() { turn.player.opponent() } else { turn.player };
    Board {
        names: Some([on_roll, on_roll.opponent()].map(|player| view.short_name(player))),
        cubeless: !view.review.uses_cube,
        arrows: play.as_ref().map(plays::arrows).unwrap_or_default(),
        ..Board::new(view.style, query)
    }
}

/// The mistake that is `index` of `count`, with the arrows of the play made or of the best.
pub fn mistake(view: View, mistake: Placed, [index, count]: [usize; 2], shows_made: bool) -> Page {
    let language = view.language();
    let turn = mistake.turn;
    let place = t!(
        language,
        "review-mistake",
        place = index + 1,
        count = count,
        game = mistake.game.number,
        turn = mistake.number,
        name = view.name(turn.player)
    );
    let arrows = turn.is_roll().then(|| t!(language, "review-arrows", made = shows_made));
    let play = if shows_made { turn.play() } else { turn.best_play() };
    let picture = board(view, turn, play).picture();
    Page {
        text: Doc::lines([
            verdict(language, view.query(turn), turn),
            Doc::joined([place, arrows.unwrap_or_default()], " "),
        ]),
        picture,
    }
}
