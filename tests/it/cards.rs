//! A card has few buttons, the rest wait behind «Ещё», and «Назад» goes back.

use engine::Depth;
use jiff::SignedDuration;
use nardy::Game;

use crate::support::games;
use crate::table::{Table, has};

const RACE: &str = "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3";

fn table() -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table
}

#[test]
fn a_card_has_at_most_seven_buttons_and_one_sets_the_score_and_the_cube() {
    let mut table = table();
    let first = table.say("старт длинные зары 52");
    assert!(table.keys.len() <= 7 && first.contains("[Почему?]"), "{first}");
    let played = Game::BOTH.into_iter().flat_map(|game| games::turns(game, 1).step_by(9).take(8));
    let queries = played.enumerate().map(|(index, turn)| games::query(&turn, index % 2 == 0).to_string());
    let others = ["92 100", "старт бивер мне дали куб", "старт зары 31", "ход 8/5 6/5", "зары 62", "счёт 1-2 до 5"];
    for message in queries.chain(others.map(str::to_owned)) {
        let card = table.say(&message);
        assert!(table.keys.len() <= 7 && card.contains("[Счёт и куб]"), "{message}: {card}");
    }
}

#[test]
fn more_changes_only_the_buttons_and_back_restores_them() {
    let mut table = table();
    table.say(RACE);
    let card = table.say("брать?");
    let words =
        |said: &str| said.replace("(edit) ", "").replace("(picture) ", "").split("\n[").next().map(str::to_owned);
    let first = table.keys.clone();
    let more = table.press("Ещё");
    assert!(more.starts_with("(edit)") && more.contains("[Поделиться]") && !card.contains("Поделиться"), "{more}");
    assert_eq!(words(&more), words(&card));
    table.press("Назад");
    assert_eq!(table.keys, first);
}

#[test]
fn more_still_works_once_its_buttons_have_been_swept() {
    let mut table = table();
    table.say(RACE);
    table.now += SignedDuration::from_hours(24 * 30);
    table.store.write(|db| db.sweep(table.now)).unwrap();
    has(table.press("Ещё"), "Пипы: у вас 94");
    has(table.press("Ещё"), "[Поделиться]");
}

#[test]
fn the_score_and_the_cube_are_set_by_buttons() {
    let mut table = table();
    table.say("92 100");
    table.press("Счёт и куб");
    table.press("2·4");
    table.press("Счёт и куб");
    table.press("Если куб у меня");
    assert_eq!(table.followed().unwrap().to_string(), "92 / 100 куб 2 мой счёт 2-0 до 4");
}

#[test]
fn back_returns_to_the_page_that_was_left_in_the_same_message() {
    let mut table = table();
    let routes: [(&str, &[&str], &str); 5] = [
        ("92 100", &[], "Формулы"),
        (RACE, &[], "Почему?"),
        (RACE, &["Куб"], "Почему?"),
        (RACE, &["Куб"], "счёт"),
        ("старт зары 31", &["Все ходы"], "Другие зары"),
    ];
    for (position, before, away) in routes {
        let left = before.iter().fold(table.say(position), |_, label| table.press(label));
        let message = table.shown.id;
        table.press(away);
        assert_eq!(table.press("Назад").replace("(edit) ", ""), left.replace("(edit) ", ""), "{away}");
        assert_eq!(table.shown.id, message, "{away}");
    }
}

#[test]
fn a_page_in_a_message_of_its_own_offers_no_way_back() {
    let mut table = table();
    table.say(RACE);
    for request in ["почему?", "/cube", "/shots"] {
        let page = table.say(request);
        assert!(page.contains("[К позиции]") && !page.contains("Назад"), "{page}");
    }
}
