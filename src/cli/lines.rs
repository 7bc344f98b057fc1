//! Text as editors save it: UTF-8 or UTF-16 with or without a byte order mark, or Windows-1251, with any line ends.

use std::io::{self, BufRead};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};

use crate::notation::LONGEST;

/// A longer line is cut here, which still leaves it too long for a query.
const MOST_BYTES: usize = 4 * LONGEST + 8;

pub fn decoded(bytes: &[u8]) -> String {
    let is_utf8 = std::str::from_utf8(bytes)
        .map_or_else(|error| error.error_len().is_none() && error.valid_up_to() + 4 > MOST_BYTES, |_| true);
    (if is_utf8 { UTF_8 } else { WINDOWS_1251 }).decode(bytes).0.into_owned()
}

/// The lines that are not blank, each as soon as it has come.
pub fn lines(mut input: impl BufRead + 'static) -> Box<dyn Iterator<Item = io::Result<String>>> {
    let is_wide = input.fill_buf().ok().and_then(Encoding::for_bom).is_some_and(|(encoding, _)| encoding != UTF_8);
    if is_wide {
        let mut bytes = Vec::new();
        return match input.read_to_end(&mut bytes) {
            Ok(_) => lines(io::Cursor::new(decoded(&bytes))),
            Err(error) => Box::new(std::iter::once(Err(error))),
        };
    }
    let mut bytes = input.bytes().peekable();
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
    Box::new(std::iter::from_fn(line).filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let text = "старт\r\n\r\n92 100";
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [format!("\u{feff}{text}").into_bytes(), wide, WINDOWS_1251.encode(text).0.into_owned()] {
            assert_eq!(lines(io::Cursor::new(bytes)).map(Result::unwrap).collect::<Vec<_>>(), ["старт", "92 100"]);
        }
    }
}
