//! Takes updates in by a webhook, and serves the board editor beside it. Telegram gets its 200 only when an update is
//! stored.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::{Method, Request, Response, StatusCode, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use reqwest::Url;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::updates::{self, Receiver, WANTED};
use crate::render::editor;
use crate::runtime::{Failure, Intake, insist};

const LARGEST_UPDATE: usize = 1 << 20;
/// Telegram opens 40.
const MOST_CONNECTIONS: usize = 256;
/// The longest that a request's head, or its body, may take to come.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// The time that Telegram is given to hand over what it has kept, before any scheduled post goes out.
const CATCHING_UP: Duration = Duration::from_secs(10);
/// The last part of the editor's path.
const EDITOR: &str = "editor";

#[derive(Clone)]
pub struct Webhook {
    /// The public address, whose TLS a reverse proxy ends.
    pub url: Url,
    pub listen: SocketAddr,
    pub secret: String,
}

impl Webhook {
    /// Where the board editor is served. Telegram opens only HTTPS pages.
    pub fn editor_url(&self) -> Option<Url> {
        let mut url = Some(self.url.clone()).filter(|url| url.scheme() == "https")?;
        url.set_query(None);
        url.path_segments_mut().ok()?.pop_if_empty().push(EDITOR);
        Some(url)
    }

    pub(super) async fn listen(&self, receiver: Receiver<impl Intake>) -> Failure {
        let listener = match TcpListener::bind(self.listen).await {
            Ok(listener) => listener,
            Err(error) => return Failure::Listen(self.listen, error),
        };
        let Receiver { api, clock, intake, .. } = &receiver;
        let fields = json!({"url": self.url.as_str(), "secret_token": self.secret, "allowed_updates": WANTED});
        if let Err(fault) = insist(clock, "Telegram", || api.call::<IgnoredAny>("setWebhook", &fields)).await {
            return Failure::Platform(fault);
        }
        let catch_up = async {
            clock.sleep(CATCHING_UP).await;
            intake.caught_up();
        };
        match tokio::join!(self.accept(listener, &receiver), catch_up).0 {}
    }

    async fn accept(&self, listener: TcpListener, receiver: &Receiver<impl Intake>) -> Infallible {
        let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        let patience = receiver.api.timeout.min(LONGEST_SILENCE);
        loop {
            let place = room.clone().acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                // Such as too many open files, which passes.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let receiver = receiver.clone();
            let secret = self.secret.clone();
            let respond = move |request| respond(receiver.clone(), secret.clone(), request, patience);
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(patience)
                .serve_connection(TokioIo::new(stream), hyper::service::service_fn(respond));
            tokio::spawn(async move {
                // A broken connection is the caller's affair: Telegram sends the update again.
                let _ = connection.await;
                drop(place);
            });
        }
    }
}

async fn respond(
    receiver: Receiver<impl Intake>,
    secret: String,
    request: Request<Incoming>,
    patience: Duration,
) -> Result<Response<String>, hyper::http::Error> {
    let status = match *request.method() {
        Method::GET if request.uri().path().rsplit('/').next() == Some(EDITOR) => {
            return Response::builder().header(header::CONTENT_TYPE, "text/html; charset=utf-8").body(editor::page());
        }
        Method::POST => receive(receiver, &secret, request, patience).await,
        _ => StatusCode::METHOD_NOT_ALLOWED,
    };
    let response = Response::builder().status(status);
    // The rest of a refused request is not waited for.
    let response = if status.is_success() { response } else { response.header(header::CONNECTION, "close") };
    response.body(String::new())
}

async fn receive(
    receiver: Receiver<impl Intake>,
    secret: &str,
    request: Request<Incoming>,
    patience: Duration,
) -> StatusCode {
    let given = request.headers().get("x-telegram-bot-api-secret-token").map_or(&[][..], |value| value.as_bytes());
    // Compared in a time that does not depend on where they differ.
    if given.len() != secret.len() || given.iter().zip(secret.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) != 0 {
        return StatusCode::UNAUTHORIZED;
    }
    let body = match tokio::time::timeout(patience, Limited::new(request.into_body(), LARGEST_UPDATE).collect()).await {
        Ok(Ok(body)) => String::from_utf8_lossy(&body.to_bytes()).into_owned(),
        Ok(Err(_)) => return StatusCode::BAD_REQUEST,
        Err(_) => return StatusCode::REQUEST_TIMEOUT,
    };
    if updates::id_of(&body).is_none() {
        return StatusCode::BAD_REQUEST;
    }
    // In a task of its own, which a dropped connection does not cut short.
    let stored = tokio::spawn(async move { receiver.take(vec![&body]).await }).await;
    if stored.is_ok() { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR }
}
