//! The integration tests, as one program so that it is linked once.

#[path = "../support/frozen_weights.rs"]
mod frozen_weights;
#[path = "../support/mod.rs"]
mod support;

mod app;
mod buttons;
mod cards;
mod claims;
mod club;
mod coaching;
mod command_line;
mod conversation;
mod counting;
mod delivery;
mod duel;
mod editor;
mod edits;
mod engine;
mod faults;
mod first_steps;
mod following;
mod game;
mod groups;
mod jobs;
mod layers;
mod lessons;
mod locales;
mod messengers;
mod month;
mod notation;
mod on_vk;
mod operating;
mod pictures;
mod quizzes;
mod reasons;
mod records;
mod reference;
mod released;
mod review;
mod rulebook;
mod safe_defaults;
mod scores;
mod steering;
mod table;
mod telegram;
#[cfg(feature = "train")]
mod training;
mod vk;
mod vk_faults;
mod vk_quirks;
