//! Settings, `check`, `backup`, and databases that must not be touched.

use std::process::Command;

use pipbot::internals::store::{self, ChatId, OpenError, PersonId, Settings, Store};

use crate::support::bot::{Process, pipbot};
use crate::support::server::{NAME, TOKEN, Telegram};
use crate::table::has;

/// The one line with which a command fails.
fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.lines().count() == 1, "{message}");
    message
}

#[test]
fn a_missing_or_rejected_token_and_an_unwritable_database_are_one_line_each() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let bot = || {
        let mut command = pipbot(folder.path());
        command.env("TELOXIDE_API_URL", &telegram.url);
        command
    };
    has(failure(&mut bot()), "Не задан TELOXIDE_TOKEN");
    has(failure(bot().env("TELOXIDE_TOKEN", "1:wrong")), "не принял токен");
    has(failure(bot().env("TELOXIDE_TOKEN", TOKEN).env("PIPBOT_DB", "no/such/folder.db")), "no/such/folder.db");
    let proxy = failure(bot().env("TELOXIDE_TOKEN", TOKEN).env("TELOXIDE_PROXY", "user:password@host"));
    assert!(proxy.contains("TELOXIDE_PROXY") && !proxy.contains("password"));
}

#[test]
fn check_reads_a_dotenv_saved_on_windows_and_says_what_to_mend() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    std::fs::write(
        folder.path().join(".env"),
        format!("\u{feff}TELOXIDE_TOKEN=\"{TOKEN}\"\r\nPIPBOT_DB='my bot.db'\r\n"),
    )
    .unwrap();
    let sound = pipbot(folder.path()).env("TELOXIDE_API_URL", &telegram.url).arg("check").output().unwrap();
    assert!(sound.status.success() && folder.path().join("my bot.db").exists());
    has(String::from_utf8_lossy(&sound.stdout), NAME);
    let cut_off = pipbot(folder.path()).arg("check").output().unwrap();
    assert!(!cut_off.status.success());
    has(String::from_utf8_lossy(&cut_off.stdout), "✗ Нет связи");
}

#[test]
fn a_backup_made_while_the_bot_runs_restores_its_data() {
    let (telegram, _bot, folder) = crate::telegram::running(&[]);
    telegram.ask(5, 5, "70 80");
    assert!(pipbot(folder.path()).args(["backup", "copy.db"]).output().unwrap().status.success());
    has(failure(pipbot(folder.path()).args(["backup", "copy.db"])), "copy.db");
    let elsewhere = Telegram::start();
    let _restored = Process::start(&elsewhere, folder.path(), &[("PIPBOT_DB", "copy.db")]);
    has(elsewhere.ask(5, 5, "/pips").text(), "у вас 70");
}

#[test]
fn a_damaged_foreign_or_newer_database_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let alter = |name: &str, sql: &str| rusqlite::Connection::open(path(name)).unwrap().execute_batch(sql).unwrap();
    ["newer", "damaged"].into_iter().for_each(|name| drop(Store::open(&path(name)).unwrap()));
    alter("newer", "PRAGMA user_version = 99");
    alter("foreign", "CREATE TABLE notes (text)");
    let mut bytes = std::fs::read(path("damaged")).unwrap();
    bytes[4096..12_288].fill(0xab);
    std::fs::write(path("damaged"), bytes).unwrap();
    for (name, words) in [("newer", "более новой версией"), ("foreign", "другой программы"), ("damaged", "повреждена")]
    {
        let before = std::fs::read(path(name)).unwrap();
        has(failure(pipbot(folder.path()).arg("chat").env("PIPBOT_DB", name)), words);
        assert!(std::fs::read(path(name)).unwrap() == before);
    }
}

#[test]
fn a_full_disk_is_an_outage_to_wait_out_and_not_a_reason_to_drop_work() {
    let database = rusqlite::Connection::open_in_memory().unwrap();
    let full = database
        .execute_batch("PRAGMA max_page_count = 2; CREATE TABLE t (x); INSERT INTO t VALUES (zeroblob(100000))")
        .unwrap_err();
    assert!(store::is_outage(&full) && matches!(OpenError::from(full), OpenError::DiskFull));
}

/// Each file of `tests/data/formats` is a dump of a database that a released version wrote.
#[test]
fn databases_of_every_format_open_whole() {
    let dumps: Vec<_> =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/formats")).unwrap().flatten().collect();
    assert!(!dumps.is_empty());
    for dump in dumps {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.db");
        rusqlite::Connection::open(&path)
            .unwrap()
            .execute_batch(&std::fs::read_to_string(dump.path()).unwrap())
            .unwrap();
        let (chat, person) = (ChatId(1), PersonId(1));
        let read = Store::open(&path).unwrap().read(|db| {
            assert!(matches!(db.settings(chat)?, Some(Settings { home_left: true, .. })));
            assert_eq!(db.followed(person)?.unwrap().query.to_string(), "92 / 100 куб 2 мой");
            assert_eq!(db.schedule(chat)?.zone.name(), "Asia/Yekaterinburg");
            assert!(db.trainee(person)?.open.is_some());
            Ok((db.records(chat, 10)?.len(), db.open_quizzes(chat)?.len(), db.stats_by_kind(person)?.len()))
        });
        assert_eq!(read.unwrap(), (1, 1, 1));
    }
}
