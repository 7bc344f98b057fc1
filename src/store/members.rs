//! Who is known to belong to which club, and so from whom its open questions are kept.

use super::{ChatId, Db, Json, PersonId, Result};
use crate::quiz::Question;

impl Db<'_> {
    /// Notes that a person has written to the bot, pressed a button or voted in a group or a channel.
    pub fn add_member(self, chat: ChatId, person: PersonId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO members VALUES (?, ?)", (person, chat)).map(drop)
    }

    /// The open quizzes and votes of a chat, if it is a club, and of every club that the person belongs to or runs.
    pub fn open_club_questions(self, chat: ChatId, person: PersonId) -> Result<Vec<Question>> {
        let members = "SELECT chat FROM members WHERE person = ?2";
        let admins = "SELECT chat FROM club_admins WHERE person = ?2";
        let sql = format!(
            "WITH own AS (SELECT ?1 UNION {members} UNION {admins})
             SELECT question FROM quizzes WHERE is_open AND chat < 0 AND chat IN own
             UNION ALL SELECT question FROM ballots WHERE chat IN own"
        );
        self.rows(&sql, (chat, person), |row| row.get(0).map(|Json(question)| question))
    }
}
