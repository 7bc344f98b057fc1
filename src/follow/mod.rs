//! A game that a person reports turn by turn. The writer is always [`nardy::Player::First`].

mod followed;
mod log;
mod seen;
mod stored;
mod turn;

pub use followed::{Followed, same_turn};
pub use log::begun;
pub use seen::PhotoState;
pub use turn::{Ending, MISTAKE, Refusal, Step, Turn, can_move};
