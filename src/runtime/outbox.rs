//! Delivers stored replies, each chat's in order. A chat that has to wait holds up no other.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};

use super::lanes::Lanes;
use super::limiter::Limiter;
use super::platform::{Fault, Platform, SendRates, SendRequest};
use super::service::{Service, locked};
use super::uploads::{UploadFailures, Uploads};
use crate::chat::{Delivered, Outgoing, Receipt, Reply};
use crate::render::Picture;
use crate::store::{self, Address, ChatId, Db, PersonId, Queue, Waiting};

/// A reply outlives an outage of a day, with time to spare for the backlog. An older one would only confuse.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(36);

pub struct Outbox {
    lanes: Lanes,
    limiter: Option<Limiter>,
    /// For each chat with a reply in flight, whether it has been heard from since the reply set out.
    in_flight: Mutex<HashMap<ChatId, bool>>,
    uploads: Mutex<Uploads>,
}

impl Outbox {
    pub fn new(rates: Option<SendRates>) -> Self {
        let limiter = rates.map(Limiter::new);
        Self { lanes: Lanes::default(), limiter, in_flight: Mutex::default(), uploads: Mutex::default() }
    }

    pub fn busy_chats(&self) -> usize {
        self.lanes.busy()
    }

    /// Notes that the bot is in a chat, whatever the reply that is in flight to it may be told.
    pub fn note_sign_of_life(&self, chat: ChatId) {
        locked(&self.in_flight).entry(chat).and_modify(|is_heard| *is_heard = true);
    }
}

/// A reply's row in the outbox, and where it is going.
#[derive(Clone)]
struct Route {
    serial: i64,
    chat: ChatId,
    address: Address,
    since: Timestamp,
}

enum DeliveryResult {
    Sent(Option<Delivered>),
    /// The reply is outdated, or would change nothing.
    Dropped,
    /// The platform has refused the reply in every form.
    Refused,
    Gone,
    Moved(Address),
}

/// How one try has ended.
enum Try {
    Over(DeliveryResult),
    /// Another try may work.
    Failed(Fault),
    /// The reply will never go in this form.
    Refused(Fault),
}

impl<P: Platform> Service<P> {
    pub(super) fn wake_outbox(self: &Arc<Self>, chat: ChatId) {
        if self.outbox.lanes.wake(chat) {
            tokio::spawn(self.clone().drain(chat));
        }
    }

    async fn drain(self: Arc<Self>, chat: ChatId) {
        loop {
            let front = move |db: Db| Ok((db.waiting::<Outgoing>(Queue::Outbox, chat, 1)?.pop(), db.address(chat)?));
            match self.database.read(front).await {
                (Some(Waiting { id, item: Some(outgoing), at }), Some(address)) => {
                    let since = at.unwrap_or_else(|| self.clock.now());
                    // In a task of its own, a panic costs only this reply and not the chat's whole lane.
                    let sending = self.clone().dispatch(Route { serial: id, chat, address, since }, outgoing);
                    if tokio::spawn(sending).await.is_err_and(|error| error.is_panic()) {
                        self.database.discard(Queue::Outbox, id).await;
                    }
                }
                (Some(Waiting { id, .. }), _) => self.database.discard(Queue::Outbox, id).await,
                (None, _) if self.outbox.lanes.rest(chat) => return,
                (None, _) => {}
            }
        }
    }

    async fn dispatch(self: Arc<Self>, route: Route, outgoing: Outgoing) {
        let Route { serial, chat, .. } = route;
        let receipt = outgoing.receipt;
        let result = self.deliver(&route, outgoing).await;
        let service = self.clone();
        let record = move |db: Db| {
            let lane = service.record(db, &route, receipt, &result)?;
            let lost = match (&result, receipt) {
                (DeliveryResult::Refused, Some(Receipt::Card(_))) => withdraw_question(db, chat)?,
                (DeliveryResult::Refused | DeliveryResult::Dropped, _) => receipt,
                _ => None,
            };
            let told = lost.map(|receipt| receipt.record_loss(db, chat, service.clock.now())).transpose()?;
            Ok((lane, told.unwrap_or_default()))
        };
        let (recorded, told) = self.database.write(record).await.unzip();
        told.into_iter().flatten().for_each(|chat| self.wake_inbox(chat));
        locked(&self.outbox.in_flight).remove(&chat);
        match recorded {
            Some(lane) if lane != chat => self.wake_lanes(lane),
            Some(_) => {}
            None => self.database.discard(Queue::Outbox, serial).await,
        }
        // The replies that were ahead of a farewell held the person's data too.
        if matches!(receipt, Some(Receipt::Farewell(_))) {
            self.database.flush().await;
        }
    }

