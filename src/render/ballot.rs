//! How a club has voted on a member's position, and what the engine makes of it.

use super::{Doc, Page, Style, quiz, t, why};
use crate::quiz::ballot::EngineView;
use crate::quiz::{Kind, Question};

/// A choice that loses less equity than this is as good as the best, as far as the engine can tell.
const LEVEL: f32 = 0.02;

/// `votes` has the number of votes for each option.
pub fn outcome(style: Style, question: &Question, view: &EngineView, votes: &[u32]) -> Page {
    let language = style.language;
    let option = |place: usize| quiz::option(language, question, question.options[place]);
    let best = view.best();
    let most = votes.iter().copied().max().unwrap_or(0);
    let favourites: Vec<_> = (0..votes.len()).filter(|&place| votes[place] == most).collect();
    let club = match favourites[..] {
        [only] if only == best => t!(language, "ballot-agrees"),
        [only] => t!(language, "ballot-differs", option = option(only), level = view.losses[only] < LEVEL),
        _ => t!(language, "ballot-undecided", votes = most),
    };
    let mut places: Vec<_> = (0..votes.len()).collect();
    places.sort_by(|&a, &b| view.losses[a].total_cmp(&view.losses[b]));
    let line = |&place: &usize| {
        let loss = language.decimal(view.losses[place], 3);
        t!(language, "ballot-line", best = place == best, option = option(place), votes = votes[place], loss = loss)
    };
    // The best play is compared with the one that most of the others have voted for.
    let rival =
        places.iter().rev().filter(|&&place| place != best && votes[place] > 0).max_by_key(|&&place| votes[place]);
    let rival = if question.kind == Kind::Play {
        rival.and_then(|&place| question.play_of(question.options[place]))
    } else {
        None
    };
    let reasons = why::page(style, &view.report, rival.as_slice(), question.kind == Kind::Take);
    let text = Doc::paragraphs([
        Doc::lines([t!(language, "ballot-closed", option = option(best)), club]),
        Doc::lines(places.iter().map(line)),
        Doc::lines([t!(language, "ballot-for-white"), reasons.text]),
    ]);
    Page { text, ..reasons }
}
