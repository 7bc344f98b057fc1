//! What one platform's tasks share, and their way to the database.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use super::admission::Admission;
use super::clock::Clock;
use super::gate::{AllowList, Gate};
use super::lanes::{Lanes, Turns};
use super::limiter::Limiter;
use super::platform::{Jobs, Platform};
use super::pool::Pool;
use super::uploads::Uploads;
use super::workers::Workers;
use crate::chat::{Conversation, Profile};
use crate::render::Language;
use crate::store::{self, ChatId, Db, JobId, Queue, Store};

/// Answers to presses that may be waiting or on their way.
const MOST_ERRANDS: usize = 2048;
/// Those of them that may be on their way.
const MOST_LINES: usize = 128;

/// How a platform is served.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub allowed: AllowList,
    pub editor_url: Option<String>,
    /// The language of a chat that has chosen none.
    pub language: Language,
    /// The person is the operator, whose requests are not paced.
    pub is_trusted: bool,
}

/// What all platforms share.
pub struct Shared {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub pool: Pool,
    pub workers: Workers,
}

impl Shared {
    /// Runs `work` off the async threads, again and again while the disk is full or failing. `None` for any other
    /// error, which would only come again.
    async fn through_outages<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        let work = Arc::new(work);
        let mut failures = 0;
        loop {
            let work = work.clone();
            let store = self.store.clone();
            match tokio::task::spawn_blocking(move || work(&store)).await.ok()? {
                Err(error) if store::is_outage(&error) => log::error!(
                    "the database cannot be used, so work waits: {error}. Check the disk, then run `pipbot check`"
                ),
                result => return result.inspect_err(|error| log::error!("the database refused a query: {error}")).ok(),
            }
            failures += 1;
            self.clock.back_off(failures).await;
        }
    }
}

pub struct Service<P> {
    pub platform: P,
    pub shared: Arc<Shared>,
    pub clock: Clock,
    pub conversation: Conversation,
    pub allowed: AllowList,
    pub gate: Mutex<Gate>,
    pub limiter: Option<Limiter>,
    pub inbox: Lanes,
    pub outbox: Lanes,
    /// Lets one thing at a time read and change a chat's data: an event, or the result of a job.
    pub turns: Turns<ChatId>,
    pub admission: Admission,
    /// The jobs that have a task.
    pub jobs: Mutex<HashSet<JobId>>,
    /// For each chat with a reply in flight, whether it has been heard from since the reply set out.
    pub in_flight: Mutex<HashMap<ChatId, bool>>,
    pub uploads: Mutex<Uploads>,
    pub errands: Arc<Semaphore>,
    pub lines: Semaphore,
    /// Held from finding the due quizzes until their events are stored.
    pub looking: tokio::sync::Mutex<()>,
    /// The updates that waited at start-up have been taken in.
    pub is_caught_up: AtomicBool,
    /// Erased data may still be in the database's log.
    pub needs_flush: AtomicBool,
}

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<P: Platform> Service<P> {
    pub fn new(shared: Arc<Shared>, platform: P, profile: Profile, options: Options) -> Self {
        Self {
            clock: shared.clock.clone(),
            conversation: Conversation::new(shared.store.clone(), profile, options.editor_url)
                .speaking(options.language),
            gate: Gate::new(options.allowed.clone(), options.is_trusted).into(),
            allowed: options.allowed,
            limiter: platform.rates().map(Limiter::new),
            platform,
            shared,
            inbox: Lanes::default(),
            outbox: Lanes::default(),
            turns: Turns::default(),
            admission: Admission::default(),
            jobs: Mutex::default(),
            in_flight: Mutex::default(),
            uploads: Mutex::default(),
            errands: Semaphore::new(MOST_ERRANDS).into(),
            lines: Semaphore::new(MOST_LINES),
            looking: Default::default(),
            is_caught_up: false.into(),
            // The last run may have been killed between erasing and flushing.
            needs_flush: true.into(),
        }
    }

    /// The chats that have events or replies waiting.
    pub fn busy_chats(&self) -> usize {
        self.inbox.busy() + self.outbox.busy()
    }

    pub async fn until_idle(&self, jobs: Jobs) {
        // In the order that work flows, so that none slips past between two looks.
        while self.inbox.busy() > 0
            || jobs == Jobs::Finished && !locked(&self.jobs).is_empty()
            || self.outbox.busy() > 0
            || self.errands.available_permits() < MOST_ERRANDS
        {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    }

    /// A query that is refused gives the empty answer, such as no rows.
    pub async fn read<T: Default + Send + 'static>(
        &self,
        work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static,
    ) -> T {
        self.shared.through_outages(move |store| store.read(&work)).await.unwrap_or_default()
    }

    /// [`Self::read`] for work that needs the platform's name.
    pub async fn read_own<T: Default + Send + 'static>(
        &self,
        work: impl Fn(Db, &str) -> store::Result<T> + Send + Sync + 'static,
    ) -> T {
        let platform = self.platform.name().to_owned();
        self.read(move |db| work(db, &platform)).await
    }

    /// Waits out a full or failing disk. `None` for any other error, which would only come again.
    pub async fn try_write<T: Send + 'static>(
        &self,
        work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        self.shared.through_outages(move |store| store.write(&work)).await
    }

    /// Drops an item that nothing can be done with.
    pub async fn discard(&self, queue: Queue, id: i64) {
        log::error!("dropping item {id} of the {queue:?}");
        if self.try_write(move |db| db.remove(queue, id)).await.is_none() {
            // The caller will meet the same item again.
            self.clock.back_off(u32::MAX).await;
        }
    }

    /// Clears erased data out of the database's log. While another program reads, that is left for a later call.
    pub async fn flush(&self) {
        let is_flushed = self.shared.through_outages(|store| Ok(store.flush().unwrap_or(false))).await == Some(true);
        self.needs_flush.store(!is_flushed, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU32;

    use rusqlite::ffi;

    use super::*;

    /// The result and the number of tries of a query that fails with `code` three times, and then works.
    async fn after_failing_with(code: i32) -> (Option<()>, u32) {
        let store = Arc::new(Store::open(":memory:".as_ref()).unwrap());
        let shared = Shared { store, clock: Clock::default(), pool: Pool::new().unwrap(), workers: Workers::default() };
        let tries = Arc::new(AtomicU32::new(0));
        let counter = tries.clone();
        let result = shared.through_outages(move |_| match counter.fetch_add(1, Ordering::Relaxed) {
            0..3 => Err(store::Error::SqliteFailure(ffi::Error::new(code), None)),
            _ => Ok(()),
        });
        (result.await, tries.load(Ordering::Relaxed))
    }

    #[tokio::test(start_paused = true)]
    async fn only_an_outage_is_retried() {
        assert_eq!(after_failing_with(ffi::SQLITE_FULL).await, (Some(()), 4));
        assert_eq!(after_failing_with(ffi::SQLITE_ERROR).await, (None, 1));
    }
}
