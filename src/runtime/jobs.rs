//! Sees stored jobs through: their files, their turn on a thread, their progress line and their result.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use jiff::SignedDuration;

use super::admission::Admission;
use super::inbox::Commit;
use super::platform::{Fault, Platform};
use super::service::{Service, locked};
use crate::chat::{AnyValue, Cancelled, MAX_TOTAL_BYTES, PendingJob, Progress, Slot, Step, Stop};
use crate::store::{Db, JobId, Queue};

/// How often a job's row is looked at, which is how a cancelled one finds out.
const POLL_INTERVAL: Duration = Duration::from_millis(250);
const FIRST_REPORT: Duration = Duration::from_secs(1);
/// Reports count against a chat's rate of sends, so they take a third of it at most.
const REPORT_IN_PRIVATE: Duration = Duration::from_secs(3);
const REPORT_IN_GROUP: Duration = Duration::from_secs(12);
/// The longest that one step of a job stands aside for questions, so that a flood cannot stop it for good.
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
/// A download waits out an outage for as long as a reply does.
const LONGEST_OUTAGE: SignedDuration = SignedDuration::from_hours(36);
/// The first crash may be another job's fault. After it the job runs alone, so the later ones are its own.
const MAX_CRASHES: u32 = 3;

#[derive(Default)]
pub struct JobTasks {
    /// The jobs that have a task.
    ids: Mutex<HashSet<JobId>>,
    admission: Admission,
}

impl JobTasks {
    pub fn is_empty(&self) -> bool {
        locked(&self.ids).is_empty()
    }
}

/// Why one attempt at a job has no result.
enum Setback {
    Stopped(Stop),
    /// The platform cannot hand over a file at the moment.
    Outage(Fault),
}

impl From<Stop> for Setback {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Fault> for Setback {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Wait(_) | Fault::Unreachable(_) | Fault::Hung | Fault::BadToken => Self::Outage(fault),
            Fault::TooLarge => Stop::TooLarge.into(),
            _ => {
                log::warn!("a file was refused: {fault:?}");
                Stop::NotFetched.into()
            }
        }
    }
}

