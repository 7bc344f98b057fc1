//! The judge and the scout as they play: trained [`Network`]s rounded to 16-bit integers, which are half the memory
//! to read and twice the numbers to an instruction.

mod blocks;
mod board;
mod judge;
mod scout;

use std::sync::LazyLock;

pub use judge::{Judge, Judging, outcomes_from};
use nardy::Game;
pub use scout::{SCOUT_WIDTH, Scout, Scouting};

use crate::inputs::{BOARD_UNITS, FEATURES};
use crate::network::Network;

/// Each file holds the judge, then the scout.
static SHORT_FILE: &[u8] = include_bytes!("../../assets/short.net");
static LONG_FILE: &[u8] = include_bytes!("../../assets/long.net");

/// As trained, the short judge is surer of the likeliest outcome than other engines are, and so rates gammons lower.
/// This share of its scores agrees best with GNU Backgammon.
const SHORT_CONFIDENCE: f32 = 0.975;

/// The two networks of one game.
#[derive(Clone, Debug)]
pub struct Weights {
    pub judge: Judge,
    pub scout: Scout,
}

impl Weights {
    /// `None` for networks of the wrong shape.
    pub fn new(judge: &Network, scout: &Network) -> Option<Self> {
        let fits = (BOARD_UNITS..=BOARD_UNITS + FEATURES).contains(&judge.inputs());
        Some(Self { judge: fits.then(|| Judge::new(judge))?, scout: Scout::new(scout)? })
    }

    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        Self::new(&Network::read(&mut bytes)?, &Network::read(&mut bytes)?)
    }

    pub fn embedded(game: Game) -> &'static Self {
        static SHORT: LazyLock<Weights> = LazyLock::new(|| Weights::shipped(SHORT_FILE, SHORT_CONFIDENCE));
        static LONG: LazyLock<Weights> = LazyLock::new(|| Weights::shipped(LONG_FILE, 1.0));
        if game == Game::Short { &SHORT } else { &LONG }
    }

    fn shipped(file: &[u8], confidence: f32) -> Self {
        let mut weights = Self::read(file).expect("the embedded weights are whole");
        weights.judge.confidence = confidence;
        weights
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use nardy::{Plays, Position};

    use super::*;
    use crate::network::Pass;
    use crate::{Chances, Turn, inputs, self_play};

    /// Each game's networks as they were trained, and some turns with contact.
    fn cases() -> [([Network; 2], Vec<Turn>); 2] {
        [(Game::Short, SHORT_FILE), (Game::Long, LONG_FILE)].map(|(game, mut file)| {
            let mut random = fastrand::Rng::with_seed(1);
            let turns = (0..6).flat_map(|_| self_play(game, &mut random)).filter(|turn| turn.position.has_contact());
            (std::array::from_fn(|_| Network::read(&mut file).unwrap()), turns.collect())
        })
    }

    fn unrounded(network: &Network, position: Position) -> [f32; 6] {
        let mut pass = Pass::default();
        inputs::position(position, network.inputs(), pass.input());
        network.run(&mut pass);
        std::array::from_fn(|output| pass.output(output))
    }

    #[test]
    fn rounding_moves_the_judges_equity_by_thousandths() {
        for ([network, _], turns) in cases() {
            let judge = Judge::new(&network);
            let mut judging = Judging::new(&judge, Level::new());
            let mut total = 0.0;
            for &Turn { position, .. } in &turns {
                let exact = Chances::from_outcomes(outcomes_from(unrounded(&network, position), position));
                let miss = (Chances::from_outcomes(judging.outcomes(position)).equity() - exact.equity()).abs();
                assert!(miss < 0.02, "{position:?}");
                total += miss;
            }
            assert!(total / (turns.len() as f32) < 0.004);
        }
    }

    #[test]
    fn the_scout_scores_a_play_as_it_would_the_whole_board_after_it() {
        for ([_, network], turns) in cases() {
            let scout = Scout::new(&network).unwrap();
            let mut scouting = Scouting::new(&scout, Level::new());
            let mut misses = Vec::new();
            for Turn { position, dice, .. } in turns {
                let plays = Plays::default().generate(position, dice).to_vec();
                let scores = plays.iter().zip(scouting.scores(position, &plays));
                let offsets: Vec<_> =
                    scores.map(|(play, score)| score - unrounded(&network, play.applied_to(position))[0]).collect();
                misses.extend(offsets.windows(2).map(|pair| (pair[0] - pair[1]).abs()));
            }
            // Long nardy's scout has large weights, so rounding moves it most. The sieve's margin is 3.
            assert!(misses.iter().all(|&miss| miss < 2.0));
            assert!(misses.iter().sum::<f32>() / (misses.len() as f32) < 0.3);
        }
    }

    #[test]
    fn networks_of_another_shape_are_refused() {
        let [judge, scout] = [[240, 64, 8], [BOARD_UNITS, SCOUT_WIDTH, 8]].map(|widths| Network::zeroed(&widths));
        assert!(Weights::new(&judge, &scout).is_some());
        assert!(Weights::new(&judge, &judge).is_none());
        assert!(Weights::new(&Network::zeroed(&[100, 64, 8]), &scout).is_none());
    }
}
