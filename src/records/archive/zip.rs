//! `.zip` archives.

use std::io::Cursor;

use zip::ZipArchive;
use zip::result::ZipError;

use super::{MAX_ENTRIES, Members};
use crate::records::error::{Error, Limit};

pub const MAGIC: &[u8] = b"PK\x03\x04";
/// How a record of the table of contents begins, and how the record that ends the table does.
const TABLE_RECORDS: [&[u8]; 2] = [b"PK\x01\x02", b"PK\x05\x06"];

pub fn unpack(bytes: &[u8], members: &mut Members) -> Result<(), Error> {
    // The library keeps the whole table in memory, and searches the file anew from every record that may end it.
    if bytes.windows(4).filter(|start| TABLE_RECORDS.contains(start)).nth(2 * MAX_ENTRIES).is_some() {
        return Err(Error::TooLarge(Limit::Matches));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Damaged)?;
    if archive.len() > MAX_ENTRIES {
        return Err(Error::TooLarge(Limit::Matches));
    }
    let mut unread = bytes.len() as u64;
    for index in 0..archive.len() {
        let (name, size) = match archive.by_index_raw(index) {
            Ok(entry) => (crate::text::decode_zip_name(entry.name_raw()), entry.compressed_size()),
            Err(_) => (format!("#{}", index + 1), 0),
        };
        // Entries that overlap would have the same bytes unpacked again and again.
        unread = unread.checked_sub(size).ok_or(Error::Damaged)?;
        let file = archive.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Error::UnknownPacking,
            _ => Error::Damaged,
        });
        members.add(&name, file)?;
    }
    Ok(())
}
