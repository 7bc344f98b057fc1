//! The real binary against the stand-in server, when things go wrong.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use fastrand::Rng;
use serde_json::json;

use crate::support::bot::Process;
use crate::support::server::{Fault, TOKEN, Telegram, eventually};
use crate::table::has;
use crate::telegram::running;

fn log(folder: &tempfile::TempDir) -> String {
    std::fs::read_to_string(folder.path().join("log")).unwrap()
}

#[test]
fn start_up_outlasts_resets_hangs_and_a_second_poller_and_the_log_keeps_secrets() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let conflict = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running";
    let mut script = vec![("getupdates", Fault::Error(409, conflict)), ("getme", Fault::Hang), ("getme", Fault::Reset)];
    telegram.fail(move |method, _| script.pop_if(|(wanted, _)| *wanted == method).map(|(_, fault)| fault));
    let _bot = Process::start(&telegram, folder.path(), &[("PIPBOT_TIMEOUT", "3"), ("RUST_LOG", "trace")]);
    telegram.update("message", json!({"text": "тайна", "chat": "not a chat"}));
    has(telegram.ask(5, 5, "92 100 тайна").text(), "тайна");
    has(log(&folder), "another program takes this bot's updates");
    assert!(!log(&folder).contains("тайна") && !log(&folder).contains(TOKEN.split_once(':').unwrap().1));
}

#[test]
fn a_429_holds_up_only_its_own_chat() {
    let (telegram, _bot, _folder) = running(&[]);
    let waiting = Arc::new(AtomicBool::new(true));
    let flag = waiting.clone();
    telegram.fail(move |_, call| (call["chat_id"] == 5 && flag.load(Ordering::Relaxed)).then_some(Fault::Wait(1)));
    telegram.say(5, 5, "70 80");
    has(telegram.ask(6, 6, "50 60").text(), "у вас 50");
    assert!(telegram.is_quiet_in(5));
    waiting.store(false, Ordering::Relaxed);
    has(telegram.next_in(5).text(), "у вас 70");
}

#[test]
fn an_admin_check_that_fails_holds_up_no_other_member_and_is_owned_up_to() {
    let (telegram, _bot, _folder) = running(&[]);
    telegram.fail(|method, _| (method == "getchatmember").then_some(Fault::Wait(3600)));
    telegram.say(-100, 5, "/daily 19:00");
    telegram.say(-100, 6, "/pips 70 80");
    has(telegram.next_in(-100).text(), "Не удалось проверить, что вы админ");
    has(telegram.next_in(-100).text(), "70");
}

#[test]
fn a_refused_picture_falls_back_to_text() {
    let (telegram, _bot, _folder) = running(&[]);
    telegram.fail(|method, _| {
        (method == "sendphoto")
            .then_some(Fault::Error(400, "Bad Request: not enough rights to send photos to the chat"))
    });
    let card = telegram.ask(5, 5, "6:2 / 5:2");
    has(card.text(), "2O");
    has(card.text(), "у вас 12");
}

#[test]
fn a_failing_handler_costs_one_apology() {
    let (telegram, _bot, folder) = running(&[]);
    telegram.ask(5, 5, "70 80");
    rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap().execute("DROP TABLE attempts", []).unwrap();
    has(telegram.ask(5, 5, "/stats").text(), "сбой");
    has(telegram.ask(5, 5, "/help").text(), "Как записать");
}

#[test]
fn an_update_is_not_confirmed_while_the_database_cannot_be_written() {
    let (telegram, _bot, folder) = running(&[]);
    telegram.ask(5, 5, "/help");
    let lock = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    telegram.say(5, 5, "70 80");
    eventually(|| log(&folder).contains("the database cannot be used").then_some(()));
    assert!(!telegram.is_settled());
    drop(lock);
    has(telegram.expect(|call| call.text().contains("у вас 70")).text(), "у соперника 80");
}

#[test]
fn sigterm_finishes_the_work_in_hand_and_exits_zero() {
    let (telegram, bot, _folder) = running(&[]);
    let mut first = true;
    telegram.fail(move |method, _| (method == "sendmessage" && std::mem::take(&mut first)).then_some(Fault::Wait(1)));
    telegram.say(5, 5, "70 80");
    telegram.settle();
    assert!(bot.terminate().success());
    assert!(!telegram.is_quiet_in(5));
}

#[test]
fn a_seeded_run_of_kills_and_faults_answers_every_question_and_counts_every_vote_once() {
    const GROUP: i64 = -100;
    const BLOCKER: i64 = 99;
    const KILLS: i64 = 6;
    let settings = [("PIPBOT_TIMEOUT", "3")];
    let (telegram, mut bot, folder) = running(&settings);
    telegram.ask(GROUP, 1, "/quiz");
    let poll = telegram.next_in(GROUP);
    telegram.ask(GROUP, 1, "/top");
    let mut random = Rng::with_seed(10);
    telegram.fail(move |method, call| match (method, random.u8(..40)) {
        _ if call["chat_id"] == BLOCKER => Some(Fault::Error(403, "Forbidden: bot was blocked by the user")),
        (_, 0 | 1) => Some(Fault::Wait(1)),
        (_, 2..=4) => Some(Fault::Reset),
        ("getupdates", 5) => Some(Fault::Error(409, "Conflict: terminated by other getUpdates request")),
        ("sendphoto", 5) => Some(Fault::Error(502, "Bad Gateway")),
        ("sendphoto", 6 | 7) => Some(Fault::Hang),
        ("sendphoto", 8 | 9) => Some(Fault::Error(400, "Bad Request: IMAGE_PROCESS_FAILED")),
        _ => None,
    });
    let mut random = Rng::with_seed(11);
    for round in 0..KILLS {
        for person in 1..=12 {
            telegram.say(person, person, &format!("6:{} / 5:5", round + 2));
        }
        telegram.say(BLOCKER, BLOCKER, "70 80");
        // Each voter's update comes twice, on both sides of a kill.
        [round, (round + 1) % KILLS].into_iter().for_each(|voter| telegram.vote(&poll, 100 + voter, true));
        std::thread::sleep(Duration::from_millis(random.u64(20..500)));
        drop(bot);
        bot = Process::start(&telegram, folder.path(), &settings);
    }
    let answers = || {
        let mut answers = HashMap::<_, i64>::new();
        for call in telegram.core.state().calls.iter().filter(|call| call.chat() > 0) {
            let pips = call.text().split("Пипы: у вас ").nth(1).unwrap().split(',').next().unwrap().to_owned();
            *answers.entry((call.chat(), pips)).or_default() += 1;
        }
        answers
    };
    eventually(|| (answers().len() == 12 * KILLS as usize).then_some(()));
    // Only the reply that a chat has in flight at a kill may be repeated.
    for person in 1..=12 {
        assert!(
            answers().iter().filter(|((chat, _), _)| *chat == person).map(|(_, count)| count - 1).sum::<i64>() <= KILLS
        );
    }
    telegram.fail(|_, _| None);
    telegram.say(GROUP, 1, "/top all");
    let top = telegram.expect(|call| call.chat() == GROUP && call.text().contains("всё время")).text();
    assert_eq!(top.matches("(1 из 1)").count(), KILLS as usize, "{top}");
}
