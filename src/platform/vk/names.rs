//! People's names, which VK's events do not carry.

use serde::Deserialize;
use serde_json::json;

use super::api::Api;
use super::recent::Recent;
use super::wire;
use crate::runtime::{IncomingEvent, Update, UpdateKind};

const MAX_USERS_A_CALL: usize = 1000;

#[derive(Default)]
pub struct Names(Recent<i64, String>);

#[derive(Deserialize, Default)]
#[serde(default)]
struct User {
    id: i64,
    first_name: String,
    last_name: String,
}

impl Names {
    /// An answer matters more than a name, so VK is asked once, and again at the person's next event.
    pub async fn fill_in(&self, api: &Api, updates: &mut [Update]) {
        let mut people = Vec::new();
        for update in updates {
            if let UpdateKind::Event(IncomingEvent { sender, name, replied_to, .. }) = &mut update.content {
                people.extend(sender.as_ref().map(|sender| (wire::number(sender), name)));
                people
                    .extend(replied_to.as_deref_mut().map(|author| (wire::number(&author.address), &mut author.name)));
            }
        }
        let unknown = people.iter().filter(|(id, _)| self.0.get(id).is_none());
        let mut unknown: Vec<_> = unknown.map(|(id, _)| id.to_string()).collect();
        unknown.sort_unstable();
        unknown.dedup();
        for ids in unknown.chunks(MAX_USERS_A_CALL) {
            let users = api.call::<Vec<User>>("users.get", json!({"user_ids": ids.join(","), "lang": "ru"})).await;
            for user in users.inspect_err(|error| log::warn!("VK tells no names: {error:?}")).unwrap_or_default() {
                self.0.insert(user.id, format!("{} {}", user.first_name, user.last_name).trim().to_owned());
            }
        }
        for (id, name) in people {
            *name = self.0.get(&id).unwrap_or_default();
        }
    }
}
