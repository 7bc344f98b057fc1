//! Takes updates in. Each is stored, or has its whole effect, before the platform is told that it has arrived.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use engine::Depth;
use jiff::Timestamp;

use super::gate::Demand;
use super::platform::{IncomingEvent, Intake, Jobs, Platform, Update, UpdateKind};
use super::service::Service;
use crate::chat::{Event, EventKind, Message, Offer};
use crate::store::{self, Address, ChatId, Db, Member, PersonId, Queue, Vote};

/// While this many chats have work waiting, new updates are left with the platform.
const MAX_BUSY_CHATS: usize = 500;
/// Events and replies that may wait for one chat.
pub(super) const MAX_QUEUED: u32 = 200;
/// More may wait if the new event is a vote, which is quickly dealt with and puts nothing into the chat.
const MAX_QUEUED_WITH_VOTES: u32 = 2000;
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What is left of an update after the gate.
enum Admitted {
    Update(Box<Update>),
    /// The update gets no answer, but shows that the bot is in this chat.
    SignOfLife(Address),
}

/// What remains to be done about an update once it is stored.
enum AfterStore {
    Answer(ChatId),
    /// Events and replies may have moved into this chat's lanes.
    Moved(ChatId),
    /// A press that is dropped.
    Acknowledge(String),
}

impl<P: Platform> Intake for Arc<Service<P>> {
    async fn take(&self, updates: Vec<Update>) {
        while self.busy_chats() >= MAX_BUSY_CHATS {
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        let admitted = self.admit(updates);
        if admitted.is_empty() {
            return;
        }
        let service = self.clone();
        let now = self.clock.now();
        let follow_ups = self.database.write(move |db| {
            let store = |admitted| match db.all_or_nothing(|| service.store(db, admitted, now)) {
                Err(error) if !store::is_outage(&error) => {
                    log::error!("an update could not be stored, and is passed over: {error}");
                    Ok(None)
                }
                stored => stored,
            };
            admitted.iter().map(store).collect::<store::Result<Vec<_>>>()
        });
        for follow_up in follow_ups.await.into_iter().flatten().flatten() {
            match follow_up {
                AfterStore::Answer(chat) => self.wake_inbox(chat),
                AfterStore::Moved(chat) => self.wake_lanes(chat),
                AfterStore::Acknowledge(press) => self.acknowledge(press, None),
            }
        }
    }

    async fn bookmark(&self) -> Option<String> {
        self.read_own(|db, platform| db.bookmark(platform)).await
    }

    async fn set_bookmark(&self, bookmark: String) {
        let platform = self.platform.name().to_owned();
        self.database.write(move |db| db.set_bookmark(&platform, &bookmark)).await;
    }

    fn caught_up(&self) {
        self.scheduler.start();
    }

    async fn settle(&self, jobs: Jobs) {
        self.until_idle(jobs).await;
        self.start_due_quizzes().await;
        self.until_idle(jobs).await;
    }

    async fn suggest(&self, person: Address, text: String) -> Option<Offer> {
        if !self.gate.allowed().admits(&person) {
            return None;
        }
        let known = self.read_own(move |db, platform| db.known_id(platform, &person)).await;
        let person = known.map_or(PersonId::default(), ChatId::person);
        let service = self.clone();
        let offer = self.shared.pool.run(true, move |depth| {
            service.conversation.inline(person, &text, service.context(Depth::Plies(depth.plies())))
        });
        offer.await?.ok()
    }
}

impl<P: Platform> Service<P> {
    fn admit(self: &Arc<Self>, updates: Vec<Update>) -> Vec<Admitted> {
        // Any part of an album may have the caption that addresses the bot.
        let asking_album = |update: &Update| match &update.content {
            UpdateKind::Event(incoming) if self.demand(incoming) == Demand::Answer => {
                incoming.kind.album().map(str::to_owned)
            }
            _ => None,
        };
        let albums: HashSet<_> = updates.iter().filter_map(asking_album).collect();
        let admit = |mut update: Update| {
            if let UpdateKind::Event(incoming) = &mut update.content {
                let is_asked = incoming.kind.album().is_some_and(|album| albums.contains(album));
                let demand = if is_asked { Demand::Answer } else { self.demand(incoming) };
                let kind = self.gate.admit(incoming, demand);
                if let EventKind::Press { id, .. } = &incoming.kind
                    && !matches!(kind, Some(EventKind::Press { .. }))
                {
                    self.acknowledge(id.clone(), None);
                }
                let Some(kind) = kind else { return Admitted::SignOfLife(incoming.chat.clone()) };
                incoming.kind = kind;
            }
            Admitted::Update(update.into())
        };
        updates.into_iter().map(admit).collect()
    }

