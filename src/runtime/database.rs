//! The async tasks' way to the database. Each call runs off the async threads, and waits out a full or failing disk.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::clock::Clock;
use crate::store::{self, Db, Queue, Store};

pub struct Database {
    store: Arc<Store>,
    clock: Clock,
    /// Erased data may still be in the database's log.
    needs_flush: AtomicBool,
}

impl Database {
    pub fn new(store: Arc<Store>, clock: Clock) -> Self {
        // The last run may have been killed between erasing and flushing.
        Self { store, clock, needs_flush: true.into() }
    }

    /// A query that is refused gives the empty answer, such as no rows.
    pub async fn read<T: Default + Send + 'static>(
        &self,
        work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static,
    ) -> T {
        self.through_outages(move |store| store.read(&work)).await.unwrap_or_default()
    }

    /// Makes all of `work`'s changes, or else none and returns `None`.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        self.through_outages(move |store| store.write(&work)).await
    }

    /// Drops an item that nothing can be done with.
    pub async fn discard(&self, queue: Queue, id: i64) {
        log::error!("dropping item {id} of the {queue:?}");
        if self.write(move |db| db.remove(queue, id)).await.is_none() {
            // The caller will meet the same item again.
            self.clock.back_off(u32::MAX).await;
        }
    }

    /// Clears erased data out of the database's log. While another program reads, that is left for
    /// [`Self::flush_if_needed`].
    pub async fn flush(&self) {
        let is_flushed = self.through_outages(|store| Ok(store.flush().unwrap_or(false))).await == Some(true);
        self.needs_flush.store(!is_flushed, Ordering::Relaxed);
    }

    pub async fn flush_if_needed(&self) {
        if self.needs_flush.load(Ordering::Relaxed) {
            self.flush().await;
        }
    }

    async fn through_outages<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        let work = Arc::new(work);
        let attempt = || {
            let (work, store) = (work.clone(), self.store.clone());
            async { tokio::task::spawn_blocking(move || work(&store)).await.ok() }
        };
        self.retry_outages(attempt).await
    }

    /// Repeats `attempt` for as long as the disk fails. `None` if it gives no result, and for any other error, which
    /// would only come again.
    pub async fn retry_outages<T, F>(&self, attempt: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = Option<store::Result<T>>>,
    {
        let mut failures = 0;
        loop {
            match attempt().await? {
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

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU32;

    use rusqlite::ffi;

    use super::*;

    /// The result and the number of tries of a query that fails with `code` three times, and then works.
    async fn after_failing_with(code: i32) -> (bool, u32) {
        let database = Database::new(Store::open(":memory:".as_ref()).unwrap().into(), Clock::default());
        let tries = Arc::new(AtomicU32::new(0));
        let counter = tries.clone();
        let result = database.read(move |_| match counter.fetch_add(1, Ordering::Relaxed) {
            0..3 => Err(store::Error::SqliteFailure(ffi::Error::new(code), None)),
            _ => Ok(true),
        });
        (result.await, tries.load(Ordering::Relaxed))
    }

    #[tokio::test(start_paused = true)]
    async fn only_an_outage_is_retried() {
        use ffi::*;
        for code in [SQLITE_FULL, SQLITE_IOERR_FSYNC, SQLITE_BUSY, SQLITE_READONLY, SQLITE_CORRUPT, SQLITE_NOMEM] {
            assert_eq!(after_failing_with(code).await, (true, 4), "{code}");
        }
        for code in [SQLITE_ERROR, SQLITE_CONSTRAINT, SQLITE_MISUSE, SQLITE_RANGE, SQLITE_LOCKED, SQLITE_ABORT] {
            assert_eq!(after_failing_with(code).await, (false, 1), "{code}");
        }
    }
}
