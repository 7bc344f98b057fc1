//! Which position a request is about, and each person's last one in a chat.

use super::{Exchange, Message, Quote, Request};
use crate::follow::{Followed, Seen};
use crate::notation::{self, Query};
use crate::quiz::Question;
use crate::render::Style;
use crate::render::picture::Likeness;
use crate::store::Result;

impl Exchange<'_> {
    pub fn followed(&self) -> Result<Option<Followed>> {
        match &self.outcome.followed {
            None => self.read(|db| db.followed(self.event.person, self.event.chat)),
            changed => Ok(changed.clone()),
        }
    }

    /// Changes what is kept of the person's positions. If nothing is, it starts from `query`.
    pub fn update_followed(&mut self, query: Query, update: impl FnOnce(&mut Followed)) -> Result<()> {
        let mut followed = self.followed()?.unwrap_or_else(|| Followed::new(query));
        update(&mut followed);
        followed.seen = followed.seen.map(|seen| seen.carried_to(followed.query).unwrap_or(seen));
        self.outcome.followed = Some(followed.clone());
        let person = self.event.person;
        let chat = self.event.chat;
        // The private row is written too, so an unreadable one has to be found before the changes are made.
        if self.in_group() {
            self.read(|db| db.followed(person, person.chat()))?;
        }
        self.change(move |db| db.save_followed(person, chat, &followed));
        Ok(())
    }

    /// Makes a query the person's last position. Undo goes back through `since` and then to the one before.
    pub fn follow(&mut self, since: Option<Query>, query: Query) -> Result<()> {
        let first = since.unwrap_or(query);
        self.update_followed(first, |followed| {
            followed.go_to(first);
            followed.go_to(query);
        })
    }

    /// The same for boards that take one another's place, so that one undo leads back to what came `before` them all.
    pub fn follow_in_place_of(&mut self, before: Option<Query>, query: Query) -> Result<()> {
        self.update_followed(query, |followed| {
            if Some(followed.query) == before { followed.query = query } else { followed.go_to(query) }
        })
    }

    /// Makes the position in a picture the person's last.
    pub fn follow_seen(&mut self, query: Query, seen: Seen) -> Result<()> {
        self.update_followed(query, |followed| {
            followed.go_to(query);
            followed.seen = Some(seen);
        })
    }

    /// The person's last picture, if a query is of that board.
    pub fn seen_as(&self, query: Query) -> Result<Option<Seen>> {
        Ok(self.followed()?.and_then(|followed| followed.seen?.carried_to(query)))
    }

    /// The chat's style, in which a position from a picture is drawn like that picture.
    pub fn style_of(&self, query: Query) -> Result<Style> {
        Ok(Style { likeness: self.seen_as(query)?.as_ref().map(Likeness::of), ..self.style() })
    }

    /// Carries another turn, cube or roll into the person's game, if it stands at the same board.
    pub fn amend_followed(&mut self, query: Query) -> Result<()> {
        let board = |query: Query| (query.position().map(Question::fingerprint_of), query.pips().map(|[a, b]| a + b));
        if self.followed()?.is_some_and(|game| board(game.query) == board(query)) {
            self.update_followed(query, |followed| followed.query = query)?;
        }
        Ok(())
    }

    /// The position in the message that this one replies to.
    pub fn quoted(&self) -> Result<Option<Query>> {
        let chat = self.event.chat;
        let quote = self.event.message().and_then(|message| message.reply_to.as_ref());
        match quote {
            None => Ok(self.about),
            Some(&Quote { id, text: None, .. }) => self.read(|db| match db.card_query(chat, id)? {
                None => Ok(db.poll_question(chat, id)?.map(|question| question.query)),
                found => Ok(found),
            }),
            Some(Quote { id, text: Some(text), .. }) => {
                let message = Message::new(*id, text);
                let request = Request::of(&message, self.in_group(), &self.bot.name);
                let text = request.as_ref().map_or(text.as_str(), |request| request.parts().1);
                Ok(notation::parse(text, self.defaults()).ok().map(|reading| reading.query))
            }
        }
    }

    /// The position in the answer that an edited message's new one replaces.
    pub fn replaced(&self) -> Result<Option<Query>> {
        self.replaces.map_or(Ok(None), |old| self.read(|db| db.card_query(self.event.chat, old.id)))
    }

    /// What a request with no position of its own is about.
    pub fn implied(&self) -> Result<Option<Query>> {
        match self.quoted()? {
            None => Ok(self.followed()?.map(|game| game.query)),
            quoted => Ok(quoted),
        }
    }
}
