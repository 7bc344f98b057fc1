//! Saying which numbering a text was read in, and asking where that is not clear.

use nardy::{Game, Point, Who};

use super::picture::{Board, titled_boards};
use super::{Doc, Language, Page, Style, t};
use language::play::Separators;
use language::{Defaults, Numbering, Query, position_text};

/// «по доске», with a few words on what that means in this game.
pub fn described(language: Language, numbering: Numbering, game: Game) -> Doc {
    let name = t!(language, "numbering-name", numbering = numbering.name());
    let kind = if numbering == Numbering::SharedFromOpponent { "theirs" } else { numbering.name() };
    match game {
        Game::Long => t!(language, "numbering-in-long", name = name, numbering = kind),
        Game::Short => t!(language, "numbering-in-short", name = name, numbering = kind),
    }
}

/// Says that a position or a play was not read in the numbering that was expected.
pub fn taken(language: Language, numbering: Numbering, game: Game) -> Doc {
    t!(language, "numbering-taken", numbering = described(language, numbering, game))
}

/// The warning for somebody who cannot be asked: how `query` was read, and what else it may be.
pub fn doubt(language: Language, query: Query, others: &[Query]) -> Doc {
    let other = |other: &Query| {
        t!(
            language,
            "numbering-other",
            name = t!(language, "numbering-name", numbering = other.viewpoint.numbering.name()),
            position = other.seen_by_writer().position().map_or_else(|| other.to_string(), position_text)
        )
    };
    let lead =
        t!(language, "numbering-doubt", numbering = described(language, query.viewpoint.numbering, query.game()));
    Doc::joined([lead].into_iter().chain(others.iter().map(other)), " ")
}

/// A line under the help's examples, which are in each side's own numbering: the chat's numbering if that is another,
/// or else the choice of numberings in long nardy.
pub fn in_help(language: Language, Defaults { game, numbering, .. }: Defaults) -> Doc {
    match (numbering.fitting(game), game) {
        (Numbering::Own, Game::Short) => Doc::default(),
        (Numbering::Own, Game::Long) => t!(language, "numbering-help-others"),
        (numbering, _) => t!(language, "numbering-help-chosen", numbering = described(language, numbering, game)),
    }
}

/// Explains the picture's outer row of numbers, unless both sides use the same ones.
pub fn outer_row(language: Language, query: Query) -> Doc {
    if query.viewpoint.numbering.is_common(query.game()) { Doc::default() } else { t!(language, "numbering-outer-row") }
}

/// The label of a reading, on its board and on its button.
pub fn label(language: Language, place: usize, query: Query) -> Doc {
    let name = t!(language, "numbering-name", numbering = query.viewpoint.numbering.name());
    t!(
        language,
        "numbering-label",
        place = place,
        name = name,
        theirs = query.viewpoint.numbering == Numbering::SharedFromOpponent
    )
}

/// Asks which of some readings was meant, with the board of each.
pub fn question(style: Style, readings: &[Query]) -> Page {
    let language = style.language;
    let placed = || readings.iter().copied().zip(1_usize..);
    let line = |(query, place): (Query, usize)| {
        t!(
            language,
            "numbering-reading",
            place = place,
            numbering = described(language, query.viewpoint.numbering, query.game())
        )
    };
    let board = |(query, place)| Some((label(language, place, query).plain(), Board::new(style, query).picture()?));
    let lines = [t!(language, "numbering-question")].into_iter().chain(placed().map(line));
    Page {
        text: Doc::paragraphs([Doc::lines(lines), t!(language, "numbering-question-hint")]),
        picture: Some(titled_boards(&placed().filter_map(board).collect::<Vec<_>>())),
    }
}

/// An example of a play by the side on roll, whose checkers each go between two of its own points.
pub fn example(query: Query, moves: &[[Point; 2]]) -> String {
    let Separators { joint, between } = Separators::of(query);
    let written = moves.iter().map(|ends| ends.map(|point| query.number(Who::Mover, point).to_string()).join(joint));
    written.collect::<Vec<_>>().join(between)
}
