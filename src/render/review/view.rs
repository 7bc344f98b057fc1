//! A review as one reader sees it.

use nardy::Player;

use crate::render::{Language, Style, names, standings, t};
use crate::review::{GradedTurn, Review};
use language::Query;

const SHORT_NAME: usize = 9;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub style: Style,
    pub review: &'a Review,
    /// Which player the reader is, if either and if that is known.
    pub reader: Option<Player>,
}

impl View<'_> {
    pub fn language(self) -> Language {
        self.style.language
    }

    /// The player at the bottom of the board and first in every pair.
    pub fn near(self) -> Player {
        self.reader.unwrap_or(Player::First)
    }

    /// A turn's position from the near player's side, in the reader's numbering.
    pub fn query(self, turn: &GradedTurn) -> Query {
        turn.query_of(self.near()).numbered(self.style.numbering)
    }

    pub fn players(self) -> [Player; 2] {
        [self.near(), self.near().opponent()]
    }

    /// A pair that has the first player first, with the near one first instead.
    pub fn ordered<T: Copy>(self, pair: [T; 2]) -> [T; 2] {
        self.players().map(|player| pair[player.index()])
    }

    /// As the file has it, or else a word for the player.
    pub fn name(self, player: Player) -> String {
        match (self.review.names[player.index()].as_str(), self.reader) {
            ("", Some(reader)) => t!(self.language(), "review-side", mine = player == reader).plain(),
            ("", None) => t!(self.language(), "review-player", number = player.index() + 1).plain(),
            (name, _) => standings::name(name),
        }
    }

    /// Short enough for a board's edge, and for a table within a phone's 34 columns.
    pub fn short_name(self, player: Player) -> String {
        names::shortened(&self.name(player), SHORT_NAME)
    }

    /// The players' names and the score, in letters and digits alone.
    pub fn file_name(self, ending: &str) -> String {
        let names = self.review.names.iter().map(|name| name.replace(|letter: char| !letter.is_alphanumeric(), ""));
        let score = self.review.score().map(|points| points.to_string());
        let parts: Vec<_> = ["pipbot".to_owned()].into_iter().chain(names).chain(score).collect();
        format!("{}.{ending}", parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-"))
    }
}
