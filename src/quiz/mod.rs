//! Making and marking questions, and when to ask them.

mod best_play;
mod distractors;
mod league;
pub mod lessons;
mod making;
pub mod own;
mod question;
mod schedule;
mod secret;
mod series;
mod solution;
mod stored;
mod training;

pub use language::zone::Zone;
pub use league::{Hardest, Mode, Period, Place, ROUND, Standing};
pub use making::{Order, Unfit, about, make};
pub use question::{Kind, Level, Question};
pub use schedule::{Games, Schedule};
pub use secret::Secret;
pub use series::Series;
pub use solution::Solution;
pub use training::{KindStats, Mark, Reminder, Streak, Trainee, TrainingFilter};
