//! Where the bot's dice and its other random choices come from.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use fastrand::Rng;
use jiff::Timestamp;
use ring::rand::{SecureRandom, SystemRandom};

use super::Event;
use crate::store::ChatId;

/// By default nobody can guess the bot's secrets. Only a build for tests can seed them.
#[derive(Clone, Debug, Default)]
pub struct Randomness {
    secrets: Option<Seeded>,
    choices: Option<Seeded>,
}

impl Randomness {
    /// Makes secrets repeat from run to run. That is enough for a test that sets the time and the number of each
    /// message, since all other choices follow from those.
    #[cfg(feature = "internals")]
    pub fn with_seeded_secrets(seed: u64) -> Self {
        Self { secrets: Some(Seeded::new(seed)), choices: None }
    }

    /// Makes secrets and all other choices repeat from run to run, whatever the clock says.
    #[cfg(feature = "internals")]
    pub fn seeded(seed: u64) -> Self {
        Self { secrets: Some(Seeded::new(seed)), choices: Some(Seeded::new(!seed)) }
    }

    /// Bytes for the seed of a match's dice, or for the code of a challenge.
    pub fn secret<const N: usize>(&self, chat: ChatId) -> [u8; N] {
        let mut bytes = [0; N];
        match &self.secrets {
            Some(seeded) => seeded.next_in(chat).fill(&mut bytes),
            None => SystemRandom::new().fill(&mut bytes).expect("the operating system gives random bytes"),
        }
        bytes
    }

    /// The generator for an event's choices that need no secrecy, such as which question to ask.
    pub fn choices(&self, event: &Event, now: Timestamp) -> Rng {
        if let Some(seeded) = &self.choices {
            return seeded.next_in(event.chat);
        }
        let message = event.message().map_or(0, |message| message.id.0);
        generator_of([now.as_microsecond(), event.chat.0, message.into()].map(i64::cast_unsigned))
    }
}

/// A sequence of generators for each chat. Chats are answered at the same time, so one sequence for all of them would
/// be shared out differently in each run.
#[derive(Clone, Debug)]
struct Seeded {
    seed: u64,
    chats: Arc<Mutex<HashMap<ChatId, Rng>>>,
}

impl Seeded {
    #[cfg(feature = "internals")]
    fn new(seed: u64) -> Self {
        Self { seed, chats: Arc::default() }
    }

    fn next_in(&self, chat: ChatId) -> Rng {
        let mut chats = self.chats.lock().unwrap_or_else(PoisonError::into_inner);
        chats.entry(chat).or_insert_with(|| generator_of([self.seed, chat.0.cast_unsigned()])).fork()
    }
}

fn generator_of(parts: impl IntoIterator<Item = u64>) -> Rng {
    Rng::with_seed(parts.into_iter().fold(0, |seed, part| Rng::with_seed(seed ^ part).u64(..)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::core::EventKind;

    const CHATS: [ChatId; 2] = [ChatId(1), ChatId(2)];

    #[test]
    fn by_default_two_bots_have_different_secrets() {
        let [first, second] = [(); 2].map(|()| Randomness::default().secret::<16>(CHATS[0]));
        assert_ne!(first, second);
    }

    #[test]
    fn a_seed_gives_each_chat_new_secrets_whatever_the_order_of_the_chats() {
        let draw = |seed, order: [usize; 3]| {
            let randomness = Randomness::seeded(seed);
            order.map(|chat| randomness.secret::<16>(CHATS[chat]))
        };
        let [first, second, elsewhere] = draw(1, [0, 0, 1]);
        assert_eq!(draw(1, [1, 0, 0]), [elsewhere, first, second]);
        assert!(first != second && first != elsewhere && first != draw(2, [0, 0, 1])[0]);
    }

    #[test]
    fn choices_follow_the_clock_unless_they_are_seeded() {
        let early_and_late = |make: fn() -> Randomness| {
            [Timestamp::UNIX_EPOCH, Timestamp::from_second(1).unwrap()]
                .map(|now| make().choices(&Event::impersonal(CHATS[0], now, EventKind::Tick), now).u64(..))
        };
        let [early, late] = early_and_late(Randomness::default);
        assert_ne!(early, late);
        let [early, late] = early_and_late(|| Randomness::seeded(1));
        assert_eq!(early, late);
    }
}
