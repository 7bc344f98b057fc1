//! A match in the chat, and what it leaves for training and statistics.

use nardy::{Action, Player};
use pipbot::internals::chat::{AttachmentKind, Quote};
use pipbot::internals::quiz::{Kind, Question};
use pipbot::internals::store::{MessageId, PersonId};
use serde_json::json;

use super::GAME;
use crate::records::{files, record};
use crate::support::bot::Process;
use crate::table::{Table, has};
use crate::telegram::running;

pub fn send(table: &mut Table, bytes: impl AsRef<[u8]>) -> String {
    has(table.attach(AttachmentKind::File, "match.txt", bytes.as_ref(), "/review"), "0%");
    table.work()
}

/// Another match between the same players, with the columns the other way round.
fn another() -> String {
    GAME.replace("Анна : 0 ", "Boris K : 0 ").replace("  Boris K : 0", "  АННА : 0").replace("6/2", "13/9")
}

fn matches_counted(table: &Table) -> usize {
    table.store.read(|db| db.performances(table.person)).unwrap().len()
}

fn open(table: &Table) -> Question {
    table.store.read(|db| db.trainee(table.person)).unwrap().open.unwrap().0
}

#[test]
fn a_file_is_reviewed_and_its_mistakes_are_paged_through() {
    let mut table = Table::private();
    table.attach(AttachmentKind::File, "match.txt", GAME.as_bytes(), "");
    has(table.work(), "(edit) (picture) Матч до 7: Анна — Boris K, 0:1");
    let summary = table.press("Я — Анна");
    ["Ваш PR", "6/2, а надо было 8/5 6/5", "Мои ошибки: "].into_iter().for_each(|words| has(&summary, words));
    let mut page = table.press("Мои ошибки");
    while !page.contains("партия 1, ход 1.") {
        page = table.press("Следующая");
    }
    has(&page, "Главное — закрыть пункт 5. Чем это лучше, чем 6/2? Закрывает пункт 5");
    has(table.press("сделанный ход"), "Стрелки — сделанный ход");
    let keys = table.keys.clone();
    has(table.press("Почему?"), "6/2");
    table.keys = keys;
    table.press("Итоги");
    table.press("Все ходы файлом");
    assert!(table.work().starts_with("<!DOCTYPE html>"));
}

#[test]
fn the_oldest_reviews_make_room_when_they_take_too_many_bytes() {
    let mut table = Table::private();
    let mut ids = Vec::new();
    for text in [GAME.to_owned(), another()] {
        send(&mut table, text);
        ids.push(table.store.read(|db| db.latest_review(table.person)).unwrap().unwrap());
    }
    let kept_within = |person, max_bytes| {
        table.store.write(|db| db.keep_reviews_within(person, max_bytes)).unwrap();
        ids.iter().map(|&id| table.store.read(|db| db.review(id)).unwrap().is_some()).collect::<Vec<_>>()
    };
    let newest = table.store.read(|db| Ok((db.review(ids[1])?.unwrap().review, db.takeaways(ids[1])?))).unwrap();
    let size = serde_json::to_string(&newest).unwrap().len() as u32;
    assert_eq!(kept_within(Some(PersonId(-77)), 0), [true, true]);
    assert_eq!(kept_within(Some(table.person), size + 100), [false, true]);
    assert_eq!(kept_within(None, size / 2), [false, false]);
}

#[test]
fn the_sender_is_asked_once_and_a_match_counts_once() {
    let mut table = Table::private();
    has(send(&mut table, GAME), "Кто из них вы?");
    table.press("Я — Анна");
    has(send(&mut table, files::sgf(&record(GAME))), "Ваш PR");
    assert_eq!(matches_counted(&table), 1);
    has(send(&mut table, another()), "счёт 1:0");
    let stats = table.say("/stats");
    ["(picture) Ваш PR в коротких нардах", "матчей: 2", "Дебют", "Решения по кубу"]
        .into_iter()
        .for_each(|words| has(&stats, words));

    has(send(&mut table, GAME), "Ваш PR");
    table.press("Это не я");
    table.press("Это не мой матч");
    assert_eq!(matches_counted(&table), 1);
    has(send(&mut table, GAME), "Кто из них вы?");
}

