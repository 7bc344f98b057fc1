//! A match reviewed: its figures, the command line, the chat and the page.

mod chat;
mod command;
mod page;
mod played;
mod verdicts;
mod words;

use std::sync::LazyLock;

use engine::Depth;
use nardy::{Action, Credit, Game, Player};
use pipbot::internals::records::{self, Record};
use pipbot::internals::review::{Review, review, review_in_parallel};

use crate::records::{MATCH, record};
use crate::support::matches::{played, with_games};

/// A short game with clear errors: Анна throws away her 3-1, and Boris doubles too early and then she passes.
pub const GAME: &str = "7 point match
Game 1
Анна : 0                          Boris K : 0
 1) 31: 6/2                       42: 8/4 6/4
 2) 61: 13/7 8/7                  53: 8/3 6/3
 3) 65: 24/13                     61: 13/7 8/7
 4) 42: 8/4 6/4                   64: 13/7 13/9
 5) 21: 13/10                     43: 24/20 13/10
 6) 62: 8/2 7/5*                  Doubles => 2
 7) Drops                         Wins 1 point
";

static REVIEW: LazyLock<Review> = LazyLock::new(|| review_in_parallel(&MATCH, Depth::Plies(0), || {}));

fn quickly(record: &Record) -> Review {
    review(record, Depth::Plies(0), || Ok::<_, ()>(())).unwrap()
}

#[test]
fn one_thread_and_all_agree_and_the_review_is_stored_whole() {
    assert_eq!(quickly(&MATCH), *REVIEW);
    let read: Review = serde_json::from_str(&serde_json::to_string(&*REVIEW).unwrap()).unwrap();
    let figures = |review: &Review| Player::BOTH.map(|player| review.rating(player));
    let queries = |review: &Review| review.turns().map(|turn| (turn.query, turn.position())).collect::<Vec<_>>();
    assert_eq!((figures(&read), queries(&read)), (figures(&REVIEW), queries(&REVIEW)));
}

#[test]
fn the_engines_own_play_rates_zero_and_its_slips_do_not() {
    for game in Game::BOTH {
        let [clean, sloppy] =
            [u32::MAX, 2].map(|slips| quickly(&played(game, 1, slips, 5)).rating(Player::First).checkers.pr().unwrap());
        assert!(clean < 0.01 && sloppy > 1.0, "{game:?}: {clean} and {sloppy}");
    }
}

#[test]
fn the_rating_is_500_times_the_mean_loss_of_the_decisions() {
    let turns = || REVIEW.turns_of(Player::Second);
    let decisions = turns().filter(|turn| turn.is_decision).count();
    let loss: f32 = turns().map(|turn| turn.loss).sum();
    assert!(decisions > 20 && decisions < turns().count());
    assert!((REVIEW.rating(Player::Second).overall().pr().unwrap() - 500.0 * loss / decisions as f32).abs() < 0.01);
}

#[test]
fn the_chances_run_from_even_to_the_winner() {
    let standings: Vec<_> = REVIEW.turns().map(|turn| turn.standing).collect();
    let end = if REVIEW.winner() == Some(Player::First) { 1.0 } else { 0.0 };
    assert!((standings[0] - 0.5).abs() < 0.03 && (standings[standings.len() - 1] - end).abs() < 0.01, "{standings:?}");
}

#[test]
fn a_decision_made_with_help_is_left_out() {
    let mut record = record(GAME);
    let alone = quickly(&record).rating(Player::First).overall();
    assert!(matches!(record.log.games()[0].steps()[1].action, Action::Play(_)));
    *record.log.current_mut().notes_mut().nth(1).unwrap().0 = Credit::Aided;
    let aided = quickly(&record).rating(Player::First).overall();
    assert!(aided.decisions == alone.decisions - 1 && aided.loss < alone.loss - 0.2, "{aided:?} and {alone:?}");
}

#[test]
fn a_match_is_known_again_in_any_form() {
    let part = with_games(&MATCH, &MATCH.log.games()[..1]);
    let known = REVIEW.fingerprint();
    assert!(known.is_some());
    assert_eq!(quickly(&record(records::write_mat(&part.log))).fingerprint(), known);
    assert_ne!(quickly(&record(GAME)).fingerprint(), known);
}
