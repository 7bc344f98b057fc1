//! Why a file cannot be reviewed, or not to its end.

use crate::records::{self, Break, Caveat, Error, Fault, Limit, Place};
use crate::render::{Doc, Language, t};

pub fn error(language: Language, error: &Error) -> Doc {
    match error {
        Error::NotAMatch => t!(language, "record-not-a-match"),
        Error::TooLarge(limit) => {
            let (what, most) = match limit {
                Limit::Bytes => ("bytes", records::MAX_BYTES >> 20),
                Limit::Unpacked => ("unpacked", records::MAX_UNPACKED >> 20),
                Limit::Dictionary => ("dictionary", records::MAX_DICTIONARY >> 20),
                Limit::Games => ("games", records::MAX_GAMES),
                Limit::Turns => ("turns", records::MAX_TURNS),
                Limit::Matches => ("matches", records::MAX_MATCHES),
            };
            t!(language, "record-too-large", what = what, most = most)
        }
        Error::Variant(name) => t!(language, "record-variant", name = name.as_str()),
        Error::NoLength => t!(language, "record-no-length"),
        Error::Damaged => t!(language, "record-damaged"),
        Error::UnknownPacking => t!(language, "record-unknown-packing"),
        Error::NoMoves => t!(language, "record-no-moves"),
        Error::Broken(broken) => {
            t!(language, "record-broken", place = place(language, broken), fault = fault(language, broken))
        }
    }
}

/// The error of one file among several, with its name.
pub fn in_file(language: Language, name: &str, problem: &Error) -> Doc {
    t!(language, "record-in-file", name = name, problem = error(language, problem))
}

/// A caveat's code in JSON, and its words.
pub fn caveat(language: Language, caveat: Caveat) -> (&'static str, Doc) {
    match caveat {
        Caveat::AssumedMoney => ("assumed_money", t!(language, "record-assumed-money")),
        Caveat::AssumedNoCube => ("assumed_no_cube", t!(language, "record-assumed-no-cube")),
        Caveat::AssumedCube => ("assumed_cube", t!(language, "record-assumed-cube")),
        Caveat::CommentsCut => {
            ("comments_cut", t!(language, "record-comments-cut", most = records::MAX_COMMENT_BYTES >> 10))
        }
    }
}

/// Names a game that a review leaves out, and says why.
pub fn skipped_game(language: Language, broken: &Break) -> Doc {
    t!(language, "record-skipped-game", place = place(language, broken), fault = fault(language, broken))
}

fn place(language: Language, broken: &Break) -> Doc {
    match broken.place {
        Place::Line(line) => t!(language, "record-line", game = broken.game, line = line),
        Place::Turn(turn) => t!(language, "record-turn", game = broken.game, turn = turn),
    }
}

fn fault(language: Language, broken: &Break) -> Doc {
    match &broken.fault {
        Fault::Unreadable(piece) => t!(language, "record-unreadable", piece = piece.as_str()),
        Fault::NoBeginning => t!(language, "record-no-beginning"),
        Fault::CutShort => t!(language, "record-cut-short"),
        &Fault::NoChecker(point) => t!(language, "record-no-checker", point = point),
        Fault::Board => t!(language, "record-board"),
        Fault::OutOfTurn => t!(language, "record-out-of-turn"),
        Fault::Cube => t!(language, "record-cube"),
        Fault::Score => t!(language, "record-score"),
        Fault::PlayUnknown => t!(language, "record-play-unknown"),
        Fault::AfterTheEnd => t!(language, "record-after-the-end"),
        Fault::Misfit => t!(language, "record-misfit"),
    }
}
