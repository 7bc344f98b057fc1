//! Texts that grow from IDs: what is accepted has IDs that give the same board and cube.
#![no_main]

use language::{Defaults, ids};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(reading) = language::parse(text, Defaults::default()) else { return };
    for id in [ids::xgid(reading.query), ids::gnu_id(reading.query)].into_iter().flatten() {
        let again = language::parse(&id, Defaults::default())
            .map(|again| (again.query.subject.checkers, again.query.subject.cube));
        assert_eq!(again, Ok((reading.query.subject.checkers, reading.query.subject.cube)), "{id}");
    }
});
