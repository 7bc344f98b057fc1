//! Every button that the bot sends works. A walk starts from each command and from each kind of position, presses every
//! kind of button that appears, and goes on from the screens that those lead to.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::rc::Rc;
use std::sync::LazyLock;

use engine::Depth;
use language::CommandName;
use pipbot::internals::chat::{AttachmentKind, Button, Quote, SentMessage, callback, callback_names};
use pipbot::internals::game::{Aids, Seed, Session, Setup};
use pipbot::internals::render::Language;
use pipbot::internals::store::{Member, MessageId, PersonId};
use regex::Regex;
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use crate::table::Table;

const BOARD: &str = "24:2 13:4 9 8:3 6:5 / 24 23 13:4 8:3 6:4 5:2";

/// Each is the messages that open a screen, parted by ` ; `. All the commands are added to these.
const OPENINGS: &[&str] = &[
    "92 100",
    "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3",
    "старт зары 11",
    "24:2 13:4 9 8:3 6:5 / 24 23 13:4 8:3 6:4 5:2 бивер мне дали куб",
    "9:14 1 / 20 19 18 17 16 15 4 3:2 2:3 1:3 длинные",
    "6:5 5:5 4:5 / 22:5 23:5 24:5",
    "длинные 1:12 4 6 7 / 1:12 5 7 10",
    "1 / 3 2 длинные с ничьей ; ход 21: 1/off",
    "1 / 6:5 5:5 зары 21 ; ход 1/off",
    "старт ; с бивером",
    "с коксом и ничьей",
    "24x2 6x5 / 2x6 5x6",
    "ну и где тут у вас рейтинг вообще",
    "отработать ошибки некогда",
    "ну и где тут у вас статистика вообще",
    "/quiz ; /quiz стоп",
    "/daily кнопками ; /quiz",
    "/quiz 2",
    "/learn 1",
    "/learn 21",
    "/rules короткие куб",
    "старт длинные",
    "/remind",
    "/train куб",
    "/game 3",
];

/// The templates with which the bot disowns a button.
const EXCUSES: [&str; 8] = [
    "stale-button",
    "game-stale",
    "game-none",
    "apology",
    "review-is-gone",
    "job-is-over",
    "not-your-game",
    "seen-not-yours",
];

/// The rows of every table at one moment, so that each button can be pressed in the state in which it was shown.
struct Snapshot(Vec<(String, Vec<Vec<Value>>)>);

impl Snapshot {
    fn of(database: &Connection) -> Self {
        let rows = |sql: &str| -> Vec<Vec<Value>> {
            let mut statement = database.prepare_cached(sql).unwrap();
            let columns = statement.column_count();
            let rows = statement.query_map([], |row| (0..columns).map(|column| row.get(column)).collect());
            rows.unwrap().map(Result::unwrap).collect()
        };
        let table = |row: Vec<Value>| {
            let [Value::Text(name)] = &row[..] else { panic!("a table has a name") };
            (name.clone(), rows(&format!("SELECT * FROM {name}")))
        };
        Self(rows("SELECT name FROM sqlite_schema WHERE type = 'table'").into_iter().map(table).collect())
    }

    fn restore(&self, database: &Connection) {
        let present = Self::of(database);
        database.execute_batch("BEGIN").unwrap();
        for ((table, rows), _) in self.0.iter().zip(&present.0).filter(|(wanted, present)| wanted != present) {
            database.execute(&format!("DELETE FROM {table}"), []).unwrap();
            for row in rows {
                let insert = format!("INSERT INTO {table} VALUES ({})", vec!["?"; row.len()].join(", "));
                database.prepare_cached(&insert).unwrap().execute(params_from_iter(row)).unwrap();
            }
        }
        database.execute_batch("COMMIT").unwrap();
    }
}

/// A button's data without the positions, ids and numbers in it. A turn to more buttons keeps its number.
fn shape(key: &Button) -> String {
    static PARTICULARS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#""[\w-]{27}"|-?\d+|"term":"[^"]*"|\[\[.*\]\]"#).unwrap());
    let turns = ["\"screen\"", "\"fold\""].iter().any(|name| key.data.contains(name));
    if turns { key.data.clone() } else { PARTICULARS.replace_all(&key.data, "_").into() }
}

struct Walk {
    table: Table,
    database: Connection,
    empty: Snapshot,
    /// The shapes of the buttons that have been pressed.
    pressed: HashSet<String>,
    kinds: BTreeSet<String>,
    faults: Vec<String>,
}

