//! Takes each event to the feature that answers it. Rights, "private only" and the policy on edited messages are
//! enforced here, so no feature has to.

mod app;
mod attachments;
mod dispatch;
mod edits;
mod fallback;
mod inline;
mod jobs;
mod rights;
mod routes;
mod steering;
mod text;
mod timetable;

use std::sync::Arc;

use self::dispatch::Pressed;
use crate::chat::core::{
    Bot, Capabilities, Context, Event, EventKind, Exchange, Message, Outcome, Profile, Randomness, Request,
};
use crate::chat::features::help::Menu;
use crate::chat::features::{self, club, game, start};
use crate::render::{Doc, Language, t};
use crate::store::{self, PersonId, Result, Store, StoredPart};

#[cfg(feature = "internals")]
pub use self::dispatch::callback_names;
pub use self::inline::{Article, Offer};

/// The bot's side of all the chats of one platform.
pub struct Conversation {
    bot: Bot,
}

impl Conversation {
    pub fn new(store: Arc<Store>, profile: Profile, editor_url: Option<String>) -> Self {
        Self { bot: Bot::new(store, profile, editor_url, features::ALL) }
    }

    /// Has new chats start in this language.
    pub fn speaking(mut self, language: Language) -> Self {
        self.bot.first_settings.language = language.code().to_owned();
        self
    }

    pub fn with_randomness(mut self, randomness: Randomness) -> Self {
        self.bot.randomness = randomness;
        self
    }

    pub fn capabilities(&self) -> Capabilities {
        self.bot.capabilities()
    }

    /// Whether a message is for the bot, rather than talk among a group's members.
    pub fn is_addressed(&self, message: &Message, in_group: bool) -> bool {
        Request::of(message, in_group, &self.bot.name).is_some()
    }

    /// Whether a button, such as a quiz's, is answered to its presser alone.
    pub fn only_toasts(&self, data: &str) -> bool {
        Pressed::read(data).is_some_and(|pressed| pressed.only_toasts())
    }

    /// Works out the answer to an event. This changes nothing, except that stored values which turn out to be
    /// unreadable are set aside; the person is then told so, and the event is answered without them.
    pub fn handle(&self, event: &Event, context: Context) -> Result<Outcome> {
        let event = &*event.addressed();
        match self.answer(event, context, &[]) {
            Err(error) if store::is_unreadable(&error) => {
                let lost = self.bot.store.write(|db| db.set_unreadable_aside(event.person, event.chat, context.now))?;
                if lost.is_empty() { Err(error) } else { self.answer(event, context, &lost) }
            }
            outcome => outcome,
        }
    }

    fn answer(&self, event: &Event, context: Context, lost: &[StoredPart]) -> Result<Outcome> {
        let mut exchange = self.exchange(event, context)?;
        let chat = event.chat;
        let language = exchange.language();
        let person = event.person;
        if chat.is_group() && person != PersonId::default() && !person.is_anonymous() {
            exchange.note_aside(move |db| db.add_member(chat, person));
        }
        game::note_private_chat(&mut exchange)?;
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
            EventKind::Joined => start::joined(&mut exchange),
            &EventKind::AddedTo(channel) => club::added(&mut exchange, channel)?,
            &EventKind::QuizUnposted(club) => club::report_unposted(&mut exchange, club)?,
            &EventKind::Notice(notice) => routes::notice(&mut exchange, notice)?,
            EventKind::Wordless => exchange.say(t!(language, "wordless")),
            EventKind::Flooded => exchange.say(t!(language, "flooded")),
            EventKind::Stranger => {
                let id = exchange.read(|db| db.address(chat))?.map(|address| address.id).unwrap_or_default();
                exchange.say(t!(language, "stranger", id = id))
            }
        }
        Ok(exchange.outcome)
    }

    /// What is left to do when answering an event has failed: apologise, or let the schedule go on.
    pub fn apology(&self, event: &Event, context: Context) -> Result<Outcome> {
        let mut exchange = self.exchange(event, context)?;
        let chat = event.chat;
        match event.kind {
            EventKind::Tick => exchange.change(move |db| db.skip_due(chat, context.now)),
            _ => exchange.say(t!(exchange.language(), "apology")),
        }
        Ok(exchange.outcome)
    }

    /// The names and descriptions of the commands in a menu.
    pub fn menu(language: Language, menu: Menu) -> Vec<(&'static str, Doc)> {
        dispatch::menu(menu).iter().map(|command| (command.name, command.description(language))).collect()
    }

    /// Begins the answer to an event, in the focus that the event arrives in.
    fn exchange<'a>(&'a self, event: &'a Event, context: Context) -> Result<Exchange<'a>> {
        let mut exchange = Exchange::new(&self.bot, event, context)?;
        text::load_focus(&mut exchange)?;
        Ok(exchange)
    }

    fn message(&self, exchange: &mut Exchange, message: &Message) -> Result<()> {
        let Some(request) = Request::of(message, exchange.in_group(), &self.bot.name) else { return Ok(()) };
        text::answer(exchange, &request)
    }
}
