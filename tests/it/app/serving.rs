//! The files, the limits on requests, and the settings.

use std::io::Read;

use serde_json::json;

use super::{Served, free_address, request};
use crate::support::bot::pipbot;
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
