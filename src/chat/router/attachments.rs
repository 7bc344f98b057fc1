//! A message that has a picture or a file, or replies to one. Its words are about that, never about an earlier
//! position.

use language::{Audience, CommandName, leading_command, split_command};

use super::text;
use crate::chat::core::{Attachment, AttachmentKind, Exchange, Request};
use crate::chat::features::picture;
use crate::chat::services::positions;
use crate::render::t;
use crate::store::Result;

/// Answers a message if it is about an attachment. Returns whether it is.
pub fn receive(exchange: &mut Exchange, request: &Request) -> Result<bool> {
    let Some(first) = exchange.attachments().first() else { return Ok(false) };
    if stands_alone(exchange, request)? {
        return Ok(false);
    }
    // Members send each other all sorts of things in reply to the bot.
    if request.audience == Audience::GroupReply {
        return Ok(true);
    }
    let (command, caption) = request.parts();
    match first.kind {
        AttachmentKind::File => text::command(exchange, CommandName::Review, "")?,
        AttachmentKind::Picture => picture::receive(exchange, command, caption)?,
        AttachmentKind::Other => exchange.refuse(t!(exchange.language(), "wordless")),
    }
    Ok(true)
}

/// Hands files whose content shows them to be pictures, whatever their names said, to the reader of pictures.
pub fn receive_as_pictures(exchange: &mut Exchange, files: Vec<Attachment>) -> Result<()> {
    let message = exchange.event.message();
    match message.and_then(|message| Request::of(message, exchange.in_group(), &exchange.bot.name)) {
        Some(request) if !files.is_empty() => {
            let (command, caption) = request.parts();
            picture::take_over(exchange, files, command, caption)
        }
        _ => Ok(()),
    }
}

/// Whether a request has no use for an attachment: it is about no position, or the position is there in words.
fn stands_alone(exchange: &Exchange, request: &Request) -> Result<bool> {
    let (command, text) = request.parts();
    if command.is_none() && split_command(&request.text).is_some() {
        return Ok(true);
    }
    // Under a picture «мой ход» says whose turn it is, and is not the command that makes a play.
    let spoken = leading_command(text).filter(|&(command, rest)| rest.is_empty() && command != CommandName::Play);
    let command = command.or(spoken.map(|found| found.0));
    let is_reply = exchange.event.message().is_some_and(|message| message.attachments.is_empty());
    Ok(command.is_some_and(|command| !command.only_shows())
        || language::parse(text, exchange.defaults()).is_ok_and(|reading| reading.query.position().is_some())
        || is_reply && (positions::quoted(exchange)?.is_some() || language::parse(text, exchange.defaults()).is_ok()))
}
