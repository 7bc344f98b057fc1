//! A reply as calls to VK.

use std::hash::Hasher;
use std::sync::{Mutex, PoisonError};

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use siphasher::sip::SipHasher13;

use super::api::Api;
use super::errors::{A_WHILE, ACCESS_DENIED, BAD_KEYBOARD, BAD_QUOTE, Error, LONG_WAITS, NO_PERMISSION, NOT_A_BOT};
use super::recent::Recent;
use super::uploads::{Calls, PICTURE_NAME};
use super::wire::{self, Community, Saved};
use super::{keyboard, text};
use crate::chat::{Delivered, Post, Reply, SentMessage};
use crate::render::Doc;
use crate::runtime::{Fault, SendRequest};
use crate::store::MessageId;

const MAX_TOAST: usize = 90;
/// For this long after the photo server has failed, pictures go straight as documents.
const PHOTO_PAUSE: SignedDuration = SignedDuration::from_mins(5);

#[derive(Default)]
pub struct Sender {
    /// Pictures by their peer and their hash, so that a retry or a way back uploads nothing.
    uploaded: Recent<(i64, u64), String>,
    /// The picture of each message, which an edit has to name again or lose.
    shown: Recent<(i64, MessageId), String>,
    /// The peers that have been given the menu.
    with_menu: Recent<i64, ()>,
    /// The latest message that has each button, by its peer and the button's data.
    buttons: Recent<(i64, String), SentMessage>,
    photos_failed_at: Mutex<Option<Timestamp>>,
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
    pub async fn send(&self, api: &Api, me: &Community, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
        let peer = wire::number(request.chat);
        let calls = Calls { api, peer, urgent: request.outgoing.urgent };
        let mut picture = match request.png {
            Some(png) => Some(self.picture(calls, me, png).await?),
            None => None,
        };
        let of_post = |Post { text, buttons, .. }: &Post, picture: &Option<String>| {
            content(me, text, picture.as_ref(), keyboard::inline(buttons, picture.is_some()))
        };
        let id = match &request.outgoing.reply {
            Reply::Send { post, reply_to } => self.post(calls, request, of_post(post, &picture), *reply_to).await?,
            Reply::Edit { post, on } => {
                if picture.is_none() && on.has_picture {
                    picture = Some(self.picture_of(calls, on.id).await?);
                }
                edit(calls, on.id, of_post(post, &picture)).await?
            }
            Reply::File { name, content: file, caption, .. } => {
                if files_are_hidden(calls, me).await? {
                    return Err(Fault::FilesHidden);
                }
                let document = calls.document(name, file.as_ref()).await?;
                self.post(calls, request, content(me, caption, Some(&document), None), None).await?
            }
            Reply::Editor { text, label, url } => {
                self.post(calls, request, content(me, text, None, Some(keyboard::menu(Some((label, url))))), None)
                    .await?
            }
            Reply::Poll { .. } | Reply::ClosePoll(_) => return Err(Fault::Refused("VK has no polls".to_owned())),
        };
        let message = SentMessage { id, has_picture: picture.is_some() };
        picture.into_iter().for_each(|picture| self.shown.insert((peer, id), picture));
        if let Reply::Send { post, .. } | Reply::Edit { post, .. } = &request.outgoing.reply {
            post.buttons.iter().flatten().for_each(|key| self.buttons.insert((peer, key.data.clone()), message));
        }
        Ok(Some(Delivered { message, poll: None }))
    }

    /// The latest of the bot's messages to a peer that has a button with this data.
    pub fn message_with(&self, peer: i64, data: &str) -> Option<SentMessage> {
        self.buttons.get(&(peer, data.to_owned()))
    }

    /// Uploads a picture unless that has been done already. Returns the name that a message attaches it by.
    async fn picture(&self, calls: Calls<'_>, me: &Community, png: &[u8]) -> Result<String, Fault> {
        let key = (calls.peer, SipHasher13::new().hash(png));
        if let Some(name) = self.uploaded.get(&key) {
            return Ok(name);
        }
        let name = self.photo_or_document(calls, me, png).await?;
        self.uploaded.insert(key, name.clone());
        Ok(name)
    }

    /// VK's photo server has been known to fail for weeks while its document server worked.
    async fn photo_or_document(&self, calls: Calls<'_>, me: &Community, png: &[u8]) -> Result<String, Fault> {
        let now = calls.api.clock.now();
        let failed_at = || self.photos_failed_at.lock().unwrap_or_else(PoisonError::into_inner);
        let is_paused = failed_at().is_some_and(|at| now.duration_since(at).abs() < PHOTO_PAUSE);
        if !is_paused {
            match calls.photo(png).await {
                Err(Fault::Refused(why)) => {
                    log::warn!("VK takes no photo ({why}), so pictures go as documents for {PHOTO_PAUSE:#}");
                    *failed_at() = Some(now);
                }
                uploaded => return uploaded,
            }
        }
        if files_are_hidden(calls, me).await? {
            return Err(Fault::FilesHidden);
        }
        calls.document(PICTURE_NAME, png).await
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
        let attachment = &found["items"][0]["attachments"][0];
        let name =
            ["photo", "doc"].into_iter().find_map(|kind| Some(Saved::deserialize(&attachment[kind]).ok()?.name(kind)));
        name.ok_or_else(|| Fault::Refused("its picture is not known".to_owned()))
    }

