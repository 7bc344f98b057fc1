//! A chat with the conversation itself, with no adapter between, on a clock that the test moves.

use std::collections::HashMap;
use std::sync::Arc;

use engine::Depth;
use jiff::{SignedDuration, Timestamp};
use language::Query;
use pipbot::internals::chat::{
    AppAnswer, AppCall, Attachment, AttachmentKind, Button, Capabilities, Context, Conversation, Delivered, DuelNotice,
    Event, EventKind, Keyboard, Message, Offer, Outcome, Outgoing, PendingJob, Profile, Quote, Randomness, Reply,
    SentMessage, Step, callback,
};
use pipbot::internals::platform::telegram::CAPABILITIES;
use pipbot::internals::render::doc::Part;
use pipbot::internals::store::{Address, ChatId, JobId, MessageId, PersonId, Store};
use serde_json::Value;

use crate::support::bot::seed;
use crate::support::vk::Wire;

pub struct Table {
    pub store: Arc<Store>,
    conversation: Conversation,
    pub chat: ChatId,
    pub person: PersonId,
    pub is_admin: bool,
    pub now: Timestamp,
    pub depth: Depth,
    messages: i32,
    /// What has been attached, by handle.
    files: HashMap<String, Vec<u8>>,
    /// The bot's latest message, and the latest buttons.
    pub shown: SentMessage,
    pub keys: Vec<Button>,
    /// Every button that has been sent, with its message, until a test takes them.
    pub offered: Vec<(SentMessage, Button)>,
    /// What other chats are to be told, until a test takes it.
    pub notices: Vec<(ChatId, DuelNotice)>,
    /// All that has been said.
    pub transcript: String,
    pub folder: tempfile::TempDir,
    /// Where it is set, each reply goes to the stand-in for VK, and is read back from there.
    wire: Option<Wire>,
}

impl Table {
    pub fn private() -> Self {
        Self::with(CAPABILITIES)
    }

    /// A private chat on a platform that can do this much.
    pub fn with(capabilities: Capabilities) -> Self {
        let link = Some("https://t.me/pip_bot?start=".to_owned());
        Self::new(Profile { name: "pip_bot".to_owned(), link, capabilities }, None)
    }

    pub fn on_vk(in_group: bool) -> Self {
        let wire = Wire::new(in_group);
        Self { chat: ChatId(if in_group { -100 } else { 7 }), ..Self::new(wire.connect(), Some(wire)) }
    }

    fn new(profile: Profile, wire: Option<Wire>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Arc::new(Store::open(&folder.path().join("pipbot.db")).unwrap());
        Self {
            conversation: Conversation::new(store.clone(), profile, None)
                .with_randomness(Randomness::with_seeded_secrets(seed())),
            store,
            chat: ChatId(7),
            person: PersonId(7),
            is_admin: false,
            now: "2027-03-01T09:00Z".parse().unwrap(),
            depth: Depth::Full,
            messages: 0,
            files: HashMap::new(),
            shown: SentMessage { id: MessageId(0), has_picture: false },
            keys: Vec::new(),
            offered: Vec::new(),
            notices: Vec::new(),
            transcript: String::new(),
            folder,
            wire,
        }
    }

    pub fn group() -> Self {
        Self { chat: ChatId(-100), ..Self::private() }
    }

    /// Every table has the same dice, unless it is given another seed for them.
    pub fn with_dice(self, seed: u64) -> Self {
        Self { conversation: self.conversation.with_randomness(Randomness::with_seeded_secrets(seed)), ..self }
    }

    pub fn say(&mut self, text: &str) -> String {
        self.write(text, None)
    }

    /// Replies to the bot's latest message.
    pub fn reply(&mut self, text: &str) -> String {
        self.write(text, Some(Quote::of_bot(self.shown.id)))
    }

    pub fn write(&mut self, text: &str, reply_to: Option<Quote>) -> String {
        self.messages += 1;
        self.transcript += &format!("\n>>> {text}\n");
        self.happen(EventKind::Message(Message { reply_to, ..Message::new(MessageId(self.messages), text) }))
    }

    /// The number of the person's next message.
    pub fn next_id(&self) -> MessageId {
        MessageId(self.messages + 1)
    }

    /// Edits the message that came just before the bot's latest.
    pub fn edit(&mut self, text: &str) -> String {
        self.edit_message(MessageId(self.shown.id.0 - 1), text)
    }

