//! Puts teloxide's updates into the runtime's terms. Each is read on its own, so one that is bad costs no other.

use std::hash::Hasher;
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::json;
use siphasher::sip::SipHasher13;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::{self as tg, AllowedUpdate, MessageKind};

use super::api::Api;
use super::inline::InlineDebouncer;
use super::{address, parsing};
use crate::chat::{Attachment, AttachmentKind, EventKind, Message, Quote, SentMessage};
use crate::runtime::{Author, Clock, IncomingEvent, Intake, Update, UpdateKind};
use crate::store::{MessageId, Venue};

pub const WANTED: [AllowedUpdate; 9] = {
    use AllowedUpdate::*;
    [Message, EditedMessage, ChannelPost, EditedChannelPost, CallbackQuery, Poll, PollAnswer, InlineQuery, MyChatMember]
};

/// Where polling and the webhook both bring their updates.
#[derive(Clone)]
pub struct Receiver<I> {
    pub api: Arc<Api>,
    pub clock: Clock,
    pub intake: I,
    me: tg::UserId,
    inline: Arc<InlineDebouncer>,
}

impl<I: Intake> Receiver<I> {
    pub fn new(api: Arc<Api>, clock: Clock, me: tg::UserId, intake: I) -> Self {
        Self { api, clock, intake, me, inline: Arc::default() }
    }

    /// Takes updates as JSON. Returns once they are safely stored.
    pub async fn take(&self, updates: Vec<&str>) {
        let updates = updates.into_iter().filter_map(|json| self.translate(parsing::update(json)?)).collect();
        self.intake.take(updates).await;
    }

    /// Returns `None` for an update that needs no storing.
    fn translate(&self, update: tg::Update) -> Option<Update> {
        use tg::UpdateKind::*;
        let now = self.clock.now();
        let key = key(&update);
        let content = match update.kind {
            // A channel's post is for its readers, even if it names the bot, unless it is a command.
            ChannelPost(post) | EditedChannelPost(post) if !text(&post)?.starts_with('/') => return None,
            Message(message) | ChannelPost(message) => from_message(&message, false, self.me, now)?,
            EditedMessage(message) | EditedChannelPost(message) => from_message(&message, true, self.me, now)?,
            CallbackQuery(press) if press.message.is_none() => {
                let api = self.api.clone();
                tokio::spawn(async move { api.send(&AnswerCallbackQuery::new(press.id)).await });
                return None;
            }
            CallbackQuery(press) => from_press(press, now)?,
            PollAnswer(vote) => {
                // An anonymous admin votes as the group, and is not ranked.
                let voter = vote.voter.user().filter(|user| !user.is_bot)?;
                let option = *vote.option_ids.first()?;
                UpdateKind::Vote {
                    poll: vote.poll_id.0,
                    voter: address(voter.id),
                    name: voter.full_name(),
                    username: voter.username.clone(),
                    option,
                }
            }
            Poll(poll) => {
                let options = poll.options.into_iter().map(|option| option.text).collect();
                UpdateKind::Poll { poll: poll.id.0, question: poll.question, options }
            }
            MyChatMember(change) => from_membership(&change, now)?,
            InlineQuery(query) => {
                self.inline.offer(query, &self.api, &self.intake);
                return None;
            }
            _ => return None,
        };
        Some(Update { key, content })
    }
}

/// What tells an update from all others. Its number alone does not: numbering starts anew with another token.
/// The keys are stored, so neither these bytes nor the hash may change.
fn key(update: &tg::Update) -> Option<i64> {
    use tg::UpdateKind::*;
    let detail = match &update.kind {
        Message(message) | EditedMessage(message) | ChannelPost(message) | EditedChannelPost(message) => {
            let text = message.text().map_or("None".to_owned(), |text| format!("Some({})", json!(text)));
            format!("{} {} {text}", message.chat.id, message.id)
        }
        CallbackQuery(press) => press.id.to_string(),
        PollAnswer(vote) => vote.poll_id.to_string(),
        // Hearing of a poll twice does no harm, and every vote brings such an update.
        Poll(_) => return None,
        _ => String::new(),
    };
    let mut hasher = SipHasher13::new();
    hasher.write(&update.id.0.to_le_bytes());
    hasher.write(detail.as_bytes());
    hasher.write(&[0xff]);
    Some(hasher.finish() as i64)
}

