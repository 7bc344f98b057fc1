//! The records of an `.xg`, unpacked and cut to the bytes that are read, so that changes reach the reader.
#![no_main]

mod record;

use std::io::Write;

const READ: usize = 112;
const RECORD: usize = 2560;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let header = [&b"RGMH"[..], &[0; 8228]].concat();
    let mut packer = flate2::write::ZlibEncoder::new(header, flate2::Compression::none());
    for fields in bytes.chunks(READ) {
        packer.write_all(&[fields, &[0; RECORD][fields.len()..]].concat()).unwrap();
    }
    record::check(&packer.finish().unwrap());
});
