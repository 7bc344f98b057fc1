//! The house rules as options and as a chat's settings: on cards, in JSON and in a followed game.

use engine::Depth;
use language::{Defaults, Query};
use pipbot::internals::render::{Language, errors, json};
use pipbot::internals::report::Report;
use serde_json::{Value, json};

use crate::table::{Table, has};

/// Both plays end in a pass with a cube. 11/7 10/5 wins more often.
const CASHED: &str = "11 10 6:3 4:3 3:3 2:2 1:2 / 6:3 4:2 3:3 2:4 1:3 длинные зары 54";
/// The writer bears off with any roll, and the opponent with 19 of 36.
const LAST_ROLL: &str = "1 / 5 2 длинные с ничьей";
/// The opponent is off in two rolls at most, and the writer has two checkers in the first quarter.
const CORNERED: &str = "21 20 7:13 / 1:3 длинные своя";

fn query(text: &str) -> Query {
    language::parse(text, Defaults::default()).unwrap().query
}

fn cube(text: &str) -> Value {
    json::cube(&Report::new(query(text), Depth::Full))
}

fn table() -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(1);
    table
}

#[test]
fn options_that_cannot_go_together_are_both_named() {
    let cases = [
        ("92 100 без куба куб 2 мой", "bad_cube", ["«без куба»", "«куб 2 мой»"]),
        ("92 100 куб 2 без куба", "bad_cube", ["«без куба»", "«куб 2»"]),
        ("92 100 без куба мне дали куб", "bad_cube", ["«без куба»", "«мне дали куб»"]),
        ("92 100 бивер без куба", "bad_cube", ["«без куба»", "«бивер»"]),
        ("92 100 якоби без куба", "bad_cube", ["«без куба»", "«якоби»"]),
        ("XGID=-b----E-C---eE---c-e----B-:1:1:1:00:0:0:0:0:10 без куба", "bad_cube", ["«без куба»", "«куб 2»"]),
        ("92 100 счёт 3-2 до 7 бивер", "bad_score", ["«бивер»", "«счёт 3-2 до 7»"]),
        ("старт с ничьей", "impossible", ["«с ничьей»", "короткие"]),
        ("старт без кокса", "impossible", ["«без кокса»", "короткие"]),
        ("старт длинные с ничьей без ничьей", "not_a_position", ["«с ничьей»", "«без ничьей»"]),
    ];
    for (text, code, names) in cases {
        let error = language::parse(text, Defaults::default()).unwrap_err();
        assert_eq!(error.fault.code(), code, "{text}");
        names.into_iter().for_each(|name| has(errors::error(Language::default(), &error).plain(), name));
    }
}

#[test]
fn a_later_message_overrules_an_earlier_one() {
    let cases = [
        ("92 100 куб 2 мой", "без куба", "92 100 без куба"),
        ("92 100 без куба", "куб 2 чужой", "92 100 куб 2 чужой"),
        ("92 100 без куба", "с кубом", "92 100"),
        ("92 100 бивер", "счёт 1-0 до 5", "92 100 счёт 1-0 до 5"),
        ("92 100 длинные с ничьей", "начинал он", "92 100 длинные с ничьей начинал соперник"),
        ("92 100 длинные с ничьей", "ход соперника", "92 100 длинные ход соперника с ничьей начинал я"),
        ("92 100 длинные с ничьей с коксом", "короткие", "92 100"),
        ("старт длинные с ничьей", "ход соперника", "старт длинные с ничьей начинал соперник"),
    ];
    for (first, second, both) in cases {
        assert_eq!(language::amend(second, query(first)).unwrap().unwrap().reading.query, query(both), "{second}");
    }
}

#[test]
fn with_no_cube_there_is_no_decision_and_no_play_is_cashed() {
    assert_eq!(cube("80 100 без куба")["decision"], Value::Null);
    let report = Report::new(query(&format!("{CASHED} без куба")), Depth::Full);
    assert!(report.plays().iter().take(2).all(|ranked| (ranked.equity - ranked.chances.equity()).abs() < 1e-3));
    let card = table().say(&format!("{CASHED} без куба"));
    has(&card, "Правила: без куба.");
    assert!(card.contains("хуже на") && !card.contains("удвоить"), "{card}");
}

#[test]
fn a_beaver_is_advised_where_the_taker_is_the_favourite() {
    assert_eq!(cube("110 90 бивер")["decision"]["beaver"], json!(true));
    assert_eq!(cube("92 100 бивер")["decision"]["beaver"], json!(false));
    assert_eq!(cube("110 90")["decision"].get("beaver"), None);
    has(table().say("90 110 мне дали куб бивер"), "Бивер: принимайте");
    has(table().say("/cube 110 90 бивер"), "соперник должен ответить бивером");
}

