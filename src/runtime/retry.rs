//! Calls that nothing can go on without.

use super::clock::Clock;
use super::platform::{Failure, Fault};

/// Makes a call until the platform answers it one way or the other.
pub async fn retry_forever<T, F>(clock: &Clock, platform: &str, call: impl Fn() -> F) -> Result<T, Fault>
where
    F: Future<Output = Result<T, Fault>>,
{
    let mut failures = 0;
    loop {
        match call().await {
            Err(Fault::Wait(time)) => clock.sleep(time).await,
            Err(fault @ (Fault::Unreachable(_) | Fault::Hung)) => {
                failures += 1;
                log::warn!("{platform} cannot be reached (try {failures}): {fault:?}");
                clock.back_off(failures).await;
            }
            answer => return answer,
        }
    }
}

/// Runs a part of serving a platform. If `retries`, a failure that may pass is logged, and the part is run again.
pub async fn retry_failures<T, F>(
    clock: &Clock,
    platform: &str,
    retries: bool,
    run: impl Fn() -> F,
) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    let mut failures = 0;
    loop {
        match run().await {
            Err(failure) if retries && failure.is_temporary() => {
                failures += 1;
                log::error!("{platform} cannot be served (try {failures}): {failure:?}");
            }
            ended => return ended,
        }
        clock.back_off(failures).await;
    }
}
