//! The classes of words. `data/lexicon.txt` says which words are in each.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer, U32Deserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    Me,
    /// A side as the one who acts: `он`.
    Subject,
    /// A side as the one to whom it is done: `его`, `ему`.
    Object,
    Us,
    Dative,
    Possessive,
    Opponent,
    White,
    Black,
    Both,
    Same,
    /// A word that changes nothing by itself.
    Filler,
    Like,
    Very,
    Itself,
    Spelled,
    /// A number that can only be a count of checkers: `две`.
    Tally,
    Ordinal,
    First,
    /// A number as the name of a die's face: `шестёрка`.
    Face,
    Persian,
    PersianAnd,
    Checkers,
    /// A verb that may tell of a roll, and may mean something else.
    Threw,
    Point,
    Bar,
    /// A word that is recognised with a typo even when it is short.
    Key,
    Head,
    Home,
    Off,
    Rest,
    All,
    Left,
    Start,
    Opening,
    Times,
    Versus,
    On,
    Each,
    From,
    UpTo,
    Towards,
    And,
    In,
    For,
    But,
    Or,
    Not,
    No,
    /// A word that begins a correction.
    Cue,
    With,
    Without,
    Minus,
    Long,
    Short,
    Shared,
    Own,
    /// «доске», as in the name of a numbering.
    Board,
    /// «от», which says where a numbering starts. «С головы» is a play.
    Origin,
    Numbering,
    /// «якорь». The lexer also gives this class to the point that the anchor is on.
    Anchor,
    Anchors,
    Money,
    Crawford,
    PostCrawford,
    After,
    Jacoby,
    Beaver,
    Draw,
    Backgammon,
    Cubeless,
    Dice,
    Turn,
    /// A roll of two equal dice.
    Doublet,
    IMove,
    Begins,
    /// Of a game that is under way: `начинал`.
    Began,
    Played,
    Plays,
    Entered,
    Hit,
    Stuck,
    Can,
    Cannot,
    Cube,
    OfCube,
    /// A double as a noun.
    Offer,
    Double,
    IDouble,
    Doubled,
    /// A verb whose subject, if none is named, is not the writer: `дали`, `ведёт`.
    NotMe,
    /// A double earlier in the game: `удваивал`.
    HadDoubled,
    Redouble,
    Redoubled,
    Gave,
    Returned,
    Decided,
    Got,
    Give,
    GiveBack,
    Back,
    Nobody,
    Again,
    Stake,
    Owns,
    Side,
    Centre,
    Take,
    /// A take or a pass as it is said at the board.
    Answer,
    Pass,
    Took,
    Passed,
    /// A pass in a word that also tells of checkers or dice: `сбросил`.
    Dropped,
    Score,
    Match,
    Points,
    Away,
    End,
    Need,
    Lack,
    Ahead,
    Behind,
    More,
    Less,
    Gap,
    /// A word that sets two things side by side: `отличается`.
    Differs,
    Favour,
    Level,
    /// One game of a match.
    Round,
    DoubleMatchPoint,
    Play,
    Pips,
    Count,
    Chances,
    Advice,
    Know,
    /// A word that weighs a play and does not make it: `лучше`.
    Compare,
    Twice,
    Contact,
    Past,
    Second,
    Faces,
    Whether,
    Who,
    How,
    HowMany,
    If,
    Also,
    Add,
    Remove,
    Shift,
    Swap,
    Reverse,
    Sides,
    Hello,
    Thanks,
    Bye,
    /// A question mark.
    Asks,
    Unknown,
}

/// The variant that has this name in the language's files.
pub fn named<T: DeserializeOwned>(name: &str) -> T {
    T::deserialize(StrDeserializer::<Error>::new(name)).expect("the language's files use known names")
}

/// A set of classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words([u128; 2]);

impl Words {
    pub const NONE: Self = Self([0; 2]);

    pub fn of(words: &[Word]) -> Self {
        let mut set = Self::NONE;
        words.iter().for_each(|&word| set.0[word as usize / 128] |= 1 << (word as usize % 128));
        set
    }

    pub fn with(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    pub fn iter(self) -> impl Iterator<Item = Word> {
        let members = (0..256_u32).filter(move |&index| self.0[index as usize / 128] >> (index % 128) & 1 == 1);
        members.filter_map(|index| Word::deserialize(U32Deserializer::<Error>::new(index)).ok())
    }

    pub fn meets(self, other: Self) -> bool {
        self.0[0] & other.0[0] != 0 || self.0[1] & other.0[1] != 0
    }

    pub fn has(self, word: Word) -> bool {
        self.has_any(&[word])
    }

    pub fn has_any(self, words: &[Word]) -> bool {
        self.meets(Self::of(words))
    }

    /// The side that a word of these classes names.
    pub fn label(self) -> Option<Label> {
        [Label::Me, Label::Opponent, Label::White, Label::Black].into_iter().find(|label| self.has(label.word()))
    }
}

/// A name for one of the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Label {
    Me,
    Opponent,
    White,
    Black,
}

impl Label {
    fn word(self) -> Word {
        match self {
            Self::Me => Word::Me,
            Self::Opponent => Word::Opponent,
            Self::White => Word::White,
            Self::Black => Word::Black,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Me => Self::Opponent,
            Self::Opponent => Self::Me,
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    pub fn is_colour(self) -> bool {
        matches!(self, Self::White | Self::Black)
    }

    /// Whether it names a writer who has the dark checkers, or the light.
    pub fn is_writer(self, dark: bool) -> bool {
        self == Self::Me || self == if dark { Self::Black } else { Self::White }
    }
}