    fn demand(&self, IncomingEvent { chat, kind, .. }: &IncomingEvent) -> Demand {
        match kind {
            EventKind::Message(message) if !self.conversation.is_addressed(message, chat.is_group) => Demand::Nothing,
            EventKind::Wordless if chat.is_group => Demand::Nothing,
            EventKind::Press { data, .. } if self.conversation.only_toasts(data) => Demand::Toast,
            _ => Demand::Answer,
        }
    }

    fn store(&self, db: Db, admitted: &Admitted, now: Timestamp) -> store::Result<Option<AfterStore>> {
        let platform = self.platform.name();
        let Update { key, content } = match admitted {
            Admitted::Update(update) => &**update,
            Admitted::SignOfLife(chat) => {
                db.known_id(platform, chat)?.map_or(Ok(()), |chat| self.hear_from(db, chat, now))?;
                return Ok(None);
            }
        };
        if let Some(key) = key
            && !db.record_update(*key, now)?
        {
            return Ok(None);
        }
        match content {
            UpdateKind::Event(incoming) => return self.queue(db, incoming, now),
            UpdateKind::Vote { poll, voter, name, username, option } => {
                let person = db.id(platform, voter)?.person();
                db.set_username(person, username.as_deref())?;
                db.vote(poll, &Vote { person, name: name.clone(), option: *option, at: now })?;
            }
            UpdateKind::Poll { poll, question, options } => db.see_poll(poll, question, options, now)?,
            UpdateKind::Removed(chat) => db.known_id(platform, chat)?.map_or(Ok(()), |chat| db.leave(chat))?,
            UpdateKind::Moved { from, to } => {
                let Some(old) = db.known_id(platform, from)? else { return Ok(None) };
                let new = db.move_chat(old, platform, to)?;
                self.hear_from(db, new, now)?;
                return Ok(Some(AfterStore::Moved(new)));
            }
        }
        Ok(None)
    }

    fn queue(&self, db: Db, incoming: &IncomingEvent, now: Timestamp) -> store::Result<Option<AfterStore>> {
        let platform = self.platform.name();
        let IncomingEvent { chat: address, venue, topic, thread, sender, name, username, replied_to, at, mut kind } =
            incoming.clone();
        let chat = db.id(platform, &address)?;
        self.hear_from(db, chat, now)?;
        venue.map_or(Ok(()), |venue| db.name_club(chat, &venue))?;
        let is_vote = matches!(&kind, EventKind::Press { data, .. } if self.conversation.only_toasts(data));
        let most = if is_vote { MAX_QUEUED_WITH_VOTES } else { MAX_QUEUED };
        if db.lane_length(Queue::Inbox, chat)? + db.lane_length(Queue::Outbox, chat)? >= most {
            log::warn!("chat {} has too much waiting, so an event is dropped", address.id);
            return Ok(if let EventKind::Press { id, .. } = kind { Some(AfterStore::Acknowledge(id)) } else { None });
        }
        let person = sender.map(|sender| db.id(platform, &sender)).transpose()?.map(ChatId::person);
        if let Some(person) = person
            && address.is_group
        {
            db.set_username(person, username.as_deref())?;
        }
        if let (Some(author), EventKind::Message(Message { reply_to: Some(quote), .. })) = (replied_to, &mut kind) {
            quote.author = Some(Member { person: db.id(platform, &author.address)?.person(), name: author.name });
        }
        // A greeting in a channel would go to every subscriber, so the one who has added the bot is told.
        let (chat, kind) = match person {
            Some(person) if kind == EventKind::Joined && incoming.is_in_channel() => {
                (person.chat(), EventKind::AddedTo(chat))
            }
            _ => (chat, kind),
        };
        let event = Event { chat, topic, thread, person: person.unwrap_or_default(), name, at, kind };
        db.push(Queue::Inbox, chat, person, &event, now)?;
        Ok(Some(AfterStore::Answer(chat)))
    }

    /// Anything from a chat proves that the bot is in it, whatever an earlier send was told.
    fn hear_from(&self, db: Db, chat: ChatId, now: Timestamp) -> store::Result<()> {
        self.outbox.note_sign_of_life(chat);
        db.wake_schedule(chat, now)
    }
}