    /// Stores what has become of a reply. Returns the lane that the chat's replies are in now.
    fn record(
        &self,
        db: Db,
        route: &Route,
        receipt: Option<Receipt>,
        result: &DeliveryResult,
    ) -> store::Result<ChatId> {
        let &Route { serial, chat, .. } = route;
        let now = self.clock.now();
        match result {
            DeliveryResult::Sent(delivered) => {
                // A person who has asked to be forgotten meanwhile no longer owns the row.
                let owner = db.owner(Queue::Outbox, serial)?;
                db.remove(Queue::Outbox, serial)?;
                if let Some((receipt, delivered)) = receipt.zip(delivered.as_ref())
                    && receipt.owner() == owner
                {
                    receipt.record(db, chat, delivered, now)?;
                }
            }
            DeliveryResult::Dropped | DeliveryResult::Refused => db.remove(Queue::Outbox, serial)?,
            // The refusal may be older than the bot's return, so the reply is tried again.
            DeliveryResult::Gone if locked(&self.outbox.in_flight).get(&chat) == Some(&true) => {}
            DeliveryResult::Gone => {
                log::info!("chat {} is closed to the bot; its scheduled posts stop", route.address.id);
                db.leave(chat)?;
            }
            DeliveryResult::Moved(to) => {
                let new = db.move_chat(chat, self.platform.name(), to)?;
                db.wake_schedule(new, now)?;
                return Ok(new);
            }
        }
        Ok(chat)
    }

    /// Tries ever simpler forms of a reply until one is not refused.
    async fn deliver(&self, route: &Route, mut outgoing: Outgoing) -> DeliveryResult {
        if locked(&self.outbox.uploads).are_paused(self.clock.now())
            && let Some(text) = self.conversation.without_picture(&outgoing)
        {
            outgoing = text;
        }
        loop {
            // The reply is shared with the thread that draws it, because its SVG is large.
            let shared = Arc::new(outgoing);
            let fault = match self.deliver_as_it_is(route, &shared).await {
                Ok(result) => return result,
                Err(fault) => fault,
            };
            outgoing = Arc::unwrap_or_clone(shared);
            log::warn!("a reply to chat {} was refused: {fault:?}", route.address.id);
            let fallback = match fault {
                Fault::NoTopic if outgoing.topic.is_some() => Some(Outgoing { topic: None, ..outgoing }),
                Fault::FilesHidden => match outgoing.reply {
                    Reply::File { asker: Some(asker), .. } => {
                        let is_sent = self.deliver_in_private(route, &outgoing, asker.person).await;
                        Some(asker.note_on_file(&outgoing, is_sent))
                    }
                    _ => self.conversation.without_upload(&outgoing),
                },
                _ => self.conversation.after_refusal(outgoing),
            };
            let Some(fallback) = fallback else { return DeliveryResult::Refused };
            outgoing = fallback;
        }
    }

    /// Sends a group's reply to one person instead. Returns whether it went: they may not take the bot's messages.
    async fn deliver_in_private(&self, route: &Route, outgoing: &Outgoing, person: PersonId) -> bool {
        let Some(address) = self.database.read(move |db| db.address(person.chat())).await else { return false };
        let outgoing = Arc::new(Outgoing { topic: None, thread: None, ..outgoing.clone() });
        let result = self.deliver_as_it_is(&Route { address, ..route.clone() }, &outgoing).await;
        matches!(result, Ok(DeliveryResult::Sent(_)))
    }

