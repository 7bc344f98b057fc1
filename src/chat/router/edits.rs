//! Edited messages. One that says what it said before does nothing, and none takes a step a second time.

use std::hash::Hasher;

use language::Intent;
use siphasher::sip::SipHasher13;

use super::dispatch;
use crate::chat::core::{Exchange, Message, SentMessage};
use crate::chat::services::positions;
use crate::store::{MessageRecord, Result};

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
    let digest = digest(message);
    if message.edited {
        let (record, answer) = exchange.read(|db| Ok((db.message_record(chat, id)?, db.answer_to(chat, id)?)))?;
        if record.is_some_and(|record| record.digest == digest) {
            return Ok(());
        }
        exchange.has_acted = record.is_some_and(|record| record.has_acted);
        exchange.replaces = answer.map(|(id, has_picture)| SentMessage { id, has_picture });
    }
    answer(exchange)?;
    let record = MessageRecord { digest, has_acted: exchange.has_acted || !exchange.outcome.changes.is_empty() };
    let person = exchange.event.person;
    let now = exchange.now;
    // Before the other changes, so that `/forget` erases it too.
    exchange.outcome.changes.insert(0, Box::new(move |db| db.save_message_record(chat, id, person, record, now)));
    Ok(())
}

/// Whether an intent comes from an edit that may not take its step. An edit may take a step in place of a refusal. It
/// may also take one in place of its own, if the command can be mended and the person is still where that step led.
pub fn is_second_step(exchange: &Exchange, intent: &Intent) -> Result<bool> {
    if !exchange.event.message().is_some_and(|message| message.edited) || !takes_step(intent) {
        return Ok(false);
    }
    if !exchange.has_acted {
        return Ok(exchange.replaces.is_none());
    }
    let can_be_mended = dispatch::command_of(intent).is_some_and(|command| command.can_be_mended);
    let shown = positions::replaced(exchange)?;
    Ok(!can_be_mended || shown.is_none() || shown != positions::followed(exchange)?.map(|game| game.query))
}

fn takes_step(intent: &Intent) -> bool {
    match intent {
        Intent::InMatch(_) | Intent::InDrill(_) | Intent::InReview(_) | Intent::LastRoll { .. } | Intent::Stop => {
            !intent.is_unclear()
        }
        _ => intent.command().is_some_and(|command| !command.only_shows()),
    }
}
