//! Checks the `initData` with which Telegram opens a Mini App.

use jiff::{SignedDuration, Timestamp};
use ring::hmac::{self, HMAC_SHA256};
use serde::Deserialize;
use subtle::ConstantTimeEq;

use super::{NAME, address};
use crate::runtime::Launch;
use crate::store::Secret;

/// A page signs in as soon as it has loaded, so older data has been copied from somewhere.
const MAX_AGE: SignedDuration = SignedDuration::from_hours(1);
/// How far Telegram's clock may be ahead of this machine's.
const MAX_CLOCK_SKEW: SignedDuration = SignedDuration::from_mins(5);

/// The key with which Telegram signs the launches of one bot's Mini App.
#[derive(Clone)]
pub struct MiniAppKey(hmac::Key);

impl MiniAppKey {
    pub fn of_token(token: &str) -> Self {
        let secret = hmac::sign(&hmac::Key::new(HMAC_SHA256, b"WebAppData"), token.as_bytes());
        Self(hmac::Key::new(HMAC_SHA256, secret.as_ref()))
    }

    /// Who has opened the app, if Telegram has signed this data and it is recent.
    pub fn check(&self, init_data: &str, now: Timestamp) -> Option<Launch> {
        #[derive(Deserialize)]
        struct User {
            id: teloxide::types::UserId,
        }

        let mut fields: Vec<_> = form_urlencoded::parse(init_data.as_bytes()).collect();
        fields.sort();
        let (_, given) = fields.remove(fields.iter().position(|(name, _)| name == "hash")?);
        let lines: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let tag = hmac::sign(&self.0, lines.join("\n").as_bytes());
        let signature: String = tag.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        if !bool::from(signature.as_bytes().ct_eq(given.as_bytes())) {
            return None;
        }
        let field = |wanted: &str| fields.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_ref());
        let age = now.duration_since(Timestamp::from_second(field("auth_date")?.parse().ok()?).ok()?);
        if age > MAX_AGE || age < -MAX_CLOCK_SKEW {
            return None;
        }
        let user: User = serde_json::from_str(field("user")?).ok()?;
        Some(Launch { platform: NAME, person: address(user.id), signature: Secret(signature) })
    }
}
