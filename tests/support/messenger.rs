//! The two stand-ins as a player sees them, so that one conversation can be held on either.

use serde_json::{Value, json};

use super::server::{self, Call, Telegram};
use super::vk::{self, Post, Vk};

/// One of the bot's messages.
#[derive(Clone, Debug)]
pub struct Seen<T> {
    pub id: i64,
    pub text: String,
    pub has_picture: bool,
    /// Of its buttons, or of a poll's options.
    pub labels: Vec<String>,
    /// The content of its document.
    pub file: String,
    raw: T,
}

pub trait Messenger: Sized {
    type Raw: Clone;
    const GROUP: i64;

    fn start() -> Self;
    /// What makes the bot use it.
    fn settings(&self) -> [(&str, &str); 2];
    /// Waits until the bot has taken all that has happened.
    fn settle(&self);
    /// How a player calls the bot in a group.
    fn mention() -> String;
    fn make_admin(&self, person: i64);
    fn add_bot(&self, chat: i64);
    fn say(&self, chat: i64, person: i64, text: &str) -> Value;
    fn reply(&self, to: &Seen<Self::Raw>, person: i64, text: &str);
    /// Replies to a person's message, which is one that [`Self::say`] has returned.
    fn answer(&self, chat: i64, to: Value, person: i64, text: &str);
    fn edit(&self, message: Value, text: &str);
    fn send_file(&self, person: i64, name: &str, bytes: &[u8]);
    fn next_in(&self, chat: i64) -> Seen<Self::Raw>;
    /// Finds the button or the option, presses it, and returns the note that the presser gets.
    fn press(&self, on: &Seen<Self::Raw>, person: i64, label: &str) -> String;

    fn ask(&self, chat: i64, person: i64, text: &str) -> Seen<Self::Raw> {
        self.say(chat, person, text);
        self.next_in(chat)
    }

    /// Passes over the bot's messages until one has these words.
    fn until(&self, chat: i64, words: &str) -> Seen<Self::Raw> {
        std::iter::repeat_with(|| self.next_in(chat)).find(|seen| seen.text.contains(words)).unwrap()
    }
}

impl Messenger for Telegram {
    type Raw = Call;
    const GROUP: i64 = -100;

    fn start() -> Self {
        Self::start()
    }

    fn settings(&self) -> [(&str, &str); 2] {
        [("TELOXIDE_TOKEN", server::TOKEN), ("TELOXIDE_API_URL", &self.url)]
    }

    fn settle(&self) {
        self.settle();
    }

    fn mention() -> String {
        format!("@{}", server::NAME)
    }

    fn make_admin(&self, person: i64) {
        self.core.state().admins.push(person);
    }

    fn add_bot(&self, chat: i64) {
        self.membership(chat, true);
    }

    fn say(&self, chat: i64, person: i64, text: &str) -> Value {
        self.say(chat, person, text)
    }

    fn reply(&self, to: &Seen<Call>, person: i64, text: &str) {
        self.post(to.raw.chat(), person, json!({"text": text, "reply_to_message": to.raw.result}));
    }

    fn answer(&self, chat: i64, to: Value, person: i64, text: &str) {
        self.post(chat, person, json!({"text": text, "reply_to_message": to}));
    }

    fn edit(&self, mut message: Value, text: &str) {
        message["text"] = text.into();
        self.update("edited_message", message);
    }

    fn send_file(&self, person: i64, name: &str, bytes: &[u8]) {
        self.post(person, person, json!({"document": self.document(name, bytes)}));
    }

    fn next_in(&self, chat: i64) -> Seen<Call> {
        let call = self.next_in(chat);
        let rows = call.fields["reply_markup"]["inline_keyboard"].as_array().into_iter().flatten();
        let keys = rows.chain([&call.fields["options"]]).filter_map(Value::as_array).flatten();
        Seen {
            id: call.result["message_id"].as_i64().unwrap_or_default(),
            text: call.text(),
            has_picture: call.result["photo"].is_array(),
            labels: keys.map(|key| key["text"].as_str().unwrap().to_owned()).collect(),
            file: call.file.clone(),
            raw: call,
        }
    }

    fn press(&self, on: &Seen<Call>, person: i64, label: &str) -> String {
        if on.raw.method != "sendpoll" {
            return self.press(&on.raw, person, label).text();
        }
        let option = on.labels.iter().position(|option| option.contains(label));
        self.vote(&on.raw, person, on.raw.fields["correct_option_id"] == option.unwrap());
        String::new()
    }
}

impl From<Post> for Seen<Post> {
    fn from(post: Post) -> Self {
        Self {
            id: post.id,
            text: post.text.replace('\u{2060}', ""),
            has_picture: post.attachment.starts_with("photo"),
            labels: post.keys().concat().into_iter().map(|(label, _)| label).collect(),
            file: post.file.clone(),
            raw: post,
        }
    }
}

impl Messenger for Vk {
    type Raw = Post;
    const GROUP: i64 = vk::CHAT;

    fn start() -> Self {
        Self::start()
    }

    fn settings(&self) -> [(&str, &str); 2] {
        [("PIPBOT_VK_TOKEN", vk::TOKEN), ("PIPBOT_VK_API_URL", &self.url)]
    }

    fn settle(&self) {
        self.settle();
    }

    fn mention() -> String {
        format!("[club{}|Бот нардов],", vk::COMMUNITY)
    }

    fn make_admin(&self, person: i64) {
        self.state().admins.extend([person, -vk::COMMUNITY]);
    }

    fn add_bot(&self, chat: i64) {
        self.membership(chat, true);
    }

    fn say(&self, chat: i64, person: i64, text: &str) -> Value {
        self.say(chat, person, text)
    }

    fn reply(&self, to: &Seen<Post>, person: i64, text: &str) {
        let quoted = self.state().message(to.raw.peer, to.id).cloned();
        self.post(to.raw.peer, person, json!({"text": text, "reply_message": quoted}));
    }

    fn answer(&self, chat: i64, to: Value, person: i64, text: &str) {
        self.post(chat, person, json!({"text": text, "reply_message": to}));
    }

    fn edit(&self, mut message: Value, text: &str) {
        message["text"] = text.into();
        self.event("message_edit", message);
    }

    fn send_file(&self, person: i64, name: &str, bytes: &[u8]) {
        self.post(person, person, json!({"attachments": [self.document(name, bytes)]}));
    }

    fn next_in(&self, chat: i64) -> Seen<Post> {
        self.next_in(chat).into()
    }

    /// Looks through the screens as a player would: by the series that begins alike, else page by page.
    fn press(&self, on: &Seen<Post>, person: i64, label: &str) -> String {
        let mut screen = on.clone();
        for _ in 0..5 {
            if screen.labels.iter().any(|key| key.contains(label) && !key.contains('…') || key == label) {
                break;
            }
            let is_series = |key: &&String| key.contains('…') && key.chars().next() == label.chars().next();
            let is_turn = |key: &&String| key.ends_with('▸') || key.starts_with('◂');
            let onward = screen.labels.iter().find(is_series).or(screen.labels.iter().find(is_turn));
            let Some(onward) = onward else { break };
            self.press(&screen.raw, person, onward);
            screen = self.next_in(on.raw.peer).into();
            assert_eq!((screen.id, &screen.text, screen.has_picture), (on.id, &on.text, on.has_picture));
        }
        self.press(&screen.raw, person, label)
    }
}