    /// Sends a new message. A message has one keyboard, so the menu goes with the first that has none of its own.
    async fn post(
        &self,
        calls: Calls<'_>,
        request: SendRequest<'_>,
        mut fields: Value,
        reply_to: Option<MessageId>,
    ) -> Result<MessageId, Fault> {
        let peer = calls.peer;
        let has_menu = fields["keyboard"].is_null() && !wire::is_chat(peer) && self.with_menu.get(&peer).is_none();
        if has_menu {
            fields["keyboard"] = keyboard::menu(None);
        }
        fields["forward"] = reply_to.map(|id| quote(peer, id)).into();
        // Only a list of peers is answered with the message's number in its chat.
        fields["peer_ids"] = peer.into();
        fields["random_id"] = random_id(request).into();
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
                Err(Error::Code(BAD_KEYBOARD, words)) if !fields["keyboard"].take().is_null() => {
                    log::error!("VK refuses a keyboard ({words}), so the message goes without it")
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
    match calls.call::<IgnoredAny>("messages.edit", &fields).await {
        Ok(_) => Ok(id),
        // An edit may get these codes where a new message goes through. If the chat is closed, that message will tell.
        Err(Error::Code(code, words))
            if LONG_WAITS.contains(&code) || Fault::from(Error::Code(code, String::new())) == Fault::Gone =>
        {
            Err(Fault::Refused(format!("error {code}: {words}")))
        }
        Err(error) => Err(error.into()),
    }
}

/// Whether the peer is a chat that the community itself has made. Its members get a 404 for any document sent to it.
async fn files_are_hidden(calls: Calls<'_>, me: &Community) -> Result<bool, Fault> {
    if !wire::is_chat(calls.peer) {
        return Ok(false);
    }
    match calls
        .call::<Value>("messages.getConversationsById", &json!({"peer_ids": calls.peer}))
        .await
        .map_err(Fault::from)
    {
        Ok(found) => Ok(found["items"][0]["chat_settings"]["owner_id"] == -me.id),
        // VK describes a chat only to its admins, and the owner would be one.
        Err(Fault::Gone | Fault::Refused(_)) => Ok(false),
        Err(fault) => Err(fault),
    }
}

/// Answers a press with a note, if there is one. A press that has come as a message can only get its note as a reply.
pub async fn answer_press(api: &Api, me: &Community, press: wire::PressId, toast: Option<&str>) -> Result<(), Fault> {
    let wire::PressId { event_id, posted_as, user_id, peer_id } = press;
    if let Some(event_id) = event_id {
        let snackbar = toast.map(|toast| json!({"type": "show_snackbar", "text": text::cut(toast, MAX_TOAST)}));
        let fields = json!({"event_id": event_id, "user_id": user_id, "peer_id": peer_id, "event_data": snackbar});
        api.call::<IgnoredAny>("messages.sendMessageEventAnswer", fields).await?;
    } else if let Some((toast, id)) = toast.zip(posted_as) {
        let mut fields = content(me, &Doc::text(toast), None, None);
        fields["peer_ids"] = peer_id.into();
        fields["forward"] = quote(peer_id, MessageId(id));
        // The ids of replies from the outbox are positive, so this one meets none of them.
        fields["random_id"] = id.saturating_neg().into();
        api.call::<IgnoredAny>("messages.send", fields).await?;
    }
    Ok(())
}

/// The fields that a new message and an edit have in common.
fn content(me: &Community, words: &Doc, attachment: Option<&String>, keyboard: Option<Value>) -> Value {
    let (message, format) = text::outgoing(words, me);
    json!({
        "message": message, "format_data": format, "attachment": attachment, "keyboard": keyboard,
        "dont_parse_links": 1, "disable_mentions": 1,
    })
}

fn quote(peer: i64, id: MessageId) -> Value {
    json!({"peer_id": peer, "conversation_message_ids": [id.0], "is_reply": true})
}

/// VK delivers once whatever comes again under this number, which is a positive 32-bit one. A reply that is waiting
/// keeps its number across an upgrade, so the hash may not change.
fn random_id(SendRequest { serial, since, .. }: SendRequest) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(&serial.to_le_bytes());
    hasher.write(&since.as_millisecond().to_le_bytes());
    1 + hasher.finish() % i32::MAX as u64
}
