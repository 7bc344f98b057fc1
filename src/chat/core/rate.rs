//! Rate limits on a clock that the caller supplies.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use jiff::{SignedDuration, Timestamp};

/// The keys that one limiter remembers.
const MAX_KEYS: usize = 20_000;

/// `burst` things at once, and then one in each `interval`.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    burst: i32,
    interval: SignedDuration,
}

impl Rate {
    pub const fn new(burst: i32, interval_millis: i64) -> Self {
        Self { burst, interval: SignedDuration::from_millis(interval_millis) }
    }
}

/// For each key, the time by which all that it has been allowed is paid off.
pub struct RateLimiter<K>(HashMap<K, Timestamp>);

impl<K> Default for RateLimiter<K> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq> RateLimiter<K> {
    /// Takes a turn if one is free, or says how long it is until one will be.
    pub fn take(&mut self, key: K, rate: Rate, now: Timestamp) -> Result<(), SignedDuration> {
        if self.0.len() >= MAX_KEYS {
            self.forget_idlest();
        }
        let paid = self.0.entry(key).or_insert(now);
        // No more than a burst can be owed, even if the clock has been set back.
        let owed = paid.duration_since(now).clamp(SignedDuration::ZERO, rate.interval * rate.burst);
        *paid = now + owed;
        let wait = owed - rate.interval * (rate.burst - 1);
        if wait.is_positive() {
            return Err(wait);
        }
        *paid += rate.interval;
        Ok(())
    }

    /// Makes room by keeping only the half of the keys that owe the most time.
    fn forget_idlest(&mut self) {
        let mut entries: Vec<_> = self.0.drain().collect();
        entries.select_nth_unstable_by_key(MAX_KEYS / 2, |&(_, paid)| Reverse(paid));
        self.0.extend(entries.into_iter().take(MAX_KEYS / 2));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_followed_by_the_steady_rate() {
        let mut limiter = RateLimiter::default();
        let rate = Rate::new(2, 1000);
        let now = Timestamp::UNIX_EPOCH;
        let second = SignedDuration::from_secs(1);
        assert_eq!([0; 3].map(|key| limiter.take(key, rate, now)), [Ok(()), Ok(()), Err(second)]);
        assert_eq!([0; 2].map(|key| limiter.take(key, rate, now + second)), [Ok(()), Err(second)]);
    }

    #[test]
    fn a_clock_that_is_set_back_costs_one_interval() {
        let mut limiter = RateLimiter::default();
        let rate = Rate::new(1, 1000);
        let now = Timestamp::UNIX_EPOCH;
        let second = SignedDuration::from_secs(1);
        let times = [now + second * 3600, now, now + second];
        assert_eq!(times.map(|time| limiter.take(0, rate, time)), [Ok(()), Err(second), Ok(())]);
    }

    #[test]
    fn a_full_table_forgets_the_idlest_and_keeps_a_flooders_limit() {
        let mut limiter = RateLimiter::default();
        let rate = Rate::new(3, 1000);
        let now = Timestamp::UNIX_EPOCH;
        while limiter.take(0, rate, now).is_ok() {}
        for key in 1..3 * MAX_KEYS {
            assert_eq!(limiter.take(key, rate, now), Ok(()));
        }
        assert!(limiter.0.len() <= MAX_KEYS);
        assert_eq!(limiter.take(0, rate, now), Err(SignedDuration::from_secs(1)));
    }
}
