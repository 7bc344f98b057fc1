//! `pipbot train`: making the networks and measuring them. A developer's tool, so it speaks English only.

mod blend;
mod card_error;
mod duel;
mod examples;
mod house;
mod learner;
mod memory;
mod optimiser;
mod race;
mod run;
mod selfplay;
mod starts;

use std::io;
use std::path::{Path, PathBuf};

use nardy::Game;

use crate::Depth;
use crate::network::{LANE, MAX_WIDTH, Network};
use crate::quantized::Weights;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Train the one-sided race network
    Race(run::Run),
    /// Train a game's networks by self-play
    SelfPlay {
        #[arg(value_parser = game)]
        game: Game,
        #[command(flatten)]
        run: run::Run,
        #[command(flatten)]
        options: selfplay::Options,
    },
    /// Average a trained evaluation network with the one that it was trained from
    Blend(blend::Blend),
    /// Play two weight files against each other
    Match {
        #[arg(value_parser = game)]
        game: Game,
        first: PathBuf,
        second: PathBuf,
        /// Pairs of games with the same dice
        #[arg(long, default_value_t = 1000)]
        pairs: u64,
        /// The first player's look-ahead, in plies or `default`; the second has none
        #[arg(long, default_value = "0", value_parser = depth)]
        depth: Depth,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Measure how many of the embedded long nardy engine's games end in марс, in кокс and in a draw
    MarsRate {
        #[arg(long, default_value_t = 20_000)]
        games: u64,
    },
    /// Fit the shares of draws and of кокс in long nardy, and print them for `assets/house.txt`
    House {
        #[arg(long, default_value_t = 120_000)]
        games: u64,
    },
    /// Compare the chances of a draw and of a кокс on the card with games played to the end
    HouseError {
        #[arg(long, default_value_t = 60)]
        positions: u64,
        /// Games from each position
        #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
        games: u32,
    },
    /// Compare the figures on the card with rollouts, by kind of position
    CardError {
        #[arg(value_parser = game)]
        game: Game,
        /// Positions of each kind
        #[arg(long, default_value_t = 60)]
        positions: u64,
        /// The card's look-ahead, in plies or `default`
        #[arg(long, default_value = "default", value_parser = depth)]
        depth: Depth,
        /// Games in each rollout
        #[arg(long, default_value_t = 144)]
        games: usize,
    },
}

fn game(name: &str) -> Result<Game, &'static str> {
    Game::BOTH.into_iter().find(|game| game.name() == name).ok_or("short or long")
}

fn depth(text: &str) -> Result<Depth, std::num::ParseIntError> {
    if text == "default" { Ok(Depth::Full) } else { text.parse().map(Depth::Plies) }
}

fn weights(path: &Path) -> io::Result<Weights> {
    Weights::read(&run::read(path)?).ok_or_else(|| io::Error::other(format!("{} holds no weights", path.display())))
}

impl Command {
    /// Runs on all cores, or on `RAYON_NUM_THREADS` of them.
    pub fn run(self) -> io::Result<()> {
        // Inside the pool, handing out a batch wakes no other thread than those that work on it.
        rayon::scope(|_| self.run_in_pool())
    }

    fn run_in_pool(self) -> io::Result<()> {
        match self {
            Self::Race(run) => run.teach(&mut race::Race::default())?,
            Self::SelfPlay { game, run, options } => {
                if !Network::can_have(&options.hidden) {
                    return Err(io::Error::other(format!(
                        "--hidden takes up to three multiples of {LANE}, up to {MAX_WIDTH}"
                    )));
                }
                run.teach(&mut selfplay::SelfPlay::new(game, options))?;
            }
            Self::Blend(blend) => blend.run()?,
            Self::Match { game, first, second, pairs, depth, seed } => {
                let first = weights(&first)?;
                let second = weights(&second)?;
                let players = [(&first, depth), (&second, Depth::Plies(0))]
                    .map(|(weights, depth)| duel::Player { weights, depth });
                println!("the first player wins {} points a game", duel::duel(game, &players, pairs, seed));
            }
            Self::MarsRate { games } => print!("{}", duel::endings(games)),
            Self::House { games } => print!("{}", house::fit(games)),
            Self::HouseError { positions, games } => print!("{}", house::check(positions, games)),
            Self::CardError { game, positions, depth, games } => {
                print!("{}", card_error::table(game, positions, games, depth));
            }
        }
        Ok(())
    }
}
