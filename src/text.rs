//! Text as editors save it: UTF-8 or UTF-16 with a byte order mark, UTF-8 or Windows-1251 without, with any line ends.

use std::io::{self, BufReader, Read};

use encoding_rs::{UTF_8, WINDOWS_1251};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::notation::LONGEST;

/// A longer line is cut here, which still leaves it too long for a query.
const MOST_BYTES: usize = 4 * LONGEST + 8;

/// A byte order mark overrides either encoding. A statistical detector is no use here: a query is too short for it,
/// and `chardetng` reads «куб» in Windows-1251 as «ЙСА».
pub fn decoded(bytes: &[u8]) -> String {
    (if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1251 }).decode(bytes).0.into_owned()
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
                Ok(byte) => line.extend((line.len() < MOST_BYTES).then_some(byte)),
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