    /// Waits out any outage. The error is why the reply cannot go in this form.
    async fn deliver_as_it_is(&self, route: &Route, outgoing: &Arc<Outgoing>) -> Result<DeliveryResult, Fault> {
        let png = self.draw(outgoing).await?;
        let is_upload = png.is_some() || matches!(outgoing.reply, Reply::File { .. });
        let mut failures = 0;
        let mut upload_failures = UploadFailures::default();
        while self.clock.now().duration_since(route.since) < KEPT_FOR {
            let fault = match self.try_once(route, outgoing, png.as_deref()).await {
                Try::Over(result) => {
                    if is_upload {
                        locked(&self.outbox.uploads).passed();
                    }
                    return Ok(result);
                }
                Try::Refused(fault) => return Err(fault),
                Try::Failed(_) if outgoing.is_progress => return Ok(DeliveryResult::Dropped),
                Try::Failed(Fault::Wait(time)) => {
                    log::info!("{} asks to wait {time:?} in chat {}", self.platform.name(), route.address.id);
                    self.clock.sleep(time).await;
                    continue;
                }
                Try::Failed(fault) => fault,
            };
            failures += 1;
            log::warn!("a reply to chat {} did not go (try {failures}): {fault:?}", route.address.id);
            upload_failures.add(&fault);
            // If text fails too, the route is down, and the upload keeps its place.
            if is_upload
                && locked(&self.outbox.uploads).are_suspect(upload_failures)
                && let Some(text) = self.conversation.without_upload(outgoing)
                && let Try::Over(result) = self.try_once(route, &text, None).await
            {
                locked(&self.outbox.uploads).failed_alone(self.clock.now());
                return Ok(result);
            }
            self.clock.back_off(failures).await;
        }
        log::warn!("a reply to chat {} has waited too long, and is dropped", route.address.id);
        Ok(DeliveryResult::Dropped)
    }

    async fn try_once(&self, route: &Route, outgoing: &Outgoing, png: Option<&[u8]>) -> Try {
        if let (Reply::Poll { question, options, .. }, Some(Receipt::Poll(quiz))) = (&outgoing.reply, outgoing.receipt)
        {
            let question = question.clone();
            let options = options.clone();
            self.database.write(move |db| db.try_poll(quiz, &question, &options)).await;
        }
        if let Some(limiter) = &self.outbox.limiter {
            limiter.turn(&self.clock, route.chat, outgoing.urgent).await;
        }
        locked(&self.outbox.in_flight).insert(route.chat, false);
        let request = SendRequest { serial: route.serial, since: route.since, chat: &route.address, outgoing, png };
        match self.platform.deliver(request).await {
            Ok(delivered) => Try::Over(DeliveryResult::Sent(delivered)),
            Err(Fault::Unchanged) => Try::Over(DeliveryResult::Dropped),
            Err(Fault::Moved(to)) if to != route.address => Try::Over(DeliveryResult::Moved(to)),
            Err(Fault::Gone | Fault::Moved(_)) => Try::Over(DeliveryResult::Gone),
            Err(fault @ (Fault::Refused(_) | Fault::FilesHidden | Fault::NoTopic | Fault::TooLarge)) => {
                Try::Refused(fault)
            }
            Err(fault @ (Fault::Wait(_) | Fault::Unreachable(_) | Fault::Hung | Fault::BadToken | Fault::Conflict)) => {
                Try::Failed(fault)
            }
        }
    }

    async fn draw(&self, outgoing: &Arc<Outgoing>) -> Result<Option<Vec<u8>>, Fault> {
        if picture(outgoing).is_none() || !self.conversation.capabilities().pictures {
            return Ok(None);
        }
        let shared = outgoing.clone();
        let draw = move |_| picture(&shared).map(Picture::png).transpose().map_err(|error| error.to_string());
        let drawn = self.shared.pool.run(outgoing.urgent, draw).await;
        drawn.unwrap_or_else(|| Err("the picture could not be drawn".to_owned())).map_err(Fault::Refused)
    }
}

/// A quiz's question comes straight after its board, and is never asked without it. If the chat's next reply is such a
/// question, this takes it out of the outbox and returns its receipt.
fn withdraw_question(db: Db, chat: ChatId) -> store::Result<Option<Receipt>> {
    match db.waiting::<Outgoing>(Queue::Outbox, chat, 1)?.pop() {
        Some(Waiting { id, item: Some(Outgoing { receipt: receipt @ Some(Receipt::Poll(_)), .. }), .. }) => {
            db.remove(Queue::Outbox, id).map(|()| receipt)
        }
        _ => Ok(None),
    }
}

fn picture(outgoing: &Outgoing) -> Option<&Picture> {
    let (Reply::Send { post, .. } | Reply::Edit { post, .. }) = &outgoing.reply else { return None };
    post.picture.as_ref()
}
