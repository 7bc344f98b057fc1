//! The HTTP client that reaches a messenger's servers, and what its errors mean.

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use reqwest::{Certificate, Client, Proxy, RequestBuilder, Response, Url};

use crate::runtime::Fault;

/// A batch of the largest updates fits many times over.
const MAX_ANSWER_BYTES: u64 = 64 << 20;
/// The C library gives a block of this size back to the system as soon as it is freed, but may keep a smaller one for
/// each thread. The part of a block that is never written takes no memory.
const RETURNED_WHEN_FREED: usize = 33 << 20;
/// A download may take this many times as long as a call.
const DOWNLOAD_TIMEOUTS: u32 = 4;
/// The word by which the TLS library says that a certificate comes from an authority that it does not trust.
pub const UNKNOWN_AUTHORITY: &str = "UnknownIssuer";

/// How the bot reaches a messenger. It has no `Debug`, because it holds the token.
#[derive(Clone)]
pub struct Route {
    pub token: String,
    pub api_url: Option<Url>,
    pub proxy: Option<Url>,
    /// Authorities to trust beside the compiled-in ones and the system's.
    pub authorities: Vec<Certificate>,
    /// How long one call may take.
    pub timeout: Duration,
}

pub struct Http {
    pub client: Client,
    /// The API's address, with no final slash.
    pub address: String,
    pub token: String,
    pub is_local: bool,
    pub timeout: Duration,
    /// The name of the setting that adds certificate authorities for this messenger.
    authorities_setting: &'static str,
}

impl Http {
    pub fn new(route: Route, usual_url: &str, authorities_setting: &'static str) -> Result<Self, Fault> {
        let Route { token, api_url, proxy, authorities, timeout } = route;
        let client = Client::builder().timeout(timeout).connect_timeout(timeout.min(Duration::from_secs(10)));
        let client = authorities.into_iter().fold(client, reqwest::ClientBuilder::add_root_certificate);
        let host = api_url.as_ref().and_then(Url::host_str).unwrap_or_default();
        let is_local = host == "localhost"
            || host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback());
        let client = match proxy {
            Some(proxy) => Proxy::all(proxy).and_then(|proxy| client.proxy(proxy).build()),
            None if is_local => client.no_proxy().build(),
            None => client.build(),
        };
        Ok(Self {
            client: client.map_err(|error| Fault::Unreachable(error.without_url().to_string()))?,
            address: api_url.as_ref().map_or(usual_url, Url::as_str).trim_end_matches('/').to_owned(),
            token,
            is_local,
            timeout,
            authorities_setting,
        })
    }

    /// The status and the body of a request's answer.
    pub async fn answer(&self, request: RequestBuilder) -> Result<(u16, String), Fault> {
        let response = request.send().await.map_err(|error| self.broken(&error))?;
        let status = response.status().as_u16();
        let body = self.body(response, MAX_ANSWER_BYTES).await?;
        Ok((status, String::from_utf8_lossy(&body).into()))
    }

    pub async fn download(&self, url: &str, limit: u64) -> Result<Vec<u8>, Fault> {
        let request = self.client.get(url).timeout(self.timeout * DOWNLOAD_TIMEOUTS);
        let response = request.send().await.map_err(|error| self.broken(&error))?;
        match response.status().as_u16() {
            200 => self.body(response, limit).await,
            status @ (429 | 500..) => Err(Fault::Unreachable(format!("HTTP {status}"))),
            status => Err(Fault::Refused(format!("HTTP {status}"))),
        }
    }

    async fn body(&self, mut response: Response, limit: u64) -> Result<Vec<u8>, Fault> {
        let is_large = response.content_length().is_some_and(|length| length > 1 << 20);
        let mut bytes = Vec::with_capacity(if is_large { RETURNED_WHEN_FREED } else { 0 });
        while let Some(chunk) = response.chunk().await.map_err(|error| self.broken(&error))? {
            if (bytes.len() + chunk.len()) as u64 > limit {
                return Err(Fault::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    fn broken(&self, error: &reqwest::Error) -> Fault {
        if error.is_timeout() {
            return Fault::Hung;
        }
        // Only the root cause is told, since the error itself names the address, which may hold the token or another key.
        let cause = std::iter::successors(error.source(), |cause| (*cause).source()).last();
        let cause = cause.map_or("the connection failed".to_owned(), ToString::to_string);
        if cause.contains(UNKNOWN_AUTHORITY) {
            return Fault::Unreachable(format!("{cause}; see {}", self.authorities_setting));
        }
        Fault::Unreachable(cause.replace(&self.token, "<token>"))
    }
}
