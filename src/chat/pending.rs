//! A job's life in the chat: its start, its progress line with the key that cancels it, and its end.

use serde::{Deserialize, Serialize};

use super::job::{AnyJob, AnyOutput, Cancelled, Job, JobKind, Progress, Task};
use super::{
    Attachment, Button, Context, Conversation, Event, Exchange, Key, Keys, Outcome, Outgoing, Post, Receipt, Reply,
    SentMessage,
};
use crate::render::{Html, t};
use crate::store::{self, ChatId, JobId, Result, StoredJob};

const BAR_CELLS: usize = 10;

/// A stored job, read.
pub struct PendingJob {
    id: JobId,
    kind: &'static JobKind,
    event: Event,
    job: Box<dyn AnyJob>,
    line: Option<SentMessage>,
}

pub enum Ending {
    Done(AnyOutput),
    Stopped(Stop),
}

/// Why a job has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    TooLarge,
    NotFetched,
    Failed,
}

impl PendingJob {
    /// Does the slow part. It changes nothing.
    pub fn work(&self, files: Vec<Vec<u8>>, progress: Progress) -> Ending {
        match self.job.work(&mut Task { files, progress }) {
            Ok(output) => Ending::Done(output),
            Err(Cancelled) => Ending::Stopped(Stop::Cancelled),
        }
    }

    /// `None` if it is of no known kind, or damaged.
    pub fn read(stored: StoredJob) -> Option<Self> {
        let kind = JobKind::named(&stored.kind)?;
        let event: Event = serde_json::from_str(&stored.event).ok()?;
        Some(Self {
            id: stored.id,
            kind,
            // Its group may have moved since.
            event: Event { chat: stored.chat, ..event },
            job: (kind.read)(&stored.state)?,
            line: stored.line.map(|(id, has_picture)| SentMessage { id, has_picture }),
        })
    }

    pub fn id(&self) -> JobId {
        self.id
    }

    pub fn chat(&self) -> ChatId {
        self.event.chat
    }

    pub fn kind(&self) -> &'static str {
        self.kind.name
    }

    pub fn is_brief(&self) -> bool {
        self.kind.is_brief
    }

    pub fn attachments(&self) -> &[Attachment] {
        self.job.attachments()
    }

    pub fn largest_file(&self) -> u64 {
        self.kind.limits.largest_file
    }
}

/// The key under a progress line.
#[derive(Serialize, Deserialize)]
pub struct Cancel(JobId);

impl Button for Cancel {
    const NAME: &'static str = "cancel";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id) = self;
        let language = exchange.language();
        match exchange.read(|db| db.job(id))?.and_then(PendingJob::read) {
            None => exchange.refuse(t!(language, "job-is-over")),
            Some(job) if job.event.person != exchange.event.person && !job.event.person.is_anonymous() => {
                exchange.refuse(t!(language, "job-not-yours"))
            }
            Some(job) => {
                exchange.change(move |db| db.remove_job(id).map(drop));
                let text = t!(language, "job-cancelled");
                exchange.write_line(exchange.pressed(), text, job.job.way_back(language), None);
            }
        }
        Ok(())
    }
}

