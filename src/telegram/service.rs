//! What the adapter's tasks share, and their way to the database.

use std::sync::{Arc, Mutex};

use teloxide::types::UserId;
use tokio::sync::{OnceCell, Semaphore};

use super::Clock;
use super::api::Api;
use super::inline::Typists;
use super::lanes::Lanes;
use super::limiter::Limiter;
use super::pool::Pool;
use crate::chat::{AllowList, Conversation, Gate};
use crate::store::{self, Db, Queue, Store};

pub struct Service {
    pub api: Api,
    pub me: UserId,
    pub clock: Clock,
    pub store: Arc<Store>,
    pub conversation: Conversation,
    pub club: AllowList,
    pub gate: Mutex<Gate>,
    pub pool: Pool,
    pub limiter: Option<Limiter>,
    pub inbox: Lanes,
    pub outbox: Lanes,
    pub typists: Typists,
    /// Bounds the answers to presses that are on their way.
    pub errands: Arc<Semaphore>,
    /// Set once the updates that waited at start-up have been taken in.
    pub caught_up: OnceCell<()>,
}

impl Service {
    /// Repeats `work` off the async threads for as long as it fails.
    pub async fn persist<T: Send + 'static>(
        &self,
        work: impl Fn(&Store) -> store::Result<T> + Send + Sync + 'static,
    ) -> T {
        let (work, mut failures) = (Arc::new(work), 0);
        loop {
            let (work, store) = (work.clone(), self.store.clone());
            match tokio::task::spawn_blocking(move || work(&store)).await {
                Ok(Ok(value)) => return value,
                Ok(Err(error)) => log::error!(
                    "the database cannot be used, so work waits: {error}. Check the disk, then run `pipbot check`"
                ),
                Err(_) => {}
            }
            failures += 1;
            self.clock.back_off(failures).await;
        }
    }

    pub async fn read<T: Send + 'static>(&self, work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static) -> T {
        self.persist(move |store| store.read(&work)).await
    }

    /// Waits out a full or failing disk. `None` for any other error, which would only come again.
    pub async fn try_write<T: Send + 'static>(
        &self,
        work: impl Fn(Db) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        self.persist(move |store| match store.write(&work) {
            Err(error) if !store::is_outage(&error) => {
                log::error!("a change to the database was refused: {error}");
                Ok(None)
            }
            written => written.map(Some),
        })
        .await
    }

    /// Drops an item that nothing can be done with.
    pub async fn discard(&self, queue: Queue, id: i64) {
        log::error!("dropping item {id} of the {queue:?}");
        self.persist(move |store| store.write(|db| db.remove(queue, id))).await;
    }
}
