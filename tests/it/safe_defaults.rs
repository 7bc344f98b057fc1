//! Nothing is erased, leaked, lost or blamed unless the person has asked for it.

use pipbot::internals::quiz::Kind;
use std::time::Duration;

use engine::Depth;
use pipbot::internals::runtime::Options;
use pipbot::internals::store::{ChatId, PersonId, Vote};

use crate::month::{ADMIN, GROUP, club, until_poll};
use crate::support::bot::InProcess;
use crate::support::server::Fault;
use crate::table::{Table, has};

fn database(table: &Table) -> rusqlite::Connection {
    rusqlite::Connection::open(table.folder.path().join("pipbot.db")).unwrap()
}

#[test]
fn forgetting_asks_first_and_only_the_askers_first_button_erases() {
    let mut table = Table::group();
    table.say("/pips 92 100");
    has(table.say("/forget"), "Стереть все ваши данные?");
    let [erase, keep] = table.keys.clone().try_into().unwrap();
    has(table.press_key(&keep), "ничего не стираю");
    let asker = std::mem::replace(&mut table.person, PersonId(8));
    table.say("/pips 70 80");
    has(table.press_key(&erase), "не ваша");
    assert!(table.followed().is_some());
    table.person = asker;
    assert!(table.followed().is_some());
    has(table.press_key(&erase), "стёрты");
    assert_eq!(table.followed(), None);
}

#[test]
fn a_group_sees_only_what_was_sent_in_it() {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    let [private, group, other_group] = [table.chat, ChatId(-100), ChatId(-200)];
    table.say("/game");
    while !table.say("/review").contains("Разбираю") {
        table.say("/game");
        table.press_key(&table.keys[0].clone());
    }
    table.say("6:5 5:5 4:5 / 13:5 6:5 5:5 зары 21");
    // No roll makes this play legal in the match as well, which would bring a question.
    table.say("ход 4/1");
    table.chat = group;
    for command in ["/cube", "/pips", "/board", "/share", "/why", "/fix", "/move"] {
        has(table.say(command), "Сначала пришлите позицию");
    }
    for command in ["/undo", "/review", "/mistakes", "/shots"] {
        let said = table.say(command);
        assert!(!said.contains("(picture)") && !said.contains("Разбираю"), "{command}: {said}");
    }
    table.say("/pips 92 100");
    assert!(!table.say("/undo").contains("(picture)"));
    table.chat = other_group;
    has(table.say("/pips"), "Сначала пришлите позицию");
    table.chat = private;
    has(table.say("/pips"), "у вас 92");
    has(table.say("/undo"), "Отменено: вот как было.\n\nВы впереди на 48 пипов");
    table.chat = group;
    has(table.say("/pips"), "у вас 92");
}

#[test]
fn an_unreadable_row_is_set_aside_and_told_of_once() {
    let cases = [
        ("/game", "matches", "session = json_set(session, '$.screen', 7)", "/game", "партию с ботом"),
        ("92 100", "games", "game = json_set(game, '$.query', 7)", "70 80", "последнюю позицию"),
        ("/train", "trainees", "state = '{'", "/train", "тренировку"),
        ("/pips 92 100", "chats", "settings = '{\"game\": 7}'", "/settings", "настройки"),
    ];
    for (first, damaged, damage, next, words) in cases {
        let mut table = Table::private();
        table.depth = Depth::Plies(0);
        table.say("/settings");
        table.press("Дом слева");
        table.say(first);
        assert_eq!(database(&table).execute(&format!("UPDATE {damaged} SET {damage}"), []), Ok(1));
        let answers = ["/pips 60 70", next, "/pips 50 70", next].map(|text| table.say(text));
        has(&answers[0], "у вас 60");
        has(&answers[2], "у вас 50");
        assert_eq!(answers.concat().matches("Не смог прочесть").count(), 1, "{answers:?}");
        has(answers.concat(), words);
        let kept: String = database(&table).query_one("SELECT source FROM set_aside", [], |row| row.get(0)).unwrap();
        assert_eq!(kept, damaged);
    }
}

