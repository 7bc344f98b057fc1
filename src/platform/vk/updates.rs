//! VK's events in the runtime's terms. Each is read on its own, so one that is bad costs no other.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use siphasher::sip::SipHasher13;

use super::api::Api;
use super::keyboard::Payload;
use super::names::Names;
use super::recent::Recent;
use super::sending::Sender;
use super::text;
use super::wire::{self, Community, address};
use crate::chat::{Attachment, AttachmentKind, EventKind, Message, Quote, SentMessage};
use crate::runtime::{Author, IncomingEvent, Intake, Update, UpdateKind};
use crate::store::MessageId;

pub const WANTED: [&str; 5] = ["message_new", "message_event", "message_edit", "message_allow", "message_deny"];

/// A link's parameter may come again with each message that follows. After a pause of this many seconds, it is taken to
/// mean that the link was followed anew.
const LINK_REPEATS_FOR: u64 = 600;

/// Where the long poll and the conversations' history both bring their news.
pub struct Receiver<'a, I> {
    pub api: &'a Api,
    pub me: &'a Community,
    pub intake: I,
    sender: &'a Sender,
    names: Names,
    /// For each peer whose last message had a link's parameter: that parameter, and the message's date.
    last_links: Recent<i64, Option<(String, i64)>>,
}

impl<'a, I: Intake> Receiver<'a, I> {
    pub fn new(api: &'a Api, me: &'a Community, sender: &'a Sender, intake: I) -> Self {
        Self { api, me, intake, sender, names: Names::default(), last_links: Recent::default() }
    }

    /// Returns once the events are safely stored.
    pub async fn take_events(&self, events: &[Box<RawValue>]) {
        let mut updates = Vec::new();
        for event in events {
            match self.read(event.get()).await {
                Ok(read) => updates.extend(read),
                // The error's own text may quote a message, so only its place is logged.
                Err(error) => {
                    log::warn!("an event from VK cannot be read at byte {}, and is passed over", error.column())
                }
            }
        }
        self.take(updates).await;
    }

    pub async fn take_messages(&self, messages: Vec<wire::Message>) {
        self.take(messages.iter().flat_map(|message| self.of_new(message)).collect()).await;
    }

    async fn take(&self, mut updates: Vec<Update>) {
        self.names.fill_in(self.api, &mut updates).await;
        self.intake.take(updates).await;
    }

    async fn read(&self, json: &str) -> serde_json::Result<Vec<Update>> {
        let wire::Event { kind, event_id, object } = serde_json::from_str(json)?;
        let object = object.get();
        let now = self.api.clock.now();
        let content = match kind.as_str() {
            "message_new" => {
                let wire::NewMessage { message } = serde_json::from_str(object)?;
                return Ok(self.of_new(&self.whole(message).await));
            }
            "message_edit" => self.of_message(&serde_json::from_str(object)?, true),
            "message_event" => Some(of_press(serde_json::from_str(object)?, now)),
            "message_allow" => {
                let wire::Consent { user_id } = serde_json::from_str(object)?;
                Some(event(user_id, None, now, EventKind::Joined))
            }
            "message_deny" => {
                Some(UpdateKind::Removed(address(serde_json::from_str::<wire::Consent>(object)?.user_id)))
            }
            _ => None,
        };
        let key = (!event_id.is_empty()).then(|| self.key(&event_id));
        Ok(content.map(|content| Update { key, content }).into_iter().collect())
    }

    /// The keys are stored, so neither these bytes nor the hash may change.
    fn key(&self, detail: &str) -> i64 {
        SipHasher13::new().hash(format!("vk {} {detail}", self.me.id).as_bytes()) as i64
    }

    /// An event may hold only the first of a message's attachments.
    async fn whole(&self, message: wire::Message) -> wire::Message {
        if !message.is_cropped {
            return message;
        }
        let fields = json!({"peer_id": message.peer_id, "conversation_message_ids": message.conversation_message_id});
        let found = self.api.call::<wire::Page<_>>("messages.getByConversationMessageId", fields).await;
        found.ok().and_then(|mut found| found.items.pop()).unwrap_or(message)
    }

