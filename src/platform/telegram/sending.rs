//! Turns a reply into one of teloxide's payloads, and sends it.

use teloxide::payloads::setters::*;
use teloxide::payloads::{
    EditMessageCaption, EditMessageMedia, EditMessageText, SendDocument, SendMessage, SendPhoto, SendPoll, StopPoll,
};
use teloxide::types::{
    ButtonRequest, InlineKeyboardButton, InlineKeyboardMarkup, InputMedia, InputMediaPhoto, InputPollOption,
    KeyboardButton, KeyboardMarkup, LinkPreviewOptions, MessageId, ParseMode, PollType, ReplyParameters, ThreadId,
    WebAppInfo,
};

use super::api::{Api, RawAnswer, Upload};
use super::{chat_id, parsing};
use crate::chat::{Button, Delivered, Keyboard, Reply, SentMessage};
use crate::render::html;
use crate::runtime::{Fault, SendRequest};
use crate::store;

const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

pub async fn send(api: &Api, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
    // The reply has gone through, whatever the answer is. The answer to closing a poll is no message.
    Ok(parsing::message(call(api, request).await?.get()).map(|sent| Delivered {
        message: SentMessage { id: store::MessageId(sent.id.0), has_picture: sent.photo().is_some() },
        poll: sent.poll().map(|poll| poll.id.to_string()),
    }))
}

async fn call(api: &Api, SendRequest { chat, outgoing, png, .. }: SendRequest<'_>) -> Result<RawAnswer, Fault> {
    let chat = chat_id(chat);
    let quoted = if let Reply::Send { reply_to, .. } = outgoing.reply { reply_to } else { None };
    let quote = |id: store::MessageId| ReplyParameters::new(MessageId(id.0)).allow_sending_without_reply();
    // Puts a new message into its topic and under the message that it answers. No trait covers these payloads' fields.
    macro_rules! placed {
        ($payload:expr) => {{
            let mut payload = $payload;
            payload.reply_parameters = quoted.or(outgoing.thread).map(quote);
            payload.message_thread_id = outgoing.topic.map(|topic| ThreadId(MessageId(topic)));
            payload
        }};
    }
    let picture = png.map(|png| Upload { name: "board.png".to_owned(), bytes: png.to_vec() });
    match (&outgoing.reply, picture) {
        (Reply::Send { post, .. }, Some(picture)) => {
            let photo =
                SendPhoto::new(chat, Upload::reference()).caption(html::render(&post.text)).parse_mode(ParseMode::Html);
            let reply_markup = keyboard(&post.buttons).map(Into::into);
            api.upload(&placed!(SendPhoto { reply_markup, ..photo }), picture).await
        }
        (Reply::Send { post, .. }, None) => {
            let message = SendMessage::new(chat, html::render(&post.text))
                .parse_mode(ParseMode::Html)
                .link_preview_options(NO_PREVIEW);
            api.send(&placed!(SendMessage { reply_markup: keyboard(&post.buttons).map(Into::into), ..message })).await
        }
        (Reply::Edit { post, on }, picture) => {
            let (id, text, reply_markup) = (MessageId(on.id.0), html::render(&post.text), keyboard(&post.buttons));
            if let Some(picture) = picture {
                let photo = InputMediaPhoto::new(Upload::reference()).caption(text).parse_mode(ParseMode::Html);
                let edit = EditMessageMedia::new(chat, id, InputMedia::Photo(photo));
                api.upload(&EditMessageMedia { reply_markup, ..edit }, picture).await
            } else if on.has_picture {
                let edit = EditMessageCaption::new(chat, id).caption(text).parse_mode(ParseMode::Html);
                api.send(&EditMessageCaption { reply_markup, ..edit }).await
            } else {
                let edit =
                    EditMessageText::new(chat, id, text).parse_mode(ParseMode::Html).link_preview_options(NO_PREVIEW);
                api.send(&EditMessageText { reply_markup, ..edit }).await
            }
        }
        (Reply::Poll { question, options, right, open_seconds }, _) => {
            let poll = SendPoll::new(chat, question, options.iter().map(InputPollOption::new));
            // Votes in a forwarded copy would come under the same id, and put strangers in the league.
            let quiz = poll.type_(PollType::Quiz).is_anonymous(false).correct_option_id(*right).protect_content(true);
            api.send(&placed!(SendPoll { open_period: *open_seconds, ..quiz })).await
        }
        (Reply::ClosePoll(id), _) => api.send(&StopPoll::new(chat, MessageId(id.0))).await,
        (Reply::File { name, content, caption, .. }, _) => {
            let document =
                SendDocument::new(chat, Upload::reference()).caption(html::render(caption)).parse_mode(ParseMode::Html);
            api.upload(&placed!(document), Upload { name: name.clone(), bytes: content.clone().into() }).await
        }
        (Reply::Editor { text, label, url }, _) => {
            let url = url.parse().map_err(|error| Fault::Refused(format!("the editor's address is bad: {error}")))?;
            let button = KeyboardButton::new(label).request(ButtonRequest::WebApp(WebAppInfo { url }));
            let message = SendMessage::new(chat, html::render(text)).parse_mode(ParseMode::Html);
            api.send(&placed!(message.reply_markup(KeyboardMarkup::new([[button]]).resize_keyboard()))).await
        }
    }
}

/// An edit with no keyboard removes the one that was there.
fn keyboard(buttons: &Keyboard) -> Option<InlineKeyboardMarkup> {
    let button = |button: &Button| match button.mini_app_url().and_then(|url| url.parse().ok()) {
        Some(url) => InlineKeyboardButton::web_app(&button.label, WebAppInfo { url }),
        None => InlineKeyboardButton::callback(&button.label, &button.data),
    };
    (!buttons.is_empty()).then(|| InlineKeyboardMarkup::new(buttons.iter().map(|row| row.iter().map(button))))
}
