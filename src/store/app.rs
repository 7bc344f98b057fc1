//! Who may use the web app: one-time links, and the tokens that browsers get for them. Only hashes are stored, so a
//! copy of the database opens nothing.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::{SignedDuration, Timestamp};
use ring::digest::{SHA256, digest};
use ring::rand::{SystemRandom, generate};

use super::{Db, Millis, PersonId, Result, ReviewId};

/// The links, and the tokens, that one person may have at a time. The oldest make room.
const MAX_SECRETS: u32 = 20;

/// What lets its bearer act as a person. It has no `Debug`, so that it cannot be logged.
#[derive(Clone, serde::Deserialize)]
pub struct Secret(pub String);

impl Secret {
    /// 256 bits from the operating system.
    pub fn fresh() -> Self {
        let bytes: [u8; 32] = generate(&SystemRandom::new()).expect("the operating system gives random bytes").expose();
        Self(BASE64_URL_SAFE_NO_PAD.encode(bytes))
    }

    fn hash(&self) -> Vec<u8> {
        digest(&SHA256, self.0.as_bytes()).as_ref().to_vec()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretKind {
    /// The key in a link from `/app`.
    Link,
    /// What a browser that has signed in sends with each call.
    Token,
}

impl SecretKind {
    pub fn lifetime(self) -> SignedDuration {
        match self {
            Self::Link => SignedDuration::from_mins(10),
            Self::Token => SignedDuration::from_hours(30 * 24),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Token => "token",
        }
    }
}

impl Db<'_> {
    pub fn add_secret(self, kind: SecretKind, secret: &Secret, person: PersonId, now: Timestamp) -> Result<()> {
        self.run("INSERT INTO app_secrets VALUES (?, ?, ?, ?)", (secret.hash(), kind.name(), person, Millis(now)))?;
        let sql = "DELETE FROM app_secrets WHERE rowid IN (
            SELECT rowid FROM app_secrets WHERE person = ? AND kind = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        self.run(sql, (person, kind.name(), MAX_SECRETS)).map(drop)
    }

    /// Whose a secret is, unless it has expired.
    pub fn secret_owner(self, kind: SecretKind, secret: &Secret, now: Timestamp) -> Result<Option<PersonId>> {
        let sql = "SELECT person FROM app_secrets WHERE hash = ? AND kind = ? AND at > ?";
        self.value(sql, (secret.hash(), kind.name(), Millis(now - kind.lifetime())))
    }

    /// Returns whether the secret was there.
    pub fn remove_secret(self, secret: &Secret) -> Result<bool> {
        Ok(self.run("DELETE FROM app_secrets WHERE hash = ?", [secret.hash()])? == 1)
    }

    /// Uses up the signature of a Mini App's launch. Returns false if it has been used before.
    pub fn spend_launch(self, signature: &Secret, now: Timestamp) -> Result<bool> {
        Ok(self.run("INSERT OR IGNORE INTO app_launches VALUES (?, ?)", (signature.hash(), Millis(now)))? == 1)
    }

    /// The name of the platform that a person uses.
    pub fn platform_name(self, person: PersonId) -> Result<Option<String>> {
        self.value("SELECT platform FROM addresses WHERE id = ?", [person])
    }

    /// The jobs that will add to a person's reviews: their own, and those of their duels, whoever has started them.
    pub fn pending_reviews(self, person: PersonId) -> Result<u32> {
        let sql = "SELECT count(*) FROM jobs WHERE kind = 'review' AND person = ?1
            OR kind = 'duel_review' AND state ->> '$.duel' IN (SELECT duel FROM duel_seats WHERE person = ?1)";
        Ok(self.value(sql, [person])?.unwrap_or_default())
    }

    /// A person's reviews with their times, newest first.
    pub fn reviews_of(self, person: PersonId) -> Result<Vec<(ReviewId, Timestamp)>> {
        self.rows("SELECT id, at FROM reviews WHERE person = ? ORDER BY rowid DESC", [person], |row| {
            let (id, Millis(at)) = row.try_into()?;
            Ok((id, at))
        })
    }
}
