//! Positions without contact: true chances and wastage.

mod exact;
mod home;
mod home_layout;
mod margin;
mod ordinary;
pub mod rolls;
pub mod runner;
mod search;
mod wastage;

pub use margin::Margin;
pub use ordinary::ordinary_race;
pub(super) use search::mean_of_rolls;
pub use search::{assess, efficiency, estimate, look_ahead};
pub use wastage::{Waste, effective_pips};
