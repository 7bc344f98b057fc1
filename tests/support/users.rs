//! What people do in Telegram, as updates.

use serde_json::{Value, json};

use super::server::{CHANNEL, Call, Telegram, chat, me};

fn user(id: i64) -> Value {
    json!({"id": id, "is_bot": false, "first_name": format!("Player{id}")})
}

impl Telegram {
    fn next_id(&self) -> i64 {
        let mut state = self.core.state();
        state.last_id += 1;
        state.last_id
    }

    pub fn update(&self, kind: &str, content: Value) {
        self.raw_update(kind, &content.to_string());
    }

    /// An update whose content is written out by the test.
    pub fn raw_update(&self, kind: &str, content: &str) {
        let mut state = self.core.state();
        state.last_id += 1;
        let id = state.last_id;
        state.updates.push_back((id, format!(r#"{{"update_id":{id},"{kind}":{content}}}"#)));
        self.core.news.notify_waiters();
    }

    fn keep(&self, bytes: &[u8]) -> String {
        let id = format!("file{}", self.next_id());
        self.core.state().files.insert(id.clone(), bytes.to_vec());
        id
    }

    /// The `photo` field of a message that has this picture, which can then be fetched.
    pub fn photo(&self, bytes: &[u8]) -> Value {
        json!([
            {"file_id": "thumbnail", "file_unique_id": "t", "width": 90, "height": 68, "file_size": 1},
            {"file_id": self.keep(bytes), "file_unique_id": "u", "width": 1280, "height": 960, "file_size": bytes.len()},
        ])
    }

    /// The `document` field of a message that has this file, which can then be fetched.
    pub fn document(&self, name: &str, bytes: &[u8]) -> Value {
        json!({"file_id": self.keep(bytes), "file_unique_id": "u", "file_name": name, "file_size": bytes.len()})
    }

    /// A message with the fields of `content`, not yet sent.
    pub fn message(&self, chat_id: i64, person: i64, content: Value) -> Value {
        let mut message = json!({"message_id": self.next_id(), "date": self.core.clock.now().as_second(), "chat": chat(chat_id), "from": user(person)});
        message.as_object_mut().unwrap().extend(content.as_object().unwrap().clone());
        message
    }

    pub fn post(&self, chat: i64, person: i64, content: Value) -> Value {
        let message = self.message(chat, person, content);
        self.update("message", message.clone());
        message
    }

    pub fn say(&self, chat: i64, person: i64, text: &str) -> Value {
        self.post(chat, person, json!({"text": text}))
    }

    /// A post in the channel, which has no author.
    pub fn publish(&self, text: &str) {
        let date = self.core.clock.now().as_second();
        let post = json!({"message_id": self.next_id(), "date": date, "chat": chat(CHANNEL), "sender_chat": chat(CHANNEL), "text": text});
        self.update("channel_post", post);
    }

    /// Says something and waits for the next thing that the bot does in that chat.
    pub fn ask(&self, chat: i64, person: i64, text: &str) -> Call {
        self.say(chat, person, text);
        self.next_in(chat)
    }

    /// Presses the button whose label has these words, and returns the bot's answer to the press.
    pub fn press(&self, on: &Call, person: i64, label: &str) -> Call {
        let data_of = |message: &Call, label: &str| {
            let rows = message.fields["reply_markup"]["inline_keyboard"].as_array().unwrap();
            let mut keys = rows.iter().flat_map(|row| row.as_array().unwrap());
            let key = keys.find(|key| key["text"].as_str().unwrap().contains(label))?;
            Some(key["callback_data"].as_str().unwrap().to_owned())
        };
        let behind_more = || {
            self.press_data(on, person, &data_of(on, "▸")?);
            data_of(&self.next_in(on.chat()), label)
        };
        self.press_data(on, person, &data_of(on, label).or_else(behind_more).expect("such a button"))
    }

    pub fn press_data(&self, on: &Call, person: i64, data: &str) -> Call {
        self.press_on(&on.result, person, data)
    }

    pub fn press_on(&self, message: &Value, person: i64, data: &str) -> Call {
        let id = self.start_press(message, person, data);
        self.expect(|call| call.fields["callback_query_id"] == id)
    }

    /// Presses without waiting. Returns the press's id.
    pub fn start_press(&self, message: &Value, person: i64, data: &str) -> String {
        let id = format!("press{}", self.next_id());
        self.update(
            "callback_query",
            json!({"id": id, "from": user(person), "message": message, "chat_instance": "1", "data": data}),
        );
        id
    }

    pub fn vote(&self, poll: &Call, person: i64, right: bool) {
        let option = poll.fields["correct_option_id"].as_u64().unwrap();
        let option = if right { option } else { u64::from(option == 0) };
        self.update(
            "poll_answer",
            json!({"poll_id": poll.result["poll"]["id"], "user": user(person), "option_ids": [option]}),
        );
    }

    pub fn type_inline(&self, person: i64, id: &str, text: &str) {
        self.update("inline_query", json!({"id": id, "from": user(person), "query": text, "offset": ""}));
    }

    /// The bot is added to a chat, or removed from it.
    pub fn membership(&self, chat_id: i64, present: bool) {
        let member = |present| json!({"status": if present { "member" } else { "left" }, "user": me()});
        let date = self.core.clock.now().as_second();
        let change = json!({"chat": chat(chat_id), "from": user(1), "date": date, "old_chat_member": member(!present), "new_chat_member": member(present)});
        self.update("my_chat_member", change);
    }
}
