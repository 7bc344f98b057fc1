//! A reply as a Bot API call.

use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::api::{Api, Upload};
use super::wire;
use crate::chat::{Delivered, Key, Keys, Post, Reply, SentMessage};
use crate::runtime::{Fault, Parcel};
use crate::store::MessageId;

struct Call {
    method: &'static str,
    fields: Value,
    upload: Option<Upload>,
}

pub async fn send(api: &Api, parcel: Parcel<'_>) -> Result<Option<Delivered>, Fault> {
    let Call { method, mut fields, upload } = call(parcel);
    let outgoing = parcel.outgoing;
    fields["chat_id"] = wire::number(parcel.chat).into();
    if !matches!(outgoing.reply, Reply::Edit { .. } | Reply::ClosePoll(_)) {
        let quoted = if let Reply::Send { reply_to, .. } = outgoing.reply { reply_to } else { None };
        let quote = |id: MessageId| json!({"message_id": id.0, "allow_sending_without_reply": true});
        fields["reply_parameters"] = quoted.or(outgoing.thread).map(quote).into();
        fields["message_thread_id"] = outgoing.topic.into();
    }
    let answer: Box<RawValue> = match upload {
        Some(upload) => api.upload(method, &fields, upload).await?,
        None => api.call(method, &fields).await?,
    };
    // It has gone through, whatever the answer is. That to closing a poll is no message.
    Ok(serde_json::from_str(answer.get()).ok().map(|sent: wire::Sent| Delivered {
        message: SentMessage { id: MessageId(sent.message_id), has_picture: sent.photo.is_some() },
        poll: sent.poll.map(|poll| poll.id),
    }))
}

fn call(Parcel { outgoing, png, .. }: Parcel) -> Call {
    let upload = png.map(|png| Upload { field: "photo", name: "board.png".to_owned(), bytes: png.to_vec() });
    let (method, fields) = match &outgoing.reply {
        Reply::Send { post, .. } if upload.is_some() => ("sendPhoto", caption(post)),
        Reply::Send { post, .. } => ("sendMessage", text(post)),
        Reply::Edit { post, on } => {
            let (method, mut fields) = if upload.is_some() {
                let media = json!({
                    "type": "photo", "media": "attach://photo", "caption": post.text.markup(), "parse_mode": "HTML",
                });
                ("editMessageMedia", json!({"media": media, "reply_markup": keyboard(&post.keys)}))
            } else if on.has_picture {
                ("editMessageCaption", caption(post))
            } else {
                ("editMessageText", text(post))
            };
            fields["message_id"] = on.id.0.into();
            (method, fields)
        }
        Reply::Poll { question, options, right, open_seconds } => {
            let fields = json!({
                "question": question,
                "options": options.iter().map(|text| json!({"text": text})).collect::<Value>(),
                "type": "quiz",
                "is_anonymous": false,
                "correct_option_id": right,
                "open_period": open_seconds,
                // Votes in a forwarded copy would come under the same id, and put strangers in the league.
                "protect_content": true,
            });
            ("sendPoll", fields)
        }
        Reply::ClosePoll(id) => ("stopPoll", json!({"message_id": id.0})),
        Reply::File { name, content, caption, .. } => {
            let fields = json!({"caption": caption.markup(), "parse_mode": "HTML"});
            let upload = Upload { field: "document", name: name.clone(), bytes: content.clone().into() };
            return Call { method: "sendDocument", fields, upload: Some(upload) };
        }
        Reply::Editor { text, label, url } => {
            let keyboard = json!({"keyboard": [[{"text": label, "web_app": {"url": url}}]], "resize_keyboard": true});
            ("sendMessage", json!({"text": text.markup(), "parse_mode": "HTML", "reply_markup": keyboard}))
        }
    };
    Call { method, fields, upload }
}

fn text(Post { text, keys, .. }: &Post) -> Value {
    json!({
        "text": text.markup(),
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": true},
        "reply_markup": keyboard(keys),
    })
}

fn caption(Post { text, keys, .. }: &Post) -> Value {
    json!({"caption": text.markup(), "parse_mode": "HTML", "reply_markup": keyboard(keys)})
}

/// An edit with no keyboard removes the one that was there.
fn keyboard(keys: &Keys) -> Option<Value> {
    let key = |key: &Key| json!({"text": key.label, "callback_data": key.data});
    let rows = keys.iter().map(|row| row.iter().map(key).collect::<Value>());
    (!keys.is_empty()).then(|| json!({"inline_keyboard": rows.collect::<Value>()}))
}
