//! A job's life in the chat: its start, its progress line with the key that cancels it, and its end.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::job::{AnyJob, AnyValue, Job, JobKind, JobLimits, MAX_TOTAL_BYTES, Progress, Slot, StepResult, Task};
use super::{
    Attachment, Button, Context, Conversation, Event, Exchange, Key, Keys, Outcome, Outgoing, Post, Receipt, Reply,
    SentMessage,
};
use crate::render::{Html, t};
use crate::store::{self, ChatId, JobId, PersonId, Result, StoredJob};

const BAR_CELLS: usize = 10;
/// The limit on a step in [`Slot::Memory`]. The decoders' own limits keep such a step far shorter.
const MEMORY_STEP_TIME: Duration = Duration::from_secs(60);

/// A stored job, read.
pub struct PendingJob {
    id: JobId,
    kind: &'static JobKind,
    event: Event,
    job: Box<dyn AnyJob>,
    line: Option<SentMessage>,
    crashes: u32,
}

/// Why a job has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Cancelled,
    TooLarge,
    /// Its files come to more than [`MAX_TOTAL_BYTES`].
    TooLargeTogether,
    NotFetched,
    TimedOut,
    Failed,
}

impl PendingJob {
    pub fn new_state(&self) -> AnyValue {
        self.job.new_state()
    }

    /// Reads the bytes of the attachment at `index` into the job's state.
    pub fn read_file(&self, mut state: AnyValue, index: usize, bytes: &[u8]) -> AnyValue {
        self.job.read_file(&mut state, &self.attachments()[index], bytes);
        state
    }

    /// Does one step of the slow part. It changes nothing.
    pub fn work(&self, state: AnyValue, progress: Progress) -> StepResult<AnyValue, AnyValue> {
        self.job.work(state, &mut Task { progress })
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
            crashes: stored.crashes,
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

    pub fn person(&self) -> PersonId {
        self.event.person
    }

    pub fn asked_at(&self) -> Timestamp {
        self.event.at
    }

    /// See [`StoredJob::crashes`].
    pub fn crashes(&self) -> u32 {
        self.crashes
    }

    pub fn slot(&self) -> Slot {
        self.kind.slot
    }

    pub fn limits(&self) -> JobLimits {
        self.kind.limits
    }

    /// How long one of its steps may hold a slot.
    pub fn time_limit(&self, slot: Slot) -> Duration {
        if slot == self.slot() { self.limits().step_time } else { MEMORY_STEP_TIME }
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
        if let Some(refusal) = self.refusal_of(&job)? {
            self.refuse(refusal);
            return Ok(());
        }
        self.continue_with(job)
    }

    /// Starts a job for the rest of a request that has been accepted, so no limit refuses it.
    pub fn continue_with<J: Job>(&mut self, job: J) -> Result<()> {
        debug_assert!(JobKind::named(J::KIND).is_some(), "no feature lists the job {}", J::KIND);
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
            crashes: 0,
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
        let (in_all, own) = self.read(|db| db.count_jobs(J::KIND, self.event.chat, person))?;
        let sizes = || Job::attachments(job).iter().filter_map(|file| file.size);
        Ok(if sizes().any(|size| size > J::LIMITS.largest_file) {
            Some(self.too_large(J::LIMITS.largest_file))
        } else if sizes().sum::<u64>() > MAX_TOTAL_BYTES {
            Some(self.too_large_together())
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

    fn too_large_together(&self) -> Html {
        t!(self.language(), "files-too-large", megabytes = MAX_TOTAL_BYTES >> 20)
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
        match line {
            Some(on) if self.bot.capabilities().edits => {
                self.push(Reply::Edit { post: Post { text, picture: None, keys }, on }, receipt)
            }
            _ => self.show(text, keys, receipt),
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
    pub fn finish(
        &self,
        pending: PendingJob,
        ending: std::result::Result<AnyValue, Stop>,
        context: Context,
    ) -> Result<Outcome> {
        let PendingJob { kind, event, job, line, .. } = pending;
        let mut exchange = Exchange::new(self, &event, context)?;
        let language = exchange.language();
        let way_back = job.way_back(language);
        let output = match ending {
            Ok(output) => output,
            Err(stop) => {
                let text = match stop {
                    Stop::Cancelled => t!(language, "job-cancelled"),
                    Stop::TooLarge => exchange.too_large(kind.limits.largest_file),
                    Stop::TooLargeTogether => exchange.too_large_together(),
                    Stop::TimedOut => t!(language, "job-timed-out"),
                    Stop::NotFetched => t!(language, "file-not-fetched"),
                    Stop::Failed => t!(language, "apology"),
                };
                // When a card is edited to show something else, a reply to it still refers to the card's position.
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
        // A job that follows on, with nothing said meanwhile, takes the line over.
        let is_handed_on = exchange.outcome.starts_job && exchange.outcome.replies.is_empty();
        let is_replaced = is_handed_on || exchange.outcome.replies.iter().any(replaces_line);
        if line.is_some() && self.capabilities().edits && !is_replaced {
            exchange.write_line(line, t!(language, "job-done"), way_back, None);
            exchange.outcome.replies.rotate_right(1);
        }
        Ok(exchange.outcome)
    }
}
