//! How far apart two plays are, and why they tie if they do.

use engine::cube::{CubeStates, NoCube};
use engine::{ERROR, Ranked};
use nardy::{Situation, Who};

/// With contact, plays that lose less than this are as good as each other.
pub const LEVEL: f32 = 0.01;
/// A race is valued more exactly, so a smaller loss is real there.
const LEVEL_IN_RACE: f32 = 0.002;
/// An equity this near to a whole point is that of a double and a pass.
const CASH_MARGIN: f32 = 1e-5;
/// An equity this near to a whole point comes of a double and a pass after nearly every reply.
const NEARLY_CASHED: f32 = 0.03;
/// A game that goes any other way less often than this is decided.
const LOST: f32 = 0.005;
/// Level plays whose wins differ by this much make up for it in gammons.
const TRADED_WINS: f32 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// The other play loses so much equity.
    Loss(f32),
    /// The cube all but ties the plays, and the other one loses so much without it.
    /// `casher` is the side that doubles the other out after either play, if that is the cause.
    Cubeless {
        loss: f32,
        casher: Option<Who>,
    },
    /// One play wins more games, and the other makes up for it in gammons.
    Traded,
    /// The game is won or lost after either play.
    Decided,
    Level,
}

impl Gap {
    /// The gap between two plays of a roll, the better first.
    pub fn between(situation: Situation, plays: [Ranked; 2]) -> Self {
        let [best, other] = plays;
        let loss = best.equity - other.equity;
        let has_contact = plays.iter().any(|ranked| ranked.play.applied_to(situation.position).has_contact());
        let least = if has_contact { LEVEL } else { LEVEL_IN_RACE };
        if loss < ERROR && has_cube(situation) {
            let cubeless = cubeless_loss(situation, plays);
            let casher = casher(situation, plays);
            if cubeless > 2.0 * loss && cubeless >= if casher.is_some() { least } else { ERROR } {
                return Self::Cubeless { loss: cubeless, casher };
            }
        }
        if loss >= least {
            Self::Loss(loss)
        } else if plays.iter().all(|ranked| ranked.chances.win.max(ranked.chances.lose()) > 1.0 - LOST) {
            Self::Decided
        } else if (best.chances.win - other.chances.win).abs() >= TRADED_WINS && trades_gammons(plays) {
            Self::Traded
        } else {
            Self::Level
        }
    }

    /// What the other play loses, with the cube or else without it. `None` if the plays are as good as each other.
    pub fn size(self) -> Option<f32> {
        match self {
            Self::Loss(loss) | Self::Cubeless { loss, .. } => Some(loss),
            Self::Traded | Self::Decided | Self::Level => None,
        }
    }
}

/// What the second play loses if the game is played out with no more doubling.
pub fn cubeless_loss(situation: Situation, plays: [Ranked; 2]) -> f32 {
    let cube_states = CubeStates::of(situation);
    let [best, other] = plays.map(|ranked| cube_states.normalised(cube_states.played_out(ranked.chances)[0]));
    best - other
}

/// What a play that the cube ties with the `best` gains without the cube, if that is as much as an error.
pub fn gain_without_cube(situation: Situation, best: Ranked, other: Ranked) -> Option<f32> {
    if other.depth < best.depth || Gap::between(situation, [best, other]).size().is_some() {
        return None;
    }
    Gap::between(situation, [other, best]).size().filter(|&gain| gain >= ERROR)
}

/// Whether the opponent doubles after a play, and the mover has to pass.
pub fn is_cashed(ranked: &Ranked) -> bool {
    (ranked.equity + 1.0).abs() < CASH_MARGIN && ranked.chances.win > 0.001
}

/// What a play would lose if the double did not come, where that double is a pass after either play.
pub fn loss_if_not_doubled(best: &Ranked, made: &Ranked) -> Option<f32> {
    (is_cashed(best) && is_cashed(made)).then(|| best.chances.equity() - made.chances.equity())
}

fn has_cube(situation: Situation) -> bool {
    NoCube::of(situation).is_none() || NoCube::of(situation.flipped()).is_none()
}

fn casher(situation: Situation, plays: [Ranked; 2]) -> Option<Who> {
    let mover_cashes = plays.iter().all(|ranked| (ranked.equity - 1.0).abs() < NEARLY_CASHED);
    let other_cashes = plays.iter().all(|ranked| ranked.equity < CASH_MARGIN - 1.0);
    if mover_cashes && NoCube::of(situation).is_none() {
        Some(Who::Mover)
    } else if other_cashes && NoCube::of(situation.flipped()).is_none() {
        Some(Who::Other)
    } else {
        None
    }
}

/// Whether the play that wins less often does better in gammons.
fn trades_gammons(plays: [Ranked; 2]) -> bool {
    let [best, other] = plays.map(|ranked| ranked.chances);
    let gammons = best.equity() - other.equity() - 2.0 * (best.win - other.win);
    gammons * (best.win - other.win) < 0.0
}
