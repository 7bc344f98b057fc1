//! The messages that people have handed to the operator because the bot misread them.

use super::{Db, PersonId, Result};

/// The newest messages are kept, up to these numbers from one person and from everybody.
const MAX_OF_A_PERSON: u32 = 50;
const MAX_IN_ALL: u32 = 5000;

impl Db<'_> {
    pub fn save_misread(self, person: PersonId, text: &str) -> Result<()> {
        self.run("REPLACE INTO misread VALUES (?, ?)", (person, text))?;
        let of_person = "SELECT rowid FROM misread WHERE person = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?";
        self.run(&format!("DELETE FROM misread WHERE rowid IN ({of_person})"), (person, MAX_OF_A_PERSON))?;
        let of_all = "SELECT rowid FROM misread ORDER BY rowid DESC LIMIT -1 OFFSET ?";
        self.run(&format!("DELETE FROM misread WHERE rowid IN ({of_all})"), [MAX_IN_ALL]).map(drop)
    }

    /// The texts, the oldest first and without their writers.
    pub fn misread(self) -> Result<Vec<String>> {
        self.rows("SELECT text FROM misread ORDER BY rowid", [], |row| row.get(0))
    }
}
