//! Takes updates in by a webhook, and serves the board editor beside it. Telegram gets its 200 only when an update is
//! stored.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::{Method, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use reqwest::Url;
use subtle::ConstantTimeEq;
use teloxide::payloads::SetWebhook;
use teloxide::payloads::setters::*;
use tokio::net::TcpListener;

use super::parsing;
use super::updates::{Receiver, WANTED};
use crate::platform::server::{self, MAX_READ_TIME};
use crate::render::editor;
use crate::runtime::{Failure, Intake, retry_forever};

const MAX_UPDATE_BYTES: usize = 1 << 20;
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
    /// What else is served on the same port. The webhook gets every request that these routes do not take.
    pub other_routes: Router,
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
        let read_time = api.http.timeout.min(MAX_READ_TIME);
        let routes = self.routes(receiver.clone(), read_time);
        match tokio::join!(server::serve(listener, routes, read_time), catch_up).0 {}
    }

    /// The webhook answers on any path, since a reverse proxy may have rewritten it.
    fn routes<I: Intake>(&self, receiver: Receiver<I>, read_time: Duration) -> Router {
        let secret = self.secret.clone();
        let handler = move |request: Request| respond(receiver.clone(), secret.clone(), request, read_time);
        self.other_routes.clone().fallback(handler.clone()).method_not_allowed_fallback(handler)
    }
}

async fn respond<I: Intake>(receiver: Receiver<I>, secret: String, request: Request, read_time: Duration) -> Response {
    if request.method() == Method::GET && request.uri().path().rsplit('/').next() == Some(EDITOR) {
        return Html(editor::page()).into_response();
    }
    match receive(receiver, &secret, request, read_time).await {
        Ok(()) => StatusCode::OK.into_response(),
        // The rest of a refused request is not waited for.
        Err(status) => (status, [(header::CONNECTION, "close")]).into_response(),
    }
}

async fn receive<I: Intake>(
    receiver: Receiver<I>,
    secret: &str,
    request: Request,
    read_time: Duration,
) -> Result<(), StatusCode> {
    let (head, body) = request.into_parts();
    if head.method != Method::POST {
        return Err(StatusCode::METHOD_NOT_ALLOWED);
    }
    let given = head.headers.get("x-telegram-bot-api-secret-token").map_or(&[][..], |value| value.as_bytes());
    if !bool::from(given.ct_eq(secret.as_bytes())) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    let body = String::from_utf8_lossy(&server::read_body(body, MAX_UPDATE_BYTES, read_time).await?).into_owned();
    if parsing::update_id(&body).is_none() {
        return Err(StatusCode::BAD_REQUEST);
    }
    // The update is stored in a task of its own, which a dropped connection does not cut short.
    tokio::spawn(async move { receiver.take(vec![&body]).await }).await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
