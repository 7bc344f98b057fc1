//! All that the stand-in for VK knows.

use std::collections::{BTreeMap, HashMap, VecDeque};

use jiff::Timestamp;
use serde_json::{Value, json};

pub const TOKEN: &str = "vk1.a.stand-in_SECRET-token";
/// What each long poll key begins with.
pub const KEY: &str = "pollSECRET";
pub const NAME: &str = "pip_bot";
pub const COMMUNITY: i64 = 4242;
/// The first group chat.
pub const CHAT: i64 = 2_000_000_001;
const EVENTS_A_POLL: usize = 100;

pub type Fields = HashMap<String, String>;

/// One of the bot's messages, as it was sent or edited.
#[derive(Clone, Debug)]
pub struct Post {
    pub peer: i64,
    pub id: i64,
    pub is_edit: bool,
    pub text: String,
    pub attachment: String,
    /// The content of an attached document.
    pub file: String,
    pub keyboard: Value,
    pub fields: Fields,
    pub at: Timestamp,
}

impl Post {
    /// The rows of buttons under it, each with its label and its payload.
    pub fn keys(&self) -> Vec<Vec<(String, String)>> {
        let key =
            |key: &Value| ["label", "payload"].map(|part| key["action"][part].as_str().unwrap().to_owned()).into();
        let rows = self.keyboard["buttons"].as_array().filter(|_| self.keyboard["inline"] == true);
        rows.into_iter().flatten().map(|row| row.as_array().unwrap().iter().map(key).collect()).collect()
    }
}

pub enum Fault {
    /// One of VK's error codes.
    Error(u32),
    Answer(Value),
    Status(u16),
    Hang,
    Reset,
    /// The call goes through, and its answer is lost.
    Lost,
}

type Faults = Box<dyn FnMut(&str, &Fields) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct State {
    pub(super) url: String,
    /// The events that are still kept, and the place before the first of them.
    pub(super) events: VecDeque<Value>,
    pub(super) first_ts: usize,
    /// The place that the bot has last asked from.
    pub(super) polled: Option<usize>,
    pub(super) key: u32,
    /// Each peer's messages, numbered from 1.
    pub(super) conversations: BTreeMap<i64, Vec<Value>>,
    /// The message that each peer's `random_id` has made.
    pub(super) random_ids: HashMap<(i64, String), i64>,
    /// What people have sent, and what the bot has uploaded.
    pub(super) files: HashMap<String, Vec<u8>>,
    /// The attachments that may be named, each with its file.
    pub(super) saved: HashMap<String, String>,
    pub(super) faults: Option<Faults>,
    /// The calls that VK would have refused.
    pub(super) violations: Vec<String>,
    /// Presses by their ids, with the note that each has been answered with.
    pub(super) presses: HashMap<String, Option<String>>,
    pub posts: Vec<Post>,
    /// The time of each call to a method.
    pub calls: Vec<Timestamp>,
    /// Whether the 21st call in a second is refused.
    pub limits_rate: bool,
    /// The admins of every chat. Unless the community is one, it is not told.
    pub admins: Vec<i64>,
    /// Whether the community itself has made every chat. A document sent to such a chat does not open.
    pub owns_chats: bool,
    pub rights: Vec<&'static str>,
    pub long_poll: Value,
}

impl State {
    pub(super) fn new(url: &str) -> Self {
        let events =
            json!({"message_new": 1, "message_event": 1, "message_edit": 1, "message_allow": 1, "message_deny": 1});
        Self {
            url: url.to_owned(),
            rights: vec!["manage", "messages", "photos", "docs"],
            long_poll: json!({"is_enabled": true, "api_version": "5.199", "events": events}),
            ..Self::default()
        }
    }

    pub(super) fn ts(&self) -> usize {
        self.first_ts + self.events.len()
    }

    pub fn expire_key(&mut self) {
        self.key += 1;
    }

    pub fn lose_events(&mut self) {
        self.first_ts = self.ts();
        self.events.clear();
    }

    pub(super) fn events_after(&mut self, fields: &Fields) -> Value {
        let ts: usize = fields["ts"].parse().unwrap();
        if fields["key"] != format!("{KEY}{}", self.key) {
            return json!({"failed": 2});
        }
        if !(self.first_ts..=self.ts()).contains(&ts) {
            return json!({"failed": 1, "ts": self.ts()});
        }
        self.polled = Some(ts);
        let events: Vec<_> = self.events.range(ts - self.first_ts..).take(EVENTS_A_POLL).collect();
        json!({"ts": (ts + events.len()).to_string(), "updates": events})
    }

    pub(super) fn add_event(&mut self, kind: &str, object: Value) {
        let id = format!("event{}", self.ts());
        self.events
            .push_back(json!({"group_id": COMMUNITY, "type": kind, "event_id": id, "v": "5.199", "object": object}));
    }

    /// Adds a message with the fields of `content` to a conversation.
    pub(super) fn add_message(&mut self, peer: i64, from: i64, content: &Value, at: Timestamp) -> Value {
        let messages = self.conversations.entry(peer).or_default();
        let mut message = json!({
            "date": at.as_second(), "from_id": from, "id": 0, "out": u8::from(from < 0), "peer_id": peer, "text": "",
            "conversation_message_id": messages.len() + 1, "attachments": [], "fwd_messages": [],
        });
        message.as_object_mut().unwrap().extend(content.as_object().unwrap().clone());
        messages.push(message.clone());
        message
    }

    pub fn message(&mut self, peer: i64, id: i64) -> Option<&mut Value> {
        self.conversations.get_mut(&peer)?.get_mut(usize::try_from(id - 1).ok()?)
    }

    /// Returns the name that the bytes are kept under.
    pub(super) fn keep(&mut self, bytes: Vec<u8>) -> String {
        let id = format!("{}", self.files.len() + 1);
        self.files.insert(id.clone(), bytes);
        id
    }
}
