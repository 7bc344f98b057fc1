//! A group's quizzes when Telegram, its members or the clock misbehave.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::date;
use pipbot::internals::runtime::{AllowList, Clock, Options};
use serde_json::json;

use crate::month::{ADMIN, GROUP, club, until_poll};
use crate::support::bot::InProcess;
use crate::support::server::{Call, Fault, Telegram};
use crate::table::has;

const SUPERGROUP: i64 = -100_200;
const KICKED: Fault = Fault::Error(403, "Forbidden: bot was kicked from the group chat");

/// An hour in Moscow, on a day of March 2027 or, past its end, later.
fn at(day: i16, hour: i8) -> Timestamp {
    let day = date(2027, 3, 1) + jiff::Span::new().days(day - 1);
    day.at(hour, 0, 0, 0).in_tz("Europe/Moscow").unwrap().timestamp()
}

/// A group whose daily quiz is set for 19:00, on the morning of the 1st.
struct Club {
    bot: InProcess,
    telegram: Telegram,
    folder: tempfile::TempDir,
}

fn start(telegram: &Telegram, folder: &tempfile::TempDir, allowed: &[i64]) -> InProcess {
    let options = Options { allowed: AllowList(allowed.iter().map(i64::to_string).collect()), ..Options::default() };
    InProcess::with(telegram, folder.path(), options, Duration::from_secs(30))
}

impl Club {
    fn new() -> Self {
        Self::allowing(&[])
    }

    fn allowing(allowed: &[i64]) -> Self {
        Self::on(club(at(1, 9)), allowed)
    }

    /// For a quiz of five minutes, which the running clock would close within eight seconds.
    fn on_a_stopped_clock() -> Self {
        let telegram = Telegram::with_clock(Clock::stopped(at(1, 9), 40));
        telegram.core.state().admins.push(ADMIN);
        Self::on((telegram, tempfile::tempdir().unwrap()), &[])
    }

    fn on((telegram, folder): (Telegram, tempfile::TempDir), allowed: &[i64]) -> Self {
        let bot = start(&telegram, &folder, allowed);
        has(telegram.ask(GROUP, ADMIN, "/daily 19:00").text(), "01.03");
        Self { bot, telegram, folder }
    }

    fn settle(&self) {
        self.bot.settle(&self.telegram);
    }

    fn set_clock(&self, now: Timestamp) {
        self.settle();
        self.telegram.core.clock.set(now);
    }

    /// What comes in a chat on the evening of a day, up to the poll.
    fn evening(&self, chat: i64, day: i16) -> (String, Call) {
        self.set_clock(at(day, 19));
        until_poll(&self.telegram, chat)
    }

    fn league(&self, chat: i64) -> String {
        self.telegram.say(chat, 9, "/top all");
        self.telegram.expect(|call| call.chat() == chat && call.text().contains("всё время")).text()
    }

    fn become_supergroup(&self) {
        self.telegram.post(GROUP, ADMIN, json!({"migrate_to_chat_id": SUPERGROUP}));
        self.telegram.post(SUPERGROUP, ADMIN, json!({"migrate_from_chat_id": GROUP}));
    }
}

#[test]
fn a_refusal_that_is_older_than_the_bots_return_stops_nothing() {
    let club = Club::new();
    let (release, held) = tokio::sync::oneshot::channel();
    let (is_in_flight, in_flight) = std::sync::mpsc::channel();
    let mut fault = Some(Fault::Held(held, KICKED.into()));
    club.telegram.fail(move |method, _| fault.take_if(|_| method == "sendmessage" && is_in_flight.send(()).is_ok()));
    club.telegram.say(GROUP, 2, "/pips 70 80");
    in_flight.recv().unwrap();
    club.telegram.membership(GROUP, false);
    club.telegram.membership(GROUP, true);
    club.telegram.settle();
    release.send(()).unwrap();
    has(club.evening(GROUP, 1).0, "Задача дня № 1");
}

#[test]
fn any_message_from_a_group_shows_that_the_bot_is_back() {
    let club = Club::new();
    club.telegram.fail(|_, call| (call["chat_id"] == GROUP).then_some(KICKED));
    club.set_clock(at(1, 19));
    club.settle();
    club.telegram.fail(|_, _| None);
    club.telegram.say(GROUP, 2, "кто сегодня играет?");
    has(club.evening(GROUP, 2).0, "Задача дня № 2");
}

