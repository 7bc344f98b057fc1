//! Life in a group, through the Telegram adapter, on a clock that the tests move.

use std::collections::HashSet;

use jiff::civil::date;
use jiff::{Timestamp, ToSpan};
use pipbot::internals::runtime::Clock;
use serde_json::json;

use crate::support::bot::InProcess;
use crate::support::server::{Call, Fault, Telegram};
use crate::table::has;

pub const GROUP: i64 = -100;
pub const ADMIN: i64 = 1;

fn in_berlin(day: jiff::civil::Date, hour: i8) -> Timestamp {
    day.at(hour, 0, 0, 0).in_tz("Europe/Berlin").unwrap().timestamp()
}

pub fn club(now: Timestamp) -> (Telegram, tempfile::TempDir) {
    let telegram = Telegram::with_clock(Clock::simulated(now, 40));
    telegram.core.state().admins.push(ADMIN);
    (telegram, tempfile::tempdir().unwrap())
}

/// All that is posted up to the next poll, and the poll.
pub fn until_poll(telegram: &Telegram, chat: i64) -> (String, Call) {
    let mut text = String::new();
    loop {
        match telegram.next_in(chat) {
            poll if poll.method == "sendpoll" => return (text, poll),
            call => text += &call.text(),
        }
    }
}

#[test]
fn a_month_in_the_life_of_a_group() {
    let first = date(2027, 3, 1);
    let (telegram, folder) = club(in_berlin(first, 9));
    let clock = telegram.core.clock.clone();
    let start = || InProcess::start(&telegram, folder.path());
    let mut bot = start();
    has(telegram.ask(GROUP, 2, "/daily 19:00").text(), "только админ");
    telegram.post(
        GROUP,
        ADMIN,
        json!({"text": "/daily 19:00 Europe/Berlin", "message_thread_id": 55, "is_topic_message": true}),
    );
    has(telegram.next_in(GROUP).text(), "19:00");
    let mut posts = Vec::new();
    let mut boards = HashSet::new();
    // The clocks go forward on the 28th. The bot is down all through the 11th and the 12th, and until late on the 13th.
    for day in first.series(1.day()).take(32).filter(|day| ![11, 12].contains(&day.day())) {
        if day.day() == 13 {
            drop(bot);
            clock.set(in_berlin(day, 22));
            bot = start();
        } else {
            clock.set(in_berlin(day, 18));
            bot.settle(&telegram);
            assert!(telegram.is_quiet_in(GROUP), "a post before its time on {day}");
            clock.set(in_berlin(day, 19));
        }
        let (text, poll) = until_poll(&telegram, GROUP);
        assert_eq!((&poll.fields["message_thread_id"], &poll.fields["is_anonymous"]), (&json!(55), &json!(false)));
        bot.settle(&telegram);
        let group = bot.chat(GROUP);
        let open = bot.store.read(|db| db.open_quizzes(group)).unwrap();
        assert!(open.len() == 1 && boards.insert(open[0].question.fingerprint()));
        if day.day() % 5 == 0 {
            drop(bot);
            telegram.vote(&poll, 2, true);
            bot = start();
        }
        telegram.vote(&poll, 2, true);
        telegram.vote(&poll, 3, day.day() % 2 == 0);
        bot.settle(&telegram);
        posts.push(text);
    }
    has(&posts[1], "Верно ответили 1 из 2: Player2.");
    has(&posts[7], "Победитель недели: Player2, 70 очков");
    has(&posts[29], "Победитель месяца: Player2, 290 очков");
    has(&posts[29], "Задача дня № 30");
    let top = telegram.ask(GROUP, 3, "/top всё время").text();
    has(&top, "1. Player2 — 300 (30 из 30), серия 30");
    has(&top, "2. Player3 — 140 (14 из 30)\n");
    let export = telegram.ask(GROUP, ADMIN, "/export");
    assert_eq!(export.file.lines().count(), 1 + 60);
}

#[test]
fn a_supergroup_keeps_its_history_and_a_chat_that_removed_the_bot_gets_nothing() {
    const SUPERGROUP: i64 = -100_200;
    let day = |number| in_berlin(date(2027, 3, number), 20);
    let (telegram, folder) = club(in_berlin(date(2027, 3, 1), 9));
    let clock = telegram.core.clock.clone();
    let bot = InProcess::start(&telegram, folder.path());
    telegram.ask(GROUP, ADMIN, "/daily 19:00");
    clock.set(day(1));
    telegram.vote(&until_poll(&telegram, GROUP).1, 2, true);
    bot.settle(&telegram);

    // Told first by a refusal, and then by both service messages.
    telegram.fail(|_, call| (call["chat_id"] == GROUP).then_some(Fault::Migrated(SUPERGROUP)));
    has(
        {
            telegram.say(GROUP, 2, "/pips 92 100");
            telegram.next_in(SUPERGROUP).text()
        },
        "у вас 92",
    );
    telegram.post(GROUP, ADMIN, json!({"migrate_to_chat_id": SUPERGROUP}));
    telegram.post(SUPERGROUP, ADMIN, json!({"migrate_from_chat_id": GROUP}));
    has(telegram.ask(SUPERGROUP, 2, "/top").text(), "Player2 — 10");
    clock.set(day(2));
    let (text, _) = until_poll(&telegram, SUPERGROUP);
    has(&text, "Верно ответили 1 из 1");
    has(&text, "Задача дня № 2");

    telegram.membership(SUPERGROUP, false);
    bot.settle(&telegram);
    clock.set(day(3));
    bot.settle(&telegram);
    assert!(telegram.is_quiet_in(SUPERGROUP));
    telegram.membership(SUPERGROUP, true);
    bot.settle(&telegram);

    telegram.fail(|_, call| {
        (call["chat_id"] == SUPERGROUP).then_some(Fault::Error(403, "Forbidden: bot was kicked from the group chat"))
    });
    let group = bot.chat(SUPERGROUP);
    assert!(bot.store.read(|db| db.wakes_at(group)).unwrap().is_some());
    clock.set(day(4));
    bot.settle(&telegram);
    assert_eq!(bot.store.read(|db| db.wakes_at(group)).unwrap(), None);
}

#[test]
fn sends_keep_within_a_groups_rate() {
    let (telegram, folder) = club(in_berlin(date(2027, 3, 1), 9));
    let _bot = InProcess::start(&telegram, folder.path());
    let asked = telegram.core.clock.now();
    (0..25).for_each(|person| drop(telegram.say(GROUP, 10 + person, "/help")));
    let times: Vec<_> = (0..25).map(|_| telegram.next_in(GROUP).at).collect();
    assert!(times[20] >= asked + 60.seconds(), "the 21st message came within a minute");
}
