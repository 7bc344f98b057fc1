//! A message that has a picture or a file, or replies to one. Its words are about that, never about an earlier position.

use super::features::picture;
use super::features::review::REVIEW;
use super::{Attachment, AttachmentKind, Command, Exchange, Request};
use crate::notation;
use crate::render::t;
use crate::store::Result;

/// Answers a message if it is about an attachment. Returns whether it is.
pub fn receive(exchange: &mut Exchange, request: &Request) -> Result<bool> {
    let Some(first) = exchange.attachments().first() else { return Ok(false) };
    if stands_alone(exchange, request)? {
        return Ok(false);
    }
    match first.kind {
        // Members send each other all sorts of things in reply to the bot.
        _ if matches!(request, Request::Remark(_)) => {}
        AttachmentKind::File => REVIEW.call(exchange, "")?,
        AttachmentKind::Picture => picture::receive(exchange, request)?,
        AttachmentKind::Other => exchange.refuse(t!(exchange.language(), "wordless")),
    }
    Ok(true)
}

/// Hands files whose content shows them to be pictures, whatever their names said, to the reader of pictures.
pub fn receive_as_pictures(exchange: &mut Exchange, files: Vec<Attachment>) -> Result<()> {
    let message = exchange.event.message();
    match message.and_then(|message| Request::of(message, exchange.in_group(), &exchange.bot.name)) {
        Some(request) if !files.is_empty() => picture::take_over(exchange, files, &request),
        _ => Ok(()),
    }
}

/// Whether a request has no use for an attachment: it is about no position, or the position is there in words.
fn stands_alone(exchange: &Exchange, request: &Request) -> Result<bool> {
    let (command, text) = match request {
        Request::Command(command, text) => (Some(*command), text),
        Request::Text(text) | Request::Remark(text) => {
            (Command::spoken(text).filter(|(_, rest)| rest.is_empty()).map(|(command, _)| command), text)
        }
        Request::UnknownCommand => return Ok(true),
    };
    let is_reply = exchange.event.message().is_some_and(|message| message.attachments.is_empty());
    Ok(command.is_some_and(|command| !command.only_shows)
        || notation::parse(text, exchange.defaults()).is_ok_and(|reading| reading.query.position().is_some())
        || is_reply && (exchange.quoted()?.is_some() || notation::parse(text, exchange.defaults()).is_ok()))
}

impl<'a> Exchange<'a> {
    /// The message's own attachments, or else those of the message that it replies to.
    pub fn attachments(&self) -> &'a [Attachment] {
        let Some(message) = self.event.message() else { return &[] };
        match &message.reply_to {
            Some(quote) if message.attachments.is_empty() => &quote.attachments,
            _ => &message.attachments,
        }
    }
}
