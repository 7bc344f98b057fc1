//! What Telegram would refuse.

use serde_json::Value;

const TAGS: [&str; 4] = ["b", "i", "code", "pre"];

/// The text that Telegram makes of HTML.
pub fn plain(html: &str) -> Result<String, String> {
    let (mut text, mut open, mut rest) = (String::new(), Vec::new(), html);
    while let Some(at) = rest.find(['<', '>', '&']) {
        text += &rest[..at];
        rest = &rest[at..];
        let entity = [("&lt;", '<'), ("&gt;", '>'), ("&amp;", '&'), ("&#32;", ' ')]
            .into_iter()
            .find(|(name, _)| rest.starts_with(name));
        if let Some((name, character)) = entity {
            text.push(character);
            rest = &rest[name.len()..];
            continue;
        }
        let (tag, after) = rest
            .strip_prefix('<')
            .and_then(|rest| rest.split_once('>'))
            .ok_or("can't parse entities: a bare < > or &")?;
        match tag.strip_prefix('/') {
            Some(name) if open.pop() == Some(name) => {}
            None if tag == "blockquote expandable" && open.is_empty() => open.push("blockquote"),
            None if TAGS.contains(&tag) => open.push(tag),
            _ => return Err(format!("can't parse entities: tag {tag}")),
        }
        rest = after;
    }
    if open.is_empty() { Ok(text + rest) } else { Err("can't parse entities: an unclosed tag".to_owned()) }
}

fn length(what: &str, text: &str, allowed: std::ops::RangeInclusive<usize>) -> Result<(), String> {
    let length = text.encode_utf16().count();
    allowed.contains(&length).then_some(()).ok_or(format!("{what} is {length} long"))
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn html(what: &str, holder: &Value, most: usize) -> Result<(), String> {
    if holder["parse_mode"] != "HTML" {
        return Err("the markup would be shown as it is".to_owned());
    }
    length(what, plain(words(&holder[what]))?.trim(), usize::from(what != "caption")..=most)
}

pub fn check(method: &str, call: &Value, file: &[u8]) -> Result<(), String> {
    for row in list(&call["reply_markup"]["inline_keyboard"]) {
        if !(1..=8).contains(&list(row).len()) {
            return Err("a row of buttons is empty or too long".to_owned());
        }
        for key in list(row) {
            length("a button's text", words(&key["text"]), 1..=64)?;
            if let Some(url) = key["web_app"]["url"].as_str() {
                // Only a private chat may have a Mini App's button, and only for an HTTPS page.
                if !url.starts_with("https://") || call["chat_id"].as_i64() < Some(0) {
                    return Err("BUTTON_TYPE_INVALID".to_owned());
                }
            } else if !(1..=64).contains(&words(&key["callback_data"]).len()) {
                return Err("BUTTON_DATA_INVALID".to_owned());
            }
        }
    }
    if matches!(method, "sendphoto" | "editmessagemedia") && !file.starts_with(b"\x89PNG") {
        return Err("IMAGE_PROCESS_FAILED".to_owned());
    }
    match method {
        "sendmessage" | "editmessagetext" => html("text", call, 4096),
        "sendphoto" | "senddocument" | "editmessagecaption" => html("caption", call, 1024),
        "editmessagemedia" => html("caption", &call["media"], 1024),
        "answercallbackquery" => length("a toast", words(&call["text"]), 0..=200),
        "answerinlinequery" => list(&call["results"]).iter().try_for_each(|result| {
            length("a title", words(&result["title"]), 1..=256).and(html(
                "message_text",
                &result["input_message_content"],
                4096,
            ))
        }),
        "setmycommands" => list(&call["commands"]).iter().try_for_each(|command| {
            let is_latin = words(&command["command"]).bytes().all(|byte| byte.is_ascii_lowercase());
            length("a description", words(&command["description"]), 1..=256)
                .and(is_latin.then_some(()).ok_or("BOT_COMMAND_INVALID".to_owned()))
        }),
        "sendpoll" => {
            let options = list(&call["options"]);
            length("a question", words(&call["question"]), 1..=300)?;
            options.iter().try_for_each(|option| length("an option", words(&option["text"]), 1..=100))?;
            let has_answer = call["correct_option_id"].as_u64().is_some_and(|right| (right as usize) < options.len());
            (has_answer && (2..=10).contains(&options.len()))
                .then_some(())
                .ok_or("the quiz has no right option".to_owned())
        }
        _ => Ok(()),
    }
}
