//! Which events take an admin, and of which chat.

use language::{Audience, Context, Understanding, understand, understand_exactly};

use super::features::{choose, club};
use super::{Admin, Command, Conversation, Event, EventKind, Pressed, Request};
use crate::store::{ChatId, Db, Result};

impl Conversation {
    /// The chat of which the person has to be an admin for the full answer: the event's own, or in private their club.
    pub fn needs_admin_of(&self, db: Db, event: &Event) -> Result<Option<ChatId>> {
        if event.person.is_anonymous() {
            Ok(None)
        } else if event.chat.is_group() {
            Ok(self.takes_admin(db, event)?.then_some(event.chat))
        } else {
            match club::concerned(db, event)? {
                Some(club) if self.is_about_club(db, event)? => Ok(Some(club)),
                _ => Ok(None),
            }
        }
    }

    fn takes_admin(&self, db: Db, event: &Event) -> Result<bool> {
        let in_channel = db.is_channel(event.chat)?;
        let understanding = self.requested(db, event)?;
        Ok(pressed(event).is_some_and(|pressed| pressed.needs_admin(in_channel))
            || understanding.intents().any(|intent| Command::of(intent).is_some_and(|it| it.needs_admin(intent))))
    }

    fn is_about_club(&self, db: Db, event: &Event) -> Result<bool> {
        Ok(pressed(event).is_some_and(|pressed| pressed.admin() == Admin::OfClub)
            || self.requested(db, event)?.intents().filter_map(Command::of).any(|it| it.admin == Admin::OfClub))
    }

    /// What an event's words ask for. No request that takes an admin depends on the focus or on the last position.
    fn requested(&self, db: Db, event: &Event) -> Result<Understanding> {
        let in_group = event.chat.is_group();
        let context = |audience| Context { audience, ..Context::default() };
        let understanding = match &event.kind {
            EventKind::Message(message) => Request::of(message, in_group, &self.name)
                .filter(|request| request.audience != Audience::GroupReply)
                .map(|request| understand(&request.text, &context(request.audience))),
            EventKind::Press { data, .. } => {
                let audience = if in_group { Audience::Group } else { Audience::Private };
                choose::text_of(db, event.chat, data)?.map(|text| understand_exactly(&text, &context(audience)))
            }
            _ => None,
        };
        Ok(understanding.unwrap_or_default())
    }
}

fn pressed(event: &Event) -> Option<Pressed> {
    if let EventKind::Press { data, .. } = &event.kind { Pressed::read(data) } else { None }
}
