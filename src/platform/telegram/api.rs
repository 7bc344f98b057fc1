//! Calls to the Bot API, and what their failures mean.

use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, header};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use super::wire;
use crate::platform::http::{Http, Route};
use crate::runtime::{Fault, read_file};

const TELEGRAM: &str = "https://api.telegram.org";

/// A file that goes with a call, under the name of a field.
pub struct Upload {
    pub field: &'static str,
    pub name: String,
    pub bytes: Vec<u8>,
}

pub struct Api {
    http: Http,
    pub timeout: Duration,
}

#[derive(Deserialize)]
struct Answer<'a> {
    ok: bool,
    #[serde(borrow)]
    result: Option<&'a RawValue>,
    error_code: Option<u16>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    parameters: Parameters,
}

#[derive(Default, Deserialize)]
struct Parameters {
    retry_after: Option<u64>,
    migrate_to_chat_id: Option<i64>,
}

impl Api {
    pub fn new(route: Route) -> Result<Self, Fault> {
        Ok(Self { timeout: route.timeout, http: Http::new(route, TELEGRAM)? })
    }

    /// Makes a call once. Fields that are null are left out.
    pub async fn call<T: DeserializeOwned>(&self, method: &str, fields: &Value) -> Result<T, Fault> {
        let body: serde_json::Map<_, _> = given(fields).map(|(name, value)| (name.clone(), value.clone())).collect();
        let request = self.post(method).header(header::CONTENT_TYPE, "application/json");
        self.answer(request.body(Value::Object(body).to_string())).await
    }

    pub async fn upload<T: DeserializeOwned>(&self, method: &str, fields: &Value, file: Upload) -> Result<T, Fault> {
        let form = given(fields).fold(Form::new(), |form, (name, value)| {
            form.text(name.clone(), value.as_str().map_or_else(|| value.to_string(), str::to_owned))
        });
        let form = form.part(file.field, Part::bytes(file.bytes).file_name(file.name));
        self.answer(self.post(method).multipart(form)).await
    }

    /// The file at a path that `getFile` has given.
    pub async fn download(&self, path: &str, limit: u64) -> Result<Vec<u8>, Fault> {
        let Http { address, token, is_local, .. } = &self.http;
        // A server run with `--local` gives a path on its own disk, in a folder named after the token.
        if path.starts_with('/') && (*is_local || path.contains(token)) {
            return read_file(path.into(), limit).await;
        }
        self.http.download(&format!("{address}/file/bot{token}/{path}"), limit).await
    }

    fn post(&self, method: &str) -> RequestBuilder {
        let Http { client, address, token, .. } = &self.http;
        client.post(format!("{address}/bot{token}/{method}"))
    }

    async fn answer<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Fault> {
        let (status, body) = self.http.answer(request).await?;
        read(status, &body, &self.http.token)
    }
}

fn given(fields: &Value) -> impl Iterator<Item = (&String, &Value)> {
    fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null())
}

/// A body that is not the Bot API's may hold anything, people's messages too, so it is never passed on.
fn read<T: DeserializeOwned>(status: u16, body: &str, token: &str) -> Result<T, Fault> {
    let foreign = || Fault::Unreachable(format!("HTTP {status}, and the answer is not the Bot API's"));
    match serde_json::from_str(body) {
        _ if status >= 500 => Err(Fault::Unreachable(format!("HTTP {status}"))),
        Ok(Answer { ok: true, result: Some(result), .. }) => serde_json::from_str(result.get()).map_err(|_| foreign()),
        Ok(Answer { ok: false, error_code, description, parameters, .. }) => {
            Err(refusal(error_code.unwrap_or(status), description.replace(token, "<token>"), &parameters))
        }
        _ if matches!(status, 413 | 429) => Err(refusal(status, String::new(), &Parameters::default())),
        _ => Err(foreign()),
    }
}

fn refusal(code: u16, description: String, parameters: &Parameters) -> Fault {
    let says = |words: &[&str]| words.iter().any(|words| description.contains(words));
    if let Some(to) = parameters.migrate_to_chat_id {
        return Fault::Moved(wire::address(to));
    }
    match code {
        429 => Fault::Wait(Duration::from_secs(parameters.retry_after.unwrap_or(5).clamp(1, 86_400))),
        500.. => Fault::Unreachable(description),
        403 => Fault::Gone,
        _ if says(&["bot was kicked", "chat not found", "deactivated"]) => Fault::Gone,
        401 | 404 => Fault::BadToken,
        409 => Fault::Conflict,
        413 => Fault::TooLarge,
        _ if says(&["file is too big"]) => Fault::TooLarge,
        _ if says(&["message is not modified"]) => Fault::Unchanged,
        _ if says(&["thread", "TOPIC"]) => Fault::NoTopic,
        _ => Fault::Refused(description),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fault(status: u16, description: &str) -> Fault {
        let body = json!({"ok": false, "error_code": status, "description": description});
        read::<bool>(status, &body.to_string(), "1:secret").unwrap_err()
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
        assert!(matches!(read::<bool>(504, "<h1>Gateway Time-out</h1>", "1:secret"), Err(Fault::Unreachable(_))));
    }

    #[test]
    fn a_refusal_never_repeats_the_token() {
        assert_eq!(fault(400, "no route /bot1:secret/x"), Fault::Refused("no route /bot<token>/x".to_owned()));
    }
}
