//! Asks the platform whether a person is an admin. The chat's later events wait behind that question, so it is given
//! only a short time.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::clock::Clock;
use super::platform::{Fault, Platform};
use super::service::{Service, locked};
use crate::store::{ChatId, PersonId};

/// The longest that all the tries of one check may take.
const DEADLINE: Duration = Duration::from_secs(10);
const MAX_TRIES: u32 = 4;
/// For this long after a check has failed, further checks in its chat fail at once.
const PAUSE: Duration = Duration::from_secs(45);

/// What is known of the rights of an event's person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rights {
    /// The person is no admin.
    Ordinary,
    AdminOf(ChatId),
    Unknown,
}

#[derive(Default)]
pub struct AdminChecks {
    failed_at: Mutex<HashMap<ChatId, Instant>>,
}

impl AdminChecks {
    /// Finds a person's rights in a chat by `ask`, which makes one try.
    async fn check<F>(&self, clock: &Clock, chat: ChatId, ask: impl Fn() -> F) -> Rights
    where
        F: Future<Output = Result<bool, Fault>>,
    {
        locked(&self.failed_at).retain(|_, at| at.elapsed() < PAUSE);
        if locked(&self.failed_at).contains_key(&chat) {
            return Rights::Unknown;
        }
        match timeout(DEADLINE, try_a_few_times(clock, ask)).await.unwrap_or(Err(Fault::Hung)) {
            Ok(true) => Rights::AdminOf(chat),
            Ok(false) => Rights::Ordinary,
            Err(fault @ (Fault::Wait(_) | Fault::Unreachable(_) | Fault::Hung)) => {
                log::warn!("the platform does not say who is an admin: {fault:?}");
                locked(&self.failed_at).insert(chat, Instant::now());
                Rights::Unknown
            }
            Err(fault) => {
                log::warn!("the platform refuses to say who is an admin: {fault:?}");
                Rights::Ordinary
            }
        }
    }
}

async fn try_a_few_times<F>(clock: &Clock, ask: impl Fn() -> F) -> Result<bool, Fault>
where
    F: Future<Output = Result<bool, Fault>>,
{
    for failures in 1..MAX_TRIES {
        match ask().await {
            Err(Fault::Wait(time)) if time < DEADLINE => clock.sleep(time).await,
            Err(Fault::Unreachable(_) | Fault::Hung) => clock.back_off(failures).await,
            answer => return answer,
        }
    }
    ask().await
}

impl<P: Platform> Service<P> {
    /// The rights that a person has in a club now.
    pub(super) async fn rights(&self, club: ChatId, person: PersonId) -> Rights {
        let person = person.chat();
        let addresses = self.database.read(move |db| Ok(db.address(club)?.zip(db.address(person)?))).await;
        let Some((chat, person)) = addresses else { return Rights::Ordinary };
        self.admin_checks.check(&self.clock, club, || self.platform.is_admin(&chat, &person)).await
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::future::{pending, ready};

    use super::*;

    const CLUB: ChatId = ChatId(-1);

    #[tokio::test(start_paused = true)]
    async fn a_platform_that_hangs_costs_a_chat_one_deadline_and_is_asked_again_after_a_pause() {
        let (checks, clock, started) = (AdminChecks::default(), Clock::default(), Instant::now());
        for _ in 0..3 {
            assert_eq!(checks.check(&clock, CLUB, pending).await, Rights::Unknown);
        }
        assert_eq!(started.elapsed(), DEADLINE);
        assert_eq!(checks.check(&clock, ChatId(-2), || ready(Ok(false))).await, Rights::Ordinary);
        tokio::time::sleep(PAUSE).await;
        assert_eq!(checks.check(&clock, CLUB, || ready(Ok(true))).await, Rights::AdminOf(CLUB));
    }

    #[tokio::test(start_paused = true)]
    async fn a_passing_failure_is_tried_again() {
        let has_failed = Cell::new(false);
        let ask = || ready(if has_failed.replace(true) { Ok(true) } else { Err(Fault::Unreachable(String::new())) });
        assert_eq!(AdminChecks::default().check(&Clock::default(), CLUB, ask).await, Rights::AdminOf(CLUB));
    }
}
