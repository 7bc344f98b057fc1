//! Tracks whether uploads get through. A filter may let small calls pass and hold back every picture.

use jiff::{SignedDuration, Timestamp};

use super::platform::Fault;

/// For this long after uploads were found not to pass, none is tried.
const PAUSE: SignedDuration = SignedDuration::from_mins(2);
/// The weight of failures at which a reply is tried without its upload. A hang costs the reader a whole timeout, so it
/// counts for half of this; a quick failure counts 1.
const MAX_WEIGHT: u32 = 6;

#[derive(Debug, Default)]
pub struct Uploads {
    /// When text last went through in place of an upload that kept failing. Any upload that passes clears it.
    blocked_at: Option<Timestamp>,
}

/// The failures of one reply's upload.
#[derive(Clone, Copy, Debug, Default)]
pub struct UploadFailures {
    weight: u32,
}

impl UploadFailures {
    pub fn add(&mut self, fault: &Fault) {
        self.weight += if *fault == Fault::Hung { MAX_WEIGHT / 2 } else { 1 };
    }
}

impl Uploads {
    pub fn are_paused(&self, now: Timestamp) -> bool {
        self.blocked_at.is_some_and(|at| now.duration_since(at).abs() < PAUSE)
    }

    /// Whether it is time to try a reply as text. After a pause, one more failure is enough.
    pub fn are_suspect(&self, failures: UploadFailures) -> bool {
        failures.weight >= MAX_WEIGHT || self.blocked_at.is_some()
    }

    /// Notes that text has gone through where an upload had not.
    pub fn failed_alone(&mut self, now: Timestamp) {
        self.blocked_at = Some(now);
    }

    pub fn passed(&mut self) {
        self.blocked_at = None;
    }
}
