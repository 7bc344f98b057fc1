//! What was accepted is finished, and what is too much is refused at once.

use std::time::Duration;

use jiff::Timestamp;
use pipbot::internals::chat::{Attachment, AttachmentKind};
use pipbot::internals::runtime::{Clock, Options};
use serde_json::json;

use crate::pictures::card;
use crate::review::GAME;
use crate::support::bot::InProcess;
use crate::support::messenger::Messenger;
use crate::support::server::{Fault, Telegram, eventually};
use crate::table::{Table, has};

const NOT_A_PICTURE: &str = "читаю JPEG, PNG и WebP";

fn start(telegram: &Telegram, folder: &tempfile::TempDir) -> InProcess {
    InProcess::with(telegram, folder.path(), Options::default(), Duration::from_secs(30))
}

fn count(telegram: &Telegram, words: &str) -> usize {
    telegram.core.state().calls.iter().filter(|call| call.text().contains(words)).count()
}

#[test]
fn downloads_wait_out_an_outage() {
    let telegram = Telegram::with_clock(Clock::stopped(Timestamp::now(), 2000));
    let mut failures = 0..12 * 10;
    telegram.fail(move |method, _| (method == "getfile" && failures.next().is_some()).then_some(Fault::Page(502, "")));
    let folder = tempfile::tempdir().unwrap();
    let bot = start(&telegram, &folder);
    for person in [5, 6, 7].repeat(4) {
        telegram.post(person, person, json!({"photo": telegram.photo(b"x")}));
    }
    bot.settle(&telegram);
    assert_eq!(count(&telegram, NOT_A_PICTURE), 12);
}

#[test]
fn a_download_is_given_up_after_a_day_and_a_half() {
    let telegram = Telegram::with_clock(Clock::stopped(Timestamp::now(), 100));
    let clock = telegram.core.clock.clone();
    telegram.fail(move |method, _| {
        (method == "getfile").then(|| {
            clock.set(clock.now() + Duration::from_hours(10));
            Fault::Page(502, "")
        })
    });
    let folder = tempfile::tempdir().unwrap();
    let _bot = start(&telegram, &folder);
    let sent = telegram.core.clock.now();
    telegram.post(5, 5, json!({"photo": telegram.photo(b"x")}));
    let note = telegram.expect(|call| call.text().contains("Не удалось скачать"));
    assert_eq!(note.at.duration_since(sent).as_hours(), 40);
}

#[test]
fn after_crashes_only_the_job_that_was_running_at_each_is_given_up() {
    let telegram = Telegram::start();
    telegram.fail(|method, _| (method == "getfile").then_some(Fault::Hang));
    let folder = tempfile::tempdir().unwrap();
    let bot = start(&telegram, &folder);
    for person in [5, 6] {
        telegram.send_file(person, "match.txt", GAME.as_bytes());
        telegram.next_in(person);
    }
    let culprit = bot.chat(5);
    drop(bot);
    let database = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    assert_eq!(database.execute("UPDATE jobs SET crashes = iif(chat = ?, 3, 1)", [culprit]), Ok(2));
    telegram.fail(|_, _| None);
    start(&telegram, &folder).settle(&telegram);
    let last_in = |chat| telegram.core.state().calls.iter().rfind(|call| call.chat() == chat).unwrap().text();
    has(last_in(5), "случился сбой");
    has(last_in(6), "Матч до 7");
}

#[test]
fn a_crash_is_counted_against_the_job_that_is_computing_and_no_other() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let _bot = start(&telegram, &folder);
    let database = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    let crashes = || -> String {
        let sql = "SELECT group_concat(crashes ORDER BY rowid) FROM jobs";
        database.query_one(sql, [], |row| row.get(0)).unwrap()
    };
    let cards = [5, 6].map(|person| (person, telegram.ask(person, person, super::SLOW)));
    for ((person, card), expected) in cards.iter().zip(["1", "1,0"]) {
        telegram.press(card, *person, "Доиграть");
        eventually(|| (crashes() == expected).then_some(()));
    }
}

#[test]
fn every_picture_of_five_albums_is_answered() {
    let mut table = Table::private();
    for _ in 0..5 {
        let album = (0..10).map(|_| table.attachment(AttachmentKind::Picture, "board.png", b"x")).collect();
        assert_eq!(table.attach_all(album, ""), "");
    }
    has(table.attach(AttachmentKind::Picture, "board.png", b"x", ""), "Дождитесь");
    assert_eq!(table.work().matches(NOT_A_PICTURE).count(), 50);
}

#[test]
fn files_that_are_too_large_together_are_refused_by_their_declared_sizes() {
    let mut table = Table::private();
    let file = Attachment { size: Some(16 << 20), ..table.attachment(AttachmentKind::File, "match.mat", b"") };
    has(table.attach_all(vec![file.clone(); 5], ""), "до 64 МБ");
    assert_eq!(table.jobs(), []);
    has(table.attach_all(vec![file; 4], ""), "0%");
}

#[test]
fn a_picture_sent_as_a_nameless_file_is_known_by_its_content() {
    let picture = card("6:3 5:2 4:2 2 / 6:2 5:3 3:2 1:3");
    for caption in ["", "/review"] {
        let mut table = Table::private();
        table.attach(AttachmentKind::File, "scan", &picture, caption);
        let answer = table.work();
        assert!(answer.starts_with("(edit) (picture)"), "{answer}");
        has(answer, "у вас 38");
    }
}
