//! What is said of a board that was read from a picture.

use nardy::{BAR, Owner, Points, Stakes, Who};
use serde_json::{Value, json};
use vision::{Colour, Error, Layout, Recognition, TurnedCube};

use super::picture::PhotoStyle;
use super::{Doc, Language, names, t};
use crate::follow::PhotoState;
use language::{Query, position_text};

/// What stands above the advice: any doubt first, and then what was taken for granted.
pub fn lead(language: Language, seen: &PhotoState, query: Query, is_sure: bool, is_remembered: bool) -> Doc {
    let doubt = match (is_sure, seen.doubtful().size()) {
        (true, _) => Doc::default(),
        (false, 0) => t!(language, "seen-unsure"),
        (false, _) => t!(language, "seen-unsure-of", points = listed(language, query, seen.doubtful())),
    };
    let homes = if seen.is_sure_of_homes() { Doc::default() } else { t!(language, "seen-unsure-of-homes") };
    Doc::lines([doubt, homes, assumptions(language, seen, query, is_remembered), borne_off(language, query)])
}

/// The game, the sender's side and home, the turn, the cube and the stakes.
pub fn assumptions(language: Language, seen: &PhotoState, query: Query, is_remembered: bool) -> Doc {
    let seat = t!(
        language,
        "seen-seat",
        again = is_remembered,
        game = seen.layout.game.name(),
        colour = colour(language, seen, seen.mine),
        corner = corner(language, seen.layout, seen.mine)
    );
    let mine = query.viewpoint.writer == Who::Mover;
    let turn = match query.subject.dice {
        Some(dice) => t!(language, "seen-roll", mine = mine, dice = names::dice(dice)),
        None => t!(language, "seen-turn", mine = mine),
    };
    let terms = [Some(turn), query.has_cube().then(|| cube(language, query)), Some(stakes(language, query))];
    Doc::lines([seat, Doc::joined(terms.into_iter().flatten(), " ")])
}

fn cube(language: Language, query: Query) -> Doc {
    let cube = query.seen_by_writer().subject.cube;
    let place = match cube.owner() {
        Owner::Center => "centre",
        Owner::Mine => "mine",
        Owner::Theirs => "theirs",
    };
    t!(language, "seen-cube", place = place, value = cube.value())
}

fn stakes(language: Language, query: Query) -> Doc {
    match query.seen_by_writer().subject.stakes {
        Stakes::Money { .. } => t!(language, "seen-money"),
        Stakes::Match(score) => {
            let [mine, theirs] = score.points();
            t!(
                language,
                "seen-score",
                mine = mine,
                theirs = theirs,
                length = score.length(),
                crawford = score.is_crawford()
            )
        }
    }
}

/// A checker that the reader has missed would pass for one borne off, so that is never left unsaid.
fn borne_off(language: Language, query: Query) -> Doc {
    let sides = query.position().map(|position| query.viewpoint.writer.first(position.sides()));
    match sides.map(|sides| sides.map(|side| side.borne_off())) {
        None | Some([0, 0]) => Doc::default(),
        Some([mine, theirs]) => t!(language, "seen-borne-off", mine = mine, theirs = theirs),
    }
}

/// The writer's points, by the numbers on the card.
fn listed(language: Language, query: Query, points: Points) -> Doc {
    Doc::joined(points.map(|point| place(language, query, point)), ", ")
}

fn place(language: Language, query: Query, point: u8) -> Doc {
    t!(language, "seen-place", bar = point == BAR, point = query.number(query.viewpoint.writer, point))
}

pub fn colour(language: Language, seen: &PhotoState, colour: Colour) -> Doc {
    let name = PhotoStyle::of(seen).name(colour == Colour::Dark);
    t!(language, "seen-colour", colour = name.word, disc = name.disc.to_string())
}

fn corner(language: Language, layout: Layout, mine: Colour) -> Doc {
    t!(language, "seen-corner", top = layout.near() != mine, left = layout.is_home_left(mine))
}

pub fn layout_label(language: Language, layout: Layout, mine: Colour) -> Doc {
    t!(language, "key-seen-layout", game = layout.game.name(), corner = corner(language, layout, mine))
}

/// Another reading, by what it has on the points where it differs.
pub fn rival_label(language: Language, seen: &PhotoState, rival: Query, points: Points) -> Doc {
    let photo_style = PhotoStyle::of(seen);
    let [mine, theirs] =
        rival.position().map(|position| rival.viewpoint.writer.first(position.sides())).unwrap_or_default();
    let stack = |point: u8| {
        let across = if point == BAR { BAR } else { rival.game().across(point) };
        let sides = [(mine.on(point), rival.viewpoint.dark), (theirs.on(across), !rival.viewpoint.dark)];
        let held = sides.into_iter().filter(|&(count, _)| count > 0);
        let checkers: String =
            held.map(|(count, is_dark)| format!("{count}{}", photo_style.name(is_dark).disc)).collect();
        t!(
            language,
            "seen-stack",
            place = place(language, rival, point),
            empty = checkers.is_empty(),
            checkers = checkers
        )
    };
    t!(language, "key-seen-rival", stacks = Doc::joined(points.map(stack), ", "))
}

/// An error's code and its message.
pub fn problem(language: Language, error: Error) -> (&'static str, Doc) {
    match error {
        Error::LargeFile => ("too_large", t!(language, "file-too-large", megabytes = vision::LARGEST_FILE >> 20)),
        Error::ManyPixels(most) => ("too_large", t!(language, "seen-many-pixels", megapixels = most)),
        Error::TooCostly => ("too_large", t!(language, "seen-too-costly")),
        Error::UnknownFormat => ("bad_picture", t!(language, "seen-unknown-format")),
        Error::Damaged => ("bad_picture", t!(language, "seen-damaged")),
        Error::NoBoard => ("no_board", t!(language, "seen-no-board")),
        Error::PartOfBoard => ("no_board", t!(language, "seen-part-of-board")),
        Error::NoCheckers => ("no_board", t!(language, "seen-no-checkers")),
    }
}

pub fn json(recognition: &Recognition, seen: &PhotoState, query: Query) -> Value {
    let (top, bottom) = recognition.board.points.split_at(12);
    let dice = recognition.roll.map(|roll| roll.dice);
    let cube = match recognition.cube {
        Some(TurnedCube { value, at }) => json!({"value": value, "at": at}),
        None => json!({"value": 1, "at": "center"}),
    };
    json!({
        "seen": {"top": top, "bottom": bottom, "bar": recognition.board.bar, "dice": dice, "cube": cube},
        "sure": recognition.is_sure(),
        "sure_of_homes": seen.is_sure_of_homes(),
        "game": query.game(),
        "position": query.position().map(position_text),
    })
}
