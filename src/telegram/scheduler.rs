//! Turns due quizzes into events, no faster than they can be sent.

use std::sync::Arc;
use std::time::Duration;

use jiff::SignedDuration;

use super::Service;
use crate::chat::{Event, EventKind};
use crate::store::Queue;

/// Scheduled work is only started while fewer chats than this are busy.
const MOST_BUSY_CHATS: usize = 100;
const LOOK_EVERY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_hours(1);

impl Service {
    pub(super) async fn schedule(self: &Arc<Self>) -> std::convert::Infallible {
        // Votes cast while the bot was down are counted before their quiz is closed.
        while !self.caught_up.initialized() {
            self.clock.sleep(LOOK_EVERY).await;
        }
        let mut swept = None;
        loop {
            let now = self.clock.now();
            if swept.is_none_or(|swept| now.duration_since(swept).abs() > SWEEP_EVERY) {
                self.try_write(move |db| db.sweep(now)).await;
                swept = Some(now);
            }
            let room = MOST_BUSY_CHATS.saturating_sub(self.inbox.busy() + self.outbox.busy());
            let due = self.read(move |db| db.due_chats(now, room as u32)).await;
            let event = |chat| {
                Event::impersonal(chat, now, if self.club.admits(chat) { EventKind::Tick } else { EventKind::Removed })
            };
            let events: Vec<_> = due.iter().copied().map(event).collect();
            if !events.is_empty() {
                self.try_write(move |db| {
                    events.iter().try_for_each(|event| db.push(Queue::Inbox, event.chat.0, event))
                })
                .await;
            }
            due.into_iter().for_each(|chat| self.wake_inbox(chat.0));
            self.clock.sleep(LOOK_EVERY).await;
        }
    }
}
