//! What happened on VK before the stand-in started, for a bot that wakes up on an old database.

use serde_json::{Value, json};

use super::state::COMMUNITY;
use super::{Vk, eventually};

impl Vk {
    /// Makes a peer's first `count` messages the bot's own, so that it may edit them and new ones are numbered after.
    pub fn remember(&self, peer: i64, count: usize) {
        for _ in 0..count {
            self.state().add_message(peer, -COMMUNITY, &json!({}), self.core.clock.now());
        }
    }

    /// Numbers the long poll's events from `ts`.
    pub fn count_events_from(&self, ts: usize) {
        self.state().first_ts = ts;
    }

    /// Presses a button of an old message by its payload, and returns the note that the bot answers with.
    pub fn press_payload(&self, peer: i64, message: i64, person: i64, payload: &Value) -> String {
        let event = format!("old{}", self.state().presses.len());
        let id = format!("{peer} {person} {event}");
        self.state().presses.insert(id.clone(), None);
        let press = json!({
            "user_id": person, "peer_id": peer, "event_id": event, "payload": payload, "conversation_message_id": message,
        });
        self.event("message_event", press);
        eventually(|| self.state().presses[&id].clone())
    }
}
