//! The Bot API's objects, with only the fields that the bot uses. All else is passed over unread, so nothing that
//! Telegram adds can make an update unreadable.

use std::fmt;

use serde::de::{IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer};

use crate::store::{Address, Venue};

/// Groups and channels have negative ids.
pub fn address(id: i64) -> Address {
    Address { id: id.to_string(), is_group: id < 0 }
}

pub fn number(address: &Address) -> i64 {
    address.id.parse().unwrap_or_default()
}

/// Something that a person has written. Half a surrogate pair in it becomes `�`, where a `String` would be an error.
#[derive(Clone, Debug, Default)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Lossy;
        impl Visitor<'_> for Lossy {
            type Value = Text;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a string")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Text, E> {
                Ok(Text(String::from_utf8_lossy(bytes).into_owned()))
            }
        }
        deserializer.deserialize_bytes(Lossy)
    }
}

/// A field of which only the presence matters.
type Mark = Option<IgnoredAny>;

#[derive(Deserialize)]
pub struct UpdateId {
    pub update_id: u32,
}

#[derive(Deserialize)]
pub struct Update {
    pub update_id: u32,
    pub message: Option<Message>,
    pub edited_message: Option<Message>,
    pub channel_post: Option<Message>,
    pub edited_channel_post: Option<Message>,
    pub callback_query: Option<Press>,
    pub poll_answer: Option<PollAnswer>,
    pub poll: Option<Poll>,
    pub inline_query: Option<InlineQuery>,
    pub my_chat_member: Option<Membership>,
}

#[derive(Deserialize)]
pub struct Chat {
    pub id: i64,
    #[serde(rename = "type", default)]
    kind: String,
    title: Option<Text>,
}

impl Chat {
    pub fn is_channel(&self) -> bool {
        self.kind == "channel"
    }

    pub fn venue(&self) -> Option<Box<Venue>> {
        let title = self.title.clone().unwrap_or_default().0;
        (self.id < 0).then(|| Venue { title, is_channel: self.is_channel() }.into())
    }
}

#[derive(Deserialize)]
pub struct User {
    pub id: i64,
    #[serde(default)]
    pub is_bot: bool,
    #[serde(default)]
    first_name: Text,
    last_name: Option<Text>,
    pub username: Option<String>,
}

impl User {
    pub fn full_name(&self) -> String {
        match &self.last_name {
            Some(last) => format!("{} {}", self.first_name.0, last.0),
            None => self.first_name.0.clone(),
        }
    }
}

/// `Quoted` is what the message that it replies to is read as, which ends the nesting.
#[derive(Deserialize)]
pub struct Message<Quoted = Box<Message<IgnoredAny>>> {
    pub message_id: i32,
    /// 0 for a message that the bot can no longer reach.
    #[serde(default)]
    pub date: i64,
    pub edit_date: Option<i64>,
    pub chat: Chat,
    pub from: Option<User>,
    pub sender_chat: Option<Chat>,
    pub via_bot: Option<User>,
    pub message_thread_id: Option<i32>,
    #[serde(default)]
    pub is_topic_message: bool,
    /// It is a channel's post, copied to the group that holds its comments.
    #[serde(default)]
    pub is_automatic_forward: bool,
    pub reply_to_message: Option<Quoted>,
    pub external_reply: Mark,
    pub quote: Option<TextQuote>,
    pub text: Option<Text>,
    pub caption: Option<Text>,
    pub media_group_id: Option<String>,
    #[serde(default)]
    pub photo: Vec<PhotoSize>,
    pub document: Option<Document>,
    pub animation: Mark,
    pub web_app_data: Option<WebAppData>,
    pub migrate_to_chat_id: Option<i64>,
    pub migrate_from_chat_id: Option<i64>,
    pub forum_topic_created: Mark,
    forum_topic_edited: Mark,
    left_chat_member: Mark,
    pinned_message: Mark,
    message_auto_delete_timer_changed: Mark,
    chat_background_set: Mark,
    write_access_allowed: Mark,
}

impl<Quoted> Message<Quoted> {
    /// Whether it is one of Telegram's notices that must be neither answered nor taken as a sign that the bot is there.
    pub fn is_notice(&self) -> bool {
        [
            self.forum_topic_created,
            self.forum_topic_edited,
            self.left_chat_member,
            self.pinned_message,
            self.message_auto_delete_timer_changed,
            self.chat_background_set,
            self.write_access_allowed,
        ]
        .iter()
        .any(Option::is_some)
    }
}

#[derive(Deserialize)]
pub struct TextQuote {
    pub text: Text,
}

#[derive(Deserialize)]
pub struct PhotoSize {
    pub file_id: String,
    pub width: u32,
    pub height: u32,
    pub file_size: Option<u64>,
}

#[derive(Deserialize)]
pub struct Document {
    pub file_id: String,
    pub file_name: Option<Text>,
    pub mime_type: Option<Text>,
    pub file_size: Option<u64>,
}

#[derive(Deserialize)]
pub struct WebAppData {
    pub data: Text,
}

#[derive(Deserialize)]
pub struct Press {
    pub id: String,
    pub from: User,
    pub message: Option<Message<IgnoredAny>>,
    #[serde(default)]
    pub data: Text,
}

#[derive(Deserialize)]
pub struct PollAnswer {
    pub poll_id: String,
    pub user: Option<User>,
    pub voter_chat: Mark,
    #[serde(default)]
    pub option_ids: Vec<u8>,
}

#[derive(Deserialize)]
pub struct Poll {
    pub id: String,
    #[serde(default)]
    pub question: Text,
    #[serde(default)]
    pub options: Vec<TextQuote>,
}

#[derive(Deserialize)]
pub struct InlineQuery {
    pub id: String,
    pub from: User,
    pub query: Text,
}

#[derive(Deserialize)]
pub struct Membership {
    pub chat: Chat,
    pub from: Option<User>,
    pub old_chat_member: Member,
    pub new_chat_member: Member,
}

#[derive(Deserialize)]
pub struct Member {
    pub status: String,
    /// Only said of a restricted one.
    is_member: Option<bool>,
}

impl Member {
    pub fn is_present(&self) -> bool {
        self.is_member.unwrap_or(!matches!(self.status.as_str(), "left" | "kicked"))
    }
}

/// The answer to a send.
#[derive(Deserialize)]
pub struct Sent {
    pub message_id: i32,
    pub photo: Mark,
    pub poll: Option<Poll>,
}

#[derive(Deserialize)]
pub struct StoredFile {
    pub file_path: Option<String>,
    pub file_size: Option<u64>,
}
