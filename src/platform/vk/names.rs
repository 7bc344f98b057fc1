//! People's names, which VK's events do not carry.

use serde::Deserialize;
use serde_json::json;

use super::api::Api;
use super::recent::Recent;
use super::wire;
use crate::runtime::{Update, UpdateKind};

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
        let senders = updates.iter_mut().filter_map(|update| match &mut update.content {
            UpdateKind::Event(incoming) => Some((wire::number(incoming.sender.as_ref()?), &mut incoming.name)),
            _ => None,
        });
        let senders: Vec<_> = senders.collect();
        let unknown = senders.iter().filter(|(id, _)| self.0.get(id).is_none());
        let mut unknown: Vec<_> = unknown.map(|(id, _)| id.to_string()).collect();
        unknown.sort_unstable();
        unknown.dedup();
        for ids in unknown.chunks(MAX_USERS_A_CALL) {
            let users = api.call::<Vec<User>>("users.get", json!({"user_ids": ids.join(","), "lang": "ru"})).await;
            for user in users.inspect_err(|error| log::warn!("VK tells no names: {error:?}")).unwrap_or_default() {
                self.0.insert(user.id, format!("{} {}", user.first_name, user.last_name).trim().to_owned());
            }
        }
        for (id, name) in senders {
            *name = self.0.get(&id).unwrap_or_default();
        }
    }
}
