//! A strict stand-in for the Bot API, on loopback.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use jiff::Timestamp;
use pipbot::internals::runtime::Clock;
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::rules;

pub const TOKEN: &str = "123456:stand-in_SECRET-token";
pub const NAME: &str = "pip_test_bot";
/// The one chat that is a channel.
pub const CHANNEL: i64 = -1_001_777_000_000;
/// Only a test that is failing waits this long, even for a rollout on a busy machine.
const TIMEOUT: Duration = Duration::from_secs(180);

/// A call that has gone through.
#[derive(Clone, Debug)]
pub struct Call {
    /// In lower case.
    pub method: String,
    pub fields: Value,
    /// An uploaded document.
    pub file: String,
    pub result: Value,
    pub at: Timestamp,
}

impl Call {
    pub fn chat(&self) -> i64 {
        self.fields["chat_id"].as_i64().unwrap_or_default()
    }

    /// The words that people see.
    pub fn text(&self) -> String {
        let places =
            [&self.fields["text"], &self.fields["caption"], &self.fields["media"]["caption"], &self.fields["question"]];
        let text = places.into_iter().find_map(Value::as_str).unwrap_or_default();
        rules::plain(text).unwrap_or(text.to_owned())
    }
}

pub enum Fault {
    Error(u16, &'static str),
    Wait(u32),
    Migrated(i64),
    Hang,
    Reset,
    /// The call goes through, and its answer is lost.
    Lost,
    /// A relay's own page.
    Page(u16, &'static str),
    /// Answers so only once told to.
    Held(tokio::sync::oneshot::Receiver<()>, Box<Fault>),
}

type Faults = Box<dyn FnMut(&str, &Value) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct State {
    /// Each with its id, as text, which need not be JSON that this server could read.
    pub(super) updates: VecDeque<(i64, String)>,
    /// What people have sent, by `file_id`.
    pub(super) files: HashMap<String, Vec<u8>>,
    pub(super) last_id: i64,
    pub calls: Vec<Call>,
    /// What each of the bot's messages shows now.
    shown: HashMap<(i64, i64), (bool, String)>,
    /// The calls that Telegram would have refused.
    violations: Vec<String>,
    faults: Option<Faults>,
    pub admins: Vec<i64>,
}

pub struct Core {
    state: Mutex<State>,
    pub(super) news: Notify,
    pub clock: Clock,
}

impl Core {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Telegram {
    pub core: Arc<Core>,
    pub url: String,
    _runtime: tokio::runtime::Runtime,
}

impl Telegram {
    pub fn start() -> Self {
        Self::with_clock(Clock::default())
    }

    pub fn with_clock(clock: Clock) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let core = Arc::new(Core { state: Mutex::default(), news: Notify::new(), clock });
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, Router::new().fallback(serve).with_state(core.clone())).into_future());
        Self { core, url, _runtime: runtime }
    }

    /// From now on, each call is first shown to `faults`, by its method and fields.
    pub fn fail(&self, faults: impl FnMut(&str, &Value) -> Option<Fault> + Send + 'static) {
        self.core.state().faults = Some(Box::new(faults));
    }

    /// Takes the first call of a kind out of the record, waiting for it if need be.
    pub fn expect(&self, is_wanted: impl Fn(&Call) -> bool) -> Call {
        eventually(|| {
            let calls = &mut self.core.state().calls;
            calls.iter().position(&is_wanted).map(|index| calls.remove(index))
        })
    }

    /// The next message, edit or poll in a chat.
    pub fn next_in(&self, chat: i64) -> Call {
        self.expect(|call| call.chat() == chat && call.method != "getchatmember")
    }

    /// Lets the bot edit a message that it sent before this server started.
    pub fn remember(&self, chat: i64, message: i64, has_picture: bool) {
        let mut state = self.core.state();
        state.shown.insert((chat, message), (has_picture, String::new()));
        state.last_id = state.last_id.max(message);
    }

    pub fn is_quiet_in(&self, chat: i64) -> bool {
        self.core.state().calls.iter().all(|call| call.chat() != chat || call.method == "getchatmember")
    }

    /// Whether the bot has confirmed every update.
    pub fn is_settled(&self) -> bool {
        self.core.state().updates.is_empty()
    }

    pub fn settle(&self) {
        eventually(|| self.is_settled().then_some(()));
    }
}

impl Drop for Telegram {
    fn drop(&mut self) {
        let violations = &self.core.state().violations;
        assert!(violations.is_empty() || std::thread::panicking(), "Telegram would have refused: {violations:#?}");
    }
}

