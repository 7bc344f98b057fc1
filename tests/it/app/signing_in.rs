//! Links, Telegram's `initData`, and the tokens that they are traded for.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use jiff::Timestamp;
use ring::hmac::{HMAC_SHA256, Key, sign};
use serde_json::{Value, json};

use super::{Page, Served, key_of, link_in, sign_in};
use crate::support::bot::{Process, pipbot, reserved_address};
use crate::support::messenger::Messenger;
use crate::support::server::TOKEN;
use crate::support::vk::{APP_URL, Vk};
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
fn a_link_works_once_expires_and_is_no_token() {
    let served = Served::start();
    let key = key_of(&served.link(5));
    let as_token = Page { address: served.address.clone(), token: key["key"].as_str().unwrap().to_owned() };
    assert_eq!(as_token.call("home", json!({})).status, 401);
    let page = Page::sign_in(&served.address, &key);
    assert_eq!(page.call("home", json!({})).ok()["language"], "ru");

    let late = key_of(&served.link(5));
    served.database().execute("UPDATE app_secrets SET at = at - 10 * 60 * 1000", []).unwrap();
    for refused in [key, late, json!({"key": "A".repeat(43)}), json!({"key": ""}), json!({"key": page.token})] {
        assert_eq!(sign_in(&served.address, &refused).status, 401, "{refused}");
    }
    page.call("home", json!({})).ok();
    served.database().execute("UPDATE app_secrets SET at = at - 30 * 86400 * 1000", []).unwrap();
    assert_eq!(page.call("home", json!({})).status, 401);
}

#[test]
fn init_data_is_taken_once_if_it_is_signed_and_recent() {
    let mut served = Served::as_mini_app();
    let good = init_data(TOKEN, 5, 60);
    let (unsigned, hash) = good.split_once("&hash=").unwrap();
    let forged = [
        init_data("123456:another-token", 5, 0),
        good.replace("%3A5%2C", "%3A6%2C"),
        format!("{good}&user=%7B%22id%22%3A6%7D"),
        unsigned.to_owned(),
        format!("{unsigned}&hash="),
        String::new(),
        init_data(TOKEN, 5, 3700),
        init_data(TOKEN, 5, -3700),
    ];
    for data in forged {
        assert_ne!(data, good);
        assert_eq!(sign_in(&served.address, &launch(&data)).status, 401, "{data}");
    }

    // The page is the same person's as the chat.
    served.telegram.ask(5, 5, "6:2 / 5:2");
    let page = Page::sign_in(&served.address, &launch(&good));
    assert_eq!(page.call("position", json!({})).ok()["pips"], json!([12, 10]));

    served.restart();
    page.call("home", json!({})).ok();
    for reused in [good.clone(), format!("hash={hash}&{unsigned}"), format!("{unsigned}&hash={}", hash.to_uppercase())]
    {
        assert_eq!(sign_in(&served.address, &launch(&reused)).status, 401, "{reused}");
    }
}

#[test]
fn forgetting_a_person_signs_their_browsers_out() {
    let served = Served::start();
    let page = served.page(5);
    let unused = key_of(&served.link(5));
    let question = served.telegram.ask(5, 5, "/forget");
    let erase = question.fields["reply_markup"]["inline_keyboard"][0][0]["callback_data"].as_str().unwrap();
    served.telegram.press_data(&question, 5, erase);
    assert_eq!([page.call("home", json!({})).status, sign_in(&served.address, &unused).status], [401, 401]);
}

#[test]
fn a_private_installation_lets_in_only_its_own_people() {
    let mut served = Served::with(&[("PIPBOT_ALLOWED_CHATS", "5,6")]);
    let [five, six] = [5, 6].map(|person| Page::sign_in(&served.address, &launch(&init_data(TOKEN, person, 0))));
    assert_eq!(sign_in(&served.address, &launch(&init_data(TOKEN, 7, 0))).status, 401);
    served.settings.push(("PIPBOT_ALLOWED_CHATS", "5".to_owned()));
    served.restart();
    assert_eq!([five, six].map(|page| page.call("home", json!({})).status), [200, 401]);
}

#[test]
fn telegram_opens_the_app_by_buttons_in_private_and_gives_a_link_on_request() {
    let served = Served::as_mini_app();
    let telegram = &served.telegram;
    let offer = telegram.ask(5, 5, "/app");
    assert_eq!(offer.fields["reply_markup"]["inline_keyboard"][0][0]["web_app"]["url"], "https://example.org/app/");
    assert!(!offer.fields.to_string().contains("#key="));
    telegram.press(&offer, 5, "Ссылка");
    let link = link_in(&telegram.next_in(5).text());
    assert!(link.starts_with("https://example.org/app/#key="));
    let page = Page::sign_in(&served.address, &key_of(&link));

    let buttons = telegram.ask(5, 5, "6:2 / 5:2 куб 2 чужой").fields["reply_markup"].to_string();
    let (_, token) = buttons.split_once("https://example.org/app/?to=position/").expect(&buttons);
    let opened = page.call("position", json!({"token": token[..27]})).ok();
    assert_eq!(opened["position"]["cube"], json!({"value": 2, "owner": 1}));

    page.call("start", json!({"setup": page.call("home", json!({})).ok()["setup"], "replaces": null})).ok();
    telegram.say(5, 5, "/game");
    telegram.expect(|call| call.fields["reply_markup"].to_string().contains("https://example.org/app/?to=match/bot"));

    assert!(!telegram.ask(-100, 5, "/pips 6:2 / 5:2").fields.to_string().contains("example.org"));
    has(telegram.ask(-100, 5, "/app").text(), "в личке");
    let log = std::fs::read_to_string(served.folder.path().join("log")).unwrap();
    assert!(!log.contains(&page.token) && !log.contains("#key="));
}

#[test]
fn a_link_on_vk_arrives_unspoilt() {
    let vk = Vk::start();
    let folder = tempfile::tempdir().unwrap();
    let address = reserved_address();
    let app = [("PIPBOT_WEB_URL", APP_URL), ("PIPBOT_WEB_LISTEN", address.as_str())];
    let _bot = Process::with(folder.path(), &[vk.settings(), app].concat());
    vk.settle();
    vk.say(5, 5, "6:2 / 5:2");
    vk.next_in(5);
    vk.say(5, 5, "/app");
    let link = link_in(&vk.next_in(5).text);
    assert!(link.starts_with("https://example.org/app/?to=position/") && link.is_ascii(), "{link:?}");
    Page::sign_in(&address, &key_of(&link)).call("home", json!({})).ok();
    // With no Telegram token, nothing can be checked, so nothing is taken.
    assert_eq!(sign_in(&address, &launch(&init_data("", 5, 0))).status, 401);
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
