//! The conversation: an event in, replies out. It knows no platform.

mod attachments;
pub mod button;
mod capabilities;
mod dispatch;
mod edits;
mod event;
mod exchange;
mod fallback;
mod feature;
mod features;
mod focus;
mod inline;
mod job;
mod keys;
mod pending;
mod quizzes;
mod rate;
mod reply;
mod request;
mod rights;
mod routes;
mod screens;
mod secrecy;
mod series;
mod subject;
mod text;
mod timetable;
mod view;
mod views;
mod voting;

use std::sync::{Arc, Mutex, PoisonError};

use engine::Depth;
use jiff::Timestamp;

use button::{Button, ButtonKind};
pub use capabilities::{Capabilities, Profile};
use dispatch::Pressed;
pub use dispatch::button_names;
pub use event::{Attachment, AttachmentKind, Event, EventKind, Message, Quote, SentMessage};
use exchange::Exchange;
use feature::{Admin, Command, Feature, Menu, Offered, Topic, Viewed};
pub use inline::{Article, Offer};
pub use job::{AnyValue, Cancelled, MAX_TOTAL_BYTES, Progress, Slot, Step};
use job::{Job, JobKind, JobLimits, StepResult, Task};
pub use pending::{PendingJob, Stop};
pub use rate::{Rate, RateLimiter};
pub use reply::{Delivered, Key, Keys, Outcome, OutcomeKind, Outgoing, Post, Receipt, Reply};
use request::Request;
use view::{Change, Open, Show, View};

use crate::notation::Query;
use crate::render::{Html, Language, t};
use crate::store::{self, ChatId, Result, Settings, Store, StoredPart};

/// What the runtime knows about an event beyond the event itself.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub now: Timestamp,
    pub depth: Depth,
    /// The chat that [`Conversation::needs_admin_of`] names, if the person is its admin.
    pub admin_of: Option<ChatId>,
}

pub struct Conversation {
    store: Arc<Store>,
    /// The bot's username; empty where it has none.
    name: String,
    /// See [`Profile::link`].
    link: Option<String>,
    capabilities: Capabilities,
    editor_url: Option<String>,
    /// The settings of a chat that has changed none.
    first_settings: Settings,
    /// Limits on what is costly or noisy, by its name and a chat or a person.
    limits: Mutex<RateLimiter<(&'static str, i64)>>,
}

impl Conversation {
    pub fn new(store: Arc<Store>, Profile { name, link, capabilities }: Profile, editor_url: Option<String>) -> Self {
        Self {
            store,
            name,
            link,
            capabilities,
            editor_url,
            first_settings: Settings::default(),
            limits: Mutex::default(),
        }
    }

    /// The same, for chats that start in another language than Russian.
    pub fn speaking(mut self, language: Language) -> Self {
        self.first_settings.language = language.code().to_owned();
        self
    }

    pub fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    /// Whether a message is for the bot, rather than talk among a group's members.
    pub fn is_addressed(&self, message: &Message, in_group: bool) -> bool {
        Request::of(message, in_group, &self.name).is_some()
    }

    /// Whether a button, such as a quiz's, is answered to its presser alone.
    pub fn only_toasts(&self, data: &str) -> bool {
        Pressed::read(data).is_some_and(|pressed| pressed.only_toasts())
    }

    /// Works out the answer to an event. This changes nothing, except that stored values which turn out to be unreadable
    /// are set aside; the person is then told so, and the event is answered without them.
    pub fn handle(&self, event: &Event, context: Context) -> Result<Outcome> {
        match self.answer(event, context, &[]) {
            Err(error) if store::is_unreadable(&error) => {
                let lost = self.store.write(|db| db.set_unreadable_aside(event.person, event.chat, context.now))?;
                if lost.is_empty() { Err(error) } else { self.answer(event, context, &lost) }
            }
            outcome => outcome,
        }
    }

    fn answer(&self, event: &Event, context: Context, lost: &[StoredPart]) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, context)?;
        let chat = event.chat;
        let language = exchange.language();
        for part in lost {
            exchange.say(t!(language, "set-aside", part = part.name()));
        }
        match &event.kind {
            EventKind::Message(message) => {
                edits::answer_once(&mut exchange, message, |exchange| self.message(exchange, message))?
            }
            EventKind::Press { data, .. } => dispatch::press(&mut exchange, data)?,
            EventKind::Editor(text) => text::from_editor(&mut exchange, text)?,
            EventKind::Tick => timetable::tick(&mut exchange)?,
            EventKind::Joined => features::help::joined(&mut exchange),
            &EventKind::AddedTo(channel) => features::club::added(&mut exchange, channel)?,
            &EventKind::QuizUnposted(club) => features::club::report_unposted(&mut exchange, club)?,
            EventKind::Wordless => exchange.say(t!(language, "wordless")),
            EventKind::Flooded => exchange.say(t!(language, "flooded")),
            EventKind::Stranger => {
                let id = exchange.read(|db| db.address(chat))?.map(|address| address.id).unwrap_or_default();
                exchange.say(t!(language, "stranger", id = id))
            }
        }
        features::game::notice_help(&mut exchange)?;
        Ok(exchange.outcome)
    }

    /// What is left to do when answering an event has failed: apologise, or let the schedule go on.
    pub fn apology(&self, event: &Event, context: Context) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, context)?;
        let chat = event.chat;
        match event.kind {
            EventKind::Tick => exchange.change(move |db| db.skip_due(chat, context.now)),
            _ => exchange.say(t!(exchange.language(), "apology")),
        }
        Ok(exchange.outcome)
    }

    /// The command menu of private chats or of groups: names and descriptions.
    pub fn menu(language: Language, in_group: bool) -> Vec<(&'static str, Html)> {
        Command::menu(in_group).iter().map(|command| (command.name, command.description(language))).collect()
    }

    fn message(&self, exchange: &mut Exchange, message: &Message) -> Result<()> {
        let Some(request) = Request::of(message, exchange.in_group(), &self.name) else { return Ok(()) };
        if attachments::receive(exchange, &request)? {
            return Ok(());
        }
        text::answer(exchange, &request)
    }

    fn settings(&self, chat: ChatId) -> Result<Settings> {
        Ok(self.store.read(|db| db.settings(chat))?.unwrap_or_else(|| self.first_settings.clone()))
    }

    /// The address that opens a query in the bot.
    fn link(&self, query: Query) -> Option<String> {
        self.link.as_ref().map(|link| format!("{link}{}", query.token()))
    }

    fn allows(&self, what: &'static str, id: i64, rate: Rate, now: Timestamp) -> bool {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner).take((what, id), rate, now).is_ok()
    }
}
