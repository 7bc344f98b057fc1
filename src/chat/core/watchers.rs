//! Who is looking at a match in the web app at this moment, and so needs no message about its moves.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::game::MatchId;
use crate::store::PersonId;

/// A page's wait for the next move of a match. It ends when this is dropped, which a closed connection also does.
#[derive(PartialEq, Eq)]
pub struct Watch {
    person: PersonId,
    id: MatchId,
}

#[derive(Default)]
pub struct Watchers(Mutex<Vec<Weak<Watch>>>);

impl Watchers {
    pub fn add(&self, person: PersonId, id: MatchId) -> Arc<Watch> {
        let watch = Arc::new(Watch { person, id });
        let mut watches = self.lock();
        watches.retain(|earlier| earlier.strong_count() > 0);
        watches.push(Arc::downgrade(&watch));
        watch
    }

    pub fn has(&self, person: PersonId, id: MatchId) -> bool {
        self.lock().iter().filter_map(Weak::upgrade).any(|watch| *watch == Watch { person, id })
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Weak<Watch>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
