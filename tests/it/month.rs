//! Life in a club, through the Telegram adapter, on a clock that the tests move.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::civil::{Date, Weekday, date};
use jiff::{Timestamp, ToSpan};
use pipbot::internals::runtime::{Clock, Options};
use serde_json::json;

use crate::support::bot::InProcess;
use crate::support::server::{CHANNEL, Call, Fault, Telegram};
use crate::table::has;

pub const GROUP: i64 = -100;
pub const ADMIN: i64 = 1;
/// The members who play each other by correspondence.
const DUELLISTS: [i64; 2] = [6, 7];

fn in_berlin(day: Date, hour: i8) -> Timestamp {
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

/// All that is posted up to the next quiz on buttons, and that quiz.
pub fn until_buttons(telegram: &Telegram, chat: i64) -> (String, Call) {
    let mut text = String::new();
    loop {
        match telegram.next_in(chat) {
            quiz if quiz.fields["reply_markup"].to_string().contains("vote") => return (text, quiz),
            call => text += &call.text(),
        }
    }
}

/// The data of the right key of a chat's open quiz, or of a wrong one.
pub fn key(bot: &InProcess, quiz: &Call, right: bool) -> String {
    let chat = bot.chat(quiz.chat());
    let answer = bot.store.read(|db| db.open_quizzes(chat)).unwrap().pop().unwrap().question.right_option();
    let rows = quiz.fields["reply_markup"]["inline_keyboard"].as_array().unwrap();
    let mut keys = rows.iter().flat_map(|row| row.as_array().unwrap());
    let key = keys.nth(if right { answer } else { usize::from(answer == 0) }).unwrap();
    key["callback_data"].as_str().unwrap().to_owned()
}

/// A field of a message's first button.
fn first_key<'a>(message: &'a Call, field: &str) -> Option<&'a str> {
    message.fields["reply_markup"]["inline_keyboard"][0][0][field].as_str()
}

/// A club with a group and a channel, on a clock that only the test moves.
struct Month {
    bot: Option<InProcess>,
    telegram: Telegram,
    folder: tempfile::TempDir,
    /// Each duellist's latest message with buttons.
    duel_boards: HashMap<i64, Call>,
}

impl Month {
    fn new(now: Timestamp) -> Self {
        let telegram = Telegram::with_clock(Clock::stopped(now, 40));
        telegram.core.state().admins.push(ADMIN);
        let mut month = Self { bot: None, telegram, folder: tempfile::tempdir().unwrap(), duel_boards: HashMap::new() };
        month.while_down(|_| {});
        month
    }

    /// The bot, once it is idle.
    fn settled(&self) -> &InProcess {
        let bot = self.bot.as_ref().unwrap();
        bot.settle(&self.telegram);
        bot
    }

    /// Kills the bot, lets something happen, and starts it again.
    fn while_down(&mut self, happen: impl FnOnce(&Telegram)) {
        self.bot.take().inspect(|bot| bot.settle(&self.telegram));
        happen(&self.telegram);
        let timeout = Duration::from_secs(30);
        self.bot = Some(InProcess::with(&self.telegram, self.folder.path(), Options::default(), timeout));
    }

    fn set_clock(&self, now: Timestamp) {
        self.settled();
        self.telegram.core.clock.set(now);
    }

    fn in_private(&self, text: &str) -> String {
        self.telegram.ask(ADMIN, ADMIN, text).text()
    }

    /// Returns what was posted in the group.
    fn daily_quiz(&mut self, day: Date, boards: &mut HashSet<i64>) -> String {
        let (text, poll) = until_poll(&self.telegram, GROUP);
        assert_eq!((&poll.fields["message_thread_id"], &poll.fields["is_anonymous"]), (&json!(55), &json!(false)));
        let bot = self.settled();
        let group = bot.chat(GROUP);
        let open = bot.store.read(|db| db.open_quizzes(group)).unwrap();
        assert!(open.len() == 1 && boards.insert(open[0].question.fingerprint()));
        if day.day() % 5 == 0 {
            self.while_down(|telegram| telegram.vote(&poll, 2, true));
        }
        self.telegram.vote(&poll, 2, true);
        self.telegram.vote(&poll, 3, day.day() % 2 == 0);
        text
    }

    /// Returns what was posted in the channel.
    fn channel_quiz(&mut self) -> String {
        let (text, quiz) = until_buttons(&self.telegram, CHANNEL);
        let [right, wrong] = [true, false].map(|right| key(self.settled(), &quiz, right));
        has(self.telegram.press_data(&quiz, 4, &right).text(), "Верно");
        self.while_down(|telegram| drop(telegram.start_press(&quiz.result, 5, &wrong)));
        has(self.telegram.press_data(&quiz, 4, &wrong).text(), "уже ответили, и верно");
        has(self.telegram.press_data(&quiz, 5, &right).text(), "уже ответили, но неверно");
        text
    }

