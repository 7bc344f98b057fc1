//! The whole bot under load, against the stand-in server on loopback: `cargo bench --bench load -- [steady|flood|daily|vk]`.
//! A number after these is the size of the flood. `files ./A ./B` sends those files from many people at once.
//! Memory and CPU time are read from `/proc`, so it runs on Linux.

#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use nardy::Game;
use pipbot::internals::quiz::Schedule;
use pipbot::internals::runtime::Clock;
use pipbot::internals::store::{Db, Store};
use support::bot::{InProcess, Process, own_id};
use support::games;
use support::messenger::Messenger;
use support::server::{Call, Telegram};
use support::vk::Vk;

const CHATS: i64 = 10_000;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| word.starts_with(char::is_alphabetic)).collect();
    for (name, run) in [("steady", steady as fn()), ("flood", flood), ("daily", daily), ("vk", vk)] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
    if wanted.iter().any(|word| word == "files") {
        files();
    }
}

/// Distinct positions of both games in turn, half of them with dice.
fn questions(count: usize, step: usize) -> Vec<String> {
    let [short, long] = Game::BOTH.map(|game| games::turns(game, 3).step_by(step));
    let mut seen = HashSet::new();
    let turns = short.zip(long).flat_map(<[_; 2]>::from).filter(|turn| seen.insert(turn.position));
    turns.enumerate().map(|(index, turn)| games::query(&turn, index % 4 < 2).to_string()).take(count).collect()
}

/// Takes the calls so far out of the stand-in's record.
fn sent(telegram: &Telegram) -> Vec<Call> {
    std::mem::take(&mut telegram.core.state().calls)
        .into_iter()
        .filter(|call| call.method.starts_with("send"))
        .collect()
}

/// The bot's CPU time so far, in milliseconds for each of `cards`.
fn cpu_a_card(bot: &Process, cards: usize) -> f64 {
    const TICK: f64 = 10.0;
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", bot.0.id())).unwrap();
    let user_and_system = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / cards as f64
}

/// A figure of the bot's memory, by its name in `/proc`.
fn megabytes(bot: &Process, name: &str) -> u32 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", bot.0.id())).unwrap();
    status.split(name).nth(1).unwrap().split_whitespace().next().unwrap().parse::<u32>().unwrap() / 1024
}

fn percentiles(mut times: Vec<SignedDuration>) -> String {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_millis();
    format!("median {} ms, 99% {} ms, worst {} ms", at(50), at(99), at(100))
}

/// The most of these times that lie within one second.
fn busiest_second(times: &[Timestamp]) -> usize {
    let within_a_second = |(index, &at): (usize, &Timestamp)| {
        times[index..].partition_point(|later| later.duration_since(at).as_secs() < 1)
    };
    times.iter().enumerate().map(within_a_second).max().unwrap_or(0)
}

fn steady() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let questions = questions(600, 7);
    let bot = Process::start(&telegram, folder.path(), &[]);
    telegram.ask(CHATS, CHATS, "/help");
    let started = Instant::now();
    let mut asked = Vec::new();
    for (chat, question) in (1..).zip(&questions) {
        std::thread::sleep((Duration::from_millis(100) * chat).saturating_sub(started.elapsed()));
        asked.push(Timestamp::now());
        telegram.say(chat.into(), chat.into(), question);
    }
    let cards: Vec<_> = (1..=questions.len() as i64).map(|chat| telegram.next_in(chat)).collect();
    let shallow = cards.iter().filter(|card| card.text().contains("быстрая оценка")).count();
    let times = cards.iter().zip(asked).map(|(card, asked)| card.at.duration_since(asked)).collect();
    println!("{} cards at 10 a second: {}; {shallow} marked as of reduced depth", cards.len(), percentiles(times));
    println!("{:.1} ms of CPU a card", cpu_a_card(&bot, cards.len()));
}

fn flood() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let questions = questions(std::env::args().find_map(|word| word.parse().ok()).unwrap_or(20_000), 1);
    let bot = Process::start(&telegram, folder.path(), &[]);
    let started = Instant::now();
    let mut waiting = (0..).zip(&questions);
    let mut answered = 0;
    let mut memory = Vec::new();
    while answered < questions.len() {
        let room = 1000_usize.saturating_sub(questions.len() - waiting.size_hint().0 - answered);
        waiting
            .by_ref()
            .take(room)
            .for_each(|(index, question)| drop(telegram.say(1 + index % CHATS, 1 + index % CHATS, question)));
        std::thread::sleep(Duration::from_millis(100));
        for call in sent(&telegram) {
            assert_eq!(call.method, "sendphoto", "not a card: {}", call.text());
            answered += 1;
        }
        memory.resize(answered / 4000, megabytes(&bot, "VmRSS:"));
    }
    let rate = answered as f64 / started.elapsed().as_secs_f64();
    println!(
        "{answered} cards to {CHATS} chats: {rate:.0} a second; MB after each 4,000: {memory:?}, at the peak {}",
        megabytes(&bot, "VmHWM:")
    );
    println!("{:.1} ms of CPU a card", cpu_a_card(&bot, answered));
}

