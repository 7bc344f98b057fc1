//! The first release: a database of format 1 with work waiting in it, and the buttons of its messages.

use std::time::Duration;

use pipbot::internals::runtime::{Clock, Options};
use pipbot::internals::store::{Address, Settings, Store};
use serde_json::{Value, json};

use super::{done, meets, message_under, released, restored, seen};
use crate::support::bot::{InProcess, pipbot};
use crate::support::server::{Call, Telegram};
use crate::table::has;

const LEAGUE: i64 = -1_001_000_000_001;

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
        let [chat, person] = [&button["chat"], &button["person"]].map(|id| id.as_i64().unwrap());
        let message = message_under(telegram, &button);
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

#[test]
fn format_1_applies_a_move_or_a_removal_that_was_still_queued() {
    const SUPERGROUP: i64 = -1_002_000_000_777;
    let upgraded_with = |kind: Value| {
        let folder = restored("1-telegram.sql");
        let path = folder.path().join("pipbot.db");
        let event = json!({"chat": LEAGUE, "topic": null, "person": 0, "at": "2026-12-23T15:00:00Z", "kind": kind});
        let queue = "INSERT INTO inbox (lane, item) VALUES (?, ?)";
        rusqlite::Connection::open(&path).unwrap().execute(queue, (LEAGUE, event.to_string())).unwrap();
        let chats = [LEAGUE, SUPERGROUP].map(pipbot::internals::store::ChatId);
        Store::open(&path).unwrap().read(|db| Ok(chats.map(|chat| db.wakes_at(chat).unwrap().is_some()))).unwrap()
    };
    assert_eq!(upgraded_with(json!("tick")), [true, false]);
    assert_eq!(upgraded_with(json!("removed")), [false, false]);
    assert_eq!(upgraded_with(json!({"migrated": SUPERGROUP})), [false, true]);
}
