//! One event being answered: what is known about it, and the replies and changes gathered so far.

use engine::Depth;
use fastrand::Rng;
use jiff::Timestamp;
use language::{Defaults, Query};

use super::{
    Asker, Attachment, Bot, Capabilities, Context, Event, EventKind, Keyboard, Outcome, OutcomeKind, Outgoing, Post,
    Receipt, Reply, SentMessage, focus, screens,
};
use crate::render::{Doc, Language, Page, Style, t};
use crate::store::{Activity, Card, ChatId, Db, Member, MessageId, Result, Settings, StoredFocus};

pub struct Exchange<'a> {
    pub bot: &'a Bot,
    pub event: &'a Event,
    pub settings: Settings,
    /// How the person's match stood before anything was read for this event.
    pub match_version: crate::store::MatchVersion,
    pub now: Timestamp,
    pub depth: Depth,
    pub is_admin: bool,
    /// See [`Context::admin_of`].
    pub admin_of: Option<ChatId>,
    /// See [`Context::admin_check_failed`].
    pub admin_check_failed: bool,
    /// Where the replies go: the event's topic, unless a quiz has its own.
    pub topic: Option<i32>,
    pub thread: Option<MessageId>,
    /// The message that the next page takes the place of, if it fits there.
    pub replaces: Option<SentMessage>,
    /// The event is an edit of a message that has changed something already.
    pub has_acted: bool,
    /// What the next page begins with.
    pub preface: Doc,
    /// What the person was in the middle of when the event came.
    pub focus: Option<StoredFocus>,
    /// For a press that stands for a reply, the position that was replied to.
    pub about: Option<Query>,
    /// See [`language::Understanding::is_canonical`].
    pub text_is_canonical: bool,
    /// See [`language::Understanding::is_what_if`].
    pub is_what_if: bool,
    pub random: Rng,
    pub outcome: Outcome,
}

impl<'a> Exchange<'a> {
    pub fn new(bot: &'a Bot, event: &'a Event, context: Context) -> Result<Self> {
        let Context { now, depth, admin_of, admin_check_failed } = context;
        let settings = bot.settings(event.chat)?;
        let is_admin = admin_of == Some(event.chat) || !event.chat.is_group() || event.person.chat() == event.chat;
        Ok(Self {
            bot,
            event,
            settings,
            match_version: bot.store.read(|db| db.match_version(event.person))?,
            now,
            depth,
            is_admin,
            admin_of,
            admin_check_failed,
            topic: event.topic,
            thread: event.thread,
            replaces: None,
            has_acted: false,
            preface: Doc::default(),
            focus: None,
            about: None,
            text_is_canonical: false,
            is_what_if: false,
            random: bot.randomness.choices(event, now),
            outcome: Outcome::default(),
        })
    }

    pub fn language(&self) -> Language {
        self.style().language
    }

    pub fn style(&self) -> Style {
        let Settings { home_left, numbering, counts_only, hide_cube, .. } = self.settings;
        Style {
            language: Language::from_code(&self.settings.language).unwrap_or_default(),
            home_left,
            numbering,
            counts_only,
            hide_cube,
            photo_style: None,
        }
    }

    pub fn defaults(&self) -> Defaults {
        self.settings.defaults()
    }

    pub fn in_group(&self) -> bool {
        self.event.chat.is_group()
    }

    pub fn in_channel(&self) -> Result<bool> {
        Ok(self.in_group() && self.read(|db| db.is_channel(self.event.chat))?)
    }

