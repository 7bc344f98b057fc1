//! Settings, `check`, `backup`, and databases that must not be touched.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use pipbot::internals::runtime::{Clock, Options};
use pipbot::internals::store::{self, OpenError, Store};

use crate::support::bot::{InProcess, Process, pipbot, reserved_address};
use crate::support::messenger::Messenger;
use crate::support::server::{Fault, NAME, TOKEN, Telegram, eventually};
use crate::support::vk::Vk;
use crate::table::has;
use crate::telegram::running;

/// The one line with which a command fails.
fn failure(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && message.lines().count() == 1, "{message}");
    message
}

#[test]
fn a_missing_or_rejected_token_and_an_unwritable_database_are_one_line_each() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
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
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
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
    let (telegram, _bot, folder) = running(&[]);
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

#[test]
fn a_database_that_is_busy_or_on_a_failing_disk_at_start_up_is_worth_a_restart() {
    use rusqlite::ffi::{self, SQLITE_BUSY, SQLITE_CANTOPEN, SQLITE_CORRUPT, SQLITE_IOERR_SHMSIZE};
    let of_code = |code| OpenError::from(store::Error::SqliteFailure(ffi::Error::new(code), None));
    let codes = [SQLITE_BUSY, SQLITE_IOERR_SHMSIZE, SQLITE_CANTOPEN, SQLITE_CORRUPT];
    assert_eq!(codes.map(|code| of_code(code).is_temporary()), [true, true, false, false]);
    assert!(OpenError::from(std::io::Error::from(std::io::ErrorKind::StorageFull)).is_temporary());
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_database() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("pipbot.db");
    drop(Store::open(&database).unwrap());
    std::fs::set_permissions(&database, PermissionsExt::from_mode(0o600)).unwrap();
    assert!(pipbot(folder.path()).args(["backup", "copy.db"]).output().unwrap().status.success());
    assert_eq!(folder.path().join("copy.db").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn beside_vk_a_webhook_whose_port_is_taken_is_served_once_the_port_is_free() {
    let (telegram, vk, folder) = (Telegram::start(), Vk::start(), tempfile::tempdir().unwrap());
    let address = reserved_address();
    let taken = std::net::TcpListener::bind(&address).unwrap();
    let webhook = [
        ("PIPBOT_WEBHOOK_URL", "https://example.org"),
        ("PIPBOT_WEBHOOK_SECRET", "s"),
        ("PIPBOT_WEBHOOK_LISTEN", address.as_str()),
    ];
    let _bot = Process::with(folder.path(), &[&telegram.settings()[..], &vk.settings()[..], &webhook[..]].concat());
    let log = || std::fs::read_to_string(folder.path().join("log")).unwrap();
    eventually(|| log().contains("telegram cannot be served").then_some(()));
    drop(taken);
    telegram.expect(|call| call.method == "setwebhook");
}

#[test]
fn a_restored_backup_repeats_nothing() {
    let (telegram, bot, folder) = running(&[]);
    telegram.ask(-100, 5, "/quiz");
    telegram.next_in(-100);
    telegram.fail(|_, call| (call["chat_id"] == 5).then_some(Fault::Wait(60)));
    telegram.say(5, 5, "70 80");
    telegram.settle();
    let restored = tempfile::tempdir().unwrap();
    assert!(
        pipbot(folder.path()).arg("backup").arg(restored.path().join("pipbot.db")).output().unwrap().status.success()
    );
    drop(bot);
    let later = Telegram::with_clock(Clock::simulated(jiff::Timestamp::now() + Duration::from_secs(3600), 1));
    let bot = InProcess::with(&later, restored.path(), Options::default(), Duration::from_secs(30));
    later.ask(6, 6, "50 60");
    bot.settle(&later);
    assert!(later.is_quiet_in(5) && later.is_quiet_in(-100));
}

#[test]
fn an_empty_database_is_neither_called_whole_nor_copied() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipbot.db");
    std::fs::write(&path, "").unwrap();
    has(String::from_utf8(pipbot(folder.path()).arg("check").output().unwrap().stdout).unwrap(), "pipbot.db пуста");
    has(failure(pipbot(folder.path()).arg("backup")), "пуста");
    assert_eq!((path.metadata().unwrap().len(), folder.path().read_dir().unwrap().count()), (0, 1));
}

#[test]
fn check_and_backup_find_the_settings_and_the_database_of_their_user_from_any_folder() {
    let telegram = Telegram::start();
    let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let run = |command| {
        let mut bot = pipbot(elsewhere.path());
        let output = bot.env("HOME", home.path()).env("TELOXIDE_API_URL", &telegram.url).arg(command).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    has(run("check"), "✗ Базы pipbot.db нет");
    std::fs::write(home.path().join(".pipbot.env"), format!("TELOXIDE_TOKEN={TOKEN}")).unwrap();
    has(run("check"), "создана новая");
    has(run("check"), "цела");
    assert!(home.path().join("pipbot.db").exists() && !elsewhere.path().join("pipbot.db").exists());
    has(run("backup"), "Копия записана");
}

#[test]
fn a_second_copy_exits_and_a_killed_one_leaves_no_lock() {
    let (telegram, bot, folder) = running(&[]);
    telegram.ask(5, 5, "70 80");
    let settings = [("TELOXIDE_TOKEN", TOKEN), ("TELOXIDE_API_URL", &telegram.url)];
    has(failure(pipbot(folder.path()).envs(settings)), "уже работает другая копия");
    assert!(pipbot(folder.path()).envs(settings).arg("check").output().unwrap().status.success());
    drop(bot);
    let _bot = Process::start(&telegram, folder.path(), &[]);
    has(telegram.ask(6, 6, "50 60").text(), "у вас 50");
}

#[test]
fn terminals_share_a_database_but_no_work_with_telegram_or_each_other() {
    let now = jiff::Timestamp::now();
    let telegram = Telegram::with_clock(Clock::simulated(now, 40));
    let folder = tempfile::tempdir().unwrap();
    let bot = InProcess::start(&telegram, folder.path());
    let terminals = ["/daily 10:00\n70 80\n", "50 60\n"].map(|lines| {
        let mut chat = pipbot(folder.path()).arg("chat").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        chat.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        chat
    });
    let [first, second] = terminals.map(|chat| String::from_utf8(chat.wait_with_output().unwrap().stdout).unwrap());
    assert!(first.contains("у вас 70") && second.contains("у вас 50") && !second.contains("у вас 70"));
    telegram.core.clock.set(now + Duration::from_secs(86_400));
    has(telegram.ask(1, 1, "/daily").text(), "выключена");
    bot.settle(&telegram);
    assert!(telegram.is_quiet_in(1));
}

/// Whether some words are anywhere in the database's files.
fn is_on_disk(folder: &tempfile::TempDir, words: &str) -> bool {
    let files = ["pipbot.db", "pipbot.db-wal"].map(|name| std::fs::read(folder.path().join(name)).unwrap_or_default());
    files.iter().any(|bytes| String::from_utf8_lossy(bytes).contains(words))
}

#[test]
fn forgetting_waits_for_no_reader_and_nothing_comes_back() {
    const PERSON: i64 = 987_654_321;
    let (telegram, _bot, folder) = running(&[]);
    telegram.ask(-100, PERSON, "/quiz");
    telegram.vote(&telegram.next_in(-100), PERSON, true);
    let question = telegram.ask(PERSON, PERSON, "/forget");
    let (release, held) = tokio::sync::oneshot::channel();
    let mut fault = Some(Fault::Held(held, Fault::Reset.into()));
    telegram.fail(move |_, call| fault.take_if(|_| call["chat_id"] == PERSON));
    telegram.say(PERSON, PERSON, "70 80");
    telegram.settle();
    assert!(is_on_disk(&folder, &format!("Player{PERSON}")));
    let reader = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    let rows = |table: &str| reader.query_one(&format!("SELECT count(*) FROM {table}"), [], |row| row.get::<_, i64>(0));
    let backup = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    backup.execute_batch("BEGIN; SELECT * FROM players").unwrap();
    telegram.press(&question, PERSON, "стереть");
    eventually(|| (rows("players") == Ok(0)).then_some(()));
    release.send(()).unwrap();
    telegram.expect(|call| call.text().contains("стёрты"));
    eventually(|| (rows("outbox") == Ok(0)).then_some(()));
    assert_eq!(rows("cards"), Ok(0));
    drop(backup);
    eventually(|| (!is_on_disk(&folder, &PERSON.to_string())).then_some(()));
}

#[test]
fn check_and_start_up_name_a_bad_language_or_file_of_authorities() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes.txt"), "no certificate").unwrap();
    let settings = [
        ("PIPBOT_LANG", "en."),
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", "notes.txt"),
        ("PIPBOT_VK_CA_FILE", "missing.pem"),
    ];
    for (name, value) in settings {
        let mut bot = pipbot(folder.path());
        bot.env("PIPBOT_VK_TOKEN", "vk1.a.b").env(name, value);
        has(failure(&mut bot), &format!("Неверная настройка {name}"));
        has(
            String::from_utf8(bot.arg("check").output().unwrap().stdout).unwrap(),
            &format!("✗ Неверная настройка {name}"),
        );
    }
}

#[test]
fn the_unit_restarts_after_a_passing_trouble_but_not_after_a_rejected_token() {
    let unit = include_str!("../../deploy/pipbot.service");
    let is_restarted = |command: &mut Command| {
        let code = command.output().unwrap().status.code().unwrap();
        !unit.lines().any(|line| line == format!("RestartPreventExitStatus={code}"))
    };
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let mut bot = pipbot(folder.path());
    assert!(!is_restarted(bot.env("TELOXIDE_API_URL", &telegram.url).env("TELOXIDE_TOKEN", "1:wrong")));
    let taken = telegram.url.replace("http://", "");
    let webhook = [
        ("PIPBOT_WEBHOOK_URL", "https://example.org"),
        ("PIPBOT_WEBHOOK_SECRET", "s"),
        ("PIPBOT_WEBHOOK_LISTEN", &taken),
    ];
    assert!(is_restarted(bot.env("TELOXIDE_TOKEN", TOKEN).envs(webhook)));
}

#[test]
fn an_idle_poll_is_not_taken_for_a_hang_at_the_shortest_timeout() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let (sender, polls) = std::sync::mpsc::channel();
    telegram.fail(move |method, call| {
        if method == "getupdates" && call["timeout"] != 0 {
            let _ = sender.send(());
        }
        None
    });
    let _bot = Process::start(&telegram, folder.path(), &[("PIPBOT_TIMEOUT", "2")]);
    (0..2).for_each(|_| eventually(|| polls.try_recv().ok()));
    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(!log.contains("no updates from Telegram"), "{log}");
}
