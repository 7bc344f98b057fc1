//! Telegram, through the Bot API. teloxide's types make every request and read every update.

mod api;
mod inline;
mod mini_app;
mod parsing;
mod polling;
mod sending;
mod updates;
mod webhook;

use std::sync::{Arc, OnceLock};

use api::Api;
pub use mini_app::MiniAppKey;
use teloxide::payloads::setters::*;
use teloxide::payloads::{AnswerCallbackQuery, GetChatMember, GetFile, GetMe, SetMyCommands};
use teloxide::types::{BotCommand, BotCommandScope, ChatId, ChatMember, File, User, UserId};
use updates::Receiver;
pub use webhook::Webhook;

pub use super::Route;
use crate::chat::{Attachment, Capabilities, Conversation, Delivered, Menu, Profile, Rate};
use crate::render::Language;
use crate::runtime::{Clock, Failure, Fault, Intake, Platform, SendRates, SendRequest, retry_forever};
use crate::store::Address;

pub const NAME: &str = "telegram";

pub const CAPABILITIES: Capabilities = Capabilities {
    polls: true,
    edits: true,
    pictures: true,
    monospace: true,
    commands: true,
    outside_links: true,
    sees_admins: true,
    channels: true,
    mini_apps: true,
    max_buttons: 100,
    max_rows: 100,
    max_in_a_row: 8,
    longest_text: 4096,
    longest_caption: 1024,
};

/// With their bursts, no more than 30 in any second in all, and 20 in any minute in a group.
const RATES: SendRates =
    SendRates { in_all: Rate::new(2, 35), in_a_chat: Rate::new(3, 1000), in_a_group: Rate::new(5, 4000) };

const MAX_TOAST: usize = 200;
/// A longer toast would fade before it is read, so it waits for a tap.
const SHORT_TOAST: usize = 60;

/// Groups and channels have negative ids.
fn address(id: impl Into<ChatId>) -> Address {
    let ChatId(id) = id.into();
    Address { id: id.to_string(), is_group: id < 0 }
}

fn chat_id(address: &Address) -> ChatId {
    ChatId(address.id.parse().unwrap_or_default())
}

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
    has_app: bool,
    /// The bot's own id, once it has connected.
    me: OnceLock<UserId>,
}

impl Telegram {
    pub fn new(Settings { route, webhook, limits_sends }: Settings, clock: Clock) -> Result<Self, Fault> {
        Ok(Self { api: Api::new(route)?.into(), webhook, limits_sends, clock, has_app: false, me: OnceLock::new() })
    }

    /// Lists `/app` in the menu if the web app is served.
    pub fn with_app(self, has_app: bool) -> Self {
        Self { has_app, ..self }
    }

    /// The menu is in Russian whatever a phone's language, like the answers.
    async fn publish_menu(&self) {
        let private = Menu::Private { has_app: self.has_app };
        for (scope, menu) in [(BotCommandScope::Default, private), (BotCommandScope::AllGroupChats, Menu::Group)] {
            let menu = Conversation::menu(Language::default(), menu).into_iter();
            let request = SetMyCommands::new(menu.map(|(name, text)| BotCommand::new(name, text.plain()))).scope(scope);
            if let Err(fault) = retry_forever(&self.clock, NAME, || self.api.send(&request)).await {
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
        let me: User = self.api.ask(&GetMe::new()).await?;
        self.me.get_or_init(|| me.id);
        let name = me.username.unwrap_or_default();
        log::info!("running as @{name}");
        Ok(Profile { link: Some(format!("https://t.me/{name}?start=")), name, capabilities: CAPABILITIES })
    }

    async fn receive(&self, intake: impl Intake) -> Result<(), Failure> {
        let me = self.me.get().copied().unwrap_or(UserId(0));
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

    async fn deliver(&self, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
        sending::send(&self.api, request).await
    }

    async fn answer_press(&self, press: &str, toast: Option<&str>) -> Result<(), Fault> {
        let text: Option<String> = toast.map(|toast| toast.chars().take(MAX_TOAST).collect());
        let is_long = text.as_ref().is_some_and(|text| text.chars().count() > SHORT_TOAST);
        let answer = AnswerCallbackQuery::new(press.to_owned().into()).show_alert(is_long);
        self.api.send(&AnswerCallbackQuery { text, ..answer }).await.map(drop)
    }

    async fn fetch(&self, attachment: &Attachment, limit: u64) -> Result<Vec<u8>, Fault> {
        let answer = self.api.send(&GetFile::new(attachment.handle.clone().into())).await?;
        let file: File =
            serde_json::from_str(answer.get()).map_err(|_| Fault::Refused("the file has no path".to_owned()))?;
        if file.size != u32::MAX && u64::from(file.size) > limit {
            return Err(Fault::TooLarge);
        }
        self.api.download(&file.path, limit).await
    }

    async fn is_admin(&self, chat: &Address, person: &Address) -> Result<bool, Fault> {
        let Some(user) = chat_id(person).as_user() else { return Ok(false) };
        let member: ChatMember = self.api.ask(&GetChatMember::new(chat_id(chat), user)).await?;
        Ok(member.is_privileged())
    }
}
