//! What several features share. A service may use other services, but never in a circle, and never a feature.

pub mod analyse;
pub mod app;
mod card_buttons;
pub mod cards;
pub mod choices;
pub mod drills;
pub mod duels;
pub mod first_steps;
pub mod fold;
pub mod hand_over;
pub mod jobs;
pub mod league;
pub mod links;
pub mod matches;
pub mod members;
pub mod misreadings;
pub mod news;
pub mod positions;
pub mod quizzes;
pub mod ratings;
pub mod reviews;
pub mod schedule;
pub mod secrets;
pub mod series;
pub mod terms;
pub mod voting;