#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < TIMEOUT, "waited in vain");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A call's fields and its upload, from JSON or from a form.
async fn read(request: Request) -> Option<(Value, Vec<u8>)> {
    if !request.headers().get("content-type")?.as_bytes().starts_with(b"multipart") {
        return Some((Json::from_request(request, &()).await.ok().map(|Json(fields)| fields)?, Vec::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut fields = json!({});
    let mut file = Vec::new();
    let mut file_part = None;
    while let Some(field) = form.next_field().await.ok()? {
        let name = field.name()?.to_owned();
        if field.file_name().is_some() {
            file = field.bytes().await.ok()?.into();
            file_part = Some(name);
        } else {
            let text = field.text().await.ok()?;
            fields[&name] =
                if name == "caption" { text.into() } else { serde_json::from_str(&text).unwrap_or(text.into()) };
        }
    }
    // A file counts only under its field's own name, or where a field refers to it.
    let part = file_part?;
    let places = [&fields["photo"], &fields["document"], &fields["media"]["media"]];
    let is_attached = places.into_iter().any(|place| *place == format!("attach://{part}"));
    (is_attached || part == "photo" || part == "document").then_some((fields, file))
}

fn refusal(code: u16, description: &str, parameters: Value) -> Response {
    let mut answer = json!({"ok": false, "error_code": code, "description": description});
    if !parameters.is_null() {
        answer["parameters"] = parameters;
    }
    (StatusCode::from_u16(code).unwrap(), Json(answer)).into_response()
}

async fn serve(Shared(core): Shared<Arc<Core>>, request: Request) -> Response {
    if let Some(id) = request.uri().path().strip_prefix(&format!("/file/bot{TOKEN}/documents/")) {
        return core.state().files.get(id).cloned().ok_or(StatusCode::NOT_FOUND).into_response();
    }
    // As a relay would, it takes calls under a path too.
    let path = request.uri().path().trim_start_matches("/relay");
    let Some(method) = path.strip_prefix(&format!("/bot{TOKEN}/")).map(str::to_lowercase) else {
        return refusal(401, "Unauthorized", Value::Null);
    };
    let Some((fields, file)) = read(request).await else { return refusal(400, "Bad Request: cut short", Value::Null) };
    let fault = core.state().faults.as_mut().and_then(|faults| faults(&method, &fields));
    let fault = match fault {
        Some(Fault::Held(release, fault)) => release.await.ok().map(|()| *fault),
        fault => fault,
    };
    let result = match fault {
        Some(Fault::Page(code, page)) => return (StatusCode::from_u16(code).unwrap(), page).into_response(),
        Some(Fault::Lost) => {
            core.state().call(method, fields, file, core.clock.now()).unwrap();
            std::panic::resume_unwind(Box::new(()))
        }
        Some(Fault::Error(code, description)) => return refusal(code, description, Value::Null),
        Some(Fault::Wait(seconds)) => {
            return refusal(429, "Too Many Requests: retry later", json!({"retry_after": seconds}));
        }
        Some(Fault::Migrated(to)) => {
            return refusal(
                400,
                "Bad Request: group chat was upgraded to a supergroup chat",
                json!({"migrate_to_chat_id": to}),
            );
        }
        Some(Fault::Hang | Fault::Held(..)) => std::future::pending().await,
        // Ends the connection's task with no answer.
        Some(Fault::Reset) => std::panic::resume_unwind(Box::new(())),
        None if method == "getupdates" => {
            return format!(r#"{{"ok":true,"result":[{}]}}"#, updates(&core, &fields).await).into_response();
        }
        None => core.state().call(method, fields, file, core.clock.now()),
    };
    match result {
        Ok(result) => Json(json!({"ok": true, "result": result})).into_response(),
        Err(why) => refusal(400, &format!("Bad Request: {why}"), Value::Null),
    }
}

async fn updates(core: &Core, fields: &Value) -> String {
    let waiting = || {
        let updates = &mut core.state().updates;
        updates.retain(|&(id, _)| Some(id) >= fields["offset"].as_i64());
        updates.iter().take(100).map(|(_, update)| update.clone()).collect::<Vec<_>>()
    };
    let news = core.news.notified();
    if waiting().is_empty() {
        let asked = fields["timeout"].as_u64().unwrap_or(0);
        // The real server holds a repeated poll for three seconds, even if a shorter wait is asked for.
        let _ = tokio::time::timeout(Duration::from_secs(if asked == 0 { 0 } else { asked.max(3) }), news).await;
    }
    waiting().join(",")
}

pub fn me() -> Value {
    json!({"id": 123_456, "is_bot": true, "first_name": "pipbot", "username": NAME})
}

pub fn chat(id: i64) -> Value {
    match id {
        CHANNEL => json!({"id": id, "type": "channel", "title": "News"}),
        ..0 => json!({"id": id, "type": "supergroup", "title": "Club"}),
        _ => json!({"id": id, "type": "private"}),
    }
}

impl State {
    fn call(&mut self, method: String, fields: Value, file: Vec<u8>, at: Timestamp) -> Result<Value, String> {
        let result = rules::check(&method, &fields, &file).and_then(|()| self.result(&method, &fields, &file, at));
        match &result {
            Ok(result) => {
                let file = if method == "senddocument" { String::from_utf8_lossy(&file).into() } else { String::new() };
                self.calls.push(Call { method, fields, file, result: result.clone(), at });
            }
            Err(why) if why == "message is not modified" || why == "invalid file_id" => {}
            Err(why) => self.violations.push(format!("{method}: {why}: {fields}")),
        }
        result
    }

    fn result(&mut self, method: &str, fields: &Value, file: &[u8], at: Timestamp) -> Result<Value, String> {
        self.last_id += 1;
        let poll = |options: &Value| {
            let options: Vec<_> = options
                .as_array()
                .into_iter()
                .flatten()
                .map(|option| json!({"text": option["text"], "voter_count": 0}))
                .collect();
            json!({
                "id": format!("poll{}", self.last_id), "question": fields["question"].as_str().unwrap_or("?"), "options": options, "total_voter_count": 0,
                "is_closed": false, "is_anonymous": false, "type": "quiz", "allows_multiple_answers": false,
            })
        };
        let chat_id = fields["chat_id"].as_i64().unwrap_or_default();
        let id = fields["message_id"].as_i64().unwrap_or(self.last_id);
        let mut message = json!({"message_id": id, "date": at.as_second(), "chat": chat(chat_id), "from": me()});
        let before = self.shown.get(&(chat_id, id));
        let has_picture = matches!(method, "sendphoto" | "editmessagemedia" | "editmessagecaption");
        let content = format!(
            "{}{}{}{}{}",
            fields["text"],
            fields["caption"],
            fields["media"]["caption"],
            fields["reply_markup"],
            file.len()
        );
        match method {
            "getme" => {
                let powers = json!({"can_join_groups": true, "can_read_all_group_messages": false, "supports_inline_queries": true, "has_main_web_app": false});
                return Ok(Value::Object(
                    [me(), powers].into_iter().flat_map(|part| part.as_object().unwrap().clone()).collect(),
                ));
            }
            // The size is optional, so the bot has to count for itself.
            "getfile" => {
                let id = fields["file_id"].as_str().filter(|id| self.files.contains_key(*id));
                let id = id.ok_or("invalid file_id")?;
                return Ok(json!({"file_id": id, "file_unique_id": id, "file_path": format!("documents/{id}")}));
            }
            "getchatmember" => {
                let status =
                    if self.admins.iter().any(|admin| fields["user_id"] == *admin) { "creator" } else { "member" };
                return Ok(
                    json!({"status": status, "is_anonymous": false, "user": {"id": fields["user_id"], "is_bot": false, "first_name": "A"}}),
                );
            }
            "setmycommands" | "setwebhook" | "deletewebhook" | "answercallbackquery" | "answerinlinequery" => {
                return Ok(true.into());
            }
            "stoppoll" | "editmessagetext" | "editmessagecaption" | "editmessagemedia" if before.is_none() => {
                return Err("message to edit not found".to_owned());
            }
            "stoppoll" => return Ok(poll(&Value::Null)),
            "editmessagetext" | "editmessagecaption" if before.is_some_and(|(had, _)| *had != has_picture) => {
                return Err("there is no such part in the message to edit".to_owned());
            }
            _ if before.is_some_and(|(_, old)| *old == content) => return Err("message is not modified".to_owned()),
            "sendpoll" if chat_id == CHANNEL && fields["is_anonymous"] == false => {
                return Err("non-anonymous polls can't be sent to channel chats".to_owned());
            }
            "sendpoll" => message["poll"] = poll(&fields["options"]),
            "sendmessage" | "editmessagetext" | "senddocument" => message["text"] = "…".into(),
            _ if has_picture => {
                message["photo"] = json!([{"file_id": "f", "file_unique_id": "u", "width": 720, "height": 680, "file_size": file.len()}])
            }
            _ => return Err("no such method".to_owned()),
        }
        self.shown.insert((chat_id, id), (has_picture, content));
        Ok(message)
    }
}
