//! The words in which positions and changes to them are written, from `data/keywords.txt`.

use std::fmt;

use serde::Deserialize;

use crate::vocabulary::vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keyword {
    Bar,
    Head,
    Start,
    Off,
    OnPoint,
    FromPoint,
    UpTo,
    Me,
    Opponent,
    IHave,
    TheyHave,
    Dark,
    Long,
    Short,
    OwnNumbering,
    SharedNumbering,
    BoardNumbering,
    HeadNumbering,
    MyTurn,
    TheirTurn,
    TheyDoubled,
    IDoubled,
    Dice,
    Cube,
    Centred,
    Mine,
    Theirs,
    Score,
    Crawford,
    Jacoby,
    WithCube,
    NoCube,
    NoRedouble,
    Beavers,
    NoBeavers,
    Koks,
    NoKoks,
    Draws,
    NoDraws,
    Began,
    WhatIf,
    Ahead,
    Behind,
    Swap,
    Shift,
    Add,
    Remove,
}

vocabulary!(WORDS: Keyword = "keywords.txt");

impl Keyword {
    pub fn as_str(self) -> &'static str {
        WORDS.entries_of(self).next().expect("every keyword has a line in its list")
    }
}

impl fmt::Display for Keyword {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
