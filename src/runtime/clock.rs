//! The time, which tests and benchmarks can set and speed up.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Arc<Simulated>>);

#[derive(Debug)]
struct Simulated {
    started: Instant,
    speed: u32,
    /// Only [`Clock::set`] moves it.
    is_stopped: bool,
    /// The Unix milliseconds at `started`.
    origin: AtomicI64,
}

impl Clock {
    /// A clock that starts at `now` and runs `speed` times as fast as the real one.
    #[cfg(feature = "internals")]
    pub fn simulated(now: Timestamp, speed: u32) -> Self {
        Self::new(now, speed, false)
    }

    /// A clock that stays at `now` until it is set, and on which a sleep passes `speed` times as fast.
    #[cfg(feature = "internals")]
    pub fn stopped(now: Timestamp, speed: u32) -> Self {
        Self::new(now, speed, true)
    }

    #[cfg(feature = "internals")]
    fn new(now: Timestamp, speed: u32, is_stopped: bool) -> Self {
        let origin = now.as_millisecond().into();
        Self(Some(Arc::new(Simulated { started: Instant::now(), speed, is_stopped, origin })))
    }

    /// Jumps a simulated clock to `moment`.
    #[cfg(feature = "internals")]
    pub fn set(&self, moment: Timestamp) {
        if let Some(clock) = &self.0 {
            clock.origin.fetch_add(moment.as_millisecond() - self.now().as_millisecond(), Ordering::Relaxed);
        }
    }

    pub fn now(&self) -> Timestamp {
        self.0.as_ref().map_or_else(Timestamp::now, |clock| {
            Timestamp::UNIX_EPOCH
                + SignedDuration::from_millis(clock.origin.load(Ordering::Relaxed))
                + if clock.is_stopped { Duration::ZERO } else { clock.started.elapsed() * clock.speed }
        })
    }

    pub async fn sleep(&self, time: Duration) {
        tokio::time::sleep(time / self.0.as_ref().map_or(1, |clock| clock.speed)).await;
    }

    /// Waits after the `failures`th failure in a row: half a second, doubling up to a minute, and spread out a little.
    pub async fn back_off(&self, failures: u32) {
        let millis = (250 << failures.min(8)).min(60_000);
        self.sleep(Duration::from_millis(fastrand::u64(millis * 3 / 4..=millis))).await;
    }
}
