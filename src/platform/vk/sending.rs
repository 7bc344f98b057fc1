//! A reply as calls to VK.

use std::hash::Hasher;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use siphasher::sip::SipHasher13;

use super::api::Api;
use super::errors::{A_WHILE, ACCESS_DENIED, BAD_QUOTE, Error, NO_PERMISSION, NOT_A_BOT};
use super::recent::Recent;
use super::uploads::Calls;
use super::wire::{self, Community, Saved};
use super::{keyboard, text};
use crate::chat::{Delivered, Post, Reply, SentMessage};
use crate::render::Html;
use crate::runtime::{Fault, Parcel};
use crate::store::MessageId;

#[derive(Default)]
pub struct Sender {
    /// Pictures by their peer and their hash, so that a retry or a way back uploads nothing.
    uploaded: Recent<(i64, u64), String>,
    /// The picture of each message, which an edit has to name again or lose.
    shown: Recent<(i64, MessageId), String>,
    /// The peers that have been given the menu.
    with_menu: Recent<i64, ()>,
}

#[derive(Deserialize)]
struct Sent {
    #[serde(default)]
    conversation_message_id: i32,
    error: Option<SentError>,
}

#[derive(Deserialize)]
struct SentError {
    code: u32,
    #[serde(default)]
    description: String,
}

impl Sender {
    pub async fn send(&self, api: &Api, me: &Community, parcel: Parcel<'_>) -> Result<Option<Delivered>, Fault> {
        let peer = wire::number(parcel.chat);
        let calls = Calls { api, peer, urgent: parcel.outgoing.urgent };
        let mut picture = match parcel.png {
            Some(png) => Some(self.upload(calls, png).await?),
            None => None,
        };
        let content = |words: &Html, attachment: Option<&String>, keyboard: Option<Value>| {
            let (message, format) = text::outgoing(words, me);
            json!({
                "message": message, "format_data": format, "attachment": attachment, "keyboard": keyboard,
                "dont_parse_links": 1, "disable_mentions": 1,
            })
        };
        let of_post = |Post { text, keys, .. }: &Post, picture: &Option<String>| {
            content(text, picture.as_ref(), keyboard::inline(keys, picture.is_some()))
        };
        let id = match &parcel.outgoing.reply {
            Reply::Send { post, reply_to } => self.post(calls, parcel, of_post(post, &picture), *reply_to).await?,
            Reply::Edit { post, on } => {
                if picture.is_none() && on.has_picture {
                    picture = Some(self.picture_of(calls, on.id).await?);
                }
                edit(calls, on.id, of_post(post, &picture)).await?
            }
            Reply::File { name, content: file, caption, .. } => {
                let document = calls.document(name, file.as_ref()).await?;
                self.post(calls, parcel, content(caption, Some(&document), None), None).await?
            }
            Reply::Editor { text, label, url } => {
                self.post(calls, parcel, content(text, None, Some(keyboard::menu(Some((label, url))))), None).await?
            }
            Reply::Poll { .. } | Reply::ClosePoll(_) => return Err(Fault::Refused("VK has no polls".to_owned())),
        };
        let message = SentMessage { id, has_picture: picture.is_some() };
        picture.into_iter().for_each(|picture| self.shown.insert((peer, id), picture));
        Ok(Some(Delivered { message, poll: None }))
    }

    async fn upload(&self, calls: Calls<'_>, png: &[u8]) -> Result<String, Fault> {
        let key = (calls.peer, SipHasher13::new().hash(png));
        if let Some(name) = self.uploaded.get(&key) {
            return Ok(name);
        }
        let name = calls.photo(png).await?;
        self.uploaded.insert(key, name.clone());
        Ok(name)
    }

    async fn picture_of(&self, calls: Calls<'_>, id: MessageId) -> Result<String, Fault> {
        if let Some(name) = self.shown.get(&(calls.peer, id)) {
            return Ok(name);
        }
        let fields = json!({"peer_id": calls.peer, "conversation_message_ids": id.0});
        // A chat that does not show its history is not closed to the bot for that.
        let found = match calls.call::<Value>("messages.getByConversationMessageId", &fields).await.map_err(Fault::from)
        {
            Err(Fault::Gone) => Value::Null,
            found => found?,
        };
        let photo = Saved::deserialize(&found["items"][0]["attachments"][0]["photo"]);
        photo.map(|photo| photo.name("photo")).map_err(|_| Fault::Refused("its picture is not known".to_owned()))
    }

    /// Sends a new message. A message has one keyboard, so the menu goes with the first that has none of its own.
    async fn post(
        &self,
        calls: Calls<'_>,
        parcel: Parcel<'_>,
        mut fields: Value,
        reply_to: Option<MessageId>,
    ) -> Result<MessageId, Fault> {
        let peer = calls.peer;
        let has_menu = fields["keyboard"].is_null() && !wire::is_chat(peer) && self.with_menu.get(&peer).is_none();
        if has_menu {
            fields["keyboard"] = keyboard::menu(None);
        }
        let quote = |id: MessageId| json!({"peer_id": peer, "conversation_message_ids": [id.0], "is_reply": true});
        fields["forward"] = reply_to.map(quote).into();
        // Only a list of peers is answered with the message's number in its chat.
        fields["peer_ids"] = peer.into();
        fields["random_id"] = random_id(parcel).into();
        let id = loop {
            let sent = calls.call("messages.send", &fields).await.and_then(|[sent]: [Sent; 1]| match sent.error {
                Some(error) => Err(Error::Code(error.code, error.description)),
                None => Ok(MessageId(sent.conversation_message_id)),
            });
            match sent {
                Err(Error::Code(code, _)) if BAD_QUOTE.contains(&code) && !fields["forward"].take().is_null() => {}
                Err(Error::Code(NOT_A_BOT, _)) if !fields["keyboard"].take().is_null() => {
                    log::error!("VK takes no buttons: switch on «Возможности ботов» in the community's settings")
                }
                Err(Error::Code(NO_PERMISSION, _)) if wire::is_chat(peer) => return Err(Fault::Gone),
                Err(Error::Code(code @ (NO_PERMISSION | ACCESS_DENIED | NOT_A_BOT), words)) => {
                    log::error!("VK does not let the bot write (error {code}: {words}). Run `pipbot check`");
                    return Err(Fault::Wait(A_WHILE));
                }
                sent => break sent?,
            }
        };
        if has_menu && !fields["keyboard"].is_null() {
            self.with_menu.insert(peer, ());
        }
        Ok(id)
    }
}

async fn edit(calls: Calls<'_>, id: MessageId, mut fields: Value) -> Result<MessageId, Fault> {
    fields["peer_id"] = calls.peer.into();
    fields["cmid"] = id.0.into();
    fields["keep_forward_messages"] = 1.into();
    calls.call::<IgnoredAny>("messages.edit", &fields).await?;
    Ok(id)
}

/// VK delivers once whatever comes again under this number, which is a positive 32-bit one. A reply that is waiting
/// keeps its number across an upgrade, so the hash may not change.
fn random_id(Parcel { serial, since, .. }: Parcel) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(&serial.to_le_bytes());
    hasher.write(&since.as_millisecond().to_le_bytes());
    1 + hasher.finish() % i32::MAX as u64
}
