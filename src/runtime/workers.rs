//! The threads on which jobs compute. A job takes a slot for one step, and then joins the back of the queue again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::{RwLock, oneshot};
use tokio::time::{Instant, timeout};

use super::lanes::Turns;
use crate::chat::{Cancelled, Progress, Slot, Stop};

/// How long a stopped step keeps its slot, if its thread does not come to a report. After that the thread is left to
/// end by itself.
const GRACE_PERIOD: Duration = Duration::from_secs(3);
const DEADLINE_CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// All platforms share these, as they share the cores and the memory.
#[derive(Default)]
pub struct Workers {
    slots: Turns<Slot>,
    /// Every step holds this lock, and one that must run alone holds it for writing.
    company: Arc<RwLock<()>>,
}

/// The right to run one step. Dropping it stops the step and frees the slot.
pub struct Worker {
    /// Nothing is sent on these two channels: each tells of something by being dropped.
    _in_use: oneshot::Sender<()>,
    thread_alive: Option<oneshot::Sender<()>>,
}

impl Workers {
    /// Waits for a slot, first come, first served. With `alone`, also waits until no other slot is in use.
    pub async fn take(&self, slot: Slot, alone: bool) -> Worker {
        let turn = self.slots.take(slot).await;
        let company = self.company.clone();
        let lock: Box<dyn Send> =
            if alone { Box::new(company.write_owned().await) } else { Box::new(company.read_owned().await) };
        let (in_use, released) = oneshot::channel();
        let (thread_alive, thread_ended) = oneshot::channel();
        tokio::spawn(async move {
            let _ = released.await;
            let _ = timeout(GRACE_PERIOD, thread_ended).await;
            drop((turn, lock));
        });
        Worker { _in_use: in_use, thread_alive: Some(thread_alive) }
    }
}

impl Worker {
    /// Runs `step` on a thread of its own. Each of its reports is passed to `on_report`, which may block to let other
    /// work go first; that time does not count towards `time_limit`.
    pub async fn run<T: Send + 'static>(
        &mut self,
        time_limit: Duration,
        on_report: impl Fn(u8) + Send + 'static,
        step: impl FnOnce(Progress) -> Result<T, Cancelled> + Send + 'static,
    ) -> Result<T, Stop> {
        let (sender, mut result) = oneshot::channel();
        let paused_micros = Arc::new(AtomicU64::new(0));
        let paused = paused_micros.clone();
        let thread_alive = self.thread_alive.take();
        let thread = move || {
            let _alive = thread_alive;
            let mut report = |percent| {
                let since = std::time::Instant::now();
                on_report(percent);
                paused.fetch_add(since.elapsed().as_micros() as u64, Ordering::Relaxed);
                if sender.is_closed() { Err(Cancelled) } else { Ok(()) }
            };
            if let Ok(result) = catch_unwind(AssertUnwindSafe(|| step(&mut report))) {
                // Nobody listens once the job is stopped.
                let _ = sender.send(result);
            }
        };
        std::thread::Builder::new().spawn(thread).or(Err(Stop::Failed))?;
        let started = Instant::now();
        while started.elapsed() < time_limit + Duration::from_micros(paused_micros.load(Ordering::Relaxed)) {
            if let Ok(result) = timeout(DEADLINE_CHECK_INTERVAL, &mut result).await {
                return result.or(Err(Stop::Failed))?.or(Err(Stop::Cancelled));
            }
        }
        Err(Stop::TimedOut)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const MINUTE: Duration = Duration::from_secs(60);
    const REVIEWS: Slot = Slot::OfKind("review");

    /// A step that never reports, and ends only when the sender is dropped.
    fn stuck() -> (mpsc::Sender<()>, impl FnOnce(Progress) -> Result<(), Cancelled> + Send) {
        let (release, released) = mpsc::channel();
        (release, move |_: Progress| released.recv().or(Ok(())))
    }

    async fn is_free(workers: &Workers, slot: Slot, alone: bool) -> bool {
        timeout(MINUTE, workers.take(slot, alone)).await.is_ok()
    }

    #[tokio::test(start_paused = true)]
    async fn a_step_that_never_reports_loses_its_slot_at_its_deadline() {
        let workers = Workers::default();
        let (_release, step) = stuck();
        assert_eq!(workers.take(REVIEWS, false).await.run(MINUTE, drop, step).await, Err(Stop::TimedOut));
        assert!(is_free(&workers, REVIEWS, false).await);
    }

    #[tokio::test(start_paused = true)]
    async fn a_step_that_never_reports_loses_its_slot_when_it_is_cancelled() {
        let workers = Workers::default();
        let (_release, step) = stuck();
        let mut worker = workers.take(Slot::Memory, false).await;
        assert!(timeout(MINUTE, worker.run(10 * MINUTE, drop, step)).await.is_err());
        assert!(!is_free(&workers, Slot::Memory, false).await);
        drop(worker);
        assert!(is_free(&workers, Slot::Memory, false).await);
    }

    #[tokio::test(start_paused = true)]
    async fn a_step_that_runs_alone_shares_the_process_with_no_other() {
        let workers = Workers::default();
        let review = workers.take(REVIEWS, false).await;
        assert!(is_free(&workers, Slot::Memory, false).await);
        assert!(!is_free(&workers, Slot::Memory, true).await);
        drop(review);
        let _alone = workers.take(Slot::Memory, true).await;
        assert!(!is_free(&workers, REVIEWS, false).await);
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_step() {
        let workers = Workers::default();
        let failed = workers.take(REVIEWS, false).await.run::<()>(MINUTE, drop, |_| panic!("a bug")).await;
        assert_eq!(failed, Err(Stop::Failed));
        assert_eq!(workers.take(REVIEWS, false).await.run(MINUTE, drop, |_| Ok(7)).await, Ok(7));
    }
}
