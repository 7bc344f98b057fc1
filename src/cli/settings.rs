//! The bot's settings, checked. No value but a path is quoted back, since it may hold a secret.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use reqwest::{Certificate, Url};

use super::Environment;
use crate::chat::AppAddress;
use crate::platform::telegram::{self, MiniAppKey, Webhook};
use crate::platform::{Route, vk};
use crate::render::{Doc, Language, t};
use crate::runtime::{AllowList, Options};
use crate::text::decoded;
use crate::web;

pub fn database(environment: &Environment) -> PathBuf {
    environment.folder().join(environment.get("PIPBOT_DB").as_deref().unwrap_or("pipbot.db"))
}

struct Reader<'a> {
    environment: &'a Environment,
    language: Language,
}

impl Reader<'_> {
    fn bad(&self, name: &str) -> Doc {
        t!(self.language, "bad-setting", name = name)
    }

    fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Doc> {
        self.environment.get(name).map(|value| parse(&value).ok_or_else(|| self.bad(name))).transpose()
    }

    fn url(&self, name: &str, schemes: &[&str]) -> Result<Option<Url>, Doc> {
        self.read(name, |value| Url::parse(value).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host()))
    }

    /// Reads the certificate authorities in the PEM file that a setting names.
    fn authorities(&self, name: &str) -> Result<Vec<Certificate>, Doc> {
        let Some(path) = self.environment.get(name) else { return Ok(Vec::new()) };
        let path = self.environment.folder().join(path);
        let bad =
            |why: Doc| t!(self.language, "bad-authorities", name = name, path = path.display().to_string(), why = why);
        let pem = std::fs::read(&path).map_err(|error| bad(Doc::text(&error.to_string())))?;
        // Some editors save a text file with a byte order mark, or in UTF-16.
        let authorities = Certificate::from_pem_bundle(decoded(&pem).as_bytes()).unwrap_or_default();
        if authorities.is_empty() { Err(bad(t!(self.language, "no-certificates"))) } else { Ok(authorities) }
    }

    fn webhook(&self) -> Result<Option<Webhook>, Doc> {
        let Some(url) = self.url("PIPBOT_WEBHOOK_URL", &["https", "http"])? else { return Ok(None) };
        let secret = self.read("PIPBOT_WEBHOOK_SECRET", |secret| {
            (secret.len() <= 256 && is_plain(secret)).then(|| secret.to_owned())
        })?;
        let listen = self
            .read("PIPBOT_WEBHOOK_LISTEN", |address| address.parse().ok())?
            .unwrap_or(([127, 0, 0, 1], 8080).into());
        let secret = secret.ok_or_else(|| self.bad("PIPBOT_WEBHOOK_SECRET"))?;
        Ok(Some(Webhook { url, listen, secret, other_routes: axum::Router::new() }))
    }

    fn web(&self, telegram: Option<&Route>) -> Result<Option<web::Settings>, Doc> {
        let listen = self.web_listen()?.unwrap_or((Ipv4Addr::LOCALHOST, 8081).into());
        let Some(mut url) = self.url("PIPBOT_WEB_URL", &["https", "http"])? else { return Ok(None) };
        if url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() || url.password().is_some() {
            return Err(self.bad("PIPBOT_WEB_URL"));
        }
        // The page's addresses are relative, so its own has to name a folder.
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Some(web::Settings { url, listen, mini_app_key: telegram.map(|route| MiniAppKey::of_token(&route.token)) }))
    }

    fn web_listen(&self) -> Result<Option<SocketAddr>, Doc> {
        self.read("PIPBOT_WEB_LISTEN", |address| address.parse().ok())
    }
}

/// Where `pipbot chat` serves the app: always on loopback, and on any free port unless one is set. With a public
/// address in the settings, the port that is set is left to the bot.
pub fn local_web_listen(environment: &Environment, language: Language) -> Result<SocketAddr, Doc> {
    let set = Reader { environment, language }.web_listen()?;
    let port = if environment.get("PIPBOT_WEB_URL").is_none() { set.map(|address| address.port()) } else { None };
    Ok((Ipv4Addr::LOCALHOST, port.unwrap_or(0)).into())
}

fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}

/// How to reach each messenger that has a token, which is at least one, and how to serve them.
pub struct Bot {
    pub telegram: Option<telegram::Settings>,
    pub vk: Option<vk::Settings>,
    pub web: Option<web::Settings>,
    pub options: Options,
}

