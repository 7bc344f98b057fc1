//! Links, Telegram's `initData`, and the tokens that they are traded for.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use jiff::Timestamp;
use ring::hmac::{HMAC_SHA256, Key, sign};
use serde_json::{Value, json};

use super::{Page, Served, free_address, key_of, link_in, sign_in};
use crate::support::bot::{Process, pipbot};
use crate::support::messenger::Messenger;
use crate::support::server::TOKEN;
use crate::support::vk::Vk;
use crate::table::{Table, has};

/// What Telegram would give a Mini App that the bot with this token has opened so many seconds ago.
pub fn init_data(token: &str, person: i64, age: i64) -> String {
    let user = json!({"id": person, "first_name": "Аня & <b>"}).to_string();
    let date = (Timestamp::now().as_second() - age).to_string();
    let secret = sign(&Key::new(HMAC_SHA256, b"WebAppData"), token.as_bytes());
    let signed = format!("auth_date={date}\nsignature=any\nuser={user}");
    let tag = sign(&Key::new(HMAC_SHA256, secret.as_ref()), signed.as_bytes());
    let hash: String = tag.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    let fields = [("user", user.as_str()), ("auth_date", &date), ("signature", "any"), ("hash", &hash)];
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

fn launch(init_data: &str) -> Value {
    json!({"initData": init_data})
}

#[test]
fn the_terminal_serves_the_app_on_loopback_only() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = pipbot(folder.path());
    command.arg("chat").env("PIPBOT_WEB_LISTEN", "0.0.0.0:0").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut chat = Process(command.spawn().unwrap());
    writeln!(chat.0.stdin.as_mut().unwrap(), "/app").unwrap();
    let mut lines = BufReader::new(chat.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let link = link_in(&lines.find(|line| line.contains("#key=")).unwrap());
    let address = link.split('/').nth(2).unwrap();
    assert!(address.starts_with("127.0.0.1:"), "{link}");
    assert_eq!(Page::sign_in(address, &key_of(&link)).call("position", json!({})).ok()["pips"], json!([167, 167]));
}

#[test]
fn with_no_address_nothing_leads_to_the_app() {
    let mut table = Table::private();
    table.depth = engine::Depth::Plies(0);
    has(table.say("/app"), "не включена");
    table.say("6:2 / 5:2");
    table.say("/game");
    assert!(table.offered.len() > 4 && table.offered.iter().all(|(_, button)| !button.data.contains("\"app\"")));
}