/// Runs on the real clock's speed, with the send limiter on.
fn daily() {
    let due: Timestamp = "2027-03-01T16:00Z".parse().unwrap();
    let telegram = Telegram::with_clock(Clock::simulated(due, 1));
    let folder = tempfile::tempdir().unwrap();
    let schedule = Schedule::default().at(language::schedule::TimeOfDay::read("19:00").unwrap());
    let clock = telegram.core.clock.clone();
    let save = |db: Db| {
        (1..=CHATS)
            .try_for_each(|chat| db.save_schedule(own_id(db, -chat)?, &schedule, due - SignedDuration::from_hours(1)))
    };
    Store::open(&folder.path().join("pipbot.db")).unwrap().write(save).unwrap();
    let _bot = InProcess::start(&telegram, folder.path());
    let mut sends = Vec::new();
    let mut served = HashSet::new();
    let mut asked = HashMap::new();
    let mut waits = Vec::new();
    for person in 1.. {
        if served.len() == CHATS as usize {
            break;
        }
        asked.insert(person, clock.now());
        telegram.say(person, person, "92 100");
        std::thread::sleep(Duration::from_secs(2));
        for call in sent(&telegram) {
            sends.push(call.at);
            served.extend((call.method == "sendpoll").then(|| call.chat()));
            waits.extend(asked.remove(&call.chat()).map(|asked| call.at.duration_since(asked)));
        }
    }
    let seconds = sends[sends.len() - 1].duration_since(sends[0]).as_secs_f64();
    let rate = sends.len() as f64 / seconds;
    let busiest = busiest_second(&sends);
    println!("{CHATS} daily quizzes in {seconds:.0} s: {rate:.1} sends a second, {busiest} in the busiest");
    println!("{} questions meanwhile: {}", waits.len(), percentiles(waits));
}

/// A card is three calls and an upload, and a new person's name one more, so VK's rate is what limits it.
fn vk() {
    let vk = Vk::start();
    vk.state().limits_rate = true;
    let folder = tempfile::tempdir().unwrap();
    let questions = questions(200, 7);
    let bot = Process::with(folder.path(), &[&vk.settings()[..], &[("PIPBOT_SEND_LIMITS", "on")]].concat());
    vk.settle();
    let mut waiting = (1..).zip(&questions);
    let mut run = |count: usize, pause: Duration| {
        let ask = |(person, question): (i64, &String)| {
            std::thread::sleep(pause);
            let asked = Timestamp::now();
            vk.say(person, person, question);
            (person, asked)
        };
        let asked: Vec<_> = waiting.by_ref().take(count).map(ask).collect();
        asked.into_iter().map(|(person, asked)| vk.next_in(person).at.duration_since(asked)).collect::<Vec<_>>()
    };
    println!("100 cards at 3 a second: {}", percentiles(run(100, Duration::from_secs(1) / 3)));
    let longest = run(100, Duration::ZERO).into_iter().max().unwrap();
    let busiest = busiest_second(&vk.state().calls);
    println!("100 at once: {:.1} cards a second, {busiest} calls in the busiest", 100.0 / longest.as_secs_f64());
    println!("{:.1} ms of CPU a card", cpu_a_card(&bot, questions.len()));
}

/// Sends the files that the command line names: first from one person, and then from three on each messenger at once.
/// Behind the one person's files, somebody else sends a photo.
fn files() {
    let paths = std::env::args().skip(1).filter(|word| word.starts_with(['.', '/']));
    let files: Vec<_> = paths.map(|path| (std::fs::read(&path).unwrap(), path)).collect();
    let (telegram, vk, folder) = (Telegram::start(), Vk::start(), tempfile::tempdir().unwrap());
    let bot = Process::with(folder.path(), &[telegram.settings(), vk.settings()].concat());
    vk.settle();
    let database = rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap();
    let finish = || {
        let waiting = "SELECT (SELECT count(*) FROM jobs) + (SELECT count(*) FROM inbox)";
        telegram.settle();
        vk.settle();
        while database.query_one(waiting, [], |row| row.get::<_, u32>(0)).unwrap() > 0 {
            std::thread::sleep(Duration::from_millis(200));
        }
    };
    files.iter().for_each(|(bytes, name)| telegram.send_file(1, name, bytes));
    let asked = Instant::now();
    telegram.send_file(9, "photo.jpg", include_bytes!("../crates/vision/tests/samples/photo-123.jpg"));
    telegram.expect(|call| call.chat() == 9 && call.text().contains("Пипы"));
    println!("a photo behind {} files of another person: {:.1} s", files.len(), asked.elapsed().as_secs_f64());
    finish();
    for person in 2..=4 {
        for (bytes, name) in &files {
            telegram.send_file(person, name, bytes);
            vk.send_file(person, name, bytes);
        }
    }
    finish();
    println!("six people's files at once: {} MB at the peak", megabytes(&bot, "VmHWM:"));
}
