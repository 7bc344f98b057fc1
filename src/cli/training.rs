//! `pipbot train`. A developer's tool, so it speaks English only.

use std::io::{self, Write};

use engine::Depth;
use fastrand::Rng;
use nardy::{Dice, Game, Position, Situation};

use crate::coach::block::table::block_table;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Engine(engine::train::Command),
    /// Print the table for the lesson on blocks, to be saved as assets/block-table.txt
    BlockTable {
        /// Games in each rollout
        #[arg(long, default_value_t = 216)]
        games: usize,
    },
    /// Print positions from games of long nardy, for crates/language/training/habits.py
    LongGames {
        #[arg(long, default_value_t = 150_000)]
        positions: usize,
    },
}

impl Command {
    pub fn run(self) -> io::Result<()> {
        match self {
            Self::Engine(command) => command.run()?,
            Self::BlockTable { games } => print!("{}", block_table(games)),
            Self::LongGames { positions } => print_long_games(positions)?,
        }
        Ok(())
    }
}

/// Prints about half of the positions of each game, until none is `left` to print. In most games some plays are careless, and in some as random as a
/// novice's.
fn print_long_games(mut left: usize) -> io::Result<()> {
    let mut random = Rng::with_seed(1);
    let mut output = io::BufWriter::new(io::stdout().lock());
    let players = [(0.0, 1), (0.1, 6), (0.3, 6), (0.6, 6), (0.8, usize::MAX)];
    for &(carelessness, choices) in players.iter().cycle() {
        let mut position = Position::start(Game::Long);
        while !position.is_over() {
            if left == 0 {
                return output.flush();
            }
            if random.bool() {
                left -= 1;
                writeln!(output, "{}", language::position_text(position))?;
            }
            let plays = engine::rank_plays(Situation::money(position), Dice::nth(random.usize(..36)), Depth::Plies(0));
            let choices = if random.f32() < carelessness { choices } else { 1 };
            let chosen = random.choice(&plays[..choices.min(plays.len())]);
            position = chosen.map_or(position, |chosen| chosen.play.applied_to(position)).flipped();
        }
    }
    Ok(())
}
