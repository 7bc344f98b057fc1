//! Runs the conversation on any messenger. Events pass through a stored inbox, replies through a stored outbox and slow
//! work through a stored list of jobs, so a crash loses none of them.

mod acks;
mod admins;
mod admission;
mod app;
mod clock;
mod database;
mod disk;
mod gate;
mod inbox;
mod intake;
mod jobs;
mod lanes;
mod limiter;
mod outbox;
mod platform;
mod pool;
mod retry;
mod scheduler;
mod service;
#[cfg(test)]
mod tests;
mod uploads;
mod workers;

use std::sync::Arc;
use std::time::Duration;

pub use app::{Credential, Launch};
pub use clock::Clock;
pub use disk::read_file;
pub use gate::AllowList;
pub use platform::{
    Author, Failure, Fault, IncomingEvent, Intake, Jobs, Platform, SendRates, SendRequest, Update, UpdateKind,
};
use retry::retry_failures;
pub use retry::retry_forever;
pub use service::Options;
use service::{Service, Shared};

use crate::picture_reader::PictureReader;
use crate::store::{Queue, Store};

/// How long work in hand may take after a signal. What is left stays stored for the next start.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(8);

/// One database, one clock and one set of threads, for any number of platforms.
#[derive(Clone)]
pub struct Runtime(Arc<Shared>);

impl Runtime {
    pub fn new(store: Arc<Store>, clock: Clock, picture_reader: PictureReader) -> Result<Self, Failure> {
        let pool = pool::Pool::new().map_err(|error| Failure::Threads(error.to_string()))?;
        Ok(Self(Arc::new(Shared {
            app: app::AppState::new(store.clone(), clock.clone()),
            store,
            clock,
            pool,
            workers: Default::default(),
            picture_reader,
            inbox_changed: Default::default(),
        })))
    }

    /// Serves a platform until `stop` comes or its events end, and then finishes the work in hand.
    /// Each platform has queues of its own, so one that is down holds up no other.
    pub async fn serve(
        self,
        platform: impl Platform,
        options: Options,
        stop: impl Future<Output = ()>,
    ) -> Result<(), Failure> {
        let mut stop = std::pin::pin!(stop);
        let (clock, retries) = (self.0.clock.clone(), options.retries_failures);
        let name = platform.name().to_owned();
        let connect = || async { retry_forever(&clock, &name, || platform.connect()).await.map_err(Failure::Platform) };
        let profile = tokio::select! {
            profile = retry_failures(&clock, &name, retries, connect) => profile?,
            () = &mut stop => return Ok(()),
        };
        let link = profile.link.clone();
        let service = Arc::new(Service::new(self.0, platform, profile, options));
        if let Some(link) = link {
            let name = name.clone();
            service.database.write(move |db| db.set_link(&name, &link)).await;
        }
        service.resume().await;
        service.shared.app.add_service(&service);
        let ended = tokio::select! {
            ended = retry_failures(&clock, &name, retries, || service.platform.receive(service.clone())) => ended,
            never = service.watch_inbox() => match never {},
            never = service.schedule() => match never {},
            () = stop => {
                log::info!("stopping");
                Ok(())
            }
        };
        if ended.is_ok() && tokio::time::timeout(DRAIN_TIMEOUT, service.until_idle(Jobs::LeftRunning)).await.is_err() {
            log::warn!("some replies are still unsent; they go out after the next start");
        }
        // A disk that fails must not keep the process from stopping.
        let _ = tokio::time::timeout(Duration::from_secs(1), service.excuse_jobs()).await;
        ended
    }
}

impl<P: Platform> Service<P> {
    /// Takes up what the last run left.
    async fn resume(self: &Arc<Self>) {
        let now = self.clock.now();
        self.database.write(move |db| db.resume_from_backup(now)).await;
        self.wake_inboxes().await;
        for chat in self.read_own(|db, platform| db.lanes(Queue::Outbox, platform)).await {
            self.wake_outbox(chat);
        }
        self.wake_jobs().await;
    }
}
