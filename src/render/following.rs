//! The turns of a followed game in words.

use nardy::Who;

use super::{Html, Language, errors, person, plays, t};
use crate::follow::{Deed, Ending, Mistake, Refusal, Turn};
use crate::notation::Query;

/// A mistake that loses this much equity is a blunder.
const BLUNDER: f32 = 0.12;

pub fn turn(language: Language, turn: &Turn, mistake: Option<Mistake>) -> Html {
    let query = turn.before;
    let (mover, other) = (person(query, Who::Mover), person(query, Who::Other));
    let (told, instead) = match &turn.deed {
        Deed::Play(play, _) if play.moves().is_empty() => (t!(language, "turn-no-move", who = mover), ""),
        Deed::Play(play, rolls) => {
            let dice = if let [dice] = rolls[..] { format!("{dice}: ") } else { String::new() };
            (t!(language, "turn-play", who = mover, play = dice + &plays::name(language, query, play)), "")
        }
        Deed::Double => (t!(language, "turn-double", who = mover), "wait"),
        Deed::Take => (t!(language, "turn-take", who = other), "pass"),
        Deed::Pass => (t!(language, "turn-pass", who = other), "take"),
    };
    let mistake = mistake.map(|Mistake { loss, best }| {
        let best = best.map_or_else(
            || t!(language, "turn-instead", action = instead),
            |best| Html::escaped(&plays::name(language, query, &best)),
        );
        t!(language, "play-mistake", blunder = loss >= BLUNDER, loss = language.decimal(loss, 3), best = best)
    });
    Html::joined([told, mistake.unwrap_or_default()], " ")
}

pub fn ending(language: Language, ending: Ending) -> Html {
    let Ending { won, size, points, score, next_game } = ending;
    let score = score
        .map(|[mine, theirs]| t!(language, "game-score", mine = mine, theirs = theirs, over = next_game.is_none()));
    Html::lines([t!(language, "game-over", won = won, size = size, points = points), score.unwrap_or_default()])
}

/// Why the turn written as `piece` cannot be made.
pub fn refusal(language: Language, query: Query, refusal: Refusal, piece: &str) -> Html {
    match refusal {
        Refusal::Illegal(illegal) => errors::illegal(language, query, illegal),
        Refusal::Unreadable => t!(language, "play-unreadable", piece = piece),
        Refusal::NoBoard => t!(language, "error-needs-board"),
        Refusal::CannotDouble => t!(language, "play-cannot-double"),
        Refusal::NotDoubled => t!(language, "play-not-doubled"),
        Refusal::AnswerFirst => t!(language, "play-answer-first"),
        Refusal::GameOver => t!(language, "play-game-over"),
    }
}
