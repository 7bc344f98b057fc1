//! Whole conversations. The snapshots hold races and counts.

use std::collections::HashSet;

use engine::Depth;
use insta::assert_snapshot;
use nardy::Game;
use pipbot::internals::chat::{EventKind, Quote};
use pipbot::internals::quiz::lessons::LESSONS;
use pipbot::internals::store::MessageId;
use proptest::prelude::*;

use super::table::{Table, has};
use crate::support::games;

#[test]
fn a_newcomer_gets_an_answer_in_one_tap_and_the_details_in_another() {
    let mut table = Table::private();
    table.say("/start");
    for label in [
        "Короткие",
        "в гонке",
        "Куб",
        "Если куб у меня",
        "Если его ход",
        "Назад",
        "Как считать",
        "Шашки соперника",
        "По зонам",
        "Назад",
        "Поделиться",
        "Назад",
        "Формулы",
    ] {
        table.press(label);
    }
    assert_snapshot!(table.transcript);
}

#[test]
fn questions_as_players_ask_them() {
    let mut table = Table::private();
    let texts = [
        "92 100",
        "счёт 3-2 до 7",
        "брать?",
        "6 5 4 2 / 5 3:2 1",
        "пипы",
        "/count вычёркиванием",
        "зары 52",
        "6:2 / 5:2 мне дали куб",
        "13:5 8:5 6:5",
    ];
    texts.into_iter().for_each(|text| drop(table.say(text)));
    assert_snapshot!(table.transcript);
}

#[test]
fn mistakes_get_their_cause_and_a_way_out() {
    let mut table = Table::private();
    let texts = [
        "/cube",
        "привет",
        "/weather",
        "26:2 / 6:2",
        "6:9 5:9 / 6:2",
        "6:2 5:2 / 6:2 кубик",
        "92 100 куб 2",
        "92 100 счёт 7-2 до 7",
        "92 100 зары 72",
        "бар 24:14 / 24:15 длинные",
        "XGID=-b---E-C:0:0:1:00:0:0:0:0:10",
        "/count 92 100",
        "/count наугад",
        "/block 6:2 / 5:2",
        "6x2 / 5x3",
    ];
    texts.into_iter().for_each(|text| drop(table.say(text)));
    table.press("Вариант 2");
    table.happen(EventKind::Wordless);
    assert_snapshot!(table.transcript);
}

#[test]
fn settings_change_the_card() {
    let mut table = Table::private();
    table.say("/settings");
    ["English", "Long nardy", "Counts only"].into_iter().for_each(|label| drop(table.press(label)));
    table.say("start");
    assert_snapshot!(table.transcript);
}

#[test]
fn a_chat_without_the_cube_hears_of_it_only_by_asking() {
    let mut table = Table::private();
    table.say("настройки");
    table.press("Без куба");
    assert!(!table.say("80 100").to_lowercase().contains("дабл"));
    has(table.say("дабл?"), "Дабл, пас");
}

#[test]
fn every_button_of_every_view_answers_within_the_limits() {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    let played = Game::BOTH.into_iter().flat_map(|game| games::turns(game, 1).step_by(23).take(5));
    let queries = played.enumerate().map(|(index, turn)| games::query(&turn, index % 2 == 0).to_string());
    let odd = [
        "92 100",
        "13:5 6:5",
        "9:14 1 / 20 19 18 17 16 15 4 3:2 2:3 1:3 длинные",
        "бар:15 / 6:2 5:2 4:2 3:2 2:2 1:5 счёт 6-3 до 7",
    ];
    for query in queries.chain(odd.map(str::to_owned)) {
        table.say(&query);
        let mut waiting = table.keys.clone();
        let mut seen = HashSet::new();
        while let Some(key) = waiting.pop() {
            // Only views of this very query, of which there are few.
            if key.data.starts_with("1[") && seen.insert(key.data.clone()) {
                let answer = table.press_key(&key);
                assert!(!answer.is_empty() && !answer.contains("(toast)"), "{query}: {}: {answer}", key.label);
                waiting.extend(table.keys.clone());
            }
        }
        assert!(!seen.is_empty(), "{query} has no views");
    }
}

#[test]
fn every_lesson_has_a_picture_a_task_and_an_answer_in_both_languages() {
    let mut table = Table::private();
    for [language, all, task, answer] in
        [["Русский", "Все уроки", "Попробовать", "Ответ"], ["English", "All the lessons", "Try it", "The answer"]]
    {
        table.say("/settings");
        table.press(language);
        table.say("/learn");
        table.press(all);
        assert_eq!(table.keys.len(), LESSONS.len(), "{:?}", table.keys);
        for lesson in table.keys.clone() {
            has(table.press_key(&lesson), "(picture)");
            has(table.press(task), "(picture)");
            has(table.press(answer), "(picture)");
        }
    }
}

#[test]
fn a_command_takes_the_position_that_it_replies_to_before_the_last_one() {
    let mut table = Table::private();
    table.say("6:2 / 5:2");
    let card = Quote::of_bot(table.shown.id);
    table.say("92 100");
    has(table.say("/pips"), "у вас 92");
    has(table.write("/pips", Some(card)), "у вас 12");
    has(table.write("/pips", Some(Quote::of_text(MessageId(999), "4:3 / 3:3".to_owned()))), "у соперника 9");
}

#[test]
fn a_shared_link_opens_the_same_analysis() {
    let mut table = Table::private();
    let card = table.say("6:2 4 / 5:2 куб 2 чужой ход соперника счёт 1-2 до 5");
    let shared = table.press("Поделиться");
    let token = shared.split_once("https://").unwrap().1.split(['=', '\n']).nth(1).unwrap().to_owned();
    assert_eq!(Table::private().say(&format!("/start {token}")), card);
    has(table.say(&format!("/start {}", &token[1..])), "Ссылка повреждена");
}

#[test]
fn a_group_hears_nothing_about_its_own_talk() {
    let mut table = Table::group();
    has(table.say("/cube@pip_bot 92 100"), "Дабл");
    for talk in ["спасибо", "у меня 3", "120?", "в 19:00 играем"] {
        assert_eq!(table.reply(talk), "", "{talk}");
    }
    assert_eq!(table.say("92 100"), "");
    has(table.reply("куб 2 чужой"), "удваивать нельзя");
}

#[test]
fn only_admins_change_a_groups_settings() {
    let mut table = Table::group();
    table.say("/settings");
    has(table.press("English"), "(toast) Это может только админ");
    table.is_admin = true;
    has(table.press("English"), "✓ English");
}

proptest! {
    #![proptest_config(crate::notation::seeded(24))]

    #[test]
    fn any_text_in_private_gets_an_answer(texts in prop::collection::vec(("(|/count |/move |/daily |/quiz |/new |/learn |ход )", crate::notation::nearly_a_query()), 12)) {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        for (command, text) in texts {
            prop_assert!(!table.say(&(command + &text)).is_empty());
        }
    }
}
