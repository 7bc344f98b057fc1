//! Ways to count a side in one's head. A step holds its arithmetic as data, and its value is that arithmetic done.

mod cluster;
mod count;
mod effort;
mod figures;
mod glances;
mod method;
mod step;
mod whole_board;

pub use count::Count;
pub use method::{Method, Route};
pub use step::{Figure, Slide, Step, Technique, Term};
pub use whole_board::{Quadrants, Zones};
