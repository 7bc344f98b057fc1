//! What released versions have left behind: databases with work waiting in them, and buttons in old messages.

mod format_1;
mod format_2;
mod games;

use regex::Regex;
use serde_json::{Value, json};

use crate::support::bot::InProcess;
use crate::support::server::{self, Call, Telegram};

fn released(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/formats/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn restored(dump: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    rusqlite::Connection::open(folder.path().join("pipbot.db")).unwrap().execute_batch(&released(dump)).unwrap();
    folder
}

/// The old message that a recorded button sits on, which the stand-in then lets the bot edit.
fn message_under(telegram: &Telegram, button: &Value) -> Value {
    let [chat, person, id] =
        [&button["chat"], &button["person"], &button["message"]["id"]].map(|id| id.as_i64().unwrap());
    let has_picture = button["message"]["picture"] == true;
    telegram.remember(chat, id, has_picture);
    let mut message = telegram.message(chat, person, json!({"message_id": id, "from": server::me()}));
    if button["message"]["text"].is_string() && !has_picture {
        message["text"] = button["message"]["text"].clone();
    }
    if has_picture {
        message["photo"] = telegram.photo(b"");
    }
    message
}

/// What the bot has put into chats, once it is idle.
fn done(telegram: &Telegram, bot: &InProcess) -> Vec<Call> {
    bot.settle(telegram);
    let calls = std::mem::take(&mut telegram.core.state().calls);
    calls.into_iter().filter(|call| call.chat() != 0 && call.method != "getchatmember").collect()
}

/// All that can be seen of some calls, with their buttons.
fn seen(calls: &[Call]) -> String {
    let of_call = |call: &Call| {
        let options = &call.fields["options"];
        let markup = &call.fields["reply_markup"];
        let rows = markup["inline_keyboard"].as_array().into_iter().flatten();
        let labels: Vec<_> = rows.flat_map(|row| row.as_array().unwrap()).map(|key| key["text"].to_string()).collect();
        let picture = if call.result["photo"].is_null() { "" } else { "[picture]" };
        let file = if call.method == "senddocument" { "[file]" } else { "" };
        format!("{picture}{file}{}\n{} {} {} {options}\n", call.text(), call.file, labels.join(" "), markup["keyboard"])
    };
    calls.iter().map(of_call).collect()
}

/// `expect` is a row of look-aheads, `(?=.*X)` or `(?!.*X)`, which the regex crate does not have.
fn meets(text: &str, expect: &str) -> bool {
    let condition = Regex::new(r"\(\?([=!])\.\*((?:[^()]|\([^()]*\))*)\)").unwrap();
    assert_eq!(condition.replace_all(expect, ""), "");
    condition
        .captures_iter(expect)
        .all(|found| Regex::new(&format!("(?is){}", &found[2])).unwrap().is_match(text) == (&found[1] == "="))
}
