//! Updates in the runtime's terms. Each is read on its own, so one that is bad costs no other.

use std::hash::Hasher;
use std::sync::Arc;

use jiff::Timestamp;
use serde::de::IgnoredAny;
use serde_json::json;
use siphasher::sip::SipHasher13;

use super::api::Api;
use super::inline::Typists;
use super::wire::{self, Text, address};
use crate::chat::{Attachment, AttachmentKind, EventKind, Message, Quote, SentMessage};
use crate::runtime::{Arrival, Clock, Intake, News, Update};
use crate::store::MessageId;

pub const WANTED: [&str; 9] = [
    "message",
    "edited_message",
    "channel_post",
    "edited_channel_post",
    "callback_query",
    "poll",
    "poll_answer",
    "inline_query",
    "my_chat_member",
];

/// Where polling and the webhook both bring their updates.
#[derive(Clone)]
pub struct Receiver<I> {
    pub api: Arc<Api>,
    pub clock: Clock,
    pub intake: I,
    me: i64,
    typists: Arc<Typists>,
}

impl<I: Intake> Receiver<I> {
    pub fn new(api: Arc<Api>, clock: Clock, me: i64, intake: I) -> Self {
        Self { api, clock, intake, me, typists: Arc::default() }
    }

    /// Takes updates as JSON. Returns once they are safely stored.
    pub async fn take(&self, updates: Vec<&str>) {
        let updates = updates.into_iter().filter_map(|update| self.read(update)).collect();
        self.intake.take(updates).await;
    }

    fn read(&self, json: &str) -> Option<Update> {
        // The error's own text may quote a message, so only its place is logged.
        let unreadable = |error: &serde_json::Error| {
            log::warn!("update {:?} cannot be read at byte {}, and is passed over", id_of(json), error.column());
        };
        let mut update: wire::Update = serde_json::from_str(json).inspect_err(unreadable).ok()?;
        if let Some(query) = update.inline_query.take() {
            self.typists.offer(query, &self.api, &self.intake);
        }
        if let Some(press) = update.callback_query.take_if(|press| press.message.is_none()) {
            let api = self.api.clone();
            let fields = json!({"callback_query_id": press.id});
            tokio::spawn(async move { api.call::<IgnoredAny>("answerCallbackQuery", &fields).await });
        }
        // Hearing of a poll twice does no harm, and every vote brings such an update.
        let key = update.poll.is_none().then(|| key(&update));
        Some(Update { key, news: translate(update, self.me, self.clock.now())? })
    }
}

pub fn id_of(json: &str) -> Option<u32> {
    serde_json::from_str(json).ok().map(|wire::UpdateId { update_id }| update_id)
}

/// What tells an update from all others. Its number alone does not: numbering starts anew with another token.
/// The keys are stored, so neither these bytes nor the hash may change.
fn key(update: &wire::Update) -> i64 {
    let messages = [&update.message, &update.edited_message, &update.channel_post, &update.edited_channel_post];
    let detail = if let Some(message) = messages.into_iter().flatten().next() {
        let text = message.text.as_ref().map_or("None".to_owned(), |Text(text)| format!("Some({})", json!(text)));
        format!("{} {} {text}", message.chat.id, message.message_id)
    } else {
        let press = update.callback_query.as_ref().map(|press| &press.id);
        press.or(update.poll_answer.as_ref().map(|answer| &answer.poll_id)).cloned().unwrap_or_default()
    };
    let mut hasher = SipHasher13::new();
    hasher.write(&update.update_id.to_le_bytes());
    hasher.write(detail.as_bytes());
    hasher.write(&[0xff]);
    hasher.finish() as i64
}

/// `None` for what does not concern the bot `me`.
fn translate(update: wire::Update, me: i64, now: Timestamp) -> Option<News> {
    if let Some(message) = update.message {
        from_message(message, false, me, now)
    } else if let Some(message) = update.edited_message {
        from_message(message, true, me, now)
    } else if let Some(post) = update.channel_post {
        from_post(post, false, me, now)
    } else if let Some(post) = update.edited_channel_post {
        from_post(post, true, me, now)
    } else if let Some(press) = update.callback_query {
        from_press(press, now)
    } else if let Some(answer) = update.poll_answer {
        // An anonymous admin votes as the group, and is not ranked.
        let voter = answer.user.filter(|user| !user.is_bot && answer.voter_chat.is_none())?;
        let option = *answer.option_ids.first()?;
        Some(News::Vote { poll: answer.poll_id, voter: address(voter.id), name: voter.full_name(), option })
    } else if let Some(poll) = update.poll {
        let options = poll.options.into_iter().map(|option| option.text.0).collect();
        Some(News::Poll { poll: poll.id, question: poll.question.0, options })
    } else {
        let change = update.my_chat_member?;
        let chat = address(change.chat.id);
        match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
            (_, false) => Some(News::Removed(chat)),
            (false, true) => Some(News::Event(Arrival {
                chat,
                venue: change.chat.venue(),
                topic: None,
                thread: None,
                sender: if change.chat.is_channel() { Some(address(change.from?.id)) } else { None },
                name: String::new(),
                at: now,
                kind: EventKind::Joined,
            })),
            (true, true) => None,
        }
    }
}

