//! `.7z` archives, with the checksums of their headers put right, so that changes reach the reader.
#![no_main]

mod record;

const START_HEADER: usize = 32;

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((start, rest)) = bytes.split_first_chunk::<START_HEADER>() else { return };
    let offset = usize::from(u16::from_le_bytes([start[12], start[13]])).min(rest.len());
    let header = &rest[offset..];
    let place = [&(offset as u64).to_le_bytes()[..], &(header.len() as u64).to_le_bytes(), &checksum(header)].concat();
    record::check(&[&b"7z\xbc\xaf\x27\x1c\x00\x04"[..], &checksum(&place), &place, rest].concat());
});