    /// A new message is known by its place, since the history gives it with no event.
    fn of_new(&self, message: &wire::Message) -> Vec<Update> {
        let wire::Message { peer_id, conversation_message_id, date, .. } = message;
        let key = Some(self.key(&format!("{peer_id} {conversation_message_id} {date}")));
        let content = self.of_message(message, false);
        let link = if content.is_some() { self.followed_link(message) } else { None };
        let link = link.map(|reference| {
            let start = Message::new(MessageId(*conversation_message_id), &format!("/start {reference}"));
            let content = event(*peer_id, Some(message.from_id), self.time(message), EventKind::Message(start));
            Update { key: Some(self.key(&format!("{peer_id} {conversation_message_id} {date} link"))), content }
        });
        link.into_iter().chain(content.map(|content| Update { key, content })).collect()
    }

    /// The parameter of the shared link that was followed just before this message, unless «Начать» already opens it.
    fn followed_link<'m>(&self, message: &'m wire::Message) -> Option<&'m str> {
        let last = self.last_links.get(&message.peer_id).flatten();
        self.last_links.insert(message.peer_id, message.reference.clone().map(|link| (link, message.date)));
        let is_known = |link: &&str| {
            language::Query::from_token(link).is_some() || language::game::ChallengeCode::find_in(link).is_some()
        };
        let link = message.reference.as_deref().filter(is_known)?;
        let is_repeat = last.is_some_and(|(last, date)| last == link && message.date.abs_diff(date) < LINK_REPEATS_FOR);
        (!is_repeat && command(message).as_deref() != Some("start")).then_some(link)
    }

    fn time(&self, message: &wire::Message) -> Timestamp {
        let now = self.api.clock.now();
        Timestamp::from_second(message.date.max(message.update_time.unwrap_or(0))).map_or(now, |at| at.min(now))
    }

    fn of_message(&self, message: &wire::Message, edited: bool) -> Option<UpdateKind> {
        let peer = message.peer_id;
        let at = self.time(message);
        if let Some(action) = &message.action {
            if action.member_id != Some(-self.me.id) {
                return None;
            }
            return match action.kind.as_str() {
                "chat_invite_user" => Some(event(peer, None, at, EventKind::Joined)),
                "chat_kick_user" => Some(UpdateKind::Removed(address(peer))),
                _ => None,
            };
        }
        // Communities are the bot itself, and other bots, which it must not talk to.
        if message.from_id <= 0 || peer <= 0 {
            return None;
        }
        if let Some(button) =
            message.payload.as_ref().and_then(|payload| Payload::read(payload).of_unsupported_button())
        {
            return (!edited).then(|| self.of_posted_press(message, button.data));
        }
        // What is forwarded with no comment is read as the person's own.
        let is_bare = |message: &&wire::Message| message.text.is_empty() && message.attachments.is_empty();
        let said = std::iter::successors(Some(message), |outer| Some(*outer).filter(is_bare)?.fwd_messages.first());
        let said = said.last().unwrap_or(message);
        let text = match command(message) {
            Some(name) if name == "start" => format!("/start {}", message.reference.as_deref().unwrap_or_default()),
            Some(name) => format!("/{name}"),
            None => text::incoming(&said.text, self.me),
        };
        let attachments = attachments(said);
        let is_readable = attachments.iter().any(|attachment| attachment.kind != AttachmentKind::Other);
        if text.is_empty() && !is_readable {
            return (!edited).then(|| event(peer, Some(message.from_id), at, EventKind::Wordless));
        }
        let kind = EventKind::Message(Message {
            id: MessageId(message.conversation_message_id),
            text,
            edited,
            reply_to: self.quote(message, !is_bare(&message)),
            attachments,
            album: None,
        });
        let replied_to = replied_author(message).map(Box::new);
        Some(UpdateKind::Event(IncomingEvent { replied_to, ..incoming(peer, Some(message.from_id), at, kind) }))
    }

    /// A press that has come as a message. It does not say which message had the button, so the latest one is taken.
    fn of_posted_press(&self, message: &wire::Message, data: String) -> UpdateKind {
        let &wire::Message { peer_id, from_id, conversation_message_id, .. } = message;
        let id = wire::PressId { event_id: None, posted_as: Some(conversation_message_id), user_id: from_id, peer_id };
        let kind = EventKind::Press { id: json!(id).to_string(), on: self.sender.message_with(peer_id, &data), data };
        event(peer_id, Some(from_id), self.time(message), kind)
    }

    /// The message that is replied to, or that is forwarded under a comment.
    fn quote(&self, message: &wire::Message, has_comment: bool) -> Option<Quote> {
        let forwarded = if has_comment { message.fwd_messages.first() } else { None };
        let quoted = message.reply_message.as_deref().or(forwarded)?;
        let is_here = message.reply_message.is_some() || quoted.peer_id == message.peer_id;
        let id = MessageId(if is_here { quoted.conversation_message_id } else { 0 });
        if is_here && quoted.from_id == -self.me.id {
            return Some(Quote::of_bot(id));
        }
        Some(Quote { attachments: attachments(quoted), ..Quote::of_text(id, text::incoming(&quoted.text, self.me)) })
    }
}

