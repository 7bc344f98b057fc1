//! The web app, through the real binary and its port.

mod browser;
mod exploring;
mod playing;
mod reviews;
mod serving;
mod signing_in;

use std::io::{Read, Write};
use std::net::TcpStream;

use regex::Regex;
use serde_json::{Value, json};

use crate::support::bot::{Process, reserved_address};
use crate::support::server::{Telegram, eventually};

struct Response {
    status: u16,
    /// In lower case.
    head: String,
    body: Vec<u8>,
}

impl Response {
    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The body of a successful answer.
    #[track_caller]
    fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", String::from_utf8_lossy(&self.body));
        self.json()
    }
}

/// Sends a request, and leaves its answer unread. `line` is the method and the path, and each header ends its own line.
fn send(address: &str, line: &str, headers: &str, body: &str) -> TcpStream {
    let mut stream = eventually(|| TcpStream::connect(address).ok());
    let request = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn receive(mut stream: TcpStream) -> Response {
    let mut bytes = Vec::new();
    // A server that refuses a request unread may reset the connection after its answer.
    let _ = stream.read_to_end(&mut bytes);
    let end = bytes.windows(4).position(|window| window == b"\r\n\r\n").expect("an answer");
    let head = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
    Response { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) }
}

fn request(address: &str, line: &str, headers: &str, body: &str) -> Response {
    receive(send(address, line, headers, body))
}

fn sign_in(address: &str, credential: &Value) -> Response {
    request(address, "POST /api/sign-in", "", &credential.to_string())
}

fn link_in(text: &str) -> String {
    Regex::new(r"http\S+#key=[\w-]{43}")
        .unwrap()
        .find(text)
        .unwrap_or_else(|| panic!("no link in {text}"))
        .as_str()
        .into()
}

fn key_of(link: &str) -> Value {
    json!({"key": link.split_once("#key=").unwrap().1})
}

/// The words of a text that the page has been sent.
fn words(text: &Value) -> String {
    let spans = text.as_array().unwrap().iter().flat_map(|paragraph| paragraph.as_array().unwrap());
    spans.filter_map(|span| span["text"].as_str()).collect()
}

/// The play that takes the first step from each node of a graph of legal steps.
fn first_play(legal: &Value) -> Value {
    let steps = std::iter::successors(legal[0].get(0), |step| legal[step["next"].as_u64().unwrap() as usize].get(0));
    json!({"kind": "play", "moves": steps.map(|step| json!([step["from"], step["to"]])).collect::<Value>()})
}

/// A page that has signed in.
struct Page {
    address: String,
    token: String,
}

impl Page {
    fn sign_in(address: &str, credential: &Value) -> Self {
        let token = sign_in(address, credential).ok()["token"].as_str().unwrap().to_owned();
        Self { address: address.to_owned(), token }
    }

    fn send(&self, name: &str, fields: Value) -> TcpStream {
        let header = format!("Authorization: Bearer {}\r\n", self.token);
        send(&self.address, &format!("POST /api/{name}"), &header, &fields.to_string())
    }

    fn call(&self, name: &str, fields: Value) -> Response {
        receive(self.send(name, fields))
    }

    /// Acts in a match as it was last seen.
    fn act(&self, seen: &Value, act: Value) -> Response {
        self.call("act", json!({"id": seen["id"], "version": seen["version"], "act": act}))
    }
}

/// The bot on the stand-in for Telegram, with its app on loopback.
struct Served {
    telegram: Telegram,
    address: String,
    settings: Vec<(&'static str, String)>,
    bot: Option<Process>,
    folder: tempfile::TempDir,
}

impl Served {
    /// With a plain HTTP address, so that `/app` answers with a link.
    fn start() -> Self {
        Self::with(&[])
    }

    fn as_mini_app() -> Self {
        Self::with(&[("PIPBOT_WEB_URL", "https://example.org/app")])
    }

    fn with(settings: &[(&'static str, &str)]) -> Self {
        let address = reserved_address();
        let mut all = vec![("PIPBOT_WEB_URL", format!("http://{address}")), ("PIPBOT_WEB_LISTEN", address.clone())];
        all.extend(settings.iter().map(|&(name, value)| (name, value.to_owned())));
        let folder = tempfile::tempdir().unwrap();
        let mut served = Self { telegram: Telegram::start(), address, settings: all, bot: None, folder };
        served.restart();
        served
    }

    /// Kills the bot, and starts it again on the same database.
    fn restart(&mut self) {
        self.bot = None;
        self.telegram.core.state().calls.retain(|call| call.method != "setmycommands");
        let settings: Vec<_> = self.settings.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.bot = Some(Process::start(&self.telegram, self.folder.path(), &settings));
        self.telegram.expect(|call| call.method == "setmycommands");
    }

    fn link(&self, person: i64) -> String {
        self.telegram.say(person, person, "/app");
        link_in(&self.telegram.expect(|call| call.chat() == person && call.text().contains("#key=")).text())
    }

    fn page(&self, person: i64) -> Page {
        Page::sign_in(&self.address, &key_of(&self.link(person)))
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.folder.path().join("pipbot.db")).unwrap()
    }

    /// Begins a match between two members of a group.
    fn begin_duel(&self, challenger: i64, opponent: i64) {
        self.telegram.say(-100, challenger, "/duel");
        let challenge = self.telegram.next_in(-100);
        let accept = challenge.fields["reply_markup"]["inline_keyboard"][0][0]["callback_data"].as_str().unwrap();
        self.telegram.press_data(&challenge, opponent, accept);
        for person in [challenger, opponent] {
            self.telegram.expect(|call| call.chat() == person && call.method == "sendphoto");
            self.telegram.core.state().calls.retain(|call| call.chat() != person);
        }
    }

    /// Has a person send a match file and say that they are its first player. Returns the review's summary.
    fn review_match(&self, person: i64, record: &str) -> crate::support::server::Call {
        let document = self.telegram.document("match.mat", record.as_bytes());
        self.telegram.post(person, person, json!({"document": document}));
        let with_button = |data: &'static str| {
            self.telegram.expect(|call| call.chat() == person && call.fields["reply_markup"].to_string().contains(data))
        };
        let question = with_button(r#"seat\":0"#);
        let first = question.fields["reply_markup"]["inline_keyboard"][0][0]["callback_data"].as_str().unwrap();
        self.telegram.press_data(&question, person, first);
        with_button(r#"seat\":3"#)
    }
}
