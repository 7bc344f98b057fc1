//! Two readings get two buttons, and a position is corrected by buttons.

use engine::Depth;

use crate::table::{Table, has};

fn at(text: &str) -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say(text);
    table
}

fn last(table: &Table) -> String {
    table.followed().unwrap().to_string()
}

fn press_all(table: &mut Table, labels: &[&str]) {
    for label in labels {
        let exact = table.keys.iter().find(|key| key.label == *label).cloned();
        table.press_key(&exact.unwrap_or_else(|| panic!("no {label} among {:?}", table.keys)));
    }
}

#[test]
fn a_play_that_may_be_a_roll_is_either_at_a_press() {
    for (label, after) in [("Вариант 1: ход", "5:2 1 / 6:3 ход соперника"), ("зары 61", "6 5:2 / 6:3 зары 61")]
    {
        let mut table = at("6 5:2 / 6:3");
        has(table.say("6-1"), "по-разному");
        assert_eq!(last(&table), "6 5:2 / 6:3");
        table.press(label);
        assert_eq!(last(&table), after);
    }
}

#[test]
fn the_first_message_is_short_and_its_examples_are_answered() {
    let mut table = at("/start");
    let start = table.say("/start");
    assert!(start.lines().count() <= 16, "{start}");
    let is_example = |line: &&str| line.contains(char::is_numeric) && !line.starts_with('[');
    let examples: Vec<_> = start.lines().filter(is_example).collect();
    assert!(!examples.is_empty(), "{start}");
    for example in examples {
        has(table.say(example), "Пипы: у вас");
    }
}

#[test]
fn a_change_is_shown_and_can_be_taken_back() {
    let mut table = at("92 100 куб 2 мой");
    has(table.say("а если у него 102?"), "Теперь так: 92 / 102 куб 2 мой");
    table.press("Вернуть как было");
    assert_eq!(last(&table), "92 / 100 куб 2 мой");
}

#[test]
fn what_is_not_understood_gets_the_nearest_thing_that_is() {
    let mut table = at("/start");
    has(table.say("92 100 абракадабра"), "Не понимаю «абракадабра»");
    assert_eq!(table.followed(), None);
    table.press("92 / 100");
    assert_eq!(last(&table), "92 / 100");
}

#[test]
fn buttons_add_remove_and_move_checkers_by_the_pictures_numbers() {
    let mut table = at("6:2 5:2 / 4:3 зары 21");
    press_all(&mut table, &["Ещё ▸", "Исправить", "Добавить чужую", "20"]);
    assert_eq!(last(&table), "6:2 5:2 / 5 4:3 зары 21");
    press_all(&mut table, &["Убрать", "6", "Перенести", "21", "его бар"]);
    assert_eq!(last(&table), "6 5:2 / бар 5 4:2 зары 21");
    press_all(&mut table, &["Мои — чёрные", "Ход соперника"]);
    assert_eq!(last(&table), "бар 5 4:2 / 6 5:2 я чёрными ход соперника зары 21");
    has(table.press("Готово"), "(edit)");
    table.say("отмени");
    assert_eq!(last(&table), "бар 5 4:2 / 6 5:2 я чёрными зары 21");
}

#[test]
fn only_legal_corrections_are_offered_and_the_head_keeps_the_count() {
    let mut table = at("24:14 18 / 24:15 длинные");
    table.say("исправить");
    table.press("Добавить мою");
    assert!(table.keys.iter().all(|key| !["12", "24", "мой бар"].contains(&key.label.as_str())));
    press_all(&mut table, &["20"]);
    assert_eq!(last(&table), "24:13 20 18 / 24:15 длинные");
}
