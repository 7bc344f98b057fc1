//! One file or folder a feature.

pub mod analyse;
pub mod choose;
pub mod club;
pub mod daily;
pub mod editor;
pub mod export;
pub mod fix;
pub mod forget;
pub mod game;
pub mod glossary;
pub mod help;
mod jobs;
pub mod last_roll;
pub mod learn;
pub mod picture;
pub mod play;
pub mod quiz;
pub mod reminder;
pub mod review;
mod rollout;
pub mod settings;
pub mod shots;
pub mod stats;
pub mod top;
pub mod train;
pub mod why;

/// In the order of the menu, of the help, and of the keys under a position.
pub static ALL: &[super::Feature] = &[
    analyse::FEATURE,
    picture::FEATURE,
    why::FEATURE,
    shots::FEATURE,
    last_roll::FEATURE,
    game::FEATURE,
    play::FEATURE,
    review::FEATURE,
    rollout::FEATURE,
    fix::FEATURE,
    editor::FEATURE,
    train::FEATURE,
    quiz::FEATURE,
    learn::FEATURE,
    glossary::FEATURE,
    stats::FEATURE,
    reminder::FEATURE,
    daily::FEATURE,
    club::FEATURE,
    top::FEATURE,
    export::FEATURE,
    settings::FEATURE,
    help::FEATURE,
    forget::FEATURE,
    choose::FEATURE,
    jobs::FEATURE,
];
