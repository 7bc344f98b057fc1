//! The bot against the stand-in for VK, when things go wrong.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use jiff::Timestamp;
use pipbot::internals::runtime::Clock;
use serde_json::json;

use crate::messengers::{running, start};
use crate::support::bot::{InProcess, pipbot};
use crate::support::messenger::Messenger;
use crate::support::server::eventually;
use crate::support::vk::{CHAT, Fault, KEY, TOKEN, Vk};
use crate::table::has;
use crate::vk::log;
use crate::vk_quirks::on_a_stopped_clock;

/// On a clock so fast that the longest wait takes a third of a second.
pub fn hurried() -> (Vk, InProcess, tempfile::TempDir) {
    let vk = Vk::with_clock(Clock::simulated("2027-03-01T09:00Z".parse().unwrap(), 2000));
    let folder = tempfile::tempdir().unwrap();
    let bot = InProcess::on_vk(&vk, folder.path());
    vk.settle();
    (vk, bot, folder)
}

/// Each fault comes once, at the next request of its name.
pub fn script(vk: &Vk, faults: impl IntoIterator<Item = (&'static str, Fault)>) {
    let mut faults: Vec<_> = faults.into_iter().collect();
    vk.fail(move |name, _| faults.iter().position(|(wanted, _)| *wanted == name).map(|place| faults.remove(place).1));
}

#[test]
fn each_passing_error_is_waited_out_and_the_reply_comes_once() {
    let (vk, _bot, _folder) = hurried();
    let in_item =
        Fault::Answer(json!({"response": [{"peer_id": 5, "error": {"code": 10, "description": "Internal"}}]}));
    let others = [in_item, Fault::Status(502), Fault::Status(429), Fault::Status(200), Fault::Reset, Fault::Lost];
    let faults = [1, 6, 7, 9, 10, 15, 29].map(Fault::Error).into_iter().chain(others);
    script(&vk, faults.map(|fault| ("messages.send", fault)));
    let asked = vk.core.clock.now();
    let card = vk.ask(5, 5, "70 80");
    has(&card.text, "у вас 70");
    assert!(card.at.duration_since(asked).as_mins() >= 13);
    has(vk.ask(5, 5, "50 60").text, "у вас 50");
}

#[test]
fn a_closed_peer_and_a_refused_reply_are_given_up() {
    let (vk, _bot, _folder) = hurried();
    let codes = [100, 900, 901, 902, 914, 917, 922, 945, 1012];
    let (sender, tries) = std::sync::mpsc::channel();
    vk.fail(move |_, call| {
        let code = call.get("peer_ids")?.parse().ok().filter(|_| call["message"].contains("у вас 70"))?;
        sender.send(code).ok().map(|()| Fault::Error(code))
    });
    codes.into_iter().for_each(|code| drop(vk.say(code.into(), code.into(), "70 80")));
    let mut tried: Vec<u32> = tries.iter().take(codes.len()).collect();
    for peer in codes.map(i64::from) {
        // A closed chat drops all that waits for it, so the person may have to ask twice.
        eventually(|| (vk.say(peer, peer, "50 60").is_object() && !vk.is_quiet_in(peer)).then_some(()));
        has(vk.next_in(peer).text, "у вас 50");
    }
    tried.sort_unstable();
    assert_eq!(tried, codes);
}

#[test]
fn a_reply_takes_the_form_that_is_left() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    script(&vk, [("upload", Fault::Answer(json!({"photo": "[]"}))), ("messages.edit", Fault::Error(909))]);
    let card = vk.ask(5, 5, "6:2 / 5:2");
    vk.press(&card, 5, "Как считать");
    let count = vk.next_in(5);
    assert!(card.attachment.starts_with("photo") && count.attachment.starts_with("photo") && !count.is_edit);
    vk.state().rights = vec!["manage", "messages"];
    let card = vk.ask(5, 5, "6:3 / 5:2");
    assert!(card.attachment.is_empty() && card.text.contains("у вас 18") && !card.keys().is_empty());
    has(vk.ask(5, 5, "/export").text, "не удалось");
    vk.fail(|_, call| call.contains_key("keyboard").then_some(Fault::Error(912)));
    has(vk.ask(5, 5, "70 80").text, "у вас 70");
}

#[test]
fn a_daily_quiz_is_posted_on_buttons_until_the_bot_is_removed() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let evening = |day| -> Timestamp { format!("2027-03-0{day}T16:00Z").parse().unwrap() };
    vk.make_admin(1);
    [CHAT, CHAT + 1].into_iter().for_each(|chat| drop(vk.ask(chat, 1, "/daily 19:00")));
    vk.membership(CHAT + 1, false);
    vk.settle();
    vk.core.clock.set(evening(1));
    assert!(vk.next_in(CHAT).attachment.starts_with("photo"));
    let question = vk.next_in(CHAT);
    has(vk.press(&question, 7, &question.keys()[0][0].0), "ерно");
    vk.core.clock.set(evening(2));
    has(vk.next_in(CHAT).text, "Ответ");
    has(vk.press(&question, 8, &question.keys()[0][0].0), "закрыта");
    assert!(vk.is_quiet_in(CHAT + 1));
}