#[test]
fn a_move_keeps_the_schedule_in_whatever_order_it_is_told() {
    let leave = |club: &Club| club.telegram.membership(GROUP, false);
    let arrive = |club: &Club| drop(club.telegram.ask(SUPERGROUP, 2, "/pips 70 80"));
    let orders: [&[fn(&Club)]; 3] = [
        &[leave, Club::become_supergroup],
        &[Club::become_supergroup, leave],
        &[leave, arrive, Club::become_supergroup],
    ];
    for order in orders {
        let club = Club::new();
        order.iter().for_each(|step| step(&club));
        has(club.evening(SUPERGROUP, 1).0, "Задача дня № 1");
    }
}

#[test]
fn a_supergroup_gets_its_quiz_once_its_new_id_is_allowed() {
    let club = Club::allowing(&[GROUP]);
    club.become_supergroup();
    club.set_clock(at(1, 19));
    club.settle();
    assert!(club.telegram.is_quiet_in(SUPERGROUP));
    let Club { bot, telegram, folder } = club;
    drop(bot);
    let club = Club { bot: start(&telegram, &folder, &[SUPERGROUP]), telegram, folder };
    has(club.evening(SUPERGROUP, 2).0, "Задача дня № 1");
}

#[test]
fn a_clock_that_jumps_ahead_and_is_put_right_costs_no_quiz() {
    for days in [5, 400] {
        let club = Club::new();
        club.evening(GROUP, 1 + days);
        club.set_clock(at(1, 10));
        club.settle();
        has(club.evening(GROUP, 1).0, "Задача дня № 2");
        has(club.telegram.ask(GROUP, 2, "/daily").text(), "02.03");
    }
}

#[test]
fn a_refused_poll_is_asked_with_buttons_and_scored() {
    let club = Club::on_a_stopped_clock();
    let refusal = "Bad Request: not enough rights to send polls to the chat";
    club.telegram.fail(move |method, _| (method == "sendpoll").then_some(Fault::Error(400, refusal)));
    club.telegram.ask(GROUP, ADMIN, "/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5");
    let question = club.telegram.next_in(GROUP);
    has(question.text(), "Сколько пипов");
    // More than the whole group may ask of the bot at once.
    for person in 10..50 {
        has(club.telegram.press(&question, person, "75").text(), "Верно");
    }
    has(club.telegram.press(&question, 10, "75").text(), "уже ответили");
    has(club.league(GROUP), "1. Player10");
    club.set_clock(at(1, 12));
    has(club.telegram.next_in(GROUP).text(), "Верно ответили 40 из 40");
    has(club.telegram.press(&question, 3, "75").text(), "уже закрыта");
}

#[test]
fn votes_count_in_a_poll_whose_answer_was_lost_and_once_a_person() {
    let club = Club::new();
    let mut fault = Some(Fault::Lost);
    club.telegram.fail(move |method, _| fault.take_if(|_| method == "sendpoll"));
    let (_, first) = club.evening(GROUP, 1);
    club.telegram.vote(&first, 2, true);
    club.telegram.update("poll", first.result["poll"].clone());
    let twin = club.telegram.next_in(GROUP);
    club.settle();
    club.telegram.vote(&twin, 2, true);
    club.telegram.vote(&first, 3, true);
    club.telegram.vote(&twin, 4, true);
    let league = club.league(GROUP);
    ["Player2 — 10 (1 из 1)", "Player3 — 10", "Player4 — 10"].into_iter().for_each(|line| has(&league, line));
}

#[test]
fn a_poll_left_open_in_the_old_group_earns_nothing_once_the_answer_is_out() {
    let club = Club::new();
    let (_, poll) = club.evening(GROUP, 1);
    club.settle();
    club.become_supergroup();
    club.telegram.vote(&poll, 2, true);
    has(club.evening(SUPERGROUP, 2).0, "Ответ на задачу № 1");
    club.telegram.vote(&poll, 3, true);
    let league = club.league(SUPERGROUP);
    assert!(league.contains("Player2") && !league.contains("Player3"), "{league}");
}

#[test]
fn a_quiz_in_the_comments_of_a_post_stays_there_and_cannot_be_forwarded() {
    let club = Club::on_a_stopped_clock();
    let asked = club.telegram.post(GROUP, 2, json!({"text": "/quiz", "message_thread_id": 77}));
    let board = club.telegram.next_in(GROUP);
    let poll = club.telegram.next_in(GROUP);
    assert_eq!(poll.fields["protect_content"], true);
    club.set_clock(at(1, 12));
    for part in [board, poll, club.telegram.next_in(GROUP)] {
        assert_eq!(part.fields["reply_parameters"]["message_id"], asked["message_id"], "{}", part.method);
    }
}
