//! The threads that analyse and draw, one a core, so that the async ones never do.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use engine::Depth;
use tokio::sync::{Semaphore, SemaphorePermit, oneshot};

/// The events that may be under way for each thread. An answer holds its picture until it is drawn, so in a flood the
/// other events wait as they are, which takes far less memory.
const EVENTS_FOR_A_THREAD: usize = 8;

pub struct Pool {
    threads: rayon::ThreadPool,
    /// Scheduled work may take all threads but one.
    background: Semaphore,
    events: Semaphore,
    load: Arc<Load>,
}

#[derive(Default)]
struct Load {
    /// The work that waits for a thread, and the events that wait to be admitted.
    waiting: AtomicUsize,
    /// The work, waiting or running, that somebody is waiting for.
    urgent: AtomicUsize,
}

impl Pool {
    pub fn new() -> Result<Self, rayon::ThreadPoolBuildError> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get).clamp(2, 8);
        let threads = rayon::ThreadPoolBuilder::new().num_threads(cores).build()?;
        let events = Semaphore::new(cores * EVENTS_FOR_A_THREAD);
        Ok(Self { threads, background: Semaphore::new(cores - 1), events, load: Arc::default() })
    }

    /// Waits until there is room to work out and store the answer to one more event.
    pub async fn admit(&self) -> SemaphorePermit<'_> {
        self.load.waiting.fetch_add(1, Ordering::Relaxed);
        let place = self.events.acquire().await.expect("the semaphore is never closed");
        self.load.waiting.fetch_sub(1, Ordering::Relaxed);
        place
    }

    /// Runs `work` at the depth that the queue behind it allows. `None` if it panics.
    pub async fn run<T: Send + 'static>(
        &self,
        urgent: bool,
        work: impl FnOnce(Depth) -> T + Send + 'static,
    ) -> Option<T> {
        let _turn = if urgent { None } else { self.background.acquire().await.ok() };
        let (sender, receiver) = oneshot::channel();
        let load = self.load.clone();
        let threads = self.threads.current_num_threads();
        load.waiting.fetch_add(1, Ordering::Relaxed);
        load.urgent.fetch_add(urgent.into(), Ordering::Relaxed);
        self.threads.spawn_fifo(move || {
            let depth = depth((load.waiting.fetch_sub(1, Ordering::Relaxed) - 1) / threads);
            let result = catch_unwind(AssertUnwindSafe(|| work(depth))).ok();
            load.urgent.fetch_sub(urgent.into(), Ordering::Relaxed);
            // The caller is only gone when the bot is stopping.
            let _ = sender.send(result);
        });
        receiver.await.ok().flatten()
    }

    /// Blocks while somebody's question is being worked on, for `longest` at most. This is how jobs give way.
    pub fn wait_until_idle(&self, longest: Duration) {
        let started = Instant::now();
        while self.load.urgent.load(Ordering::Relaxed) > 0 && started.elapsed() < longest {
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

/// The depth of analysis, by how much work waits for each thread.
fn depth(waiting: usize) -> Depth {
    match waiting {
        0..2 => Depth::Full,
        2..4 => Depth::Plies(2),
        4..16 => Depth::Plies(1),
        _ => Depth::Plies(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_costs_only_its_own_work() {
        let pool = Pool::new().unwrap();
        for _ in 0..20 {
            assert_eq!(pool.run(false, |_| -> () { panic!("a bug") }).await, None);
        }
        assert_eq!(pool.run(true, |depth| depth).await, Some(Depth::Full));
    }

    #[tokio::test]
    async fn events_that_wait_to_be_admitted_lower_the_depth() {
        let pool = Arc::new(Pool::new().unwrap());
        let threads = pool.threads.current_num_threads();
        for _ in 0..threads * (EVENTS_FOR_A_THREAD + 16) {
            let pool = pool.clone();
            tokio::spawn(async move { pool.admit().await.forget() });
        }
        while pool.load.waiting.load(Ordering::Relaxed) < threads * 16 {
            tokio::task::yield_now().await;
        }
        assert_eq!(pool.events.available_permits(), 0);
        assert_eq!(pool.run(true, |depth| depth).await, Some(Depth::Plies(0)));
    }
}
