//! Training in rounds, the streak of days, and the reminder.

use pipbot::internals::quiz::{Kind, Question};

use crate::table::{Table, has};

const DAY: i64 = 86_400;

fn drill(table: &Table) -> Option<Question> {
    table.store.read(|db| db.trainee(table.person)).unwrap().open.map(|(question, _)| question)
}

fn answer(table: &mut Table, right: bool) -> String {
    table.say(&(drill(table).unwrap().answer + i32::from(!right)).to_string())
}

/// Answers one question.
fn train(table: &mut Table) {
    table.say("/train пипы");
    answer(table, true);
}

#[test]
fn ten_answers_end_with_a_summary_and_the_streak() {
    let mut table = Table::private();
    for days in [2, 1, 1] {
        train(&mut table);
        table.wait(days * DAY);
    }
    has(table.say("/train пипы"), "Задача 1 из 10");
    let said: Vec<_> = (1..=10).map(|number| answer(&mut table, number % 4 > 0)).collect();
    has(&said[8], "Задача 10 из 10");
    for words in ["верно 8 из 10", "Ошибки: Пипы — 2", "3 дня подряд"] {
        has(&said[9], words);
    }
    assert_eq!(drill(&table), None);
    has(table.press("Ещё раунд"), "Задача 1 из 10");
    answer(&mut table, true);
    let skipped = drill(&table);
    has(table.say("Не знаю"), "Задача 2 из 10");
    assert_ne!(drill(&table), skipped);
    has(table.say("/stop"), "верно 1 из 1");
    has(table.say("/stats"), "3 дня подряд");
}

#[test]
fn best_plays_are_trained_and_a_miss_is_explained() {
    let mut table = Table::private();
    has(table.say("/train лучшие ходы"), "Как сыграть?");
    let question = drill(&table).unwrap();
    assert_eq!(question.kind, Kind::Play);
    has(table.say(if question.right_option() == 0 { "2" } else { "1" }), "\n• ");
}

#[test]
fn the_reminder_is_off_until_asked_for_and_stops_when_ignored() {
    let mut table = Table::private();
    train(&mut table);
    assert_eq!(table.wait(DAY), "");
    has(table.say("напоминай в час дня"), "в 13:00 по Москве");
    has(table.wait(3600), "Десять задач");
    table.wait(DAY - 60);
    train(&mut table);
    assert_eq!(table.wait(60), "", "the person has trained today");
    let days: Vec<_> = (0..5).map(|_| table.wait(DAY)).collect();
    assert_eq!(days.iter().map(String::is_empty).collect::<Vec<_>>(), [false, false, false, true, true]);
    has(&days[2], "последнее напоминание");
}

#[test]
fn the_reminder_is_switched_off_and_outlives_a_bad_time_and_an_outage() {
    let mut table = Table::private();
    table.say("напомни мне в час дня");
    has(table.say("/remind 25:00"), "осталось как было");
    assert_eq!(table.wait(10 * 3600), "", "too late in the day");
    has(table.wait(15 * 3600), "Десять задач");
    for text in ["не напоминай", "выключи напоминания", "/remind выкл"] {
        has(table.say("/remind вкл"), "13:00");
        has(table.say(text), "выключено");
    }
    assert_eq!(table.wait(DAY), "");
    has(table.say("напоминай по вторникам и четвергам в 19:30"), "19:30");
}
