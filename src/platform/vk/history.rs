//! What people have written in private while VK's events were lost. A community cannot read a group chat's history,
//! and presses and edits leave none.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::api::Api;
use super::updates::Receiver;
use super::wire::{self, Message, Page};
use crate::runtime::{Fault, Intake, retry_forever};

/// An answer to anything older would only confuse.
const MAX_AGE: SignedDuration = SignedDuration::from_hours(24);
/// The margin for a clock that differs from VK's. What has been read already is dropped by its key.
const OVERLAP: SignedDuration = SignedDuration::from_mins(5);
const CONVERSATIONS_A_PAGE: usize = 200;
const MAX_MESSAGES: usize = 50;

#[derive(Deserialize)]
struct Conversation {
    #[serde(default)]
    last_message: Message,
}

/// Takes in the messages since `since`, each conversation's in order.
pub async fn catch_up(receiver: &Receiver<'_, impl Intake>, since: Timestamp) -> Result<(), Fault> {
    let api = receiver.api;
    let since = (since - OVERLAP).max(api.clock.now() - MAX_AGE).as_second();
    for peer in active_since(api, since).await?.into_iter().rev() {
        let history =
            page::<Message>(api, "messages.getHistory", json!({"peer_id": peer, "count": MAX_MESSAGES})).await?;
        receiver.take_messages(history.into_iter().rev().filter(|message| message.date >= since).collect()).await;
    }
    Ok(())
}

/// The people whose conversations have moved, latest first. "Unanswered" would leave out those in which a reply that
/// had been waiting came after the question.
async fn active_since(api: &Api, since: i64) -> Result<Vec<i64>, Fault> {
    let mut peers = Vec::new();
    for offset in (0..).step_by(CONVERSATIONS_A_PAGE) {
        let fields = json!({"offset": offset, "count": CONVERSATIONS_A_PAGE, "filter": "all"});
        let found = page::<Conversation>(api, "messages.getConversations", fields).await?;
        let recent = found.iter().map(|found| &found.last_message).filter(|last| last.date >= since);
        peers.extend(recent.map(|last| last.peer_id).filter(|&peer| !wire::is_chat(peer)));
        let is_old = |last: &Conversation| (1..since).contains(&last.last_message.date);
        if found.len() < CONVERSATIONS_A_PAGE || found.last().is_some_and(is_old) {
            break;
        }
    }
    Ok(peers)
}

/// What VK will not show is passed over, so that new events are not held up by it.
async fn page<T: DeserializeOwned>(api: &Api, method: &str, fields: Value) -> Result<Vec<T>, Fault> {
    match retry_forever(&api.clock, "VK", || async { Ok(api.call::<Page<Value>>(method, fields.clone()).await?) }).await
    {
        Ok(page) => Ok(page.items.iter().filter_map(|item| T::deserialize(item).ok()).collect()),
        Err(Fault::BadToken) => Err(Fault::BadToken),
        Err(fault) => {
            log::warn!("{method} is refused, so some messages stay lost: {fault:?}");
            Ok(Vec::new())
        }
    }
}
