//! What a block costs the side behind it, by the method of N. Akhundov's handbook of long nardy.

mod points;
mod siege;
mod study;
#[cfg(feature = "train")]
pub mod table;
mod what_if;

pub use points::{Block, Mobility};
pub use siege::Siege;
pub use study::{Study, Tip};
pub use what_if::{Change, WhatIf};