impl Walk {
    fn new(mut table: Table) -> Self {
        table.is_admin = true;
        table.depth = Depth::Plies(0);
        let database = Connection::open(table.folder.path().join("pipbot.db")).unwrap();
        database.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA synchronous = OFF").unwrap();
        database.set_prepared_statement_cache_capacity(200);
        let empty = Snapshot::of(&database);
        Self { table, database, empty, pressed: HashSet::new(), kinds: BTreeSet::new(), faults: Vec::new() }
    }

    /// Presses all the buttons of the screen that `open` ends on, and further on each of a shape that is new.
    fn start_from(&mut self, name: &str, open: impl FnOnce(&mut Table)) {
        self.empty.restore(&self.database);
        self.table.offered.clear();
        // No limit on rates is carried over from the last start.
        self.table.now += jiff::SignedDuration::from_hours(1);
        open(&mut self.table);
        let mut waiting = VecDeque::new();
        let mut seen_here = HashSet::new();
        self.take_offered(name, &mut waiting, |shape| seen_here.insert(shape));
        while let Some((path, state, message, key)) = waiting.pop_front() {
            state.restore(&self.database);
            self.table.shown = message;
            let said = self.table.press_key(&key);
            let path = format!("{path} → [{}]", key.label);
            self.judge(&path, &said);
            self.kinds.insert(callback::read(&key.data).unwrap().0);
            self.pressed.insert(shape(&key));
            let pressed = std::mem::take(&mut self.pressed);
            self.take_offered(&path, &mut waiting, |shape| !pressed.contains(&shape) && seen_here.insert(shape));
            self.pressed = pressed;
        }
    }

    fn take_offered(
        &mut self,
        path: &str,
        waiting: &mut VecDeque<(String, Rc<Snapshot>, SentMessage, Button)>,
        mut is_new: impl FnMut(String) -> bool,
    ) {
        let mut offered = std::mem::take(&mut self.table.offered);
        offered.retain(|(_, key)| is_new(shape(key)));
        if !offered.is_empty() {
            let state = Rc::new(Snapshot::of(&self.database));
            waiting.extend(offered.into_iter().map(|(message, key)| (path.to_owned(), state.clone(), message, key)));
        }
    }

    fn judge(&mut self, path: &str, said: &str) {
        let is_excuse =
            |key: &&str| Language::BOTH.iter().any(|language| said.contains(&language.text(key, Vec::new()).plain()));
        let is_silent = said.trim().is_empty() && self.table.jobs().is_empty();
        if is_silent || EXCUSES.iter().any(is_excuse) || said.contains("Это работает в личке") {
            self.faults.push(format!("{path}: «{said}»"));
        }
    }
}

/// Says some messages, and leaves only the buttons of the last one's answer to be pressed.
fn say_all(table: &mut Table, messages: &str) {
    for message in messages.split(" ; ") {
        table.offered.clear();
        let mention = if table.chat.is_group() { "@pip_bot " } else { "" };
        table.say(&format!("{mention}{message}"));
    }
}

fn finish_jobs(table: &mut Table) {
    table.offered.clear();
    table.work();
}

/// The person reports a match against Boris, who confirms it.
fn count_a_match(table: &mut Table) {
    let (person, opponent) = (table.person, PersonId(8));
    let author = Some(Member { person: opponent, name: "Борис".to_owned() });
    table.write("/result 5:0", Some(Quote { author, ..Quote::of_text(MessageId(0), String::new()) }));
    table.person = opponent;
    table.press("Подтверждаю");
    table.person = person;
}

/// The kinds of buttons that only a club's group gets.
const IN_CLUBS: [&str; 7] = ["onward", "opinion", "post", "rating", "result", "strike", "tally"];