#[test]
fn mistakes_come_back_in_training_on_the_spaced_schedule() {
    let mut table = Table::private();
    send(&mut table, GAME);
    table.press("Я — Анна");
    let opening = record(GAME).log.games()[0].steps()[1].state;
    let mut asked = table.press("Отработать ошибки");
    let mut kinds = Vec::new();
    while open(&table).made.is_some() {
        has(&asked, "из вашей игры");
        let question = open(&table);
        kinds.push(question.kind);
        asked = if question.position() == opening.position() {
            assert_eq!(question.options.len(), 4);
            let missed = table.say("6/2");
            has(&missed, "Верный ответ: 8/5 6/5");
            missed
        } else {
            table.say(&(question.right_option() + 1).to_string())
        };
    }
    assert!(kinds.contains(&Kind::Play) && kinds.contains(&Kind::Take), "{kinds:?}");
    table.wait(200);
    table.say("/train");
    has(table.press("8/5 6/5"), "Верно");
    assert_eq!(open(&table).made, None);
    table.wait(86_400);
    has(table.say("/train"), "из вашей игры");
}

#[test]
fn forgetting_erases_reviews_names_results_and_lessons() {
    let mut table = Table::private();
    send(&mut table, GAME);
    table.press("Я — Анна");
    let mistakes = table.keys[0].clone();
    table.say("/forget");
    table.press("стереть");
    has(table.press_key(&mistakes), "уже не хранится");
    assert_eq!(matches_counted(&table), 0);
    assert!(!table.say("/train").contains("из вашей игры"));
    has(send(&mut table, GAME), "Кто из них вы?");
}

#[test]
fn an_archive_is_a_list_and_one_answer_settles_all_of_it() {
    let mut table = Table::private();
    let hyper = format!("; [Variation \"Hypergammon\"]\n{GAME}");
    let archive = files::zip(&[("a", GAME.as_bytes()), ("<b>", hyper.as_bytes()), ("c", another().as_bytes())]);
    let list = send(&mut table, archive);
    ["матчей: 2", "2. Boris K — АННА", "<b>: Это другая игра: Hypergammon"]
        .into_iter()
        .for_each(|words| has(&list, words));
    table.press("1");
    table.press("Я — Анна");
    assert_eq!(matches_counted(&table), 2);
}

#[test]
fn in_a_group_anybody_may_page_but_only_the_sender_is_a_player() {
    let mut table = Table::group();
    table.write("/review", Some(Quote::of_text(MessageId(0), GAME.to_owned())));
    table.work();
    let sender = std::mem::replace(&mut table.person, PersonId(8));
    has(table.press("Я — Анна"), "только тот, кто прислал");
    table.person = sender;
    table.press("Это не мой матч");
    table.person = PersonId(8);
    has(table.press("Ошибки"), "Ошибка 1 из");
    table.chat = table.person.chat();
    has(table.press("Итоги"), "уже не хранится");
}

#[test]
fn a_pasted_record_is_refused_at_its_line_and_mended_by_an_edit() {
    let mut table = Table::private();
    has(table.say(&GAME.replace("13/7 8/7  ", "14/8 8/7  ")), "партия 1, строка 5");
    table.edit(GAME);
    has(table.work(), "Матч до 7");
}

#[test]
fn other_files_get_a_card_or_the_reason() {
    let mut table = Table::private();
    has(table.say("/review"), "Пришлите файл");
    has(send(&mut table, b"%PDF-1.7"), "не запись матча");
    has(send(&mut table, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10\r\n"), "8/5 6/5");
    has(send(&mut table, "(;GM[6]MI[length:0];PL[B]AE[a:y]AW[a][e]AB[x][s][s])"), "у вас 13");
    let mut huge = table.attachment(AttachmentKind::File, "huge.mat", b"");
    huge.size = Some(17 << 20);
    has(table.attach_all(vec![huge], ""), "16 МБ");
    assert_eq!(table.jobs(), []);
}

#[test]
fn a_followed_game_is_reviewed_and_saved() {
    let mut table = Table::private();
    table.depth = engine::Depth::Plies(0);
    table.say("/new счёт 2-1 до 5");
    table.say("/play 31: 6/2\n42: 8/4 6/4\n65: 24/13\nдабл\nпас");
    table.press("Разбор партии");
    has(table.work(), "6/2, а надо было 8/5 6/5");
    let saved = record(table.press("Сохранить .mat"));
    let game = saved.log.current();
    assert_eq!((saved.log.length(), game.score, game.victory().unwrap().winner), (Some(5), [2, 1], Player::Second));
    assert_eq!((game.steps().len(), game.steps()[7].action), (8, Action::Pass));
}

#[test]
fn a_review_outlives_a_kill() {
    let (telegram, bot, folder) = running(&[]);
    telegram.post(5, 5, json!({"document": telegram.document("match.mat", GAME.as_bytes())}));
    has(telegram.next_in(5).text(), "Разбираю");
    drop(bot);
    let _bot = Process::start(&telegram, folder.path(), &[]);
    let summary = telegram.expect(|call| call.text().contains("Кто из них вы?"));
    telegram.press(&summary, 5, "Я — Анна");
    telegram.expect(|call| call.text().contains("Ваш PR"));
}
