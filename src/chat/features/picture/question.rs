//! What a picture and its caption ask together.

use language::{Defaults, Query, Question, Reading};
use nardy::Game;
use vision::Recognition;

use crate::follow::PhotoState;

pub struct Asked {
    pub seen: PhotoState,
    /// The position before any roll that the picture shows.
    pub reading: Reading,
    pub is_caption_read: bool,
    /// Whether the caption says whose turn it is, which overrules the place of the dice.
    names_turn: bool,
}

impl Asked {
    /// `last` is the sender's previous picture. There is no answer if no layout makes the checkers legal.
    pub fn new(
        recognition: &Recognition,
        caption: &str,
        defaults: Defaults,
        last: Option<&PhotoState>,
    ) -> Option<Self> {
        let guess = |games: &[Game]| PhotoState::guess(recognition, games, defaults.game, last);
        // A caption that names a game fits only that one.
        let choices: [&[Game]; 3] = [&Game::BOTH, &[Game::Short], &[Game::Long]];
        choices.into_iter().find_map(|games| Self::captioned(&guess(games)?, caption, defaults)).or_else(|| {
            let seen = guess(&Game::BOTH)?;
            let reading = seen.query()?.numbered(defaults.numbering).playing_by(defaults.rules).into();
            Some(Self { seen, reading, is_caption_read: false, names_turn: false })
        })
    }

    fn captioned(seen: &PhotoState, caption: &str, defaults: Defaults) -> Option<Self> {
        let read = |query: Query| language::caption(caption, query.playing_by(defaults.rules)).ok();
        let plain = seen.query()?.numbered(defaults.numbering);
        let reading = read(plain)?;
        let names_turn = read(plain.turn_passed())
            .is_some_and(|other| other.query.viewpoint.writer == reading.query.viewpoint.writer);
        Some(Self { seen: seen.set_as(reading.query, seen.layout)?, reading, is_caption_read: true, names_turn })
    }

    /// Adds the picture's roll, unless the caption gives another or asks about the moment before it.
    pub fn add_roll(&mut self, recognition: &Recognition) {
        let Some(roll) = recognition.roll else { return };
        let query = self.reading.query;
        let is_before_roll =
            matches!(self.reading.question, Some(Question::Double | Question::Take | Question::Chances));
        if query.subject.dice.is_some() || query.subject.doubled || is_before_roll {
            return;
        }
        self.reading.query =
            if self.names_turn { query.with_dice(Some(roll.dice)) } else { self.seen.with_roll(query, roll) };
    }
}