#[test]
fn a_draw_is_taken_from_the_wins_of_the_side_that_started() {
    let chances = |text: &str| ["win", "draw"].map(|key| (36.0 * cube(text)["chances"][key].as_f64().unwrap()).round());
    assert_eq!(chances(LAST_ROLL), [17.0, 19.0]);
    assert_eq!(chances(&format!("{LAST_ROLL} начинал соперник")), [36.0, 0.0]);
    let mut table = table();
    let card = table.say(LAST_ROLL);
    ["Ничья: 52,8%", "начинали вы"].into_iter().for_each(|words| has(&card, words));
    assert!(!table.press("Начинал он").contains("Ничья:"));
    has(table.say("длинные с ничьей я снял все, у него две на 3"), "шансы последнего броска");
}

#[test]
fn with_koks_the_first_quarter_is_left_first() {
    let mut table = table();
    let card = table.say(&format!("{CORNERED} с коксом ход соперника"));
    ["Грозит кокс", "Кокс: ваш 0%"].into_iter().for_each(|words| has(&card, words));
    let best_two = |rules: &str| {
        let report = Report::new(query(&format!("21 20 7:13 / 1:2 длинные зары 32 {rules}")), Depth::Full);
        [0, 1].map(|place| (100.0 * report.plays()[place].equity).round())
    };
    assert_eq!(best_two("с коксом"), [-200.0, -300.0]);
    assert_eq!(best_two(""), [-200.0, -200.0]);
    table.say("19:2 7:13 / 1:2 длинные своя зары 21 с коксом");
    has(table.say("почему не 7/4?"), "Реже проигрывает с коксом: 0% вместо 100%");
}

#[test]
fn a_chats_rules_hold_until_a_text_says_otherwise() {
    let mut table = table();
    table.say("/settings");
    ["Без куба", "С ничьей", "С коксом"].into_iter().for_each(|label| drop(table.press(label)));
    let cases = [
        ("92 100 длинные", "92 100 длинные без куба с коксом с ничьей"),
        ("92 100", "92 100 без куба"),
        ("92 100 куб 2 мой", "92 100 куб 2 мой"),
        ("92 100 длинные с кубом без ничьей", "92 100 длинные с коксом"),
        ("/new длинные", "старт длинные без куба с коксом с ничьей"),
    ];
    for (text, whole) in cases {
        table.say(text);
        assert_eq!(table.followed(), Some(query(whole)), "{text}");
    }
    has(table.say("ход дабл"), "В этой партии куба нет");
    table.say("ход 24/13");
    assert_eq!(table.followed().unwrap().starter(), Some(nardy::Who::Other));
}

#[test]
fn rules_that_are_told_of_can_be_kept_for_the_chat() {
    let mut table = table();
    has(table.say("мы во дворе играем в длинные без куба, с ничьей и с коксом"), "Запомнить эти правила");
    table.press("Играть так всегда");
    table.say("92 100");
    assert_eq!(table.followed(), Some(query("92 100 длинные без куба с коксом с ничьей")));
    table.say("без кокса");
    has(table.press("Играть так всегда"), "[✓ С ничьей][С коксом]");
}

#[test]
fn a_followed_game_asks_how_the_last_roll_went() {
    for (answer, result) in [("Да, ничья", "Счёт в матче 1:2"), ("Нет", "Счёт в матче 2:2")]
    {
        let mut table = table();
        table.say(&format!("{LAST_ROLL} счёт 1-2 до 5"));
        has(table.say("ход 21: 1/off"), "Ничью дают 19 бросков из 36");
        has(table.press(answer), result);
        assert!(table.followed().unwrap().starter().is_some());
    }
    for (answer, result) in [("у него 6-6", "Ничья"), ("2-1", "выиграли 1"), ("да", "Ничья"), ("не снял", "выиграли 1")]
    {
        let mut table = table();
        table.say(LAST_ROLL);
        table.say("ход 1/выброс");
        has(table.say(answer), result);
    }
    let mut table = table();
    let card = table.say("1 / 1 длинные с ничьей дабл?");
    ["Куб ничего не меняет", "Скорее всего, будет ничья"].into_iter().for_each(|words| has(&card, words));
    has(table.say("ход 21: 1/off"), "Ничья: очков не получает никто");
}

#[test]
fn a_followed_game_has_beavers_once_they_are_agreed() {
    let mut table = table();
    table.say("6:2 / 2 1 я удвоил");
    has(table.say("ход бивер"), "бивера нет");
    table.say("с бивером");
    has(table.say("ход тейк"), "Надо было ответить бивером");
    table.say("/undo");
    has(table.press("Бивер"), "Соперник ответил бивером");
    assert_eq!(table.followed(), Some(query("6:2 / 2 1 куб 4 чужой бивер")));
    has(table.say("ход 21: 6/4 6/5"), "вы сыграли");
    has(table.say("ход 21: 2/off 1/off"), "проиграли 4 очка");
}
