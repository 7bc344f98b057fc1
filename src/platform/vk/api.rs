//! Calls to VK's API, no faster than it takes them.

use std::time::Duration;

use reqwest::RequestBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Mutex;

use super::errors::Error;
use crate::chat::{Rate, RateLimiter};
use crate::platform::http::{Http, Route};
use crate::runtime::{Clock, Fault};

const VK: &str = "https://api.vk.ru";
pub const VERSION: &str = "5.199";
/// With its burst, no more than 20 in any second.
pub const CALLS: Rate = Rate::new(2, 55);

pub struct Api {
    pub http: Http,
    pub clock: Clock,
    /// Held by the call that is next. `None` where calls are not paced.
    turns: Option<Mutex<RateLimiter<()>>>,
    /// Scheduled calls wait for their turn one at a time, so at most one is ahead of an answer.
    scheduled: Mutex<()>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer<T> {
    Done { response: T },
    Failed { error: Refusal },
}

/// VK's answer to a call that has failed. Its `request_params` repeat the call, people's words included, and so are not read.
#[derive(Deserialize)]
struct Refusal {
    error_code: u32,
    #[serde(default)]
    error_msg: String,
}

impl Api {
    pub fn new(route: Route, is_paced: bool, clock: Clock) -> Result<Self, Fault> {
        Ok(Self {
            http: Http::new(route, VK, "PIPBOT_VK_CA_FILE")?,
            clock,
            turns: is_paced.then(Mutex::default),
            scheduled: Mutex::new(()),
        })
    }

    /// Makes a call once, for somebody who is waiting.
    pub async fn call<T: DeserializeOwned>(&self, method: &str, fields: Value) -> Result<T, Error> {
        self.call_in_turn(true, method, &fields).await
    }

    /// Makes a call once. Fields that are null are left out, and an object goes as JSON.
    pub async fn call_in_turn<T: DeserializeOwned>(
        &self,
        urgent: bool,
        method: &str,
        fields: &Value,
    ) -> Result<T, Error> {
        let Http { client, address, token, .. } = &self.http;
        let given = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        let form: Vec<_> = given
            .map(|(name, value)| (name.as_str(), value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
            .chain([("access_token", token.clone()), ("v", VERSION.to_owned())])
            .collect();
        self.turn(urgent).await;
        match self.json(client.post(format!("{address}/method/{method}")).form(&form)).await? {
            Answer::Done { response } => Ok(response),
            Answer::Failed { error } => Err(Error::Code(error.error_code, error.error_msg.replace(token, "<token>"))),
        }
    }

    /// The answer of any of VK's servers. One that is not VK's may hold anything, so it is never passed on.
    pub async fn json<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, Fault> {
        match self.http.answer(request).await? {
            (413, _) => Err(Fault::TooLarge),
            (429, _) => Err(Fault::Wait(Duration::from_secs(5))),
            (status @ 500.., _) => Err(Fault::Unreachable(format!("HTTP {status}"))),
            (status, body) => serde_json::from_str(&body)
                .map_err(|_| Fault::Unreachable(format!("HTTP {status}, and the answer is not VK's"))),
        }
    }

    async fn turn(&self, urgent: bool) {
        let Some(turns) = &self.turns else { return };
        let _alone = if urgent { None } else { Some(self.scheduled.lock().await) };
        let mut turns = turns.lock().await;
        while let Err(time) = turns.take((), CALLS, self.clock.now()) {
            self.clock.sleep(time.unsigned_abs()).await;
        }
    }
}
