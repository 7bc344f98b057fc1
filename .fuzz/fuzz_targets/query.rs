//! Any text: what is accepted can be written out and read again.
#![no_main]

use nardy::Game;
use pipbot::internals::notation::{self, Defaults, Query};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let first = notation::parse("6:2 5 / 13 4:2", Defaults::default()).unwrap().query;
    let read = [Defaults::default(), Defaults { game: Game::Long, shared: true }]
        .map(|defaults| notation::parse(text, defaults));
    for reading in read.into_iter().chain(notation::amend(text, first)).flatten() {
        let query = reading.query;
        assert_eq!(Query::from_token(&query.token()), Some(query));
        let again = notation::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject);
        assert_eq!(again, Ok(query.subject), "{query}");
    }
});
