//! `/duel`: matches between two people.

mod challenges;
pub mod in_group;
mod messengers;
mod moving;
mod playing;

use std::collections::HashMap;

use engine::Depth;
use pipbot::internals::chat::{Button, EventKind, SentMessage};
use pipbot::internals::game::{DuelId, Session};
use pipbot::internals::store::{ChatId, PersonId};

use crate::table::Table;

const GROUP: i64 = -100;
const ANNA: i64 = 11;
const BORIS: i64 = 12;
const VERA: i64 = 13;
const HOUR: i64 = 3600;

/// One of the bot's messages that has buttons.
#[derive(Clone)]
struct Screen {
    message: SentMessage,
    keys: Vec<Button>,
}

/// A group and its members' private chats. What one chat has for another is delivered at once.
struct Club {
    table: Table,
    /// What each chat has been told since a test last read it.
    unread: HashMap<i64, String>,
    latest: HashMap<i64, Screen>,
}

impl Club {
    /// A club in which these people have started the bot.
    fn of(people: &[i64]) -> Self {
        let mut club = Self { table: Table::group(), unread: HashMap::new(), latest: HashMap::new() };
        club.table.depth = Depth::Plies(0);
        for &person in people {
            club.say(person, person, "/help");
        }
        club
    }

    /// Anna and Boris, who have just begun a duel in the group.
    fn playing(request: &str) -> Self {
        let mut club = Self::of(&[ANNA, BORIS, VERA]);
        club.begin(ANNA, BORIS, request);
        club
    }

    fn begin(&mut self, author: i64, rival: i64, request: &str) {
        self.say(GROUP, author, request);
        self.press_first(GROUP, rival);
    }

    fn happen(&mut self, chat: i64, person: i64, event: impl FnOnce(&mut Table) -> String) {
        (self.table.chat, self.table.person) = (ChatId(chat), PersonId(person));
        let said = event(&mut self.table);
        *self.unread.entry(chat).or_default() += &said;
        let offered = std::mem::take(&mut self.table.offered);
        if let Some(&(message, _)) = offered.last() {
            let keys = offered.into_iter().filter(|(on, _)| *on == message).map(|(_, key)| key).collect();
            self.latest.insert(chat, Screen { message, keys });
        }
    }

    /// Has something happen in a chat, with all that follows in others. Returns all that is new in that chat.
    fn act(&mut self, chat: i64, person: i64, event: impl FnOnce(&mut Table) -> String) -> String {
        self.unread.remove(&chat);
        self.happen(chat, person, event);
        while !self.table.notices.is_empty() {
            let (recipient, notice) = self.table.notices.remove(0);
            self.happen(recipient.0, 0, |table| table.happen(EventKind::Notice(notice)));
        }
        self.read(chat)
    }

    fn read(&mut self, chat: i64) -> String {
        self.unread.remove(&chat).unwrap_or_default()
    }

    fn say(&mut self, chat: i64, person: i64, text: &str) -> String {
        self.act(chat, person, |table| table.say(text))
    }

    fn press_on(&mut self, chat: i64, person: i64, screen: &Screen, label: &str) -> String {
        let key = screen.keys.iter().find(|key| key.label.contains(label));
        let key = key.unwrap_or_else(|| panic!("no {label} among {:?}", screen.keys));
        self.act(chat, person, |table| {
            table.shown = screen.message;
            table.press_key(key)
        })
    }

    fn press(&mut self, chat: i64, person: i64, label: &str) -> String {
        self.press_on(chat, person, &self.latest[&chat].clone(), label)
    }

    fn press_first(&mut self, chat: i64, person: i64) -> String {
        self.press(chat, person, "")
    }

    /// Lets time pass, and wakes a chat.
    fn wait(&mut self, chat: i64, seconds: i64) -> String {
        self.act(chat, 0, |table| table.wait(seconds))
    }

    /// Sees the reviews through.
    fn work(&mut self) {
        self.act(0, 0, Table::work);
    }

    fn duels_of(&self, person: i64) -> Vec<DuelId> {
        self.table.store.read(|db| db.duels_of(PersonId(person))).unwrap()
    }

    /// A person's latest duel.
    fn session(&self, person: i64) -> Session {
        let id = self.duels_of(person).into_iter().max_by_key(|id| id.0).unwrap();
        self.table.store.read(|db| db.duel(id)).unwrap().unwrap().session_of(PersonId(person)).unwrap()
    }

    /// Of Anna and Boris, the one whose turn it is, and then the other.
    fn mover_and_waiter(&self) -> [i64; 2] {
        if self.session(ANNA).is_waiting() { [BORIS, ANNA] } else { [ANNA, BORIS] }
    }

    /// Makes so many choices in Anna's and Boris's duel, by the first button.
    fn play(&mut self, choices: usize) {
        for _ in 0..choices {
            let [mover, _] = self.mover_and_waiter();
            let before = self.session(mover).played().progress();
            while self.session(mover).played().progress() == before {
                self.press_first(mover, mover);
            }
        }
    }

    /// Every value in the database, as text.
    fn dump(&self) -> String {
        let database = rusqlite::Connection::open(self.table.folder.path().join("pipbot.db")).unwrap();
        let mut tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
        let mut dump = String::new();
        for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap() {
            let mut rows = database.prepare(&format!("SELECT * FROM {}", table.unwrap())).unwrap();
            let columns = rows.column_count();
            let text = |row: &rusqlite::Row| {
                Ok(String::from_iter((0..columns).filter_map(|at| row.get::<_, String>(at).ok())))
            };
            dump.extend(rows.query_map([], text).unwrap().map(Result::unwrap));
        }
        dump
    }
}
