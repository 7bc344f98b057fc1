//! A strict stand-in for VK's API, its long poll and its upload servers, on loopback.

mod earlier;
mod methods;
mod rules;
mod state;
mod users;
mod wire;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use pipbot::internals::runtime::Clock;
use serde_json::{Value, json};
pub use state::{CHAT, COMMUNITY, Fault, Fields, KEY, NAME, Post, State, TOKEN};
use tokio::sync::Notify;
pub use wire::Wire;

use super::server::eventually;

pub struct Core {
    state: Mutex<State>,
    news: Notify,
    pub clock: Clock,
}

impl Core {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The one address beside VK's own to which the bot may send a live link.
pub const APP_URL: &str = "https://example.org/app/";

pub struct Vk {
    pub core: Arc<Core>,
    pub url: String,
    pub runtime: tokio::runtime::Runtime,
}

impl Vk {
    pub fn start() -> Self {
        Self::with_clock(Clock::default())
    }

    pub fn with_clock(clock: Clock) -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let core = Arc::new(Core { state: State::new(&url).into(), news: Notify::new(), clock });
        runtime.spawn(axum::serve(listener, Router::new().fallback(serve).with_state(core.clone())).into_future());
        Self { core, url, runtime }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.core.state()
    }

    /// From now on, each request is first shown to `faults`: a method by its name, the others as `poll` and `upload`.
    pub fn fail(&self, faults: impl FnMut(&str, &Fields) -> Option<Fault> + Send + 'static) {
        self.state().faults = Some(Box::new(faults));
    }

    /// Takes the next message or edit for a peer out of the record, waiting for it if need be.
    pub fn next_in(&self, peer: i64) -> Post {
        eventually(|| {
            let posts = &mut self.state().posts;
            posts.iter().position(|post| post.peer == peer).map(|index| posts.remove(index))
        })
    }

    pub fn is_quiet_in(&self, peer: i64) -> bool {
        self.state().posts.iter().all(|post| post.peer != peer)
    }

    /// Waits until the bot asks for what comes after the latest event. A bot's first start hears nothing earlier.
    pub fn settle(&self) {
        eventually(|| Some(self.state()).filter(|state| state.polled == Some(state.ts())).map(drop));
    }
}

impl Drop for Vk {
    fn drop(&mut self) {
        let violations = &self.state().violations;
        assert!(violations.is_empty() || std::thread::panicking(), "VK would have refused: {violations:#?}");
    }
}

fn decoded(form: &str) -> Fields {
    let url = reqwest::Url::parse(&format!("http://localhost/?{form}")).unwrap();
    url.query_pairs().into_owned().collect()
}

/// The fields of a query or of a form, and the name and bytes of an uploaded file under `field`, `name` and apart.
async fn read(request: Request) -> Option<(Fields, Vec<u8>)> {
    if request.method() == Method::GET {
        return Some((decoded(request.uri().query().unwrap_or_default()), Vec::new()));
    }
    if request.headers().get("content-type")? == "application/x-www-form-urlencoded" {
        return Some((decoded(&String::from_request(request, &()).await.ok()?), Vec::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let part = form.next_field().await.ok()??;
    let fields = [("field", part.name()?), ("name", part.file_name()?)];
    let fields = HashMap::from(fields.map(|(name, value)| (name.to_owned(), value.to_owned())));
    Some((fields, part.bytes().await.ok()?.into()))
}

fn refusal(code: u32, words: &str, fields: &Fields) -> Value {
    let echo: Vec<_> = fields.iter().map(|(key, value)| json!({"key": key, "value": value})).collect();
    json!({"error": {"error_code": code, "error_msg": words, "request_params": echo}})
}

async fn serve(Shared(core): Shared<Arc<Core>>, request: Request) -> Response {
    let path = request.uri().path().to_owned();
    if let Some(id) = path.strip_prefix("/files/") {
        return core.state().files.get(id).cloned().ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let name = path.trim_start_matches("/method").trim_start_matches('/');
    let Some((fields, file)) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    let fault = core.state().faults.as_mut().and_then(|faults| faults(name, &fields));
    let answer = match (&fault, name) {
        (Some(Fault::Error(code)), _) => refusal(*code, "Refused by the test", &fields),
        (Some(Fault::Answer(answer)), _) => answer.clone(),
        (Some(Fault::Status(code)), _) => return (StatusCode::from_u16(*code).unwrap(), "<html>").into_response(),
        (Some(Fault::Hang), _) => std::future::pending().await,
        (Some(Fault::Reset), _) => Value::Null,
        (_, "poll") => poll(&core, &fields).await,
        (_, "upload") => core.state().upload(&fields, file),
        _ => match core.state().call(name, &fields, core.clock.now()) {
            Ok(response) => json!({"response": response}),
            Err((code, words)) => refusal(code, &words, &fields),
        },
    };
    if matches!(fault, Some(Fault::Reset | Fault::Lost)) {
        // Ends the connection's task with no answer.
        std::panic::resume_unwind(Box::new(()))
    }
    Json(answer).into_response()
}

async fn poll(core: &Core, fields: &Fields) -> Value {
    let wait: u64 = fields["wait"].parse().unwrap();
    assert!(fields["act"] == "a_check" && wait <= 90);
    let news = core.news.notified();
    let answer = core.state().events_after(fields);
    if answer["updates"] != json!([]) {
        return answer;
    }
    let _ = tokio::time::timeout(Duration::from_secs(wait), news).await;
    core.state().events_after(fields)
}
