//! Sees stored jobs through: their files, their turn on a thread, their progress line and their result.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::platform::{Fault, Platform};
use super::service::{Service, locked};
use crate::chat::{Cancelled, Ending, PendingJob, Stop};
use crate::store::{Db, JobId, Queue};

/// How often a job's row is looked at, which is how a cancelled one finds out.
const LOOK_EVERY: Duration = Duration::from_millis(250);
const FIRST_REPORT: Duration = Duration::from_secs(1);
/// Reports count against a chat's rate of sends, so they take a third of it at most.
const REPORT_IN_PRIVATE: Duration = Duration::from_secs(3);
const REPORT_IN_GROUP: Duration = Duration::from_secs(12);
/// The longest that one step of a job stands aside for questions, so that a flood cannot stop it for good.
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
const TRIES_FOR_A_FILE: u32 = 5;
/// A job that has been cut off this often may be what brings the process down.
const MOST_STARTS: u32 = 8;

impl<P: Platform> Service<P> {
    /// Gives a task to each stored job that has none.
    // Boxed, because a job's result may start another job.
    pub(super) fn wake_jobs(self: &Arc<Self>) -> std::pin::Pin<Box<dyn Future<Output = ()> + Send + '_>> {
        Box::pin(async move {
            for id in self.read_own(|db, platform| db.jobs(platform)).await {
                if locked(&self.jobs).insert(id) {
                    let service = self.clone();
                    tokio::spawn(async move {
                        service.attend(id).await;
                        locked(&service.jobs).remove(&id);
                    });
                }
            }
        })
    }

    /// `None` for a job that has been cancelled, or cannot be read and is dropped.
    async fn job(&self, id: JobId) -> Option<PendingJob> {
        let job = PendingJob::read(self.read(move |db| db.job(id)).await?);
        if job.is_none() {
            log::error!("dropping a job that cannot be read");
            self.try_write(move |db| db.remove_job(id)).await;
        }
        job
    }

    async fn attend(self: &Arc<Self>, id: JobId) {
        let Some(job) = self.job(id).await.map(Arc::new) else { return };
        let percent = Arc::new(AtomicU8::new(0));
        let mut shown = (!job.is_brief()).then_some(0);
        let mut report_at = Instant::now() + FIRST_REPORT;
        let mut work = std::pin::pin!(self.carry_out(job.clone(), percent.clone()));
        let ending = loop {
            if let Ok(ending) = tokio::time::timeout(LOOK_EVERY, &mut work).await {
                break ending.unwrap_or_else(Ending::Stopped);
            }
            if !self.read(move |db| db.has_job(id)).await {
                return;
            }
            let done = percent.load(Ordering::Relaxed);
            if shown != Some(done) && Instant::now() >= report_at && self.report(id, done).await {
                shown = Some(done);
                report_at = Instant::now() + if job.chat().is_group() { REPORT_IN_GROUP } else { REPORT_IN_PRIVATE };
            }
        };
        // The result takes the place of the progress line, so a line that is on its way is waited for.
        while self.read(move |db| db.awaits_line(id)).await {
            tokio::time::sleep(LOOK_EVERY / 5).await;
        }
        if !self.finish(id, ending).await && !self.finish(id, Ending::Stopped(Stop::Failed)).await {
            self.try_write(move |db| db.remove_job(id)).await;
        }
    }

    /// Fetches a job's files and works on them, each in its turn. Dropping this stops the work at its next report.
    async fn carry_out(self: &Arc<Self>, job: Arc<PendingJob>, percent: Arc<AtomicU8>) -> Result<Ending, Stop> {
        let slot = self.shared.slots.of(job.kind());
        let loaded = slot.loaded.acquire_owned().await;
        let files = self.fetch_all(&job).await?;
        let running = slot.running.acquire_owned().await;
        let id = job.id();
        if self.try_write(move |db| db.count_start(id)).await.is_none_or(|starts| starts > MOST_STARTS) {
            return Err(Stop::Failed);
        }
        let (sender, ending) = oneshot::channel();
        let service = self.clone();
        let work = move || {
            let mut report = |done| {
                percent.store(done, Ordering::Relaxed);
                service.shared.pool.wait_until_idle(LONGEST_PAUSE);
                if sender.is_closed() { Err(Cancelled) } else { Ok(()) }
            };
            let ending = catch_unwind(AssertUnwindSafe(|| job.work(files, &mut report)));
            drop((loaded, running));
            if let Ok(ending) = ending {
                // Nobody listens once the job is cancelled.
                let _ = sender.send(ending);
            }
        };
        std::thread::Builder::new().spawn(work).map_err(|_| Stop::Failed)?;
        ending.await.map_err(|_| Stop::Failed)
    }

    async fn fetch_all(&self, job: &PendingJob) -> Result<Vec<Vec<u8>>, Stop> {
        let mut files = Vec::new();
        for attachment in job.attachments() {
            let mut failures = 0;
            files.push(loop {
                let fault = match self.platform.fetch(attachment, job.largest_file()).await {
                    Ok(bytes) => break bytes,
                    Err(Fault::TooLarge) => return Err(Stop::TooLarge),
                    Err(fault) => fault,
                };
                failures += 1;
                log::warn!("a file could not be fetched (try {failures}): {fault:?}");
                match fault {
                    _ if failures == TRIES_FOR_A_FILE => return Err(Stop::NotFetched),
                    Fault::Wait(time) => self.clock.sleep(time).await,
                    Fault::Unreachable(_) | Fault::Hung => self.clock.back_off(failures).await,
                    _ => return Err(Stop::NotFetched),
                }
            });
        }
        Ok(files)
    }

    /// Queues a report of progress, unless the chat has replies waiting. Returns whether it did.
    async fn report(self: &Arc<Self>, id: JobId, percent: u8) -> bool {
        let Some(job) = self.job(id).await else { return false };
        let chat = job.chat();
        let context = self.context(engine::Depth::Full, None);
        let service = self.clone();
        let line = tokio::task::spawn_blocking(move || service.conversation.progress(&job, percent, context));
        let Ok(Ok(line)) = line.await else { return false };
        let push = move |db: Db| {
            let is_wanted = db.has_job(id)? && db.lane_length(Queue::Outbox, chat)? == 0;
            for reply in line.iter().filter(|_| is_wanted) {
                db.push(Queue::Outbox, chat, reply.owner(), reply, context.now)?;
            }
            Ok(is_wanted)
        };
        let is_queued = self.try_write(push).await == Some(true);
        self.wake_outbox(chat);
        is_queued
    }

    /// Tells how a job has ended, in order with its chat's events. Returns whether the job is gone.
    async fn finish(self: &Arc<Self>, id: JobId, ending: Ending) -> bool {
        let Some(job) = self.job(id).await else { return true };
        let chat = job.chat();
        let _turn = self.turns.take(chat).await;
        let outcome = self.work_out(true, move |service, depth| {
            service.conversation.finish(job, ending, service.context(depth, None))
        });
        let Some(outcome) = outcome.await else { return false };
        self.commit(chat, outcome, move |db| db.remove_job(id)).await
    }
}
