//! What people ask of each feature: the typed arguments of its intents, and the reading of them.

pub mod answers;
pub mod attachment;
pub mod counting;
pub mod game;
pub mod glossary;
pub(crate) mod landing;
mod names;
pub mod odds;
pub mod queue;
pub mod quiz;
pub mod results;
pub mod review;
pub mod rulebook;
pub mod schedule;
pub(crate) mod score;
pub mod settings;
pub mod show;
pub mod steering;
pub mod training;
pub mod why;
pub mod zone;