impl<P: Platform> Service<P> {
    /// Gives a task to each stored job that has none.
    // Boxed, because a job's result may start another job.
    pub(super) fn wake_jobs(self: &Arc<Self>) -> std::pin::Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async move {
            for id in self.read_own(|db, platform| db.jobs(platform)).await {
                if locked(&self.jobs.ids).insert(id) {
                    let service = self.clone();
                    tokio::spawn(async move {
                        service.supervise(id).await;
                        locked(&service.jobs.ids).remove(&id);
                    });
                }
            }
        })
    }

    /// An orderly stop is no crash, so it is not held against the jobs that it cuts short.
    pub(super) async fn excuse_jobs(&self) {
        let ids: Vec<_> = locked(&self.jobs.ids).iter().copied().collect();
        self.database.write(move |db| ids.iter().try_for_each(|&id| db.set_crashes(id, 0))).await;
    }

    /// `None` for a job that has been cancelled, or cannot be read and is dropped.
    async fn job(&self, id: JobId) -> Option<PendingJob> {
        let job = self.database.read(move |db| db.job(id)).await.and_then(PendingJob::read);
        if job.is_none() && self.database.write(move |db| db.remove_job(id)).await == Some(true) {
            log::error!("a job could not be read, and is dropped");
        }
        job
    }

    async fn supervise(self: &Arc<Self>, id: JobId) {
        let Some(job) = self.job(id).await.map(Arc::new) else { return };
        let percent = Arc::new(AtomicU8::new(0));
        let mut shown = (!job.is_brief()).then_some(0);
        let mut report_at = Instant::now() + FIRST_REPORT;
        let mut work = std::pin::pin!(self.carry_out(&job, &percent));
        let ending = loop {
            if let Ok(ending) = tokio::time::timeout(POLL_INTERVAL, &mut work).await {
                break ending;
            }
            if !self.database.read(move |db| db.has_job(id)).await {
                return;
            }
            let done = percent.load(Ordering::Relaxed);
            if shown != Some(done) && Instant::now() >= report_at && self.report(id, done).await {
                shown = Some(done);
                report_at = Instant::now() + if job.chat().is_group() { REPORT_IN_GROUP } else { REPORT_IN_PRIVATE };
            }
        };
        // The result takes the place of the progress line, so a line that is on its way is waited for.
        while self.database.read(move |db| db.awaits_line(id)).await {
            tokio::time::sleep(POLL_INTERVAL / 5).await;
        }
        if !self.finish(id, ending).await && !self.finish(id, Err(Stop::Failed)).await {
            self.database.write(move |db| db.remove_job(id)).await;
        }
    }

    /// Works a job out. During an outage it gives up its turns and its memory, and afterwards begins again.
    /// Dropping the future stops the job.
    async fn carry_out(self: &Arc<Self>, job: &Arc<PendingJob>, percent: &Arc<AtomicU8>) -> Result<AnyValue, Stop> {
        if job.crashes() >= MAX_CRASHES {
            log::error!("a {} job was running at {MAX_CRASHES} crashes, and is given up", job.kind());
            return Err(Stop::Failed);
        }
        let mut failures = 0;
        loop {
            let fault = match self.attempt(job, percent).await {
                Ok(output) => return Ok(output),
                Err(Setback::Stopped(stop)) => return Err(stop),
                Err(Setback::Outage(fault)) => fault,
            };
            failures += 1;
            log::warn!("a file could not be fetched (try {failures}): {fault:?}");
            if self.clock.now().duration_since(job.asked_at()) > LONGEST_OUTAGE {
                return Err(Stop::NotFetched);
            }
            match fault {
                Fault::Wait(time) => self.clock.sleep(time).await,
                _ => self.clock.back_off(failures).await,
            }
        }
    }

    /// Fetches and reads a job's files one at a time, and then runs its steps.
    async fn attempt(self: &Arc<Self>, job: &Arc<PendingJob>, percent: &Arc<AtomicU8>) -> Result<AnyValue, Setback> {
        let _active = self.jobs.admission.job(job.person(), job.kind()).await;
        let largest = job.limits().largest_file;
        let mut state = job.new_state();
        let mut total_bytes = 0;
        for (index, attachment) in job.attachments().iter().enumerate() {
            let _in_memory = self.jobs.admission.file(job.person(), attachment.size.unwrap_or(largest)).await;
            let bytes = self.platform.fetch(attachment, largest).await?;
            total_bytes += bytes.len() as u64;
            if total_bytes > MAX_TOTAL_BYTES {
                return Err(Stop::TooLargeTogether.into());
            }
            let (reader, _request) = self.shared.picture_reader.for_request();
            state = self
                .step(job, Slot::Memory, percent, move |job, _| Ok(job.read_file(state, index, &bytes, &reader)))
                .await?;
        }
        loop {
            match self.step(job, job.slot(), percent, move |job, progress| job.work(state, progress)).await? {
                Step::Again(next) => state = next,
                Step::Done(output) => return Ok(output),
            }
        }
    }

    /// Runs one step of a job in its turn. A job that has been through a crash runs alone.
    async fn step<T: Send + 'static>(
        self: &Arc<Self>,
        job: &Arc<PendingJob>,
        slot: Slot,
        percent: &Arc<AtomicU8>,
        work: impl FnOnce(&PendingJob, Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Result<T, Stop> {
        let (id, crashes) = (job.id(), job.crashes());
        let mut worker = self.shared.workers.take(slot, crashes > 0).await;
        self.database.write(move |db| db.set_crashes(id, crashes + 1)).await.ok_or(Stop::Failed)?;
        let (shared, percent, own) = (self.shared.clone(), percent.clone(), job.clone());
        let on_report = move |done| {
            percent.store(done, Ordering::Relaxed);
            shared.pool.wait_until_idle(LONGEST_PAUSE);
        };
        let result = worker.run(job.time_limit(slot), on_report, move |progress| work(&own, progress)).await;
        self.database.write(move |db| db.set_crashes(id, crashes)).await;
        result
    }

    /// Queues a report of progress, unless the chat has replies waiting. Returns whether it did.
    async fn report(self: &Arc<Self>, id: JobId, percent: u8) -> bool {
        let Some(job) = self.job(id).await else { return false };
        let chat = job.chat();
        let context = self.context(engine::Depth::Full);
        let service = self.clone();
        let line = tokio::task::spawn_blocking(move || service.conversation.progress(&job, percent, context));
        let Ok(Ok(line)) = line.await else { return false };
        let push = move |db: Db| {
            if !db.has_job(id)? || db.lane_length(Queue::Outbox, chat)? > 0 {
                return Ok(false);
            }
            line.iter().try_for_each(|reply| db.push(Queue::Outbox, chat, reply.owner(), reply, context.now))?;
            Ok(true)
        };
        let is_queued = self.database.write(push).await == Some(true);
        self.wake_outbox(chat);
        is_queued
    }

    /// Tells how a job has ended, in order with its chat's events. Returns whether the job is gone.
    async fn finish(self: &Arc<Self>, id: JobId, ending: Result<AnyValue, Stop>) -> bool {
        let Some(job) = self.job(id).await else { return true };
        let chat = job.chat();
        let _turn = self.inbox.turn(chat).await;
        let service = self.clone();
        let outcome = self.shared.pool.run(true, move |depth| {
            let outcome = service.conversation.finish(job, ending, service.context(depth));
            outcome.inspect_err(|error| log::error!("a job's result could not be worked out: {error}"))
        });
        let Some(Ok(outcome)) = outcome.await else { return false };
        self.commit(chat, outcome, move |db| db.remove_job(id)).await == Commit::Stored
    }
}
