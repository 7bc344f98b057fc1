//! Match files, read and written. The format is told from the content, and the analysis in a file is never used.
//!
//! Each format's reader gives a transcript of what the file says, and one replay holds that against the rules.

mod archive;
mod bgf;
mod budget;
mod error;
mod mat;
mod record;
mod replay;
mod sgf;
mod transcript;
mod xg;

use budget::Budget;
pub use error::{
    Break, Error, Fault, Limit, MAX_BYTES, MAX_COMMENT_BYTES, MAX_DICTIONARY, MAX_GAMES, MAX_MATCHES, MAX_TURNS,
    MAX_UNPACKED, Place,
};
pub use mat::write as write_mat;
use nardy::{Dice, Situation};
pub use record::{Caveat, Record};

use language::LONGEST;

const LONGEST_FILE_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Match(Record),
    /// As XG's `.xgp` and gnubg's "save position" hold.
    Position(Situation, Option<Dice>),
}

/// One of the things in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The file's name, if it lies in an archive or has come with others.
    pub name: Option<String>,
    pub contents: Result<Contents, Error>,
}

/// Whether a message is a record, or a piece of one.
pub fn is_record(text: &str) -> bool {
    sgf::is_sgf(text) && text.contains("GM[") || mat::looks_like(text)
}

/// Everything in a file, which is one thing at least. A file past a limit is refused whole.
pub fn read(bytes: &[u8]) -> Vec<Found> {
    Batch::default().read(None, bytes, None)
}

/// Files that have come together, and so share one file's limits.
#[derive(Default)]
pub struct Batch(Budget);

impl Batch {
    /// Reads the next file, as [`read`] does. `chat_has_cube` is the sender's rule for long nardy, if they have one.
    pub fn read(&mut self, name: Option<&str>, bytes: &[u8], chat_has_cube: Option<bool>) -> Vec<Found> {
        let settled = |contents| match contents {
            Contents::Match(record) => Contents::Match(record.with_cube_settled(chat_has_cube)),
            position => position,
        };
        let found = read_within(bytes, name.map(file_name).as_deref(), &mut self.0);
        found.into_iter().map(|Found { name, contents }| Found { name, contents: contents.map(settled) }).collect()
    }
}

fn file_name(name: &str) -> String {
    error::shortened(name, LONGEST_FILE_NAME)
}

fn read_within(bytes: &[u8], name: Option<&str>, budget: &mut Budget) -> Vec<Found> {
    let found = if bytes.len() > MAX_BYTES {
        Err(Error::TooLarge(Limit::Bytes))
    } else if archive::is_archive(bytes) {
        archive::read(bytes, budget)
    } else {
        read_file(bytes, name, budget)
    };
    found.unwrap_or_else(|error| vec![Found { name: name.map(str::to_owned), contents: Err(error) }])
}

fn read_file(bytes: &[u8], name: Option<&str>, budget: &mut Budget) -> Result<Vec<Found>, Error> {
    let transcripts = if bytes.starts_with(xg::MAGIC) {
        vec![xg::read(bytes, budget)?]
    } else if bytes.starts_with(bgf::MAGIC) {
        vec![bgf::read(bytes, budget)?]
    } else {
        let text = crate::text::decode_file(bytes);
        if sgf::is_sgf(&text) { vec![sgf::read(&text, budget)?] } else { mat::read(&text, budget)? }
    };
    let mut contents = |transcript| match replay::lone_position(&transcript) {
        Some((situation, dice)) => Ok(Contents::Position(situation, dice)),
        None => replay::replay(transcript).map(|record| Contents::Match(record.with_comments_within(budget))),
    };
    let found = |transcript| Found { name: name.map(str::to_owned), contents: contents(transcript) };
    Ok(transcripts.into_iter().map(found).collect())
}

/// The text of a file that is no match but may be a saved position, cut to the length of a query.
///
/// Only analysis is cut off: a file that has a second position gives `None`.
pub fn position_text(bytes: &[u8]) -> Option<String> {
    if bytes.len() > 8 * LONGEST {
        return None;
    }
    let text = crate::text::decoded(bytes);
    let text = text.trim();
    let (kept, rest) = text.split_at(text.char_indices().nth(LONGEST).map_or(text.len(), |(at, _)| at));
    let has_another = ["|BAR|", "XGID="].iter().any(|mark| rest.contains(mark) || kept.matches(mark).count() > 1);
    (!has_another).then(|| kept.to_owned())
}
