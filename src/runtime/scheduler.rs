//! Turns due quizzes into events, no faster than they can be sent, and tidies the database.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use jiff::SignedDuration;

use super::platform::Platform;
use super::service::Service;
use crate::chat::{Event, EventKind};
use crate::store::Queue;

/// Scheduled work is only started while fewer chats than this are busy.
const MAX_BUSY_CHATS: usize = 100;
const POLL_INTERVAL: Duration = Duration::from_millis(500);
const SWEEP_INTERVAL: SignedDuration = SignedDuration::from_hours(1);

#[derive(Default)]
pub struct Scheduler {
    is_started: AtomicBool,
    /// This lock is held from finding the due quizzes until their events are stored.
    queueing: tokio::sync::Mutex<()>,
}

impl Scheduler {
    /// Lets quizzes open and close, once the updates that waited at start-up have been taken in.
    pub fn start(&self) {
        self.is_started.store(true, Ordering::Relaxed);
    }
}

impl<P: Platform> Service<P> {
    pub(super) async fn schedule(self: &Arc<Self>) -> std::convert::Infallible {
        let mut swept = None;
        loop {
            // Votes cast while the bot was down are counted before their quiz is closed.
            if self.scheduler.is_started.load(Ordering::Relaxed) {
                let now = self.clock.now();
                if swept.is_none_or(|swept| now.duration_since(swept).abs() > SWEEP_INTERVAL) {
                    self.database.write(move |db| db.sweep(now)).await;
                    swept = Some(now);
                }
                self.start_due_quizzes().await;
            }
            self.database.flush_if_needed().await;
            self.clock.sleep(POLL_INTERVAL).await;
        }
    }

    pub(super) async fn start_due_quizzes(self: &Arc<Self>) {
        let _alone = self.scheduler.queueing.lock().await;
        let now = self.clock.now();
        if self.database.read(move |db| db.has_clock_gone_back(now)).await {
            self.database.write(move |db| db.follow_clock_back(now)).await;
        }
        let room = MAX_BUSY_CHATS.saturating_sub(self.busy_chats()) as u32;
        let due = self.read_own(move |db, platform| db.due_chats(platform, now, room)).await;
        if due.is_empty() {
            return;
        }
        let allowed = self.gate.allowed().clone();
        let chats = due.clone();
        self.database
            .write(move |db| {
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
