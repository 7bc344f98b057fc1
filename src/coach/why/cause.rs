//! What sets two plays apart when their chances to win do not.

use engine::Ranked;
use nardy::{Doubling, Situation};

use super::gap::LEVEL;

/// A win is worth 2 with no cube, and seldom more than this with one.
const WORTH_OF_A_WIN: f32 = 4.0;
/// A smaller difference in gammons is not worth a word.
const SOME_GAMMONS: f32 = 0.005;
/// A loss that is so many times the cubeless one owes most of its size to the cube.
const LEVERAGE: f32 = 2.5;
/// Chances to win that are nearer than this are close.
const CLOSE: f32 = 0.02;
/// The least difference that shows in a percentage with one decimal.
const VISIBLE: f32 = 0.001;

/// What makes a play an error, where the chances to win do not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause {
    /// Where they are worth more than the wins, each of which counts as two gammons.
    pub gammons: Option<Gammons>,
    /// The cube, and in a match the score, make much of a small difference.
    pub cube: bool,
    /// The better play wins less often.
    pub wins_less: bool,
}

/// The share after the better play, and after the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gammons {
    Won([f32; 2]),
    Lost([f32; 2]),
}

impl Gammons {
    /// Whether the plays differ by a game in a hundred.
    pub fn are_many(self) -> bool {
        let (Self::Won([best, other]) | Self::Lost([best, other])) = self;
        (best - other).abs() >= 0.01
    }
}

impl Cause {
    /// For two plays, the better first. `None` where the wins explain the loss, or nothing does.
    pub fn of(situation: Situation, plays: [Ranked; 2]) -> Option<Self> {
        let loss = plays[0].equity - plays[1].equity;
        let [best, other] = plays.map(|ranked| ranked.chances);
        let wins = best.win - other.win;
        let won = best.gammon - other.gammon;
        let lost = other.lose_gammon - best.lose_gammon;
        let gammons = if won > lost {
            Gammons::Won([best.gammon, other.gammon])
        } else {
            Gammons::Lost([best.lose_gammon, other.lose_gammon])
        };
        let gammons = (won.max(lost) > (2.0 * wins).max(SOME_GAMMONS)).then_some(gammons);
        let has_cube = situation.doubling != Doubling::Off && !situation.stakes.is_crawford();
        let cube =
            has_cube && loss > LEVERAGE * (best.equity() - other.equity()) && (gammons.is_some() || wins < CLOSE);
        let is_unexplained = loss >= LEVEL.max(WORTH_OF_A_WIN * wins);
        (is_unexplained && (gammons.is_some() || cube)).then_some(Self { gammons, cube, wins_less: wins < -VISIBLE })
    }
}
