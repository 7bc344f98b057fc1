//! What a coach would point out in a position, as plain data: no words and no I/O.

pub mod block;
pub mod counting;
pub mod cube;
pub mod kind;
pub mod odds;
pub mod plan;
pub mod race_rules;
pub mod rolls;
pub mod shots;
pub mod verdict;
pub mod why;