#[test]
fn a_question_stays_in_the_queue_until_it_is_posted_and_the_admin_hears_of_a_refusal() {
    let morning: jiff::Timestamp = "2027-03-01T06:00Z".parse().unwrap();
    let (telegram, folder) = club(morning);
    let bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    telegram.ask(GROUP, ADMIN, "/daily 19:00");
    telegram.ask(GROUP, ADMIN, "/club");
    for text in ["/queue 6:5 5:5 4:5 / 13:5 6:5 5:5 // Первая", "/queue 6:5 5:5 3:5 / 13:5 6:5 4:5 // Вторая"]
    {
        telegram.ask(ADMIN, ADMIN, text);
    }
    let group = bot.chat(GROUP);
    let queued = || {
        bot.settle(&telegram);
        bot.store.read(|db| db.queued(group)).unwrap().len()
    };
    let evening = |day: u64| telegram.core.clock.set(morning + Duration::from_hours(24 * day + 10));
    let refusal = "Bad Request: not enough rights to send text messages to the chat";
    telegram.fail(move |method, call| {
        (method.starts_with("send") && call["chat_id"] == GROUP).then_some(Fault::Error(400, refusal))
    });
    for day in 0..3 {
        evening(day);
        has(telegram.next_in(ADMIN).text(), "Не смог опубликовать задачу в клубе «Club»");
        assert_eq!(queued(), 2);
    }
    for text in ["/quiz из очереди", "/quiz 2 из очереди"] {
        telegram.core.clock.set(telegram.core.clock.now() + Duration::from_hours(1));
        telegram.say(GROUP, ADMIN, text);
        has(telegram.next_in(ADMIN).text(), "Не смог опубликовать");
        assert_eq!(queued(), 2);
    }
    telegram.fail(|_, _| None);
    evening(3);
    let (posted, _) = until_poll(&telegram, GROUP);
    has(&posted, "Задача дня № 1");
    has(&posted, "Первая");
    assert_eq!(queued(), 1);
    assert!(telegram.is_quiet_in(ADMIN));
}

#[test]
fn an_exception_ends_with_its_own_list() {
    let cube_and_play = [Kind::Double, Kind::Take, Kind::Play];
    let no_cube: Vec<_> = Kind::ALL.into_iter().filter(|kind| !kind.is_about_cube()).collect();
    let cases: [(&str, &str, &[Kind]); 5] = [
        ("кроме пятницы ход куб", "1111011", &cube_and_play),
        ("ход куб кроме субботы и воскресенья", "1111100", &cube_and_play),
        ("кроме куба по выходным", "0000011", &no_cube),
        ("кроме пятницы и куба", "1111011", &no_cube),
        ("кроме сб, вс, любые кроме куба", "1111100", &no_cube),
    ];
    for (words, days, kinds) in cases {
        let mut table = Table::private();
        table.say(&format!("/daily в 19:30 {words}"));
        let schedule = table.store.read(|db| db.schedule(table.chat)).unwrap();
        let read: String = schedule.weekdays.iter().map(|&on| if on { '1' } else { '0' }).collect();
        assert_eq!((read.as_str(), &schedule.kinds[..]), (days, kinds), "{words}");
    }
}

#[test]
fn a_roll_that_came_before_the_record_began_gets_no_blame_for_a_missed_double() {
    const AHEAD: &str = "6:3 5:3 4:3 3:2 / 6:4 5:4 4:3";
    let is_blamed = |messages: &[&str]| {
        let mut table = Table::private();
        let answers: Vec<_> = messages.iter().map(|text| table.say(text)).collect();
        answers.last().unwrap().contains("нужно было удвоить")
    };
    assert!(is_blamed(&[AHEAD, "ход 65: 6/off 5/off"]));
    assert!(!is_blamed(&[&format!("{AHEAD} зары 65"), "ход 6/off 5/off"]));
    let earlier = "7:2 6:3 5:4 4:2 / 6:3 5:3 4:3 3:2";
    assert!(is_blamed(&[earlier, "ход 21: 7/6 7/5", "зары 65", "ход 6/off 5/off"]));
}

#[test]
fn a_voters_name_cannot_reverse_the_exported_table() {
    let mut table = Table::group();
    table.is_admin = true;
    table.say("/quiz");
    let quiz = table.store.read(|db| db.open_quizzes(table.chat)).unwrap()[0].id;
    let vote = Vote { person: PersonId(8), name: "Игрок\u{202e}8".to_owned(), option: 0, at: table.now };
    table.store.write(|db| db.answer_quiz(quiz, &vote)).unwrap();
    has(table.say("/export"), ",\"Игрок8\",");
}
