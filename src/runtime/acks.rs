//! Acknowledges presses of buttons, which stops their spinners. A press is soon too old for that, so none is stored.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::platform::{Fault, Platform};
use super::service::Service;

/// Limits how many acknowledgements may be waiting or on their way.
const MAX_PENDING: usize = 2048;
/// Limits how many acknowledgements are sent at once.
const MAX_IN_FLIGHT: usize = 128;
const MAX_TRIES: u32 = 3;

pub struct PendingAcks {
    pending: Arc<Semaphore>,
    in_flight: Semaphore,
}

impl Default for PendingAcks {
    fn default() -> Self {
        Self { pending: Semaphore::new(MAX_PENDING).into(), in_flight: Semaphore::new(MAX_IN_FLIGHT) }
    }
}

impl PendingAcks {
    pub fn is_empty(&self) -> bool {
        self.pending.available_permits() == MAX_PENDING
    }
}

impl<P: Platform> Service<P> {
    pub(super) fn acknowledge(self: &Arc<Self>, press: String, toast: Option<String>) {
        let Ok(permit) = self.pending_acks.pending.clone().try_acquire_owned() else { return };
        let service = self.clone();
        tokio::spawn(async move {
            let _in_flight = service.pending_acks.in_flight.acquire().await;
            for failures in 1..=MAX_TRIES {
                match service.platform.answer_press(&press, toast.as_deref()).await {
                    Err(Fault::Unreachable(_) | Fault::Hung | Fault::Wait(_)) => service.clock.back_off(failures).await,
                    _ => break,
                }
            }
            drop(permit);
        });
    }
}
