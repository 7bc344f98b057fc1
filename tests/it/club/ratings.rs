//! The ratings: their formula, their tables, and the records of pairs.

use nardy::Game;
use pipbot::internals::rating::Rating;
use pipbot::internals::store::{ChatId, Competitor, NewResult, PersonId, ResultSource};

use super::GROUP;
use super::results::{BORIS, play, press, reply};
use crate::table::{Table, has};

#[test]
fn the_formula_allows_for_the_length_the_odds_and_a_newcomer() {
    let rated = |value, experience| Rating { value, experience, ..Rating::default() };
    // Each row was worked out from the formula: the winner, the loser, the length, and their two new ratings.
    for (winner, loser, length, expected) in [
        (rated(1500.0, 0), rated(1500.0, 0), 1, [1509.98, 1490.02]),
        (rated(1500.0, 400), rated(1500.0, 400), 1, [1502.0, 1498.0]),
        (rated(1500.0, 400), rated(1500.0, 400), 25, [1510.0, 1490.0]),
        (rated(1900.0, 400), rated(1500.0, 400), 25, [1901.82, 1498.18]),
        (rated(1500.0, 275), rated(1900.0, 400), 25, [1536.36, 1881.82]),
    ] {
        let after = Rating::after_match(winner, loser, length).map(|rating| (rating.value * 100.0).round() / 100.0);
        assert_eq!(after, expected);
    }
}

fn record_duel(table: &Table, chat: ChatId, winner: i64, loser: i64) {
    let player = |person, points| Competitor { person: PersonId(person), name: format!("Player{person}"), points };
    let (winner, loser) = (player(winner, 2), player(loser, 0));
    let result =
        NewResult { chat, game: Game::Short, length: 1, winner, loser, source: ResultSource::Duel, at: table.now };
    table.store.write(|db| db.record_result(&result)).unwrap();
}

#[test]
fn each_game_has_a_table_of_those_with_a_counted_result() {
    let mut table = Table::group();
    has(table.say("/rating"), "пока никого");
    play(&mut table, 11, BORIS, "7:4");
    play(&mut table, 13, 11, "1:0 длинные");
    reply(&mut table, 14, 15, "/result 7:0");
    record_duel(&table, ChatId(-200), 16, 11);
    let both = table.say("/rating");
    has(&both, "Короткие нарды: рейтинг\n1. Player11 — 1526 (1–0)\n2. Борис Орлов — 1474 (0–1)\n\n");
    has(&both, "Длинные нарды: рейтинг\n1. Player13 — 1510 (1–0)\n2. Player11 — 1490 (0–1)\n\n");
    assert!(!table.say("/rating длинные").contains("Борис"));
    has(press(&mut table, 14, "Мои встречи"), "нет ни одного результата");
    has(
        press(&mut table, 11, "Мои встречи"),
        "1490, 2-е место из 2.\n\nПобеды и поражения в личных встречах:\nPlayer13: 0–1",
    );
    table.chat = ChatId(11);
    has(table.say("/rating"), "Короткие нарды: 1526, 1-е место из 2.");
}

#[test]
fn long_tables_and_lists_go_on_by_a_button() {
    let mut table = Table::on_vk(true);
    (1..=15).for_each(|pair| record_duel(&table, GROUP, 100 + pair, 200 + pair));
    has(table.say("/rating"), "25. Player210 — 1490 (0–1)\n\n");
    has(table.press("дальше"), "рейтинг\n26. Player211");
    has(table.press("Результаты"), "№ 8 · 01.03 · Player108 — Player208 2:0, короткие, в боте\n\n");
    has(table.press("Раньше"), "Результаты матчей\n№ 7 ");
}

#[test]
fn a_record_is_asked_for_by_a_reply_or_by_names() {
    let mut table = Table::group();
    for score in ["7:4", "2:5", "3:0"] {
        play(&mut table, 11, BORIS, score);
    }
    play(&mut table, 13, 11, "1:0");
    has(reply(&mut table, 11, BORIS, "/rating"), "Player11 — Борис Орлов\nКороткие нарды: 2–1 по матчам.");
    has(table.say("@pip_bot личные встречи с Борисом"), "2–1 по матчам");
    table.person = PersonId(13);
    has(table.say("/rating Борис Орлов Player11"), "Борис Орлов — Player11\nКороткие нарды: 1–2 по матчам.");
    has(table.say("/rating Борис"), "Личных встреч пока не было.\n\nБорис Орлов\nКороткие нарды: ");
    has(table.say("/rating Глеб"), "Не понял, о ком речь");
}

#[test]
fn the_word_for_a_rating_means_the_league_until_the_club_has_played_a_match() {
    let mut table = Table::group();
    has(table.say("@pip_bot рейтинг"), "Рейтинг задач за эту неделю");
    play(&mut table, 11, BORIS, "7:4");
    for words in ["@pip_bot рейтинг", "/рейтинг", "@pip_bot покажи мне рейтинг", "@pip_bot рейтинг в короткие"]
    {
        has(table.say(words), "1. Player11 — 1526");
    }
    has(table.press("Рейтинг задач"), "Рейтинг задач за эту неделю");
    has(table.press("Рейтинг матчей"), "1. Player11 — 1526");
    has(table.say("@pip_bot рейтинг за месяц"), "Рейтинг задач за этот месяц");
    table.chat = ChatId(BORIS);
    has(table.say("рейтинг"), "Рейтинг задач за эту неделю");
    has(table.press("Рейтинг матчей"), "1474, 2-е место из 2");
}

#[test]
fn a_week_with_matches_and_no_answers_still_gets_its_post() {
    let mut table = super::club();
    table.say("/daily 19:00 пипы");
    table.wait(8 * 3600);
    play(&mut table, 11, BORIS, "7:4");
    has(table.wait(7 * 86_400), "Матчей за неделю: 1.\n1. Player11 — 1526 (+26)\n2. Борис Орлов — 1474 (−26)");
    assert!(!table.wait(7 * 86_400).contains("Итоги недели"));
}
