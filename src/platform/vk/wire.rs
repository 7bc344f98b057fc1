//! The parts of VK's objects that the bot reads.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::store::Address;

/// VK's numbers overlap with other messengers', so people and the operator know them with this in front.
pub const PREFIX: &str = "vk:";
/// Peers above this are group chats.
const CHATS: i64 = 2_000_000_000;

pub fn is_chat(peer: i64) -> bool {
    peer > CHATS
}

pub fn address(peer: i64) -> Address {
    Address { id: format!("{PREFIX}{peer}"), is_group: is_chat(peer) }
}

pub fn number(address: &Address) -> i64 {
    address.id.trim_start_matches(PREFIX).parse().unwrap_or_default()
}

/// Reads a flag, which VK writes as `true` or as 1.
pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Value::deserialize(deserializer).map(|flag| flag == true || flag == 1)
}

/// The community that the bot is.
pub struct Community {
    pub id: i64,
    /// What it is mentioned by.
    pub name: String,
    /// The address of its web app.
    pub app_url: Option<String>,
}

impl Community {
    /// Whatever follows it comes as the `ref` of the reader's next message.
    pub fn link(&self) -> String {
        format!("https://vk.me/{}?ref=", self.name)
    }
}

#[derive(Deserialize)]
pub struct Groups {
    pub groups: Vec<Group>,
}

#[derive(Deserialize)]
pub struct Group {
    id: i64,
    screen_name: Option<String>,
}

impl From<Group> for Community {
    fn from(Group { id, screen_name }: Group) -> Self {
        // A mention is taken to end at a full stop. The name by number always works.
        let name = screen_name.filter(|name| !name.is_empty() && !name.contains('.'));
        Self { id, name: name.unwrap_or_else(|| format!("club{id}")), app_url: None }
    }
}

#[derive(Deserialize)]
pub struct Page<T> {
    pub count: usize,
    pub items: Vec<T>,
}

#[derive(Deserialize)]
pub struct Member {
    pub member_id: i64,
    #[serde(default, deserialize_with = "flag")]
    pub is_admin: bool,
    #[serde(default, deserialize_with = "flag")]
    pub is_owner: bool,
}

#[derive(Deserialize)]
pub struct Event<'a> {
    #[serde(rename = "type")]
    pub kind: String,
    #[serde(default)]
    pub event_id: String,
    #[serde(borrow)]
    pub object: &'a RawValue,
}

#[derive(Deserialize)]
pub struct NewMessage {
    pub message: Message,
}

/// A message, be it new, quoted or forwarded.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Message {
    pub peer_id: i64,
    pub from_id: i64,
    pub conversation_message_id: i32,
    pub date: i64,
    pub update_time: Option<i64>,
    pub text: String,
    /// Each is read on its own, so one of a new shape costs no other.
    pub attachments: Vec<Value>,
    pub reply_message: Option<Box<Message>>,
    pub fwd_messages: Vec<Message>,
    pub action: Option<Action>,
    pub payload: Option<Value>,
    #[serde(rename = "ref")]
    pub reference: Option<String>,
    #[serde(deserialize_with = "flag")]
    pub is_cropped: bool,
}

#[derive(Deserialize)]
pub struct Action {
    #[serde(rename = "type")]
    pub kind: String,
    pub member_id: Option<i64>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Attachment {
    Photo {
        photo: Photo,
    },
    Doc {
        doc: Document,
    },
    /// A post that has been shared.
    Wall {
        wall: Message,
    },
    #[serde(alias = "audio", alias = "audio_message", alias = "graffiti")]
    Video,
}

#[derive(Deserialize)]
pub struct Photo {
    pub sizes: Vec<Size>,
    pub orig_photo: Option<Size>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Size {
    pub url: Option<String>,
    /// Some sizes have their address under this older name.
    pub src: Option<String>,
    pub width: u32,
    pub height: u32,
}

#[derive(Deserialize)]
pub struct Document {
    pub url: String,
    pub title: String,
    #[serde(default)]
    pub ext: String,
    pub size: Option<u64>,
}

/// A photo or a document that VK keeps.
#[derive(Deserialize)]
pub struct Saved {
    owner_id: i64,
    id: i64,
    access_key: Option<String>,
}

impl Saved {
    /// What a message attaches it by.
    pub fn name(&self, kind: &str) -> String {
        let key = self.access_key.as_ref().map(|key| format!("_{key}")).unwrap_or_default();
        format!("{kind}{}_{}{key}", self.owner_id, self.id)
    }
}

#[derive(Deserialize)]
pub struct Press {
    #[serde(flatten)]
    pub id: PressId,
    pub conversation_message_id: Option<i32>,
    #[serde(default)]
    pub payload: Value,
}

/// What the answer to a press has to name.
#[derive(Serialize, Deserialize)]
pub struct PressId {
    /// `None` for a press that has come as a message, from a client with no callback buttons.
    pub event_id: Option<String>,
    /// The number of that message.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub posted_as: Option<i32>,
    pub user_id: i64,
    pub peer_id: i64,
}

/// Somebody allows or forbids the community's messages.
#[derive(Deserialize)]
pub struct Consent {
    pub user_id: i64,
}
