//! Any text as a query or as a picture's caption: what is accepted can be written out and read again.
#![no_main]

use language::{Defaults, Query};
use nardy::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Each input is read once, in the way that its length picks, and the fuzzer soon varies the length.
    let reading = match text.len() % 3 {
        0 => language::parse(text, Defaults::default()),
        1 => language::parse(
            text,
            Defaults { game: Game::Long, numbering: language::Numbering::Shared, ..Defaults::default() },
        ),
        _ => language::caption(text, Defaults::default().opening()),
    };
    let Ok(query) = reading.map(|reading| reading.query) else { return };
    assert_eq!(Query::from_token(&query.token()), Some(query));
    let again = language::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject.checkers);
    assert_eq!(again, Ok(query.subject.checkers), "{query}");
});
