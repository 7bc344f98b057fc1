//! A chat with the conversation itself, with no adapter between, on a clock that the test moves.

use std::sync::Arc;

use engine::Depth;
use jiff::{SignedDuration, Timestamp};
use pipbot::internals::chat::{
    Context, Conversation, Delivered, Event, EventKind, Key, Message, Quote, Reply, SentMessage,
};
use pipbot::internals::notation::Query;
use pipbot::internals::store::{ChatId, MessageId, PersonId, Store};

pub struct Table {
    pub store: Arc<Store>,
    conversation: Conversation,
    pub chat: ChatId,
    pub person: PersonId,
    pub is_admin: bool,
    pub now: Timestamp,
    pub depth: Depth,
    messages: i32,
    /// The bot's latest message, and the latest buttons.
    pub shown: SentMessage,
    pub keys: Vec<Key>,
    /// All that has been said.
    pub transcript: String,
    pub folder: tempfile::TempDir,
}

impl Table {
    pub fn private() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(&folder.path().join("pipbot.db")).unwrap());
        Self {
            conversation: Conversation::new(store.clone(), "pip_bot", None),
            store,
            chat: ChatId(7),
            person: PersonId(7),
            is_admin: false,
            now: "2027-03-01T09:00Z".parse().unwrap(),
            depth: Depth::Full,
            messages: 0,
            shown: SentMessage { id: MessageId(0), has_picture: false },
            keys: Vec::new(),
            transcript: String::new(),
            folder,
        }
    }

    pub fn group() -> Self {
        Self { chat: ChatId(-100), ..Self::private() }
    }

    pub fn say(&mut self, text: &str) -> String {
        self.write(text, None)
    }

    /// Replies to the bot's latest message.
    pub fn reply(&mut self, text: &str) -> String {
        self.write(text, Some(Quote { id: self.shown.id, text: None }))
    }

    pub fn write(&mut self, text: &str, reply_to: Option<Quote>) -> String {
        self.messages += 1;
        self.transcript += &format!("\n>>> {text}\n");
        self.happen(EventKind::Message(Message {
            id: MessageId(self.messages),
            text: text.to_owned(),
            edited: false,
            reply_to,
        }))
    }

    /// Edits the message that came just before the bot's latest.
    pub fn edit(&mut self, text: &str) -> String {
        self.happen(EventKind::Message(Message {
            id: MessageId(self.shown.id.0 - 1),
            text: text.to_owned(),
            edited: true,
            reply_to: None,
        }))
    }

    pub fn press(&mut self, label: &str) -> String {
        let key = self
            .keys
            .iter()
            .find(|key| key.label.contains(label))
            .unwrap_or_else(|| panic!("no {label} among {:?}", self.keys));
        self.press_key(&key.clone())
    }

    pub fn press_key(&mut self, key: &Key) -> String {
        self.transcript += &format!("\n>>> [{}]\n", key.label);
        self.happen(EventKind::Press { id: String::new(), on: Some(self.shown), data: key.data.clone() })
    }

    pub fn wait(&mut self, seconds: i64) -> String {
        self.now += SignedDuration::from_secs(seconds);
        self.happen(EventKind::Tick)
    }

    /// The person's last position.
    pub fn followed(&self) -> Option<Query> {
        self.store.read(|db| db.followed(self.person)).unwrap().map(|game| game.query)
    }

    /// Returns all that the bot says, as plain text.
    pub fn happen(&mut self, kind: EventKind) -> String {
        let event = Event { chat: self.chat, topic: None, person: self.person, at: self.now, kind };
        let moment = Context {
            now: self.now,
            depth: self.depth,
            is_admin: self.is_admin && self.conversation.needs_admin(&event),
        };
        let outcome = self.conversation.handle(&event, moment, &mut drop).unwrap();
        self.store.write(|db| outcome.commit(db)).unwrap();
        let mut said = outcome.toast.map(|toast| format!("(toast) {toast}\n")).unwrap_or_default();
        for outgoing in outcome.replies {
            let (text, poll) = self.show(outgoing.reply);
            said += &text;
            let delivered = Delivered { message: self.shown, poll };
            outgoing
                .memo
                .into_iter()
                .for_each(|memo| self.store.write(|db| memo.record(db, self.chat, &delivered, self.now)).unwrap());
        }
        self.transcript += &said;
        said
    }

    fn show(&mut self, reply: Reply) -> (String, Option<String>) {
        let edited = if let Reply::Edit { on, .. } = reply { Some(on.id) } else { None };
        self.messages += i32::from(edited.is_none());
        self.shown = SentMessage { id: edited.unwrap_or(MessageId(self.messages)), has_picture: false };
        match reply {
            Reply::Send { post, .. } | Reply::Edit { post, .. } => {
                self.shown.has_picture = post.picture.is_some();
                assert!(post.text.length() <= if self.shown.has_picture { 1024 } else { 4096 });
                let tables = post.text.markup().split("<pre>").skip(1).filter_map(|rest| rest.split("</pre>").next());
                assert!(
                    tables.flat_map(str::lines).all(|line| line.chars().count() <= 34),
                    "a wide table in {:?}",
                    post.text
                );
                assert!(post.keys.iter().flatten().all(|key| key.data.len() <= 64));
                let marks = [(edited.is_some(), "(edit) "), (self.shown.has_picture, "(picture) ")]
                    .map(|(is, mark)| if is { mark } else { "" });
                let rows = post
                    .keys
                    .iter()
                    .map(|row| row.iter().map(|key| format!("[{}]", key.label)).collect::<String>() + "\n");
                let text = format!("{}{}\n{}", marks.concat(), post.text.plain(), rows.collect::<String>());
                if !post.keys.is_empty() {
                    self.keys = post.keys.concat();
                }
                (text, None)
            }
            Reply::Poll { question, options, .. } => {
                (format!("(poll) {question} {options:?}\n"), Some(format!("poll{}", self.messages)))
            }
            Reply::File { content, .. } => (content, None),
            Reply::ClosePoll(_) | Reply::Editor { .. } => (String::new(), None),
        }
    }
}

/// Asserts that a text has some words, and shows the text if not.
#[track_caller]
pub fn has(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "no «{words}» in:\n{}", text.as_ref());
}
