//! What VK would refuse, or show otherwise than was meant.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::state::{Fields, NAME};

/// An error's code and its words.
pub type Refusal = (u32, String);

static LIVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[(id|club|public)\d+\||[@*][A-Za-z_]|://|[A-Za-z0-9]\.(com|ru|org|me)\b").unwrap());

pub fn insist(holds: bool, code: u32, words: &str) -> Result<(), Refusal> {
    holds.then_some(()).ok_or((code, words.to_owned()))
}

/// A field that holds JSON; null if it is not there.
pub fn json(fields: &Fields, name: &str) -> Result<Value, Refusal> {
    fields
        .get(name)
        .map_or(Ok(Value::Null), |json| serde_json::from_str(json).map_err(|_| (100, format!("bad {name}"))))
}

pub fn number(fields: &Fields, name: &str) -> Result<i64, Refusal> {
    json(fields, name)?.as_i64().ok_or((100, format!("{name} is undefined")))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(text: &Value) -> usize {
    text.as_str().unwrap_or_default().encode_utf16().count()
}

/// What sending and editing have in common.
pub fn message(fields: &Fields) -> Result<(), Refusal> {
    let text = fields.get("message").map_or("", String::as_str);
    let units = text.encode_utf16().count() as u64;
    insist(units <= 4096, 914, "the message is too long")?;
    insist(!text.trim().is_empty() || fields.contains_key("attachment"), 100, "the message is empty")?;
    insist(!text.contains("  "), 100, "spaces would collapse")?;
    insist(!["<b>", "<pre>", "<code>", "&#32;"].iter().any(|tag| text.contains(tag)), 100, "markup would show")?;
    let foreign = text.replace(&format!("https://vk.me/{NAME}?ref="), "").replace(&format!("@{NAME}"), "");
    let foreign = foreign.replace(super::APP_URL, "");
    insist(!LIVE.is_match(&foreign), 100, "text would become a mention or a link")?;
    insist(number(fields, "disable_mentions")? == 1 && number(fields, "dont_parse_links")? == 1, 100, "it would ping")?;
    for item in list(&json(fields, "format_data")?["items"]) {
        let end = item["offset"].as_u64().zip(item["length"].as_u64()).map(|(offset, length)| offset + length);
        let is_known = ["bold", "italic", "underline", "url"].iter().any(|kind| item["type"] == *kind);
        insist(is_known && end.is_some_and(|end| end <= units), 100, "bad format_data")?;
    }
    keyboard(&json(fields, "keyboard")?)
}

fn keyboard(keyboard: &Value) -> Result<(), Refusal> {
    let rows = list(&keyboard["buttons"]);
    let is_inline = keyboard["inline"] == true;
    let (max_buttons, max_rows) = if is_inline { (10, 6) } else { (40, 10) };
    insist(!is_inline || keyboard["one_time"].is_null(), 911, "one_time is not for an inline keyboard")?;
    insist(rows.len() <= max_rows, 911, "too many rows")?;
    insist(rows.iter().all(|row| (1..=5).contains(&list(row).len())), 911, "a row is empty or too wide")?;
    insist(rows.iter().flat_map(list).count() <= max_buttons, 911, "too many buttons")?;
    rows.iter().flat_map(list).map(|button| &button["action"]).try_for_each(|action| {
        insist((1..=40).contains(&length(&action["label"])), 911, "a label is empty or too long")?;
        let is_json = action["payload"].as_str().is_some_and(|json| serde_json::from_str::<Value>(json).is_ok());
        match action["type"].as_str() {
            Some("callback" | "text") => insist(is_json && length(&action["payload"]) <= 255, 911, "a bad payload"),
            Some("open_link") => insist(length(&action["link"]) > 0, 911, "no link"),
            _ => insist(false, 911, "an unknown action"),
        }
    })
}

/// The note in the answer to a press.
pub fn snackbar(fields: &Fields) -> Result<String, Refusal> {
    let data = json(fields, "event_data")?;
    let is_sound = data["type"] == "show_snackbar" && (1..=90).contains(&length(&data["text"]));
    insist(data.is_null() || is_sound, 100, "a bad snackbar")?;
    Ok(data["text"].as_str().unwrap_or_default().to_owned())
}
