//! Whether uploads get through. A filter may let small calls pass and hold back every picture.

use jiff::{SignedDuration, Timestamp};

use super::platform::Fault;

/// For this long after uploads were found not to pass, none is tried.
const PAUSE: SignedDuration = SignedDuration::from_mins(2);
/// The suspicion at which a reply is tried without its upload. A hang costs the reader a whole timeout, so it counts
/// for half of this; a quick failure counts 1.
const SUSPECT: u32 = 6;

#[derive(Debug, Default)]
pub struct Uploads {
    /// When text last went through in place of an upload that had hung. Cleared by any upload that passes.
    blocked_at: Option<Timestamp>,
}

/// How much one reply's failures speak against its upload.
#[derive(Clone, Copy, Debug, Default)]
pub struct Suspicion {
    weight: u32,
    has_hung: bool,
}

impl Suspicion {
    pub fn add(&mut self, fault: &Fault) {
        self.has_hung |= *fault == Fault::Hung;
        self.weight += if *fault == Fault::Hung { SUSPECT / 2 } else { 1 };
    }
}

impl Uploads {
    pub fn are_paused(&self, now: Timestamp) -> bool {
        self.blocked_at.is_some_and(|at| now.duration_since(at).abs() < PAUSE)
    }

    /// Whether it is time to try a reply as text.
    pub fn are_suspect(&self, suspicion: Suspicion) -> bool {
        suspicion.weight >= SUSPECT || suspicion.has_hung && self.blocked_at.is_some()
    }

    /// Text has gone through where an upload had not.
    pub fn failed_alone(&mut self, suspicion: Suspicion, now: Timestamp) {
        if suspicion.has_hung {
            self.blocked_at = Some(now);
        }
    }

    pub fn passed(&mut self) {
        self.blocked_at = None;
    }
}
