//! What stays the same from one event to the next on a platform, and what the runtime adds to each event.

use std::sync::{Arc, Mutex, PoisonError};

use engine::Depth;
use jiff::Timestamp;
use language::{CommandName, Query};

use super::unread::UnreadMessages;
use super::watchers::Watchers;
use super::{Capabilities, Command, Feature, Profile, Randomness, Rate, RateLimiter};
use crate::store::{ChatId, Result, Settings, Store};

/// What the runtime knows about an event beyond the event itself.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    pub now: Timestamp,
    pub depth: Depth,
    /// The chat that an earlier `Outcome::needs_admin_of` has named, if the person is its admin.
    pub admin_of: Option<ChatId>,
    /// The platform has not said in time whether the person is an admin, so they count as none.
    pub admin_check_failed: bool,
}

impl Context {
    /// The context of somebody who is no admin.
    pub fn new(now: Timestamp, depth: Depth) -> Self {
        Self { now, depth, admin_of: None, admin_check_failed: false }
    }
}

/// Where the web app is served.
#[derive(Clone, Debug)]
pub struct AppAddress {
    /// It ends in a slash.
    pub url: String,
    /// False for the loopback address of `pipbot chat`, to which only `/app` leads.
    pub is_public: bool,
}

/// The bot as it appears on one platform.
pub struct Bot {
    pub store: Arc<Store>,
    /// The bot's username; empty where it has none.
    pub name: String,
    pub editor_url: Option<String>,
    pub app: Option<AppAddress>,
    pub watchers: Watchers,
    /// The settings of a chat that has changed none.
    pub first_settings: Settings,
    /// What each feature declares. The router passes it down, so that no lower layer has to name a feature.
    pub features: &'static [Feature],
    pub unread: UnreadMessages,
    pub randomness: Randomness,
    /// See [`Profile::link`].
    link: Option<String>,
    capabilities: Capabilities,
    /// Limits on what is costly or noisy, by its name and a chat or a person.
    limits: Mutex<RateLimiter<(&'static str, i64)>>,
}

impl Bot {
    pub fn new(store: Arc<Store>, profile: Profile, editor_url: Option<String>, features: &'static [Feature]) -> Self {
        let Profile { name, link, capabilities } = profile;
        let first_settings = Settings::default();
        let unread = UnreadMessages::default();
        Self {
            store,
            unread,
            name,
            editor_url,
            app: None,
            watchers: Watchers::default(),
            randomness: Randomness::default(),
            first_settings,
            features,
            link,
            capabilities,
            limits: Mutex::default(),
        }
    }

    pub fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        self.features.iter().flat_map(|feature| feature.commands)
    }

    pub fn command(&self, name: CommandName) -> Option<&'static Command> {
        self.commands().find(|command| command.id == name)
    }

    pub fn settings(&self, chat: ChatId) -> Result<Settings> {
        Ok(self.store.read(|db| db.settings(chat))?.unwrap_or_else(|| self.first_settings.clone()))
    }

    /// The start of every [`Self::link`], which a query's token completes.
    pub fn link_prefix(&self) -> Option<&str> {
        self.link.as_deref()
    }

    /// The address that opens a query in the bot.
    pub fn link(&self, query: Query) -> Option<String> {
        self.link_to(query.token())
    }

    /// The address that starts the bot with this parameter.
    pub fn link_to(&self, parameter: impl std::fmt::Display) -> Option<String> {
        self.link.as_ref().map(|link| format!("{link}{parameter}"))
    }

    /// Takes one turn of the limit called `what` for a chat or a person. Returns false if none is free.
    pub fn allows(&self, what: &'static str, id: i64, rate: Rate, now: Timestamp) -> bool {
        self.limits.lock().unwrap_or_else(PoisonError::into_inner).take((what, id), rate, now).is_ok()
    }
}
