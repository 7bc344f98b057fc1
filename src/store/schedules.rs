//! When each chat's quizzes open and close. A schedule that is on has a next time, unless the bot is out of its chat.

use jiff::{SignedDuration, Timestamp};

use super::{Alarm, Ballot, ChatId, Db, Json, Millis, Result, is_unreadable};
use crate::quiz::{ROUND, Schedule};

/// A clock that goes back by less than this is only being kept right.
const DRIFT: SignedDuration = SignedDuration::from_mins(1);
/// No alarm is set further ahead than this.
const FURTHEST_ALARM: SignedDuration = SignedDuration::from_hours(8 * 24);

impl Db<'_> {
    pub fn schedule(self, chat: ChatId) -> Result<Schedule> {
        Ok(self.json("SELECT schedule FROM schedules WHERE chat = ?", [chat])?.unwrap_or_default())
    }

    /// Saves a schedule, to be looked at again at its first quiz after `now`.
    pub fn save_schedule(self, chat: ChatId, schedule: &Schedule, now: Timestamp) -> Result<()> {
        let row = (chat, Json(schedule), schedule.next(now).map(Millis), Millis(now));
        self.run("REPLACE INTO schedules VALUES (?, ?, ?, ?)", row).map(drop)
    }

    /// When the schedule is next to be looked at; never while the bot is out of the chat.
    pub fn wakes_at(self, chat: ChatId) -> Result<Option<Timestamp>> {
        let at: Option<Option<Millis>> = self.value("SELECT next_at FROM schedules WHERE chat = ?", [chat])?;
        Ok(at.flatten().map(|at| at.0))
    }

    /// Stops all that the bot would send to a chat unasked. The schedule and the scores are kept for its return.
    pub fn leave(self, chat: ChatId) -> Result<()> {
        self.run("UPDATE schedules SET next_at = NULL WHERE chat = ?", [chat])?;
        self.run("UPDATE quizzes SET is_open = 0 WHERE chat = ? AND is_open", [chat])?;
        self.run("DELETE FROM alarms WHERE chat = ?", [chat])?;
        self.run("DELETE FROM ballots WHERE chat = ?", [chat])?;
        self.run("DELETE FROM private_chats WHERE person = ?", [chat])?;
        self.run("DELETE FROM jobs WHERE chat = ?", [chat])?;
        self.run("DELETE FROM outbox WHERE lane = ?", [chat]).map(drop)
    }

    /// The bot is in a chat, so a schedule that [`Self::leave`] has stopped runs again.
    pub fn wake_schedule(self, chat: ChatId, now: Timestamp) -> Result<()> {
        let stopped: Option<Json<Schedule>> = self
            .row("SELECT schedule FROM schedules WHERE chat = ? AND next_at IS NULL", [chat], |row| {
                Ok(row.get(0).ok())
            })?
            .flatten();
        match stopped {
            Some(Json(schedule)) if schedule.on => self.save_schedule(chat, &schedule, now),
            _ => Ok(()),
        }
    }

    /// Up to `most` of a platform's chats in which a quiz, a vote or an alarm is due, and which have no work waiting.
    pub fn due_chats(self, platform: &str, now: Timestamp, most: u32) -> Result<Vec<ChatId>> {
        let idle = "chat NOT IN (SELECT lane FROM inbox) AND chat NOT IN (SELECT lane FROM outbox)
                    AND (SELECT platform FROM addresses a WHERE a.id = chat) = ?3";
        let sql = format!(
            "SELECT chat FROM quizzes WHERE is_open AND closes_at <= ?1 AND {idle}
             UNION ALL SELECT chat FROM schedules WHERE next_at <= ?1 AND {idle}
             UNION ALL SELECT chat FROM ballots WHERE closes_at <= ?1 AND {idle}
             UNION ALL SELECT chat FROM alarms WHERE at <= ?1 AND {idle} LIMIT ?2"
        );
        self.rows(&sql, (Millis(now), most, platform), |row| row.get(0))
    }

    /// Lets go of what is due in a chat, with nothing posted. A schedule that cannot be read stops, or it would be due
    /// for ever.
    pub fn skip_due(self, chat: ChatId, now: Timestamp) -> Result<()> {
        self.run("UPDATE quizzes SET is_open = 0 WHERE chat = ? AND is_open AND closes_at <= ?", (chat, Millis(now)))?;
        self.run("DELETE FROM ballots WHERE chat = ? AND closes_at <= ?", (chat, Millis(now)))?;
        if self.wakes_at(chat)?.is_some_and(|at| at <= now) {
            match readable(self.schedule(chat))? {
                Some(schedule) => self.save_schedule(chat, &schedule, now)?,
                None => drop(self.run("UPDATE schedules SET next_at = NULL WHERE chat = ?", [chat])?),
            }
        }
        if self.is_ringing(chat, Alarm::Series, now)? {
            self.end_series(chat)?;
        }
        if self.is_ringing(chat, Alarm::Reminder, now)? {
            let next = readable(self.trainee(chat.person()))?.and_then(|trainee| trainee.reminder?.schedule.next(now));
            self.set_alarm(chat, Alarm::Reminder, next)?;
        }
        self.skip_due_duels(chat, now)
    }

    /// At the first start from a backup, lets go of all that has fallen due since: the original may have posted it.
    pub fn resume_from_backup(self, now: Timestamp) -> Result<()> {
        if self.run("DELETE FROM marks WHERE name = 'backup'", [])? == 0 {
            return Ok(());
        }
        let due = "SELECT chat FROM schedules WHERE next_at <= ?1";
        let sql = format!("UPDATE quizzes SET is_open = 0 WHERE is_open AND (closes_at <= ?1 OR chat IN ({due}))");
        self.run(&sql, [Millis(now)])?;
        self.run("DELETE FROM ballots WHERE closes_at <= ?", [Millis(now)])?;
        let due = format!("{due} UNION SELECT chat FROM alarms WHERE at <= ?1");
        self.rows(&due, [Millis(now)], |row| row.get(0))?.into_iter().try_for_each(|chat| self.skip_due(chat, now))
    }

    /// Whether anything was timed at a moment that has yet to come.
    pub fn has_clock_gone_back(self, now: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM schedules WHERE set_at > ?1
                   UNION ALL SELECT 1 FROM quizzes WHERE is_open AND closes_at > ?2
                   UNION ALL SELECT 1 FROM series JOIN alarms USING (chat) WHERE name = 'series' AND at > ?2
                   UNION ALL SELECT 1 FROM alarms WHERE at > ?3
                   UNION ALL SELECT 1 FROM ballots WHERE closes_at > ?4";
        self.exists(
            sql,
            [now + DRIFT, now + DRIFT + ROUND, now + FURTHEST_ALARM, now + DRIFT + Ballot::OPEN].map(Millis),
        )
    }

    /// Times such things anew.
    pub fn follow_clock_back(self, now: Timestamp) -> Result<()> {
        let sql = "UPDATE quizzes SET closes_at = ? WHERE is_open AND closes_at > ?";
        self.run(sql, [Millis(now), Millis(now + DRIFT + ROUND)])?;
        self.run("UPDATE ballots SET closes_at = ?1 WHERE closes_at > ?1", [Millis(now + Ballot::OPEN)])?;
        let sql = "UPDATE alarms SET at = 0 WHERE at > iif(name = 'series', ?, ?)";
        self.run(sql, [now + DRIFT + ROUND, now + FURTHEST_ALARM].map(Millis))?;
        let sql = "SELECT chat, schedule FROM schedules WHERE set_at > ?";
        let read = |row: &rusqlite::Row| Ok((row.get::<_, ChatId>(0)?, row.get::<_, Json<Schedule>>(1).ok()));
        for (chat, schedule) in self.rows(sql, [Millis(now + DRIFT)], read)? {
            let next = schedule.and_then(|Json(schedule)| schedule.next(now));
            let sql = "UPDATE schedules SET next_at = min(next_at, ?), set_at = ? WHERE chat = ?";
            self.run(sql, (next.map(Millis), Millis(now), chat))?;
        }
        Ok(())
    }
}

/// Logs a value that cannot be read, and gives `None` in its place.
fn readable<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(error) if is_unreadable(&error) => {
            log::error!("a schedule cannot be read, and is stopped: {error}");
            Ok(None)
        }
        read => read.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn a_schedule_or_a_reminder_that_cannot_be_read_does_not_stay_due() {
        let rows = "INSERT INTO addresses VALUES (1, 'here', '1'); INSERT INTO schedules VALUES (1, 'damaged', 0, 0);
                    INSERT INTO trainees VALUES (1, 'damaged'); INSERT INTO alarms VALUES (1, 'reminder', 0);";
        let now = Timestamp::UNIX_EPOCH;
        let skip = |db: Db| {
            db.0.execute_batch(rows)?;
            let before = db.due_chats("here", now, 9)?.len();
            db.skip_due(ChatId(1), now)?;
            Ok([before, db.due_chats("here", now, 9)?.len()])
        };
        assert_eq!(Store::open(":memory:".as_ref()).unwrap().write(skip).unwrap(), [2, 0]);
    }
}
