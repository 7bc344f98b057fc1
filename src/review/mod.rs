//! A whole match graded: every play and cube decision, each player's rating, and the luck of the dice.

mod form;
mod making;
mod rating;
mod reviewed;
mod takeaways;
mod turn;

pub use form::Form;
pub use making::{review, review_in_parallel};
pub use rating::{Level, Rating, Tally};
pub use reviewed::{GameReview, Placed, Review};
pub use takeaways::{Performance, Takeaways};
pub use turn::{Deed, Turn};
