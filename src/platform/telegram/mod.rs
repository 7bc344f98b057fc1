//! Telegram, through the Bot API.

mod api;
mod inline;
mod polling;
mod sending;
mod updates;
mod webhook;
mod wire;

use std::sync::{Arc, OnceLock};

use api::Api;
use serde::de::IgnoredAny;
use serde_json::json;
use updates::Receiver;
pub use webhook::Webhook;

pub use super::Route;
use crate::chat::{Attachment, Capabilities, Conversation, Delivered, Profile, Rate};
use crate::render::Language;
use crate::runtime::{Clock, Failure, Fault, Intake, Parcel, Platform, SendRates, insist};
use crate::store::Address;

pub const NAME: &str = "telegram";

pub const CAPABILITIES: Capabilities = Capabilities {
    polls: true,
    edits: true,
    pictures: true,
    monospace: true,
    commands: true,
    sees_admins: true,
    channels: true,
    most_keys: 100,
    most_rows: 100,
    most_in_a_row: 8,
    longest_text: 4096,
    longest_caption: 1024,
};

/// With their bursts, no more than 30 in any second in all, and 20 in any minute in a group.
const RATES: SendRates =
    SendRates { in_all: Rate::new(2, 35), in_a_chat: Rate::new(3, 1000), in_a_group: Rate::new(5, 4000) };

const LONGEST_TOAST: usize = 200;
/// A longer one would fade before it is read, so it waits for a tap.
const SHORT_TOAST: usize = 60;

#[derive(Clone)]
pub struct Settings {
    pub route: Route,
    pub webhook: Option<Webhook>,
    /// Whether sends keep to Telegram's rates.
    pub limits_sends: bool,
}

pub struct Telegram {
    api: Arc<Api>,
    webhook: Option<Webhook>,
    limits_sends: bool,
    clock: Clock,
    /// The bot's own id, once it has connected.
    me: OnceLock<i64>,
}

impl Telegram {
    pub fn new(Settings { route, webhook, limits_sends }: Settings, clock: Clock) -> Result<Self, Fault> {
        Ok(Self { api: Api::new(route)?.into(), webhook, limits_sends, clock, me: OnceLock::new() })
    }

    /// The menu is in Russian whatever a phone's language, like the answers.
    async fn publish_menu(&self) {
        for (scope, in_group) in [("default", false), ("all_group_chats", true)] {
            let commands: Vec<_> = Conversation::menu(Language::default(), in_group)
                .into_iter()
                .map(|(name, text)| json!({"command": name, "description": text.plain()}))
                .collect();
            let fields = json!({"commands": commands, "scope": {"type": scope}});
            if let Err(fault) =
                insist(&self.clock, NAME, || self.api.call::<IgnoredAny>("setMyCommands", &fields)).await
            {
                log::warn!("the command menu could not be set: {fault:?}");
            }
        }
    }
}

impl Platform for Telegram {
    fn name(&self) -> &str {
        NAME
    }

    fn rates(&self) -> Option<SendRates> {
        self.limits_sends.then_some(RATES)
    }

    async fn connect(&self) -> Result<Profile, Fault> {
        let me: wire::User = self.api.call("getMe", &json!({})).await?;
        self.me.get_or_init(|| me.id);
        let name = me.username.unwrap_or_default();
        log::info!("running as @{name}");
        Ok(Profile { link: Some(format!("https://t.me/{name}?start=")), name, capabilities: CAPABILITIES })
    }

    async fn receive(&self, intake: impl Intake) -> Result<(), Failure> {
        let me = self.me.get().copied().unwrap_or_default();
        let receiver = Receiver::new(self.api.clone(), self.clock.clone(), me, intake);
        let updates = async {
            match &self.webhook {
                Some(webhook) => webhook.listen(receiver).await,
                None => polling::poll(receiver).await,
            }
        };
        let menu = async {
            self.publish_menu().await;
            std::future::pending().await
        };
        tokio::select! {
            failure = updates => Err(failure),
            never = menu => never,
        }
    }

    async fn deliver(&self, parcel: Parcel<'_>) -> Result<Option<Delivered>, Fault> {
        sending::send(&self.api, parcel).await
    }

    async fn answer_press(&self, press: &str, toast: Option<&str>) -> Result<(), Fault> {
        let toast: Option<String> = toast.map(|toast| toast.chars().take(LONGEST_TOAST).collect());
        let is_long = toast.as_ref().is_some_and(|toast| toast.chars().count() > SHORT_TOAST);
        let fields = json!({"callback_query_id": press, "text": toast, "show_alert": is_long});
        self.api.call::<IgnoredAny>("answerCallbackQuery", &fields).await.map(drop)
    }

    async fn fetch(&self, attachment: &Attachment, limit: u64) -> Result<Vec<u8>, Fault> {
        let file: wire::StoredFile = self.api.call("getFile", &json!({"file_id": attachment.handle})).await?;
        if file.file_size.is_some_and(|size| size > limit) {
            return Err(Fault::TooLarge);
        }
        let path = file.file_path.ok_or_else(|| Fault::Refused("the file has no path".to_owned()))?;
        self.api.download(&path, limit).await
    }

    async fn is_admin(&self, chat: &Address, person: &Address) -> Result<bool, Fault> {
        let fields = json!({"chat_id": wire::number(chat), "user_id": wire::number(person)});
        let member: wire::Member = self.api.call("getChatMember", &fields).await?;
        Ok(matches!(member.status.as_str(), "creator" | "administrator"))
    }
}
