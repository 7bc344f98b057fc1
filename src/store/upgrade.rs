//! The steps of the migration to format 3 that SQL cannot express. They run after `migration-3.sql`, in its transaction.

mod games;
mod texts;

use serde_json::Value;

use super::{ChatId, Db, Json, Result};

pub(super) fn to_format_3(db: Db) -> Result<()> {
    apply_queued_moves_and_removals(db)?;
    db.rewrite_json("outbox", "item", texts::reply)?;
    db.rewrite_json("screens", "content", texts::screens)?;
    db.rewrite_json("games", "game", games::followed)?;
    db.rewrite_json("matches", "session", games::session)?;
    db.rewrite_json("reviews", "review", games::review)?;
    db.rewrite_json("jobs", "state", games::review_job)?;
    db.rewrite_json("inbox", "item", complete_event)?;
    db.rewrite_json("jobs", "event", complete_event)
}

/// Format 1 queued a group's move and the bot's removal as events. Now each takes effect as it arrives.
fn apply_queued_moves_and_removals(db: Db) -> Result<()> {
    let sql = "SELECT id, lane, item ->> '$.kind.migrated' FROM inbox
               WHERE json_valid(item) AND (item ->> '$.kind' = 'removed' OR item -> '$.kind.migrated' NOT NULL) ORDER BY id";
    for (id, chat, moved_to) in db.rows(sql, [], |row| <(i64, ChatId, Option<ChatId>)>::try_from(row))? {
        db.run("DELETE FROM inbox WHERE id = ?", [id])?;
        let Some(to) = moved_to else {
            db.leave(chat)?;
            continue;
        };
        db.merge_chat(chat, to)?;
    }
    Ok(())
}

/// Gives an event of format 1 the fields that it lacks.
fn complete_event(event: &mut Value) {
    let mut add = |pointer: &str, field: &str, value: Value| {
        if let Some(Value::Object(fields)) = event.pointer_mut(pointer) {
            fields.entry(field).or_insert(value);
        }
    };
    add("", "name", "".into());
    add("/kind/message", "attachments", Value::Array(Vec::new()));
    add("/kind/message/reply_to", "attachments", Value::Array(Vec::new()));
}

impl Db<'_> {
    /// Passes each value of a JSON column through `change`, one row in memory at a time. A value that is not JSON stays.
    fn rewrite_json(self, table: &str, column: &str, mut change: impl FnMut(&mut Value)) -> Result<()> {
        let rows = format!("SELECT rowid FROM {table} WHERE json_valid({column})");
        for row in self.rows(&rows, [], |row| row.get::<_, i64>(0))? {
            let Ok(Some(mut value)) =
                self.json::<Value>(&format!("SELECT {column} FROM {table} WHERE rowid = ?"), [row])
            else {
                continue;
            };
            change(&mut value);
            self.run(&format!("UPDATE {table} SET {column} = ? WHERE rowid = ?"), (Json(value), row))?;
        }
        Ok(())
    }
}
