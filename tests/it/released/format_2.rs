//! The second release: a database of format 2 that served Telegram and VK, with jobs and replies waiting in it, and the
//! buttons of its messages. Chats are named by their ids on the platform.

use std::time::Duration;

use pipbot::internals::game::Seed;
use pipbot::internals::runtime::{Clock, Options};
use pipbot::internals::store::{Db, Queue, Result};
use regex::Regex;
use serde_json::{Value, json};

use super::{done, meets, message_under, released, restored, seen};
use crate::support::bot::InProcess;
use crate::support::server::{Call, Fault, Telegram, eventually};
use crate::support::vk::{self, Post, Vk};
use crate::table::has;

const PICTURED: [&str; 2] =
    ["24:2 13:4 8:3 6:4 5:2 / бар 24 13:5 8:2 7:2 6:4", "24 16 13:4 8:3 6:4 5:2 / 24 21 13:5 8:2 7:2 6:4"];
const MATCH: &str = "1 point match\nGame 1\nFirst : 0          Second : 0\n 1) 31: 8/5 6/5    42: 8/4 6/4\n";

/// The person who is playing a match on VK.
const ON_VK: i64 = 401;

/// The group or channel that the dump numbers from 1.
const fn club(number: i64) -> i64 {
    -1_002_000_000_000 - number
}

struct Upgraded {
    bot: InProcess,
    telegram: Telegram,
    vk: Vk,
    _folder: tempfile::TempDir,
}

