//! Any button data or link: a query that is accepted is legal, and reads back from its text.
#![no_main]

use language::{Defaults, Query};
use pipbot::internals::chat::callback;

libfuzzer_sys::fuzz_target!(|data: &str| {
    let payload = callback::read(data).map(|(_, payload)| payload.to_string()).unwrap_or_default();
    for query in payload.split('"').chain([data]).filter_map(Query::from_token) {
        let again = language::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject.checkers);
        assert_eq!(again, Ok(query.subject.checkers), "{query}");
    }
});
