//! Why a text is not a query.

use nardy::Point;

use super::Query;

/// The most characters of the text at fault that an error quotes.
const LONGEST_QUOTE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    NoPosition,
    /// Only options or a question, with nothing to apply them to.
    OnlyOptions,
    UnknownWord,
    /// Known words or signs that do not make a phrase.
    Garbled,
    /// Something is denied, and what holds in its place is not clear.
    Negation,
    /// An option is given twice, differently.
    Contradiction,
    TooManySides,
    HomeNeedsSix,
    BadPoint,
    BadPips,
    TooManyCheckers(u32),
    /// The point in each side's numbering, and the reading in one numbering if that is legal.
    SharedPoint([Point; 2], Option<Box<Query>>),
    AmbiguousOrder(Box<[Query; 2]>),
    /// The readings that the text allows, the likeliest first.
    Ambiguous(Vec<Query>),
    /// One pip count, with nothing of the other side's.
    OneCount,
    /// A correction takes checkers from a point that has too few.
    NothingThere,
    /// A correction would make a side more than 15.
    SideIsFull,
    Finished,
    /// A side has borne off under the draw rule, where the other side may still have a roll.
    OnlyLastRoll,
    BarInLong,
    MissingInLong(u8),
    ShutIn,
    /// The checkers said to be off, and those on the board.
    OffMismatch(u32, u32),
    BadDice,
    BadCubeValue,
    CubeNeedsOwner,
    /// A double is offered by a side that may not.
    CannotDouble,
    BadScore,
    ScoreNeedsLength,
    MatchOver,
    NotCrawford,
    JacobyInMatch,
    BadId,
    /// A board of this many cells rather than 26.
    IdLength(usize),
    /// An ID or a stored position is said to be of the other game.
    OtherGame,
    /// A diagram or another program's line that is cut short or out of shape.
    BadDiagram,
    /// Two options that cannot go together, with the second as it was typed.
    Clash(Clash, String),
    TooLong,
}

/// What a house rule cannot go with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// No cube, and something that needs one.
    NoCube,
    BeaversInMatch,
    DrawInShort,
    NoKoksInShort,
    /// One rule, both with it and without.
    Opposites,
}

impl Fault {
    /// Whether the words themselves were not understood, as opposed to stating something that the rules refuse.
    pub fn is_about_words(&self) -> bool {
        matches!(self, Self::NoPosition | Self::UnknownWord | Self::Garbled | Self::Negation)
    }

    /// The queries that the text may have meant, where the fault itself knows them.
    pub fn readings(&self) -> Vec<Query> {
        match self {
            Self::Ambiguous(readings) => readings.clone(),
            Self::AmbiguousOrder(readings) => readings.to_vec(),
            Self::SharedPoint(_, Some(other)) => vec![**other],
            _ => Vec::new(),
        }
    }

    /// The error's code in JSON.
    pub fn code(&self) -> &'static str {
        use Fault::*;
        match self {
            NoPosition | OnlyOptions | UnknownWord | Garbled | Negation | Contradiction | TooManySides
            | HomeNeedsSix => "not_a_position",
            Ambiguous(_) => "ambiguous",
            Clash(self::Clash::Opposites, _) => "not_a_position",
            Clash(self::Clash::NoCube, _) => "bad_cube",
            Clash(self::Clash::BeaversInMatch, _) => "bad_score",
            Clash(self::Clash::DrawInShort | self::Clash::NoKoksInShort, _) => "impossible",
            BadPoint | BadPips | OneCount | NothingThere => "bad_point",
            TooManyCheckers(_) | SideIsFull => "too_many_checkers",
            OffMismatch(off, on) if off + on > 15 => "too_many_checkers",
            SharedPoint(..) => "shared_point",
            AmbiguousOrder(_) => "ambiguous_order",
            Finished | OnlyLastRoll | BarInLong | MissingInLong(_) | ShutIn | OtherGame | OffMismatch(..) => {
                "impossible"
            }
            BadDice => "bad_dice",
            BadCubeValue | CubeNeedsOwner | CannotDouble => "bad_cube",
            BadScore | ScoreNeedsLength | MatchOver | NotCrawford | JacobyInMatch => "bad_score",
            BadId | IdLength(_) | BadDiagram => "bad_id",
            TooLong => "too_long",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub fault: Fault,
    /// The piece of the text at fault.
    pub piece: String,
}

impl Error {
    pub fn new(fault: Fault, piece: &str) -> Self {
        Self { fault, piece: quote(piece) }
    }

    pub(super) fn clash(kind: Clash, piece: &str, other: &str) -> Self {
        Self::new(Fault::Clash(kind, quote(other)), piece)
    }

    pub(super) fn bare(fault: Fault) -> Self {
        Self { fault, piece: String::new() }
    }
}

/// A piece of text as an error quotes it: short, and on one line.
pub fn quote(piece: &str) -> String {
    let mut characters = piece.trim().chars().map(|c| {
        if c.is_whitespace() {
            ' '
        } else if c.is_control() {
            char::REPLACEMENT_CHARACTER
        } else {
            c
        }
    });
    let mut piece: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    piece.extend(characters.next().map(|_| '…'));
    piece
}
