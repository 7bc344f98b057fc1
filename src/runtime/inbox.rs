//! Handles stored events, each chat's in order. An event's changes, its replies and its removal are one transaction.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use engine::Depth;
use tokio::sync::OwnedSemaphorePermit;

use super::admins::Rights;
use super::lanes::{Lanes, Turns};
use super::platform::Platform;
use super::service::Service;
use crate::chat::{Context, Event, EventKind, Outcome};
use crate::store::{self, ChatId, Db, Queue};

/// Nothing marks the last part of an album, so it is whole once none has come for this long.
const ALBUM_PAUSE: Duration = Duration::from_secs(1);
/// How far down a lane an album's parts are looked for.
const ALBUM_REACH: u32 = 30;
/// How often an event is answered anew because another chat has changed its data meanwhile.
pub(super) const MAX_CONFLICTS: u32 = 5;

#[derive(Default)]
pub struct Inbox {
    lanes: Lanes,
    turns: Turns<ChatId>,
}

impl Inbox {
    pub fn busy_chats(&self) -> usize {
        self.lanes.busy()
    }

    /// Lets one thing at a time read and change a chat's data: an event, or the result of a job.
    pub async fn turn(&self, chat: ChatId) -> OwnedSemaphorePermit {
        self.turns.take(chat).await
    }
}

/// What has come of storing an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commit {
    Stored,
    /// Another chat has changed what the outcome was worked out from, so nothing is stored.
    Conflict,
    Failed,
}

impl<P: Platform> Service<P> {
    /// Takes up what other chats, of this platform or another, send to this platform's chats.
    pub(super) async fn watch_inbox(self: &Arc<Self>) -> Infallible {
        let mut changed = self.shared.inbox_changed.subscribe();
        loop {
            self.wake_inboxes().await;
            changed.changed().await.expect("the service keeps the sender alive");
        }
    }

    pub(super) async fn wake_inboxes(self: &Arc<Self>) {
        for chat in self.read_own(|db, platform| db.lanes(Queue::Inbox, platform)).await {
            self.wake_inbox(chat);
        }
    }

    pub(super) fn wake_inbox(self: &Arc<Self>, chat: ChatId) {
        if self.inbox.lanes.wake(chat) {
            tokio::spawn(self.clone().work(chat));
        }
    }

    async fn work(self: Arc<Self>, chat: ChatId) {
        loop {
            let front = self.database.read(move |db| db.waiting::<Event>(Queue::Inbox, chat, 1)).await.pop();
            match front.map(|front| (front.id, front.item)) {
                Some((id, Some(mut event))) => {
                    // The lane, and not the stored event, says where a group is now.
                    event.chat = chat;
                    let mut rows = vec![id];
                    rows.extend(self.gather_album(chat, id, &mut event).await);
                    self.answer(rows, event.into()).await;
                }
                Some((id, None)) => self.database.discard(Queue::Inbox, id).await,
                None if self.inbox.lanes.rest(chat) => return,
                None => {}
            }
        }
    }

    /// Adds the other parts of an album to the event of its first. Returns their rows.
    async fn gather_album(&self, chat: ChatId, first: i64, event: &mut Event) -> Vec<i64> {
        let mut rows = Vec::new();
        let EventKind::Message(whole) = &mut event.kind else { return rows };
        while whole.album.is_some() {
            self.clock.sleep(ALBUM_PAUSE).await;
            let last = rows.last().copied().unwrap_or(first);
            for row in self.database.read(move |db| db.waiting::<Event>(Queue::Inbox, chat, ALBUM_REACH)).await {
                if let Some(Event { kind: EventKind::Message(part), .. }) = row.item
                    && row.id > last
                    && part.album == whole.album
                {
                    whole.absorb(part);
                    rows.push(row.id);
                }
            }
            if rows.last().is_none_or(|&newest| newest == last) {
                break;
            }
        }
        rows
    }

