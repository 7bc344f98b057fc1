//! Making and marking questions, and when to ask them.

pub mod ballot;
mod best_play;
mod distractors;
pub mod examples;
mod league;
pub mod lessons;
mod making;
pub mod own;
pub mod path;
mod question;
pub mod rulebook;
mod schedule;
mod secret;
mod series;
mod solution;
mod stored;
mod training;
mod verdict;

pub use language::zone::Zone;
pub use league::{Hardest, Mode, Period, Place, ROUND, Standing};
pub use making::{Order, Unfit, about, make};
pub use question::{Kind, Level, Question};
pub use schedule::{Games, Schedule};
pub use secret::{Secret, have_same_checkers};
pub use series::Series;
pub use solution::Solution;
pub use training::{KindStats, Mark, Reminder, Streak, Trainee, TrainingFilter};
pub use verdict::CubeVerdict;
