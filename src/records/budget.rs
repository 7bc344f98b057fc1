//! What is left of one file's limits. The files of an archive share them.

use std::io::Read;

use super::error::{Error, Limit, MAX_COMMENT_BYTES, MAX_GAMES, MAX_MATCHES, MAX_TURNS, MAX_UNPACKED};

pub struct Budget {
    unpacked: usize,
    games: usize,
    turns: usize,
    matches: usize,
    comment_bytes: usize,
}

/// As much as could be unpacked.
pub struct Unpacked {
    pub bytes: Vec<u8>,
    pub whole: bool,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            unpacked: MAX_UNPACKED,
            games: MAX_GAMES,
            turns: MAX_TURNS,
            matches: MAX_MATCHES,
            comment_bytes: MAX_COMMENT_BYTES,
        }
    }
}

fn spend(left: &mut usize, amount: usize, limit: Limit) -> Result<(), Error> {
    *left = left.checked_sub(amount).ok_or(Error::TooLarge(limit))?;
    Ok(())
}

impl Budget {
    pub fn count_match(&mut self) -> Result<(), Error> {
        spend(&mut self.matches, 1, Limit::Matches)
    }

    pub fn count_game(&mut self) -> Result<(), Error> {
        spend(&mut self.games, 1, Limit::Games)
    }

    pub fn count_turn(&mut self) -> Result<(), Error> {
        spend(&mut self.turns, 1, Limit::Turns)
    }

    /// Takes room for a comment, if there is enough. Once one has not fitted, no later one does.
    pub fn admits_comment(&mut self, comment: &str) -> bool {
        let left = self.comment_bytes.checked_sub(comment.len());
        self.comment_bytes = left.unwrap_or(0);
        left.is_some()
    }

    pub fn unpack(&mut self, packed: impl Read) -> Result<Unpacked, Error> {
        // The C library returns a block this large to the system when it is freed, but may keep a smaller one for each
        // thread. The part that is never written takes no memory.
        let mut bytes = Vec::with_capacity(MAX_UNPACKED + 1);
        let whole = packed.take(self.unpacked as u64 + 1).read_to_end(&mut bytes).is_ok();
        spend(&mut self.unpacked, bytes.len(), Limit::Unpacked)?;
        Ok(Unpacked { bytes, whole })
    }
}
