//! The two-column text that Jellyfish began and every site writes in its own way.

mod read;
mod row;
mod turn;
mod write;

pub use read::{looks_like, read};
pub use write::write;

/// The `Site` tag of the files that pipbot writes.
const SITE: &str = "pipbot";