#[test]
fn the_long_poll_outlasts_its_failures_and_the_log_keeps_secrets() {
    let vk = Vk::start();
    let folder = tempfile::tempdir().unwrap();
    vk.state().long_poll["is_enabled"] = false.into();
    script(&vk, [("groups.getById", Fault::Reset), ("poll", Fault::Reset), ("messages.send", Fault::Error(10))]);
    let _bot = start(&vk, folder.path(), &[("RUST_LOG", "trace")]);
    eventually(|| log(&folder).contains("not enabled").then_some(()));
    vk.state().long_poll["is_enabled"] = true.into();
    vk.settle();
    vk.state().expire_key();
    // Only the old place brings a group's message.
    has(vk.ask(CHAT, 5, "/pips 92 100 тайна").text, "тайна");
    vk.settle();
    script(&vk, [("poll", Fault::Answer(json!({"failed": 3})))]);
    has(vk.ask(5, 5, "70 80").text, "у вас 70");
    has(vk.ask(5, 5, "50 60").text, "у вас 50");
    eventually(|| log(&folder).contains("VK has lost events").then_some(()));
    assert!(["тайна", KEY, TOKEN].iter().all(|secret| !log(&folder).contains(secret)), "{}", log(&folder));
}

#[test]
fn downtime_is_made_up_from_the_stored_place_or_else_from_the_private_conversations() {
    let vk = Vk::start();
    let folder = tempfile::tempdir().unwrap();
    let long_ago = Timestamp::now().as_second() - 3600;
    vk.post(4, 4, json!({"text": "30 40", "date": long_ago}));
    let bot = start(&vk, folder.path(), &[]);
    vk.settle();
    vk.ask(5, 5, "40 50");
    bot.terminate();
    vk.say(CHAT, 5, "/pips 50 60");
    let bot = start(&vk, folder.path(), &[]);
    has(vk.next_in(CHAT).text, "у вас 50");
    bot.terminate();
    for (peer, text) in [(5, "60 70"), (CHAT, "/pips"), (5, "70 80")] {
        vk.say(peer, 5, text);
    }
    vk.state().lose_events();
    let _bot = start(&vk, folder.path(), &[]);
    ["у вас 60", "у вас 70"].into_iter().for_each(|words| has(vk.next_in(5).text, words));
    has(vk.ask(5, 5, "80 90").text, "у вас 80");
    assert!(vk.is_quiet_in(4) && vk.is_quiet_in(CHAT));
}

#[test]
fn a_restored_backup_neither_repeats_a_reply_nor_loses_one_to_an_old_random_id() {
    let (vk, bot, folder) = running::<Vk>(&[]);
    vk.ask(5, 5, "50 60");
    assert!(pipbot(folder.path()).args(["backup", "copy.db"]).output().unwrap().status.success());
    vk.ask(5, 5, "60 70");
    bot.terminate();
    vk.event("wall_post_new", json!({}));
    let _restored = start(&vk, folder.path(), &[("PIPBOT_DB", "copy.db")]);
    vk.settle();
    has(vk.ask(5, 5, "70 80").text, "у вас 70");
}

#[test]
fn a_seeded_run_of_kills_and_faults_answers_every_question_exactly_once() {
    const PEOPLE: i64 = 8;
    const KILLS: i64 = 5;
    let settings = [("PIPBOT_TIMEOUT", "2")];
    let (vk, mut bot, folder) = running::<Vk>(&settings);
    let mut random = Rng::with_seed(10);
    vk.fail(move |name, _| match (name, random.u8(..40)) {
        ("groups.getById" | "groups.getLongPollServer", _) => None,
        (_, 0) => Some(Fault::Error(6)),
        (_, 1) => Some(Fault::Reset),
        (_, 2) => Some(Fault::Status(502)),
        ("messages.send", 3..=9) => Some(Fault::Lost),
        ("messages.send", 10) => Some(Fault::Hang),
        _ => None,
    });
    let mut random = Rng::with_seed(11);
    for round in 0..KILLS {
        (1..=PEOPLE).for_each(|person| drop(vk.say(person, person, &format!("6:{} / 5:5", round + 2))));
        std::thread::sleep(Duration::from_millis(random.u64(20..500)));
        drop(bot);
        if round == 2 {
            vk.state().lose_events();
        }
        bot = start(&vk, folder.path(), &settings);
    }
    (1..=PEOPLE).for_each(|person| drop(vk.say(person, person, "99 100")));
    let mut answers = HashMap::<_, Vec<i64>>::new();
    for person in 1..=PEOPLE {
        let pips = |text: String| text.split("Пипы: у вас ").nth(1)?.split(',').next()?.parse().ok();
        let all = std::iter::repeat_with(|| pips(vk.next_in(person).text).unwrap());
        answers.insert(person, all.take_while(|&pips| pips != 99).collect());
    }
    assert!(answers.values().all(|pips| *pips == [12, 18, 24, 30, 36]), "{answers:?}");
}
