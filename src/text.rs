//! Text as editors save it: UTF-8 or UTF-16 with a byte order mark, UTF-8 or a code page without, with any line ends.

use std::borrow::Cow;
use std::io::{self, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, UTF_8, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use language::LONGEST;

/// A longer line is cut here, which still leaves it too long for a query.
const MAX_BYTES: usize = 4 * LONGEST + 8;

/// The most bytes of a file by which its code page is guessed.
const SAMPLE_BYTES: usize = 4096;

/// Decodes typed text as UTF-8 or else as Windows-1251, unless it has a byte order mark.
/// A statistical detector is no use here: a query is too short for it, and `chardetng` reads «куб» in Windows-1251 as «ЙСА».
pub fn decoded(bytes: &[u8]) -> String {
    (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1251 }).decode(bytes).0.into_owned()
}

/// Decodes a match file, whose names may be in the code page of any language.
pub fn decode_file(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| guess_encoding(bytes), |(encoding, _)| encoding);
    encoding.decode(bytes).0
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    // A record is nearly all digits, so only its lines with other letters are shown to the detector.
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')).filter(|line| !line.is_ascii());
    let sample: Vec<_> = lines.flatten().copied().take(SAMPLE_BYTES).collect();
    // Two names are too few for the detector to tell Russian from Greek or Hebrew.
    if !has_latin_words(&sample) {
        return WINDOWS_1251;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether the bytes are UTF-8, though perhaps with a damaged letter or one that is cut off.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (letters, faults) = bytes.utf8_chunks().fold((0, 0), |(letters, faults), chunk| {
        let more = chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        (letters + more, faults + usize::from(!chunk.invalid().is_empty()))
    });
    letters >= 3 * faults
}

/// Whether most bytes beyond ASCII stand beside a Latin letter, as accented letters do and Cyrillic ones do not.
fn has_latin_words(bytes: &[u8]) -> bool {
    let is_accent =
        |at: usize| bytes[at.saturating_sub(1)..bytes.len().min(at + 2)].iter().any(u8::is_ascii_alphabetic);
    let beyond_ascii = || (0..bytes.len()).filter(|&at| !bytes[at].is_ascii());
    2 * beyond_ascii().filter(|&at| is_accent(at)).count() > beyond_ascii().count()
}

/// Decodes the name of a file in a `.zip`. Windows writes it in the code page of DOS: 866 in Russia, 437 in the West.
pub fn decode_zip_name(bytes: &[u8]) -> String {
    const LETTERS_OF_437: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";
    let western = |&byte: &u8| match byte.checked_sub(0x80) {
        None => char::from(byte),
        Some(0x61) => 'ß',
        Some(index) => LETTERS_OF_437.chars().nth(index.into()).unwrap_or('_'),
    };
    match str::from_utf8(bytes) {
        Ok(name) => name.to_owned(),
        Err(_) if has_latin_words(bytes) => bytes.iter().map(western).collect(),
        Err(_) => IBM866.decode_without_bom_handling(bytes).0.into_owned(),
    }
}

/// The lines that are not blank, each as soon as it has come.
pub fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let narrow = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(input);
    let mut bytes = BufReader::new(narrow).bytes().peekable();
    let line = move || {
        bytes.peek()?;
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                Ok(b'\n' | b'\r') => break,
                Ok(byte) => line.extend((line.len() < MAX_BYTES).then_some(byte)),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok(decoded(&line)))
    };
    std::iter::from_fn(line).filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let wanted = [
            "старт",
            "92 100",
            "куб",
            "да",
            "СТАРТ ЗАРЫ 52",
            "6:2 / 5:2 счёт 3–2 до 7",
            "б: 6:2 ч: 5:2",
            "24х2 13х5 / 6х5",
            "2 на 6 / 2 на 5",
            "я: 6:2 / 5:2",
            "92\u{a0}100",
            "№1",
            "PIPBOT_DB=C:\\Боты\\pip.db",
        ];
        let text = wanted.join("\r\n\r\n");
        let marked = format!("\u{feff}{text}");
        let ways = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            WINDOWS_1251.encode(&text).0.into_owned(),
        ];
        for bytes in ways {
            assert_eq!(lines(&bytes[..]).map(Result::unwrap).collect::<Vec<_>>(), wanted);
            assert_eq!(decoded(&bytes), text);
        }
    }
}
