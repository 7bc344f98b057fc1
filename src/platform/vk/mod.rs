//! VK, as a community's bot on Bots Long Poll.

mod api;
mod check;
mod errors;
mod history;
mod keyboard;
mod names;
mod polling;
mod recent;
mod sending;
mod text;
mod updates;
mod uploads;
mod wire;

use std::sync::OnceLock;

use api::Api;
pub use api::VERSION;
pub use check::Flaw;
use errors::Error;
use sending::Sender;
use serde_json::json;
use wire::Community;
pub use wire::{PREFIX, address};

use super::Route;
use crate::chat::{Attachment, Capabilities, Delivered, Profile, Rate};
use crate::runtime::{Clock, Failure, Fault, Intake, Platform, SendRates, SendRequest};
use crate::store::Address;

pub const NAME: &str = "vk";

/// VK takes 9,000 characters, and long took 4,096. This limit leaves room for what [`text`] adds.
const MAX_TEXT: usize = 4000;

pub const CAPABILITIES: Capabilities = Capabilities {
    polls: false,
    edits: true,
    pictures: true,
    monospace: false,
    commands: false,
    outside_links: false,
    sees_admins: false,
    channels: false,
    mini_apps: false,
    max_buttons: 10,
    max_rows: 6,
    max_in_a_row: 5,
    longest_text: MAX_TEXT,
    longest_caption: MAX_TEXT,
};

/// VK publishes no rate for a chat, but has a flood control. Its limit on calls of any kind is kept by [`Api`].
const RATES: SendRates =
    SendRates { in_all: api::CALLS, in_a_chat: Rate::new(5, 700), in_a_group: Rate::new(10, 2000) };

const MEMBERS_A_PAGE: usize = 200;

#[derive(Clone)]
pub struct Settings {
    pub route: Route,
    /// Whether calls keep to VK's rates.
    pub limits_sends: bool,
}

pub struct Vk {
    api: Api,
    sender: Sender,
    limits_sends: bool,
    app_url: Option<String>,
    /// Known once the bot has connected.
    me: OnceLock<Community>,
}

impl Vk {
    pub fn new(Settings { route, limits_sends }: Settings, clock: Clock) -> Result<Self, Fault> {
        let api = Api::new(route, limits_sends, clock)?;
        Ok(Self { api, sender: Sender::default(), limits_sends, app_url: None, me: OnceLock::new() })
    }

    /// Leaves the links into the web app at this address alive. Any other link in a message is spoilt.
    pub fn with_app_url(self, app_url: Option<String>) -> Self {
        Self { app_url, ..self }
    }

    async fn me(&self) -> Result<&Community, Fault> {
        if let Some(me) = self.me.get() {
            return Ok(me);
        }
        let found: wire::Groups = match self.api.call("groups.getById", json!({})).await {
            // A person's token has no community of its own, so VK asks for the community's id.
            Err(Error::Code(errors::BAD_PARAMETER, _)) => return Err(Fault::BadToken),
            found => found?,
        };
        let group = found.groups.into_iter().next().ok_or(Fault::BadToken)?;
        Ok(self.me.get_or_init(|| Community { app_url: self.app_url.clone(), ..group.into() }))
    }

    /// What the operator has yet to switch on or to mend. `png` is a picture to try the photo server with.
    pub async fn flaws(&self, png: &[u8]) -> Result<Vec<Flaw>, Fault> {
        check::flaws(&self.api, self.me().await?, png).await
    }
}

impl Platform for Vk {
    fn name(&self) -> &str {
        NAME
    }

    fn rates(&self) -> Option<SendRates> {
        self.limits_sends.then_some(RATES)
    }

    async fn connect(&self) -> Result<Profile, Fault> {
        let me = self.me().await?;
        log::info!("running on VK as @{}", me.name);
        Ok(Profile { name: me.name.clone(), link: Some(me.link()), capabilities: CAPABILITIES })
    }

    async fn receive(&self, intake: impl Intake) -> Result<(), Failure> {
        let me = self.me().await.map_err(Failure::Platform)?;
        Err(Failure::Platform(polling::poll(updates::Receiver::new(&self.api, me, &self.sender, intake)).await))
    }

    async fn deliver(&self, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
        self.sender.send(&self.api, self.me().await?, request).await
    }

    async fn answer_press(&self, press: &str, toast: Option<&str>) -> Result<(), Fault> {
        let Ok(press) = serde_json::from_str(press) else { return Ok(()) };
        sending::answer_press(&self.api, self.me().await?, press, toast).await
    }

    async fn fetch(&self, attachment: &Attachment, limit: u64) -> Result<Vec<u8>, Fault> {
        self.api.http.download(&attachment.handle, limit).await
    }

    /// VK tells only a bot that is an admin itself, and to others nobody is one.
    async fn is_admin(&self, chat: &Address, person: &Address) -> Result<bool, Fault> {
        let mut offset = 0;
        loop {
            let fields = json!({"peer_id": wire::number(chat), "offset": offset, "count": MEMBERS_A_PAGE});
            let page: wire::Page<wire::Member> = match self.api.call("messages.getConversationMembers", fields).await {
                Err(Error::Code(errors::NO_ACCESS_TO_CHAT, _)) => return Ok(false),
                page => page?,
            };
            offset += page.items.len();
            let member = page.items.iter().find(|member| member.member_id == wire::number(person));
            if member.is_some() || page.items.is_empty() || offset >= page.count {
                return Ok(member.is_some_and(|member| member.is_admin || member.is_owner));
            }
        }
    }
}
