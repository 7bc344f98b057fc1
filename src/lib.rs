//! A Telegram and VK bot that counts pips, advises on the cube and teaches counting, in backgammon and long nardy.
//!
//! This is an application: its stable interfaces are the chat, the command line and the JSON. [`run`] is its `main`.

mod chat;
mod cli;
mod coach;
mod follow;
#[cfg(test)]
#[path = "../tests/support/frozen_weights.rs"]
mod frozen_weights;
mod game;
mod picture_reader;
mod platform;
mod quiz;
mod rating;
mod records;
mod render;
mod report;
mod review;
mod runtime;
mod store;
mod stored;
mod text;
mod web;

pub use cli::run;

/// The modules, for this package's own tests, benchmarks and fuzz targets. Not a stable API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($name:ident),*) => {$(
            pub mod $name {
                pub use crate::$name::*;
            }
        )*};
    }
    open!(
        chat,
        coach,
        follow,
        game,
        picture_reader,
        platform,
        quiz,
        rating,
        records,
        render,
        report,
        review,
        runtime,
        store
    );
}
