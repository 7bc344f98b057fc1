//! The bot's own ids for chats and people, and what happens to all their rows at once.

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

    /// A group goes on under another address. Returns its id, which changes only if that address had one already.
    pub fn move_chat(self, chat: ChatId, platform: &str, to: &Address) -> Result<ChatId> {
        if let Some(known) = self.known_id(platform, to)? {
            return self.merge_chat(chat, known).map(|()| known);
        }
        self.drop_message_ids(chat)?;
        self.run("UPDATE addresses SET address = ? WHERE id = ?", (&to.id, chat))?;
        Ok(chat)
    }

    /// Gives one chat's rows to another. A second call finds nothing to move.
    pub fn merge_chat(self, from: ChatId, to: ChatId) -> Result<()> {
        if from == to {
            return Ok(());
        }
        self.drop_message_ids(from)?;
        self.join_results(from, to)?;
        for table in self.tables_with("chat")? {
            self.run(&format!("UPDATE OR REPLACE {table} SET chat = ?2 WHERE chat = ?1"), [from, to])?;
        }
        self.run("UPDATE outbox SET lane = ?2 WHERE lane = ?1", [from, to]).map(drop)
    }

    /// An old group's messages have no numbers in the new one.
    fn drop_message_ids(self, chat: ChatId) -> Result<()> {
        self.run("DELETE FROM cards WHERE chat = ?", [chat])?;
        self.run("DELETE FROM messages WHERE chat = ?", [chat])?;
        self.run("UPDATE quizzes SET message = NULL, thread = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE challenges SET message = NULL, version = version + 1 WHERE chat = ?", [chat])?;
        self.run("UPDATE ballots SET thread = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE jobs SET line = NULL WHERE chat = ?", [chat]).map(drop)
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
    fn tables_with(self, column: &str) -> Result<Vec<String>> {
        let sql =
            "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = ?";
        self.rows(sql, [column], |row| row.get(0))
    }
}
