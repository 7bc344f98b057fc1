//! Answers the web app's calls, each as an event of the person's private chat.

use super::{Conversation, routes};
use crate::chat::core::{AppAddress, Context, Event, EventKind, Next, Outcome, OutcomeKind};
use crate::chat::features::app::{self, AppAnswer, AppCall, AppError};
use crate::render::t;
use crate::store::{self, PersonId, StoredPart};

impl Conversation {
    /// Lets the chat lead into the web app, if that is served.
    pub fn with_app(mut self, address: Option<AppAddress>) -> Self {
        self.bot.app = address;
        self
    }

    /// Works out the answer to a call, with the outcome that has to be stored first if there is one. Stored values that
    /// cannot be read are set aside, as they are for a message.
    pub fn answer_app(
        &self,
        person: PersonId,
        call: &AppCall,
        context: Context,
    ) -> Result<(AppAnswer, Option<Outcome>), AppError> {
        match self.try_answer_app(person, call, context, &[]) {
            Err(AppError::Database(error)) if store::is_unreadable(&error) => {
                let lost = self.bot.store.write(|db| db.set_unreadable_aside(person, person.chat(), context.now))?;
                if lost.is_empty() { Err(error.into()) } else { self.try_answer_app(person, call, context, &lost) }
            }
            answer => answer,
        }
    }

    fn try_answer_app(
        &self,
        person: PersonId,
        call: &AppCall,
        context: Context,
        lost: &[StoredPart],
    ) -> Result<(AppAnswer, Option<Outcome>), AppError> {
        // A refusal of a press is a toast, which puts no message into the chat.
        let press = EventKind::Press { id: String::new(), on: None, data: String::new() };
        let event = Event { person, ..Event::impersonal(person.chat(), context.now, press) };
        let mut exchange = self.exchange(&event, context)?;
        for part in lost {
            exchange.say(t!(exchange.language(), "set-aside", part = part.name()));
        }
        let (answer, next) = app::answer(&mut exchange, call)?;
        if !matches!(next, Next::Done) {
            routes::go_on(&mut exchange, next)?;
        }
        let outcome = exchange.outcome;
        if outcome.kind == OutcomeKind::Refusal {
            return Err(AppError::Refused(outcome.toast.unwrap_or_default()));
        }
        let is_empty = outcome.changes.is_empty() && outcome.notes.is_empty() && outcome.replies.is_empty();
        Ok((answer, if is_empty { None } else { Some(outcome) }))
    }
}
