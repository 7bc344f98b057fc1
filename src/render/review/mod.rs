//! A reviewed match: its summary, its mistakes, its page and its JSON.

pub mod form;
pub mod json;
pub mod page;
pub mod problems;
mod sprites;
mod stops;
pub mod summary;
pub mod turn;
mod view;

pub use view::View;
