//! The Smile of a `.bgf`, unpacked, so that changes reach the reader.
#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::check(&[b"{\"format\":\"BGF\"}\n", bytes].concat()));
