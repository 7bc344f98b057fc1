//! Texts that grow from an `.sgf`.
#![no_main]

mod record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| record::check(&[b"(;", bytes].concat()));
