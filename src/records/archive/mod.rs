//! Archives of match files. Each format's module hands over one unpacked file at a time.

mod seven_zip;
mod zip;

use std::io::Read;

use super::budget::Budget;
use super::error::{Error, Limit, MAX_BYTES, MAX_MATCHES};
use super::{Found, file_name, read_file};

/// The most entries in an archive. Folders and a Mac's shadow files count too.
const MAX_ENTRIES: usize = 4 * MAX_MATCHES;

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(zip::MAGIC) || bytes.starts_with(seven_zip::MAGIC)
}

/// Reads every match in an archive. Other files are passed over, and so are archives within the archive.
pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Found>, Error> {
    let mut members = Members { budget, found: Vec::new() };
    if bytes.starts_with(zip::MAGIC) {
        zip::unpack(bytes, &mut members)?;
    } else {
        seven_zip::unpack(bytes, &mut members)?;
    }
    if members.found.is_empty() { Err(Error::NotAMatch) } else { Ok(members.found) }
}

/// Collects what an archive's files hold.
struct Members<'a> {
    budget: &'a mut Budget,
    found: Vec<Found>,
}

impl Members<'_> {
    /// Unpacks and reads one file. A damaged file costs only itself, but one past a limit fails the whole archive.
    fn add(&mut self, name: &str, file: Result<impl Read, Error>) -> Result<(), Error> {
        let name = file_name(name);
        match file.and_then(|file| self.read(&name, file)) {
            Ok(more) => self.found.extend(more),
            Err(Error::NotAMatch) => {}
            Err(error @ Error::TooLarge(_)) => return Err(error),
            Err(error) => self.found.push(Found { name: Some(name), contents: Err(error) }),
        }
        Ok(())
    }

    fn read(&mut self, name: &str, file: impl Read) -> Result<Vec<Found>, Error> {
        let unpacked = self.budget.unpack(file.take(MAX_BYTES as u64 + 1))?;
        if !unpacked.whole {
            Err(Error::Damaged)
        } else if unpacked.bytes.len() > MAX_BYTES {
            Err(Error::TooLarge(Limit::Bytes))
        } else if is_archive(&unpacked.bytes) {
            Err(Error::NotAMatch)
        } else {
            read_file(&unpacked.bytes, Some(name), self.budget)
        }
    }
}
