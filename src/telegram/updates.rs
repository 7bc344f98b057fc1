//! An update in the conversation's terms.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use jiff::Timestamp;
use teloxide::types::{self as tg, Update, UpdateKind};

use crate::chat::{Event, EventKind, Message, Quote, SentMessage};
use crate::store::{ChatId, MessageId, PersonId, Vote};

pub const WANTED: [tg::AllowedUpdate; 6] = {
    use tg::AllowedUpdate::*;
    [Message, EditedMessage, CallbackQuery, PollAnswer, InlineQuery, MyChatMember]
};

pub struct InlineQuery {
    pub id: tg::InlineQueryId,
    pub person: PersonId,
    pub text: String,
}

pub enum Incoming {
    Event(Event),
    Vote(Vote),
    Inline(InlineQuery),
    /// A press that can only be acknowledged.
    Stray(String),
}

/// What tells an update from all others. Its number alone does not: numbering starts anew with another token.
pub fn identity(update: &Update) -> i64 {
    let detail = match &update.kind {
        UpdateKind::Message(message) | UpdateKind::EditedMessage(message) => {
            format!("{} {} {:?}", message.chat.id, message.id, message.text())
        }
        UpdateKind::CallbackQuery(press) => press.id.0.clone(),
        UpdateKind::PollAnswer(answer) => answer.poll_id.0.clone(),
        _ => String::new(),
    };
    BuildHasherDefault::<DefaultHasher>::default().hash_one((update.id.0, detail)) as i64
}

/// `None` for what does not concern the bot `me`.
pub fn translate(update: Update, me: tg::UserId, now: Timestamp) -> Option<Incoming> {
    let person = |user: &tg::User| PersonId(user.id.0 as i64);
    Some(match update.kind {
        UpdateKind::Message(message) => Incoming::Event(from_message(&message, false, me, now)?),
        UpdateKind::EditedMessage(message) => Incoming::Event(from_message(&message, true, me, now)?),
        UpdateKind::CallbackQuery(press) => {
            let Some(message) = &press.message else { return Some(Incoming::Stray(press.id.0)) };
            let (chat, message) = (ChatId(message.chat().id.0), message.regular_message());
            let on = message
                .map(|message| SentMessage { id: MessageId(message.id.0), has_picture: message.photo().is_some() });
            let kind = EventKind::Press { id: press.id.0, on, data: press.data.unwrap_or_default() };
            Incoming::Event(Event { chat, topic: message.and_then(topic), person: person(&press.from), at: now, kind })
        }
        UpdateKind::PollAnswer(answer) => {
            // An anonymous admin votes as the group, and is not ranked.
            let tg::MaybeAnonymousUser::User(user) = &answer.voter else { return None };
            let option = *answer.option_ids.first().filter(|_| !user.is_bot)?;
            Incoming::Vote(Vote {
                poll: answer.poll_id.0,
                person: person(user),
                name: user.full_name(),
                option,
                at: now,
            })
        }
        UpdateKind::InlineQuery(query) => {
            Incoming::Inline(InlineQuery { person: person(&query.from), id: query.id, text: query.query })
        }
        UpdateKind::MyChatMember(change) if !change.chat.is_channel() => {
            let kind = match (change.old_chat_member.is_present(), change.new_chat_member.is_present()) {
                (_, false) => EventKind::Removed,
                (false, true) => EventKind::Joined,
                (true, true) => return None,
            };
            Incoming::Event(Event::impersonal(ChatId(change.chat.id.0), now, kind))
        }
        _ => return None,
    })
}

/// Replies in a group without topics have a thread too, which must not be passed on.
fn topic(message: &tg::Message) -> Option<i32> {
    message.thread_id.filter(|_| message.is_topic_message).map(|thread| thread.0.0)
}

fn text(message: &tg::Message) -> Option<String> {
    message.text().or(message.caption()).map(str::to_owned)
}

fn from_message(message: &tg::Message, edited: bool, me: tg::UserId, now: Timestamp) -> Option<Event> {
    let chat = ChatId(message.chat.id.0);
    if let Some(to) = message.migrate_to_chat_id() {
        return Some(Event::impersonal(chat, now, EventKind::Migrated(ChatId(to.0))));
    }
    if let Some(from) = message.migrate_from_chat_id() {
        return Some(Event::impersonal(ChatId(from.0), now, EventKind::Migrated(chat)));
    }
    let is_mine = |user: &Option<tg::User>| user.as_ref().is_some_and(|user| user.id == me);
    // Every message in a topic is a reply to the one that opened it.
    let quoted = message.reply_to_message().filter(|quoted| quoted.forum_topic_created().is_none());
    let reply_to = quoted.map(|quoted| Quote {
        id: MessageId(quoted.id.0),
        text: (!is_mine(&quoted.from)).then(|| text(quoted).unwrap_or_default()),
    });
    let kind = match (text(message), message.web_app_data()) {
        _ if is_mine(&message.via_bot) => return None,
        (_, Some(sent)) => EventKind::Editor(sent.data.clone()),
        (Some(text), _) => EventKind::Message(Message { id: MessageId(message.id.0), text, edited, reply_to }),
        (None, _) if matches!(message.kind, tg::MessageKind::Common(_) | tg::MessageKind::Dice(_)) && !edited => {
            EventKind::Wordless
        }
        (None, _) => return None,
    };
    let sender = message
        .sender_chat
        .as_ref()
        .map(|sender| sender.id.0)
        .or(message.from.as_ref().map(|user| user.id.0 as i64))?;
    let at =
        Timestamp::from_second(message.edit_date().unwrap_or(&message.date).timestamp()).map_or(now, |at| at.min(now));
    Some(Event { chat, topic: topic(message), person: PersonId(sender), at, kind })
}