    async fn answer(self: &Arc<Self>, rows: Vec<i64>, event: Arc<Event>) {
        let chat = event.chat;
        // The platform is asked only once an answer turns out to depend on the person's rights.
        let mut rights = None;
        let mut toast = None;
        let mut is_apology = false;
        let mut conflicts = 0;
        loop {
            let turn = self.inbox.turn(chat).await;
            // The scheduler limits how many scheduled events are under way.
            let place = if event.is_urgent() { Some(self.shared.pool.admit().await) } else { None };
            let handled = event.clone();
            let outcome = self.work_out(event.is_urgent() || is_apology, move |service, depth| {
                let context = Context {
                    admin_of: if let Some(Rights::AdminOf(club)) = rights { Some(club) } else { None },
                    admin_check_failed: rights == Some(Rights::Unknown),
                    ..service.context(depth)
                };
                if is_apology {
                    service.conversation.apology(&handled, context)
                } else {
                    service.conversation.handle(&handled, context)
                }
            });
            let mut commit = Commit::Failed;
            if let Some(outcome) = outcome.await {
                if let (None, Some(club)) = (rights, outcome.needs_admin_of) {
                    // Neither the web app's calls nor other chats need wait for the platform's answer.
                    drop((turn, place));
                    rights = Some(self.rights(club, event.person).await);
                    continue;
                }
                toast.clone_from(&outcome.toast);
                let rows = rows.clone();
                commit = self.commit(chat, outcome, move |db| db.claim_events(chat, &rows)).await;
            }
            match commit {
                Commit::Stored => break,
                Commit::Conflict if conflicts < MAX_CONFLICTS => conflicts += 1,
                Commit::Conflict | Commit::Failed => {
                    log::error!("event {} of the inbox could not be answered", rows[0]);
                    if is_apology {
                        for &id in &rows {
                            self.database.discard(Queue::Inbox, id).await;
                        }
                        break;
                    }
                    is_apology = true;
                }
            }
        }
        if let EventKind::Press { id, .. } = &event.kind {
            self.acknowledge(id.clone(), toast);
        }
    }

    pub(super) fn context(&self, depth: Depth) -> Context {
        Context::new(self.clock.now(), depth)
    }

    /// Runs a part of the conversation on the pool, and again for as long as the disk fails. `None` if it fails for
    /// another reason, or panics.
    pub(super) async fn work_out<T: Send + 'static>(
        self: &Arc<Self>,
        urgent: bool,
        handle: impl Fn(&Self, Depth) -> store::Result<T> + Send + Sync + 'static,
    ) -> Option<T> {
        let handle = Arc::new(handle);
        let attempt = || {
            let (service, handle) = (self.clone(), handle.clone());
            self.shared.pool.run(urgent, move |depth| handle(&service, depth))
        };
        self.database.retry_outages(attempt).await
    }

    /// Stores an outcome in one transaction with `claim`, which removes what has been answered and says whether an
    /// answer is still wanted.
    pub(super) async fn commit(
        self: &Arc<Self>,
        chat: ChatId,
        outcome: Outcome,
        claim: impl Fn(Db) -> store::Result<bool> + Send + Sync + 'static,
    ) -> Commit {
        let now = self.clock.now();
        let Outcome { starts_job, erases, .. } = outcome;
        let reaches_other_chats = !outcome.notices.is_empty();
        self.platform.note_outcome(outcome.kind);
        let stored = self.database.write(move |db| {
            if !outcome.is_current(db)? {
                return Ok(Commit::Conflict);
            }
            if claim(db)? {
                outcome.commit(db)?;
                outcome.replies.iter().try_for_each(|reply| db.push(Queue::Outbox, chat, reply.owner(), reply, now))?;
                for (recipient, notice) in &outcome.notices {
                    let event = Event::impersonal(*recipient, now, EventKind::Notice(*notice));
                    db.push(Queue::Inbox, *recipient, None, &event, now)?;
                }
            }
            Ok(Commit::Stored)
        });
        let commit = stored.await.unwrap_or(Commit::Failed);
        if commit != Commit::Stored {
            return commit;
        }
        self.shared.app.note_commit(chat, reaches_other_chats);
        if reaches_other_chats {
            self.shared.inbox_changed.send_replace(());
        }
        if erases {
            self.database.flush().await;
        }
        self.wake_outbox(chat);
        if starts_job {
            self.wake_jobs().await;
        }
        commit
    }
}