    /// One member reports a match in reply to the other, who confirms it twice, at first while the bot is down.
    fn match_on_a_board(&mut self, [from, to]: [i64; 2], score: &str) {
        let talk = self.telegram.say(GROUP, to, "спасибо за игру");
        self.telegram.post(GROUP, from, json!({"text": format!("/result {score}"), "reply_to_message": talk}));
        let claim = self.telegram.next_in(GROUP);
        let confirm = first_key(&claim, "callback_data").unwrap();
        self.while_down(|telegram| drop(telegram.start_press(&claim.result, to, confirm)));
        has(self.telegram.next_in(GROUP).text(), "Записано");
        has(self.telegram.press_data(&claim, to, confirm).text(), "уже записан");
    }

    fn begin_duel(&mut self) {
        let [author, rival] = DUELLISTS;
        DUELLISTS.into_iter().for_each(|person| drop(self.telegram.ask(person, person, "/help")));
        let challenge = self.telegram.ask(GROUP, author, "/duel длинные до 1 без куба");
        self.telegram.press(&challenge, rival, "Принять");
        has(self.telegram.next_in(GROUP).text(), "Играют");
    }

    /// Reads the duellists' private chats. Returns the one whose turn it is, and then the other.
    fn mover_and_waiter(&mut self) -> [i64; 2] {
        self.settled();
        for person in DUELLISTS {
            while !self.telegram.is_quiet_in(person) {
                let message = self.telegram.next_in(person);
                if first_key(&message, "text").is_some() {
                    self.duel_boards.insert(person, message);
                }
            }
        }
        let [first, second] = DUELLISTS;
        if first_key(&self.duel_boards[&first], "text") == Some("Обновить") {
            [second, first]
        } else {
            DUELLISTS
        }
    }

    /// Whoever is to play presses their first button, a few times over. The first press comes while the bot is down.
    fn play_duel(&mut self) {
        for press in 0..4 {
            let [mover, _] = self.mover_and_waiter();
            let board = &self.duel_boards[&mover];
            let (message, data) = (board.result.clone(), first_key(board, "callback_data").unwrap().to_owned());
            let press_it = |telegram: &Telegram| drop(telegram.start_press(&message, mover, &data));
            if press == 0 { self.while_down(press_it) } else { press_it(&self.telegram) }
        }
    }

    /// The player who has been kept waiting claims the duel. Returns that player.
    fn claim_duel(&mut self) -> i64 {
        let [_, waiter] = self.mover_and_waiter();
        self.telegram.press(&self.duel_boards[&waiter], waiter, "Засчитать");
        has(self.telegram.next_in(GROUP).text(), &format!("Побеждает Player{waiter}: соперник не сходил в срок"));
        waiter
    }

    /// Three questions, with a kill while each is open and another in each pause.
    fn series(&mut self) {
        let pass =
            |telegram: &Telegram, seconds: i64| telegram.core.clock.set(telegram.core.clock.now() + seconds.seconds());
        self.telegram.say(GROUP, ADMIN, "/quiz 3 пипы");
        for number in 1..=3 {
            let (text, poll) = until_poll(&self.telegram, GROUP);
            has(text, &format!("Задача {number} из 3"));
            self.telegram.vote(&poll, 3, true);
            self.while_down(|telegram| {
                telegram.vote(&poll, 3, true);
                telegram.vote(&poll, 2, true);
                pass(telegram, 120);
            });
            has(self.telegram.next_in(GROUP).text(), "Верно ответили 2 из 2");
            let table = self.telegram.next_in(GROUP).text();
            has(&table, &format!("1. Player3 — {} ({number} из {number})\n2. Player2 — {}", 10 * number, 5 * number));
            assert_eq!(table.contains("Победитель: Player3"), number == 3);
            self.while_down(|telegram| pass(telegram, 20));
        }
    }
}

