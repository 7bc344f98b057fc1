//! A game that a person reports turn by turn. The writer is always [`nardy::Player::First`].

mod followed;
mod seen;
mod transcript;
mod turn;

pub use followed::{Followed, same_turn};
pub use seen::Seen;
pub use turn::{Deed, Ending, MISTAKE, Refusal, Step, Turn, can_move};
