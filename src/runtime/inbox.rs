//! Handles stored events, each chat's in order. An event's changes, its replies and its removal are one transaction.

use std::sync::Arc;
use std::time::Duration;

use engine::Depth;

use super::platform::{Fault, Platform};
use super::retry::insist;
use super::service::Service;
use crate::chat::{Context, Event, EventKind, Outcome};
use crate::store::{self, ChatId, Db, PersonId, Queue};

/// Nothing marks the last part of an album, so it is whole once none has come for this long.
const ALBUM_PAUSE: Duration = Duration::from_secs(1);
/// How far down a lane an album's parts are looked for.
const ALBUM_REACH: u32 = 30;
const TRIES_FOR_A_PRESS: u32 = 3;

impl<P: Platform> Service<P> {
    pub(super) fn wake_inbox(self: &Arc<Self>, chat: ChatId) {
        if self.inbox.wake(chat) {
            tokio::spawn(self.clone().work(chat));
        }
    }

    async fn work(self: Arc<Self>, chat: ChatId) {
        loop {
            let front = self.read(move |db| db.waiting::<Event>(Queue::Inbox, chat, 1)).await.pop();
            match front.map(|front| (front.id, front.item)) {
                Some((id, Some(mut event))) => {
                    let mut rows = vec![id];
                    rows.extend(self.gather_album(chat, id, &mut event).await);
                    self.answer(rows, event.into()).await;
                }
                Some((id, None)) => self.discard(Queue::Inbox, id).await,
                None if self.inbox.rest(chat) => return,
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
            for row in self.read(move |db| db.waiting::<Event>(Queue::Inbox, chat, ALBUM_REACH)).await {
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
        let admin_of = self.admin_of(&event).await;
        let _turn = self.turns.take(event.chat).await;
        let mut toast = None;
        let mut is_stored = false;
        for is_apology in [false, true] {
            let handled = event.clone();
            let outcome = self.work_out(event.is_urgent() || is_apology, move |service, depth| {
                let context = service.context(depth, admin_of);
                match is_apology {
                    false => service.conversation.handle(&handled, context),
                    true => service.conversation.apology(&handled, context),
                }
            });
            if let Some(outcome) = outcome.await {
                toast.clone_from(&outcome.toast);
                let rows = rows.clone();
                let remove = move |db: Db| rows.iter().try_for_each(|&id| db.remove(Queue::Inbox, id)).map(|()| true);
                is_stored = self.commit(event.chat, outcome, remove).await;
            }
            if is_stored {
                break;
            }
            log::error!("event {} of the inbox could not be answered", rows[0]);
        }
        for id in rows.into_iter().filter(|_| !is_stored) {
            self.discard(Queue::Inbox, id).await;
        }
        if let EventKind::Press { id, .. } = &event.kind {
            self.acknowledge(id.clone(), toast);
        }
    }

    pub(super) fn context(&self, depth: Depth, admin_of: Option<ChatId>) -> Context {
        Context { now: self.clock.now(), depth, admin_of }
    }

    /// Runs a part of the conversation on the pool. `None` if it fails or panics.
    pub(super) async fn work_out(
        self: &Arc<Self>,
        urgent: bool,
        handle: impl FnOnce(&Self, Depth) -> store::Result<Outcome> + Send + 'static,
    ) -> Option<Outcome> {
        let service = self.clone();
        let outcome = self.shared.pool.run(urgent, move |depth| handle(&service, depth)).await?;
        outcome.inspect_err(|error| log::error!("the database could not be read: {error}")).ok()
    }

    /// Stores an outcome in one transaction with `claim`, which removes what has been answered and says whether an
    /// answer is still wanted. Returns whether the database took it.
    pub(super) async fn commit(
        self: &Arc<Self>,
        chat: ChatId,
        outcome: Outcome,
        claim: impl Fn(Db) -> store::Result<bool> + Send + Sync + 'static,
    ) -> bool {
        let now = self.clock.now();
        let Outcome { starts_job, erases, .. } = outcome;
        self.platform.note_outcome(outcome.kind);
        let stored = self.try_write(move |db| {
            if claim(db)? {
                outcome.commit(db)?;
                for reply in &outcome.replies {
                    db.push(Queue::Outbox, chat, reply.owner(), reply, now)?;
                }
            }
            Ok(())
        });
        if stored.await.is_none() {
            return false;
        }
        if erases {
            self.flush().await;
        }
        self.wake_outbox(chat);
        if starts_job {
            self.wake_jobs().await;
        }
        true
    }

    /// The chat in which an event needs an admin's rights, if its person has them now.
    async fn admin_of(self: &Arc<Self>, event: &Arc<Event>) -> Option<ChatId> {
        let service = self.clone();
        let asked = event.clone();
        // An error here is met again by the event itself.
        let club = self.read(move |db| Ok(service.conversation.needs_admin_of(db, &asked).ok().flatten())).await?;
        self.is_admin(club, event.person).await.then_some(club)
    }

    async fn is_admin(&self, chat: ChatId, person: PersonId) -> bool {
        let addresses = self.read(move |db| Ok(db.address(chat)?.zip(db.address(person.chat())?))).await;
        let Some((chat, person)) = addresses else { return false };
        insist(&self.clock, self.platform.name(), || self.platform.is_admin(&chat, &person))
            .await
            .inspect_err(|fault| log::warn!("no word on who is an admin of chat {}: {fault:?}", chat.id))
            .unwrap_or(false)
    }

    /// Stops a button's spinner. A press is soon too old to answer, so this is not stored.
    pub(super) fn acknowledge(self: &Arc<Self>, press: String, toast: Option<String>) {
        let Ok(permit) = self.errands.clone().try_acquire_owned() else { return };
        let service = self.clone();
        tokio::spawn(async move {
            let _line = service.lines.acquire().await;
            for failures in 1..=TRIES_FOR_A_PRESS {
                match service.platform.answer_press(&press, toast.as_deref()).await {
                    Err(Fault::Unreachable(_) | Fault::Hung | Fault::Wait(_)) => service.clock.back_off(failures).await,
                    _ => break,
                }
            }
            drop(permit);
        });
    }
}
