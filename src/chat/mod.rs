//! The conversation: an event in, replies out. It knows no platform.

mod button;
mod commands;
mod event;
mod exchange;
mod gate;
mod inline;
mod keys;
mod pace;
mod press;
mod quizzes;
mod reply;
mod request;
mod subject;
mod text;
mod views;

use std::sync::{Arc, Mutex, PoisonError};

use engine::Depth;
use jiff::Timestamp;

pub use button::{Button, View};
pub use event::{Event, Happening, Message, Quote, Shown};
use exchange::Exchange;
pub use gate::{Club, Gate};
pub use inline::{Article, Offer};
pub use pace::{Paces, Rate};
pub use reply::{Delivered, Key, Keys, Memo, Outcome, Outgoing, Post, Reply};
pub use request::Command;
use request::Request;

use crate::notation::Query;
use crate::render::{Html, Language, t};
use crate::store::{Result, Settings, Store};

/// What the adapter knows about an event beyond the event itself.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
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
    paces: Mutex<Paces<(&'static str, i64)>>,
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
            Happening::Message(message) => {
                Request::of(message, event.chat, &self.name).is_some_and(|request| request.may_need_admin())
            }
            Happening::Press { data, .. } => Button::read(data).is_some_and(|button| button.is_for_admins()),
            _ => false,
        };
        asks && event.chat.is_group() && !event.person.is_anonymous()
    }

    /// Works out the answer to an event. Slow work shows its `progress` on the way.
    pub fn handle(&self, event: &Event, moment: Moment, progress: &mut dyn FnMut(Outgoing)) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, moment)?;
        let (chat, language) = (event.chat, exchange.language());
        match &event.kind {
            Happening::Message(message) => self.message(&mut exchange, message)?,
            Happening::Press { on, data, .. } => press::press(&mut exchange, *on, data)?,
            Happening::Editor(text) => commands::analyse::run(&mut exchange, View::Card, text)?,
            Happening::Rollout { on, query } => commands::rollout::run(&mut exchange, *on, *query, progress),
            Happening::Tick => quizzes::tick(&mut exchange)?,
            Happening::Joined => commands::help::joined(&mut exchange)?,
            Happening::Removed => exchange.change(move |db| db.leave(chat)),
            &Happening::Migrated(to) => exchange.change(move |db| db.migrate_chat(chat, to)),
            Happening::Wordless => exchange.say(t!(language, "wordless")),
            Happening::Flooded => exchange.say(t!(language, "flooded")),
            Happening::Stranger => exchange.say(t!(language, "stranger", id = chat.0.to_string())),
        }
        Ok(exchange.outcome)
    }

    /// What is left to do when answering an event has failed: apologise, or let the schedule go on.
    pub fn apology(&self, event: &Event, moment: Moment) -> Result<Outcome> {
        let mut exchange = Exchange::new(self, event, moment)?;
        match event.kind {
            Happening::Tick => quizzes::skip(&mut exchange)?,
            _ => exchange.say(t!(exchange.language(), "apology")),
        }
        Ok(exchange.outcome)
    }

    /// The command menu of private chats or of groups: names and descriptions.
    pub fn menu(language: Language, in_group: bool) -> Vec<(&'static str, Html)> {
        Command::menu(in_group)
            .iter()
            .map(|command| (command.name(), t!(language, "menu", command = command.name())))
            .collect()
    }

    fn message(&self, exchange: &mut Exchange, message: &Message) -> Result<()> {
        let chat = exchange.event.chat;
        let Some(request) = Request::of(message, chat, &self.name) else { return Ok(()) };
        if message.edited {
            exchange.replaces =
                exchange.read(|db| db.answer_to(chat, message.id))?.map(|(id, has_picture)| Shown { id, has_picture });
        }
        match request {
            Request::Command(command, text) => commands::run(exchange, command, &text),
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
