//! Data to words and to pictures.

pub mod ballot;
pub mod block;
pub mod card;
pub mod club;
pub mod counting;
pub mod cube;
pub mod doc;
pub mod editor;
pub mod errors;
mod examples;
pub mod following;
pub mod game;
pub mod html;
pub mod json;
mod language;
pub mod lessons;
pub mod names;
pub mod numbering;
pub mod page_texts;
pub mod picture;
pub mod plan;
pub mod plays;
pub mod quiz;
pub mod race;
pub mod ratings;
mod reasons;
pub mod review;
pub mod rollout;
pub mod rulebook;
pub mod rules;
pub mod score;
pub mod seen;
pub mod shots;
pub mod standings;
mod template;
pub mod training;
pub mod why;

pub use doc::Doc;
pub(crate) use language::t;
pub use language::{Argument, Language, is_key};
pub use picture::Picture;

use nardy::Who;

use ::language::{Numbering, Query};

/// How a chat likes its answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub language: Language,
    pub home_left: bool,
    /// A query that the bot makes itself takes this by [`Query::numbered`]. A typed one keeps the numbering of its text.
    pub numbering: Numbering,
    /// The card gives the counts and no advice.
    pub counts_only: bool,
    /// The chat plays with no cube, so a picture has none in the centre and the card need not say so.
    pub hide_cube: bool,
    /// Of the picture that the position was read from.
    pub photo_style: Option<picture::PhotoStyle>,
}

/// One answer.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: Doc,
    pub picture: Option<Picture>,
}

impl From<Doc> for Page {
    fn from(text: Doc) -> Self {
        Self { text, picture: None }
    }
}

/// The template selector for a side: `me` for the writer, `them` for the opponent.
fn person(query: Query, who: Who) -> &'static str {
    if who == query.viewpoint.writer { "me" } else { "them" }
}
