//! Making and marking questions, and when to ask them.

mod league;
pub mod lessons;
mod making;
pub mod own;
mod question;
mod schedule;
mod slips;
mod solution;
mod training;
pub mod typed;
mod zone;

pub use league::{Mode, Period, ROUND, Standing};
pub use making::{Order, about, make};
pub use question::{Kind, Level, Question};
pub use schedule::{Games, Schedule, ScheduleError};
pub use solution::Solution;
pub use training::{Focus, KindStats, Trainee};
pub use zone::Zone;
