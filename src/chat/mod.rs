//! The conversation: an event in, replies out. It knows no platform.

pub mod button;
mod dispatch;
mod event;
mod exchange;
mod feature;
mod features;
mod gate;
mod inline;
mod keys;
mod pace;
mod quizzes;
mod reply;
mod request;
mod subject;
mod text;
mod view;
mod views;
mod words;

use std::sync::{Arc, Mutex, PoisonError};

use engine::Depth;
use jiff::Timestamp;

use button::{Button, ButtonKind};
use dispatch::Pressed;
pub use event::{Event, EventKind, Message, Quote, SentMessage};
use exchange::Exchange;
use feature::{Admin, Command, Feature, Menu, Offered, Topic, Viewed};
pub use gate::{AllowList, Gate};
pub use inline::{Article, Offer};
pub use pace::{Rate, RateLimiter};
pub use reply::{Delivered, Key, Keys, Outcome, Outgoing, Post, Receipt, Reply};
use request::Request;
use view::{Change, Open, Show, View};

use crate::notation::Query;
use crate::render::{Html, Language, t};
use crate::store::{Result, Settings, Store};

/// What the adapter knows about an event beyond the event itself.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub now: Timestamp,
    pub depth: Depth,
    /// Only looked at where [`Conversation::needs_admin`] says so.
    pub is_admin: bool,
}

pub struct Conversation {
    store: Arc<Store>,
    /// The bot's username; empty where it has none.
    name: String,
    editor_url: Option<String>,
    /// The settings of a chat that has changed none.
    first_settings: Settings,
    /// Limits on what is costly or noisy, by its name and a chat or a person.
    paces: Mutex<RateLimiter<(&'static str, i64)>>,
}

impl Conversation {
    pub fn new(store: Arc<Store>, name: &str, editor_url: Option<String>) -> Self {
        Self { store, name: name.to_owned(), editor_url, first_settings: Settings::default(), paces: Mutex::default() }
    }

    /// The same, for chats that start in another language than Russian.
    pub fn speaking(mut self, language: Language) -> Self {
        self.first_settings.language = language.code().to_owned();
        self
    }

    /// Whether the answer depends on the person being an admin of the group.
    pub fn needs_admin(&self, event: &Event) -> bool {
        let asks = match &event.kind {
            EventKind::Message(message) => {
                Request::of(message, event.chat, &self.name).is_some_and(|request| request.may_need_admin())
            }
            EventKind::Press { data, .. } => Pressed::read(data).is_some_and(|pressed| pressed.needs_admin()),
            _ => false,
        };
        asks && event.chat.is_group() && !event.person.is_anonymous()
    }

    /// Works out the answer to an event. Slow work shows its `progress` on the way.
    pub fn handle(&self, event: &Event, context: Context, progress: &mut dyn FnMut(Outgoing)) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, context)?;
        let (chat, language) = (event.chat, exchange.language());
        match &event.kind {
            EventKind::Message(message) => self.message(&mut exchange, message)?,
            EventKind::Press { data, .. } => dispatch::press(&mut exchange, data)?,
            EventKind::Editor(text) => features::analyse::run(&mut exchange, View::Card, text)?,
            EventKind::Rollout { on, query } => features::rollout::run(&mut exchange, *on, *query, progress),
            EventKind::Tick => quizzes::tick(&mut exchange)?,
            EventKind::Joined => features::help::joined(&mut exchange)?,
            EventKind::Removed => exchange.change(move |db| db.leave(chat)),
            &EventKind::Migrated(to) => exchange.change(move |db| db.migrate_chat(chat, to)),
            EventKind::Wordless => exchange.say(t!(language, "wordless")),
            EventKind::Flooded => exchange.say(t!(language, "flooded")),
            EventKind::Stranger => exchange.say(t!(language, "stranger", id = chat.0.to_string())),
        }
        Ok(exchange.outcome)
    }

    /// What is left to do when answering an event has failed: apologise, or let the schedule go on.
    pub fn apology(&self, event: &Event, context: Context) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, context)?;
        match event.kind {
            EventKind::Tick => quizzes::skip(&mut exchange)?,
            _ => exchange.say(t!(exchange.language(), "apology")),
        }
        Ok(exchange.outcome)
    }

    /// The command menu of private chats or of groups: names and descriptions.
    pub fn menu(language: Language, in_group: bool) -> Vec<(&'static str, Html)> {
        Command::menu(in_group).iter().map(|command| (command.name, command.description(language))).collect()
    }

    fn message(&self, exchange: &mut Exchange, message: &Message) -> Result<()> {
        let chat = exchange.event.chat;
        let Some(request) = Request::of(message, chat, &self.name) else { return Ok(()) };
        if message.edited {
            exchange.replaces = exchange
                .read(|db| db.answer_to(chat, message.id))?
                .map(|(id, has_picture)| SentMessage { id, has_picture });
        }
        match request {
            Request::Command(command, text) => command.call(exchange, &text),
            Request::Text(text) => text::addressed(exchange, &text),
            Request::Remark(text) => text::remark(exchange, &text),
            Request::UnknownCommand => {
                exchange.refuse(t!(exchange.language(), "unknown-command"));
                Ok(())
            }
        }
    }

    /// The address that opens a query in the bot.
    fn link(&self, query: Query) -> Option<String> {
        (!self.name.is_empty()).then(|| format!("https://t.me/{}?start={}", self.name, query.token()))
    }

    fn allows(&self, what: &'static str, id: i64, rate: Rate, now: Timestamp) -> bool {
        self.paces.lock().unwrap_or_else(PoisonError::into_inner).take((what, id), rate, now).is_ok()
    }
}
