//! Delivers stored replies, each chat's in order. A chat that has to wait holds up no other.

use std::sync::Arc;

use super::api::Fault;
use super::{Service, sending};
use crate::chat::{Delivered, Outgoing, Reply};
use crate::store::{ChatId, Queue};

/// A reply that fails this often while other calls go through is at fault itself, as an upload that a filter cuts.
const TRIES_ON_A_WORKING_ROUTE: u32 = 8;

enum Fate {
    Sent(Option<Delivered>),
    Dropped,
    Gone,
    Migrated(ChatId),
}

impl Service {
    pub(super) fn wake_outbox(self: &Arc<Self>, lane: i64) {
        if self.outbox.wake(lane) {
            tokio::spawn(self.clone().carry(ChatId(lane)));
        }
    }

    async fn carry(self: Arc<Self>, chat: ChatId) {
        loop {
            match self.read(move |db| db.front::<Outgoing>(Queue::Outbox, chat.0)).await {
                Some((id, Some(outgoing))) => self.dispatch(chat, id, outgoing).await,
                Some((id, None)) => self.discard(Queue::Outbox, id).await,
                None if self.outbox.rest(chat.0) => return,
                None => {}
            }
        }
    }

    async fn dispatch(self: &Arc<Self>, chat: ChatId, id: i64, outgoing: Outgoing) {
        let memo = outgoing.memo;
        let (fate, now) = (self.deliver(chat, outgoing).await, self.clock.now());
        let moved = if let Fate::Migrated(to) = fate { Some(to) } else { None };
        let recorded = self.try_write(move |db| match &fate {
            Fate::Gone => db.leave(chat),
            Fate::Migrated(to) => db.migrate_chat(chat, *to),
            Fate::Sent(Some(delivered)) => {
                memo.map_or(Ok(()), |memo| memo.record(db, chat, delivered, now)).and(db.remove(Queue::Outbox, id))
            }
            Fate::Sent(None) | Fate::Dropped => db.remove(Queue::Outbox, id),
        });
        if recorded.await.is_none() {
            self.discard(Queue::Outbox, id).await;
        }
        moved.into_iter().for_each(|to| self.wake_outbox(to.0));
    }

    async fn deliver(&self, chat: ChatId, mut outgoing: Outgoing) -> Fate {
        loop {
            let why = match self.deliver_as_it_is(chat, &outgoing).await {
                Ok(fate) => return fate,
                Err(why) => why,
            };
            log::warn!("a reply to chat {} was refused: {why}", chat.0);
            match sending::fallback(outgoing, &why) {
                Some(humbler) => outgoing = humbler,
                None => return Fate::Dropped,
            }
        }
    }

    /// The error is why the reply cannot go in this form.
    async fn deliver_as_it_is(&self, chat: ChatId, outgoing: &Outgoing) -> Result<Fate, String> {
        let png = self.draw(outgoing).await?;
        let (mut failures, mut own_failures, mut successes) = (0, 0, self.api.successes());
        loop {
            if let Some(limiter) = &self.limiter {
                limiter.turn(&self.clock, chat, outgoing.urgent).await;
            }
            match sending::send(&self.api, chat, outgoing, png.clone()).await {
                Ok(delivered) => return Ok(Fate::Sent(delivered)),
                Err(Fault::Unchanged) => return Ok(Fate::Dropped),
                Err(Fault::Refused(why)) => return Err(why),
                Err(Fault::Migrated(to)) if to != chat => return Ok(Fate::Migrated(to)),
                Err(Fault::Gone | Fault::Migrated(_)) => {
                    log::info!("chat {} is closed to the bot; its scheduled posts stop", chat.0);
                    return Ok(Fate::Gone);
                }
                Err(Fault::Wait(time)) => {
                    log::info!("Telegram asks to wait {time:?} in chat {}", chat.0);
                    self.clock.sleep(time).await;
                }
                Err(fault @ (Fault::Unreachable(_) | Fault::BadToken | Fault::Conflict)) => {
                    failures += 1;
                    own_failures += u32::from(std::mem::replace(&mut successes, self.api.successes()) != successes);
                    if own_failures >= TRIES_ON_A_WORKING_ROUTE {
                        return Err(format!("{fault:?}"));
                    }
                    log::warn!("a reply to chat {} did not go (try {failures}): {fault:?}", chat.0);
                    self.clock.back_off(failures).await;
                }
            }
        }
    }

    async fn draw(&self, outgoing: &Outgoing) -> Result<Option<Vec<u8>>, String> {
        let (Reply::Send { post, .. } | Reply::Edit { post, .. }) = &outgoing.reply else { return Ok(None) };
        let Some(picture) = post.picture.clone() else { return Ok(None) };
        let drawn = self.pool.run(outgoing.urgent, move |_| picture.png().map_err(|error| error.to_string())).await;
        drawn.unwrap_or_else(|| Err("the picture could not be drawn".to_owned())).map(Some)
    }
}
