//! Nobody's files hold up another person or another platform.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use pipbot::internals::chat::{AttachmentKind, PendingJob, Step};
use pipbot::internals::runtime::Options;
use serde_json::json;

use crate::records::files::zip;
use crate::review::GAME;
use crate::support::bot::{InProcess, Process};
use crate::support::messenger::Messenger;
use crate::support::server::{Fault, Telegram, eventually};
use crate::support::vk::Vk;
use crate::table::Table;

fn archive(matches: usize) -> Vec<u8> {
    let names: Vec<_> = (0..matches).map(|number| format!("{number}.txt")).collect();
    zip(&names.iter().map(|name| (name.as_str(), GAME.as_bytes())).collect::<Vec<_>>())
}

/// Makes Telegram's first `most` downloads hang. Returns the count of all that have been asked for.
fn hang_downloads(telegram: &Telegram, most: usize) -> Arc<AtomicUsize> {
    let asked = Arc::new(AtomicUsize::new(0));
    let counter = asked.clone();
    telegram.fail(move |method, _| {
        (method == "getfile" && counter.fetch_add(1, Ordering::Relaxed) < most).then_some(Fault::Hang)
    });
    asked
}

#[test]
fn each_match_of_an_archive_is_a_step_of_its_own() {
    let mut table = Table::private();
    table.attach(AttachmentKind::File, "matches.zip", &archive(3), "");
    let job = PendingJob::read(table.store.read(|db| db.job(table.jobs()[0])).unwrap().unwrap()).unwrap();
    let mut state = job.read_file(job.new_state(), 0, &archive(3), &Default::default());
    let mut steps = 1;
    while let Step::Again(next) = job.work(state, &mut |_| Ok(())).unwrap() {
        state = next;
        steps += 1;
    }
    assert_eq!(steps, 3);
}

#[test]
fn one_game_is_reviewed_ahead_of_another_persons_archives() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let _bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    (0..10).for_each(|_| telegram.send_file(5, "matches.zip", &archive(50)));
    (0..10).for_each(|_| drop(telegram.next_in(5)));
    telegram.send_file(6, "match.txt", GAME.as_bytes());
    telegram.until(6, "Матч до 7");
    let archives_done = telegram.core.state().calls.iter().filter(|call| call.text().contains("Разобрано")).count();
    assert!(archives_done < 3, "{archives_done}");
}

#[test]
fn a_person_whose_download_hangs_has_one_download_and_holds_up_nobody() {
    let telegram = Telegram::start();
    let asked = hang_downloads(&telegram, 1);
    let folder = tempfile::tempdir().unwrap();
    let _bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(600));
    for _ in 0..3 {
        telegram.post(5, 5, json!({"photo": telegram.photo(b"x")}));
        telegram.send_file(5, "match.txt", GAME.as_bytes());
    }
    (0..3).for_each(|_| drop(telegram.until(5, "0%")));
    eventually(|| (asked.load(Ordering::Relaxed) == 1).then_some(()));
    telegram.post(6, 6, json!({"photo": telegram.photo(b"x")}));
    telegram.until(6, "читаю JPEG");
    assert_eq!(asked.load(Ordering::Relaxed), 2);
}

#[test]
fn a_platform_whose_downloads_hang_holds_up_no_other() {
    let (telegram, vk, folder) = (Telegram::start(), Vk::start(), tempfile::tempdir().unwrap());
    let asked = hang_downloads(&telegram, usize::MAX);
    let settings = [&telegram.settings()[..], &vk.settings(), &[("PIPBOT_TIMEOUT", "600")]].concat();
    let _bot = Process::with(folder.path(), &settings);
    vk.settle();
    // As many as Telegram may have waiting.
    for person in (1..=10).flat_map(|person| [person; 5]) {
        telegram.post(person, person, json!({"photo": telegram.photo(b"x")}));
    }
    let database = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    let jobs = || database.query_one("SELECT count(*) FROM jobs", [], |row| row.get::<_, u32>(0)).unwrap();
    eventually(|| (jobs() == 50 && asked.load(Ordering::Relaxed) == 8).then_some(()));
    vk.send_file(5, "board.png", b"x");
    vk.until(5, "читаю JPEG");
}
