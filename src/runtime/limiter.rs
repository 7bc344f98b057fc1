//! Keeps sends within a platform's rates.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::clock::Clock;
use super::platform::SendRates;
use crate::chat::{Rate, RateLimiter};
use crate::store::ChatId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    All,
    Chat(ChatId),
    Group(ChatId),
}

pub struct Limiter {
    rates: SendRates,
    taken: Mutex<RateLimiter<Scope>>,
    /// The queue for the overall rate. Scheduled sends join it one at a time, so at most one is ahead of an answer.
    queue: tokio::sync::Mutex<()>,
    scheduled: tokio::sync::Mutex<()>,
}

impl Limiter {
    pub fn new(rates: SendRates) -> Self {
        Self { rates, taken: Mutex::default(), queue: Default::default(), scheduled: Default::default() }
    }

    /// Waits until a message may go to a chat.
    pub async fn turn(&self, clock: &Clock, chat: ChatId, urgent: bool) {
        if chat.is_group() {
            self.wait(clock, Scope::Group(chat), self.rates.in_a_group).await;
        }
        self.wait(clock, Scope::Chat(chat), self.rates.in_a_chat).await;
        let _alone = if urgent { None } else { Some(self.scheduled.lock().await) };
        let _first = self.queue.lock().await;
        self.wait(clock, Scope::All, self.rates.in_all).await;
    }

    async fn wait(&self, clock: &Clock, scope: Scope, rate: Rate) {
        let take = || self.taken.lock().unwrap_or_else(PoisonError::into_inner).take(scope, rate, clock.now());
        while let Err(time) = take() {
            clock.sleep(time.unsigned_abs().min(Duration::from_secs(1))).await;
        }
    }
}
