//! A position in, plain data out: no words and no I/O.

pub mod block;
mod chances;
pub mod counting;
pub mod cube;
pub mod engine;
pub mod inputs;
pub mod network;
pub mod race;
pub mod verdict;

pub use chances::Chances;
