//! Handles stored events, each chat's in order. An event's changes, its replies and its removal are one transaction.

use std::sync::Arc;

use engine::Depth;
use teloxide::payloads::setters::*;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types as tg;

use super::Service;
use super::api::Fault;
use crate::chat::{Context, Event, EventKind, Outcome};
use crate::store::{self, Queue, SLOW_LANE};

const LONGEST_TOAST: usize = 200;
/// A longer one would fade before it is read, so it waits for a tap.
const SHORT_TOAST: usize = 60;

impl Service {
    pub(super) fn wake_inbox(self: &Arc<Self>, lane: i64) {
        if self.inbox.wake(lane) {
            tokio::spawn(self.clone().work(lane));
        }
    }

    async fn work(self: Arc<Self>, lane: i64) {
        loop {
            match self.read(move |db| db.front::<Event>(Queue::Inbox, lane)).await {
                Some((id, Some(event))) => self.answer(id, Arc::new(event)).await,
                Some((id, None)) => self.discard(Queue::Inbox, id).await,
                None if self.inbox.rest(lane) => return,
                None => {}
            }
        }
    }

    async fn answer(self: &Arc<Self>, id: i64, event: Arc<Event>) {
        let is_admin = self.conversation.needs_admin(&event) && self.is_admin(&event).await;
        if let Some(outcome) = self.handle(&event, is_admin).await
            && self.commit(id, &event, outcome).await
        {
            return;
        }
        log::error!("an event in chat {} could not be answered", event.chat.0);
        let (service, failed) = (self.clone(), event.clone());
        let apology = self
            .pool
            .run(true, move |depth| service.conversation.apology(&failed, service.moment(depth, false)).ok())
            .await;
        if !self.commit(id, &event, apology.flatten().unwrap_or_default()).await {
            self.discard(Queue::Inbox, id).await;
        }
    }

    pub(super) fn moment(&self, depth: Depth, is_admin: bool) -> Context {
        Context { now: self.clock.now(), depth, is_admin }
    }

    /// `None` if the handler fails or panics.
    async fn handle(self: &Arc<Self>, event: &Arc<Event>, is_admin: bool) -> Option<Outcome> {
        let (is_slow, urgent) = (matches!(event.kind, EventKind::Rollout { .. }), event.is_urgent());
        let (service, event) = (self.clone(), event.clone());
        let work = move |depth| {
            let mut progress = |report| {
                if service.store.write(|db| db.push(Queue::Outbox, event.chat.0, &report)).is_ok() {
                    service.wake_outbox(event.chat.0);
                }
            };
            let outcome = service.conversation.handle(&event, service.moment(depth, is_admin), &mut progress);
            outcome.inspect_err(|error| log::error!("the database could not be read: {error}")).ok()
        };
        // Slow work has one lane and a thread of its own, and so never holds a place in the pool.
        if is_slow {
            tokio::task::spawn_blocking(move || work(Depth::Full)).await.ok()?
        } else {
            self.pool.run(urgent, work).await?
        }
    }

    /// Returns whether the outcome is stored.
    async fn commit(self: &Arc<Self>, id: i64, event: &Arc<Event>, outcome: Outcome) -> bool {
        let (toast, has_later, erases, chat) =
            (outcome.toast.clone(), outcome.later.is_some(), outcome.erases, event.chat.0);
        let stored = self.try_write(move |db| {
            outcome.commit(db)?;
            outcome.replies.iter().try_for_each(|reply| db.push(Queue::Outbox, chat, reply))?;
            outcome.later.iter().try_for_each(|event| db.push(Queue::Inbox, SLOW_LANE, event))?;
            db.remove(Queue::Inbox, id)
        });
        if stored.await.is_none() {
            return false;
        }
        log::debug!("answered an event in chat {chat}");
        self.wake_outbox(chat);
        match &event.kind {
            EventKind::Press { id, .. } => self.acknowledge(id.clone(), toast),
            EventKind::Migrated(to) => self.wake_outbox(to.0),
            _ => {}
        }
        if has_later {
            self.wake_inbox(SLOW_LANE);
        }
        if erases {
            self.persist(|store| {
                store.flush().map(Some).or_else(|error| if store::is_outage(&error) { Err(error) } else { Ok(None) })
            })
            .await;
        }
        true
    }

    async fn is_admin(&self, event: &Event) -> bool {
        let (chat, person) = (tg::ChatId(event.chat.0), tg::UserId(event.person.0 as u64));
        let member = self.api.insist(&self.clock, |bot| bot.get_chat_member(chat, person)).await;
        member
            .inspect_err(|fault| log::warn!("no word on who is an admin of chat {chat}: {fault:?}"))
            .is_ok_and(|member| member.is_privileged())
    }

    /// Stops a button's spinner. A press is soon too old to answer, so this is not stored.
    pub(super) fn acknowledge(self: &Arc<Self>, press: String, toast: Option<String>) {
        let (service, Ok(permit)) = (self.clone(), self.errands.clone().try_acquire_owned()) else { return };
        let toast: Option<String> = toast.map(|toast| toast.chars().take(LONGEST_TOAST).collect());
        let is_long = toast.as_ref().is_some_and(|toast| toast.chars().count() > SHORT_TOAST);
        tokio::spawn(async move {
            let request = service.api.bot.answer_callback_query(tg::CallbackQueryId(press)).show_alert(is_long);
            let request = request.with_payload_mut(|payload| payload.text = toast);
            for failures in 1..=3 {
                match service.api.call(request.clone()).await {
                    Err(Fault::Unreachable(_) | Fault::Wait(_)) => service.clock.back_off(failures).await,
                    _ => break,
                }
            }
            drop(permit);
        });
    }
}
