//! What people ask of each feature: the typed arguments of its intents.

pub mod counting;
pub mod game;
pub mod odds;
pub mod quiz;
pub mod zone;
