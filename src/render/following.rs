//! The turns of a followed game in words.

use engine::{Choice, Grade};
use nardy::{Outcome, Player, Who};

use super::{Doc, Language, errors, names, person, plays, t};
use crate::follow::{Ending, Refusal, Turn};
use language::Query;

/// A turn and its mistakes. `number` is its place in a long message.
pub fn turn(language: Language, number: Option<usize>, turn: &Turn, mistakes: &[Grade]) -> Doc {
    let query = turn.before;
    let mover = person(query, Who::Mover);
    let other = person(query, Who::Other);
    let deed = match &turn.choice {
        Choice::Play(play) if play.moves().is_empty() => t!(language, "turn-no-move", who = mover),
        Choice::Play(play) => {
            let play = plays::name(language, query, play);
            match turn.rolls[..] {
                [dice] => t!(language, "turn-roll-play", who = mover, dice = names::dice(dice), play = play),
                _ => t!(language, "turn-play", who = mover, play = play),
            }
        }
        Choice::NoDouble => Doc::default(),
        Choice::Double => t!(language, "turn-double", who = mover),
        Choice::Take => t!(language, "turn-take", who = other),
        Choice::Pass => t!(language, "turn-pass", who = other),
        Choice::Beaver => t!(language, "turn-beaver", who = other),
    };
    let number = number.map(|number| Doc::text(&format!("{number}.")));
    // The play's own mistake comes next to the play, and a missed double after both.
    let mistakes = mistakes.iter().rev().map(|grade| mistake(language, query, grade));
    Doc::joined(number.into_iter().chain([deed]).chain(mistakes), " ")
}

fn mistake(language: Language, query: Query, grade: &Grade) -> Doc {
    let blunder = grade.is_blunder();
    let loss = language.decimal(grade.loss, 3);
    let better = match grade.best {
        Choice::Double => return t!(language, "turn-missed-double", blunder = blunder, loss = loss),
        Choice::Play(play) if !grade.is_error() => {
            let best = plays::name(language, query, &play);
            return t!(language, "turn-cashed", who = person(query, Who::Mover), best = best);
        }
        Choice::Play(play) => t!(language, "turn-better-play", best = plays::name(language, query, &play)),
        Choice::NoDouble => t!(language, "turn-instead", action = "wait"),
        Choice::Take if grade.made == Choice::Beaver => t!(language, "turn-instead-of-beaver"),
        Choice::Take => t!(language, "turn-instead", action = "take"),
        Choice::Beaver => t!(language, "turn-missed-beaver"),
        Choice::Pass => t!(language, "turn-instead", action = "pass"),
    };
    Doc::joined([t!(language, "turn-mistake", blunder = blunder, loss = loss), better], " ")
}

pub fn ending(language: Language, ending: Ending) -> Doc {
    let over = ending.next_game.is_none();
    let score =
        ending.score.map(|[mine, theirs]| t!(language, "game-score", mine = mine, theirs = theirs, over = over));
    let result = match ending.outcome {
        Some(Outcome { winner, win, points, .. }) => {
            t!(language, "game-over", won = winner == Player::First, size = win.points(), points = points)
        }
        None => t!(language, "game-drawn"),
    };
    Doc::lines([result, score.unwrap_or_default()])
}

/// Why the turn written as `piece` cannot be made.
pub fn refusal(language: Language, query: Query, refusal: Refusal, piece: &str) -> Doc {
    match refusal {
        Refusal::Illegal(illegal) => errors::illegal(language, query, illegal),
        Refusal::Unreadable => t!(language, "play-unreadable", piece = piece, game = query.game().name()),
        Refusal::NoBoard => t!(language, "error-needs-board"),
        Refusal::OutOfTurn(nardy::Refusal::NotDoubled) => t!(language, "play-not-doubled"),
        Refusal::OutOfTurn(nardy::Refusal::AnswerFirst) => t!(language, "play-answer-first"),
        Refusal::OutOfTurn(nardy::Refusal::GameOver) => t!(language, "play-game-over"),
        Refusal::OutOfTurn(nardy::Refusal::CannotBeaver) => t!(language, "play-cannot-beaver"),
        Refusal::OutOfTurn(_) if !query.has_cube() => t!(language, "play-no-cube"),
        // A written turn is a whole one, with a legal play, so only a double is left to be refused.
        Refusal::OutOfTurn(_) => t!(language, "play-cannot-double"),
    }
}
