//! The integration tests, as one program so that it is linked once.

#[path = "../support/mod.rs"]
mod support;

mod command_line;
mod conversation;
mod counting;
mod editor;
mod engine;
mod faults;
mod following;
mod locales;
mod month;
mod notation;
mod operating;
mod quizzes;
mod reference;
mod table;
mod telegram;
#[cfg(feature = "train")]
mod training;
