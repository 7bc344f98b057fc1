//! `.zip` and `.7z` archives: their files' names, and the limits on what they may cost.

use nardy::Game;
use pipbot::internals::records::{self, Contents, Error, Limit};

use super::text::game;
use super::{contents, files, record};

/// The LZMA2 codes for dictionaries of 16 MB and of 1 GB.
const USUAL_DICTIONARY: u8 = 24;
const HUGE_DICTIONARY: u8 = 36;

fn archive(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/archives/{name}.7z", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn number(value: usize) -> Vec<u8> {
    [&[0xff][..], &(value as u64).to_le_bytes()].concat()
}

/// An LZMA2 stream that stores `bytes` as they are, and the part of a header that says it unpacks to `size`.
fn stream(bytes: &[u8], dictionary: u8, size: usize) -> [Vec<u8>; 2] {
    let packed = [&[1][..], &(bytes.len() as u16 - 1).to_be_bytes(), bytes, &[0]].concat();
    let block = [0, 7, 0x0b, 1, 0, 1, 0x21, 0x21, 1, dictionary, 0x0c];
    let described = [&[6, 0, 1, 9][..], &number(packed.len()), &block, &number(size), &[0]].concat();
    [packed, described]
}

fn seven_zip(packed: &[u8], header: &[u8]) -> Vec<u8> {
    let checksum = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        crc.sum().to_le_bytes()
    };
    let place = [&number(packed.len())[1..], &number(header.len())[1..], &checksum(header)].concat();
    [&b"7z\xbc\xaf\x27\x1c\x00\x04"[..], &checksum(&place), &place, packed, header].concat()
}

#[test]
fn a_7z_is_read_whoever_packed_it() {
    for packer in ["solid", "py7zr"] {
        let found = records::read(&archive(packer));
        let games = found.iter().map(|found| match &found.contents {
            Ok(Contents::Match(record)) => (found.name.as_deref().unwrap(), record.log.game()),
            other => panic!("{packer}: {other:?}"),
        });
        assert_eq!(games.collect::<Vec<_>>(), [("short.mat", Game::Short), ("Финал.MAT", Game::Long)]);
    }
}

#[test]
fn a_7z_that_cannot_be_unpacked_says_why() {
    let errors =
        |bytes: &[u8]| records::read(bytes).into_iter().map(|found| found.contents.unwrap_err()).collect::<Vec<_>>();
    assert_eq!(errors(&archive("password")), [Error::UnknownPacking]);
    assert_eq!(errors(&archive("ppmd")), [Error::UnknownPacking, Error::UnknownPacking]);
    let mut solid = archive("solid");
    assert_eq!(errors(&solid[..solid.len() - 5]), [Error::Damaged]);
    solid[45] ^= 0x55;
    assert_eq!(errors(&solid), [Error::Damaged, Error::Damaged]);
}

#[test]
fn the_dictionary_and_the_header_of_a_7z_have_limits() {
    let text = game("1) 31: 8/5 6/5");
    let with_dictionary = |dictionary| {
        let [packed, described] = stream(text.as_bytes(), dictionary, text.len());
        seven_zip(&packed, &[&[1, 4][..], &described, &[8, 0, 0, 5, 1, 0, 0]].concat())
    };
    assert_eq!(record(with_dictionary(USUAL_DICTIONARY)), record(&text));
    assert_eq!(contents(with_dictionary(HUGE_DICTIONARY)), Err(Error::TooLarge(Limit::Dictionary)));

    let [packed, described] = stream(text.as_bytes(), USUAL_DICTIONARY, records::MAX_BYTES + 1);
    let too_much = seven_zip(&packed, &[&[1, 4][..], &described, &[8, 0, 0, 5, 1, 0, 0]].concat());
    assert_eq!(contents(too_much), Err(Error::TooLarge(Limit::Bytes)));

    let with_packed_header = |dictionary, size| {
        let [packed, described] = stream(&[1, 0], dictionary, size);
        contents(seven_zip(&packed, &[&[0x17][..], &described, &[0]].concat()))
    };
    assert_eq!(with_packed_header(USUAL_DICTIONARY, 2), Err(Error::NotAMatch));
    assert_eq!(with_packed_header(USUAL_DICTIONARY, 10 << 20), Err(Error::TooLarge(Limit::Matches)));
    assert_eq!(with_packed_header(HUGE_DICTIONARY, 2), Err(Error::TooLarge(Limit::Dictionary)));
}

#[test]
fn a_zip_has_its_names_in_any_code_page() {
    let text = game("1) 31: 8/5 6/5");
    let russian = encoding_rs::IBM866.encode("Полуфинал 2.mat").0;
    for (written, name) in
        [(&russian[..], "Полуфинал 2.mat"), (b"M\x81nchen.mat", "München.mat"), ("Финал".as_bytes(), "Финал")]
    {
        let stand_in = "#".repeat(written.len());
        let mut bytes = files::zip(&[(&stand_in, text.as_bytes())]);
        while let Some(at) = bytes.windows(written.len()).position(|found| found == stand_in.as_bytes()) {
            bytes[at..][..written.len()].copy_from_slice(written);
        }
        assert_eq!(records::read(&bytes)[0].name.as_deref(), Some(name));
    }
}

#[test]
fn a_zip_with_endless_tables_of_contents_is_refused_unread() {
    let bytes = [files::zip(&[("a", b"")]), [&b"PK\x05\x06"[..], &[1; 18]].concat().repeat(1000)].concat();
    assert_eq!(contents(bytes), Err(Error::TooLarge(Limit::Matches)));
}