/// An event in a chat, from nobody in particular.
fn event_in(chat: &tg::Chat, at: Timestamp, kind: EventKind) -> IncomingEvent {
    let title = chat.title().unwrap_or_default().to_owned();
    let venue = (!chat.is_private()).then(|| Venue { title, is_channel: chat.is_channel() }.into());
    IncomingEvent {
        chat: address(chat.id),
        venue,
        topic: None,
        thread: None,
        sender: None,
        name: String::new(),
        username: None,
        replied_to: None,
        at,
        kind,
    }
}

/// An event in the place where `message` is. A thread that is no topic, such as the comments under a channel's post,
/// can only be written to by replying to one of its messages.
fn event_beside(message: &tg::Message, at: Timestamp, kind: EventKind) -> IncomingEvent {
    let event = event_in(&message.chat, at, kind);
    match message.thread_id {
        Some(tg::ThreadId(topic)) if message.is_topic_message => IncomingEvent { topic: Some(topic.0), ..event },
        Some(_) => IncomingEvent { thread: Some(MessageId(message.id.0)), ..event },
        None => event,
    }
}

fn sent_by(user: &tg::User, event: IncomingEvent) -> UpdateKind {
    let sender = Some(address(user.id));
    UpdateKind::Event(IncomingEvent { sender, name: user.full_name(), username: user.username.clone(), ..event })
}

fn from_membership(change: &tg::ChatMemberUpdated, now: Timestamp) -> Option<UpdateKind> {
    if !change.new_chat_member.is_present() {
        return Some(UpdateKind::Removed(address(change.chat.id)));
    }
    let sender = change.chat.is_channel().then(|| address(change.from.id));
    let joined = IncomingEvent { sender, ..event_in(&change.chat, now, EventKind::Joined) };
    (!change.old_chat_member.is_present()).then_some(UpdateKind::Event(joined))
}

fn from_press(press: tg::CallbackQuery, now: Timestamp) -> Option<UpdateKind> {
    let place = press.message?;
    let message = place.regular_message();
    let on = message.map(|on| SentMessage { id: MessageId(on.id.0), has_picture: on.photo().is_some() });
    let kind = EventKind::Press { id: press.id.0, on, data: press.data.unwrap_or_default() };
    let event = match message {
        Some(message) => event_beside(message, now, kind),
        None => event_in(place.chat(), now, kind),
    };
    Some(sent_by(&press.from, event))
}

fn from_message(message: &tg::Message, edited: bool, me: tg::UserId, now: Timestamp) -> Option<UpdateKind> {
    let chat = &message.chat;
    if let Some(migration) = message.chat_migration() {
        return Some(match *migration {
            tg::ChatMigration::To { chat_id } => UpdateKind::Moved { from: address(chat.id), to: address(chat_id) },
            tg::ChatMigration::From { chat_id } => UpdateKind::Moved { from: address(chat_id), to: address(chat.id) },
        });
    }
    if message.is_automatic_forward() || is_notice(message) || is_by(me, &message.via_bot) {
        return None;
    }
    let attachments = attachments(message);
    let album = message.media_group_id().map(ToString::to_string);
    let kind = match (text(message), message.web_app_data()) {
        (_, Some(sent)) => EventKind::Editor(sent.data.clone()),
        // An album has been answered as a whole, under its caption.
        (None, _) if edited && (attachments.is_empty() || album.is_some()) => return None,
        (None, _) if attachments.is_empty() => EventKind::Wordless,
        (text, _) => EventKind::Message(Message {
            id: MessageId(message.id.0),
            text: text.unwrap_or_default().to_owned(),
            edited,
            reply_to: quote(message, me),
            attachments,
            album: if edited { None } else { album },
        }),
    };
    let written = Timestamp::from_second(message.edit_date().unwrap_or(&message.date).timestamp());
    let event = event_beside(message, written.map_or(now, |at| at.min(now)), kind);
    let event = IncomingEvent { replied_to: replied_author(message).map(Box::new), ..event };
    match if chat.is_channel() { Some(chat) } else { message.sender_chat.as_ref() } {
        Some(chat) => Some(UpdateKind::Event(IncomingEvent { sender: Some(address(chat.id)), ..event })),
        None => Some(sent_by(message.from.as_ref()?, event)),
    }
}

