//! An evening's series.

use super::{club, vote};
use crate::table::{Table, has};

#[test]
fn a_series_has_a_running_table_and_a_winner() {
    let mut table = club();
    has(table.say("/quiz 3 пипы"), "Задача 1 из 3");
    has(table.say("/quiz"), "Идёт серия");
    let mut closings = Vec::new();
    for number in 1..=3 {
        vote(&table, 11, number == 1);
        table.wait(20);
        vote(&table, 12, true);
        closings.push(table.wait(70));
        assert_eq!(table.wait(14), "");
        assert_eq!(table.wait(1).contains(&format!("Задача {} из 3", number + 1)), number < 3);
    }
    has(&closings[0], "После 1 из 3\n1. Player11 — 10 (1 из 1)\n2. Player12 — 9");
    has(&closings[1], "1. Player12 — 18 (2 из 2)");
    has(&closings[2], "Победитель: Player12, 27 очков");
    has(table.say("/quiz пипы"), "пять минут");
}

#[test]
fn stop_ends_a_round_or_a_series_at_any_moment_and_takes_an_admin() {
    let mut table = club();
    has(table.say("/quiz стоп"), "Сейчас не идёт");
    table.say("/quiz пипы");
    has(table.say("/quiz стоп"), "Ответ: ");
    has(table.say("/quiz вечер, пипы"), "Задача 1 из 10");
    has(table.say("/stop"), "Серия окончена");
    for seconds in [30, 95] {
        table.say("/quiz 10 пипы");
        vote(&table, 11, true);
        table.wait(seconds);
        table.is_admin = false;
        has(table.say("/quiz стоп"), "только админ");
        table.is_admin = true;
        has(table.say("/quiz Стоп"), "сыграно 1 из 10.\n🏆 Победитель: Player11, 10 очков");
        assert_eq!(table.wait(600), "");
    }
    has(table.say("/quiz 1000"), "до 30 задач");
}

#[test]
fn a_series_that_nobody_answers_ends_by_itself() {
    let mut table = club();
    table.say("/quiz 30 пипы");
    let said: String = (0..8).map(|_| table.wait(90)).collect();
    has(said, "сыграно 3 из 30");
}

#[test]
fn alone_a_person_waits_for_nobody() {
    let mut table = Table::private();
    has(table.say("дай задачу на пять минут, пипы"), "Задача на пять минут");
    has(table.say("стоп"), "Ответ: ");
    table.say("дай пять задач на пипы");
    vote(&table, table.person.0, true);
    has(table.wait(1), "Задача 2 из 5");
    has(table.say("стоп"), "Серия окончена");
}

#[test]
fn an_admin_moves_a_series_on_and_a_second_press_does_nothing() {
    let mut table = club();
    has(table.say("/quiz дальше"), "сейчас не идёт");
    table.say("/quiz 5 пипы");
    let show_answer = table.keys[0].clone();
    table.is_admin = false;
    has(table.press_key(&show_answer), "только админ");
    has(table.say("/quiz дальше"), "только админ");
    table.is_admin = true;
    has(table.press_key(&show_answer), "После 1 из 5");
    has(table.press_key(&show_answer), "уже ушла дальше");
    has(table.press("Следующая задача"), "Задача 2 из 5");
    assert_eq!(table.wait(15), "");
    has(table.press_key(&show_answer), "уже ушла дальше");
    // Questions that an admin has passed over do not count as ignored.
    let said: String = (0..7).map(|_| table.say("/quiz дальше")).collect();
    has(said, "сыграно 5 из 5");
}

#[test]
fn a_question_closes_early_once_all_who_are_playing_have_answered() {
    let mut table = club();
    table.say("/quiz 5 пипы");
    // At the first question nobody knows who is playing.
    [11, 12].into_iter().for_each(|person| vote(&table, person, true));
    assert_eq!(table.wait(89), "");
    has(table.wait(1), "После 1 из 5");
    table.wait(15);
    [11, 12].into_iter().for_each(|person| vote(&table, person, true));
    assert_eq!(table.wait(29), "");
    vote(&table, 13, false);
    has(table.wait(1), "Верно ответили 2 из 3");
    table.wait(15);
    [11, 12].into_iter().for_each(|person| vote(&table, person, true));
    assert_eq!(table.wait(50), "");
    vote(&table, 13, true);
    has(table.wait(0), "После 3 из 5");
}
