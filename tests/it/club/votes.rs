//! A member's position that is put to the vote.

use pipbot::internals::chat::AttachmentKind;
use pipbot::internals::store::{ChatId, PersonId};

use super::results::press;
use crate::table::{Table, has};

const CUBE: &str = "4 3 / 1";
const RACE: &str = "6 4 / 2:2 зары 21";

#[test]
fn the_engines_view_comes_only_when_the_vote_closes_and_earns_no_points() {
    let mut table = Table::group();
    let opened = table.say("/vote 6 / 1");
    has(&opened, "Player7 спрашивает мнение клуба\nХод белых. Удваивать ли им, и что отвечать чёрным?");
    has(
        &opened,
        "[Не удваивать, тейк]\n[Дабл, тейк (принимать)]\n[Дабл, пас (не брать)]\n[Слишком хорошо для дабла, пас]",
    );
    let buttons = table.keys.clone();
    has(table.reply("/cube"), "не подскажу");
    for (person, label) in
        [(11, "Дабл, пас"), (11, "Не удваивать"), (12, "Не удваивать"), (12, "Не удваивать"), (13, "Дабл, тейк")]
    {
        has(press(&mut table, person, label), &format!("(toast) Ваш голос: {label}"));
    }
    table.chat = ChatId(13);
    has(table.say("6 / 1"), "не подскажу");
    has(table.press_key(&buttons[0]), "уже закрыто");
    table.chat = super::GROUP;
    assert_eq!(table.wait(3 * 3600 - 1), "");
    // White is off with 27 rolls of 36, so a double wins 1 and no double 0.5.
    let closed = table.wait(1);
    has(&closed, "Выбор движка: Дабл, тейк (принимать)\nВыбор клуба: Не удваивать, тейк.\n");
    has(&closed, "Объяснение — со стороны белых.");
    has(&closed, "Дабл, пас (не брать) — 0 голосов, теряет 0,000\n▫️ Не удваивать, тейк — 2 голоса, теряет 0,500");
    has(table.press_key(&buttons[0]), "уже закрыто");
    has(table.reply("/cube"), "75,0%");
    assert!(!table.say("/top всё время").contains("Player"));
}

#[test]
fn its_author_or_an_admin_closes_a_vote_once() {
    let mut table = Table::group();
    for (closer, is_admin) in [(7, false), (12, true)] {
        table.person = PersonId(7);
        table.is_admin = false;
        has(table.say(&format!("/vote {RACE}")), "У белых выпало 2-1. Как сыграть?");
        let close = table.keys.last().unwrap().clone();
        has(press(&mut table, 11, "Подвести итог"), "автор голосования или админ");
        table.press("6/3");
        table.person = PersonId(closer);
        table.is_admin = is_admin;
        has(table.press_key(&close), "6/3 — 1 голос");
        has(table.press_key(&close), "уже закрыто");
        assert_eq!(table.wait(4 * 3600), "");
    }
}

#[test]
fn a_vote_needs_a_choice_and_a_free_place() {
    let mut table = Table::group();
    for (text, cause) in [
        ("", "Пришлите /vote с позицией"),
        ("92 100", "расстановк"),
        ("1 / 1 зары 21", "ход здесь вынужденный"),
        ("старт без куба", "Решения по кубу здесь нет"),
        ("26:2 / 6:5", "«26:2»: такого пункта на доске нет"),
    ] {
        has(table.say(&format!("/vote {text}")), cause);
    }
    has(Table::private().say("/vote старт"), "в группе клуба");
    table.say(&format!("/cube {CUBE}"));
    has(table.reply("/vote"), "спрашивает мнение клуба");
    has(table.say("/vote старт зары 43"), "Ваше голосование ещё идёт");
    for (person, text, answer) in [
        (11, CUBE, "не подскажу"),
        (11, "старт зары 43", "У белых выпало 4-3"),
        (12, "6 5 / 3 2 мне дали куб", "Чёрные удвоили"),
        (13, RACE, "Открытых голосований уже 3"),
    ] {
        table.person = PersonId(person);
        has(table.say(&format!("/vote {text}")), answer);
    }
    assert_eq!(table.wait(3 * 3600).matches("Никто не проголосовал").count(), 3);
    table.person = super::GROUP.person();
    has(table.say(&format!("/vote {RACE}")), "Вопрос клубу\nУ белых выпало");
}

#[test]
fn the_options_are_in_the_clubs_numbering() {
    let mut table = super::club();
    table.say("/settings длинные от головы");
    has(table.say("/vote старт зары 21"), "Голосовать не о чем");
    has(table.say("/vote 1:14 4 / 1:14 6 зары 21"), "[4-7]");
}

#[test]
fn a_vote_on_a_picture_is_not_held_on_an_earlier_position() {
    let mut table = Table::group();
    table.say(&format!("/cube {CUBE}"));
    has(table.attach(AttachmentKind::Picture, "board.png", &[], "/vote"), "Пришлите /vote с позицией");
}

#[test]
fn commands_for_a_group_are_refused_in_private_and_listed_only_in_a_group() {
    let mut table = Table::private();
    for text in ["/result 7:4", "/strike", "/vote длинные 1:12 4 6 7 / 1:12 5 7 10"] {
        has(table.say(text), "в группе клуба");
    }
    let [private, group] = [Table::private(), Table::group()].map(|mut table| table.say("/help"));
    for line in ["\n/result", "\n/vote"] {
        assert!(group.contains(line) && !private.contains(line), "{line} in:\n{private}\n{group}");
    }
}
