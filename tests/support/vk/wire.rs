//! The real adapter and the stand-in, for a test that has no runtime.

use std::collections::HashMap;

use pipbot::internals::chat::{Outgoing, Profile, Reply, SentMessage};
use pipbot::internals::platform::{Route, vk};
use pipbot::internals::runtime::{Platform, SendRequest};
use pipbot::internals::store::MessageId;

use super::{CHAT, Post, TOKEN, Vk};

impl Vk {
    /// The bot's adapter, set to call this stand-in with no limits on its rate.
    pub fn adapter(&self) -> vk::Vk {
        let api_url = self.url.parse().ok();
        let timeout = std::time::Duration::from_secs(30);
        let route = Route { token: TOKEN.to_owned(), api_url, proxy: None, authorities: Vec::new(), timeout };
        vk::Vk::new(vk::Settings { route, limits_sends: false }, self.core.clock.clone()).unwrap()
    }
}

pub struct Wire {
    adapter: vk::Vk,
    stand_in: Vk,
    peer: i64,
    serial: i64,
    /// VK's message for each of the test's own numbers.
    messages: HashMap<MessageId, SentMessage>,
}

impl Wire {
    pub fn new(in_group: bool) -> Self {
        let stand_in = Vk::start();
        let peer = if in_group { CHAT } else { 7 };
        Self { adapter: stand_in.adapter(), stand_in, peer, serial: 0, messages: HashMap::new() }
    }

    pub fn connect(&self) -> Profile {
        self.stand_in.runtime.block_on(self.adapter.connect()).unwrap()
    }

    /// Delivers a reply that the test knows as `id`, and returns what VK shows. No picture is drawn.
    pub fn deliver(&mut self, mut outgoing: Outgoing, id: MessageId) -> Post {
        let has_picture = match &mut outgoing.reply {
            Reply::Send { post, reply_to } => {
                *reply_to = None;
                post.picture.is_some()
            }
            Reply::Edit { post, on } => {
                on.id = self.messages[&on.id].id;
                post.picture.is_some()
            }
            _ => false,
        };
        self.serial += 1;
        let request = SendRequest {
            serial: self.serial,
            since: self.stand_in.core.clock.now(),
            chat: &vk::address(self.peer),
            outgoing: &outgoing,
            png: has_picture.then_some(b"\x89PNG".as_slice()),
        };
        let delivered = self.stand_in.runtime.block_on(self.adapter.deliver(request));
        self.messages.insert(id, delivered.unwrap().unwrap().message);
        self.stand_in.next_in(self.peer)
    }
}
