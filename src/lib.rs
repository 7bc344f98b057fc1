//! A Telegram bot that counts pips, advises on the cube and teaches counting, in short backgammon and long nardy.
//!
//! This is an application: its stable interfaces are the chat, the command line and the JSON. [`run`] is its `main`.

mod analysis;
mod chat;
mod cli;
mod follow;
mod game;
mod notation;
mod quiz;
mod render;
mod report;
mod store;
mod telegram;
#[cfg(feature = "train")]
mod train;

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
    open!(analysis, chat, game, notation, quiz, render, report, store, telegram);
}
