//! What people do on VK, as events.

use serde_json::{Value, json};

use super::state::{COMMUNITY, Post};
use super::{Vk, eventually};

impl Vk {
    pub fn event(&self, kind: &str, object: Value) {
        self.state().add_event(kind, object);
        self.core.news.notify_waiters();
    }

    /// VK may give an event twice.
    pub fn repeat_event(&self) {
        let mut state = self.state();
        let last = state.events.back().cloned();
        state.events.extend(last);
        self.core.news.notify_waiters();
    }

    /// Keeps a file, and returns the address that it can be fetched from.
    pub fn link(&self, bytes: &[u8]) -> String {
        format!("{}/files/{}", self.url, self.state().keep(bytes.to_vec()))
    }

    pub fn document(&self, name: &str, bytes: &[u8]) -> Value {
        let ending = name.rsplit('.').next();
        json!({"type": "doc", "doc": {"title": name, "ext": ending, "size": bytes.len(), "url": self.link(bytes)}})
    }

    /// Sends a message with the fields of `content`.
    pub fn post(&self, peer: i64, person: i64, content: Value) -> Value {
        let message = self.state().add_message(peer, person, &content, self.core.clock.now());
        let client = json!({"button_actions": ["text", "callback", "open_link"], "inline_keyboard": true});
        self.event("message_new", json!({"message": message, "client_info": client}));
        message
    }

    pub fn say(&self, peer: i64, person: i64, text: &str) -> Value {
        self.post(peer, person, json!({"text": text}))
    }

    /// Says something and waits for the next thing that the bot does in that chat.
    pub fn ask(&self, peer: i64, person: i64, text: &str) -> Post {
        self.say(peer, person, text);
        self.next_in(peer)
    }

    /// Presses the button whose label has these words, and returns the note that the bot answers with.
    pub fn press(&self, on: &Post, person: i64, label: &str) -> String {
        let keys = on.keys().concat();
        let key = keys.iter().find(|(words, _)| words.contains(label));
        let payload: Value = serde_json::from_str(&key.unwrap_or_else(|| panic!("no {label} in {keys:?}")).1).unwrap();
        let id = self.start_press(on.peer, on.id, person, &payload);
        eventually(|| self.state().presses[&id].clone())
    }

    /// Presses a button of a message without waiting. Returns the press's id.
    pub fn start_press(&self, peer: i64, message: i64, person: i64, payload: &Value) -> String {
        let event = format!("press{}", self.state().presses.len());
        let id = format!("{peer} {person} {event}");
        self.state().presses.insert(id.clone(), None);
        self.event(
            "message_event",
            json!({"user_id": person, "peer_id": peer, "event_id": event, "payload": payload, "conversation_message_id": message}),
        );
        id
    }

    /// The bot is added to a chat, or removed from it.
    pub fn membership(&self, peer: i64, present: bool) {
        let kind = if present { "chat_invite_user" } else { "chat_kick_user" };
        self.post(peer, 1, json!({"action": {"type": kind, "member_id": -COMMUNITY}}));
    }
}
