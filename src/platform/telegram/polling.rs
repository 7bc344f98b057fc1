//! Takes updates in by long polling. Each is stored before Telegram is told that it has arrived.

use std::time::{Duration, Instant};

use serde::de::IgnoredAny;
use serde_json::json;
use serde_json::value::RawValue;

use super::updates::{self, Receiver, WANTED};
use crate::runtime::{Failure, Fault, Intake, insist};

/// The updates that Telegram gives at once.
const FULL_BATCH: usize = 100;
/// The least time between two polls that bring nothing.
const GLANCE: Duration = Duration::from_millis(50);

pub async fn poll(receiver: Receiver<impl Intake>) -> Failure {
    let Receiver { api, clock, intake, .. } = &receiver;
    let no_fields = json!({});
    if let Err(fault) = insist(clock, "Telegram", || api.call::<IgnoredAny>("deleteWebhook", &no_fields)).await {
        log::warn!("the webhook could not be removed: {fault:?}");
    }
    let mut offset = None;
    let mut failures = 0;
    // Until what is waiting has been read, nothing is waited for.
    let mut patience = 0;
    loop {
        let asked = Instant::now();
        let fields = json!({"offset": offset, "timeout": patience, "allowed_updates": WANTED});
        match api.call::<Vec<Box<RawValue>>>("getUpdates", &fields).await {
            Ok(batch) => {
                failures = 0;
                let last = batch.iter().rev().find_map(|update| updates::id_of(update.get()));
                offset = last.map(|id| u64::from(id) + 1).or(offset);
                receiver.take(batch.iter().map(|update| update.get()).collect()).await;
                if batch.len() < FULL_BATCH {
                    intake.caught_up();
                    patience = api.timeout.as_secs() * 2 / 3;
                }
                if last.is_none() {
                    tokio::time::sleep(GLANCE.saturating_sub(asked.elapsed())).await;
                }
            }
            Err(Fault::BadToken) => return Failure::Platform(Fault::BadToken),
            Err(Fault::Wait(time)) => clock.sleep(time).await,
            Err(fault) => {
                failures += 1;
                match fault {
                    Fault::Conflict => log::error!(
                        "409 Conflict: another program takes this bot's updates, by polling or by a webhook. \
                         Stop the other copy, or revoke the token with @BotFather"
                    ),
                    fault => log::warn!("no updates from Telegram (try {failures}): {fault:?}"),
                }
                clock.back_off(failures).await;
            }
        }
    }
}
