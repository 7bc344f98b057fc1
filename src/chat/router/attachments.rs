//! A message that has a picture or a file, or replies to one. Its words are about that, never about an earlier
//! position.

use language::attachment::Caption;
use language::{Attached, CommandName};

use super::text;
use crate::chat::core::{Attachment, AttachmentKind, Exchange, Request};
use crate::chat::features::picture;
use crate::chat::services::positions;
use crate::render::t;
use crate::store::Result;

/// Where the attachment is that the message may be about. A quoted message that has a position stands for that.
pub fn attached(exchange: &Exchange) -> Result<Option<Attached>> {
    Ok(if exchange.event.message().is_some_and(|message| !message.attachments.is_empty()) {
        Some(Attached::Here)
    } else {
        (!exchange.attachments().is_empty() && positions::quoted(exchange)?.is_none()).then_some(Attached::InQuote)
    })
}

/// Hands an attachment to the feature that reads its kind.
pub fn receive(exchange: &mut Exchange, caption: &Caption) -> Result<()> {
    match exchange.attachments().first().map(|first| first.kind) {
        Some(AttachmentKind::File) => text::command(exchange, CommandName::Review, "")?,
        Some(AttachmentKind::Picture) => picture::receive(exchange, caption.command, &caption.text)?,
        Some(AttachmentKind::Other) | None => exchange.refuse(t!(exchange.language(), "wordless")),
    }
    Ok(())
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