fn event(peer: i64, sender: Option<i64>, at: Timestamp, kind: EventKind) -> UpdateKind {
    UpdateKind::Event(incoming(peer, sender, at, kind))
}

fn incoming(peer: i64, sender: Option<i64>, at: Timestamp, kind: EventKind) -> IncomingEvent {
    let sender = sender.map(address);
    IncomingEvent {
        chat: address(peer),
        venue: None,
        topic: None,
        thread: None,
        sender,
        name: String::new(),
        username: None,
        replied_to: None,
        at,
        kind,
    }
}

/// The person whom a message in a group replies to. Their name is looked up with the sender's.
fn replied_author(message: &wire::Message) -> Option<Author> {
    let author = message.reply_message.as_ref()?.from_id;
    (author > 0 && address(message.peer_id).is_group).then(|| Author { address: address(author), name: String::new() })
}

/// The command of the button that has posted a message.
fn command(message: &wire::Message) -> Option<String> {
    Payload::read(message.payload.as_ref()?).command
}

fn of_press(press: wire::Press, now: Timestamp) -> UpdateKind {
    let Payload { data, picture, .. } = Payload::read(&press.payload);
    let on = press.conversation_message_id.map(|id| SentMessage { id: MessageId(id), has_picture: picture });
    let kind = EventKind::Press { id: json!(press.id).to_string(), on, data };
    event(press.id.peer_id, Some(press.id.user_id), now, kind)
}

/// The attachments that can be read come first. One of an unknown kind, such as a link's preview, is passed over.
fn attachments(message: &wire::Message) -> Vec<Attachment> {
    let mut found = Vec::new();
    for attachment in message.attachments.iter().filter_map(|json| wire::Attachment::deserialize(json).ok()) {
        match attachment {
            wire::Attachment::Photo { photo } => {
                let sizes = photo.sizes.into_iter().chain(photo.orig_photo);
                let sizes = sizes
                    .filter_map(|size| Some((u64::from(size.width) * u64::from(size.height), size.url.or(size.src)?)));
                let largest = sizes.max_by_key(|&(area, _)| area);
                let kind = AttachmentKind::Picture;
                found.extend(largest.map(|(_, handle)| Attachment { kind, handle, name: None, size: None }));
            }
            wire::Attachment::Doc { doc: wire::Document { url, title, ext, size } } => {
                // A document's title can be changed, and then loses its ending.
                let has_ending = ext.is_empty() || title.to_lowercase().ends_with(&format!(".{}", ext.to_lowercase()));
                let name = if has_ending { title } else { format!("{title}.{ext}") };
                let kind = AttachmentKind::of_file(Some(&name), None);
                found.push(Attachment { kind, handle: url, name: Some(name), size });
            }
            wire::Attachment::Wall { wall } => found.extend(attachments(&wall)),
            wire::Attachment::Video => {
                found.push(Attachment { kind: AttachmentKind::Other, handle: String::new(), name: None, size: None })
            }
        }
    }
    found.sort_by_key(|attachment| attachment.kind == AttachmentKind::Other);
    found
}
