//! Why a file cannot be read, and the limits past which it is not tried.

/// The largest file. A 25-point match with gnubg's analysis in it is about 2 MB.
pub const MAX_BYTES: usize = 16 << 20;
/// The most that one file may unpack to. A 25-point match of XG's unpacks to about 10 MB.
pub const MAX_UNPACKED: usize = 64 << 20;
/// The largest dictionary of a `.7z`, which is what 7-Zip's strongest usual setting has.
pub const MAX_DICTIONARY: usize = 64 << 20;
/// The most bytes of comments that are kept of one file. They are stored with its review and shown on its page.
pub const MAX_COMMENT_BYTES: usize = 128 << 10;
/// The most games in one file. A 25-point match has 49 at the most.
pub const MAX_GAMES: usize = 200;
/// The most rolls, cube actions and set-up boards in one file.
pub const MAX_TURNS: usize = 12_000;
/// The most matches in one file.
pub const MAX_MATCHES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Bytes,
    Unpacked,
    Dictionary,
    Games,
    Turns,
    Matches,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NotAMatch,
    TooLarge(Limit),
    /// Another game, by its name.
    Variant(String),
    /// Several games, or a score, with no line that gives the match's length.
    NoLength,
    /// The packing is broken, so that nothing can be read.
    Damaged,
    /// An archive is locked by a password, or packed by a method that is not built in.
    UnknownPacking,
    /// A match in which nobody has rolled.
    NoMoves,
    /// No game can be read. This is the fault in the first.
    Broken(Break),
}

impl Error {
    pub fn code(&self) -> &'static str {
        match self {
            Self::NotAMatch => "not_a_match",
            Self::TooLarge(_) => "too_large",
            Self::Variant(_)
            | Self::NoLength
            | Self::Damaged
            | Self::UnknownPacking
            | Self::NoMoves
            | Self::Broken(_) => "bad_match",
        }
    }

    pub(super) fn variant(name: &str) -> Self {
        Self::Variant(shortened(name, LONGEST_QUOTE))
    }
}

/// Where a game's record stops making sense. That game is left out, and the next one starts afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Break {
    /// As the file numbers it.
    pub game: u32,
    pub place: Place,
    pub fault: Fault,
}

/// Where a fault is in a file. Lines and turns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Line(usize),
    /// A turn of its game, in a format that has no lines.
    Turn(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With the piece at fault.
    Unreadable(String),
    /// The text starts in the middle of a game.
    NoBeginning,
    CutShort,
    /// A checker moves from this point, where its owner has none.
    NoChecker(u8),
    /// The checkers cannot stand so.
    Board,
    OutOfTurn,
    /// A double, or an answer to one, where there can be none.
    Cube,
    Score,
    /// A roll whose play is not given, and the game goes on.
    PlayUnknown,
    AfterTheEnd,
    /// So many plays are illegal that this must be another game.
    Misfit,
}

const LONGEST_QUOTE: usize = 40;

impl Fault {
    pub(super) fn unreadable(piece: &str) -> Self {
        Self::Unreadable(shortened(piece, LONGEST_QUOTE))
    }
}

/// A file's text on one line, with no control characters and at most `most` others.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let mut letters = words.flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let kept: String = letters.by_ref().take(most).collect();
    if letters.next().is_some() { kept + "…" } else { kept }
}
