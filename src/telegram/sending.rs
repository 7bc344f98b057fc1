//! A reply as a Bot API call.

use teloxide::payloads::setters::*;
use teloxide::requests::{HasPayload, Requester};
use teloxide::types::{self as tg, InlineKeyboardButton, InlineKeyboardMarkup, InputFile, ParseMode};

use super::api::{Api, Fault};
use crate::chat::{Delivered, Keys, Outgoing, Post, Reply, SentMessage};
use crate::render::Html;
use crate::store::{ChatId, MessageId};

const NO_PREVIEW: tg::LinkPreviewOptions = tg::LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

fn keyboard(keys: &Keys) -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new(
        keys.iter().map(|row| row.iter().map(|key| InlineKeyboardButton::callback(&key.label, &key.data))),
    )
}

/// Sends a reply once. `png` is its picture, already drawn. Closing a poll delivers no message.
pub async fn send(
    api: &Api,
    chat: ChatId,
    outgoing: &Outgoing,
    png: Option<Vec<u8>>,
) -> Result<Option<Delivered>, Fault> {
    let (bot, chat) = (&api.bot, tg::ChatId(chat.0));
    let topic = outgoing.topic.map(|topic| tg::ThreadId(tg::MessageId(topic)));
    let photo = png.map(|png| InputFile::memory(png).file_name("board.png"));
    let message = match &outgoing.reply {
        Reply::Send { post: Post { text, keys, .. }, reply_to } => {
            let keys = (!keys.is_empty()).then(|| keyboard(keys).into());
            let quote = reply_to.map(|id| tg::ReplyParameters::new(tg::MessageId(id.0)).allow_sending_without_reply());
            if let Some(photo) = photo {
                let request = bot.send_photo(chat, photo).caption(text.markup()).parse_mode(ParseMode::Html);
                api.call(request.with_payload_mut(|p| {
                    (p.message_thread_id, p.reply_markup, p.reply_parameters) = (topic, keys, quote)
                }))
                .await
            } else {
                let request =
                    bot.send_message(chat, text.markup()).parse_mode(ParseMode::Html).link_preview_options(NO_PREVIEW);
                api.call(request.with_payload_mut(|p| {
                    (p.message_thread_id, p.reply_markup, p.reply_parameters) = (topic, keys, quote)
                }))
                .await
            }
        }
        Reply::Edit { post: Post { text, keys, .. }, on } => {
            let (id, keys, text) = (tg::MessageId(on.id.0), keyboard(keys), text.markup());
            if let Some(photo) = photo {
                let media =
                    tg::InputMedia::Photo(tg::InputMediaPhoto::new(photo).caption(text).parse_mode(ParseMode::Html));
                api.call(bot.edit_message_media(chat, id, media).reply_markup(keys)).await
            } else if on.has_picture {
                api.call(
                    bot.edit_message_caption(chat, id).caption(text).parse_mode(ParseMode::Html).reply_markup(keys),
                )
                .await
            } else {
                api.call(
                    bot.edit_message_text(chat, id, text)
                        .parse_mode(ParseMode::Html)
                        .link_preview_options(NO_PREVIEW)
                        .reply_markup(keys),
                )
                .await
            }
        }
        Reply::Poll { question, options, right, open_seconds } => {
            let request = bot.send_poll(chat, question, options.iter().map(tg::InputPollOption::new));
            let request = request.type_(tg::PollType::Quiz).is_anonymous(false).correct_option_id(*right);
            api.call(request.with_payload_mut(|p| (p.message_thread_id, p.open_period) = (topic, *open_seconds))).await
        }
        Reply::ClosePoll(id) => return api.call(bot.stop_poll(chat, tg::MessageId(id.0))).await.map(|_| None),
        Reply::File { name, content, caption } => {
            let request = bot.send_document(chat, InputFile::memory(content.clone()).file_name(name.clone()));
            api.call(
                request
                    .caption(caption.markup())
                    .parse_mode(ParseMode::Html)
                    .with_payload_mut(|p| p.message_thread_id = topic),
            )
            .await
        }
        Reply::Editor { text, label, url } => {
            let url = url.parse().map_err(|_| Fault::Refused("the editor's address is not one".to_owned()))?;
            let key = tg::KeyboardButton::new(label).request(tg::ButtonRequest::WebApp(tg::WebAppInfo { url }));
            let keys = tg::KeyboardMarkup::new([[key]]).resize_keyboard();
            api.call(bot.send_message(chat, text.markup()).parse_mode(ParseMode::Html).reply_markup(keys)).await
        }
    }?;
    let shown = SentMessage { id: MessageId(message.id.0), has_picture: message.photo().is_some() };
    Ok(Some(Delivered { message: shown, poll: message.poll().map(|poll| poll.id.0.clone()) }))
}

/// A humbler form of a reply that Telegram has refused for the reason `why`, if there is one.
pub fn fallback(outgoing: Outgoing, why: &str) -> Option<Outgoing> {
    if outgoing.topic.is_some() && (why.contains("thread") || why.contains("TOPIC")) {
        return Some(Outgoing { topic: None, ..outgoing });
    }
    let reply = match outgoing.reply {
        // A report of progress is not worth a message of its own.
        Reply::Edit { post, .. } if post.picture.is_some() || !post.keys.is_empty() || outgoing.memo.is_some() => {
            Reply::Send { post, reply_to: None }
        }
        Reply::Send { post: Post { text, picture: Some(picture), keys }, reply_to } => {
            let text = Html::paragraphs([Html::monospaced(&picture.text), text]);
            Reply::Send { post: Post { text, picture: None, keys }, reply_to }
        }
        _ => return None,
    };
    Some(Outgoing { reply, ..outgoing })
}
