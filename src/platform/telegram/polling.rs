//! Takes updates in by long polling. Each is stored before Telegram is told that it has arrived.

use std::time::{Duration, Instant};

use teloxide::payloads::setters::*;
use teloxide::payloads::{DeleteWebhook, GetUpdates};

use super::parsing;
use super::updates::{Receiver, WANTED};
use crate::runtime::{Failure, Fault, Intake, retry_forever};

/// The updates that Telegram gives at once.
const FULL_BATCH: usize = 100;
/// The least time between two polls that bring nothing.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub async fn poll(receiver: Receiver<impl Intake>) -> Failure {
    let Receiver { api, clock, intake, .. } = &receiver;
    let delete_webhook = DeleteWebhook::new();
    if let Err(fault) = retry_forever(clock, "Telegram", || api.send(&delete_webhook)).await {
        log::warn!("the webhook could not be removed: {fault:?}");
    }
    let mut failures = 0;
    // Until what is waiting has been read, nothing is waited for.
    let mut request = GetUpdates::new().timeout(0).allowed_updates(WANTED);
    loop {
        let asked = Instant::now();
        match api.poll(&request).await {
            Ok(batch) => {
                failures = 0;
                let last = batch.iter().rev().find_map(|update| parsing::update_id(update.get()));
                request.offset = last.and_then(|id| i32::try_from(id).ok()?.checked_add(1)).or(request.offset);
                receiver.take(batch.iter().map(|update| update.get()).collect()).await;
                if batch.len() < FULL_BATCH {
                    intake.caught_up();
                    request.timeout = Some(api.http.timeout.as_secs() as u32 * 2 / 3);
                }
                if last.is_none() {
                    tokio::time::sleep(POLL_INTERVAL.saturating_sub(asked.elapsed())).await;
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
