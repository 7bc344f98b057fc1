//! A club's own questions, tended in private.

use pipbot::internals::chat::AttachmentKind;
use pipbot::internals::quiz::Kind;
use pipbot::internals::store::{PersonId, Queued};

use super::{BOARD, GROUP, asked, club, open_quiz};
use crate::table::{Table, has};

const RACE: &str = "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3";

/// The private chat of an admin who has shown the bot their group.
fn office() -> Table {
    let mut table = club();
    has(table.say("/queue"), "в личку");
    table.chat = table.person.chat();
    table
}

fn queue(table: &Table) -> Vec<Queued> {
    table.store.read(|db| db.queued(GROUP)).unwrap()
}

fn kinds(table: &Table) -> Vec<Kind> {
    queue(table).iter().map(|item| item.question.kind).collect()
}

#[test]
fn the_queue_is_filled_reordered_and_asked_before_the_bots_own() {
    let mut table = office();
    has(table.say(&format!("/queue {BOARD} зары 61 // Из <финала>")), "✅ 13/7 8/7");
    has(table.say(&format!("/queue {BOARD} зары 61")), "уже стоит");
    has(table.say("/queue XGID=-b----E-C---eE---c-e----B-:0:0:1:42:0:0:0:0:10"), "№ 2 из 2");
    table.say(RACE);
    table.press("В очередь");
    assert_eq!(kinds(&table), [Kind::Play, Kind::Play, Kind::Count]);
    has(table.press("Тейк"), "✅ Дабл, тейк");
    has(table.reply("/queue // Гонка"), "Гонка");
    has(table.press("Первой"), "№ 1 из 3");
    has(
        table.say("/queue"),
        "1. Тейк — Дабл, тейк (принимать) · Гонка\n2. Ход — 13/7 8/7 · Из <финала>\n3. Ход — 8/4 6/4",
    );
    has(table.say("/queue 3 выше"), "№ 2 из 3");
    has(table.press("Позже"), "№ 3 из 3");
    has(table.say("/queue убери 3"), "Убрал");
    table.say("/queue старт");
    has(table.press("Убрать"), "Убрал");
    has(table.say("/queue 3"), "в очереди их 2");
    has(table.say("/club в 13, пипы"), "13:00");
    table.chat = GROUP;
    has(table.wait(3600), "Задача дня № 1. Ответы принимаю до следующей.\n\nГонка");
    has(table.wait(86_400), "Из <финала>");
    assert_eq!((asked(&table).kind, queue(&table).len()), (Kind::Play, 0));
    has(table.wait(86_400), "Задача дня № 3");
    assert!(!asked(&table).kind.is_choice());
}

#[test]
fn rights_are_checked_at_each_change() {
    let mut table = office();
    table.say(RACE);
    table.press("Ещё");
    let add = table.keys.iter().find(|key| key.label == "В очередь").unwrap().clone();
    table.say(&format!("/queue {BOARD}"));
    let item_keys = table.keys.clone();
    table.say("/club 19:00");
    let keys = [item_keys, table.keys.clone(), vec![add]].concat();
    let before = (queue(&table), table.store.read(|db| db.schedule(GROUP)).unwrap());
    table.is_admin = false;
    for text in ["/queue", "/queue старт", "/queue 1 // нет", "/club выкл", "очередь задач"] {
        has(table.say(text), "Не вижу вас среди админов");
    }
    keys.iter().for_each(|key| has(table.press_key(key), "Не вижу вас среди админов"));
    table.person = PersonId(55);
    table.chat = table.person.chat();
    keys.iter().for_each(|key| has(table.press_key(key), "Сначала покажите"));
    assert_eq!((queue(&table), table.store.read(|db| db.schedule(GROUP)).unwrap()), before);
    table.say(RACE);
    assert!(!table.press("Ещё").contains("В очередь"));
    has(club().say("/queue старт зары 31"), "ничего не добавил");
    has(Table::group().say("/club"), "только админ");
}

#[test]
fn bad_input_leaves_the_queue_as_it_was() {
    let mut table = office();
    has(table.say("/queue 30:2 / 6:5"), "«30:2»: такого пункта на доске нет");
    has(table.say("/queue 92 100"), "обеих");
    has(table.say(&format!("/queue старт // {}", "я".repeat(301))), "Комментарий длиннее 300 знаков");
    has(table.say("/queue матч"), "файл матча");
    assert_eq!(queue(&table), []);
}

#[test]
fn a_reviewed_match_gives_its_blunders_once() {
    let mut table = office();
    table.attach(AttachmentKind::File, "match.mat", crate::review::GAME.as_bytes(), "/queue");
    table.work();
    has(table.press("Грубые ошибки"), "Добавил грубые ошибки");
    let queued = queue(&table);
    assert!(!queued.is_empty() && queued.iter().all(|item| item.question.made.is_some()));
    has(table.say("/queue матч"), "Новых грубых ошибок");
    table.chat = GROUP;
    table.say("/quiz очередь");
    assert_eq!(asked(&table), queued[0].question);
    has(table.say("/quiz стоп"), "В партии было: ");
}

#[test]
fn a_picture_is_shown_and_then_queued() {
    let mut table = office();
    let png = crate::pictures::card(BOARD);
    table.attach(AttachmentKind::Picture, "board.png", &png, "/queue зары 61");
    table.work();
    has(table.press("В очередь"), "✅ 13/7 8/7");
}

#[test]
fn switching_off_from_the_private_chat_closes_the_last_quiz_in_the_club() {
    let mut table = office();
    table.say("/club в 13, пипы");
    table.chat = GROUP;
    table.wait(3600);
    assert_eq!(open_quiz(&table, GROUP).daily, Some(1));
    table.chat = table.person.chat();
    table.say("/club");
    table.press("Задача дня");
    has(table.press("Выключить"), "выключена");
    table.chat = GROUP;
    has(table.wait(1), "Ответ на задачу № 1");
}
