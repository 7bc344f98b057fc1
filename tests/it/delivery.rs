//! Odd updates on the way in, and outages on the way out.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use pipbot::internals::runtime::{Clock, Options};
use serde_json::json;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::{TlsAcceptor, rustls};

use crate::support::bot::{InProcess, Process, pipbot, reserved_address};
use crate::support::server::{Fault, NAME, TOKEN, Telegram, eventually};
use crate::table::has;
use crate::telegram::running;

const RACE: &str = "6:2 / 5:2";

#[test]
fn a_message_is_answered_whatever_else_is_in_it() {
    let (telegram, _bot, _folder) = running(&[]);
    let entity = json!({"type": "date_time", "offset": 0, "length": 2, "unix_time": 1});
    telegram.post(5, 5, json!({"text": "70 80", "entities": [entity], "not_yet_invented": {"text": 1}}));
    has(telegram.next_in(5).text(), "у вас 70");
    let elsewhere = json!({"origin": {"type": "hidden_user", "date": 1, "sender_user_name": "A"}});
    telegram.post(
        5,
        5,
        json!({"text": "/pips", "external_reply": elsewhere, "quote": {"text": "50 60", "position": 0}}),
    );
    has(telegram.next_in(5).text(), "у вас 50");
    let message = telegram.message(5, 5, json!({"text": "30 40", "deep": "DEEP"})).to_string();
    let nested = "[".repeat(500) + &"]".repeat(500);
    telegram.raw_update("message", &message.replace("Player5", r"\ud83d").replace("\"DEEP\"", &nested));
    has(telegram.next_in(5).text(), "у вас 30");
    telegram.post(5, 5, json!({"hologram": {}}));
    has(telegram.next_in(5).text(), "/help");
}

#[test]
fn a_bad_update_is_logged_and_costs_no_other() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    telegram.update("poll_answer", json!({"poll_id": "1", "option_ids": [0]}));
    telegram.update("message", json!({"chat": []}));
    telegram.update("not_yet_invented", json!({}));
    telegram.say(5, 5, "70 80");
    telegram.update("callback_query", json!(7));
    let _bot = Process::start(&telegram, folder.path(), &[]);
    has(telegram.next_in(5).text(), "у вас 70");
    telegram.settle();
    assert_eq!(std::fs::read_to_string(folder.path().join("log")).unwrap().matches("is passed over").count(), 2);
}

#[test]
fn every_5xx_is_retried_whatever_its_words() {
    let (telegram, _bot, _folder) = running(&[]);
    let mut faults = vec![Fault::Error(503, "upstream connect error"), Fault::Page(504, "<h1>Gateway Time-out</h1>")];
    telegram.fail(move |method, _| faults.pop_if(|_| method == "sendmessage"));
    has(telegram.ask(5, 5, "70 80").text(), "у вас 70");
}

#[test]
fn a_reply_outlives_a_day_in_which_polling_works_and_sends_do_not() {
    const TRIES: usize = 12;
    let telegram = Telegram::with_clock(Clock::simulated(Timestamp::now(), 200));
    let folder = tempfile::tempdir().unwrap();
    let clock = telegram.core.clock.clone();
    let mut uploads = 0;
    telegram.fail(move |method, _| {
        uploads += usize::from(method == "sendphoto");
        if method == "sendphoto" && uploads == TRIES / 2 {
            clock.set(clock.now() + SignedDuration::from_hours(24));
        }
        (method.starts_with("send") && uploads < TRIES).then_some(Fault::Error(502, "Bad Gateway"))
    });
    let _bot = InProcess::start(&telegram, folder.path());
    telegram.say(5, 5, RACE);
    telegram.say(5, 5, "70 80");
    assert_eq!(telegram.next_in(5).method, "sendphoto");
    has(telegram.next_in(5).text(), "у вас 70");
}

#[test]
fn while_uploads_hang_cards_come_as_text() {
    let telegram = Telegram::with_clock(Clock::simulated(Timestamp::now(), 1));
    let folder = tempfile::tempdir().unwrap();
    let uploads = Arc::new(AtomicUsize::new(0));
    let count = uploads.clone();
    telegram.fail(move |method, _| {
        (method == "sendphoto" && count.fetch_add(1, Ordering::Relaxed) < 2).then_some(Fault::Hang)
    });
    let _bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(2));
    for chat in [5, 6] {
        has(telegram.ask(chat, chat, RACE).text(), "2O");
        assert_eq!(uploads.load(Ordering::Relaxed), 2);
    }
    let clock = &telegram.core.clock;
    clock.set(clock.now() + SignedDuration::from_mins(3));
    assert_eq!(telegram.ask(7, 7, RACE).method, "sendphoto");
}