/// An event in the place where `message` is. A thread that is no topic, such as the comments under a channel's post,
/// can only be written to by replying to one of its messages.
fn beside<Q>(message: &wire::Message<Q>, sender: i64, name: String, at: Timestamp, kind: EventKind) -> News {
    let is_in_thread = message.message_thread_id.is_some() && !message.is_topic_message;
    News::Event(Arrival {
        chat: address(message.chat.id),
        venue: message.chat.venue(),
        topic: message.message_thread_id.filter(|_| message.is_topic_message),
        thread: is_in_thread.then_some(MessageId(message.message_id)),
        sender: Some(address(sender)),
        name,
        at,
        kind,
    })
}

fn from_press(press: wire::Press, now: Timestamp) -> Option<News> {
    let message = press.message?;
    let on = (message.date != 0)
        .then_some(SentMessage { id: MessageId(message.message_id), has_picture: !message.photo.is_empty() });
    let kind = EventKind::Press { id: press.id, on, data: press.data.0 };
    Some(beside(&message, press.from.id, press.from.full_name(), now, kind))
}

/// A channel's post is for its readers, even if it names the bot, unless it is a command.
fn from_post(post: wire::Message, edited: bool, me: i64, now: Timestamp) -> Option<News> {
    text(&post).filter(|text| text.starts_with('/'))?;
    from_message(post, edited, me, now)
}

fn from_message(message: wire::Message, edited: bool, me: i64, now: Timestamp) -> Option<News> {
    let chat = address(message.chat.id);
    if let Some(to) = message.migrate_to_chat_id {
        return Some(News::Moved { from: chat, to: address(to) });
    }
    if let Some(from) = message.migrate_from_chat_id {
        return Some(News::Moved { from: address(from), to: chat });
    }
    let attachments = attachments(&message);
    let kind = match (text(&message), &message.web_app_data) {
        _ if message.is_automatic_forward => return None,
        _ if message.is_notice() || message.via_bot.as_ref().is_some_and(|bot| bot.id == me) => return None,
        (_, Some(sent)) => EventKind::Editor(sent.data.0.clone()),
        // An album has been answered as a whole, under its caption.
        (None, _) if edited && (attachments.is_empty() || message.media_group_id.is_some()) => return None,
        (None, _) if attachments.is_empty() => EventKind::Wordless,
        (text, _) => EventKind::Message(Message {
            id: MessageId(message.message_id),
            text: text.unwrap_or_default(),
            edited,
            reply_to: quote(&message, me),
            attachments,
            album: message.media_group_id.clone().filter(|_| !edited),
        }),
    };
    let (sender, name) = match (&message.sender_chat, &message.from) {
        _ if message.chat.is_channel() => (message.chat.id, String::new()),
        (Some(chat), _) => (chat.id, String::new()),
        (None, user) => user.as_ref().map(|user| (user.id, user.full_name()))?,
    };
    let at = Timestamp::from_second(message.edit_date.unwrap_or(message.date)).map_or(now, |at| at.min(now));
    Some(beside(&message, sender, name, at, kind))
}

fn text<Q>(message: &wire::Message<Q>) -> Option<String> {
    message.text.as_ref().or(message.caption.as_ref()).map(|text| text.0.clone())
}

fn quote(message: &wire::Message, me: i64) -> Option<Quote> {
    if message.external_reply.is_some() {
        // It is in another chat, so it has no number here, and only the words that were picked from it.
        let text = message.quote.as_ref().map(|quote| quote.text.0.clone());
        return text.map(|text| Quote::of_text(MessageId(0), text));
    }
    // Every message in a topic is a reply to the one that opened it.
    let quoted = message.reply_to_message.as_ref().filter(|quoted| quoted.forum_topic_created.is_none())?;
    let id = MessageId(quoted.message_id);
    Some(match quoted.from.as_ref().is_some_and(|user| user.id == me) {
        true => Quote::of_bot(id),
        false => Quote { id, text: Some(text(quoted).unwrap_or_default()), attachments: attachments(quoted) },
    })
}

fn attachments<Q>(message: &wire::Message<Q>) -> Vec<Attachment> {
    let photo = message.photo.iter().max_by_key(|size| u64::from(size.width) * u64::from(size.height));
    let photo = photo.map(|size| Attachment {
        kind: AttachmentKind::Picture,
        handle: size.file_id.clone(),
        name: None,
        size: size.file_size,
    });
    // An animation is sent as a document too.
    let document = message.document.as_ref().filter(|_| message.animation.is_none()).map(|document| {
        let name = document.file_name.as_ref().map(|name| name.0.clone());
        let media_type = document.mime_type.as_ref().map(|kind| kind.0.as_str());
        let kind = AttachmentKind::of_file(name.as_deref(), media_type);
        Attachment { kind, handle: document.file_id.clone(), name, size: document.file_size }
    });
    // A caption belongs to something, even if it is nothing that the bot can read.
    let other = message.caption.as_ref().map(|_| Attachment {
        kind: AttachmentKind::Other,
        handle: String::new(),
        name: None,
        size: None,
    });
    photo.or(document).or(other).into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_update_keeps_the_key_that_the_first_release_stored() {
        let update = r#"{"update_id":7,"message":{"message_id":3,"chat":{"id":-100},"text":"/куб \"2\"\n92 100"}}"#;
        assert_eq!(key(&serde_json::from_str(update).unwrap()), 1255273415920453626);
    }
}
