//! `.zip` archives.
#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::check(&[b"PK\x03\x04", bytes].concat()));
