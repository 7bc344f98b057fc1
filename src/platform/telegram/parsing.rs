//! Reads Telegram's JSON into teloxide's types.
//!
//! teloxide knows an older Bot API than the servers speak. If one field has a value that is new to it, such as a new
//! kind of entity, it reads the whole message as empty. So the fields that the bot never uses are dropped first.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use teloxide::types::{Document, Message, Update, UpdateKind};

use super::updates::WANTED;

/// The fields that are dropped, beside every list of entities.
const UNUSED: [&str; 6] = ["forward_origin", "reply_to_story", "reply_markup", "thumbnail", "invite_link", "chat_type"];
/// The deepest object that is used is the document of a message that the message of a press replies to.
const MAX_DEPTH: u32 = 5;

/// Matches an escaped backslash, a whole surrogate pair, or (as group 1) half of a pair.
static SURROGATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})")
        .expect("the pattern is sound")
});

pub fn update_id(json: &str) -> Option<u32> {
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(json).ok()?;
    fields.get("update_id")?.get().parse().ok()
}

/// Returns `None` for an update that cannot be read, and logs its number unless its kind was never asked for.
pub fn update(json: &str) -> Option<Update> {
    let fields = cleaned(json);
    // teloxide panics on a vote with no voter.
    if fields.get("poll_answer").is_some_and(|vote| vote["user"].is_null()) {
        return None;
    }
    let update = serde_json::from_str::<Update>(&fields.to_string()).ok();
    let update = update.filter(|update| !matches!(update.kind, UpdateKind::Error(_)));
    let is_wanted = |name: &String| WANTED.iter().any(|kind| json!(kind) == *name);
    if update.is_none() && fields.as_object().is_none_or(|fields| fields.keys().any(is_wanted)) {
        log::warn!("update {:?} cannot be read, and is passed over", update_id(json));
    }
    update
}

pub fn message(json: &str) -> Option<Message> {
    serde_json::from_value(cleaned(json)).ok()
}

/// Half a surrogate pair, which a name cut short may end in, becomes `�` instead of an error.
fn cleaned(json: &str) -> Value {
    let whole = |found: &Captures| found.get(1).map_or(&found[0], |_| "�").to_owned();
    pruned(&SURROGATE.replace_all(json, whole), MAX_DEPTH)
}

fn pruned(json: &str, depth: u32) -> Value {
    let Ok(fields) = serde_json::from_str::<BTreeMap<String, &RawValue>>(json) else {
        return serde_json::from_str(json).unwrap_or_default();
    };
    let Some(depth) = depth.checked_sub(1) else { return Value::Null };
    let used = fields.into_iter().filter(|(name, _)| !name.ends_with("entities") && !UNUSED.contains(&name.as_str()));
    let mut fields: Map<_, _> = used.map(|(name, value)| (name, pruned(value.get(), depth))).collect();
    if fields.contains_key("message_id") {
        simplify_message(&mut fields);
    }
    fields.into()
}

fn simplify_message(message: &mut Map<String, Value>) {
    // Of a message in another chat, only the words that were quoted from it are used.
    if message.remove("external_reply").is_some() {
        message.remove("reply_to_message");
    }
    // An animation is sent as a document too.
    if message.remove("animation").is_some() {
        message.remove("document");
    }
    // A media type is the sender's own word, and may be malformed.
    if let Some(Value::Object(document)) = message.get_mut("document")
        && Document::deserialize(&*document).is_err()
    {
        document.remove("mime_type");
    }
    // teloxide keeps a caption only with media that it can read. A document with no id stands for any other media.
    if message.contains_key("caption") && !message.contains_key("photo") {
        message.remove("audio");
        message.entry("document").or_insert(json!({"file_id": "", "file_unique_id": ""}));
    }
}