#[test]
fn a_file_that_may_not_be_sent_is_owned_up_to() {
    let (telegram, _bot, _folder) = running(&[]);
    let refusal = "Bad Request: not enough rights to send documents to the chat";
    telegram.fail(move |method, _| (method == "senddocument").then_some(Fault::Error(400, refusal)));
    has(telegram.ask(5, 5, "/export").text(), "отправить не удалось");
}

#[test]
fn an_api_address_may_have_a_path_with_or_without_a_final_slash() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    for path in ["/relay", "/relay/"] {
        let settings = [("TELOXIDE_TOKEN", TOKEN), ("TELOXIDE_API_URL", &format!("{}{path}", telegram.url))];
        let output = pipbot(folder.path()).envs(settings).arg("check").output().unwrap();
        has(String::from_utf8_lossy(&output.stdout), NAME);
    }
}

#[test]
fn a_private_authority_is_trusted_once_it_is_named() {
    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/tls");
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let identity = format!("{FOLDER}/loopback.pem");
    #[expect(deprecated, reason = "it is the provider that the bot's HTTP client is built with")]
    let provider = rustls::crypto::ring::default_provider();
    let tls = rustls::ServerConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions();
    let tls = tls.unwrap().with_no_client_auth().with_single_cert(
        vec![CertificateDer::from_pem_file(&identity).unwrap()],
        PrivateKeyDer::from_pem_file(&identity).unwrap(),
    );
    let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));
    let threads = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let listener = threads.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let stand_in = telegram.url.replace("http://", "");
    threads.spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            if let Ok(mut client) = acceptor.accept(client).await {
                let mut server = tokio::net::TcpStream::connect(&stand_in).await.unwrap();
                let _ = tokio::io::copy_bidirectional(&mut client, &mut server).await;
            }
        }
    });
    let check = || {
        let settings = [("TELOXIDE_TOKEN", TOKEN), ("TELOXIDE_API_URL", &url)];
        String::from_utf8(pipbot(folder.path()).envs(settings).arg("check").output().unwrap().stdout).unwrap()
    };
    has(check(), "UnknownIssuer");
    std::fs::write(folder.path().join(".env"), format!("SSL_CERT_FILE={FOLDER}/authority.pem")).unwrap();
    has(check(), NAME);
}

/// The bot behind a webhook, and the address that it listens on.
fn listening() -> (Telegram, Process, tempfile::TempDir, String) {
    let address = reserved_address();
    let (telegram, bot, folder) = running(&[
        ("PIPBOT_WEBHOOK_URL", "https://example.org/hook"),
        ("PIPBOT_WEBHOOK_SECRET", "s3cret"),
        ("PIPBOT_WEBHOOK_LISTEN", &address),
        ("PIPBOT_TIMEOUT", "2"),
    ]);
    (telegram, bot, folder, address)
}

fn request(address: &str, bytes: &str) -> TcpStream {
    let mut stream = eventually(|| TcpStream::connect(address).ok());
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(bytes.as_bytes()).unwrap();
    stream
}

#[test]
fn the_webhook_hangs_up_on_half_a_request() {
    let (_telegram, _bot, _folder, address) = listening();
    let head = "POST /hook HTTP/1.1\r\nX-Telegram-Bot-Api-Secret-Token: s3cret\r\nContent-Length: 100\r\n";
    for mut stream in ["", head, &format!("{head}\r\n{{")].map(|half| request(&address, half)) {
        stream.read_to_end(&mut Vec::new()).expect("the connection is closed");
    }
}

#[test]
fn the_webhooks_listener_serves_the_editor() {
    let (telegram, _bot, _folder, address) = listening();
    let update = json!({"update_id": 1, "message": telegram.message(5, 5, json!({"text": "/editor"}))}).to_string();
    let head = "POST /hook HTTP/1.0\r\nX-Telegram-Bot-Api-Secret-Token: s3cret\r\nContent-Length:";
    let _posted = request(&address, &format!("{head} {}\r\n\r\n{update}", update.len()));
    has(telegram.next_in(5).fields["reply_markup"].to_string(), "https://example.org/hook/editor?");
    let mut page = String::new();
    request(&address, "GET /hook/editor?setup=x HTTP/1.0\r\n\r\n").read_to_string(&mut page).unwrap();
    assert!(page.ends_with(&pipbot::internals::render::editor::page()));
}
