//! How many jobs of a kind are under way. Each kind has a queue of its own, so a short job never waits for a long one
//! of another kind.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::Semaphore;

/// The jobs of a kind whose files may be in memory. More than one, so that a slow download holds up nobody.
const LOADED: usize = 3;

#[derive(Clone)]
pub struct Slot {
    pub loaded: Arc<Semaphore>,
    pub running: Arc<Semaphore>,
}

#[derive(Default)]
pub struct Slots(Mutex<HashMap<&'static str, Slot>>);

impl Slots {
    pub fn of(&self, kind: &'static str) -> Slot {
        let new = || Slot { loaded: Semaphore::new(LOADED).into(), running: Semaphore::new(1).into() };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(kind).or_insert_with(new).clone()
    }
}
