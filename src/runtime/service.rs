//! One platform being served. Each part of its state is private to the module that works with it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;

use super::acks::PendingAcks;
use super::admins::AdminChecks;
use super::app::AppState;
use super::clock::Clock;
use super::database::Database;
use super::gate::{AllowList, Gate};
use super::inbox::Inbox;
use super::jobs::JobTasks;
use super::outbox::Outbox;
use super::platform::{Jobs, Platform};
use super::pool::Pool;
use super::scheduler::Scheduler;
use super::workers::Workers;
use crate::chat::{AppAddress, Conversation, Profile, Randomness};
use crate::picture_reader::PictureReader;
use crate::render::Language;
use crate::store::{self, ChatId, Db, Store};

/// How a platform is served.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub allowed: AllowList,
    pub editor_url: Option<String>,
    pub app: Option<AppAddress>,
    /// The language of a chat that has chosen none.
    pub language: Language,
    /// The person is the operator, whose requests are not paced.
    pub is_trusted: bool,
    /// The process serves another platform too, so it is not restarted for this one's failure. A failure that may pass
    /// is then tried again here.
    pub retries_failures: bool,
    pub randomness: Randomness,
}

/// What all platforms share.
pub(super) struct Shared {
    pub store: Arc<Store>,
    pub clock: Clock,
    pub pool: Pool,
    pub workers: Workers,
    pub picture_reader: PictureReader,
    pub app: AppState,
    /// Tells every platform that one chat has put something into the inbox of another.
    pub inbox_changed: watch::Sender<()>,
}

pub(super) struct Service<P> {
    pub platform: P,
    pub shared: Arc<Shared>,
    pub clock: Clock,
    pub database: Database,
    pub conversation: Conversation,
    pub gate: Gate,
    pub admin_checks: AdminChecks,
    pub inbox: Inbox,
    pub outbox: Outbox,
    pub jobs: JobTasks,
    pub pending_acks: PendingAcks,
    pub scheduler: Scheduler,
}

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<P: Platform> Service<P> {
    pub fn new(shared: Arc<Shared>, platform: P, profile: Profile, options: Options) -> Self {
        Self {
            clock: shared.clock.clone(),
            database: Database::new(shared.store.clone(), shared.clock.clone()),
            conversation: Conversation::new(shared.store.clone(), profile, options.editor_url)
                .speaking(options.language)
                .with_randomness(options.randomness)
                .with_app(options.app),
            gate: Gate::new(options.allowed, options.is_trusted),
            admin_checks: AdminChecks::default(),
            inbox: Inbox::default(),
            outbox: Outbox::new(platform.rates()),
            jobs: JobTasks::default(),
            pending_acks: PendingAcks::default(),
            scheduler: Scheduler::default(),
            platform,
            shared,
        }
    }

    /// Takes up the events and the replies that have moved into a chat's lanes.
    pub fn wake_lanes(self: &Arc<Self>, chat: ChatId) {
        self.wake_inbox(chat);
        self.wake_outbox(chat);
    }

    /// The chats that have events or replies waiting.
    pub fn busy_chats(&self) -> usize {
        self.inbox.busy_chats() + self.outbox.busy_chats()
    }

    pub async fn until_idle(&self, jobs: Jobs) {
        // These are checked in the order that work flows, so that none slips past between two checks.
        while self.inbox.busy_chats() > 0
            || jobs == Jobs::Finished && !self.jobs.is_empty()
            || self.outbox.busy_chats() > 0
            || !self.pending_acks.is_empty()
        {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    }

    /// Runs a query about this platform's own rows, which takes the platform's name.
    pub async fn read_own<T: Default + Send + 'static>(
        &self,
        work: impl Fn(Db, &str) -> store::Result<T> + Send + Sync + 'static,
    ) -> T {
        let platform = self.platform.name().to_owned();
        self.database.read(move |db| work(db, &platform)).await
    }
}
