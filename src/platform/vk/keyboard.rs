//! Keyboards, and what their buttons carry. Old messages keep their buttons, so a [`Payload`] may not change.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::text;
use crate::chat::{Button, Conversation, Keyboard, Menu};
use crate::render::Language;

const MAX_LABEL: usize = 40;
/// The commands under the input field, where Telegram has its menu. `/help` lists the rest.
const MENU: [&str; 8] = ["game", "rules", "quiz", "train", "learn", "stats", "settings", "help"];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Payload {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub data: String,
    /// A press comes without its message, so the button has to tell this.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub picture: bool,
    /// The command of a button of the menu, or of VK's own «Начать».
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// A client with no callback buttons posts the button's label as a message, with the button's own payload in here.
    #[serde(skip_serializing)]
    payload: Value,
}

impl Payload {
    /// VK gives one as JSON, or as a string of that.
    pub fn read(payload: &Value) -> Self {
        payload.as_str().map_or_else(|| Self::deserialize(payload), serde_json::from_str).unwrap_or_default()
    }

    /// The payload of the callback button that this message stands for, if it stands for one.
    pub fn of_unsupported_button(&self) -> Option<Self> {
        (self.command.as_deref() == Some("not_supported_button")).then(|| Self::read(&self.payload))
    }

    fn button(&self, kind: &str, label: &str) -> Value {
        json!({"action": {"type": kind, "label": text::cut(label, MAX_LABEL), "payload": json!(self).to_string()}})
    }
}

/// The buttons under a message. An edit with none removes those that were there.
pub fn inline(buttons: &Keyboard, has_picture: bool) -> Option<Value> {
    let button = |button: &Button| {
        Payload { data: button.data.clone(), picture: has_picture, ..Payload::default() }
            .button("callback", &button.label)
    };
    let rows = buttons.iter().map(|row| row.iter().map(button).collect::<Value>());
    (!buttons.is_empty()).then(|| json!({"inline": true, "buttons": rows.collect::<Value>()}))
}

/// The keyboard under the input field, in Russian like Telegram's menu. A link is a label and an address to put first.
pub fn menu(link: Option<(&str, &str)>) -> Value {
    let commands = Conversation::menu(Language::default(), Menu::Private { has_app: false });
    let button = |wanted: &&str| {
        let (name, text) = commands.iter().find(|(name, _)| name == wanted)?;
        Some(Payload { command: Some((*name).to_owned()), ..Payload::default() }.button("text", &text.plain()))
    };
    let buttons: Vec<_> = MENU.iter().filter_map(button).collect();
    let link = link.map(|(label, url)| json!([{"action": {"type": "open_link", "label": label, "link": url}}]));
    json!({"one_time": false, "buttons": link.into_iter().chain(buttons.chunks(2).map(Value::from)).collect::<Value>()})
}