/// Whether a message is one of Telegram's notices that must be neither answered nor taken as a sign that the bot is there.
fn is_notice(message: &tg::Message) -> bool {
    use MessageKind::*;
    matches!(message.kind, ForumTopicCreated(_) | ForumTopicEdited(_) | LeftChatMember(_) | Pinned(_))
        || matches!(message.kind, MessageAutoDeleteTimerChanged(_) | ChatBackground(_) | WriteAccessAllowed(_))
}

fn is_by(id: tg::UserId, user: &Option<tg::User>) -> bool {
    user.as_ref().is_some_and(|user| user.id == id)
}

fn text(message: &tg::Message) -> Option<&str> {
    message.text().or(message.caption())
}

fn quote(message: &tg::Message, me: tg::UserId) -> Option<Quote> {
    // Every message in a topic is a reply to the one that opened it.
    let Some(quoted) = message.reply_to_message().filter(|quoted| quoted.forum_topic_created().is_none()) else {
        // A message in another chat has no number here, and only the words that were picked from it.
        return message.quote().map(|quote| Quote::of_text(MessageId(0), quote.text.clone()));
    };
    let id = MessageId(quoted.id.0);
    if is_by(me, &quoted.from) {
        return Some(Quote::of_bot(id));
    }
    Some(Quote { attachments: attachments(quoted), ..Quote::of_text(id, text(quoted).unwrap_or_default().to_owned()) })
}

/// The person whom a message in a group replies to. A bot, a channel and an anonymous admin are no persons.
fn replied_author(message: &tg::Message) -> Option<Author> {
    let quoted = message.reply_to_message()?;
    let user = quoted.from.as_ref()?;
    let is_persons_message = !user.is_bot && quoted.sender_chat.is_none() && quoted.forum_topic_created().is_none();
    (is_persons_message && !message.chat.is_private())
        .then(|| Author { address: address(user.id), name: user.full_name() })
}

fn attachments(message: &tg::Message) -> Vec<Attachment> {
    // teloxide gives the largest number for a size that is not stated.
    let attachment = |kind, file: &tg::FileMeta, name| Attachment {
        kind,
        handle: file.id.to_string(),
        name,
        size: (file.size != u32::MAX).then_some(file.size.into()),
    };
    let photo = message.photo().into_iter().flatten().max_by_key(|size| u64::from(size.width) * u64::from(size.height));
    let photo = photo.map(|size| attachment(AttachmentKind::Picture, &size.file, None));
    let document = message.document().map(|tg::Document { file, file_name, mime_type, .. }| {
        let kind = AttachmentKind::of_file(file_name.as_deref(), mime_type.as_ref().map(AsRef::as_ref));
        attachment(if file.id.0.is_empty() { AttachmentKind::Other } else { kind }, file, file_name.clone())
    });
    photo.or(document).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_update_keeps_the_key_that_the_first_release_stored() {
        let message =
            json!({"message_id": 3, "date": 1, "chat": {"id": -100, "type": "group"}, "text": "/куб \"2\"\n92 100"});
        let update = parsing::update(&json!({"update_id": 7, "message": message}).to_string());
        assert_eq!(key(&update.unwrap()), Some(1255273415920453626));
    }
}
