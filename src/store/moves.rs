//! A group that goes on under another address, as when it becomes a supergroup.

use super::{Address, ChatId, Db, Result};

/// The tables that hold only the latest state of something, which is the state in the chat that the group has moved to.
const LATEST_STATE: [&str; 3] = ["clubs", "focus", "games"];

impl Db<'_> {
    /// Moves a group to another address. Returns its id, which changes only if that address had one already.
    pub fn move_chat(self, chat: ChatId, platform: &str, to: &Address) -> Result<ChatId> {
        if let Some(known) = self.known_id(platform, to)? {
            return self.merge_chat(chat, known).map(|()| known);
        }
        self.drop_message_ids(chat)?;
        self.run("UPDATE addresses SET address = ? WHERE id = ?", (&to.id, chat))?;
        Ok(chat)
    }

    /// Gives one chat's rows to another. A second call finds nothing to move.
    ///
    /// Points, results and queued questions add up. Where only one of two rows can stay, as with settings, the row of
    /// the chat with the earlier id stays, because that chat has the club's history. It is usually `from`, but a late
    /// update from the old address gives that address a new id.
    pub fn merge_chat(self, from: ChatId, to: ChatId) -> Result<()> {
        if from == to {
            return Ok(());
        }
        let [earlier, later] = if from.0.abs() < to.0.abs() { [from, to] } else { [to, from] };
        self.drop_message_ids(from)?;
        self.join_results(earlier, later)?;
        self.join_standings(from, to)?;
        let last: Option<i64> = self.value("SELECT coalesce(max(place), 0) FROM queued WHERE chat = ?", [earlier])?;
        self.run("UPDATE queued SET place = place + ? WHERE chat = ?", (last, later))?;
        // A move that is being worked out has read the duel's old club, so it has to be worked out again.
        self.run("UPDATE duels SET version = version + 1 WHERE chat = ?", [from])?;
        for table in self.tables_with("chat")? {
            let on_conflict =
                if to == earlier || LATEST_STATE.contains(&table.as_str()) { "IGNORE" } else { "REPLACE" };
            self.run(&format!("UPDATE OR {on_conflict} {table} SET chat = ?2 WHERE chat = ?1"), [from, to])?;
            self.run(&format!("DELETE FROM {table} WHERE chat = ?"), [from])?;
        }
        self.run("UPDATE inbox SET lane = ?2 WHERE lane = ?1", [from, to])?;
        self.run("UPDATE outbox SET lane = ?2 WHERE lane = ?1", [from, to]).map(drop)
    }

    /// Adds the league's totals of one chat to those of another.
    fn join_standings(self, from: ChatId, to: ChatId) -> Result<()> {
        let sql = "INSERT INTO standings
                   SELECT ?2, period, is_daily, person, points, correct, answered, reached_at FROM standings WHERE chat = ?1
                   ON CONFLICT DO UPDATE
                   SET points = points + excluded.points, correct = correct + excluded.correct,
                       answered = answered + excluded.answered, reached_at = max(reached_at, excluded.reached_at)";
        self.run(sql, [from, to])?;
        self.run("DELETE FROM standings WHERE chat = ?", [from]).map(drop)
    }

    /// Forgets the numbers of an old group's messages, which mean nothing in the new one.
    fn drop_message_ids(self, chat: ChatId) -> Result<()> {
        self.run("DELETE FROM cards WHERE chat = ?", [chat])?;
        self.run("DELETE FROM messages WHERE chat = ?", [chat])?;
        self.run("UPDATE quizzes SET message = NULL, thread = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE challenges SET message = NULL, version = version + 1 WHERE chat = ?", [chat])?;
        self.run("UPDATE ballots SET thread = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE jobs SET line = NULL WHERE chat = ?", [chat]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    const EARLIER: ChatId = ChatId(-1);
    const LATER: ChatId = ChatId(-2);

    /// Merges two chats that both have rows, twice over, and returns a query's rows.
    fn after_merging(from: ChatId, to: ChatId, query: &str) -> Vec<String> {
        let rows = "INSERT INTO chats VALUES (-1, 'earlier'), (-2, 'later');
                    INSERT INTO games VALUES (7, -1, 'earlier'), (7, -2, 'later');
                    INSERT INTO standings VALUES (-1, 'all', 1, 7, 30, 3, 4, 1), (-2, 'all', 1, 7, 10, 1, 1, 2);
                    INSERT INTO queued VALUES (-1, 3, 1, '', 'a'), (-1, 2, 2, '', 'b'), (-2, 1, 1, '', 'c');
                    INSERT INTO inbox (lane, item) VALUES (-1, ''), (-2, '');";
        let merge = |db: Db| {
            db.0.execute_batch(rows)?;
            db.merge_chat(from, to)?;
            db.merge_chat(from, to)?;
            for table in db.tables_with("chat")? {
                assert!(!db.exists(&format!("SELECT 1 FROM {table} WHERE chat = ?"), [from])?, "{table}");
            }
            db.rows(query, [to], |row| row.get(0))
        };
        Store::open(":memory:".as_ref()).unwrap().write(merge).unwrap()
    }

    #[test]
    fn a_merge_in_either_direction_keeps_the_clubs_history_and_all_its_points() {
        for (from, to, latest) in [(EARLIER, LATER, "later"), (LATER, EARLIER, "earlier")] {
            let rows = |query| after_merging(from, to, query);
            assert_eq!(rows("SELECT settings FROM chats WHERE chat = ?"), ["earlier"]);
            assert_eq!(rows("SELECT game FROM games WHERE chat = ?"), [latest]);
            assert_eq!(
                rows("SELECT concat_ws(' ', points, correct, answered) FROM standings WHERE chat = ?"),
                ["40 4 5"]
            );
            assert_eq!(rows("SELECT comment FROM queued WHERE chat = ? ORDER BY place, id"), ["a", "b", "c"]);
            assert_eq!(rows("SELECT item FROM inbox WHERE lane = ?").len(), 2);
        }
    }
}
