//! Calls to the Bot API, and what their failures mean.

use std::error::Error;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use reqwest::{Proxy, Url};
use teloxide::requests::Requester;
use teloxide::{ApiError, Bot, RequestError};

use super::Clock;
use crate::store::ChatId;

/// How the bot reaches Telegram. It has no `Debug`, because it holds the token.
#[derive(Clone)]
pub struct Route {
    pub token: String,
    pub api_url: Option<Url>,
    pub proxy: Option<Url>,
    /// How long one call may take.
    pub timeout: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// 429
    Wait(Duration),
    /// No answer, or a 5xx: worth another try.
    Unreachable(String),
    BadToken,
    /// 409: another program takes this bot's updates.
    Conflict,
    /// The bot is blocked or removed, or the chat no longer exists.
    Gone,
    Migrated(ChatId),
    /// An edit that changes nothing.
    Unchanged,
    Refused(String),
}

pub struct Api {
    pub bot: Bot,
    pub timeout: Duration,
    successes: AtomicU64,
}

impl Api {
    pub fn new(route: &Route) -> Result<Self, Fault> {
        let client = teloxide::net::default_reqwest_settings()
            .timeout(route.timeout)
            .connect_timeout(route.timeout.min(Duration::from_secs(10)));
        let host = route.api_url.as_ref().and_then(Url::host_str).unwrap_or_default();
        let is_local = host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let client = match route.proxy.clone() {
            Some(proxy) => Proxy::all(proxy).and_then(|proxy| client.proxy(proxy).build()),
            None if is_local => client.no_proxy().build(),
            None => client.build(),
        };
        let bot = Bot::with_client(
            &route.token,
            client.map_err(|error| Fault::Unreachable(error.without_url().to_string()))?,
        );
        let bot = route.api_url.iter().fold(bot, |bot, url| bot.set_api_url(url.clone()));
        Ok(Self { bot, timeout: route.timeout, successes: AtomicU64::new(0) })
    }

    /// Makes a call once.
    pub async fn call<T>(&self, request: impl IntoFuture<Output = Result<T, RequestError>>) -> Result<T, Fault> {
        let answer = request.await.map_err(|error| self.fault(error))?;
        self.successes.fetch_add(1, Ordering::Relaxed);
        Ok(answer)
    }

    /// Makes a call until Telegram answers it one way or the other.
    pub async fn insist<T, R>(&self, clock: &Clock, request: impl Fn(&Bot) -> R) -> Result<T, Fault>
    where
        R: IntoFuture<Output = Result<T, RequestError>>,
    {
        let mut failures = 0;
        loop {
            match self.call(request(&self.bot)).await {
                Err(Fault::Wait(time)) => clock.sleep(time).await,
                Err(Fault::Unreachable(why)) => {
                    failures += 1;
                    log::warn!("Telegram cannot be reached (try {failures}): {why}");
                    clock.back_off(failures).await;
                }
                answer => return answer,
            }
        }
    }

    /// The bot's username.
    pub async fn name(&self) -> Result<String, Fault> {
        Ok(self.call(self.bot.get_me()).await?.user.username.unwrap_or_default())
    }

    /// The calls that have gone through. While it stands still, the route is down.
    pub fn successes(&self) -> u64 {
        self.successes.load(Ordering::Relaxed)
    }

    fn fault(&self, error: RequestError) -> Fault {
        let without_token = |text: String| text.replace(self.bot.token(), "<token>");
        match error {
            RequestError::RetryAfter(seconds) => {
                Fault::Wait(seconds.duration().clamp(Duration::from_secs(1), Duration::from_secs(86_400)))
            }
            RequestError::MigrateToChatId(chat) => Fault::Migrated(ChatId(chat.0)),
            RequestError::Api(error) => refusal(error, without_token),
            RequestError::Network(error) => {
                let cause = std::iter::successors(error.source(), |cause| (*cause).source()).last();
                Fault::Unreachable(
                    cause.map_or("the connection failed".to_owned(), |cause| without_token(cause.to_string())),
                )
            }
            // The body may hold people's messages, so it is not passed on.
            RequestError::InvalidJson { .. } => Fault::Unreachable("the answer is not the Bot API's".to_owned()),
            RequestError::Io(error) => Fault::Unreachable(error.kind().to_string()),
        }
    }
}

/// teloxide drops the status codes and knows only some of the texts, so the rest are told by how they begin.
fn refusal(error: ApiError, without_token: impl Fn(String) -> String) -> Fault {
    let text = match error {
        ApiError::InvalidToken => return Fault::BadToken,
        ApiError::TerminatedByOtherGetUpdates | ApiError::CantGetUpdates => return Fault::Conflict,
        ApiError::ChatNotFound | ApiError::GroupDeactivated => return Fault::Gone,
        ApiError::Unknown(text) => text,
        known => known.to_string(),
    };
    match text.split(':').next().unwrap_or_default() {
        _ if text.contains("message is not modified") => Fault::Unchanged,
        "Forbidden" => Fault::Gone,
        "Unauthorized" if text.contains("bot was kicked") => Fault::Gone,
        "Unauthorized" => Fault::BadToken,
        "Conflict" => Fault::Conflict,
        "Too Many Requests" => Fault::Wait(Duration::from_secs(5)),
        "Internal Server Error" | "Bad Gateway" | "Service Unavailable" | "Gateway Timeout" => {
            Fault::Unreachable(without_token(text))
        }
        _ => Fault::Refused(without_token(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_being_shut_out_is_recognised() {
        let kicked = ApiError::Unknown("Forbidden: bot was kicked from the group chat".to_owned());
        for error in [
            kicked,
            ApiError::BotBlocked,
            ApiError::BotKicked,
            ApiError::BotKickedFromSupergroup,
            ApiError::UserDeactivated,
        ] {
            assert_eq!(refusal(error, |text| text), Fault::Gone);
        }
    }
}
