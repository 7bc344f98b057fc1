//! The rules that players agree on beyond the game and the stakes.

use super::{Game, Stakes, Who};

/// How the cube is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Doubling {
    #[default]
    Usual,
    /// A double in money play may be beavered.
    Beavers,
    /// There is no cube.
    Off,
}

/// Long nardy's house rules for the end of a game. The default is the federation's: neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Finish {
    /// A марс with a checker still in the first quarter is worth 3.
    pub koks: bool,
    /// The side that moved second, if it may answer the other's last roll and draw by bearing off too.
    pub last_roll: Option<Who>,
}

impl Finish {
    pub const USUAL: Self = Self { koks: false, last_roll: None };

    /// The rules as the other side sees them.
    #[inline]
    pub fn flipped(self) -> Self {
        Self { last_roll: self.last_roll.map(Who::flipped), ..self }
    }
}

/// All the agreed rules, as the side on roll sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub doubling: Doubling,
    pub finish: Finish,
}

impl Rules {
    /// As a chat or a match has them, before it is known who moves first. Beavers need a cube.
    pub fn agreed(has_cube: bool, beavers: bool, draws: bool, koks: bool) -> Self {
        let with_cube = if beavers { Doubling::Beavers } else { Doubling::Usual };
        let finish = Finish { koks, last_roll: draws.then_some(Who::Other) };
        Self { doubling: if has_cube { with_cube } else { Doubling::Off }, finish }
    }

    pub fn flipped(self) -> Self {
        Self { finish: self.finish.flipped(), ..self }
    }

    /// Without those that have no meaning in `game` at these `stakes`.
    pub fn fitting(self, game: Game, stakes: Stakes) -> Self {
        let is_barred = self.doubling == Doubling::Beavers && stakes.score().is_some();
        Self {
            doubling: if is_barred { Doubling::Usual } else { self.doubling },
            finish: if game == Game::Long { self.finish } else { Finish::USUAL },
        }
    }
}
