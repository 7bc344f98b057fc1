//! The state of a game, whoever asks about it.

use nardy::{Cube, Dice, Game, Position, Rules, Side, Situation, Stakes};

/// As much as is known of the checkers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Checkers {
    /// Both sides. The position has no house rules: those are the subject's.
    Board(Position),
    OneSide(Game, Side),
    /// Bare counts, the side on roll first.
    Pips(Game, [u32; 2]),
}

/// What a query is about, as the side on roll sees it. Queries with the same subject have the same best play and chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub checkers: Checkers,
    pub cube: Cube,
    pub stakes: Stakes,
    pub rules: Rules,
    pub dice: Option<Dice>,
    /// The side on roll has doubled, and the other has yet to answer.
    pub doubled: bool,
}

impl From<Situation> for Subject {
    fn from(situation: Situation) -> Self {
        let Situation { position, cube, stakes, .. } = situation;
        Self { cube, stakes, rules: situation.rules(), ..Self::money(Checkers::Board(position.plain())) }
    }
}

impl Subject {
    /// Money play under the usual rules, before the roll.
    pub fn money(checkers: Checkers) -> Self {
        Self {
            checkers,
            cube: Cube::CENTERED,
            stakes: Stakes::MONEY,
            rules: Rules::default(),
            dice: None,
            doubled: false,
        }
    }

    pub fn game(self) -> Game {
        match self.checkers {
            Checkers::Board(position) => position.game(),
            Checkers::OneSide(game, _) | Checkers::Pips(game, _) => game,
        }
    }

    pub fn position(self) -> Option<Position> {
        if let Checkers::Board(position) = self.checkers { Some(position) } else { None }
    }

    /// The subject's cube, stakes and rules on a board that stands in for its own.
    pub fn situation_on(self, position: Position) -> Situation {
        Situation { cube: self.cube, stakes: self.stakes, ..Situation::money(position) }.under(self.rules)
    }

    /// Both counts, the side on roll first.
    pub fn pips(self) -> Option<[u32; 2]> {
        match self.checkers {
            Checkers::Board(position) => Some(position.pips()),
            Checkers::Pips(_, pips) => Some(pips),
            Checkers::OneSide(..) => None,
        }
    }

    pub fn is_opening(self) -> bool {
        self.position() == Some(Position::start(self.game()))
    }

    /// This subject with the other side about to roll. `None` if only one side is known.
    pub fn turn_passed(self) -> Option<Self> {
        let checkers = match self.checkers {
            Checkers::Board(position) => Checkers::Board(position.flipped()),
            Checkers::Pips(game, [mover, other]) => Checkers::Pips(game, [other, mover]),
            Checkers::OneSide(..) => return None,
        };
        Some(Self {
            checkers,
            cube: self.cube.flipped(),
            stakes: self.stakes.flipped(),
            // Whoever makes the first move has no last roll.
            rules: if self.is_opening() { self.rules } else { self.rules.flipped() },
            dice: None,
            doubled: false,
        })
    }
}