/// Walks through one kind of chat. Returns the names of the kinds of buttons that were pressed.
fn walk(table: Table) -> BTreeSet<String> {
    let chat = table.chat;
    let mut walk = Walk::new(table);
    let commands = CommandName::ALL.iter().map(|name| format!("/{}", name.as_str()));
    let about_a_board = ["/why", "/shots", "/fix", "/cube"].map(|command| format!("{BOARD} ; {command}"));
    for opening in OPENINGS.iter().map(|&opening| opening.to_owned()).chain(commands).chain(about_a_board) {
        walk.start_from(&opening, |table| say_all(table, &opening));
    }
    walk.start_from("a picture", |table| {
        table.attach(AttachmentKind::Picture, "board.png", &crate::pictures::card(BOARD), "/pips");
        finish_jobs(table);
    });
    let show_club = |table: &mut Table| {
        table.chat.0 = -100;
        table.store.write(|db| db.tend(table.person, table.chat)).unwrap();
        table.chat = chat;
    };
    walk.start_from("a match file", |table| {
        show_club(table);
        table.attach(AttachmentKind::File, "match.mat", crate::review::GAME.as_bytes(), "/review");
        finish_jobs(table);
    });
    if chat.is_group() {
        walk.start_from("a vote", |table| say_all(table, "/vote 4 2 / 1"));
        for last in ["/result 7:4", "/result Борис выиграл 7:4", "/rating", "/strike"] {
            walk.start_from(last, |table| {
                count_a_match(table);
                say_all(table, last);
            });
        }
    } else {
        walk.start_from("a duel", |table| {
            table.say("/duel");
            let link = table.transcript.lines().rfind(|line| line.contains("duel-")).unwrap().to_owned();
            let own = (table.chat, table.person);
            (table.chat, table.person) = (PersonId(8).chat(), PersonId(8));
            table.say(&link);
            table.press("Принять");
            (table.chat, table.person) = own;
            table.say("/matches");
            table.offered.clear();
            table.press("1");
        });
        walk.start_from("a finished match against the bot", |table| {
            table.say("/game без тренера");
            while !table.store.read(|db| db.session(table.person)).unwrap().unwrap().played().has_begun() {
                table.press_key(&table.keys[0].clone());
            }
            say_all(table, "сдаюсь ; да ; /matches");
        });
        walk.start_from("a club", |table| {
            show_club(table);
            say_all(table, &format!("/queue старт зары 61 ; /queue {BOARD} ; /queue старт ; /club"));
        });
        walk.start_from("a card for a club's admin in a game", |table| {
            show_club(table);
            let session = Session::new(Setup::default(), Aids::default(), Seed::of([1; 16]), table.depth);
            table.store.write(|db| db.save_session(table.person, &session)).unwrap();
            say_all(table, &format!("/game ; {BOARD}"));
        });
    }
    assert!(walk.faults.is_empty(), "{}", walk.faults.join("\n"));
    walk.kinds
}

/// Asserts that the walk has pressed every kind of button but `left_out`, so that a new kind cannot be forgotten.
#[track_caller]
fn assert_complete(pressed: &BTreeSet<String>, left_out: &[&str]) {
    let mut missed: Vec<_> = callback_names().into_iter().filter(|&name| !pressed.contains(name)).collect();
    missed.retain(|name| !IN_CLUBS.contains(name));
    missed.sort_unstable();
    assert_eq!(missed, left_out, "add a way to these buttons to OPENINGS");
}

#[test]
fn every_button_works_in_private_on_telegram() {
    // The app and the editor need a host, `claim` and `place` are for channels, and only VK has screens and no polls in private.
    assert_complete(&walk(Table::private()), &["app", "claim", "editor", "place", "screen"]);
}

#[test]
fn every_button_works_in_private_on_vk() {
    assert_complete(&walk(Table::on_vk(false)), &["app", "claim", "editor", "place"]);
}

#[test]
fn every_button_works_in_a_group_on_telegram() {
    let mut pressed = walk(Table::group());
    let mut after_duel = Walk::new(Table::group());
    after_duel.start_from("a duel's post", crate::duel::in_group::post_a_duel);
    assert!(after_duel.faults.is_empty(), "{}", after_duel.faults.join("\n"));
    pressed.extend(after_duel.kinds);
    assert!(IN_CLUBS.iter().chain(&["vote"]).all(|&kind| pressed.contains(kind)), "{pressed:?}");
}

#[test]
fn every_button_works_in_a_group_on_vk() {
    assert!(walk(Table::on_vk(true)).contains("screen"));
}

#[test]
fn every_button_works_in_a_channel() {
    let table = Table::group();
    let venue = pipbot::internals::store::Venue { title: "News".to_owned(), is_channel: true };
    table.store.write(|db| db.name_club(table.chat, &venue)).unwrap();
    let mut walk = Walk::new(table);
    for opening in ["/daily", "/top", "/quiz", "/start"] {
        walk.start_from(opening, |table| say_all(table, opening));
    }
    assert!(walk.faults.is_empty(), "{}", walk.faults.join("\n"));
    assert!(["claim", "place", "vote"].iter().all(|&kind| walk.kinds.contains(kind)), "{:?}", walk.kinds);
}
