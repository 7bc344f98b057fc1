//! The ways in which players number the points.

use nardy::{BAR, Game, OFF, Point};
use serde::{Deserialize, Serialize};

use crate::keyword::Keyword;

/// Which number each point has for the writer and for the opponent.
///
/// ```
/// use language::Numbering;
/// use nardy::{Game, HEAD};
///
/// let heads = |numbering: Numbering| [true, false].map(|is_writers| numbering.number(Game::Long, is_writers, HEAD));
/// assert_eq!(Numbering::CHOICES.map(heads), [[24, 24], [1, 13], [24, 12], [1, 1]]);
/// ```
///
/// Settings and buttons store a numbering by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Numbering {
    /// «Своя»: each side counts down from 24 to the deepest point of its home.
    #[default]
    Own,
    /// «Общая», as in books. In long nardy both sides count up from the writer's head. In short backgammon both use the
    /// writer's own numbers.
    Shared,
    /// «По доске»: both sides use the writer's own numbers.
    Board,
    /// «От головы»: each side of long nardy counts up from its own head.
    FromHead,
    /// [`Self::Shared`] where the opponent's side was written first, and so gives the numbers.
    SharedFromOpponent,
}

impl Numbering {
    /// The numberings that a chat can choose.
    pub const CHOICES: [Self; 4] = [Self::Own, Self::Shared, Self::Board, Self::FromHead];

    /// The number of one of a side's own points. The bar and the tray keep theirs.
    ///
    /// Each numbering is its own inverse, so this also turns a number into the side's own point.
    pub fn number(self, game: Game, is_writers: bool, point: Point) -> Point {
        if point == BAR || point == OFF {
            return point;
        }
        let gives_the_numbers = is_writers != (self == Self::SharedFromOpponent);
        let common = if self.is_common(game) && !gives_the_numbers { game.across(point) } else { point };
        if self.counts_up(game) { 25 - common } else { common }
    }

    /// Whether a point has the same number for both sides.
    pub fn is_common(self, game: Game) -> bool {
        !matches!(self.fitting(game), Self::Own | Self::FromHead)
    }

    /// Whether both sides move toward higher numbers.
    pub fn counts_up(self, game: Game) -> bool {
        game == Game::Long && !matches!(self, Self::Own | Self::Board)
    }

    /// The numbering that stands for this one in a game. Short backgammon has no head to count from.
    pub fn fitting(self, game: Game) -> Self {
        if self == Self::FromHead && game == Game::Short { Self::Own } else { self }
    }

    /// The numbering as a chat would choose it, whichever side was written first.
    pub fn choice(self) -> Self {
        if self == Self::SharedFromOpponent { Self::Shared } else { self }
    }

    /// The numbering's name as a template selector.
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Shared | Self::SharedFromOpponent => "shared",
            Self::Board => "board",
            Self::FromHead => "head",
        }
    }

    /// The words that name the numbering in a query's canonical text.
    pub fn keyword(self) -> &'static str {
        let keyword = match self {
            Self::Own => Keyword::OwnNumbering,
            Self::Shared | Self::SharedFromOpponent => Keyword::SharedNumbering,
            Self::Board => Keyword::BoardNumbering,
            Self::FromHead => Keyword::HeadNumbering,
        };
        keyword.as_str()
    }
}
