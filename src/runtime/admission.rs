//! Which of one platform's jobs may be under way, and which of their files may be in memory. Each platform has its own
//! limits, so one whose downloads hang holds up no other.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::lanes::Turns;
use crate::store::PersonId;

/// The jobs of a kind that may be under way. Each holds in memory what it has read and worked out so far.
const MAX_ACTIVE_JOBS: usize = 8;
/// The bytes of files that may be in memory. Two of the largest fit, so that no one person can take it all.
const MAX_FILE_BYTES: u32 = 40 << 20;

pub struct Admission {
    jobs_of_person: Turns<(PersonId, &'static str)>,
    jobs_of_kind: Turns<&'static str>,
    files_of_person: Turns<PersonId>,
    file_bytes: Arc<Semaphore>,
}

/// A person's own turn, and their share of what everybody uses.
pub type Permits = [OwnedSemaphorePermit; 2];

impl Default for Admission {
    fn default() -> Self {
        Self {
            jobs_of_person: Turns::default(),
            jobs_of_kind: Turns::with_width(MAX_ACTIVE_JOBS),
            files_of_person: Turns::default(),
            file_bytes: Semaphore::new(MAX_FILE_BYTES as usize).into(),
        }
    }
}

impl Admission {
    /// Waits until a job may begin. A person has one job of a kind under way, so they have one place in any queue.
    pub async fn job(&self, person: PersonId, kind: &'static str) -> Permits {
        [self.jobs_of_person.take((person, kind)).await, self.jobs_of_kind.take(kind).await]
    }

    /// Waits until a file of this size may be downloaded. A person has one file in memory at a time.
    pub async fn file(&self, person: PersonId, size: u64) -> Permits {
        let turn = self.files_of_person.take(person).await;
        let bytes = self.file_bytes.clone().acquire_many_owned(size.min(MAX_FILE_BYTES.into()) as u32);
        [turn, bytes.await.expect("the semaphore is never closed")]
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_person_has_one_file_in_memory_and_a_platform_two_of_the_largest() {
        let admission = Admission::default();
        let file = async |person, size| timeout(Duration::from_secs(1), admission.file(PersonId(person), size)).await;
        let first = file(1, vision::LARGEST_FILE).await.unwrap();
        assert!(file(1, 1).await.is_err());
        let _second = file(2, vision::LARGEST_FILE).await.unwrap();
        assert!(file(3, 1).await.is_err());
        drop(first);
        assert!(file(3, 1).await.is_ok());
    }
}
