//! Slow work that is waiting or under way.

use super::{ChatId, Db, JobId, MessageId, PersonId, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredJob {
    pub id: JobId,
    pub chat: ChatId,
    pub person: PersonId,
    pub kind: String,
    /// The event that asked for it, as JSON.
    pub event: String,
    /// The job's own data, as JSON.
    pub state: String,
    /// The message that shows its progress, and whether that has a picture.
    pub line: Option<(MessageId, bool)>,
    /// How often the process has ended in the middle of one of its steps.
    pub crashes: u32,
}

impl Db<'_> {
    pub fn add_job(self, job: &StoredJob) -> Result<()> {
        let sql = "INSERT INTO jobs (id, chat, person, kind, event, state) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, (job.id, job.chat, job.person, &job.kind, &job.event, &job.state))?;
        job.line.map_or(Ok(()), |(message, has_picture)| self.set_line(job.id, message, has_picture))
    }

    pub fn job(self, id: JobId) -> Result<Option<StoredJob>> {
        let sql = "SELECT chat, person, kind, event, state, line, line_has_picture, crashes FROM jobs WHERE id = ?";
        self.row(sql, [id], |row| {
            let (chat, person, kind, event, state, line, has_picture, crashes) = row.try_into()?;
            Ok(StoredJob { id, chat, person, kind, event, state, line: Option::zip(line, Some(has_picture)), crashes })
        })
    }

    pub fn has_job(self, id: JobId) -> Result<bool> {
        self.exists("SELECT 1 FROM jobs WHERE id = ?", [id])
    }

    /// A platform's jobs, oldest first.
    pub fn jobs(self, platform: &str) -> Result<Vec<JobId>> {
        let sql = "SELECT j.id FROM jobs j CROSS JOIN addresses a ON a.id = chat WHERE platform = ? ORDER BY j.rowid";
        self.rows(sql, [platform], |row| row.get(0))
    }

    /// The jobs of a kind on a chat's platform, and those of them that are a person's.
    pub fn count_jobs(self, kind: &str, chat: ChatId, person: PersonId) -> Result<(u32, u32)> {
        let sql = "SELECT count(*), count(*) FILTER (WHERE person = ?3) FROM jobs LEFT JOIN addresses a ON a.id = chat
                   WHERE kind = ?1 AND platform IS (SELECT platform FROM addresses WHERE id = ?2)";
        Ok(self.row(sql, (kind, chat, person), |row| row.try_into())?.unwrap_or_default())
    }

    pub fn set_line(self, id: JobId, message: MessageId, has_picture: bool) -> Result<()> {
        self.run("UPDATE jobs SET line = ?, line_has_picture = ? WHERE id = ?", (message, has_picture, id)).map(drop)
    }

    /// Whether a job's progress line may be among the replies that have yet to be delivered.
    pub fn awaits_line(self, id: JobId) -> Result<bool> {
        self.exists("SELECT 1 FROM jobs j JOIN outbox ON lane = chat WHERE j.id = ? AND line IS NULL", [id])
    }

    /// A crash is counted before each step and taken back after it, so it stands only if the process ends meanwhile.
    pub fn set_crashes(self, id: JobId, crashes: u32) -> Result<()> {
        self.run("UPDATE jobs SET crashes = ? WHERE id = ?", (crashes, id)).map(drop)
    }

    /// Returns whether it was there.
    pub fn remove_job(self, id: JobId) -> Result<bool> {
        Ok(self.run("DELETE FROM jobs WHERE id = ?", [id])? == 1)
    }
}
