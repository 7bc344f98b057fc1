//! Turns due quizzes into events, no faster than they can be sent, and tidies the database.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use jiff::SignedDuration;

use super::platform::Platform;
use super::service::Service;
use crate::chat::{Event, EventKind};
use crate::store::Queue;

/// Scheduled work is only started while fewer chats than this are busy.
const MOST_BUSY_CHATS: usize = 100;
const LOOK_EVERY: Duration = Duration::from_millis(500);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_hours(1);

impl<P: Platform> Service<P> {
    pub(super) async fn schedule(self: &Arc<Self>) -> std::convert::Infallible {
        let mut swept = None;
        loop {
            // Votes cast while the bot was down are counted before their quiz is closed.
            if self.is_caught_up.load(Ordering::Relaxed) {
                let now = self.clock.now();
                if swept.is_none_or(|swept| now.duration_since(swept).abs() > SWEEP_EVERY) {
                    self.try_write(move |db| db.sweep(now)).await;
                    swept = Some(now);
                }
                self.start_due_quizzes().await;
            }
            if self.needs_flush.load(Ordering::Relaxed) {
                self.flush().await;
            }
            self.clock.sleep(LOOK_EVERY).await;
        }
    }

    pub(super) async fn start_due_quizzes(self: &Arc<Self>) {
        let _alone = self.looking.lock().await;
        let now = self.clock.now();
        if self.read(move |db| db.has_clock_gone_back(now)).await {
            self.try_write(move |db| db.follow_clock_back(now)).await;
        }
        let room = MOST_BUSY_CHATS.saturating_sub(self.busy_chats()) as u32;
        let due = self.read_own(move |db, platform| db.due_chats(platform, now, room)).await;
        if due.is_empty() {
            return;
        }
        let allowed = self.allowed.clone();
        let chats = due.clone();
        self.try_write(move |db| {
            chats.iter().try_for_each(|&chat| match db.address(chat)? {
                Some(address) if allowed.admits(&address) => {
                    db.push(Queue::Inbox, chat, None, &Event::impersonal(chat, now, EventKind::Tick), now)
                }
                // The schedule runs on, so that it posts again once the chat is allowed.
                _ => db.skip_due(chat, now),
            })
        })
        .await;
        due.into_iter().for_each(|chat| self.wake_inbox(chat));
    }
}
