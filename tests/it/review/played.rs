//! Reviews of games that were followed or played here say what the chat said at the time.

use engine::{Choice, Depth};
use nardy::{Credit, Player};
use pipbot::internals::game::{Aids, Level, Seed, Session, Setup, choose, typical_pr};
use pipbot::internals::records::Record;
use pipbot::internals::render::Language;
use pipbot::internals::render::review::summary;
use pipbot::internals::report::Report;
use pipbot::internals::review::{Review, Tally, review};
use regex::Regex;

use super::{GAME, quickly};
use crate::records::record;
use crate::table::{Table, has};

/// Follows a game by its messages and reviews it. Returns the review and the losses that the chat pointed out.
fn followed(messages: &[&str]) -> (Review, Vec<String>) {
    let mut table = Table::private();
    table.depth = Depth::Full;
    table.say(messages[0]);
    let said: String =
        messages[1..].iter().map(|message| table.say(message).lines().next().unwrap().to_owned()).collect();
    let losses =
        Regex::new(r"\b[0-9],[0-9]{3}\b").unwrap().find_iter(&said).map(|loss| loss.as_str().to_owned()).collect();
    table.say("/review");
    has(table.work(), "Ваш PR");
    let stored = table.store.read(|db| db.review(db.latest_review(table.person)?.unwrap())).unwrap().unwrap();
    // The saved file is reviewed as the game itself was.
    let again = review(&record(stored.mat.unwrap()), Depth::Full, || Ok::<_, ()>(())).unwrap();
    assert_eq!(again.games.iter().map(|game| game.turns.len()).sum::<usize>(), stored.review.turns().count());
    assert_eq!(again.rating(Player::First).overall(), stored.review.rating(Player::First).overall());
    (stored.review, losses)
}

/// The losses that are large enough for the chat to remark on, as it writes them.
fn remarkable(review: &Review) -> Vec<String> {
    let mistakes = review.turns().filter(|turn| turn.loss >= pipbot::internals::follow::MISTAKE);
    mistakes.map(|turn| format!("{:.3}", turn.loss).replace('.', ",")).collect()
}

#[track_caller]
fn assert_same_mistakes(review: &Review, mut said: Vec<String>) {
    let mut reviewed = remarkable(review);
    reviewed.sort();
    said.sort();
    assert!(!said.is_empty());
    assert_eq!(reviewed, said);
}

#[test]
fn long_nardy_that_was_followed_from_a_position_is_reviewed() {
    let (review, said) =
        followed(&["24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 длинные", "ход 24/21 22/20", "ход 24/22 20/19"]);
    assert_eq!(review.turns().filter(|turn| turn.play().is_some()).count(), 2);
    assert_same_mistakes(&review, said);
}

#[test]
fn a_double_that_was_missed_in_the_first_position_is_reviewed_unless_its_dice_came_with_it() {
    const BEAR_OFF: &str = "6:2 5:2 4:2 3:2 / 6:3 5:3 4:2 3";
    let (review, said) = followed(&[BEAR_OFF, "ход 6/off 5/off"]);
    let first = review.turns().next().unwrap();
    assert_eq!((first.made, first.best), (Some(Choice::NoDouble), Some(Choice::Double)));
    assert_same_mistakes(&review, said);

    let (review, said) = followed(&[&format!("{BEAR_OFF} зары 65"), "ход 6/off 5/off"]);
    assert_eq!((review.turns().count(), said), (1, Vec::new()));
}

#[test]
fn a_new_game_is_reviewed_though_it_is_as_long_as_the_last() {
    let mut table = Table::private();
    for (play, fault) in [("31: 6/2", "3-1: 6/2"), ("42: 8/2", "4-2: 8/2")] {
        table.say("/new");
        table.say(&format!("ход {play}"));
        table.say("/review");
        has(table.work(), fault);
    }
}

#[test]
fn a_match_has_one_pr_on_its_last_card_and_in_its_review_from_either_seat() {
    let depth = Depth::Plies(0);
    let mut automatic = 0;
    for (seed, player) in (1..=60).zip(Player::BOTH.into_iter().cycle()) {
        // Which games have a rated automatic roll depends on the engine, so the games go on until one has.
        if seed > 6 && automatic > 0 {
            break;
        }
        let mut session = Session::seated(player, Setup::default(), Aids::default(), Seed::of([seed; 16]), depth);
        for turn in 0.. {
            if session.state().is_over() {
                break;
            }
            match turn % 9 {
                3 => session.ask_for_hint(),
                7 => session.take_back(),
                _ => {}
            }
            session.choose(choose(Level::Beginner, session.state(), depth, 0), depth).unwrap();
            if session.stop().is_some() {
                session.go_on(depth).unwrap();
            }
        }
        let played = session.played();
        let (card, reviewed) = (played.tally(player), quickly(&Record::from(played.log().clone())));
        let rated = reviewed.rating(player).overall();
        assert_eq!((rated.decisions, reviewed.aided), (card.decisions, played.aided(player)));
        assert!((rated.loss - card.loss).abs() < 1e-4, "{rated:?} and {card:?}");
        automatic += played
            .log()
            .steps()
            .filter(|step| matches!(step.credit, Credit::Automatic(cost) if cost.is_decision))
            .count();
    }
    assert!(automatic > 0);
}

#[test]
fn every_play_loses_in_a_review_what_it_loses_on_its_card() {
    let review = review(&record(GAME), Depth::Full, || Ok::<_, ()>(())).unwrap();
    for (turn, play) in review.turns().filter_map(|turn| Some((turn, turn.play()?))) {
        let card = Report::new(turn.query, Depth::Full);
        let made = card.plays().iter().find(|ranked| ranked.play.is_same_as(&play)).unwrap();
        assert_eq!(turn.loss, card.plays()[0].equity - made.equity, "{}", turn.query);
    }
}

#[test]
fn a_person_who_plays_as_well_as_a_level_of_the_bot_is_given_its_name() {
    for (level, name) in Level::ALL.into_iter().zip(["новичка", "любителя", "эксперта", "мастера"])
    {
        let tally = Tally { decisions: 500, loss: typical_pr(level) as f32 };
        assert_eq!(summary::level(Language::Ru, tally).plain(), format!("уровень {name}"));
    }
}
