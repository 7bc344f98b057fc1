//! Which events take an admin, and of which chat.

use super::features::club;
use super::{Admin, Conversation, Event, EventKind, Pressed, Request};
use crate::store::{ChatId, Db, Result};

impl Conversation {
    /// The chat of which the person has to be an admin for the full answer: the event's own, or in private their club.
    pub fn needs_admin_of(&self, db: Db, event: &Event) -> Result<Option<ChatId>> {
        if event.person.is_anonymous() {
            Ok(None)
        } else if event.chat.is_group() {
            Ok(self.takes_admin(db, event)?.then_some(event.chat))
        } else {
            Ok(club::concerned(db, event)?.filter(|_| self.is_about_club(event)))
        }
    }

    fn takes_admin(&self, db: Db, event: &Event) -> Result<bool> {
        match &event.kind {
            EventKind::Message(message) => {
                let request = Request::of(message, true, &self.name);
                Ok(request.as_ref().and_then(Request::command).is_some_and(|(command, rest)| command.needs_admin(rest)))
            }
            EventKind::Press { data, .. } => {
                let in_channel = db.is_channel(event.chat)?;
                Ok(Pressed::read(data).is_some_and(|pressed| pressed.needs_admin(in_channel)))
            }
            _ => Ok(false),
        }
    }

    fn is_about_club(&self, event: &Event) -> bool {
        match &event.kind {
            EventKind::Message(message) => {
                let request = Request::of(message, false, &self.name);
                request.as_ref().and_then(Request::command).is_some_and(|(command, _)| command.admin == Admin::OfClub)
            }
            EventKind::Press { data, .. } => {
                Pressed::read(data).is_some_and(|pressed| pressed.admin() == Admin::OfClub)
            }
            _ => false,
        }
    }
}
