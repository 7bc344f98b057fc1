//! Match files, read and written. The format is told from the content, and the analysis in a file is never used.
//!
//! Each format's reader gives a transcript of what the file says, and one replay holds that against the rules.

mod bgf;
mod budget;
mod error;
mod mat;
mod record;
mod replay;
mod sgf;
mod transcript;
mod xg;

use std::io::{Cursor, Read};

use budget::Budget;
pub use error::{Break, Error, Fault, Limit, MOST_BYTES, MOST_GAMES, MOST_MATCHES, MOST_TURNS, MOST_UNPACKED, Place};
pub use mat::write as write_mat;
use nardy::{Dice, Situation};
#[cfg(feature = "internals")]
pub use record::Victory;
pub use record::{GameRecord, Record, Step};

const ZIP: &[u8] = b"PK\x03\x04";
/// Folders and a Mac's shadow files count too.
const MOST_ZIP_ENTRIES: usize = 4 * MOST_MATCHES;
const LONGEST_FILE_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Match(Record),
    /// As XG's `.xgp` and gnubg's "save position" hold.
    Position(Situation, Option<Dice>),
}

/// One of the things in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its name, if it lies in an archive or has come with others.
    pub name: Option<String>,
    pub contents: Result<Contents, Error>,
}

/// Whether a message is a record, or a piece of one.
pub fn is_record(text: &str) -> bool {
    sgf::is_sgf(text) && text.contains("GM[") || mat::looks_like(text)
}

/// Everything in a file, which is one thing at least. A file past a limit is refused whole.
pub fn read(bytes: &[u8]) -> Vec<Found> {
    read_within(bytes, None, &mut Budget::default())
}

/// The same for files that have come together, each with its name. They share one file's limits.
pub fn read_together<'a>(files: impl Iterator<Item = (Option<&'a str>, &'a [u8])>) -> Vec<Found> {
    let budget = &mut Budget::default();
    files.flat_map(|(name, bytes)| read_within(bytes, name.map(file_name).as_deref(), budget)).collect()
}

fn file_name(name: &str) -> String {
    error::shortened(name, LONGEST_FILE_NAME)
}

fn read_within(bytes: &[u8], name: Option<&str>, budget: &mut Budget) -> Vec<Found> {
    let found = match bytes {
        _ if bytes.len() > MOST_BYTES => Err(Error::TooLarge(Limit::Bytes)),
        _ if bytes.starts_with(ZIP) => read_archive(bytes, budget),
        _ => read_file(bytes, name, budget),
    };
    found.unwrap_or_else(|error| vec![Found { name: name.map(str::to_owned), contents: Err(error) }])
}

fn read_file(bytes: &[u8], name: Option<&str>, budget: &mut Budget) -> Result<Vec<Found>, Error> {
    let transcripts = if bytes.starts_with(xg::MAGIC) {
        vec![xg::read(bytes, budget)?]
    } else if bytes.starts_with(bgf::MAGIC) {
        vec![bgf::read(bytes, budget)?]
    } else {
        let text = crate::text::decoded(bytes);
        if sgf::is_sgf(&text) { vec![sgf::read(&text, budget)?] } else { mat::read(&text, budget)? }
    };
    let contents = |transcript| match replay::lone_position(&transcript) {
        Some((situation, dice)) => Ok(Contents::Position(situation, dice)),
        None => replay::replay(transcript).map(Contents::Match),
    };
    let found = |transcript| Found { name: name.map(str::to_owned), contents: contents(transcript) };
    Ok(transcripts.into_iter().map(found).collect())
}

/// Files that are no matches are passed over, and so are archives within the archive.
fn read_archive(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Found>, Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Damaged)?;
    if archive.len() > MOST_ZIP_ENTRIES {
        return Err(Error::TooLarge(Limit::Matches));
    }
    let mut found = Vec::new();
    for index in 0..archive.len() {
        let mut name = None;
        let read = archive.by_index(index).map_err(|_| Error::Damaged).and_then(|file| {
            name = file.name().ok().map(|name| file_name(&name));
            let unpacked = budget.unpack(file.take(MOST_BYTES as u64 + 1))?;
            match unpacked.bytes.len() {
                _ if !unpacked.whole => Err(Error::Damaged),
                size if size > MOST_BYTES => Err(Error::TooLarge(Limit::Bytes)),
                _ if unpacked.bytes.starts_with(ZIP) => Err(Error::NotAMatch),
                _ => read_file(&unpacked.bytes, name.as_deref(), budget),
            }
        });
        match read {
            Ok(more) => found.extend(more),
            Err(Error::NotAMatch) => {}
            Err(error @ Error::TooLarge(_)) => return Err(error),
            Err(error) => found.push(Found { name, contents: Err(error) }),
        }
    }
    if found.is_empty() { Err(Error::NotAMatch) } else { Ok(found) }
}
