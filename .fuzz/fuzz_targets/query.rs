//! Any text, alone and after each kind of position: what is accepted can be written out and read again.
#![no_main]

use std::sync::LazyLock;

use nardy::Game;
use pipbot::internals::notation::{self, Context, Defaults, Query};

static LAST: LazyLock<[Query; 4]> = LazyLock::new(|| {
    let texts = ["6:2 5 / 13 4:2", "92 100 score 3-1 to 7", "start long dice 65", "6:2 5"];
    texts.map(|text| notation::parse(text, Defaults::default()).unwrap().query)
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let alone = [Defaults::default(), Defaults { game: Game::Long, shared: true, ..Defaults::default() }]
        .map(|defaults| notation::parse(text, defaults));
    let readings = alone.into_iter().chain([notation::caption(text, LAST[0])]).flatten();
    let in_context = LAST.iter().flat_map(|&last| {
        let context = Context { last: Some(last), ..Context::default() };
        notation::read(text, context, [((), "новая партия"), ((), "задач*")].into_iter()).queries()
    });
    for query in readings.map(|reading| reading.query).chain(in_context) {
        assert_eq!(Query::from_token(&query.token()), Some(query));
        let again = notation::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject);
        assert_eq!(again, Ok(query.subject), "{query}");
    }
});