#[test]
fn format_2_opens_whole_with_its_queues_and_every_button_works() {
    let buttons: Vec<Value> = released("2-buttons.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let (cancels, others): (Vec<_>, Vec<_>) = buttons.iter().partition(|button| button["kind"] == "cancel");
    let upgraded = Upgraded::start(cancels[0]);
    upgraded.each_waiting_item_is_dealt_with_once();
    upgraded.the_series_goes_on();
    let faults: Vec<_> = others.into_iter().filter_map(|button| upgraded.fault_of(button)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    upgraded.each_match_goes_on_with_its_own_dice();
    upgraded.positions_reviews_and_training_are_there();
    upgraded.the_clubs_are_there();
}

impl Upgraded {
    /// Starts the bot a few seconds after it was killed, and presses `cancel` while that job's file has not come.
    fn start(cancel: &Value) -> Self {
        let clock = Clock::simulated("2026-12-30T15:01:10Z".parse().unwrap(), 1);
        let telegram = Telegram::with_clock(clock.clone());
        telegram.core.state().admins.extend(1..=5);
        // The stand-in numbers its files as it does its messages, and the dump asks for `file10` to `file16`.
        telegram.remember(0, 9, false);
        let [first, second] = PICTURED.map(crate::pictures::card);
        let record = MATCH.as_bytes();
        for (bytes, number) in [record, record, &first, &first, &second, record, &first].into_iter().zip(10..) {
            assert_eq!(telegram.document("", bytes)["file_id"], format!("file{number}"));
        }
        let progress_lines = [(700, 951, false), (701, 952, false), (703, 954, false), (702, 930, true)];
        for (chat, message, has_picture) in progress_lines.into_iter().chain([(706, 931, true), (0, 2_000_000, false)])
        {
            telegram.remember(chat, message, has_picture);
        }
        for (number, poll) in [(1, 56), (2, 929), (4, 64)] {
            telegram.remember(club(number), poll, false);
        }
        let (release, held) = tokio::sync::oneshot::channel();
        let mut fault = Some(Fault::Held(held, Fault::Error(502, "Bad Gateway").into()));
        telegram.fail(move |_, call| fault.take_if(|_| call["file_id"] == "file11"));

        let vk = Vk::with_clock(clock);
        [401, 402, 403, 404, 405, vk::CHAT].into_iter().for_each(|peer| vk.remember(peer, 20));
        // The database has read the events before the 37th, and none from there on.
        vk.count_events_from(36);
        vk.say(406, 406, "70 80");
        vk.say(vk::CHAT, 11, &format!("[club{}|bot] /pips 60 80", vk::COMMUNITY));

        let folder = restored("2-both.sql");
        let bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
        bot.add_vk(&vk);
        telegram.press_on(&message_under(&telegram, cancel), 700, cancel["data"].as_str().unwrap());
        let cancelled = telegram.expect(|call| call.chat() == 700 && !call.text().contains('%'));
        assert!(meets(&seen(&[cancelled]), cancel["expect"].as_str().unwrap()));
        // Nobody listens if the cancelled job has given up its download already.
        let _ = release.send(());
        Self { bot, telegram, vk, _folder: folder }
    }

    /// What the bot has put into Telegram's chats, once it is idle.
    fn done(&self) -> Vec<Call> {
        done(&self.telegram, &self.bot)
    }

    fn done_on_vk(&self) -> Vec<Post> {
        self.vk.settle();
        let is_idle = |db: Db| -> Result<bool> {
            Ok(db.lanes(Queue::Inbox, "vk")?.is_empty() && db.lanes(Queue::Outbox, "vk")?.is_empty())
        };
        eventually(|| self.bot.store.read(is_idle).unwrap().then_some(()));
        std::mem::take(&mut self.vk.state().posts)
    }

    fn seen_in(&self, chat: i64) -> String {
        seen(&self.done().into_iter().filter(|call| call.chat() == chat).collect::<Vec<_>>())
    }

    fn seen_on_vk(&self) -> String {
        let of_post = |post: &Post| {
            let labels: Vec<_> = post.keys().concat().into_iter().map(|(label, _)| label).collect();
            let picture = if post.attachment.starts_with("photo") { "[picture]" } else { "" };
            format!("{picture}{}\n{}\n", post.text.replace('\u{2060}', ""), labels.join(" "))
        };
        self.done_on_vk().iter().map(of_post).collect()
    }

    fn ask(&self, chat: i64, person: i64, text: &str) -> String {
        self.telegram.say(chat, person, text);
        self.seen_in(chat)
    }

    fn ask_in_private(&self, person: i64, text: &str) -> String {
        if person != ON_VK {
            return self.ask(person, person, text);
        }
        self.vk.say(person, person, text);
        self.seen_on_vk()
    }

    fn each_waiting_item_is_dealt_with_once(&self) {
        let expected: [(i64, &[&str]); 12] = [
            (701, &["PR"]),
            (702, &["Доиграно партий"]),
            (703, &["у вас 158"]),
            (704, &["PR"]),
            (705, &["PR"]),
            (706, &["<html"]),
            (707, &["Ваш ход: 5-2"]),
            (708, &["стёрты"]),
            (710, &["<html"]),
            (4, &["Комментарий-А", "Я в канале", "у вас 158", "у вас 150", "PR"]),
            (club(6), &["08:30", "у вас 158"]),
            (club(7), &["Задача на пять минут", "20/18 20/14"]),
        ];
        // A job reports its progress as often as the machine is slow.
        let is_result = |call: &Call| !call.text().contains(['▱', '▰']) && !call.text().starts_with("Готово.");
        let calls: Vec<_> = self.done().into_iter().filter(is_result).collect();
        for (chat, answers) in expected {
            let mut sent: Vec<_> =
                calls.iter().filter(|call| call.chat() == chat).map(|call| call.text() + &call.file).collect();
            for words in answers {
                let place = sent.iter().position(|text| text.contains(words));
                sent.remove(place.unwrap_or_else(|| panic!("no «{words}» in chat {chat}: {sent:#?}")));
            }
            assert_eq!(sent, [""; 0], "chat {chat}");
        }
        let is_expected =
            |call: &&Call| call.chat() == club(2) || expected.iter().any(|&(chat, _)| chat == call.chat());
        assert_eq!(calls.iter().find(|call| !is_expected(call)).map(Call::text), None);
        let question = calls.iter().rfind(|call| call.chat() == club(7)).unwrap();
        assert_eq!(question.fields["reply_parameters"]["message_id"], 1_000_521);
        let mut posts: Vec<_> = self.done_on_vk().into_iter().map(|post| (post.peer, post.text)).collect();
        posts.sort();
        let [(405, card), (vk::CHAT, answer)] = &posts[..] else { panic!("{posts:#?}") };
        has(card, "у вас 94");
        has(answer, "у вас 60");
    }

    fn the_series_goes_on(&self) {
        let group = self.bot.chat(club(2));
        let series = || self.bot.store.read(|db| db.series(group)).unwrap();
        while series().is_some_and(|series| series.asked < 3) {
            self.telegram.core.clock.set(self.telegram.core.clock.now() + Duration::from_secs(20));
            self.bot.settle(&self.telegram);
        }
        has(self.seen_in(club(2)), "3 из 3");
        has(self.ask(club(2), 1, "/quiz стоп"), "Первый");
    }

    /// Presses a recorded button, and says what is wrong with the answer if anything is.
    fn fault_of(&self, button: &Value) -> Option<String> {
        let [chat, person] = [&button["chat"], &button["person"]].map(|id| id.as_i64().unwrap());
        let data = button["data"].as_str().unwrap();
        let (note, shown) = if button["platform"] != "vk" {
            let note = self.telegram.press_on(&message_under(&self.telegram, button), person, data).text();
            (note, self.seen_in(chat))
        } else if button["type"] == "text" {
            self.vk.post(chat, person, json!({"text": button["label"], "payload": data}));
            (String::new(), self.seen_on_vk())
        } else {
            let message = button["message"]["id"].as_i64().unwrap();
            (self.vk.press_payload(chat, message, person, &data.parse().unwrap()), self.seen_on_vk())
        };
        let shown = if note.is_empty() { shown } else { format!("[note]{note}\n{shown}") };
        let after = button["then"].as_str().map(|text| (self.ask(chat, person, text), &button["then_expect"]));
        let is_wrong = |(shown, expect): &(String, &Value)| {
            !meets(shown, expect.as_str().unwrap()) || shown.contains("устарела") || shown.contains("сбой")
        };
        let (shown, expect) = [(shown, &button["expect"])].into_iter().chain(after).find(is_wrong)?;
        Some(format!("{} wants {expect}:\n{shown}", button["kind"]))
    }

    fn each_match_goes_on_with_its_own_dice(&self) {
        let matches = [
            (301, "14275518ce098656bc8a6a6243831c3d", "Уже сыграно: бар/21.\nСчёт 0:2, матч до 11"),
            (302, "45e2533c5fee2177a8fefc77b5d1c4f9", "Оставить"),
            (303, "8ad7921712900698280d6af50a3c858e", "матч до 3"),
            (305, "2c42211d273e02ea3c6d8e08cc78eeaa", "впереди"),
            (306, "9322957dc8b12cae7747b643b5720a1c", "Тейк"),
            (307, "195d3e3a0e2eb39b5be4b6fb53fc8b2e", "Куб 4 у вас"),
            (ON_VK, "ea863a7bd1af750ecfefe3b124b03e92", "матч до 5"),
        ];
        for (person, secret, words) in matches {
            let seed = Seed::of(u128::from_str_radix(secret, 16).unwrap().to_be_bytes());
            has(self.ask_in_private(person, "/game"), words);
            let before = self.throws(person, &seed);
            let has_gone_on = (0..8).any(|_| {
                self.press_first(person);
                self.throws(person, &seed) > before
            });
            assert!(has_gone_on, "{person}");
        }
        has(self.ask_in_private(304, "проверить зары"), "8120c4d72cfbb48fc6c74c67cd3b4b55");
        let terms = self.ask_in_private(303, "/share");
        ["длинные", "с ничьей", "с коксом"].into_iter().for_each(|words| has(&terms, words));
    }

    /// Presses the first button under a match's board, which always carries the game on.
    fn press_first(&self, person: i64) {
        if person == ON_VK {
            let board = self.vk.ask(person, person, "/game");
            self.vk.press(&board, person, &board.keys()[0][0].0);
            self.done_on_vk();
        } else {
            let board = self.telegram.ask(person, person, "/game");
            let first = &board.fields["reply_markup"]["inline_keyboard"][0][0]["callback_data"];
            self.telegram.press_data(&board, person, first.as_str().unwrap());
            self.done();
        }
    }

    /// The number of throws that the bot lists for a match, each of which has to be the seed's.
    fn throws(&self, person: i64, seed: &Seed) -> usize {
        let page = self.ask_in_private(person, "проверить зары");
        has(&page, &seed.hash());
        let line = Regex::new(r"-го: ([1-6 ]+)").unwrap();
        let of_game = |(text, game): (&str, u32)| {
            let listed: Vec<_> = line.captures_iter(text).map(|found| found[1].to_owned()).collect();
            let listed: Vec<_> = listed.iter().flat_map(|line| line.split_whitespace()).collect();
            let thrown = (1..=listed.len()).map(|throw| seed.throw(game, throw).map(|face| face.to_string()).concat());
            assert_eq!(listed, thrown.collect::<Vec<_>>(), "{person}");
            listed.len()
        };
        page.split("Партия ").skip(1).zip(1..).map(of_game).sum()
    }

    fn positions_reviews_and_training_are_there(&self) {
        let cases = [
            (320, "дальше", "3 из 4"),
            (320, "/stats", "11,8"),
            (310, "/share", "куб 2"),
            (312, "/share", "24:2 13:4 8:2 7:2 6:5 /"),
            (312, "/pips", "[picture]"),
            (313, "/share старт", "бивер"),
            (313, "/share старт длинные", "с коксом"),
            (313, "/share старт длинные", "с ничьей"),
            (330, "/stats", "71%"),
            (330, "34", "Верно"),
            (331, "/remind", "19:30"),
            (331, "/remind", "Екатеринбург"),
            (630, "отработать ошибки", "из вашей игры"),
        ];
        cases.into_iter().for_each(|(person, text, words)| has(self.ask_in_private(person, text), words));
        has(self.ask_in_private(310, "/review"), "PR");
        let undone: Vec<_> = (0..7).map(|_| self.ask_in_private(311, "/undo")).collect();
        has(&undone[5], "у вас 167, у соперника 167");
        assert!(!undone[6].contains("[picture]"), "{}", undone[6]);
    }

    fn the_clubs_are_there(&self) {
        let schedule = self.ask(club(1), 1, "/daily");
        assert!(meets(&schedule, r"(?=.*19:30)(?=.*Екатеринбург)(?=.*✓ чт)(?!.*✓ пт)"), "{schedule}");
        assert!(meets(&self.ask(1, 1, "/queue"), r"(?=.*Комментарий-А.*Комментарий-Б.*4\. .*Комментарий-Г)"));
        has(self.ask(3, 3, "/club"), "выходит в 19:30");
        assert!(meets(&self.ask(club(4), 1, "/daily"), "(?=.*✓ блок)(?!.*✓ пипы)"));
        // The second of these polls is the twin of the one that was recorded.
        for (poll, option, number) in [("poll56", 1, 1), ("poll63", 2, 4)] {
            let voter = json!({"id": 14, "is_bot": false, "first_name": "Четвёртый"});
            self.telegram.update("poll_answer", json!({"poll_id": poll, "user": voter, "option_ids": [option]}));
            let league = self.ask(club(number), 1, "/export");
            has(&league, ",14,\"Четвёртый\",1,10");
            has(&league, "\"Первый\",1,10");
        }
        has(self.vk.ask(vk::CHAT, 11, &format!("[club{}|bot] /top all", vk::COMMUNITY)).text, "Игрок12");
        self.telegram.core.clock.set("2026-12-31T14:30:10Z".parse().unwrap());
        let evening = self.done();
        let in_chat = |chat| seen(&evening.iter().filter(|call| call.chat() == chat).cloned().collect::<Vec<_>>());
        assert!(meets(&in_chat(club(1)), "(?=.*Ответ на задачу № 2.*Задача дня № 3.*Комментарий-А)"));
        has(in_chat(club(3)), "Задача дня № 3");
        assert!(
            evening.iter().all(|call| call.chat() != club(3) || call.method != "sendpoll"),
            "a channel has buttons"
        );
        has(in_chat(331), "Десять задач");
        has(self.seen_on_vk(), "Задача дня № 3");
    }
}
