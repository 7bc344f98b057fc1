//! Takes events in by Bots Long Poll. VK keeps no note of what has been read, so the bot stores its own place.

use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::history;
use super::updates::Receiver;
use crate::runtime::{Fault, Intake};

const MAX_WAIT_SECONDS: u64 = 25;
/// The least time between two polls that bring nothing.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// While nothing happens, the place is stored this often, so that its time stays near the truth.
const STORE_EVERY: SignedDuration = SignedDuration::from_hours(1);

/// How far the events have been read. It is stored.
#[derive(Clone, Serialize, Deserialize)]
struct Place {
    community: i64,
    ts: String,
    /// All that was written before this has been read.
    at: Timestamp,
}

/// Where to poll. This has no `Debug`, because it holds the key.
#[derive(Deserialize)]
struct Server {
    server: String,
    key: String,
    /// The place of the latest event when the key was given.
    ts: Value,
}

#[derive(Deserialize)]
struct Batch {
    failed: Option<u32>,
    ts: Option<Value>,
    #[serde(default)]
    updates: Vec<Box<RawValue>>,
}

/// A `ts` comes as a string or as a number.
fn written(ts: &Value) -> String {
    ts.as_str().map_or_else(|| ts.to_string(), str::to_owned)
}

/// VK no longer has all the events after the place.
struct Gap {
    /// Where it says to go on from, if it does.
    ts: Option<Value>,
}

struct Poller<'a, I> {
    receiver: Receiver<'a, I>,
    server: Option<Server>,
    place: Option<Place>,
    gap: Option<Gap>,
    is_caught_up: bool,
    /// The polls in a row that VK has turned down.
    refusals: u32,
}

/// Ends only when the token is rejected.
pub async fn poll(receiver: Receiver<'_, impl Intake>) -> Fault {
    let clock = &receiver.api.clock;
    let stored = receiver.intake.bookmark().await.and_then(|json| serde_json::from_str::<Place>(&json).ok());
    let place = stored.filter(|place| place.community == receiver.me.id);
    let mut poller = Poller { receiver, server: None, place, gap: None, is_caught_up: false, refusals: 0 };
    let mut failures = 0;
    loop {
        match poller.step().await {
            Ok(()) => failures = 0,
            Err(Fault::BadToken) => return Fault::BadToken,
            Err(Fault::Wait(time)) => clock.sleep(time).await,
            Err(fault) => {
                failures += 1;
                match fault {
                    Fault::Refused(why) => log::error!("VK gives no events ({why}). Run `pipbot check`"),
                    fault => log::warn!("no events from VK (try {failures}): {fault:?}"),
                }
                clock.back_off(failures).await;
            }
        }
    }
}

impl<I: Intake> Poller<'_, I> {
    /// One poll. After any failure the next asks for a server anew, since this one may be what has failed.
    async fn step(&mut self) -> Result<(), Fault> {
        let api = self.receiver.api;
        let server = match self.server.take() {
            Some(server) => server,
            None => api.call("groups.getLongPollServer", json!({"group_id": self.receiver.me.id})).await?,
        };
        let place = match self.place.clone() {
            Some(place) if self.gap.is_none() => place,
            lost => {
                let now = api.clock.now();
                if let Some(Place { at, .. }) = lost {
                    log::warn!("VK has lost events since {at}; those of private conversations are looked up");
                    history::catch_up(&self.receiver, at).await?;
                }
                let given = self.gap.take().and_then(|gap| gap.ts);
                self.go_to(written(given.as_ref().unwrap_or(&server.ts)), now).await
            }
        };
        // Until what is waiting has been read, little is waited for.
        self.note_progress(place.ts.parse().ok().zip(written(&server.ts).parse().ok()).is_some_and(is_level));
        let wait = if self.is_caught_up { (api.http.timeout.as_secs() * 2 / 3).clamp(1, MAX_WAIT_SECONDS) } else { 1 };
        let query = [("act", "a_check"), ("key", &server.key), ("ts", &place.ts), ("wait", &wait.to_string())];
        let asked = Instant::now();
        let Batch { failed, ts, updates } = api.json(api.http.client.get(&server.server).query(&query)).await?;
        if let Some(failure) = failed {
            // 1: some history is lost. 2: the key has expired, and the place holds. 3: both are gone.
            self.gap = (failure != 2).then_some(Gap { ts });
            self.refusals += 1;
            if self.refusals > 1 {
                api.clock.back_off(self.refusals - 1).await;
            }
            return Ok(());
        }
        let ts = written(&ts.ok_or_else(|| Fault::Unreachable("the answer is not a long poll's".to_owned()))?);
        self.refusals = 0;
        self.server = Some(server);
        self.receiver.take_events(&updates).await;
        self.note_progress(updates.is_empty());
        let now = api.clock.now();
        if ts != place.ts || now.duration_since(place.at).abs() > STORE_EVERY {
            // Behind a backlog there may be more that is older than now.
            self.go_to(ts, if self.is_caught_up { now } else { place.at }).await;
        }
        if updates.is_empty() {
            tokio::time::sleep(POLL_INTERVAL.saturating_sub(asked.elapsed())).await;
        }
        Ok(())
    }

    fn note_progress(&mut self, is_caught_up: bool) {
        if is_caught_up {
            self.is_caught_up = true;
            self.receiver.intake.caught_up();
        }
    }

    /// A crash before this repeats the events, which are then dropped by their keys.
    async fn go_to(&mut self, ts: String, at: Timestamp) -> Place {
        let place = Place { community: self.receiver.me.id, ts, at };
        self.receiver.intake.set_bookmark(json!(place).to_string()).await;
        self.place.insert(place).clone()
    }
}

fn is_level((read, latest): (u64, u64)) -> bool {
    read >= latest
}
