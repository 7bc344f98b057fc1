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
use teloxide::payloads::SetWebhook;
use teloxide::payloads::setters::*;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use super::parsing;
use super::updates::{Receiver, WANTED};
use crate::render::editor;
use crate::runtime::{Failure, Intake, retry_forever};

const MAX_UPDATE_BYTES: usize = 1 << 20;
/// Telegram itself opens 40 connections.
const MAX_CONNECTIONS: usize = 256;
/// The longest that a request's head, or its body, may take to come.
const MAX_READ_TIME: Duration = Duration::from_secs(20);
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
        let request = SetWebhook::new(self.url.clone()).secret_token(&self.secret).allowed_updates(WANTED);
        if let Err(fault) = retry_forever(clock, "Telegram", || api.send(&request)).await {
            return Failure::Platform(fault);
        }
        let catch_up = async {
            clock.sleep(CATCHING_UP).await;
            intake.caught_up();
        };
        match tokio::join!(self.accept(listener, &receiver), catch_up).0 {}
    }

    async fn accept(&self, listener: TcpListener, receiver: &Receiver<impl Intake>) -> Infallible {
        let room = Arc::new(Semaphore::new(MAX_CONNECTIONS));
        let timeout = receiver.api.http.timeout.min(MAX_READ_TIME);
        loop {
            let place = room.clone().acquire_owned().await;
            let Ok((stream, _)) = listener.accept().await else {
                // An error here, such as too many open files, passes by itself.
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            };
            let receiver = receiver.clone();
            let secret = self.secret.clone();
            let respond = move |request| respond(receiver.clone(), secret.clone(), request, timeout);
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(timeout)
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
    timeout: Duration,
) -> Result<Response<String>, hyper::http::Error> {
    let status = match *request.method() {
        Method::GET if request.uri().path().rsplit('/').next() == Some(EDITOR) => {
            return Response::builder().header(header::CONTENT_TYPE, "text/html; charset=utf-8").body(editor::page());
        }
        Method::POST => receive(receiver, &secret, request, timeout).await,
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
    timeout: Duration,
) -> StatusCode {
    let given = request.headers().get("x-telegram-bot-api-secret-token").map_or(&[][..], |value| value.as_bytes());
    // The secrets are compared in a time that does not depend on where they differ.
    if given.len() != secret.len() || given.iter().zip(secret.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) != 0 {
        return StatusCode::UNAUTHORIZED;
    }
    let body = match tokio::time::timeout(timeout, Limited::new(request.into_body(), MAX_UPDATE_BYTES).collect()).await
    {
        Ok(Ok(body)) => String::from_utf8_lossy(&body.to_bytes()).into_owned(),
        Ok(Err(_)) => return StatusCode::BAD_REQUEST,
        Err(_) => return StatusCode::REQUEST_TIMEOUT,
    };
    if parsing::update_id(&body).is_none() {
        return StatusCode::BAD_REQUEST;
    }
    // The update is stored in a task of its own, which a dropped connection does not cut short.
    let stored = tokio::spawn(async move { receiver.take(vec![&body]).await }).await;
    if stored.is_ok() { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR }
}
