//! What a coach would point out in a position, as plain data: no words and no I/O.

pub mod block;
pub mod counting;
pub mod race_rules;
pub mod verdict;
