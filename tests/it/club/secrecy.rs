//! An open question's answer cannot be had from the bot.

use pipbot::internals::chat::Offer;
use pipbot::internals::store::{ChatId, PersonId};

use super::{BOARD, GROUP, club};
use crate::table::{Table, has};

fn as_stranger(table: &mut Table, chat: i64) {
    table.person = PersonId(55);
    table.chat = ChatId(chat);
}

#[test]
fn an_open_question_is_kept_in_every_chat_and_inline_until_it_closes() {
    let mut table = club();
    table.say(&format!("/quiz {BOARD} зары 61"));
    let (mine, theirs) = BOARD.split_once(" / ").unwrap();
    let attempts = [
        format!("/move {BOARD} зары 61"),
        format!("/why {BOARD} зары 61"),
        format!("/cube {theirs} / {mine} счёт 1-0 до 7"),
        format!("/cube {theirs} / 24:2 13:3 9 8:2 7:2 6:5"),
        format!("/move {mine} / 24 23 13:4 8:3 6:3 5:2 4 зары 61"),
        "/move 24 23 13:4 9 8:3 6:5 / 24 22 13:4 8:3 6:3 5:2 3 зары 61".to_owned(),
        format!("/count {theirs}"),
        format!("/quiz {BOARD} зары 61"),
    ];
    for chat in [55, -200] {
        as_stranger(&mut table, chat);
        attempts.iter().for_each(|text| has(table.say(text), "не подскажу"));
    }
    assert_eq!(table.inline(BOARD), Offer::Hint("Эта позиция сейчас загадана".to_owned()));
    table.chat = GROUP;
    table.wait(300);
    as_stranger(&mut table, 55);
    has(table.say(&attempts[0]), "13/7 8/7");
    assert!(matches!(table.inline(BOARD), Offer::Articles(_)));
}

#[test]
fn a_question_about_the_opening_closes_only_its_own_roll_to_others() {
    let mut table = club();
    table.say("/quiz старт зары 61");
    as_stranger(&mut table, 55);
    has(table.say("старт зары 61"), "не подскажу");
    has(table.say("старт зары 31"), "8/5 6/5");
    has(table.say("/new"), "167");
}

#[test]
fn a_persons_own_question_is_kept_from_them_alone() {
    let mut table = Table::private();
    table.say(&format!("/quiz {BOARD}"));
    table.chat = GROUP;
    has(table.say(&format!("/pips {BOARD}")), "не подскажу");
    as_stranger(&mut table, 55);
    has(table.say(&format!("/pips {BOARD}")), "у вас 163");
}

#[test]
fn a_counted_side_is_kept_against_any_opponent_and_other_positions_are_answered() {
    let mut table = club();
    table.say("/quiz 18:2 13:4 9 8:3 6:3 4:2 / 6:5 5:5 4:5");
    as_stranger(&mut table, 55);
    for near in ["18:2 13:4 9 8:3 6:3 4:2 / 3:5 2:5 1:5", "18:2 13:4 8:4 6:3 4:2"] {
        has(table.say(&format!("/pips {near}")), "не подскажу");
    }
    for other in ["13:5 6:5 5:5 / 6:5 5:5 4:5", BOARD] {
        has(table.say(&format!("/pips {other}")), "у вас");
    }
}
