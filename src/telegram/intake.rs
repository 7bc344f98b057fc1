//! Takes updates in by long polling. Each is stored before Telegram is told that it has arrived.

use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use teloxide::payloads::setters::*;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types::Update;

use super::api::Fault;
use super::updates::{self, Incoming, WANTED};
use super::{Failure, Service};
use crate::chat::{Event, EventKind};
use crate::store::{self, Db, Queue};

/// While this many chats have work waiting, new updates are left with Telegram.
const MOST_BUSY_CHATS: usize = 500;
/// Events and replies that may wait for one chat.
const MOST_FOR_A_CHAT: u32 = 200;
const GLANCE: Duration = Duration::from_millis(50);

impl Service {
    pub(super) async fn poll(self: &Arc<Self>) -> Failure {
        if let Err(fault) = self.api.insist(&self.clock, |bot| bot.delete_webhook()).await {
            log::warn!("the webhook could not be removed: {fault:?}");
        }
        let (mut offset, mut failures) = (None, 0);
        loop {
            // Until what is waiting has been read, nothing is waited for.
            let patience = if self.caught_up.initialized() { self.api.timeout.as_secs() as u32 * 2 / 3 } else { 0 };
            let request = self.api.bot.get_updates().timeout(patience).allowed_updates(WANTED);
            let asked = Instant::now();
            match self.api.call(request.with_payload_mut(|payload| payload.offset = offset)).await {
                Ok(updates) if updates.is_empty() => {
                    failures = 0;
                    let _ = self.caught_up.set(());
                    tokio::time::sleep(GLANCE.saturating_sub(asked.elapsed())).await;
                }
                Ok(updates) => {
                    (offset, failures) = (updates.last().map(|update| update.id.as_offset()), 0);
                    let is_all = updates.len() < 100;
                    self.take_in(updates).await;
                    if is_all {
                        let _ = self.caught_up.set(());
                    }
                }
                Err(Fault::BadToken) => return Failure::Telegram(Fault::BadToken),
                Err(Fault::Wait(time)) => self.clock.sleep(time).await,
                Err(fault) => {
                    failures += 1;
                    match fault {
                        Fault::Conflict => log::error!(
                            "409 Conflict: another program takes this bot's updates, by polling or by a webhook. \
                             Stop the other copy, or revoke the token with @BotFather"
                        ),
                        fault => log::warn!("no updates from Telegram (try {failures}): {fault:?}"),
                    }
                    self.clock.back_off(failures).await;
                }
            }
        }
    }

    /// Returns once the updates are safely stored.
    pub(super) async fn take_in(self: &Arc<Self>, updates: Vec<Update>) {
        while self.inbox.busy() + self.outbox.busy() >= MOST_BUSY_CHATS {
            tokio::time::sleep(GLANCE).await;
        }
        let (now, mut admitted) = (self.clock.now(), Vec::new());
        for update in updates {
            let identity = updates::identity(&update);
            match updates::translate(update, self.me, now) {
                Some(Incoming::Inline(query)) => self.suggest(query),
                Some(Incoming::Stray(press)) => self.acknowledge(press, None),
                Some(Incoming::Event(event)) => {
                    admitted.extend(self.admit(event).map(|event| (identity, Incoming::Event(event))))
                }
                Some(vote) => admitted.push((identity, vote)),
                None => {}
            }
        }
        if !admitted.is_empty() {
            let lanes = self.try_write(move |db| {
                admitted.iter().map(|(identity, incoming)| store(db, *identity, incoming, now)).collect()
            });
            let lanes: Vec<_> = lanes.await.unwrap_or_default();
            lanes.into_iter().flatten().for_each(|lane| self.wake_inbox(lane));
        }
    }

    fn admit(self: &Arc<Self>, event: Event) -> Option<Event> {
        let press = if let EventKind::Press { id, .. } = &event.kind { Some(id.clone()) } else { None };
        let admitted = self.gate.lock().unwrap_or_else(PoisonError::into_inner).admit(event);
        if let Some(press) = press.filter(|_| !matches!(admitted, Some(Event { kind: EventKind::Press { .. }, .. }))) {
            self.acknowledge(press, None);
        }
        admitted
    }
}

/// Counts a vote or queues an event, unless it has been seen before. Returns the lane that has new work.
fn store(db: Db, identity: i64, incoming: &Incoming, now: Timestamp) -> store::Result<Option<i64>> {
    match incoming {
        _ if !db.first_sight(identity, now)? => {}
        Incoming::Vote(vote) => match db.vote(vote) {
            Err(error) if !store::is_outage(&error) => log::error!("a vote could not be counted: {error}"),
            counted => counted?,
        },
        Incoming::Event(event) => {
            let (lane, is_news) = (event.chat.0, matches!(event.kind, EventKind::Removed | EventKind::Migrated(_)));
            if is_news || db.lane_length(Queue::Inbox, lane)? + db.lane_length(Queue::Outbox, lane)? < MOST_FOR_A_CHAT {
                return db.push(Queue::Inbox, lane, event).map(|()| Some(lane));
            }
        }
        Incoming::Inline(_) | Incoming::Stray(_) => {}
    }
    Ok(None)
}