impl Exchange<'_> {
    /// Starts a job, or says why it cannot be. Its progress shows on the message that the next page would replace.
    pub fn start<J: Job>(&mut self, job: J) -> Result<()> {
        debug_assert!(JobKind::named(J::KIND).is_some(), "no feature lists the job {}", J::KIND);
        if let Some(refusal) = self.refusal_of(&job)? {
            self.refuse(refusal);
            return Ok(());
        }
        let line = self.replaces.take();
        let unwritable = |error: serde_json::Error| store::Error::ToSqlConversionFailure(error.into());
        let stored = StoredJob {
            id: JobId(fastrand::i64(..)),
            chat: self.event.chat,
            person: self.event.person,
            kind: J::KIND.to_owned(),
            event: serde_json::to_string(self.event).map_err(unwritable)?,
            state: serde_json::to_string(&job).map_err(unwritable)?,
            line: line.map(|line| (line.id, line.has_picture)),
        };
        if !J::IS_BRIEF {
            self.write_progress(stored.id, &job, line, 0);
        }
        self.change(move |db| db.add_job(&stored));
        self.outcome.starts_job = true;
        Ok(())
    }

    fn refusal_of<J: Job>(&self, job: &J) -> Result<Option<Html>> {
        let language = self.language();
        let person = self.event.person;
        let (in_all, own) = self.read(|db| db.count_jobs(J::KIND, person))?;
        Ok(if Job::attachments(job).iter().any(|file| file.size > Some(J::LIMITS.largest_file)) {
            Some(self.too_large(J::LIMITS.largest_file))
        } else if own >= J::LIMITS.per_person {
            Some(t!(language, "job-wait-for-yours"))
        } else if in_all >= J::LIMITS.in_all {
            Some(t!(language, "job-busy"))
        } else if !self.bot.allows(J::KIND, person.0, J::LIMITS.rate, self.now) {
            Some(t!(language, "job-too-often"))
        } else {
            None
        })
    }

    fn too_large(&self, limit: u64) -> Html {
        t!(self.language(), "file-too-large", megabytes = self.language().brief(limit as f64 / f64::from(1 << 20)))
    }

    fn write_progress(&mut self, id: JobId, job: &dyn AnyJob, line: Option<SentMessage>, percent: u8) {
        let language = self.language();
        let full = BAR_CELLS * usize::from(percent) / 100;
        let bar = "▰".repeat(full) + &"▱".repeat(BAR_CELLS - full);
        let text = t!(language, "job-progress", label = job.label(language), bar = bar, percent = percent);
        let keys = vec![vec![Key::new(t!(language, "key-cancel-job"), Cancel(id))]];
        self.write_line(line, text, keys, Some(Receipt::Job(id)));
    }

    /// Changes the words of a job's line and leaves its picture, or else posts a new line.
    fn write_line(&mut self, line: Option<SentMessage>, text: Html, keys: Keys, receipt: Option<Receipt>) {
        match line.filter(|_| self.bot.capabilities().edits) {
            Some(on) => self.push(Reply::Edit { post: Post { text, picture: None, keys }, on }, receipt),
            None => self.show(text, keys, receipt),
        }
    }
}

impl Conversation {
    /// What shows that a job is so far along.
    pub fn progress(&self, pending: &PendingJob, percent: u8, context: Context) -> Result<Vec<Outgoing>> {
        let mut exchange = Exchange::new(self, &pending.event, context)?;
        if pending.line.is_none() || self.capabilities().edits {
            exchange.write_progress(pending.id, &*pending.job, pending.line, percent);
        }
        let passing = |reply| Outgoing { urgent: false, is_progress: true, ..reply };
        Ok(exchange.outcome.replies.into_iter().map(passing).collect())
    }

    /// The answer to the event that asked for a job.
    pub fn finish(&self, pending: PendingJob, ending: Ending, context: Context) -> Result<Outcome> {
        let PendingJob { kind, event, job, line, .. } = pending;
        let mut exchange = Exchange::new(self, &event, context)?;
        let language = exchange.language();
        let way_back = job.way_back(language);
        let output = match ending {
            Ending::Done(output) => output,
            Ending::Stopped(stop) => {
                let text = match stop {
                    Stop::Cancelled => t!(language, "job-cancelled"),
                    Stop::TooLarge => exchange.too_large(kind.limits.largest_file),
                    Stop::NotFetched => t!(language, "file-not-fetched"),
                    Stop::Failed => t!(language, "apology"),
                };
                // A card that has lent its place keeps its position.
                let is_card = line.is_some_and(|line| line.has_picture);
                let receipt = (!is_card).then(|| Receipt::Card(exchange.card(None)));
                exchange.write_line(line, text, way_back, receipt);
                return Ok(exchange.outcome);
            }
        };
        exchange.replaces = line;
        job.finish(output, &mut exchange)?;
        // The press was answered long ago.
        if let Some(toast) = exchange.outcome.toast.take() {
            exchange.say(Html::escaped(&toast));
        }
        let replaces_line = |reply: &Outgoing| matches!(reply.reply, Reply::Edit { on, .. } if Some(on) == line);
        if line.is_some() && self.capabilities().edits && !exchange.outcome.replies.iter().any(replaces_line) {
            exchange.write_line(line, t!(language, "job-done"), way_back, None);
            exchange.outcome.replies.rotate_right(1);
        }
        Ok(exchange.outcome)
    }
}
