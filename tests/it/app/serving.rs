//! The files, the limits on requests, and the settings.

use std::io::Read;

use serde_json::json;

use super::{Page, Served, key_of, request};
use crate::support::bot::{pipbot, reserved_address};
use crate::support::server::TOKEN;
use crate::table::has;

#[test]
fn every_file_is_served_compressed_under_a_policy_and_within_150_kb() {
    let served = Served::as_mini_app();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/app");
    let mut total = 0;
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let response = request(&served.address, &format!("GET /app/{name}"), "Accept-Encoding: gzip, br\r\n", "");
        if ![".html", ".js", ".css", ".svg"].iter().any(|ending| name.ends_with(ending)) {
            assert_eq!(response.status, 404, "{name}");
            continue;
        }
        let mut content = Vec::new();
        flate2::read::GzDecoder::new(&response.body[..]).read_to_end(&mut content).unwrap();
        assert_eq!(content, std::fs::read(folder.join(&name)).unwrap(), "{name}");
        has(&response.head, "content-security-policy: default-src 'none'; script-src 'self';");
        total += response.body.len();
    }
    total += request(&served.address, "GET /texts/ru.json", "Accept-Encoding: gzip\r\n", "").body.len();
    assert!(total < 150_000, "{total}");

    let texts = request(&served.address, "GET /app/texts/en.json", "", "");
    assert!(texts.ok().is_object());
    let etag = texts.head.lines().find_map(|line| line.strip_prefix("etag: w/")).unwrap();
    let again = request(&served.address, "GET /texts/en.json", &format!("If-None-Match: W/{etag}\r\n"), "");
    assert_eq!((again.status, again.body.len()), (304, 0));
    assert_eq!(request(&served.address, "GET /app/../pipbot.db", "", "").status, 404);
}

#[test]
fn malformed_and_oversized_calls_are_refused() {
    let served = Served::start();
    let page = served.page(5);
    let header = format!("Authorization: Bearer {}\r\n", page.token);
    let status = |name: &str, body: &str| request(&served.address, &format!("POST /api/{name}"), &header, body).status;
    let malformed = [
        ("home", "{"),
        ("nothing", "{}"),
        ("sign-in", "{}"),
        ("match", r#"{"id": "1 OR 1"}"#),
        ("act", r#"{"id": "bot", "version": -1, "act": {"kind": "roll"}}"#),
        ("turn", r#"{"id": 1, "index": 1e99}"#),
        ("analyse", r#"{"text": "старт", "token": "x"}"#),
        ("analyse", &"[".repeat(10_000)),
    ];
    for (name, body) in malformed {
        assert_eq!(status(name, body), 400, "{name}");
    }
    assert_eq!(status("analyse", &json!({"text": "1".repeat(17_000)}).to_string()), 413);
    for header in ["", "Authorization: Bearer forged\r\n"] {
        assert_eq!(request(&served.address, "POST /api/match", header, "{").status, 401);
    }
    assert_eq!(status("home", "{}"), 200);
}

#[test]
fn a_flood_of_calls_is_slowed_down_and_holds_up_nobody_else() {
    let served = Served::start();
    let [flooder, other] = [5, 6].map(|person| served.page(person));
    let mut answers = (0..5000).map(|_| flooder.call("home", json!({}))).enumerate();
    let (allowed, refusal) = answers.find(|(_, answer)| answer.status != 200).unwrap();
    assert!(allowed >= 199, "{allowed}");
    assert_eq!((refusal.status, &refusal.json()["error"]["code"]), (429, &json!("too_many")));
    has(&refusal.head, "retry-after: 1");
    other.call("home", json!({})).ok();
}

#[test]
fn the_app_and_the_webhook_can_share_a_port() {
    let address = reserved_address();
    let served = Served::with(&[
        ("PIPBOT_WEBHOOK_URL", "https://example.org/"),
        ("PIPBOT_WEBHOOK_SECRET", "s3cret"),
        ("PIPBOT_WEBHOOK_LISTEN", &address),
        ("PIPBOT_WEB_LISTEN", &address),
    ]);
    for (id, path) in [(1, "/"), (2, "/hook")] {
        let update = json!({"update_id": id, "message": served.telegram.message(5, 5, json!({"text": "/app"}))});
        let post = |header| request(&address, &format!("POST {path}"), header, &update.to_string()).status;
        assert_eq!([post(""), post("X-Telegram-Bot-Api-Secret-Token: s3cret\r\n")], [401, 200]);
        let key = super::key_of(&super::link_in(&served.telegram.next_in(5).text()));
        super::Page::sign_in(&address, &key).call("home", json!({})).ok();
    }
}

#[test]
fn a_bad_address_or_a_busy_port_stops_the_bot_with_the_settings_name() {
    let folder = tempfile::tempdir().unwrap();
    let busy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = busy.local_addr().unwrap().to_string();
    let cases = [
        ("example.org", "127.0.0.1:0", "PIPBOT_WEB_URL", 1),
        ("https://example.org/?page=app", "127.0.0.1:0", "PIPBOT_WEB_URL", 1),
        ("https://example.org/", "8081", "PIPBOT_WEB_LISTEN", 1),
        ("https://example.org/", busy.as_str(), "PIPBOT_WEB_LISTEN", 75),
    ];
    for (url, listen, named, status) in cases {
        let settings = [("TELOXIDE_TOKEN", TOKEN), ("PIPBOT_WEB_URL", url), ("PIPBOT_WEB_LISTEN", listen)];
        let output = pipbot(folder.path()).envs(settings).output().unwrap();
        has(String::from_utf8_lossy(&output.stderr), named);
        assert_eq!(output.status.code(), Some(status), "{url} {listen}");
    }
}

#[test]
fn a_call_that_would_fail_again_is_not_one_to_retry() {
    let served = Served::start();
    let page = Page::sign_in(&served.address, &key_of(&served.link(5)));
    let database = rusqlite::Connection::open(served.folder.path().join("pipbot.db")).unwrap();
    database.execute("DROP TABLE matches", []).unwrap();
    let response = page.call("home", json!({}));
    assert_eq!((response.status, response.json()), (500, json!({"error": {"code": "failed"}})));
}
