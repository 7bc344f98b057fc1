//! `.7z` archives, in which LogasAI saves its matches.

use std::io::{Cursor, Read};

use sevenz_rust2::{Archive, Block, BlockDecoder, EncoderMethod, Password};

use super::{MAX_ENTRIES, Members};
use crate::records::error::{Error, Limit, MAX_BYTES, MAX_DICTIONARY};

pub const MAGIC: &[u8] = b"7z\xbc\xaf\x27\x1c";
/// The largest table of contents, unpacked. The library may allocate over a hundred bytes for each byte of it.
const MAX_HEADER: u64 = 128 << 10;
/// What a decoder may use, in KiB: its dictionary and a little more.
const DECODER_KIB: usize = (MAX_DICTIONARY >> 10) + 1024;

pub fn unpack(bytes: &[u8], members: &mut Members) -> Result<(), Error> {
    if header_size(bytes)? > MAX_HEADER {
        return Err(Error::TooLarge(Limit::Matches));
    }
    let source = &mut Cursor::new(bytes);
    let password = &Password::empty();
    let archive = &Archive::read_with_memory_limit(source, password, DECODER_KIB).map_err(error_of)?;
    if archive.files.len() > MAX_ENTRIES {
        return Err(Error::TooLarge(Limit::Matches));
    }
    // The dictionary fills with all that is unpacked, so a whole archive may hold only as much as one file.
    if archive.files.iter().map(|file| u128::from(file.size())).sum::<u128>() > MAX_BYTES as u128 {
        return Err(Error::TooLarge(Limit::Bytes));
    }
    for (index, block) in archive.blocks.iter().enumerate() {
        let decoder = BlockDecoder::new_with_memory_limit(1, DECODER_KIB, index, archive, password, source);
        let names: Vec<_> = decoder.entries().iter().map(|entry| entry.name().to_owned()).collect();
        let mut read = 0;
        let mut within_limits = Ok(());
        let decoded = if has_one_dictionary(block) {
            let each = &mut |entry: &sevenz_rust2::ArchiveEntry, file: &mut dyn Read| {
                read += 1;
                within_limits = members.add(entry.name(), Ok(file));
                Ok(within_limits.is_ok())
            };
            decoder.for_each_entries(each).map_err(error_of)
        } else {
            Err(Error::UnknownPacking)
        };
        within_limits?;
        // The files of a block are one stream, so those that follow a damaged one are lost with it.
        if let Err(error) = decoded {
            names[read..].iter().try_for_each(|name| members.add(name, Err::<&[u8], _>(error.clone())))?;
        }
    }
    Ok(())
}

/// Whether a block has one compressor and one filter at most. The limit on memory holds for each compressor apart.
fn has_one_dictionary(block: &Block) -> bool {
    let compressors = [EncoderMethod::ID_LZMA, EncoderMethod::ID_LZMA2];
    let dictionaries = block.coders.iter().filter(|coder| compressors.contains(&coder.encoder_method_id()));
    block.coders.len() <= 2 && dictionaries.count() <= 1
}

fn error_of(error: sevenz_rust2::Error) -> Error {
    use sevenz_rust2::Error::{MaxMemLimited, PasswordRequired, Unsupported, UnsupportedCompressionMethod};
    match error {
        MaxMemLimited { .. } => Error::TooLarge(Limit::Dictionary),
        PasswordRequired | Unsupported(_) | UnsupportedCompressionMethod(_) => Error::UnknownPacking,
        _ => Error::Damaged,
    }
}

/// The size of the table of contents once it is unpacked. The library has one limit for this and for the dictionary
/// that unpacks it, and ordinary archives declare a dictionary of 16 MB there, so the size is checked beforehand.
fn header_size(bytes: &[u8]) -> Result<u64, Error> {
    const START_HEADER: usize = 32;
    const PACKED_HEADER: u8 = 0x17;
    let field = |at: usize| usize::try_from(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?)).ok();
    let header = || bytes.get(START_HEADER..)?.get(field(12)?..)?.get(..field(20)?);
    match header().ok_or(Error::Damaged)? {
        [] => Err(Error::Damaged),
        [PACKED_HEADER, streams @ ..] => Scanner(streams).unpacked_size().ok_or(Error::UnknownPacking),
        plain => Ok(plain.len() as u64),
    }
}

/// Reads the few bytes that say how a table of contents is packed.
struct Scanner<'a>(&'a [u8]);

impl Scanner<'_> {
    /// `None` unless there is one stream with one coder, as there is in every archive that has no password.
    fn unpacked_size(&mut self) -> Option<u64> {
        // The packed stream: its place, its size and perhaps a checksum.
        self.skip(&[0x06])?;
        self.number()?;
        self.skip(&[0x01, 0x09])?;
        self.number()?;
        if self.skip(&[0x0a, 0x01]).is_some() {
            self.0.split_off(..4)?;
        }
        // One block of one coder, with an ID and properties.
        self.skip(&[0x00, 0x07, 0x0b, 0x01, 0x00, 0x01])?;
        let flags = *self.0.split_off_first().filter(|&flags| flags & 0xd0 == 0)?;
        self.0.split_off(..usize::from(flags & 0x0f))?;
        if flags & 0x20 != 0 {
            let properties = usize::try_from(self.number()?).ok()?;
            self.0.split_off(..properties)?;
        }
        self.skip(&[0x0c])?;
        self.number()
    }

    fn skip(&mut self, expected: &[u8]) -> Option<()> {
        self.0 = self.0.strip_prefix(expected)?;
        Some(())
    }

    /// The leading ones of a number's first byte count the bytes that follow, and the rest of it are the top bits.
    fn number(&mut self) -> Option<u64> {
        let first = *self.0.split_off_first()?;
        let more = first.leading_ones();
        let top = u64::from(first) & 0xff >> more;
        Some(self.0.split_off(..more as usize)?.iter().rev().fold(top, |number, &byte| number << 8 | u64::from(byte)))
    }
}
