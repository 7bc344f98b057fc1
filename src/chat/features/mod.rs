//! One file or folder for each thing that a person can ask for. No feature imports another: what they share is a
//! service, and one that has another go on returns a [`Next`](crate::chat::core::Next).

pub mod app;
pub mod choose;
pub mod club;
pub mod daily;
pub mod editor;
pub mod fix;
pub mod forget;
pub mod game;
pub mod glossary;
pub mod help;
mod jobs;
pub mod landing;
pub mod learn;
mod more;
pub mod numbering;
pub mod picture;
pub mod play;
pub mod position;
pub mod quiz;
pub mod rating;
pub mod reminder;
pub mod result;
pub mod review;
mod rollout;
pub mod rulebook;
pub mod score;
pub mod settings;
pub mod shots;
pub mod start;
pub mod stats;
pub mod top;
pub mod train;
pub mod vote;
pub mod why;

use crate::chat::core::Feature;

/// In the order of the help, and of the buttons under a position.
pub static ALL: &[Feature] = &[
    position::FEATURE,
    picture::FEATURE,
    why::FEATURE,
    shots::FEATURE,
    score::FEATURE,
    game::FEATURE,
    play::FEATURE,
    review::FEATURE,
    rollout::FEATURE,
    fix::FEATURE,
    app::FEATURE,
    editor::FEATURE,
    rulebook::FEATURE,
    learn::FEATURE,
    train::FEATURE,
    quiz::FEATURE,
    glossary::FEATURE,
    stats::FEATURE,
    reminder::FEATURE,
    daily::FEATURE,
    club::FEATURE,
    top::FEATURE,
    result::FEATURE,
    rating::FEATURE,
    vote::FEATURE,
    settings::FEATURE,
    numbering::FEATURE,
    help::FEATURE,
    start::FEATURE,
    more::FEATURE,
    forget::FEATURE,
    choose::FEATURE,
    jobs::FEATURE,
];
