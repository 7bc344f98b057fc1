//! The bot's settings, checked. A value is never quoted back, since it may hold a secret.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use reqwest::{Certificate, Url};

use super::Environment;
use crate::platform::telegram::{self, Route, Webhook};
use crate::render::{Html, Language, t};
use crate::runtime::{AllowList, Options};

pub fn database(environment: &Environment) -> PathBuf {
    environment.folder().join(environment.get("PIPBOT_DB").as_deref().unwrap_or("pipbot.db"))
}

struct Reader<'a> {
    environment: &'a Environment,
    language: Language,
}

impl Reader<'_> {
    fn bad(&self, name: &str) -> Html {
        t!(self.language, "bad-setting", name = name)
    }

    fn read<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Html> {
        self.environment.get(name).map(|value| parse(&value).ok_or_else(|| self.bad(name))).transpose()
    }

    fn url(&self, name: &str, schemes: &[&str]) -> Result<Option<Url>, Html> {
        self.read(name, |value| Url::parse(value).ok().filter(|url| schemes.contains(&url.scheme()) && url.has_host()))
    }

    fn webhook(&self) -> Result<Option<Webhook>, Html> {
        let Some(url) = self.url("PIPBOT_WEBHOOK_URL", &["https", "http"])? else { return Ok(None) };
        let secret = self.read("PIPBOT_WEBHOOK_SECRET", |secret| {
            (secret.len() <= 256 && is_plain(secret)).then(|| secret.to_owned())
        })?;
        let listen = self
            .read("PIPBOT_WEBHOOK_LISTEN", |address| address.parse().ok())?
            .unwrap_or(([127, 0, 0, 1], 8080).into());
        Ok(Some(Webhook { url, listen, secret: secret.ok_or_else(|| self.bad("PIPBOT_WEBHOOK_SECRET"))? }))
    }
}

fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}

/// How to reach Telegram, and how to serve it.
pub fn telegram(environment: &Environment, language: Language) -> Result<(telegram::Settings, Options), Html> {
    if let Some((path, error)) = &environment.trouble {
        return Err(t!(language, "cannot-read-env", path = path.display().to_string(), why = error.to_string()));
    }
    let reader = Reader { environment, language };
    let is_token =
        |token: &&str| token.split_once(':').is_some_and(|(id, key)| u64::from_str(id).is_ok() && is_plain(key));
    let token = reader.read("TELOXIDE_TOKEN", |token| Some(token).filter(is_token).map(str::to_owned))?;
    let timeout =
        reader.read("PIPBOT_TIMEOUT", |seconds| seconds.parse().ok().filter(|seconds| (2..=600).contains(seconds)))?;
    let ids = |list: &str| {
        list.split([',', ';', ' '])
            .filter(|id| !id.is_empty())
            .map(|id| id.parse().ok().map(|id: i64| id.to_string()))
            .collect::<Option<Vec<_>>>()
            .filter(|ids| !ids.is_empty())
    };
    let switch =
        |value: &str| ["off", "on"].iter().position(|name| name.eq_ignore_ascii_case(value)).map(|place| place == 1);
    let authorities =
        |path: &str| Certificate::from_pem_bundle(&std::fs::read(environment.folder().join(path)).ok()?).ok();
    let route = Route {
        token: token.ok_or_else(|| t!(language, "no-token"))?,
        api_url: reader.url("TELOXIDE_API_URL", &["https", "http"])?,
        proxy: reader.url("TELOXIDE_PROXY", &["http", "https", "socks5", "socks5h"])?,
        // Other programs read this setting too, and one that is left over from them must not stop the bot.
        authorities: environment.get("SSL_CERT_FILE").as_deref().and_then(authorities).unwrap_or_default(),
        timeout: Duration::from_secs(timeout.unwrap_or(30)),
    };
    let webhook = reader.webhook()?;
    let editor_url = reader.url("PIPBOT_EDITOR_URL", &["https"])?.or_else(|| webhook.as_ref()?.editor_url());
    let options = Options {
        allowed: AllowList(reader.read("PIPBOT_ALLOWED_CHATS", ids)?.unwrap_or_default()),
        editor_url: editor_url.map(String::from),
        ..Options::default()
    };
    let limits_sends = reader.read("PIPBOT_SEND_LIMITS", switch)?.unwrap_or(true);
    Ok((telegram::Settings { route, webhook, limits_sends }, options))
}
