//! The bot's own ids for chats and people, and the erasing of a person.

use super::{ChatId, Db, PersonId, Result};

/// A chat or a person, as a platform knows them. A private chat has the address of its person.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    pub id: String,
    /// A group or a channel, also where somebody writes in its name.
    pub is_group: bool,
}

impl Db<'_> {
    pub fn known_id(self, platform: &str, address: &Address) -> Result<Option<ChatId>> {
        self.value("SELECT id FROM addresses WHERE platform = ? AND address = ?", (platform, &address.id))
    }

    /// The id of an address, which gets one if it is new. No id is ever given twice.
    pub fn id(self, platform: &str, address: &Address) -> Result<ChatId> {
        if let Some(id) = self.known_id(platform, address)? {
            return Ok(id);
        }
        let next = "UPDATE marks SET value = value + 1 WHERE name = 'last_id' RETURNING value";
        let number: i64 = self.0.prepare_cached(next)?.query_one([], |row| row.get(0))?;
        let id = ChatId(if address.is_group { -number } else { number });
        self.run("INSERT INTO addresses VALUES (?, ?, ?)", (id, platform, &address.id))?;
        Ok(id)
    }

    pub fn address(self, chat: ChatId) -> Result<Option<Address>> {
        let id = self.value("SELECT address FROM addresses WHERE id = ?", [chat])?;
        Ok(id.map(|id| Address { id, is_group: chat.is_group() }))
    }

    /// Notes the username that a person has now, which may have been somebody else's before.
    pub fn set_username(self, person: PersonId, username: Option<&str>) -> Result<()> {
        let known: Option<String> = self.value("SELECT username FROM usernames WHERE person = ?", [person])?;
        if known.as_deref() == username {
            return Ok(());
        }
        match username {
            Some(username) => self.run("INSERT OR REPLACE INTO usernames VALUES (?, ?)", (person, username)).map(drop),
            None => self.run("DELETE FROM usernames WHERE person = ?", [person]).map(drop),
        }
    }

    pub fn person_with_username(self, username: &str) -> Result<Option<PersonId>> {
        self.value("SELECT person FROM usernames WHERE username = ?", [username])
    }

    /// Erases all that is known of a person, in every chat, but for the address that the farewell goes to.
    pub fn forget(self, person: PersonId) -> Result<()> {
        for (table, column) in self.columns_of_people()? {
            self.run(&format!("DELETE FROM {table} WHERE {column} = ?"), [person])?;
        }
        self.run("UPDATE outbox SET owner = NULL WHERE owner = ?", [person]).map(drop)
    }

    /// Erases a forgotten person's address too, unless they have come back meanwhile.
    pub fn forget_address(self, person: PersonId) -> Result<()> {
        let queues = ["inbox", "outbox"].into_iter().flat_map(|queue| ["lane", "owner"].map(|at| (queue.into(), at)));
        for (table, column) in self.columns_of_people()?.into_iter().chain(queues) {
            if self.exists(&format!("SELECT 1 FROM {table} WHERE {column} = ?"), [person])? {
                return Ok(());
            }
        }
        self.run("DELETE FROM addresses WHERE id = ?", [person]).map(drop)
    }

    /// Each table and column that may name a person or their private chat.
    fn columns_of_people(self) -> Result<Vec<(String, &'static str)>> {
        let mut columns = Vec::new();
        for column in ["person", "chat"] {
            columns.extend(self.tables_with(column)?.into_iter().map(|table| (table, column)));
        }
        Ok(columns)
    }

    /// The schema is asked, so that a new table cannot be left out.
    pub(super) fn tables_with(self, column: &str) -> Result<Vec<String>> {
        let sql =
            "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ?";
        self.rows(sql, [column], |row| row.get(0))
    }
}
