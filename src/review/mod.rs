//! A whole match graded: every play and cube decision, each player's rating, and the luck of the dice.

mod form;
mod grading;
mod rating;
mod reviewed;
mod stored;
mod takeaways;
mod turn;
mod withholding;

pub use form::Form;
pub use grading::{review, review_in_parallel};
pub use rating::{Level, Rating, Tally};
pub use reviewed::{GameReview, Placed, Review};
pub use stored::StoredChoice;
pub use takeaways::{Performance, Takeaways};
pub use turn::{CubeReason, GradedTurn};
