//! A job's life in the chat: its start, its progress line with the button that cancels it, and its end.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    AnyJob, AnyValue, Attachment, Button, Callback, Event, Exchange, Feature, FetchedFile, Job, JobKind, JobLimits,
    Keyboard, MAX_TOTAL_BYTES, Post, Progress, Receipt, Reply, SentMessage, Slot, StepResult, Task,
};
use crate::picture_reader::PictureReader;
use crate::render::{Doc, t};
use crate::store::{self, ChatId, JobId, PersonId, Result, StoredJob};

const BAR_CELLS: usize = 10;
/// The limit on a step in [`Slot::Memory`]. The decoders' own limits keep such a step far shorter.
const MEMORY_STEP_TIME: Duration = Duration::from_secs(60);

/// A stored job, read.
pub struct PendingJob {
    pub(in crate::chat) id: JobId,
    pub(in crate::chat) kind: &'static JobKind,
    pub(in crate::chat) event: Event,
    pub(in crate::chat) job: Box<dyn AnyJob>,
    pub(in crate::chat) line: Option<SentMessage>,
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
    pub fn read_file(
        &self,
        mut state: AnyValue,
        index: usize,
        bytes: &[u8],
        picture_reader: &PictureReader,
    ) -> AnyValue {
        self.job.read_file(&mut state, FetchedFile { attachment: &self.attachments()[index], bytes, picture_reader });
        state
    }

    /// Does one step of the slow part. It changes nothing.
    pub fn work(&self, state: AnyValue, progress: Progress) -> StepResult<AnyValue, AnyValue> {
        self.job.work(state, &mut Task { progress })
    }

    /// Reads a stored job. `None` if none of the `features` has its kind, or if it is damaged.
    pub(in crate::chat) fn among(features: &'static [Feature], stored: StoredJob) -> Option<Self> {
        let kind = JobKind::among(features, &stored.kind)?;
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

/// The button under a progress line.
#[derive(Serialize, Deserialize)]
pub struct Cancel(JobId);

impl Callback for Cancel {
    const NAME: &'static str = "cancel";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id) = self;
        let language = exchange.language();
        match exchange.read(|db| db.job(id))?.and_then(|job| PendingJob::among(exchange.bot.features, job)) {
            None => exchange.refuse(t!(language, "job-is-over")),
            Some(job) if job.event.person != exchange.event.person && !job.event.person.is_anonymous() => {
                exchange.refuse(t!(language, "job-not-yours"))
            }
            Some(job) => {
                exchange.change(move |db| db.remove_job(id).map(drop));
                let text = t!(language, "job-cancelled");
                write_line(exchange, exchange.pressed(), text, job.job.way_back(language), None);
            }
        }
        Ok(())
    }
}

/// Starts a job, or says why it cannot be. Its progress shows on the message that the next page would replace.
pub fn start<J: Job>(exchange: &mut Exchange, job: J) -> Result<()> {
    if let Some(refusal) = refusal_of(exchange, &job)? {
        exchange.refuse(refusal);
        return Ok(());
    }
    continue_with(exchange, job)
}

/// Starts a job for the rest of a request that has been accepted, so no limit refuses it.
pub fn continue_with<J: Job>(exchange: &mut Exchange, job: J) -> Result<()> {
    debug_assert!(JobKind::among(exchange.bot.features, J::KIND).is_some(), "no feature lists the job {}", J::KIND);
    let line = exchange.replaces.take();
    let unwritable = |error: serde_json::Error| store::Error::ToSqlConversionFailure(error.into());
    let stored = StoredJob {
        id: JobId(fastrand::i64(..)),
        chat: exchange.event.chat,
        person: exchange.event.person,
        kind: J::KIND.to_owned(),
        event: serde_json::to_string(exchange.event).map_err(unwritable)?,
        state: serde_json::to_string(&job).map_err(unwritable)?,
        line: line.map(|line| (line.id, line.has_picture)),
        crashes: 0,
    };
    if !J::IS_BRIEF && !J::IS_SILENT {
        write_progress(exchange, stored.id, &job, line, 0);
    }
    exchange.change(move |db| db.add_job(&stored));
    exchange.outcome.starts_job = true;
    Ok(())
}

fn refusal_of<J: Job>(exchange: &Exchange, job: &J) -> Result<Option<Doc>> {
    let language = exchange.language();
    let person = exchange.event.person;
    let (in_all, own) = exchange.read(|db| db.count_jobs(J::KIND, exchange.event.chat, person))?;
    let sizes = || Job::attachments(job).iter().filter_map(|file| file.size);
    Ok(if sizes().any(|size| size > J::LIMITS.largest_file) {
        Some(too_large(exchange, J::LIMITS.largest_file))
    } else if sizes().sum::<u64>() > MAX_TOTAL_BYTES {
        Some(too_large_together(exchange))
    } else if own >= J::LIMITS.per_person {
        Some(t!(language, "job-wait-for-yours"))
    } else if in_all >= J::LIMITS.in_all {
        Some(t!(language, "job-busy"))
    } else if !exchange.bot.allows(J::KIND, person.0, J::LIMITS.rate, exchange.now) {
        Some(t!(language, "job-too-often"))
    } else {
        None
    })
}

pub fn too_large(exchange: &Exchange, limit: u64) -> Doc {
    t!(exchange.language(), "file-too-large", megabytes = exchange.language().brief(limit as f64 / f64::from(1 << 20)))
}

pub fn too_large_together(exchange: &Exchange) -> Doc {
    t!(exchange.language(), "files-too-large", megabytes = MAX_TOTAL_BYTES >> 20)
}

pub fn write_progress(exchange: &mut Exchange, id: JobId, job: &dyn AnyJob, line: Option<SentMessage>, percent: u8) {
    let language = exchange.language();
    let full = BAR_CELLS * usize::from(percent) / 100;
    let bar = "▰".repeat(full) + &"▱".repeat(BAR_CELLS - full);
    let text = t!(language, "job-progress", label = job.label(language), bar = bar, percent = percent);
    let buttons = vec![vec![Button::new(t!(language, "key-cancel-job"), Cancel(id))]];
    write_line(exchange, line, text, buttons, Some(Receipt::Job(id)));
}

/// Changes the words of a job's line and leaves its picture, or else posts a new line.
pub fn write_line(
    exchange: &mut Exchange,
    line: Option<SentMessage>,
    text: Doc,
    buttons: Keyboard,
    receipt: Option<Receipt>,
) {
    match line {
        Some(on) if exchange.bot.capabilities().edits => {
            exchange.push(Reply::Edit { post: Post { text, picture: None, buttons }, on }, receipt)
        }
        _ => exchange.show(text, buttons, receipt),
    }
}
