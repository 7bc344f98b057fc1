//! Any button data or link: what is accepted is written back the same, and holds a legal query.
#![no_main]

use pipbot::internals::chat::Button;
use pipbot::internals::notation::{self, Defaults, Query};

libfuzzer_sys::fuzz_target!(|data: &str| {
    if let Some(button) = Button::read(data) {
        assert_eq!(Button::read(&button.data()), Some(button));
    }
    if let Some(query) = Query::from_token(data) {
        let again = notation::parse(&query.to_string(), Defaults::default()).map(|again| again.query.subject);
        assert_eq!(again, Ok(query.subject), "{query}");
    }
});