    /// The message's own attachments, or else those of the message that it replies to.
    pub fn attachments(&self) -> &'a [Attachment] {
        let Some(message) = self.event.message() else { return &[] };
        match &message.reply_to {
            Some(quote) if message.attachments.is_empty() => &quote.attachments,
            _ => &message.attachments,
        }
    }

    /// The member of the group whose message this one replies to. That may be the writer.
    pub fn replied_member(&self) -> Option<&'a Member> {
        self.event.message()?.reply_to.as_ref()?.author.as_ref()
    }

    /// The message whose button was pressed.
    pub fn pressed(&self) -> Option<SentMessage> {
        if let EventKind::Press { on, .. } = self.event.kind { on } else { None }
    }

    /// Lets the next page take the place of the message whose button was pressed.
    pub fn in_place(&mut self) {
        self.replaces = self.pressed();
    }

    pub fn read<T>(&self, work: impl FnOnce(Db) -> Result<T>) -> Result<T> {
        self.bot.store.read(work)
    }

    /// Plans a change to the database. It is made when the whole event has been answered.
    pub fn change(&mut self, change: impl Fn(Db) -> Result<()> + Send + Sync + 'static) {
        self.outcome.changes.push(Box::new(change));
    }

    /// Plans a change that is mere bookkeeping, and does not count as a step that the message has taken.
    pub fn note_aside(&mut self, change: impl Fn(Db) -> Result<()> + Send + Sync + 'static) {
        self.outcome.notes.push(Box::new(change));
    }

    pub fn push(&mut self, mut reply: Reply, receipt: Option<Receipt>) {
        if let Reply::Send { post, .. } | Reply::Edit { post, .. } = &mut reply {
            screens::fit(self, post);
            screens::keep_as_latest(self, &post.buttons);
        }
        if let Some(Receipt::Card(card) | Receipt::Board(card) | Receipt::Drill(card)) = receipt {
            focus::give_to_card(self, card, &reply);
        }
        self.outcome.replies.push(Outgoing {
            topic: self.topic,
            thread: self.thread,
            reply,
            receipt,
            urgent: self.event.is_urgent(),
            is_progress: false,
        });
    }

    pub fn send_file(&mut self, name: &str, content: String, caption: Doc) {
        let if_unsent = t!(self.language(), "file-unsent");
        let asker = self.in_group().then(|| Asker { person: self.event.person, language: self.language() });
        self.push(Reply::File { name: name.to_owned(), content, caption, if_unsent, asker }, None);
    }

    /// The note that ties an answer to its question and to the query that it shows.
    pub fn card(&self, query: Option<Query>) -> Card {
        Card {
            source: self.event.message().map(|message| message.id),
            person: self.event.person,
            query,
            has_picture: false,
            activity: focus::activity_at(self, query),
        }
    }

    /// The note for a page that puts the person in the middle of an activity.
    pub fn card_of(&self, activity: Activity, query: Option<Query>) -> Card {
        Card { activity, ..self.card(query) }
    }

    /// The note for a quiz's board, which answers no message and so is redone by no edit.
    pub fn quiz_card(&self, query: Query) -> Card {
        Card { source: None, ..self.card(Some(query)) }
    }

    /// Shows a page in one message if it fits, else the picture and then the text in parts.
    pub fn show(&mut self, page: impl Into<Page>, buttons: Keyboard, receipt: Option<Receipt>) {
        let Page { text, mut picture } = page.into();
        let text = Doc::paragraphs([std::mem::take(&mut self.preface), text]);
        let Capabilities { edits, monospace, longest_text, longest_caption, .. } = self.bot.capabilities();
        let text = if monospace { text } else { text.without_columns() };
        let fits = text.length() <= if picture.is_some() { longest_caption } else { longest_text };
        if let Some(on) = self.replaces.take().filter(|on| edits && fits && (picture.is_some() || !on.has_picture)) {
            return self.push(Reply::Edit { post: Post { text, picture, buttons }, on }, receipt);
        }
        let mut posts = Vec::new();
        if !fits && picture.is_some() {
            posts.push(Post { picture: picture.take(), ..Post::default() });
        }
        posts.extend(text.split(longest_text).into_iter().map(|text| Post {
            text,
            picture: picture.take(),
            buttons: Keyboard::new(),
        }));
        if let Some(last) = posts.last_mut() {
            last.buttons = buttons;
        }
        let mut reply_to = if self.in_group() { self.event.message().map(|message| message.id) } else { None };
        for post in posts {
            self.push(Reply::Send { post, reply_to: reply_to.take() }, receipt);
        }
    }

    pub fn say(&mut self, text: Doc) {
        self.show(text, Keyboard::new(), None);
    }

    /// Says why a request cannot be met, in the way of [`Self::note`].
    pub fn refuse(&mut self, text: Doc) {
        self.outcome.kind = OutcomeKind::Refusal;
        self.note(text);
    }

    /// Says one line: over the button if one was pressed, else in a message that an edit will redo.
    pub fn note(&mut self, text: Doc) {
        match self.event.kind {
            EventKind::Press { .. } => self.outcome.toast = Some(text.plain()),
            _ => self.show(text, Keyboard::new(), Some(Receipt::Card(self.card(None)))),
        }
    }

    /// Refuses a request in a message with buttons that lead on.
    pub fn refuse_with(&mut self, text: Doc, buttons: Keyboard) {
        self.outcome.kind = OutcomeKind::Refusal;
        self.show(text, buttons, Some(Receipt::Card(self.card(None))));
    }

    /// Asks what was meant, with a button for each reading.
    pub fn ask(&mut self, page: impl Into<Page>, buttons: Keyboard) {
        self.outcome.kind = OutcomeKind::Question;
        self.show(page, buttons, Some(Receipt::Card(self.card(None))));
    }
}
