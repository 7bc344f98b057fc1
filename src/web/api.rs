//! Reads a call from its request, and writes its answer or its failure as a response.

use std::time::Duration;

use axum::extract::{Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::files::{accepts_gzip, gzip};
use crate::chat::AppError;
use crate::platform::server::{MAX_READ_TIME, read_body};
use crate::platform::telegram::MiniAppKey;
use crate::runtime::{Credential, Runtime};
use crate::store::{self, Secret};

/// The longest text that the chat takes as a position fits.
const MAX_BODY_BYTES: usize = 16 << 10;
/// A call takes this long only when the disk is failing or the bot is overloaded.
const MAX_ANSWER_TIME: Duration = Duration::from_secs(50);
/// A shorter answer fits in one packet as it is.
const MIN_COMPRESSED_BYTES: usize = 1000;

#[derive(Clone)]
pub struct Api {
    pub runtime: Runtime,
    pub mini_app_key: Option<MiniAppKey>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum SignIn {
    Key(Secret),
    InitData(String),
}

pub async fn call(State(api): State<Api>, Path(name): Path<String>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let answer = match read_body(body, MAX_BODY_BYTES, MAX_READ_TIME).await {
        Ok(body) => {
            let answering = tokio::time::timeout(MAX_ANSWER_TIME, api.answer(&name, &head.headers, &body));
            answering.await.unwrap_or(Err(AppError::Unavailable))
        }
        Err(StatusCode::PAYLOAD_TOO_LARGE) => Err(AppError::TooLarge),
        Err(_) => Err(AppError::BadRequest),
    };
    match answer {
        Ok(json) => respond(StatusCode::OK, json, &head.headers),
        Err(error) => refuse(&error, &head.headers),
    }
}

impl Api {
    async fn answer(&self, name: &str, headers: &HeaderMap, body: &[u8]) -> Result<String, AppError> {
        if name == "sign-in" {
            return self.sign_in(serde_json::from_slice(body).map_err(|_| AppError::BadRequest)?).await;
        }
        let caller = self.runtime.authenticate(bearer_token(headers).ok_or(AppError::Unauthorized)?).await?;
        let call = serde_json::from_slice(body)
            .and_then(|fields: Value| serde_json::from_value(json!({ name: fields })))
            .map_err(|_| AppError::BadRequest)?;
        Ok(self.runtime.answer_app(caller, call).await?.get().to_owned())
    }

    async fn sign_in(&self, request: SignIn) -> Result<String, AppError> {
        let credential = match request {
            SignIn::Key(key) => Credential::Link(key),
            SignIn::InitData(data) => {
                let launch = self.mini_app_key.as_ref().and_then(|key| key.check(&data, self.runtime.clock().now()));
                Credential::Launch(launch.ok_or(AppError::Unauthorized)?)
            }
        };
        let Secret(token) = self.runtime.sign_in(credential).await?;
        Ok(json!({ "token": token }).to_string())
    }
}

/// The token travels in a header and never in a cookie, so no other site can make a call in a person's name.
fn bearer_token(headers: &HeaderMap) -> Option<Secret> {
    Some(Secret(headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")?.to_owned()))
}

fn respond(status: StatusCode, json: String, request: &HeaderMap) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/json"),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if json.len() >= MIN_COMPRESSED_BYTES && accepts_gzip(request) {
        let gzipped = gzip(json.as_bytes(), Compression::fast());
        (status, headers, [(header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
    } else {
        (status, headers, json).into_response()
    }
}

#[derive(Default, Serialize)]
struct Failure<'a> {
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    present_match: Option<&'a RawValue>,
}

fn refuse<'a>(error: &'a AppError, request: &HeaderMap) -> Response {
    let bare = |code| Failure { code, ..Failure::default() };
    let worded = |code, message: &'a String| Failure { message: Some(message.as_str()), ..bare(code) };
    if let AppError::Database(error) = error {
        log::error!("the database could not be read for the app: {error}");
    }
    let (status, failure) = match error {
        AppError::BadRequest => (StatusCode::BAD_REQUEST, bare("bad_request")),
        AppError::Unauthorized => (StatusCode::UNAUTHORIZED, bare("unauthorized")),
        AppError::Withheld(message) => (StatusCode::FORBIDDEN, worded("withheld", message)),
        AppError::NotFound(message) => (StatusCode::NOT_FOUND, worded("not_found", message)),
        AppError::Stale(present) => {
            (StatusCode::CONFLICT, Failure { present_match: present.as_deref(), ..bare("stale") })
        }
        AppError::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, bare("too_large")),
        AppError::Refused(message) => (StatusCode::UNPROCESSABLE_ENTITY, worded("refused", message)),
        AppError::TooMany(_) => (StatusCode::TOO_MANY_REQUESTS, bare("too_many")),
        AppError::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, bare("unavailable")),
        AppError::Database(error) if store::is_outage(error) => (StatusCode::SERVICE_UNAVAILABLE, bare("unavailable")),
        // The page sends a call again for as long as it gets 503, so a failure that would only repeat gets 500.
        AppError::Failed | AppError::Database(_) => (StatusCode::INTERNAL_SERVER_ERROR, bare("failed")),
    };
    let mut response = respond(status, json!({ "error": failure }).to_string(), request);
    if let AppError::TooMany(wait) = error {
        response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from(wait.as_secs() + 1));
    }
    response
}