    pub fn edit_message(&mut self, id: MessageId, text: &str) -> String {
        self.happen(EventKind::Message(Message { edited: true, ..Message::new(id, text) }))
    }

    /// A file that [`Self::work`] can fetch.
    pub fn attachment(&mut self, kind: AttachmentKind, name: &str, bytes: &[u8]) -> Attachment {
        let handle = self.files.len().to_string();
        self.files.insert(handle.clone(), bytes.to_vec());
        Attachment { kind, handle, name: Some(name.to_owned()), size: Some(bytes.len() as u64) }
    }

    /// Sends a picture or a file.
    pub fn attach(&mut self, kind: AttachmentKind, name: &str, bytes: &[u8], caption: &str) -> String {
        let attachment = self.attachment(kind, name, bytes);
        self.attach_all(vec![attachment], caption)
    }

    pub fn attach_all(&mut self, attachments: Vec<Attachment>, caption: &str) -> String {
        self.messages += 1;
        self.transcript += &format!("\n>>> (attachment) {caption}\n");
        self.happen(EventKind::Message(Message { attachments, ..Message::new(MessageId(self.messages), caption) }))
    }

    /// The jobs that are waiting, oldest first.
    pub fn jobs(&self) -> Vec<JobId> {
        let database = rusqlite::Connection::open(self.folder.path().join("pipbot.db")).unwrap();
        let mut ids = database.prepare("SELECT id FROM jobs ORDER BY rowid").unwrap();
        ids.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    /// Sees every job to its end. Returns all that the bot says.
    pub fn work(&mut self) -> String {
        let mut said = String::new();
        while let Some(&id) = self.jobs().first() {
            let job = PendingJob::read(self.store.read(|db| db.job(id)).unwrap().unwrap()).unwrap();
            let mut state = job.new_state();
            for (index, file) in job.attachments().iter().enumerate() {
                state = job.read_file(state, index, &self.files[&file.handle], &Default::default());
            }
            let ending = loop {
                match job.work(state, &mut |_| Ok(())).unwrap() {
                    Step::Again(next) => state = next,
                    Step::Done(output) => break Ok(output),
                }
            };
            let context = Context::new(self.now, self.depth);
            let outcome = self.conversation.finish(job, ending, context).unwrap();
            self.store.write(|db| db.remove_job(id)).unwrap();
            said += &self.deliver(outcome);
        }
        said
    }

    /// The own id of somebody who has this id on the platform.
    pub fn meet(&self, id: i64) -> PersonId {
        let address = Address { id: id.to_string(), is_group: false };
        self.store.write(|db| db.id("table", &address)).unwrap().person()
    }

    /// Turns to further screens of buttons if need be.
    pub fn press(&mut self, label: &str) -> String {
        while !self.keys.iter().any(|key| key.label.contains(label))
            && let Some(more) = self.keys.iter().find(|key| key.label.ends_with('▸')).cloned()
        {
            self.press_key(&more);
        }
        let key = self
            .keys
            .iter()
            .find(|key| key.label.contains(label))
            .unwrap_or_else(|| panic!("no {label} among {:?}", self.keys));
        self.press_key(&key.clone())
    }

    pub fn press_key(&mut self, key: &Button) -> String {
        self.transcript += &format!("\n>>> [{}]\n", key.label);
        self.happen(EventKind::Press { id: String::new(), on: Some(self.shown), data: key.data.clone() })
    }

    /// What the person is offered for an inline query.
    pub fn inline(&self, text: &str) -> Offer {
        let context = Context::new(self.now, self.depth);
        self.conversation.inline(self.person, text, context).unwrap()
    }

    /// Has a person's page wait for a change in a match, for as long as the answer is kept.
    pub fn watch(&self, person: PersonId, id: &str, version: u16) -> AppAnswer {
        let call = AppCall::Match { id: serde_json::from_value(Value::from(id)).unwrap(), after: Some(version) };
        let context = Context::new(self.now, self.depth);
        self.conversation.answer_app(person, &call, context).unwrap().0
    }

    pub fn wait(&mut self, seconds: i64) -> String {
        self.now += SignedDuration::from_secs(seconds);
        self.happen(EventKind::Tick)
    }

    /// The person's last position.
    pub fn followed(&self) -> Option<Query> {
        self.store.read(|db| db.followed(self.person, self.chat)).unwrap().map(|game| game.query)
    }

    /// Returns all that the bot says, as plain text.
    pub fn happen(&mut self, kind: EventKind) -> String {
        let event = Event {
            person: self.person,
            name: format!("Player{}", self.person.0),
            ..Event::impersonal(self.chat, self.now, kind)
        };
        let handle =
            |admin_of| self.conversation.handle(&event, Context { admin_of, ..Context::new(self.now, self.depth) });
        let mut outcome = handle(None).unwrap();
        if self.is_admin && outcome.needs_admin_of.is_some() {
            outcome = handle(outcome.needs_admin_of).unwrap();
        }
        self.deliver(outcome)
    }

    fn deliver(&mut self, outcome: Outcome) -> String {
        self.store.write(|db| outcome.commit(db)).unwrap();
        self.notices.extend(outcome.notices);
        let mut said = outcome.toast.map(|toast| format!("(toast) {toast}\n")).unwrap_or_default();
        for outgoing in outcome.replies {
            let (text, poll) = self.show(outgoing.reply.clone());
            said += &self.through_vk(&outgoing).unwrap_or(text);
            let delivered = Delivered { message: self.shown, poll };
            if let Some(receipt) = outgoing.receipt {
                self.store.write(|db| receipt.record(db, self.chat, &delivered, self.now)).unwrap();
            }
        }
        self.transcript += &said;
        said
    }

    /// What VK shows of a reply. A test may press any key, on whichever screen it is.
    fn through_vk(&mut self, outgoing: &Outgoing) -> Option<String> {
        let post = self.wire.as_mut()?.deliver(outgoing.clone(), self.shown.id);
        let screens_of = |key: &Button| callback::read(&key.data).filter(|(name, _)| name == "screen")?.1[0].as_u64();
        if let Some(id) = self.keys.iter().find_map(screens_of) {
            let stored: Value = self.store.read(|db| db.screens(self.chat, id as u32)).unwrap().unwrap();
            let screens: Vec<Keyboard> = serde_json::from_value(stored["screens"].clone()).unwrap();
            self.keys = screens.concat().concat().into_iter().filter(|key| screens_of(key).is_none()).collect();
        }
        let labels = post.keys().into_iter().map(|row| row.into_iter().map(|(label, _)| label).collect());
        let text = post.text.replace('\u{2060}', "") + &post.file;
        Some(written(post.is_edit, post.attachment.starts_with("photo"), &text, labels))
    }

    fn show(&mut self, reply: Reply) -> (String, Option<String>) {
        let edited = if let Reply::Edit { on, .. } = reply { Some(on.id) } else { None };
        let keeps_picture = matches!(reply, Reply::Edit { on, .. } if on.has_picture);
        self.messages += i32::from(edited.is_none());
        self.shown = SentMessage { id: edited.unwrap_or(MessageId(self.messages)), has_picture: false };
        match reply {
            Reply::Send { post, .. } | Reply::Edit { post, .. } => {
                self.shown.has_picture = post.picture.is_some() || keeps_picture;
                assert!(post.text.length() <= if self.shown.has_picture { 1024 } else { 4096 });
                let tables: Vec<_> = post
                    .text
                    .parts()
                    .iter()
                    .flatten()
                    .filter(|part| !matches!(part, Part::Span { .. }))
                    .map(Part::plain)
                    .collect();
                assert!(
                    tables.iter().flat_map(|table| table.lines()).all(|line| line.chars().count() <= 34),
                    "a wide table in {:?}",
                    post.text
                );
                assert!(post.buttons.iter().flatten().all(|key| key.data.len() <= 64));
                let labels = post.buttons.iter().map(|row| row.iter().map(|key| key.label.clone()).collect());
                let text = written(edited.is_some(), post.picture.is_some(), &post.text.plain(), labels);
                self.offered.extend(post.buttons.iter().flatten().map(|key| (self.shown, key.clone())));
                if !post.buttons.is_empty() {
                    self.keys = post.buttons.concat();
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

/// A message as the transcript has it.
fn written(is_edit: bool, has_picture: bool, text: &str, labels: impl Iterator<Item = Vec<String>>) -> String {
    let marks = [(is_edit, "(edit) "), (has_picture, "(picture) ")].map(|(is, mark)| if is { mark } else { "" });
    let rows = labels.map(|row| format!("[{}]\n", row.join("][")));
    format!("{}{text}\n{}", marks.concat(), rows.collect::<String>())
}

/// Asserts that a text has some words, and shows the text if not.
#[track_caller]
pub fn has(text: impl AsRef<str>, words: &str) {
    assert!(text.as_ref().contains(words), "no «{words}» in:\n{}", text.as_ref());
}
