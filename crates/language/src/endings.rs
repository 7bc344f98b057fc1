//! The endings of Russian words, from `data/endings.txt`.

use serde::Deserialize;

use crate::vocabulary::vocabulary;

/// A kind of ending. The file says where each is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Noun,
    Ordinal,
    Cardinal,
    Away,
    Term,
    TermCase,
    CityAdjective,
    City,
    Name,
}

vocabulary!(ENDINGS: Ending = "endings.txt");

impl Ending {
    /// Every ending of this kind.
    pub fn all(self) -> impl Iterator<Item = &'static str> {
        ENDINGS.entries_of(self)
    }

    pub fn has(self, ending: &str) -> bool {
        self.all().any(|known| known == ending)
    }

    pub fn has_letter(self, letter: char) -> bool {
        self.has(letter.encode_utf8(&mut [0; 4]))
    }
}
