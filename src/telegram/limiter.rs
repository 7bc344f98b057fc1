//! Telegram's rates for sending.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::Clock;
use crate::chat::{Rate, RateLimiter};
use crate::store::ChatId;

/// With the burst, no more than 30 in any second.
const IN_ALL: Rate = Rate::new(2, 35);
const IN_A_CHAT: Rate = Rate::new(3, 1000);
/// With the burst, no more than 20 in any minute.
const IN_A_GROUP: Rate = Rate::new(5, 4000);

#[derive(Default)]
pub struct Limiter {
    paces: Mutex<RateLimiter<(&'static str, i64)>>,
    /// The queue for the overall rate. Scheduled sends join it one at a time, so at most one is ahead of an answer.
    queue: tokio::sync::Mutex<()>,
    scheduled: tokio::sync::Mutex<()>,
}

impl Limiter {
    /// Waits until a message may go to a chat.
    pub async fn turn(&self, clock: &Clock, chat: ChatId, urgent: bool) {
        if chat.is_group() {
            self.wait(clock, ("group", chat.0), IN_A_GROUP).await;
        }
        self.wait(clock, ("chat", chat.0), IN_A_CHAT).await;
        let _alone = if urgent { None } else { Some(self.scheduled.lock().await) };
        let _first = self.queue.lock().await;
        self.wait(clock, ("all", 0), IN_ALL).await;
    }

    async fn wait(&self, clock: &Clock, key: (&'static str, i64), rate: Rate) {
        let take = || self.paces.lock().unwrap_or_else(PoisonError::into_inner).take(key, rate, clock.now());
        while let Err(time) = take() {
            clock.sleep(time.unsigned_abs().min(Duration::from_secs(1))).await;
        }
    }
}
