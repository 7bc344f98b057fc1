//! Edited messages. One that says what it said before does nothing, and none takes a step a second time.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

use super::{Exchange, Message, SentMessage};
use crate::store::{Heard, Result};

/// It is stored, so it may not change. A file's handle is left out, since a platform may name one file in many ways.
fn digest(message: &Message) -> i64 {
    let mut hasher = SipHasher13::new();
    hasher.write(message.text.as_bytes());
    // An album's parts are edited one by one, so only the first file counts.
    hasher.write(&message.attachments.first().and_then(|file| file.size).unwrap_or(0).to_le_bytes());
    hasher.finish() as i64
}

/// Has `answer` deal with a message, unless it is an edit that changes nothing, as a reaction may be reported.
pub fn answer_once(
    exchange: &mut Exchange,
    message: &Message,
    answer: impl FnOnce(&mut Exchange) -> Result<()>,
) -> Result<()> {
    let chat = exchange.event.chat;
    let id = message.id;
    let digest = Some(digest(message));
    if message.edited {
        let (heard, answer) = exchange.read(|db| Ok((db.heard(chat, id)?, db.answer_to(chat, id)?)))?;
        if heard.is_some_and(|heard| heard.digest == digest) {
            return Ok(());
        }
        exchange.has_acted = heard.is_some_and(|heard| heard.has_acted);
        exchange.replaces = answer.map(|(id, has_picture)| SentMessage { id, has_picture });
    }
    answer(exchange)?;
    let heard = Heard { digest, has_acted: exchange.has_acted || !exchange.outcome.changes.is_empty() };
    let person = exchange.event.person;
    let now = exchange.now;
    // Before the other changes, so that `/forget` erases it too.
    exchange.outcome.changes.insert(0, Box::new(move |db| db.save_heard(chat, id, person, heard, now)));
    Ok(())
}

impl Exchange<'_> {
    /// Whether a step may be taken for this event. An edit may take one in place of a refusal; and, if the step
    /// `can_be_mended`, in place of its own, so long as the person's position is still the one that it led to.
    pub fn may_take_step(&self, can_be_mended: bool) -> Result<bool> {
        if !self.event.message().is_some_and(|message| message.edited) {
            return Ok(true);
        }
        if !self.has_acted {
            return Ok(self.replaces.is_some());
        }
        let shown = self.replaced()?;
        Ok(can_be_mended && shown.is_some() && shown == self.followed()?.map(|game| game.query))
    }
}
