//! The evaluation network and the pruning network as they play: trained [`Network`]s rounded to 16-bit integers, which
//! are half the memory to read and twice the numbers to an instruction.

mod blocks;
mod board;
mod eval_net;
#[cfg(feature = "frozen-weights")]
pub mod frozen;
mod pruning_net;

use std::sync::LazyLock;

pub use eval_net::{EvalNet, EvalPass, outcomes_from};
use nardy::Game;
pub use pruning_net::{PRUNING_WIDTH, PruningNet, PruningPass};

use crate::inputs::{BOARD_UNITS, FEATURES};
use crate::network::Network;

/// Each file holds the evaluation network, then the pruning network.
static SHORT_FILE: &[u8] = include_bytes!("../../assets/short.net");
static BACK_GAME_FILE: &[u8] = include_bytes!("../../assets/back-game.net");
static LONG_FILE: &[u8] = include_bytes!("../../assets/long.net");

/// The two networks of one game.
#[derive(Clone, Debug)]
pub struct Weights {
    pub eval_net: EvalNet,
    pub pruning_net: PruningNet,
}

impl Weights {
    /// `None` for networks of the wrong shape.
    pub fn new(eval_net: &Network, pruning_net: &Network) -> Option<Self> {
        let fits = (BOARD_UNITS..=BOARD_UNITS + FEATURES).contains(&eval_net.inputs());
        Some(Self { eval_net: fits.then(|| EvalNet::new(eval_net))?, pruning_net: PruningNet::new(pruning_net)? })
    }

    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        Self::new(&Network::read(&mut bytes)?, &Network::read(&mut bytes)?)
    }

    pub fn embedded(game: Game) -> &'static Self {
        static SHORT: LazyLock<Weights> = LazyLock::new(|| Weights::read(SHORT_FILE).expect("the file is whole"));
        static LONG: LazyLock<Weights> = LazyLock::new(|| Weights::read(LONG_FILE).expect("the file is whole"));
        #[cfg(feature = "frozen-weights")]
        if let Some(frozen) = frozen::weights(game) {
            return frozen;
        }
        if game == Game::Short { &SHORT } else { &LONG }
    }

    /// The networks of short backgammon that were trained further on back games.
    pub fn for_back_games() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::read(BACK_GAME_FILE).expect("the file is whole"));
        #[cfg(feature = "frozen-weights")]
        if let Some(frozen) = frozen::weights(Game::Short) {
            return frozen;
        }
        &WEIGHTS
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use nardy::{Plays, Position};

    use super::*;
    use crate::network::Pass;
    use crate::{Chances, Turn, inputs, self_play};

    /// Each file's networks as they were trained, and some turns with contact.
    fn cases() -> [([Network; 2], Vec<Turn>); 3] {
        [(Game::Short, SHORT_FILE), (Game::Short, BACK_GAME_FILE), (Game::Long, LONG_FILE)].map(|(game, mut file)| {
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
    fn rounding_moves_the_eval_nets_equity_by_thousandths() {
        for ([network, _], turns) in cases() {
            let eval_net = EvalNet::new(&network);
            let mut pass = EvalPass::new(&eval_net, Level::new());
            let mut total = 0.0;
            for &Turn { position, .. } in &turns {
                let exact = Chances::from_outcomes(outcomes_from(unrounded(&network, position), position));
                let miss = (Chances::from_outcomes(pass.outcomes(position)).equity() - exact.equity()).abs();
                assert!(miss < 0.02, "{position:?}");
                total += miss;
            }
            assert!(total / (turns.len() as f32) < 0.004);
        }
    }

    #[test]
    fn the_pruning_net_scores_a_play_as_it_would_the_whole_board_after_it() {
        for ([_, network], turns) in cases() {
            let pruning_net = PruningNet::new(&network).unwrap();
            let mut pass = PruningPass::new(&pruning_net, Level::new());
            for Turn { position, dice, .. } in turns {
                let plays = Plays::default().generate(position, dice).to_vec();
                let scores = plays.iter().zip(pass.scores(position, &plays));
                let offsets: Vec<_> =
                    scores.map(|(play, score)| score - unrounded(&network, play.applied_to(position))[0]).collect();
                // The filter's margin is 3.
                assert!(offsets.iter().all(|offset| (offset - offsets[0]).abs() < 1.0), "{position:?} {offsets:?}");
            }
        }
    }

    #[test]
    fn networks_of_another_shape_are_refused() {
        let [eval_net, pruning_net] =
            [[240, 64, 8], [BOARD_UNITS, PRUNING_WIDTH, 8]].map(|widths| Network::zeroed(&widths));
        assert!(Weights::new(&eval_net, &pruning_net).is_some());
        assert!(Weights::new(&eval_net, &eval_net).is_none());
        assert!(Weights::new(&Network::zeroed(&[100, 64, 8]), &pruning_net).is_none());
    }
}
