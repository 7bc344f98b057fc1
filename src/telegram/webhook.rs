//! Takes updates in by a webhook. Telegram gets its 200 only when an update is stored.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use reqwest::Url;
use teloxide::payloads::setters::*;
use teloxide::requests::Requester;

use super::updates::WANTED;
use super::{Failure, Service};

const LARGEST_UPDATE: usize = 1 << 20;
/// The time that Telegram is given to hand over what it has kept, before any scheduled post goes out.
const CATCHING_UP: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Webhook {
    /// The public address, whose TLS a reverse proxy ends.
    pub url: Url,
    pub listen: SocketAddr,
    pub secret: String,
}

impl Service {
    pub(super) async fn listen(self: &Arc<Self>, webhook: Webhook) -> Failure {
        let cannot_listen = |error| Failure::Listen(webhook.listen, error);
        let listener = match tokio::net::TcpListener::bind(webhook.listen).await {
            Ok(listener) => listener,
            Err(error) => return cannot_listen(error),
        };
        let set = |bot: &teloxide::Bot| {
            bot.set_webhook(webhook.url.clone()).secret_token(&webhook.secret).allowed_updates(WANTED)
        };
        if let Err(fault) = self.api.insist(&self.clock, set).await {
            return Failure::Telegram(fault);
        }
        let (service, secret) = (self.clone(), webhook.secret.clone());
        let receive = move |request| service.clone().receive(secret.clone(), request);
        let catch_up = async {
            self.clock.sleep(CATCHING_UP).await;
            self.caught_up.set(())
        };
        let (served, _) = tokio::join!(
            axum::serve(listener, Router::new().fallback(axum::routing::post(receive))).into_future(),
            catch_up
        );
        cannot_listen(served.err().unwrap_or(std::io::ErrorKind::ConnectionAborted.into()))
    }

    async fn receive(self: Arc<Self>, secret: String, request: Request) -> StatusCode {
        let given = request.headers().get("x-telegram-bot-api-secret-token").map_or(&[][..], |value| value.as_bytes());
        // Compared in a time that does not depend on where they differ.
        if given.len() != secret.len()
            || given.iter().zip(secret.bytes()).fold(0, |differ, (a, b)| differ | (a ^ b)) != 0
        {
            return StatusCode::UNAUTHORIZED;
        }
        let body = axum::body::to_bytes(request.into_body(), LARGEST_UPDATE).await;
        let Some(update) = body.ok().and_then(|body| serde_json::from_slice(&body).ok()) else {
            return StatusCode::BAD_REQUEST;
        };
        // In a task of its own, which a dropped connection does not cut short.
        let stored = tokio::spawn(async move { self.take_in(vec![update]).await }).await;
        if stored.is_ok() { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR }
    }
}
