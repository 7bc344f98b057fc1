//! `pipbot train`. A developer's tool, so it speaks English only.

use std::io;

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
}

impl Command {
    pub fn run(self) -> io::Result<()> {
        match self {
            Self::Engine(command) => command.run()?,
            Self::BlockTable { games } => print!("{}", block_table(games)),
        }
        Ok(())
    }
}