pub fn has_token(environment: &Environment) -> bool {
    ["TELOXIDE_TOKEN", "PIPBOT_VK_TOKEN"].into_iter().any(|name| environment.get(name).is_some())
}

/// A chat in the allow-list: Telegram's number, or VK's after its prefix.
fn chat_id(id: &str) -> Option<String> {
    match id.to_lowercase().strip_prefix(vk::PREFIX) {
        Some(peer) => peer.parse().ok().map(|peer| vk::address(peer).id),
        None => id.parse().ok().map(|id: i64| id.to_string()),
    }
}

pub fn bot(environment: &Environment, language: Language) -> Result<Bot, Doc> {
    if let Some((path, error)) = &environment.trouble {
        return Err(t!(language, "cannot-read-env", path = path.display().to_string(), why = error.to_string()));
    }
    let reader = Reader { environment, language };
    let is_token =
        |token: &&str| token.split_once(':').is_some_and(|(id, key)| u64::from_str(id).is_ok() && is_plain(key));
    let token = reader.read("TELOXIDE_TOKEN", |token| Some(token).filter(is_token).map(str::to_owned))?;
    let vk_token = reader.read("PIPBOT_VK_TOKEN", |token| token.split('.').all(is_plain).then(|| token.to_owned()))?;
    if !has_token(environment) {
        return Err(t!(language, "no-token"));
    }
    let timeout =
        reader.read("PIPBOT_TIMEOUT", |seconds| seconds.parse().ok().filter(|seconds| (2..=600).contains(seconds)))?;
    let ids = |list: &str| {
        list.split([',', ';', ' '])
            .filter(|id| !id.is_empty())
            .map(chat_id)
            .collect::<Option<Vec<_>>>()
            .filter(|ids| !ids.is_empty())
    };
    let switch =
        |value: &str| ["off", "on"].iter().position(|name| name.eq_ignore_ascii_case(value)).map(|place| place == 1);
    reader.read("PIPBOT_LANG", Language::from_code)?;
    let timeout = Duration::from_secs(timeout.unwrap_or(30));
    let authorities = reader.authorities("SSL_CERT_FILE")?;
    let proxy = reader.url("TELOXIDE_PROXY", &["http", "https", "socks5", "socks5h"])?;
    let to_telegram = token.map(|token| {
        let api_url = reader.url("TELOXIDE_API_URL", &["https", "http"])?;
        Ok::<_, Doc>(Route { token, api_url, proxy, authorities: authorities.clone(), timeout })
    });
    let to_telegram = to_telegram.transpose()?;
    let to_vk = vk_token.map(|token| {
        let api_url = reader.url("PIPBOT_VK_API_URL", &["https", "http"])?;
        let authorities = [authorities, reader.authorities("PIPBOT_VK_CA_FILE")?].concat();
        Ok::<_, Doc>(Route { token, api_url, proxy: None, authorities, timeout })
    });
    let to_vk = to_vk.transpose()?;
    let webhook = reader.webhook()?;
    let webhook = if to_telegram.is_some() { webhook } else { None };
    let editor_url = reader.url("PIPBOT_EDITOR_URL", &["https"])?.or_else(|| webhook.as_ref()?.editor_url());
    let web = reader.web(to_telegram.as_ref())?;
    let options = Options {
        app: web.as_ref().map(|web| AppAddress { url: web.url.to_string(), is_public: true }),
        allowed: AllowList(reader.read("PIPBOT_ALLOWED_CHATS", ids)?.unwrap_or_default()),
        editor_url: editor_url.map(String::from),
        retries_failures: to_telegram.is_some() && to_vk.is_some(),
        #[cfg(feature = "internals")]
        randomness: reader
            .read("PIPBOT_TEST_SEED", |seed| seed.parse().ok().map(crate::chat::Randomness::seeded))?
            .unwrap_or_default(),
        ..Options::default()
    };
    let limits_sends = reader.read("PIPBOT_SEND_LIMITS", switch)?.unwrap_or(true);
    let telegram = to_telegram.map(|route| telegram::Settings { route, webhook, limits_sends });
    Ok(Bot { telegram, vk: to_vk.map(|route| vk::Settings { route, limits_sends }), web, options })
}
