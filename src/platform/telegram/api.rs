//! Posts teloxide's payloads to the Bot API, and says what a failure means.
//!
//! teloxide's own `Bot` does not make the HTTP call. It would sleep for ten seconds on a 5xx, and it drops the status
//! code, which is all that tells a failing relay from a refusal.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, header};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};
use teloxide::payloads::GetUpdates;
use teloxide::requests::Payload;
use teloxide::types::{ChatId, InputFile};

use super::address;
use crate::platform::http::{Http, Route};
use crate::runtime::{Fault, read_file};

/// The server holds a poll that repeats the last one for this long, even if a shorter wait was asked for.
const REPEATED_POLL: Duration = Duration::from_secs(3);

/// A request's answer, still as JSON.
pub type RawAnswer = Box<RawValue>;

/// The one file that goes with a request.
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Upload {
    const PART: &str = "upload";

    /// What stands for the file in a payload.
    pub fn reference() -> InputFile {
        InputFile::file_id(format!("attach://{}", Self::PART).into())
    }
}

pub struct Api {
    pub http: Http,
}

#[derive(Deserialize)]
struct Answer {
    ok: bool,
    result: Option<RawAnswer>,
    error_code: Option<u16>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    parameters: Parameters,
}

#[derive(Default, Deserialize)]
struct Parameters {
    retry_after: Option<u64>,
    migrate_to_chat_id: Option<ChatId>,
}

impl Api {
    pub fn new(route: Route) -> Result<Self, Fault> {
        Ok(Self { http: Http::new(route, teloxide::net::TELEGRAM_API_URL, "SSL_CERT_FILE")? })
    }

    /// Makes a request once, and leaves its answer unread: an odd answer must not cause a second delivery.
    pub async fn send<P: Payload + Serialize>(&self, payload: &P) -> Result<RawAnswer, Fault> {
        self.answer(self.json_request(payload)).await
    }

    /// Makes a request once, and reads its answer as `T`.
    pub async fn ask<T: DeserializeOwned>(&self, payload: &(impl Payload + Serialize)) -> Result<T, Fault> {
        parsed(&self.send(payload).await?)
    }

    /// Waits for a batch of updates. They stay JSON, so that one bad update does not spoil the batch.
    pub async fn poll(&self, payload: &GetUpdates) -> Result<Vec<RawAnswer>, Fault> {
        parsed(&self.answer(self.json_request(payload).timeout(self.http.timeout + REPEATED_POLL)).await?)
    }

    /// Sends a payload that has an [`Upload::reference`], together with the file.
    pub async fn upload<P: Payload + Serialize>(&self, payload: &P, file: Upload) -> Result<RawAnswer, Fault> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let fields = json!(payload);
        let fields = fields.as_object().into_iter().flatten();
        let form = fields.fold(Form::new(), |form, (name, value)| form.text(name.clone(), text(value)));
        let form = form.part(Upload::PART, Part::bytes(file.bytes).file_name(file.name));
        self.answer(self.post(P::NAME).multipart(form)).await
    }

    /// Fetches the file at a path that `getFile` has given.
    pub async fn download(&self, path: &str, limit: u64) -> Result<Vec<u8>, Fault> {
        let Http { address, token, is_local, .. } = &self.http;
        // A server run with `--local` gives a path on its own disk, in a folder named after the token.
        if path.starts_with('/') && (*is_local || path.contains(token)) {
            return read_file(path.into(), limit).await;
        }
        self.http.download(&format!("{address}/file/bot{token}/{path}"), limit).await
    }

    fn json_request<P: Payload + Serialize>(&self, payload: &P) -> RequestBuilder {
        self.post(P::NAME).header(header::CONTENT_TYPE, "application/json").body(json!(payload).to_string())
    }

    fn post(&self, method: &str) -> RequestBuilder {
        let Http { client, address, token, .. } = &self.http;
        client.post(format!("{address}/bot{token}/{method}"))
    }

    async fn answer(&self, request: RequestBuilder) -> Result<RawAnswer, Fault> {
        let (status, body) = self.http.answer(request).await?;
        read(status, &body, &self.http.token)
    }
}

fn parsed<T: DeserializeOwned>(answer: &RawValue) -> Result<T, Fault> {
    serde_json::from_str(answer.get()).map_err(|_| Fault::Unreachable("the answer is not the Bot API's".to_owned()))
}

/// A body that is not the Bot API's may hold anything, people's messages too, so it is never passed on.
fn read(status: u16, body: &str, token: &str) -> Result<RawAnswer, Fault> {
    match (status, serde_json::from_str(body)) {
        (500.., _) => Err(Fault::Unreachable(format!("HTTP {status}"))),
        (_, Ok(Answer { ok: true, result: Some(result), .. })) => Ok(result),
        (_, Ok(Answer { ok: false, error_code, description, parameters, .. })) => {
            Err(refusal(error_code.unwrap_or(status), description.replace(token, "<token>"), &parameters))
        }
        (413 | 429, _) => Err(refusal(status, String::new(), &Parameters::default())),
        _ => Err(Fault::Unreachable(format!("HTTP {status}, and the answer is not the Bot API's"))),
    }
}

fn refusal(code: u16, description: String, parameters: &Parameters) -> Fault {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| description.contains(phrase));
    if let Some(to) = parameters.migrate_to_chat_id {
        return Fault::Moved(address(to));
    }
    match code {
        429 => Fault::Wait(Duration::from_secs(parameters.retry_after.unwrap_or(5).clamp(1, 86_400))),
        500.. => Fault::Unreachable(description),
        403 => Fault::Gone,
        400 | 401 if says(&["bot was kicked", "chat not found", "deactivated"]) => Fault::Gone,
        401 | 404 => Fault::BadToken,
        409 => Fault::Conflict,
        413 => Fault::TooLarge,
        400 if says(&["file is too big"]) => Fault::TooLarge,
        400 if says(&["message is not modified"]) => Fault::Unchanged,
        400 if says(&["thread", "TOPIC"]) => Fault::NoTopic,
        _ => Fault::Refused(description),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(status: u16, description: &str) -> Fault {
        let body = json!({"ok": false, "error_code": status, "description": description});
        read(status, &body.to_string(), "1:secret").unwrap_err()
    }

    #[test]
    fn every_way_of_being_shut_out_is_recognised() {
        for (status, description) in [
            (403, "Forbidden: bot was kicked from the group chat"),
            (403, "Forbidden: user is deactivated"),
            (401, "Unauthorized: bot was kicked from a chat"),
            (400, "Bad Request: chat not found"),
            (400, "Bad Request: group is deactivated"),
        ] {
            assert_eq!(fault(status, description), Fault::Gone, "{description}");
        }
    }

    #[test]
    fn a_failing_server_is_told_by_its_status_in_any_words() {
        assert!(matches!(fault(503, "upstream connect error"), Fault::Unreachable(_)));
        assert!(matches!(read(504, "<h1>Gateway Time-out</h1>", "1:secret"), Err(Fault::Unreachable(_))));
    }

    #[test]
    fn a_refusal_never_repeats_the_token() {
        assert_eq!(fault(400, "no route /bot1:secret/x"), Fault::Refused("no route /bot<token>/x".to_owned()));
    }
}
