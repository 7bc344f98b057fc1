//! What released versions have left behind: databases with work waiting in them, and buttons in old messages.

use std::time::Duration;

use pipbot::internals::runtime::{Clock, Options};
use pipbot::internals::store::{Address, Settings, Store};
use regex::Regex;
use serde_json::{Value, json};

use crate::support::bot::{InProcess, pipbot};
use crate::support::server::{self, Call, Telegram};
use crate::table::has;

const LEAGUE: i64 = -1_001_000_000_001;

fn released(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn restored(dump: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap().execute_batch(&released(dump)).unwrap();
    folder
}

/// The bot on the database of format 1, half a minute after that was killed, and what it has done about its queues.
fn upgraded() -> (Telegram, InProcess, tempfile::TempDir, Vec<Call>) {
    let telegram = Telegram::with_clock(Clock::simulated("2026-12-23T15:00:35Z".parse().unwrap(), 1));
    telegram.core.state().admins.push(1);
    for (chat, message) in [(131, 213), (133, 214), (-1_001_000_000_003, 215), (-1_001_000_000_005, 64), (0, 1000)] {
        telegram.remember(chat, message, true);
    }
    let folder = restored("1-telegram.sql");
    let options = Options { editor_url: Some("https://example.org/editor.html".to_owned()), ..Options::default() };
    let bot = InProcess::with(&telegram, folder.path(), options, Duration::from_secs(30));
    let calls = done(&telegram, &bot);
    (telegram, bot, folder, calls)
}

/// What the bot has put into chats, once it is idle.
fn done(telegram: &Telegram, bot: &InProcess) -> Vec<Call> {
    bot.settle(telegram);
    let calls = std::mem::take(&mut telegram.core.state().calls);
    calls.into_iter().filter(|call| call.chat() != 0 && call.method != "getchatmember").collect()
}

/// All that can be seen of some calls, with their buttons.
fn seen(calls: &[Call]) -> String {
    let of_call = |call: &Call| {
        let markup = &call.fields["reply_markup"];
        let rows = markup["inline_keyboard"].as_array().into_iter().flatten();
        let labels: Vec<_> = rows.flat_map(|row| row.as_array().unwrap()).map(|key| key["text"].to_string()).collect();
        let picture = if call.result["photo"].is_null() { "" } else { "[picture]" };
        let file = if call.method == "senddocument" { "[file]" } else { "" };
        format!("{picture}{file}{}\n{} {} {}\n", call.text(), call.file, labels.join(" "), markup["keyboard"])
    };
    calls.iter().map(of_call).collect()
}

/// `expect` is a row of look-aheads, `(?=.*X)` or `(?!.*X)`, which the regex crate does not have.
fn meets(text: &str, expect: &str) -> bool {
    let condition = Regex::new(r"\(\?([=!])\.\*((?:[^()]|\([^()]*\))*)\)").unwrap();
    assert_eq!(condition.replace_all(expect, ""), "");
    condition
        .captures_iter(expect)
        .all(|found| Regex::new(&format!("(?is){}", &found[2])).unwrap().is_match(text) == (&found[1] == "="))
}

#[test]
fn format_1_opens_whole_with_its_queues_and_every_button_works() {
    let (telegram, bot, _folder, calls) = upgraded();
    each_waiting_item_is_dealt_with_once(&calls);
    every_button_works(&telegram, &bot);
    the_data_is_there(&telegram);
}

fn each_waiting_item_is_dealt_with_once(calls: &[Call]) {
    let expected: [(i64, &[&str]); 7] = [
        (130, &["sendphoto"]),
        (131, &["editmessagemedia"]),
        (132, &["sendmessage"]),
        (133, &["editmessagemedia"]),
        (-1_001_000_000_003, &["sendmessage", "sendphoto", "editmessagemedia"]),
        (-1_001_000_000_004, &["sendphoto", "sendpoll"]),
        (-1_001_000_000_005, &["senddocument", "sendmessage", "stoppoll", "sendphoto"]),
    ];
    // A rollout reports its progress as often as the machine is slow.
    let calls: Vec<_> = calls.iter().filter(|call| !call.text().contains("Доигрываю")).collect();
    for (chat, methods) in expected {
        let sent: Vec<_> = calls.iter().filter(|call| call.chat() == chat).map(|call| &call.method).collect();
        assert_eq!(sent, methods, "{chat}");
    }
    assert_eq!(calls.len(), expected.iter().map(|(_, methods)| methods.len()).sum::<usize>());
    let texts: String = calls.iter().map(|call| call.text()).collect();
    ["выходит в 08:30", "у вас 94", "Доиграно партий"].into_iter().for_each(|words| has(&texts, words));
}

fn every_button_works(telegram: &Telegram, bot: &InProcess) {
    for button in released("1-buttons.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let [chat, person, id] =
            [&button["chat"], &button["person"], &button["message"]["id"]].map(|id| id.as_i64().unwrap());
        let has_picture = button["message"]["picture"] == true;
        telegram.remember(chat, id, has_picture);
        let mut message = telegram.message(chat, person, json!({"message_id": id, "from": server::me()}));
        if has_picture {
            message["photo"] = telegram.photo(b"");
        }
        // Slowly enough not to be taken for a flood.
        telegram.core.clock.set(telegram.core.clock.now() + Duration::from_secs(1));
        telegram.press_on(&message, person, button["data"].as_str().unwrap());
        let mut shown = seen(&done(telegram, bot));
        if let Some(text) = button["then"].as_str() {
            telegram.say(chat, person, text);
            shown = seen(&done(telegram, bot));
        }
        assert!(meets(&shown, button["expect"].as_str().unwrap()), "{} {}:\n{shown}", button["data"], button["expect"]);
    }
}

fn the_data_is_there(telegram: &Telegram) {
    has(telegram.ask(101, 101, "start").text(), "360");
    let undone: Vec<_> = (0..4).map(|_| telegram.ask(110, 110, "/undo").text()).collect();
    has(&undone[2], "167");
    assert!(!undone[3].contains("167"), "{}", undone[3]);
    has(telegram.ask(120, 120, "/stats").text(), "13");
    has(telegram.ask(120, 120, "60").text(), "Верно");
    has(telegram.ask(LEAGUE, 11, "/daily").text(), "19:30 (Asia/Yekaterinburg), ближайшая — завтра, 24.12");
    let voter = json!({"id": 14, "is_bot": false, "first_name": "Четвёртый"});
    telegram.update("poll_answer", json!({"poll_id": "poll66", "user": voter, "option_ids": [3]}));
    has(telegram.ask(LEAGUE, 1, "/export").file, ",14,\"Четвёртый\",1,10");
    telegram.core.clock.set("2026-12-23T15:06:00Z".parse().unwrap());
    assert_eq!(telegram.next_in(-1_001_000_000_002).fields["message_thread_id"], 77);
}

#[test]
fn the_terminals_data_follows_it_to_an_address_of_its_own() {
    let folder = restored("1-terminal.sql");
    let address = Address { id: "1".to_owned(), is_group: false };
    let counts = Store::open(&folder.path().join("pipbot.db")).unwrap().read(|db| {
        assert_eq!(db.known_id("telegram", &address)?, None);
        let chat = db.known_id("terminal", &address)?.unwrap();
        assert!(matches!(db.settings(chat)?, Some(Settings { home_left: true, .. })));
        assert_eq!(db.schedule(chat)?.zone.name(), "Asia/Yekaterinburg");
        assert!(db.trainee(chat.person())?.open.is_some());
        Ok([db.records(chat, 10)?.len(), db.open_quizzes(chat)?.len(), db.stats_by_kind(chat.person())?.len()])
    });
    assert_eq!(counts.unwrap(), [1, 1, 1]);
    std::fs::write(folder.path().join("input"), "/pips").unwrap();
    let input = std::fs::File::open(folder.path().join("input")).unwrap();
    has(
        String::from_utf8(pipbot(folder.path()).arg("chat").stdin(input).output().unwrap().stdout).unwrap(),
        "у вас 92",
    );
}