#[test]
fn a_month_in_the_life_of_a_club() {
    let first = date(2027, 3, 1);
    let mut month = Month::new(in_berlin(first, 9));
    let telegram = &month.telegram;
    telegram.membership(CHANNEL, true);
    has(telegram.next_in(ADMIN).text(), "«News»");
    has(month.in_private("/club пипы по понедельникам и средам в 7 вечера Берлин"), "19:00 (Берлин)");
    month.in_private("/queue 6:5 5:5 4:5 / 13:5 6:5 5:5 // Для канала");
    has(telegram.ask(GROUP, 2, "/daily 19:00").text(), "только админ");
    let daily = json!({"text": "/daily 19:00 Europe/Berlin", "message_thread_id": 55, "is_topic_message": true});
    telegram.post(GROUP, ADMIN, daily);
    has(telegram.next_in(GROUP).text(), "19:00");
    let mut posts = Vec::new();
    let mut channel_posts = Vec::new();
    let mut boards = HashSet::new();
    let mut duel_winner = 0;
    // The clocks go forward on the 28th. The bot is down all through the 11th and the 12th, and until late on the 13th.
    for day in first.series(1.day()).take(32).filter(|day| ![11, 12].contains(&day.day())) {
        if day.day() == 13 {
            month.while_down(|telegram| telegram.core.clock.set(in_berlin(day, 22)));
        } else {
            month.set_clock(in_berlin(day, 18));
            if day.day() == 10 {
                has(month.telegram.ask(GROUP, ADMIN, "/queue").text(), "в личку");
                month.in_private("/queue старт зары 31 // Первая своя");
                month.in_private("/queue 6:3 5:3 4:3 / 8:2 6:5 5:5 // Вторая своя");
                month.while_down(|_| {});
            } else if day.day() == 20 {
                month.series();
            }
            match day.day() {
                3 => month.match_on_a_board([2, 3], "7:4"),
                6 => month.match_on_a_board([3, 4], "5:0 длинные"),
                8 => month.begin_duel(),
                9 | 10 => month.play_duel(),
                16 => duel_winner = month.claim_duel(),
                17 => month.match_on_a_board([2, 4], "3:11"),
                18 => has(month.telegram.ask(GROUP, ADMIN, "/result убери 4").text(), "вычеркнут"),
                22 => has(month.telegram.ask(GROUP, 4, "/vote 4 2 / 1").text(), "мнение клуба"),
                23 => has(month.telegram.next_in(GROUP).text(), "Итог голосования"),
                _ => {}
            }
            month.set_clock(in_berlin(day, 18) + 59.minutes());
            month.settled();
            assert!(month.telegram.is_quiet_in(GROUP) && month.telegram.is_quiet_in(CHANNEL), "too early on {day}");
            month.set_clock(in_berlin(day, 19));
        }
        posts.push(month.daily_quiz(day, &mut boards));
        if matches!(day.weekday(), Weekday::Monday | Weekday::Wednesday) {
            channel_posts.push(month.channel_quiz());
        }
    }
    has(&posts[1], "Верно ответили 1 из 2: Player2.");
    has(&posts[7], "Победитель недели: Player2, 70 очков");
    has(&posts[7], "Матчей за неделю: 1.\n1. Player2 — 1526 (+26)\n2. Player3 — 1474 (−26)\n\nДлинные нарды");
    has(&posts[19], &format!("Матчей за неделю: 1.\n1. Player3 — 1522 (0)\n2. Player{duel_winner} — 1510 (+10)"));
    assert!(!posts[12].contains("Матчей за неделю") && !posts[19].contains("Короткие нарды: рейтинг"));
    let has_own = |post: &&String| post.contains("своя");
    assert_eq!(posts.iter().filter(has_own).count(), 2);
    has(&posts[9], "Первая своя");
    has(&posts[10], "Ответ на задачу № 10: 8/5 6/5");
    has(&posts[10], "Вторая своя");
    has(&posts[19], "на скорость лучший результат: Player3, 30 очков");
    has(&posts[29], "Победитель месяца: Player2, 290 очков");
    has(&posts[29], "Задача дня № 30");
    has(&channel_posts[0], "Для канала");
    has(&channel_posts[2], "Победитель недели: Player4, 20 очков");
    has(&channel_posts[9], "Задача дня № 10");
    let telegram = &month.telegram;
    let top = telegram.ask(GROUP, 3, "/top всё время").text();
    has(&top, "1. Player2 — 300 (30 из 30), 30 подряд");
    has(&top, "2. Player3 — 140 (14 из 30)\n");
    let export = telegram.ask(GROUP, ADMIN, "/export");
    assert_eq!(export.file.lines().count(), 1 + 60 + 6);
    let matches = telegram.next_in(GROUP).file;
    assert_eq!(matches.lines().count(), 1 + 4);
    has(matches, &format!("3,2027-03-16,long,1,duel,{duel_winner},"));
    has(telegram.ask(GROUP, 4, "/rating").text(), "1. Player2 — 1526 (1–0)\n2. Player3 — 1474 (0–1)\n\n");
    telegram.publish("/top all");
    has(telegram.next_in(CHANNEL).text(), "1. Player4 — 100 (10 из 10), 10 подряд\n2. Player5 — 0 (0 из 10)");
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
